title: Merging two calibration bands
topics: [calibration]
difficulty: medium

scenarios:
  home: {items: home policies, outcome: claim cost}
  dental: {items: dental plan members, outcome: treatment cost}
  fleet: {items: fleet vehicles, outcome: repair cost}

parameters:
  predicted: range(200, 600, 100) + integers(4, -20, 20, 10)
  start: pick(0, 2)
  pair: sample([100, 200, 300, 400], 2)
  strength: pick(-1, 1) * integer(6, 12)
  others: shuffle([integer(4, 9), integer(150, 350, 50)])
  other_gaps: integers(2, -30, 30, 5)

values:
  bands: range(1, 5)
  merged: bands[start:start + 2]
  pair_gaps: strength * [pair[1], -pair[0]] / 100
  counts: concat(pair, others) if start == 0 else concat(others, pair)
  observed: predicted + (concat(pair_gaps, other_gaps) if start == 0 else concat(other_gaps, pair_gaps))
  pair_predicted: predicted[start:start + 2]
  pair_observed: observed[start:start + 2]
  pair_size: sum(pair)
  fewest: min(counts)
  thinnest: index(counts, fewest) + 1

tolerance: {places: 2}

prompt: |
  This calibration table groups {{ items }} by their predicted {{ outcome }}, in dollars. A residual is observed minus
  predicted.

  {{ table({"Band": bands, "Cases": counts, "Mean predicted": predicted, "Mean observed": observed}) }}

  To shorten a slide, a colleague merges bands {{ merged[0] }} and {{ merged[1] }} into one.

parts:
  before:
    kind: list
    ask: Give the mean residuals of bands {{ merged[0] }} and {{ merged[1] }} before they are merged, in that order.
    answer: pair_observed - pair_predicted
    unit: dollars
    mistakes:
      - name: reversed-sign
        answer: pair_predicted - pair_observed
        feedback: Check the signs. Subtract the predicted mean from the observed mean, in that order.
  merged_prediction:
    ask: Find the mean prediction over all the cases in the merged band.
    answer: (pair[0] * pair_predicted[0] + pair[1] * pair_predicted[1]) / pair_size
    unit: dollars
    mistakes:
      - name: equal-for-pooled
        answer: mean(pair_predicted)
        feedback: &weights The two bands hold different numbers of cases. Weight each mean by its number.
  after:
    ask: Find the mean residual over all the cases in the merged band.
    answer: (pair[0] * before[0] + pair[1] * before[1]) / pair_size
    unit: dollars
    constant: true
    mistakes:
      - {name: equal-for-pooled, answer: mean(pair_gaps), feedback: *weights}
  unstable:
    kind: choice
    ask: >-
      Suppose that single residuals are independent, and about equally spread in all four original bands. Which band's
      mean residual is the most likely to change a lot in a fresh sample of the same size?
    shuffle: false
    options:
      - text: Band 1
        right: thinnest == 1
        feedback: &count The size of a gap doesn't tell you how stable it is. What makes an average steady?
      - {text: Band 2, right: thinnest == 2, feedback: *count}
      - {text: Band 3, right: thinnest == 3, feedback: *count}
      - {text: Band 4, right: thinnest == 4, feedback: *count}

hints:
  - A band's total is its mean times its number of cases. Add the two totals, and divide by the combined number.
  - An average of many cases moves less from sample to sample than an average of a few.

solution: |
  Bands {{ merged[0] }} and {{ merged[1] }} have mean residuals of {{ before[0] }} and {{ before[1] }}, and hold
  {{ pair[0] }} and {{ pair[1] }} cases. Weighted by those numbers, the mean prediction is
  {{ merged_prediction | places(2) }} and the mean residual is exactly 0. The merged band looks perfectly calibrated,
  although the model is too low in one part of it and too high in the other.

  Narrow bands have the opposite weakness. Band {{ thinnest }} rests on only {{ fewest }} cases, so its gap, large or
  small, may be mostly chance. Choose bands that are narrow enough to show a pattern and full enough to trust, and always
  show the counts.

examples:
  original:
    scenario: home
    parameters:
      predicted: [200, 300, 400, 500]
      start: 0
      pair: [300, 100]
      strength: 10
      others: [200, 5]
      other_gaps: [5, -20]
    answers:
      before: 10, -30
      merged_prediction: 225
      after: 0
      unstable: Band 4
