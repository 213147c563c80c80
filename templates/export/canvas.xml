<?xml version="1.0" encoding="UTF-8"?>
{% macro material(page) %}<material><mattext texttype="text/html">{{ page | forceescape }}</mattext></material>{% endmacro %}
{% macro fact(label, entry) %}<qtimetadatafield><fieldlabel>{{ label }}</fieldlabel><fieldentry>{{ entry }}</fieldentry></qtimetadatafield>{% endmacro %}
{% macro feedback(ident, page) %}<itemfeedback ident="{{ ident }}_fb"><flow_mat>{{ material(page) }}</flow_mat></itemfeedback>{% endmacro %}
{% macro full_marks() %}
<respcondition continue="No"><conditionvar>{{ caller() }}</conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>
{% endmacro %}
{% macro item(ident, title, copy, at) %}
{% set question = copy.questions[at] %}
{% set field = question.field %}
{% set options = field.options if field.form == "pick" else () %}
{% set type = "multiple_answers" if options and field.several else {"numbers": "numerical", "pick": "multiple_choice", "pairing": "matching", "phrases": "short_answer", "writing": "essay"}[field.form] %}
<item ident="{{ ident }}" title="{{ title }} ({{ "%03d" % copy.number }})">
<itemmetadata><qtimetadata>
{{ fact("question_type", type ~ "_question") }}
{{ fact("points_possible", decimal(question.part.points)) }}
{{ fact("original_answer_ids", range(1001, 1001 + options | length) | join(",")) }}
{{ fact("assessment_question_identifierref", ident ~ "_ref") }}
</qtimetadata></itemmetadata>
<presentation>
{{ material(pages.macros.alone(copy, at)) }}
{% if options %}
<response_lid ident="response1" rcardinality="{{ "Multiple" if field.several else "Single" }}"><render_choice>
{% for option in options %}
<response_label ident="{{ 1000 + loop.index }}">{{ material(pages.inline(option.text)) }}</response_label>
{% endfor %}
</render_choice></response_lid>
{% elif field.form == "pairing" %}
{% for row in field.rows %}
<response_lid ident="response_{{ 2000 + loop.index }}"><material><mattext texttype="text/plain">{{ row }}</mattext></material><render_choice>
{% for _ in field.options %}
<response_label ident="{{ 1000 + loop.index }}"><material><mattext>{{ letter(loop.index0) }}</mattext></material></response_label>
{% endfor %}
</render_choice></response_lid>
{% endfor %}
{% elif field.form == "numbers" %}
<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>
{% else %}
<response_str ident="response1" rcardinality="Single"><render_fib><response_label ident="answer1" rshuffle="No"/></render_fib></response_str>
{% endif %}
</presentation>
<resprocessing>
<outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>
{% for option in options %}
{% if option.feedback %}
<respcondition continue="Yes"><conditionvar><varequal respident="response1">{{ 1000 + loop.index }}</varequal></conditionvar><displayfeedback feedbacktype="Response" linkrefid="{{ 1000 + loop.index }}_fb"/></respcondition>
{% endif %}
{% endfor %}
{% if field.form == "numbers" %}
{# Classic Quizzes takes every range as fully right, so no mistake may be here. #}
{% for reply in field.gaps[0] if reply.credit == 1 %}
{% for span in reply.spans %}
{% call full_marks() %}<vargte respident="response1">{{ decimal(span.low) }}</vargte><varlte respident="response1">{{ decimal(span.high) }}</varlte>{% endcall %}
{% endfor %}
{% endfor %}
{% elif options and field.several %}
{% call full_marks() %}<and>
{% for option in options %}
{% set ticked %}<varequal respident="response1">{{ 1000 + loop.index }}</varequal>{% endset %}
{% if option.credit %}{{ ticked }}{% else %}<not>{{ ticked }}</not>{% endif %}
{% endfor %}
</and>{% endcall %}
{% elif options %}
{% for option in options %}
{% set ident = 1000 + loop.index %}
{% if option.credit == 1 %}{% call full_marks() %}<varequal respident="response1">{{ ident }}</varequal>{% endcall %}{% endif %}
{% endfor %}
{% elif field.form == "pairing" %}
{% for right in field.right %}
<respcondition><conditionvar><varequal respident="response_{{ 2000 + loop.index }}">{{ 1001 + right }}</varequal></conditionvar><setvar action="Add" varname="SCORE">{{ "%.2f" % (100 / loop.length) }}</setvar></respcondition>
{% endfor %}
{% elif field.form == "phrases" %}
{% call full_marks() %}{% for phrase in field.accepted %}<varequal respident="response1">{{ phrase }}</varequal>{% endfor %}{% endcall %}
{% else %}
<respcondition continue="No"><conditionvar><other/></conditionvar></respcondition>
{% endif %}
</resprocessing>
{{ feedback("general", pages.macros.solution(copy, [question])) }}
{% for option in options %}
{% if option.feedback %}
{{ feedback(1000 + loop.index, pages.html(option.feedback)) }}
{% endif %}
{% endfor %}
</item>
{% endmacro %}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.imsglobal.org/xsd/ims_qtiasiv1p2 http://www.imsglobal.org/xsd/ims_qtiasiv1p2p1.xsd">
<assessment ident="{{ id }}" title="{{ quiz.title }}">
<qtimetadata>{{ fact("cc_maxattempts", 1) }}{% if quiz.minutes %}{{ fact("qmd_timelimit", quiz.minutes) }}{% endif %}</qtimetadata>
<section ident="root_section">
{% for pool in pools %}
{% set number = loop.index %}
{% for first in pool.copies[0].questions %}
{% set at, group, title = loop.index0, "%s_%d%s" % (id, number, first.label), "%d%s. %s" % (number, first.label, pool.title) %}
{% if first.part.points %}
<section ident="{{ group }}" title="{{ title }}">
<selection_ordering><selection><selection_number>1</selection_number><selection_extension><points_per_item>{{ decimal(first.part.points) }}</points_per_item></selection_extension></selection></selection_ordering>
{% for copy in pool.copies %}
{{ item("%s_%d" % (group, copy.number), title, copy, at) }}
{%- endfor %}
</section>
{% endif %}
{% endfor %}
{% endfor %}
</section>
</assessment>
</questestinterop>
