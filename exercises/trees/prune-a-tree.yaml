title: Pruning from a complexity table
topics: [trees, cross-validation, r-output, written]
difficulty: hard

scenarios:
  lapse: {records: term policies, event: lapse}
  reopen: {records: closed claims, event: are reopened}

parameters:
  n: integer(2500, 4000, step=100)
  root_errors: pick(500, 1000)
  # The errors that each split saves, as a share of the root's. They fall from row to row, as in any pruning sequence.
  cp: '[integer(80, 110), integer(40, 55), integer(17, 24), integer(9, 13), integer(4, 6), 2, 1] / 500'
  added: '[1, 1, pick(1, 2), pick(2, 3), pick(2, 3), pick(4, 5, 6)]'
  lowest_row: pick(4, 5)
  rows_back: pick(1, 1, 2)
  optimism: integer(30, 45) / 500
  near: sorted(integers(2, 1, 8, distinct=true)) / 500
  rise: sorted(integers(2, 2, 20, distinct=true)) / 500
  far: integer(20, 28) / 500

values:
  rows: range(1, 8)
  splits: concat(0, cumulative(added))
  train: concat(1, 1 - cumulative(cp[:6] * added))
  simple_row: lowest_row - rows_back
  least: train[simple_row] + optimism - 0.02
  xerror: >-
    [1 if i == 0 else max(least + far * (simple_row - i), train[i] + 0.01) if i < simple_row
     else least + near[lowest_row - i - 1] if i < lowest_row
     else least if i == lowest_row else least + rise[i - lowest_row - 1] for i in range(7)]
  xstd: round(sqrt(round(xerror * (1 - xerror * root_errors / n) / root_errors, 7)), 4)
  root_rate: root_errors / n
  best_splits: splits[lowest_row]

prompt: |
  A classification tree predicts which of {{ n }} {{ records }} {{ event }}. This is its complexity table, with
  errors from ten-fold cross-validation.

  ```
  Root node error: {{ root_errors }}/{{ n }} = {{ root_rate | places(5) }}

       CP nsplit rel error xerror   xstd
  {% for row, a, b, c, d, f in zip(rows, cp, splits, train, xerror, xstd) %}
  {{ row }} {{ a | places(3) }} {{ b | pad(6) }} {{ c | places(3) | pad(9) }} {{ d | places(3) | pad(6) }} {{ f | places(4) }}
  {% endfor %}
  ```

parts:
  best_leaves:
    ask: How many leaves does the tree with the lowest cross-validation error have?
    answer: best_splits + 1
    unit: leaves
    tolerance: exact
    mistakes:
      - name: splits-for-leaves
        answer: best_splits
        feedback: That is its number of splits. A tree with no splits already has one leaf.
      - name: training-error-for-validation-error
        answer: splits[6] + 1
        feedback: That tree has the lowest `rel error`, which is measured on the training data.
  error_rate:
    ask: What proportion of all the records does that tree misclassify in cross-validation?
    answer: least * root_errors / n
    tolerance: {places: 3}
    mistakes:
      - name: relative-error-as-rate
        answer: least
        feedback: The table's errors are relative to the root node's error.
      - name: training-error-for-validation-error
        answer: train[lowest_row] * root_rate
        feedback: That is its error rate on the training data.
  limit:
    ask: Under the one-standard-error rule, what is the highest `xerror` that a tree may have and still be chosen?
    answer: least + xstd[lowest_row]
    tolerance: {places: 4}
    mistakes:
      - name: standard-error-subtracted
        answer: least - xstd[lowest_row]
        feedback: No tree is below the minimum. The rule allows trees that are a little worse.
  simple_leaves:
    ask: How many leaves does the tree chosen by this rule have?
    answer: min([s for s, x in zip(splits, xerror) if x <= limit]) + 1
    unit: leaves
    tolerance: exact
    solution: The first row with `xerror` at or below {{ limit }} has `nsplit` = {{ splits[simple_row] }}.
    mistakes:
      - name: splits-for-leaves
        answer: splits[simple_row]
        feedback: That is its number of splits. A tree with no splits already has one leaf.
  explain:
    kind: text
    points: 2
    ask: >-
      Explain why `rel error` and `xerror` behave differently as the tree grows. Then recommend a tree for a client who
      must explain it to front-line staff.
    answer: >-
      Rel error is measured on the data that grew the tree, so more splits can only lower it. Xerror is measured on
      held-out folds. It falls while the splits capture real patterns (less bias), and rises once they fit noise (more
      variance). I recommend the tree with {{ simple_leaves }} leaves. Its xerror is within one standard error of the
      lowest, so the evidence that the tree with {{ best_leaves }} leaves predicts better is weak, and fewer rules are
      easier to explain.
    rubric:
      - Says that rel error is a training error, which never rises with more splits.
      - Says that xerror uses held-out data, and rises when the tree overfits.
      - Recommends the tree with {{ simple_leaves }} leaves, or justifies another small one.
      - Weighs accuracy against ease of explanation.

hints:
  - The column `xerror` is the cross-validation error, as a multiple of the root node's error.
  - Add the `xstd` of the best row to its `xerror`, then take the smallest tree that is no worse than that.

solution: |
  The lowest `xerror` is {{ least | places(3) }}, with {{ best_splits }} splits. Each split turns one leaf into two, so
  there is one more leaf than there are splits. The table's errors are scaled so that the root's is 1: multiply by the
  root node error to get a misclassification rate.

  The cross-validation error is itself an estimate. The one-standard-error rule treats every tree within one `xstd` of
  the minimum as about equally good, and takes the smallest of them.

examples:
  original:
    scenario: lapse
    parameters:
      n: 4000
      root_errors: 1000
      cp: [0.2, 0.1, 0.04, 0.02, 0.01, 0.004, 0.002]
      added: [1, 1, 2, 2, 3, 5]
      lowest_row: 4
      rows_back: 1
      optimism: 0.06
      near: [0.01, 0.014]
      rise: [0.008, 0.03]
      far: 0.04
    answers: {best_leaves: 7, error_rate: 0.165, limit: 0.6835, simple_leaves: 5}
