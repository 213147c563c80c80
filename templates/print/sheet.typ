{# One sheet, or its solutions. `body` turns Markdown into typst content, and `quoted` turns text into a string. #}
#import "style.typ": *
#show: sheet.with(
  title: {{ quoted(sheet.title ~ (": solutions" if sheet.is_solution else "")) }},
  code: {{ quoted(sheet.code) }},
  name: {{ quoted(sheet.name) }},
  total: {{ quoted(sheet.points | points ~ (", %d minutes" % sheet.minutes if sheet.minutes else "")) }},
  paper: {{ quoted(paper) }},
  kind: "{{ "Solutions to sheet" if sheet.is_solution else "Sheet" }}",
)
#{
{% for text in sheet.notes %}
note({{ body(text) }})
{% endfor %}
{% for exercise in sheet.exercises %}
{% if sheet.exercises[1:] or exercise.title != sheet.title %}
exercise({{ quoted("%d. %s" % (exercise.number, exercise.title)) }}, {{ quoted(exercise.points | points) }})
{% endif %}
opening({{ height(exercise.prompt) }}, {{ body(exercise.prompt) }})
{% for text in exercise.notes %}
note({{ body(text) }})
{% endfor %}
{% for part in exercise.parts %}
part({{ quoted(part.label) }}, {{ quoted(part.points | points) }}, {{ "true" if fitting.stays_whole(part) else "false" }}, {
{{ body(part.ask) }}
{% if part.note %}
note({{ body(part.note) }})
{% endif %}
{% if part.targets %}
options({% for target in part.targets %}("{{ loop.index }}.", {{ body(target) }}),{% endfor %})
v(6pt)
{% endif %}
{% if part.options %}
options({% for letter, text in part.options %}("{{ letter }}", {{ body(text) }}),{% endfor %})
{% endif %}
{% if sheet.is_solution %}
right-answer({{ body(part.answer) }})
{% if part.rubric %}
par[A good answer makes these points:]
list({% for point in part.rubric %}{{ body(point) }},{% endfor %})
{% endif %}
{{ body(part.working) }}
{% elif part.in_words %}
writing-lines({{ part.room }})
{% else %}
answer-line({{ part.room }}, {{ quoted(part.unit) }})
{% endif %}
})
{% endfor %}
{% if exercise.solution %}
worked({{ body(exercise.solution) }})
{% endif %}
{% endfor %}
}
