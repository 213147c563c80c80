title: Odd or even
topics: [dividing, reasons]
difficulty: hard
parameters:
  a: integer(102, 998, step=2)
prompt: The number is {{ a }}.
parts:
  which:
    kind: choice
    ask: Which is it?
    shuffle: false
    options:
      - {text: Even, right: true}
      - {text: Odd}
  why:
    kind: choice
    because: which
    ask: Why?
    shuffle: false
    options:
      - {text: Its last digit decides, right: true}
      - {text: Its first digit decides}
      - {text: Its length decides}
