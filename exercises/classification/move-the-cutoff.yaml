title: Moving the cut-off
topics: [classification, confusion-matrix, cut-off]
difficulty: medium

scenarios:
  default: {records: loans, record: Loan, event: defaulted}
  litigation: {records: injury claims, record: Claim, event: went to court}
  renewal: {records: home policies, record: Policy, event: were cancelled}

parameters:
  high: pick(0.5, 0.55, 0.6)
  low: pick(0.25, 0.3, 0.35)
  lowered: pick(true, false)
  ranked_scores: >-
    concat(integers(4, 100 * high + 1, 95, distinct=true),
           integers(3, 100 * low + 1, 100 * high - 1, distinct=true),
           integers(5, 3, 100 * low - 1, distinct=true)) / 100
  ranked_actual: '[1, 1, 0, pick(0, 1, 1), 1, 0, pick(0, 1), 1, 0, 0, 0, pick(0, 0, 1)]'
  places: shuffle(range(12))

values:
  ids: range(1, 13)
  scores: ranked_scores[places]
  actual: ranked_actual[places]
  old: high if lowered else low
  new: low if lowered else high
  before: confusion(actual, scores, old)
  after: confusion(actual, scores, new)
  positives: sum(actual)
  negatives: 12 - positives

tolerance: {places: 3}

prompt: |
  A model gave each of 12 {{ records }} a probability of being in class 1, those that {{ event }}. A record is
  predicted positive (class 1) if its probability is above the cut-off. The cut-off is now {{ old }}.

  {{ table({record: ids, "Probability": scores | places(2), "Actual class": actual}) }}

parts:
  missed:
    kind: set
    ask: List each false negative at the cut-off of {{ old }}, by its number in the table. There may be only one.
    answer: '[i for i, y, p in zip(ids, actual, scores) if y == 1 and p < old]'
    tolerance: exact
    mistakes:
      - name: false-positives-for-false-negatives
        answer: '[i for i, y, p in zip(ids, actual, scores) if y == 0 and p > old]'
        feedback: Those are the false positives. A false negative is predicted negative, and that prediction is wrong.
      - name: all-predicted-negatives
        answer: '[i for i, p in zip(ids, scores) if p < old]'
        feedback: Those are all the records predicted negative. Keep the ones for which that is wrong.
  rates_before:
    kind: list
    ask: Give the sensitivity and then the specificity at the cut-off of {{ old }}, as proportions.
    answer: '[before[0] / positives, before[3] / negatives]'
    mistakes:
      - name: divided-by-predicted-class
        answer: '[before[0] / (before[0] + before[1]), before[3] / (before[2] + before[3])]'
        when: before[1] != before[2]
        feedback: You divided by the sizes of the predicted classes. Both rates are shares of an actual class.
  rates_after:
    kind: list
    ask: The cut-off is changed to {{ new }}. Give the new sensitivity and then the new specificity, as proportions.
    answer: '[after[0] / positives, after[3] / negatives]'
    mistakes:
      - name: divided-by-predicted-class
        answer: '[after[0] / (after[0] + after[1]), after[3] / (after[2] + after[3])]'
        when: after[1] != after[2]
        feedback: You divided by the sizes of the predicted classes. Both rates are shares of an actual class.
  always:
    kind: choices
    ask: Which statements hold for every model and data set when the cut-off is {{ "lowered" if lowered else "raised" }}?
    options:
      - text: Sensitivity cannot fall.
        right: lowered
        feedback: A higher cut-off flags fewer records, so it can lose true positives.
      - text: Specificity cannot fall.
        right: not lowered
        feedback: A lower cut-off flags more records, so it can add false positives.
      - text: Accuracy cannot fall.
        feedback: One kind of error is traded for the other, so accuracy can move either way.
      - text: Precision cannot fall.
        feedback: Precision tends to be higher at higher cut-offs, but it depends on which records change sides.
      - text: The AUC cannot change.
        right: true

hints:
  - Mark the records above the cut-off, then count the actual 1s and 0s on each side.
  - The numbers of actual positives and actual negatives are the same at every cut-off.

solution: |
  There are {{ positives }} actual positives and {{ negatives }} actual negatives. The false negatives at {{ old }} are
  the records of class 1 with a probability below it: {{ missed }}.

  | Cut-off | TP | FP | FN | TN | Sensitivity | Specificity |
  |--:|--:|--:|--:|--:|--:|--:|
  | {{ old }} | {{ before[0] }} | {{ before[1] }} | {{ before[2] }} | {{ before[3] }} | {{ before[0] }}/{{ positives }} | {{ before[3] }}/{{ negatives }} |
  | {{ new }} | {{ after[0] }} | {{ after[1] }} | {{ after[2] }} | {{ after[3] }} | {{ after[0] }}/{{ positives }} | {{ after[3] }}/{{ negatives }} |

  {% if lowered %}
  Lowering the cut-off can only turn negative predictions into positive ones. So sensitivity cannot fall, and
  specificity cannot rise.
  {% else %}
  Raising the cut-off can only turn positive predictions into negative ones. So specificity cannot fall, and
  sensitivity cannot rise.
  {% endif %}
  Accuracy and precision can move either way. The AUC summarizes all cut-offs at once, so it doesn't depend on the one chosen.

examples:
  original:
    scenario: default
    parameters:
      high: 0.5
      low: 0.3
      lowered: true
      ranked_scores: [0.9, 0.8, 0.7, 0.6, 0.45, 0.4, 0.35, 0.25, 0.2, 0.15, 0.1, 0.05]
      ranked_actual: [1, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0]
      places: range(12)
    answers: {missed: '5, 8', rates_before: '0.6, 0.857', rates_after: '0.8, 0.571'}
