title: A sum and its double
topics: [adding]
difficulty: easy
parameters:
  a: integer(100001, 999999)
  b: integer(11, 99)
prompt: The numbers are {{ a | ungrouped }} and {{ b }}.
parts:
  total:
    ask: What is their sum?
    answer: a + b
    mistakes:
      - name: subtracted
        answer: a - b
        feedback: That is their difference.
  double:
    ask: What is twice that?
    answer: 2 * total
hints:
  - Start with the units.
  - Then carry.
solution: Adding gives {{ total | ungrouped }}, and doubling gives {{ double | ungrouped }}.
