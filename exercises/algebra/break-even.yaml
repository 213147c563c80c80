title: Where a product breaks even
topics: [algebra, quadratics]
difficulty: easy

symbols: [x]

scenarios:
  bakery: {seller: A bakery, goods: trays of pastries, period: day}
  nursery: {seller: A plant nursery, goods: crates of seedlings, period: week}
  printer: {seller: A print shop, goods: boxes of posters, period: week}

parameters:
  k: integer(2, 9)
  low: integer(2, 14)
  width: integer(4, 20, 2)
  unit_cost: integer(10, 60, 5)

values:
  high: low + width
  list_price: k * (low + high) + unit_cost
  fixed_cost: k * low * high
  revenue: x * (list_price - k * x)
  cost: fixed_cost + unit_cost * x
  total: low + high
  product: low * high

prompt: |
  {{ seller }} can sell $x$ {{ goods }} a {{ period }} if it charges ${{ list_price }} - {{ k }}x$ dollars for each.
  It has fixed costs of {{ fixed_cost | money }} a {{ period }}, and each one that it sells costs {{ unit_cost | money }} to make.
  Profit is revenue minus cost. Treat $x$ as a real number.

parts:
  profit:
    kind: expression
    ask: Write the profit for the {{ period }}, in dollars, as a polynomial in $x$.
    answer: expand(revenue - cost)
    form: expanded
    mistakes:
      - name: sign-of-unit-cost
        answer: expand(revenue - fixed_cost + unit_cost * x)
        feedback: The minus sign applies to the whole cost, so both of its terms are subtracted.
      - name: price-for-revenue
        answer: expand(list_price - k * x - cost)
        feedback: You took the price for the revenue. Revenue is the price times the number sold.
    solution: |
      $x({{ list_price }} - {{ k }}x) - ({{ fixed_cost }} + {{ unit_cost }}x) = {{ profit }}$
  factored:
    kind: expression
    ask: Write the same profit as a product.
    answer: factor(revenue - cost)
    form: factored
    solution: |
      ${{ profit }} = -{{ k }}(x^2 - {{ total }}x + {{ product }}) = -{{ k }}(x - {{ low }})(x - {{ high }})$
  break_even:
    kind: set
    ask: At which values of $x$ is the profit exactly zero?
    answer: solve(profit, x)
    tolerance: exact
    mistakes:
      - name: signs-of-roots
        answer: '[-low, -high]'
        feedback: A factor $x - r$ is zero at $x = r$, so check the signs. A quantity sold can't be negative.
  profitable:
    kind: interval
    ask: For which $x$ is the profit above zero?
    answer: interval(min(break_even), max(break_even), "()")
    tolerance: exact
    mistakes:
      - name: ends-included
        answer: interval(low, high)
        credit: 1/2
        feedback: At the two ends the profit is zero, which is not above zero.
  greatest:
    ask: What is the greatest possible profit?
    answer: subs(profit, x, mean(break_even))
    unit: dollars
    tolerance: exact
    mistakes:
      - name: place-for-height
        answer: (low + high) / 2
        feedback: That is the quantity at which the profit is greatest. Put it into the profit.

hints:
  - Revenue is $x$ times the price. Put the whole cost in brackets before you subtract it.
  - Take out the factor $-{{ k }}$ first. Then look for two numbers with the right sum and product.
  - The graph is a parabola that opens downwards, so its peak is halfway between its zeros.

solution: |
  Revenue is $x({{ list_price }} - {{ k }}x)$ and cost is ${{ fixed_cost }} + {{ unit_cost }}x$, so the profit is

  $$P(x) = {{ profit }} = -{{ k }}(x - {{ low }})(x - {{ high }}),$$

  because {{ low }} and {{ high }} add up to {{ total }} and multiply to {{ product }}.

  The profit is zero at $x = {{ low }}$ and $x = {{ high }}$. The coefficient of $x^2$ is negative, so the parabola opens
  downwards and the profit is positive strictly between those two. It peaks halfway between them, at
  {{ greatest | money }}.

examples:
  original:
    scenario: bakery
    parameters: {k: 2, low: 5, width: 10, unit_cost: 20}
    answers:
      profit: -2x^2 + 40x - 150
      factored: -2(x - 5)(x - 15)
      break_even: 5, 15
      profitable: 5 < x < 15
      greatest: 50
