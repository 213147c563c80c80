title: The cheapest size of an order
topics: [algebra, calculus]
difficulty: medium

symbols: {q: positive}

scenarios:
  clinic: {buyer: A clinic, goods: gloves}
  garage: {buyer: A garage, goods: oil filters}
  cafe: {buyer: A café, goods: paper cups}

parameters:
  demand: integer(400, 3000, 100)
  order_cost: integer(10, 80, 5)
  holding: integer(2, 12, 2)

values:
  ordering: demand * order_cost
  half: holding / 2
  cost: ordering / q + half * q
  square: ordering / half

prompt: |
  {{ buyer }} uses {{ demand }} boxes of {{ goods }} a year and orders $q$ at a time. Each order costs {{ order_cost | money }} to
  place. Keeping one box in stock for a year costs {{ holding | money }}, and on average $q/2$ are in stock. Let $C(q)$
  be the yearly cost of ordering and of keeping stock, in dollars. Treat $q$ as a positive real number.

parts:
  yearly:
    kind: expression
    ask: Write $C(q)$ as a formula in $q$.
    answer: cost
    mistakes:
      - name: full-stock
        answer: ordering / q + holding * q
        feedback: The stock runs down between orders, so the holding cost applies to the average stock.
      - name: one-order
        answer: order_cost + half * q
        feedback: There is more than one order in a year. How many does it take to meet the year's use?
    solution: |
      $\frac{{ demand }}{q} \times {{ order_cost }} + \frac{q}{2} \times {{ holding }} = \frac{{ ordering }}{q} + {{ half }}q$
  slope:
    kind: expression
    ask: Find the derivative $C'(q)$.
    answer: diff(yearly, q)
    mistakes:
      - name: sign-of-reciprocal
        answer: ordering / q^2 + half
        feedback: Write $1/q$ as $q^{-1}$ and use the power rule. The exponent brings its sign down with it.
  best:
    ask: Which $q$ makes the yearly cost lowest?
    answer: solve(slope, q)[0]
    unit: boxes
    tolerance: {places: 1}
    mistakes:
      - name: root-forgotten
        answer: square
        feedback: That is $q^2$. There is one more step.
  lowest:
    ask: What is the yearly cost at that $q$?
    answer: subs(yearly, q, best)
    unit: dollars
    tolerance: {places: 0}
    mistakes:
      - name: one-term-only
        answer: half * best
        feedback: That is one of the two costs. The yearly cost has both ordering and stock in it.

hints:
  - The number of orders in a year is the year's use divided by $q$.
  - At a minimum the derivative is zero. Solve that for $q^2$, and keep the positive root.

solution: |
  There are ${{ demand }}/q$ orders a year, and the average stock is $q/2$, so

  $$C(q) = \frac{{ ordering }}{q} + {{ half }}q \qquad\text{and}\qquad C'(q) = -\frac{{ ordering }}{q^2} + {{ half }}.$$

  The derivative is zero where $q^2 = {{ square }}$, that is at $q \approx {{ best | places(1) }}$. It is negative before that
  and positive after, so this is the minimum. There the two terms of $C$ are equal, and together they come to about
  {{ lowest | money(0) }}.

examples:
  original:
    scenario: clinic
    parameters: {demand: 1200, order_cost: 50, holding: 6}
    answers: {yearly: 60000/q + 3q, slope: 3 - 60000/q^2, best: 141.4, lowest: 849}
