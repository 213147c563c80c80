<?xml version="1.0" encoding="UTF-8"?>
{# HTML with the plots that it shows. #}
{% macro field(tag, page) %}
<{{ tag }} format="html"><text>{{ page | forceescape }}</text>
{%- for file, data in pages.pictures_in(page).items() %}<file name="{{ file }}" path="/" encoding="base64">{{ base64(data) }}</file>{% endfor -%}
</{{ tag }}>
{%- endmacro %}
{% macro category(path, points) %}
<question type="category">
  <category><text>$course$/top/{{ name(path) }}</text></category>
  <info format="html"><text>Add one random question from here, with a maximum mark of {{ points | number }}.</text></info>
</question>
{%- endmacro %}
{% macro credit(share) %}{{ "=" if share == 1 else "%%%d%%" % percent(share) if share }}{% endmacro %}
{% macro feedback(text) %}{% if text %}#{{ pages.in_gap(text) }}{% endif %}{% endmacro %}
{# Moodle shows the first right value as the answer, so the rounded one comes before the ranges. #}
{% macro numerical(replies, weight) -%}
{{ "{" }}{{ weight }}:NUMERICAL:={{ decimal(replies[0].shown) }}:0
{%- for reply in replies %}{% for span in reply.spans if reply is not sameas replies[0] or span != (reply.shown, reply.shown) %}
{% set middle, tolerance = centred(span) %}
~{{ credit(reply.credit) or "%0%" }}{{ decimal(middle) }}:{{ decimal(tolerance) }}{{ feedback(reply.feedback) }}
{%- endfor %}{% endfor %}}
{%- endmacro %}
{% macro gaps(field, weight) %}
{% if field.form == "numbers" %}
<p>{% for replies in field.gaps %}{{ numerical(replies, weight) }} {% endfor %}{{ pages.inline(field.unit | escaped) }}</p>
{% elif field.form == "pick" %}
{# A gap can't hold a plot, so such options are listed, and picked by letter. #}
{% set by_letter = "](plot:" in field.options | map(attribute="text") | join %}
{% if by_letter %}{{ pages.macros.lettered(field.options | map(attribute="text")) }}{% endif %}
<div>{{ "{" }}{{ weight }}:{{ "MULTIRESPONSE" if field.several else "MULTICHOICE_V" }}:
{%- for option in field.options %}{{ "~" if not loop.first }}{{ credit(option.credit) }}
{{- letter(loop.index0) if by_letter else pages.in_gap(option.text) }}{{ feedback(option.feedback) }}{% endfor %}}</div>
{% elif field.form == "pairing" %}
{% for row in field.rows %}
{% set right = field.right[loop.index0] %}
<p>{{ row }}: {{ "{" }}{{ weight }}:MULTICHOICE:
{%- for _ in field.options %}{{ "~" if not loop.first }}{{ "=" if loop.index0 == right }}{{ letter(loop.index0) }}{% endfor %}}</p>
{% endfor %}
{% else %}
<p>{{ "{" }}{{ weight }}:SHORTANSWER:{% for text in field.accepted %}{{ "~" if not loop.first }}={{ phrase(text) }}{% endfor %}}</p>
{% endif %}
{% endmacro %}
{% macro cloze(copy, weight) %}
{{ pages.html(copy.variant.prompt) }}
{% for question in copy.questions %}
{{ pages.macros.ask(question, copy.questions[1:]) }}
{%- if question.label in weight %}
{{ pages.macros.note(question) }}{{ gaps(question.field, weight[question.label]) }}
{%- else %}
<p><em>This part isn't marked in this question.</em></p>
{% endif %}
{% endfor %}
{% endmacro %}
<quiz>
{% for pool in pools %}
{% set marked = pool.copies[0].questions | rejectattr("field.form", "eq", "writing") | list %}
{% if marked %}
{{ category(pool.id, marked | sum("part.points")) }}
{% for copy in pool.copies %}
<question type="cloze">
  <name><text>{{ name(pool.title) }} ({{ "%03d" % copy.number }})</text></name>
  {{ field("questiontext", cloze(copy, weights(copy))) }}
  {{ field("generalfeedback", pages.macros.solution(copy, copy.questions | rejectattr("field.form", "eq", "writing"))) }}
  <penalty>0.3333333</penalty>
  <hidden>0</hidden>
{% for hint in copy.variant.hints %}
  {{ field("hint", pages.html(hint)) }}
{% endfor %}
</question>
{% endfor %}
{% endif %}
{# A cloze question can't hold writing, so each such part has a category of essays. #}
{% for first in pool.copies[0].questions %}
{% set at = loop.index0 %}
{% if first.field.form == "writing" and first.part.points %}
{{ category("%s (%s), marked by hand" % (pool.id, first.label), first.part.points) }}
{% for copy in pool.copies %}
{% set solution = pages.macros.solution(copy, copy.questions[at:at + 1]) %}
<question type="essay">
  <name><text>{{ name(pool.title) }} ({{ "%03d" % copy.number }}{{ first.label }})</text></name>
  {{ field("questiontext", pages.macros.alone(copy, at)) }}
  {{ field("generalfeedback", solution) }}
  <defaultgrade>{{ decimal(first.part.points) }}</defaultgrade>
  <penalty>0</penalty>
  <hidden>0</hidden>
  <responseformat>plain</responseformat>
  <responserequired>1</responserequired>
  <responsefieldlines>5</responsefieldlines>
  <attachments>0</attachments>
  <attachmentsrequired>0</attachmentsrequired>
  {{ field("graderinfo", solution) }}
  <responsetemplate format="html"><text></text></responsetemplate>
</question>
{% endfor %}
{% endif %}
{% endfor %}
{% endfor %}
</quiz>
