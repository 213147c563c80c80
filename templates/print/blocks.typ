{# Markdown's tree as typst code. Every text goes through `quoted`, so none is ever read as markup or as code. #}
{% macro maths(node, is_block) %}
{% set display = node.tag == "DisplayMath" %}
{% set found = formula(node.text, display) %}
{% set source = "display(%s)" % found.source if display else found.source %}
{% if found.pieces %}
long-{{ "display" if is_block else "inline" }}(${{ source }}${% for piece in found.pieces %}, ${{ piece }}${% endfor %})
{% elif is_block %}
$ {{ found.source }} $
{% elif "display(" in source and "frac(" in source %}
tall(${{ source }}$)
{% else %}
${{ source }}$
{% endif %}
{% endmacro %}

{% macro picture(node) %}
image({{ quoted(plot(node.detail.dest_url)) }}, alt: {{ quoted(node.plain) }})
{% endmacro %}

{% macro inline(nodes) %}
{ []
{% for node in nodes %}
{% if node.tag == "Text" %}
{{ quoted(node.text) }}
{% elif node.tag in ("InlineMath", "DisplayMath") %}
{{ maths(node, false) }}
{% elif node.tag == "Code" %}
raw({{ quoted(node.text) }})
{% elif node.tag == "HardBreak" %}
linebreak()
{% elif node.tag == "Image" %}
box({{ picture(node) }})
{% elif node.tag == "Link" %}
link({{ quoted(("mailto:" if node.detail.link_type == "Email" else "") ~ node.detail.dest_url) }}, {{ inline(node.children) }})
{% else %}
{{ "strong" if node.tag == "Strong" else "emph" }}({{ inline(node.children) }})
{% endif %}
{% endfor %}
}
{%- endmacro %}

{% macro body(nodes) %}
{ []
{% for node in nodes %}
{% if node.tag == "Paragraph" %}
{{ inline(node.children) }}
{{ "parbreak()" if not loop.last }}
{% elif node.tag == "DisplayMath" %}
{{ maths(node, true) }}
{% elif node.tag == "Heading" %}
block(sticky: true, strong({{ inline(node.children) }}))
{% elif node.tag == "Image" %}
{{ picture(node) }}
{% elif node.tag == "CodeBlock" %}
listing({{ fitting.code_size(node.plain) }}pt, {{ quoted(node.plain.rstrip("\n")) }})
{% elif node.tag == "BlockQuote" %}
quotation({{ body(node.children) }})
{% elif node.tag == "List" %}
{{ "list(" if node.detail is none else "enum(start: %d, " % node.detail }}spacing: 0.8em,
{% for item in node.children %}{{ body(item.children) }},{% endfor %})
{% elif node.tag == "Table" %}
{% for grid in fitting.grids(node) %}
data(
  ({% for width in grid.widths %}{{ "%dpt" % width if grid.wraps else "auto" }},{% endfor %}),
  ({% for side in grid.sides %}{{ side }},{% endfor %}),
  {{ "false" if grid.rows[16:] or node.plain[1500:] else "true" }},
  ({% for cell in grid.rows[0] %}{{ inline(cell.children) }},{% endfor %}),
  {% for row in grid.rows[1:] %}{% for cell in row %}{{ inline(cell.children) }},{% endfor %}{% endfor %}
)
{% endfor %}
{% elif node.tag == "Rule" %}
line(length: 100%, stroke: 0.5pt)
{% endif %}
{% endfor %}
}
{%- endmacro %}
