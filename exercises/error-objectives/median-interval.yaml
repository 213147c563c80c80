title: Every constant that minimizes absolute error
topics: [median, mean]
difficulty: medium

scenarios:
  water: {items: water damage claims}
  theft: {items: theft claims}
  hail: {items: hail claims}

parameters:
  amounts: shuffle(concat(integers(5, 1, 16), integer(18, 40)))

values:
  ordered: sorted(amounts)
  low: ordered[2]
  high: ordered[3]
  total: sum(amounts)
  least: sum(abs(amounts - low))

require:
  - low < high
  - mean(amounts) != median(amounts)

tolerance: {places: 2}

prompt: |
  Six {{ items }} were settled for these amounts, in thousands of dollars:

  {{ amounts }}

  The same prediction $a$, which may be any real number, is made for all six.

parts:
  best_absolute:
    kind: interval
    ask: Give the whole set of values of $a$ at which the total absolute error is lowest.
    answer: medians(amounts)
    unit: thousand dollars
    mistakes:
      - name: one-median-only
        answer: median(amounts)
        credit: 1/4
        feedback: That value is one of the best, but it isn't the only one. Try moving it a little either way.
      - name: ends-left-out
        answer: interval(low, high, "()")
        credit: 1/2
        feedback: Work out the total absolute error at the ends of your interval too.
      - name: mean-for-median
        answer: mean(amounts)
        feedback: That is the mean, which suits squared error. Absolute error depends on the order of the amounts.
  best_squared:
    ask: Which $a$ gives the lowest total squared error?
    answer: mean(amounts)
    unit: thousand dollars
    mistakes:
      - name: median-for-mean
        answer: median(amounts)
        feedback: That is a median. Squared error depends on how far away each amount is, not only on their order.

hints:
  - Put the amounts in order. With six of them, no single one is in the middle.
  - Suppose that three amounts lie below $a$ and three above. What does a small step in $a$ do to the total absolute error?
  - Squared error is lowest where the residuals add up to zero.

solution: |
  In order, the amounts are {{ ordered }}. The middle two are {{ low }} and {{ high }}.

  Between them, a step up takes $a$ farther from three amounts and closer to the other three by the same distance. So
  the total absolute error stays at {{ least }} all the way from {{ low }} to {{ high }}, ends included. Beyond either
  end, most of the amounts lie on one side, and the total rises. Every $a$ in {{ best_absolute }} is a median.

  Squared error has only one minimum, at the mean: ${{ total }} \div 6 = {{ best_squared }}$.

examples:
  original:
    scenario: water
    parameters:
      amounts: [1, 1, 3, 5, 5, 11]
    answers:
      best_absolute: "[3, 5]"
      best_squared: 13/3
