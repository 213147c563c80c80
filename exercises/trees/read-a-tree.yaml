title: Reading a printed regression tree
topics: [trees, regression, interactions, r-output, written]
difficulty: medium

scenarios:
  health: {records: health plan members, target: yearly cost, first: age, second: bmi, third: visits}
  property: {records: office water damage claims, target: claim size, first: building_age, second: staff, third: floors}

parameters:
  first_cut: integer(35, 55) + 0.5
  second_cut: integer(26, 32) + 0.5
  third_cut: integer(3, 6) + 0.5
  counts: integers(4, 60, 240, step=20)
  means: cumulative([integer(10, 20), integer(6, 12), integer(5, 10), integer(12, 24)])
  spreads: integers(4, 30, 90, step=5)
  sides: '[pick(-1, 1), pick(-1, 1), pick(-1, 1)]'
  gaps: '[integer(2, 12), integer(1, 5), integer(0, 2)]'
  deeper_on_left: pick(true, false)

values:
  record: '[first_cut, second_cut, third_cut] + sides * (gaps + 0.5)'
  leaf_deviance: counts * spreads
  n: sum(counts)
  n_low: sum(counts[:2])
  n_high: sum(counts[2:])
  mean_low: mean(means[:2], weights=counts[:2])
  mean_high: mean(means[2:], weights=counts[2:])
  mean_all: mean(means, weights=counts)
  deviance_low: round(sum(leaf_deviance[:2] + counts[:2] * (means[:2] - mean_low)^2))
  deviance_high: round(sum(leaf_deviance[2:] + counts[2:] * (means[2:] - mean_high)^2))
  deviance_all: round(sum(leaf_deviance + counts * (means - mean_all)^2))
  leaf: (1 if sides[1] > 0 else 0) if sides[0] < 0 else (3 if sides[2] > 0 else 2)
  node: leaf + 4
  asked: 2 if deeper_on_left else 3
  asked_deviance: deviance_low if deeper_on_left else deviance_high
  children: leaf_deviance[:2] if deeper_on_left else leaf_deviance[2:]

prompt: |
  A regression tree was fitted to {{ n }} {{ records }}. The target is the {{ target }}, in hundreds of dollars. A node's `deviance` is the sum
  of its records' squared distances from its mean, `yval`.

  ```
  node), split, n, deviance, yval
        * denotes terminal node

  1) root {{ n }} {{ deviance_all }} {{ mean_all | places(2) }}
    2) {{ first }}< {{ first_cut }} {{ n_low }} {{ deviance_low }} {{ mean_low | places(2) }}
      4) {{ second }}< {{ second_cut }} {{ counts[0] }} {{ leaf_deviance[0] }} {{ means[0] | places(2) }} *
      5) {{ second }}>={{ second_cut }} {{ counts[1] }} {{ leaf_deviance[1] }} {{ means[1] | places(2) }} *
    3) {{ first }}>={{ first_cut }} {{ n_high }} {{ deviance_high }} {{ mean_high | places(2) }}
      6) {{ third }}< {{ third_cut }} {{ counts[2] }} {{ leaf_deviance[2] }} {{ means[2] | places(2) }} *
      7) {{ third }}>={{ third_cut }} {{ counts[3] }} {{ leaf_deviance[3] }} {{ means[3] | places(2) }} *
  ```

parts:
  prediction:
    ask: >-
      What does the tree predict for a record with `{{ first }}` = {{ record[0] }},
      `{{ second }}` = {{ record[1] }} and `{{ third }}` = {{ record[2] }}?
    answer: means[leaf]
    unit: hundred dollars
    tolerance: exact
    solution: The record passes through node {{ 2 if leaf < 2 else 3 }} to node {{ node }}.
    mistakes:
      - name: stopped-above-the-leaf
        answer: round(mean_low if leaf < 2 else mean_high, 2)
        feedback: That node is split again. Go on until you reach one with a star.
      - name: wrong-side-of-the-split
        answer: means[[1, 0, 3, 2][leaf]]
        feedback: Check the direction of the inequality at the second split.
  fall:
    ask: By how much does the split of node {{ asked }} lower the tree's total deviance?
    answer: asked_deviance - children[0] - children[1]
    tolerance: exact
    mistakes:
      - name: children-averaged
        answer: asked_deviance - mean(children)
        feedback: A deviance is a total already, so the children's are added, not averaged.
  r_squared:
    ask: What is the tree's $R^2$ on the training data?
    answer: 1 - sum(leaf_deviance) / deviance_all
    tolerance: {places: 3}
    mistakes:
      - name: unexplained-share
        answer: sum(leaf_deviance) / deviance_all
        feedback: That is the share of the variation that the tree leaves unexplained.
      - name: first-split-only
        answer: 1 - (deviance_low + deviance_high) / deviance_all
        feedback: That uses only the first split. The tree's errors are those of its terminal nodes.
  interaction:
    kind: text
    points: 2
    ask: Your assistant is building a GLM for the same target. Describe an interaction that this tree suggests, and say how to add it to the GLM.
    answer: >-
      In the tree, {{ second }} affects the prediction only when {{ first }} is below {{ first_cut }}, and {{ third }}
      only when it is above. So the effect of each depends on {{ first }}, which is an interaction. A GLM doesn't find
      interactions by itself. The assistant should add a product term, such as {{ third }} times an indicator that
      {{ first }} is at least {{ first_cut }}, along with both main effects, and keep it only if it lowers the AIC or
      the validation error.
    rubric:
      - Names {{ first }} together with {{ second }} or {{ third }}.
      - Explains that the effect of one variable depends on the value of the other, with evidence from the tree.
      - Says that the GLM needs an explicit product term.
      - Says how to test whether the term is worth keeping.

hints:
  - Each line gives the rule, the number of records, the deviance and the mean. Indented lines are children.
  - The root's deviance is the total sum of squares. The terminal nodes' deviances add up to the residual sum of squares.

solution: |
  Start at the root, and follow the rule that the record meets until you reach a starred node. Its `yval` is the prediction.

  A split replaces a node's deviance by the sum of its two children's, so the fall is the difference.

  The root predicts the overall mean, so its deviance is the total sum of squares. The whole tree's residual sum of
  squares is the sum over nodes 4 to 7, and $R^2 = 1 - \text{RSS}/\text{TSS}$.

examples:
  original:
    scenario: health
    parameters:
      first_cut: 44.5
      second_cut: 29.5
      third_cut: 4.5
      counts: [200, 100, 100, 100]
      means: [15, 24, 30, 50]
      spreads: [40, 50, 60, 80]
      sides: [1, 1, -1]
      gaps: [5, 2, 1]
      deeper_on_left: false
    answers: {prediction: 30, fall: 20000, r_squared: 0.756}
