title: Every kind of part
symbols: [x]
parameters:
  y: integers(6, 1, 40, distinct=true)
  k: integer(2, 9)
values:
  ranks: range(1, 7)
  ranked: sorted(y)
prompt: |
  Six claims, in **thousands** of dollars, and a number $k = {{ k }}$.

  {{ table(Rank=ranks, Claim=ranked) }}

  {{ plot.scatter(ranks, ranked, x_label="Rank", y_label="Claim") }}
hints:
  - Add them up, then divide by $n$.
parts:
  average:
    ask: What is the mean claim $\bar y$?
    answer: mean(y)
    tolerance: {places: 2}
    unit: thousand dollars
    points: 2
    mistakes:
      - name: total
        answer: sum(y)
        feedback: That's the total, $\sum_{i} y_i$. Divide it by $n$.
        credit: 0.5
  spread:
    ask: What is $\sqrt{\frac{1}{n} \sum_i (y_i - \bar y)^2}$?
    answer: sqrt(mean((y - average)^2))
    mistakes:
      - {name: no-root, answer: pvariance(y), feedback: Take the root.}
  middle:
    kind: interval
    ask: Which predictions give the lowest absolute error?
    answer: medians(y)
    mistakes:
      - name: range
        answer: interval(min(y), max(y))
        feedback: That is the whole range.
      - name: midpoint
        answer: median(y)
        feedback: That is one of them.
  smallest:
    kind: list
    ask: List the two smallest claims, smallest first.
    answer: ranked[:2]
  roots:
    kind: set
    ask: Solve $x^2 = {{ k }}^2$.
    answer: "[-k, k]"
  slope:
    kind: expression
    ask: Differentiate $x^{{ k }}$.
    answer: diff(x^k, x)
  parity:
    kind: choice
    ask: Is $k$ even?
    options:
      - {text: "Yes", right: k % 2 == 0, feedback: Halve it.}
      - {text: "No", right: k % 2 == 1, feedback: Look at its last digit.}
  why:
    kind: choice
    because: parity
    ask: How can you tell?
    options:
      - text: From $\frac{k}{2}$
        right: true
      - {text: From its sign, feedback: Even numbers have both signs.}
  bounds:
    kind: choices
    ask: Which hold?
    options:
      - {text: $k > 4$, right: k > 4}
      - {text: $k > 6$, right: k > 6}
      - {text: $k < 0$, feedback: It is positive.}
  steps:
    kind: order
    ask: Put the steps of an RMSE in order.
    items: [Subtract, Square, Average, Take the root]
    points: 0.5
  losses:
    kind: match
    ask: Match each loss with its best constant.
    pairs: {Squared: Mean, Absolute: Median, Zero-one: Mode}
  term:
    kind: text
    ask: Name the middle value.
    accept: [median, the median]
  explain:
    kind: text
    ask: Why does one large claim move the mean?
    answer: Every claim counts in the sum by its size.
    rubric: [Mentions the sum]
solution: |
  The mean is $\frac{1}{6} \sum_i y_i = {{ average }}$.
