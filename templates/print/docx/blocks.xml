{# Markdown's tree as WordprocessingML. Lengths are in twentieths of a point, and sizes in half points. #}
{% macro run(text, face="", size=none) %}
<w:r>
{%- if face or size %}<w:rPr>
{%- if "code" in face %}<w:rFonts w:ascii="Courier New" w:hAnsi="Courier New" w:cs="Courier New"/>{% endif %}
{%- if "Strong" in face %}<w:b/>{% elif "small" in face %}<w:b w:val="0"/>{% endif %}
{%- if "Emphasis" in face %}<w:i/>{% endif %}
{%- if "small" in face %}<w:color w:val="555555"/><w:sz w:val="18"/>{% elif size %}<w:sz w:val="{{ size }}"/>{% endif %}
{%- if "Link" in face %}<w:u w:val="single"/>{% endif -%}
</w:rPr>{% endif -%}
<w:t xml:space="preserve">{{ text }}</w:t></w:r>
{%- endmacro %}

{% macro finished(equation, tex, display) %}
{% if not equation %}{{ run(tex, "code") }}{% elif display %}<m:oMathPara>{{ equation }}</m:oMathPara>{% else %}{{ equation }}{% endif %}
{% endmacro %}

{% macro picture(node) %}
{% set name, across, up = plot(node.detail.dest_url) %}
{% set extent = 'cx="%d" cy="%d"' | safe % (across * 12700, up * 12700) %}
<w:r><w:drawing><wp:inline><wp:extent {{ extent }}/><wp:docPr id="" name="Plot" descr="{{ node.plain }}"/>
<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>
<pic:nvPicPr><pic:cNvPr id="0" name="{{ name }}.png"/><pic:cNvPicPr/></pic:nvPicPr>
<pic:blipFill><a:blip r:embed="{{ name }}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {{ extent }}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>
</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>
{% endmacro %}

{% macro inline(nodes, face="") %}
{% for node in nodes %}
{% if node.tag == "Text" %}
{{ run(node.text, face) }}
{% elif node.tag in ("InlineMath", "DisplayMath") %}
{# Word centres an equation that is alone in its paragraph, unless something stands beside it. #}
{% for tex in lines(node.text) %}{{ run(" ") if not loop.first }}{{ equation(tex, false) }}{% endfor %}
{{ run("\u200b") if loop.length == 1 }}
{% elif node.tag == "Code" %}
{{ run(node.text, face ~ " code", 20) }}
{% elif node.tag == "HardBreak" %}
<w:r><w:br/></w:r>
{% elif node.tag == "Image" %}
{{ picture(node) }}
{% elif node.tag == "Link" %}
{% set address = ("mailto:" if node.detail.link_type == "Email" else "") ~ node.detail.dest_url %}
<w:fldSimple w:instr="HYPERLINK &quot;{{ address | replace("\\", "%5C") | replace('"', "%22") }}&quot;">{{ inline(node.children, face ~ " Link") }}</w:fldSimple>
{% else %}
{{ inline(node.children, face ~ " " ~ node.tag) }}
{% endif %}
{% endfor %}
{% endmacro %}

{% macro opening(style, depth, marker="") %}
<w:p><w:pPr><w:pStyle w:val="{{ style }}"/>{% if depth %}<w:ind w:left="{{ 400 * depth }}" w:hanging="{{ 400 if marker else 0 }}"/>{% endif %}</w:pPr>
{% if marker %}{{ run(marker, "Strong" if marker.isalpha() else "") }}<w:r><w:tab/></w:r>{% endif %}
{% endmacro %}

{% macro table(grid, depth) %}
{% set keep = not grid.rows[16:] %}
<w:tbl><w:tblPr><w:tblW w:w="{{ 20 * grid.widths | sum }}" w:type="dxa"/><w:tblInd w:w="{{ 400 * depth }}" w:type="dxa"/>
<w:tblBorders><w:bottom w:val="single" w:sz="4" w:space="0" w:color="555555"/></w:tblBorders>
<w:tblCellMar><w:left w:w="70" w:type="dxa"/><w:right w:w="70" w:type="dxa"/></w:tblCellMar></w:tblPr>
<w:tblGrid>{% for width in grid.widths %}<w:gridCol w:w="{{ 20 * width }}"/>{% endfor %}</w:tblGrid>
{% for row in grid.rows %}
{% set is_header, is_last = loop.first, loop.last %}
<w:tr><w:trPr><w:cantSplit/>{% if is_header %}<w:tblHeader/>{% endif %}</w:trPr>
{% for cell in row %}
<w:tc><w:tcPr><w:tcW w:w="{{ 20 * grid.widths[loop.index0] }}" w:type="dxa"/>
{%- if is_header %}<w:tcBorders><w:bottom w:val="single" w:sz="6" w:space="0" w:color="auto"/></w:tcBorders>{% endif %}</w:tcPr>
<w:p><w:pPr><w:pStyle w:val="Cell"/>{% if keep and not is_last %}<w:keepNext/>{% endif %}<w:jc w:val="{{ grid.sides[loop.index0] }}"/></w:pPr>
{{ inline(cell.children, "Strong" if is_header else "") }}</w:p></w:tc>
{% endfor %}
</w:tr>
{% endfor %}
</w:tbl>
<w:p><w:pPr><w:pStyle w:val="Gap"/></w:pPr></w:p>
{% endmacro %}

{# `marker` is a bullet, a number or an option's letter, to hang before the first line. #}
{% macro body(nodes, style, marker="", depth=0) %}
{% set depth = depth + (1 if marker else 0) %}
{% if marker and (not nodes or nodes[0].tag != "Paragraph") %}
{{ opening("Prompt", depth, marker) }}</w:p>
{% endif %}
{% for node in nodes %}
{% if node.tag == "Paragraph" %}
{{ opening(style, depth, marker if loop.first else "") }}{{ inline(node.children) }}</w:p>
{% elif node.tag == "DisplayMath" %}
{% for tex in lines(node.text) %}
{{ opening(style, depth) }}{{ equation(tex, true) }}</w:p>
{% endfor %}
{% elif node.tag == "Heading" %}
{{ opening("Heading2", depth) }}{{ inline(node.children) }}</w:p>
{% elif node.tag == "Image" %}
{{ opening(style, depth) }}{{ picture(node) }}</w:p>
{% elif node.tag == "CodeBlock" %}
{% set size = (2 * fitting.code_size(node.plain)) | int %}
{{ opening("Listing", depth) }}
{% for line in node.plain.expandtabs().splitlines() %}
{% if not loop.first %}<w:r><w:br/></w:r>{% endif %}{{ run(line, "", size) }}
{% endfor %}
</w:p>
{% elif node.tag == "BlockQuote" %}
{{ body(node.children, "Quote", "", depth) }}
{% elif node.tag == "List" %}
{% for item in node.children %}
{{ body(item.children, style, "•" if node.detail is none else "%d." % (node.detail + loop.index0), depth) }}
{% endfor %}
{% elif node.tag == "Table" %}
{% for grid in fitting.grids(node) %}{{ table(grid, depth) }}{% endfor %}
{% elif node.tag == "Rule" %}
<w:p><w:pPr><w:pBdr><w:bottom w:val="single" w:sz="4" w:space="1" w:color="auto"/></w:pBdr></w:pPr></w:p>
{% endif %}
{% endfor %}
{% endmacro %}
