title: The slope of the absolute loss
topics: [median, mae]
difficulty: hard
symbols: [a]

scenarios:
  claims: {data: "These are the costs of some claims, in hundreds of dollars"}
  days: {data: These are the numbers of days that some claims took to settle}
  journeys: {data: "These are the times of some breakdown call-outs, in minutes"}

parameters:
  observed: sorted(integers(pick(6, 6, 7, 8), 2, 40, 2, distinct=true))
  below: integer(2, len(observed) - 2)

values:
  n: len(observed)
  above: n - below
  low: observed[below - 1]
  high: observed[below]
  current: (low + high) / 2
  total_below: sum(observed[:below])
  total_above: sum(observed[below:])
  corners: concat(0, observed, 42)
  losses: '[sum(abs(observed - corner)) for corner in corners]'

tolerance: exact

prompt: |
  {{ data }}:

  {{ observed }}

  Predicting the same number $a$ for each gives a total absolute error of $L(a) = \sum_i |y_i - a|$. The prediction now
  in use is $a = {{ current }}$.

parts:
  slope:
    ask: Find the slope of $L$ at $a = {{ current }}$.
    answer: below - above
    mistakes:
      - name: reversed-sign
        answer: above - below
        when: above != below
        feedback: Raising $a$ takes it farther from the values below it, so those errors grow.
      - name: distances-for-counts
        answer: sum(current - observed)
        when: abs(sum(current - observed)) != abs(above - below)
        feedback: You added the distances. Each absolute error changes at the same rate, however far away its value is.
    solution: >-
      There are {{ below }} values below {{ current }} and {{ above }} above, so the slope is
      ${{ below }} - {{ above }} = {{ slope }}$.
  line:
    kind: expression
    ask: Write $L(a)$ for ${{ low }} \le a \le {{ high }}$, without absolute values.
    answer: slope * a + total_above - total_below
    points: 2
    mistakes:
      - name: signed-residuals
        answer: sum(observed) - n * a
        feedback: That adds the signed residuals. For a value below $a$, the absolute error is $a - y$.
      - name: reversed-sign
        answer: total_below - total_above - slope * a
        feedback: Try a value of $a$ in your expression. A total of absolute errors can't be negative.
    solution: >-
      The values below add up to {{ total_below }}, and those above to {{ total_above }}. So
      $L(a) = ({{ below }}a - {{ total_below }}) + ({{ total_above }} - {{ above }}a) = {{ line }}$.
  move:
    kind: choice
    ask: Which small change to $a$ would reduce $L$?
    shuffle: false
    options:
      - text: Raising it
        right: slope < 0
        feedback: A step up helps only if more values lie above the prediction than below it.
      - text: Lowering it
        right: slope > 0
        feedback: A step down helps only if more values lie below the prediction than above it.
      - text: Neither
        right: slope == 0
        feedback: No step helps only when the slope is zero. Count the values on each side.

hints:
  - For a value $y$ below $a$, the absolute error is $a - y$. For a value above, it is $y - a$.
  - So each value adds either $+1$ or $-1$ to the slope.

solution: |
  When $a$ rises by a small step, its distance from each value below it grows by that step, and its distance from each
  value above it shrinks by as much. So the slope is the number of values below minus the number above. It stays the same
  between neighbouring values, and jumps by 2 at each value, where $L$ has a corner.

  {{ plot.loss(corners, losses, points=true, x_label="Prediction a", y_label="Total absolute error") }}

  {% if slope == 0 %}
  At {{ current }} the two sides balance, so $L$ is flat and no step improves it. The prediction is already a median.
  {% else %}
  At {{ current }} most of the values lie {{ "above" if slope < 0 else "below" }} the prediction, so a step towards them
  reduces $L$. That goes on until neither side has more than half the values, which is what makes a number a median.
  {% endif %}

examples:
  original:
    scenario: claims
    parameters:
      observed: [2, 4, 8, 10, 16, 30]
      below: 2
    answers: {slope: -2, line: 58 - 2a, move: Raising it}
