title: Every way to answer
topics: [sorting]
difficulty: hard
prompt: Think of $\sqrt{\frac{9}{4}}$ and of small whole numbers.
parts:
  one:
    kind: choice
    ask: Which is even?
    options:
      - {text: Four, right: true}
      - {text: Five}
      - {text: Seven}
  several:
    kind: choices
    ask: Which are prime?
    options:
      - {text: Two, right: true}
      - {text: Three, right: true}
      - {text: Nine}
  sequence:
    kind: order
    ask: Put these in rising order.
    items: [Ten, Twenty, Thirty]
  halves:
    kind: match
    ask: Match each number with its half.
    pairs:
      Twelve: Six
      Sixteen: Eight
  words:
    kind: text
    ask: Why is two the only even prime?
    answer: Every other even number is divisible by two.
    rubric:
      - Mentions the other even numbers.
      - Says that two divides them.
