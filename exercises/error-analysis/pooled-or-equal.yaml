title: Pooled or equal weights
topics: [subgroups, mae]
difficulty: easy

scenarios:
  customers: {items: policies, first: new customers, second: renewing customers}
  buildings: {items: claims, first: houses, second: flats}
  channels: {items: orders, first: online sales, second: shop sales}

parameters:
  errors_x: integers(integer(2, 3), 5, 45, 5)
  errors_y: integers(len(errors_x) + integer(1, 2), 10, 60, 5)

values:
  size_x: len(errors_x)
  size_y: len(errors_y)
  n: size_x + size_y
  total_x: sum(errors_x)
  total_y: sum(errors_y)
  mae_x: mean(errors_x)
  mae_y: mean(errors_y)

require:
  - abs(mae_x - mae_y) >= 3

tolerance: {places: 2}

prompt: |
  A model is checked on {{ n }} {{ items }} from two subgroups. These are its absolute errors, in dollars.

  - Subgroup X ({{ first }}): {{ errors_x }}
  - Subgroup Y ({{ second }}): {{ errors_y }}

parts:
  pooled:
    ask: Find the pooled mean absolute error (MAE), in which every observation has the same weight.
    answer: (total_x + total_y) / n
    unit: dollars
    mistakes:
      - name: equal-for-pooled
        answer: (mae_x + mae_y) / 2
        feedback: You gave the two subgroups the same weight. In a pooled figure the larger one counts for more.
      - name: divided-by-groups
        answer: (total_x + total_y) / 2
        feedback: You divided by the number of subgroups. Divide by the number of observations.
  equal:
    ask: Find the equal-subgroup MAE, in which each subgroup has the same weight.
    answer: (total_x / size_x + total_y / size_y) / 2
    unit: dollars
    mistakes:
      - name: pooled-for-equal
        answer: pooled
        feedback: That weights the subgroups by their sizes. Here each one counts once, however large it is.
      - name: averaged-totals
        answer: (total_x + total_y) / 2
        feedback: You averaged the subgroups' totals. Find each subgroup's own MAE first.

hints:
  - For the pooled figure, forget the subgroups and average all {{ n }} errors.
  - For the equal-subgroup figure, find each subgroup's MAE and then average the two.

solution: |
  Subgroup X's errors add up to {{ total_x }}, so its MAE is {{ mae_x }}. Subgroup Y's add up to {{ total_y }}, so its
  MAE is {{ mae_y }}.

  The pooled MAE shares the whole error among the {{ n }} observations, which gives {{ pooled | places(2) }}. It is the
  miss to expect on one observation picked at random.

  The equal-subgroup MAE is halfway between the two subgroups' MAEs, at {{ equal | places(2) }}. The pooled figure is
  {{ "higher" if pooled > equal else "lower" }}, because it leans towards Y, the larger subgroup.

examples:
  original:
    scenario: customers
    parameters:
      errors_x: [5, 15]
      errors_y: [20, 20, 20]
    answers: {pooled: 16, equal: 15}
