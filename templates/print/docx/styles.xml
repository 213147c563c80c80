<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% macro style(id, name=none) %}
<w:style w:type="paragraph" w:styleId="{{ id }}"{% if not name %} w:customStyle="1"{% endif %}><w:name w:val="{{ name or id }}"/><w:basedOn w:val="Normal"/><w:qFormat/>{{ caller() }}</w:style>
{% endmacro %}
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:docDefaults>
<w:rPrDefault><w:rPr><w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman" w:cs="Times New Roman"/><w:sz w:val="22"/><w:szCs w:val="22"/><w:lang w:val="en-US"/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:widowControl/><w:spacing w:before="0" w:after="110"/></w:pPr></w:pPrDefault>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>
{% call style("Title", "Title") %}<w:pPr><w:spacing w:after="240"/></w:pPr><w:rPr><w:b/><w:sz w:val="32"/></w:rPr>{% endcall %}
{% call style("Heading1", "heading 1") %}<w:pPr><w:keepNext/><w:spacing w:before="280"/><w:outlineLvl w:val="0"/></w:pPr><w:rPr><w:b/><w:sz w:val="24"/></w:rPr>{% endcall %}
{% call style("Heading2", "heading 2") %}<w:pPr><w:keepNext/><w:spacing w:before="160"/><w:outlineLvl w:val="1"/></w:pPr><w:rPr><w:b/></w:rPr>{% endcall %}
{% call style("Footer", "footer") %}<w:pPr><w:jc w:val="right"/></w:pPr><w:rPr><w:color w:val="555555"/><w:sz w:val="18"/></w:rPr>{% endcall %}
{% call style("Quote", "Quote") %}<w:pPr><w:pBdr><w:left w:val="single" w:sz="8" w:space="8" w:color="B4B4B4"/></w:pBdr><w:ind w:left="240"/></w:pPr>{% endcall %}
{% call style("Learner") %}<w:pPr><w:pBdr><w:bottom w:val="single" w:sz="10" w:space="8" w:color="auto"/></w:pBdr><w:spacing w:after="200"/></w:pPr>{% endcall %}
{% call style("Prompt") %}<w:pPr><w:keepNext/></w:pPr>{% endcall %}
{% call style("Note") %}<w:pPr><w:keepNext/></w:pPr><w:rPr><w:i/><w:color w:val="555555"/><w:sz w:val="20"/></w:rPr>{% endcall %}
{% call style("PartNote") %}<w:rPr><w:i/><w:color w:val="555555"/><w:sz w:val="20"/></w:rPr>{% endcall %}
{% call style("Points") %}<w:pPr><w:jc w:val="right"/></w:pPr><w:rPr><w:color w:val="555555"/><w:sz w:val="18"/></w:rPr>{% endcall %}
{% call style("Cell") %}<w:pPr><w:spacing w:before="30" w:after="30"/></w:pPr>{% endcall %}
{% call style("Gap") %}<w:pPr><w:spacing w:after="0" w:line="120" w:lineRule="exact"/></w:pPr>{% endcall %}
{% call style("Listing") %}<w:pPr><w:keepLines/><w:shd w:val="clear" w:color="auto" w:fill="F5F5F5"/></w:pPr><w:rPr><w:rFonts w:ascii="Courier New" w:hAnsi="Courier New" w:cs="Courier New"/><w:noProof/></w:rPr>{% endcall %}
{% call style("Answer") %}<w:pPr><w:pBdr><w:left w:val="single" w:sz="16" w:space="5" w:color="auto"/></w:pBdr><w:shd w:val="clear" w:color="auto" w:fill="F2F2F2"/><w:ind w:left="140"/></w:pPr>{% endcall %}
</w:styles>
