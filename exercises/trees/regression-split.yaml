title: The first split of a regression tree
topics: [trees, regression]
difficulty: medium

scenarios:
  roofs: {records: hail claims, input: roof age, input_label: Roof age (years), target: cost in hundreds of dollars, target_label: Cost ($100s)}
  repairs: {records: delivery vans, input: vehicle age, input_label: Vehicle age (years), target: yearly repair bill in hundreds of dollars, target_label: Repairs ($100s)}

parameters:
  x: sorted(integers(6, 1, 15, distinct=true))
  step_at: integer(2, 4)
  base: integer(8, 20)
  jump: integer(10, 18)
  noise: integers(6, -3, 3)
  beyond: integer(20, 25)

values:
  y: base + noise + jump * (range(6) >= step_at)
  cuts: (x[:5] + x[1:]) / 2
  sums: '[sum_of_squares(y[:k]) + sum_of_squares(y[k:]) for k in range(1, 6)]'
  k: index(sums, min(sums)) + 1
  low: y[:k]
  high: y[k:]
  line: least_squares(x, y)

require:
  - sum(sums == min(sums)) == 1 and min(sums) > 0

tolerance: {places: 2}

prompt: |
  A regression tree with one split predicts the {{ target }} from the {{ input }}, for six {{ records }}. It chooses the
  split with the lowest residual sum of squares (RSS), and places it halfway between two neighbouring values.
  Give your answers in the table's units.

  {{ table.across({input_label: x, target_label: y}) }}

  {{ plot.scatter(x, y, x_label=input_label, y_label=target_label) }}

parts:
  cut:
    ask: At what {{ input }} does the tree split?
    answer: cuts[k - 1]
    tolerance: exact
    unit: years
    solution: Halfway between {{ x[:k][-1] }} and {{ x[k] }}.
    mistakes:
      - name: split-at-the-median
        answer: cuts[2]
        when: k != 3
        feedback: A tree doesn't aim for leaves of equal size. It aims for leaves whose targets are alike.
  leaves:
    kind: list
    ask: Give the prediction of the leaf below the split, and then that of the leaf above it.
    answer: '[mean([b for a, b in zip(x, y) if a < cut]), mean([b for a, b in zip(x, y) if a >= cut])]'
    unit: hundred dollars
    mistakes:
      - name: median-for-mean
        answer: [median(low), median(high)]
        when: median(low) != mean(low) or median(high) != mean(high)
        feedback: Those are the medians. Which constant gives the lowest squared error?
  rss:
    ask: What is the tree's RSS?
    answer: sum_of_squares([b for a, b in zip(x, y) if a < cut]) + sum_of_squares([b for a, b in zip(x, y) if a >= cut])
    solution: >-
      ${% for b in low %}({{ b }} - {{ leaves[0] }})^2 + {% endfor %}{% for b in high %}({{ b }} - {{ leaves[1] }})^2{% if not loop.last %} + {% endif %}{% endfor %} = {{ rss }}$
    mistakes:
      - name: mean-for-sum
        answer: min(sums) / 6
        feedback: That is the mean squared error. The RSS is the total.
      - name: one-mean-for-both-leaves
        answer: sum_of_squares(y)
        feedback: That is the RSS before the split. Measure each record from its own leaf's prediction.
  outside:
    ask: What does the tree predict for a {{ input }} of {{ beyond }} years?
    answer: leaves[1]
    unit: hundred dollars
    solution: The record falls in the upper leaf, so it gets that leaf's prediction.
    mistakes:
      - name: trend-extended
        answer: line[0] + line[1] * beyond
        feedback: That is what a straight line predicts. A tree only sends the record to a leaf.

hints:
  - Look for the place that leaves two groups of similar targets. There are only five places to try.
  - A leaf predicts the mean of its training records.

solution: |
  For each possible split, predict each side by its mean and add up the squared residuals.

  {{ table({"Split at": cuts, "RSS": sums | places(2)}) }}

  The lowest RSS is at {{ cut }}. The leaves hold the targets {{ low }} and the targets {{ high }}, and predict their means.
  The prediction is flat within a leaf, however far a new record lies beyond the data: a tree doesn't extend a trend.

examples:
  original:
    scenario: roofs
    parameters:
      x: [2, 3, 5, 8, 11, 14]
      step_at: 4
      base: 12
      jump: 14
      noise: [-2, 1, -1, 2, -1, 3]
      beyond: 20
    answers: {cut: 9.5, leaves: '12, 27', rss: 18, outside: 27}
