title: A third
topics: [dividing]
difficulty: medium
parameters:
  a: integer(100, 997, step=3)
prompt: The number is {{ a }}.
parts:
  third:
    ask: What is $\frac{{ a }}{3}$?
    answer: a / 3
    tolerance: {places: 2}
    points: 2
