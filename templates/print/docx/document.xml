<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# One sheet, or its solutions. `body` turns Markdown into paragraphs of a style. Lengths are in twentieths of a point. #}
{% set across, up = (12240, 15840) if paper == "letter" else (11906, 16838) %}
{% set width = across - 2040 %}
{% set columns = (480, width - 1400, 920) %}
{% macro spread(style) %}
<w:pPr><w:pStyle w:val="{{ style }}"/><w:tabs><w:tab w:val="right" w:pos="{{ width }}"/></w:tabs></w:pPr>
{% endmacro %}
{% macro cell(at) %}
<w:tc><w:tcPr><w:tcW w:w="{{ columns[at] }}" w:type="dxa"/></w:tcPr>
{% endmacro %}
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture">
<w:body>
<w:p>{{ spread("Title") }}{{ run(sheet.title ~ (": solutions" if sheet.is_solution else "")) }}
<w:r><w:tab/></w:r>{{ run("Sheet\u00a0", "small") }}{{ run(sheet.code, "code", 26) }}</w:p>
<w:p>{{ spread("Learner") }}{{ run("Name  ", "small") }}{{ run(sheet.name or "_" * 44) }}
<w:r><w:tab/></w:r>{{ run(sheet.points | points ~ (", %d minutes" % sheet.minutes if sheet.minutes else ""), "small") }}</w:p>
{% for note in sheet.notes %}
{{ body(note, "Note") }}
{% endfor %}
{% for exercise in sheet.exercises %}
{% if sheet.exercises[1:] or exercise.title != sheet.title %}
<w:p>{{ spread("Heading1") }}{{ run("%d. %s" % (exercise.number, exercise.title)) }}
<w:r><w:tab/></w:r>{{ run(exercise.points | points, "small") }}</w:p>
{% endif %}
{{ body(exercise.prompt, "Prompt" if height(exercise.prompt) <= 26 else "Normal") }}
{% for note in exercise.notes %}
{{ body(note, "Note") }}
{% endfor %}
<w:tbl><w:tblPr><w:tblW w:w="{{ width }}" w:type="dxa"/><w:tblLayout w:type="fixed"/>
<w:tblCellMar><w:top w:w="90" w:type="dxa"/><w:left w:w="0" w:type="dxa"/><w:right w:w="0" w:type="dxa"/></w:tblCellMar></w:tblPr>
<w:tblGrid>{% for column in columns %}<w:gridCol w:w="{{ column }}"/>{% endfor %}</w:tblGrid>
{% for part in exercise.parts %}
<w:tr>{% if fitting.stays_whole(part) %}<w:trPr><w:cantSplit/></w:trPr>{% endif %}
{{ cell(0) }}<w:p>{{ run(part.label, "Strong") }}</w:p></w:tc>
{{ cell(1) }}{{ body(part.ask) }}
{{ body(part.note, "PartNote") }}
{% for target in part.targets %}
{{ body(target, "Normal", "%d." % loop.index) }}
{% if loop.last %}<w:p><w:pPr><w:pStyle w:val="Gap"/></w:pPr></w:p>{% endif %}
{% endfor %}
{% for letter, text in part.options %}
{{ body(text, "Normal", letter) }}
{% endfor %}
{% if sheet.is_solution %}
{{ body(part.answer, "Answer") or "<w:p/>" | safe }}
{% if part.rubric %}
<w:p>{{ run("A good answer makes these points:") }}</w:p>
{% for point in part.rubric %}
{{ body(point, "Normal", "•") }}
{% endfor %}
{% endif %}
{{ body(part.working) }}
{% elif part.in_words %}
{% for _ in range(part.room) %}
<w:p><w:pPr><w:tabs><w:tab w:val="right" w:leader="underscore" w:pos="{{ columns[1] - 20 }}"/></w:tabs><w:spacing w:before="100" w:after="110"/></w:pPr><w:r><w:rPr><w:color w:val="969696"/></w:rPr><w:tab/></w:r></w:p>
{% endfor %}
{% else %}
<w:p><w:pPr><w:spacing w:before="{{ 240 * part.room + 120 }}"/><w:jc w:val="right"/></w:pPr>{{ run("Answer " ~ "_" * 29 ~ " " ~ part.unit, "small") }}</w:p>
{% endif %}
</w:tc>
{{ cell(2) }}<w:p><w:pPr><w:pStyle w:val="Points"/></w:pPr>{{ run(part.points | points) }}</w:p></w:tc>
</w:tr>
{% endfor %}
</w:tbl>
{% if exercise.solution %}
<w:p><w:pPr><w:pStyle w:val="Heading2"/></w:pPr>{{ run("Worked solution") }}</w:p>
{{ body(exercise.solution) }}
{% endif %}
{% endfor %}
<w:p><w:pPr><w:pStyle w:val="Gap"/></w:pPr></w:p>
<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="{{ across }}" w:h="{{ up }}"/>
<w:pgMar w:top="960" w:right="1020" w:bottom="1130" w:left="1020" w:header="500" w:footer="500" w:gutter="0"/></w:sectPr>
</w:body>
</w:document>
