title: Differentiate a total squared error
topics: [mean, mse]
difficulty: medium
symbols: [a]

scenarios:
  claims: {data: "A few claims cost these amounts, in hundreds of dollars"}
  days: {data: A few repairs took these numbers of days}
  calls: {data: A help desk took these numbers of calls in successive hours}

parameters:
  observed: sorted(integers(integer(3, 5), 1, 24, distinct=true))

values:
  n: len(observed)
  total: sum(observed)

require:
  - mean(observed) != median(observed)

tolerance: {places: 2}

prompt: |
  {{ data }}: {{ observed }}. Predicting the same number $a$ for each gives a total squared error of

  $$L(a) = \sum_i (y_i - a)^2,$$

  where the $y_i$ are those values.

parts:
  derivative:
    kind: expression
    ask: Find the derivative $L'(a)$.
    answer: 2 * n * a - 2 * total
    points: 2
    mistakes:
      - name: chain-rule-sign
        answer: 2 * total - 2 * n * a
        feedback: By the chain rule, each term also gets the derivative of $y - a$ with respect to $a$.
      - name: lost-the-two
        answer: n * a - total
        feedback: Differentiating a square brings down a factor.
      - name: one-term-only
        answer: 2 * a - 2 * total
        feedback: Every one of the {{ n }} terms has an $a$ in it.
    solution: >-
      The derivative of $(y - a)^2$ is $2(a - y)$. Adding the {{ n }} terms gives $2({{ n }}a - {{ total }})$.
  stationary:
    ask: At which $a$ is the derivative zero?
    answer: solve(derivative, a)[0]
    solution: Solving ${{ derivative }} = 0$ gives $a = {{ stationary }}$.
    mistakes:
      - name: median-for-mean
        answer: median(observed)
        feedback: That is the median. Put it into your derivative, and see whether you get zero.
      - name: total-not-mean
        answer: total
        feedback: The equation has a multiple of $a$ in it. Divide by that multiple.
  curvature:
    ask: Find the second derivative $L''(a)$.
    answer: diff(derivative, a)
    solution: The first derivative is a straight line, and its slope is {{ curvature }}.
    mistakes:
      - name: one-term-only
        answer: 2
        feedback: That is the second derivative of one term. Add up all the terms.
      - name: chain-rule-sign
        answer: -2 * n
        feedback: The chain rule gives a factor of $-1$ each time you differentiate, so it comes in twice.
  conclusion:
    kind: choice
    ask: What does the second derivative tell you about the point where $L'(a) = 0$?
    because: curvature
    constant: true
    options:
      - text: It is the only minimum of $L$
        right: true
      - text: It is the only maximum of $L$
        feedback: At a maximum the slope goes from positive to negative. Is the slope of $L$ rising or falling?
      - text: It is one of a whole interval of minima
        feedback: That needs a flat stretch, on which the second derivative would be zero. Absolute error can have one.
      - text: It is a minimum only for symmetric data
        name: needs-symmetry
        feedback: Your second derivative depends on how many values there are, and not on how they are spread.

hints:
  - Differentiate one term, $(y - a)^2$, with the chain rule. Then add up the results.
  - A function whose second derivative is positive everywhere is shaped like a bowl.

solution: |
  For any $n$ observations, $L(a) = \sum_i (y_i - a)^2$ has the derivative

  $$L'(a) = 2\sum_i (a - y_i) = 2\left(na - \sum_i y_i\right).$$

  This is zero when $a = \frac1n \sum_i y_i$, the mean. Here that is ${{ total }} \div {{ n }} = {{ stationary }}$.

  The second derivative is $2n = {{ curvature }}$, which is positive for every $a$. So $L$ falls until the mean and rises
  after it, and the mean is its only minimum, whatever the shape of the data.

examples:
  original:
    scenario: claims
    parameters:
      observed: [4, 5, 8, 9, 24]
    answers: {derivative: 10a - 100, stationary: 10, curvature: 10, conclusion: It is the only minimum of $L$}
