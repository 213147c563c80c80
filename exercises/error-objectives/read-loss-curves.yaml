title: Read two loss curves
topics: [mean, median, mae, mse]
difficulty: medium

scenarios:
  settle: {data: the numbers of days that five claims took to settle, unit: days}
  journeys: {data: the times of five breakdown call-outs, unit: minutes}
  ages: {data: the ages of five insured buildings, unit: years}

parameters:
  skew: pick(-1, 1)
  middle: 30 - skew * integer(2, 10)
  gap: integer(6, 7)
  near: integers(2, 1, 5, distinct=true)
  far: integer(14, 18)
  absolute_first: pick(true, false)
  shift: integer(0, 2)

values:
  observed: sorted(middle + skew * [-near[0], -near[1], 0, far, 5 * gap + sum(near) - far])
  centre: middle + skew * gap
  grid: range(0, 61)
  absolute: '[sum(abs(observed - a)) for a in grid]'
  least: sum((observed - centre)^2)
  squared: least + 5 * (grid - centre)^2
  first: absolute if absolute_first else squared
  second: squared if absolute_first else absolute
  offered: sorted(middle + skew * gap * (range(4) - shift))

prompt: |
  A data set holds {{ data }}. An analyst predicts the same number $a$ for all five, and plots the total error against
  $a$. One curve shows total absolute error, and the other total squared error.

  {{ plot.loss(grid, first, title="Curve 1", x_label="Prediction a", y_label="Total error") }}

  {{ plot.loss(grid, second, title="Curve 2", x_label="Prediction a", y_label="Total error") }}

parts:
  which:
    kind: choice
    ask: Which curve shows total absolute error?
    shuffle: false
    options:
      - text: Curve 1
        right: absolute_first
        feedback: &shape Sketch $|y - a|$ and $(y - a)^2$ against $a$ for one value $y$. Which has straight sides?
      - {text: Curve 2, right: not absolute_first, feedback: *shape}
  median:
    kind: choice
    ask: Which of these is the median of the five values?
    shuffle: false
    options:
      - text: "{{ offered[0] }} {{ unit }}"
        right: offered[0] == middle
        feedback: &median Decide which objective the median minimizes, and find the lowest point of that curve.
      - {text: "{{ offered[1] }} {{ unit }}", right: "offered[1] == middle", feedback: *median}
      - {text: "{{ offered[2] }} {{ unit }}", right: "offered[2] == middle", feedback: *median}
      - {text: "{{ offered[3] }} {{ unit }}", right: "offered[3] == middle", feedback: *median}
  mean:
    kind: choice
    ask: Which of these is their mean?
    shuffle: false
    options:
      - text: "{{ offered[0] }} {{ unit }}"
        right: offered[0] == centre
        feedback: &mean Decide which objective the mean minimizes, and find the lowest point of that curve.
      - {text: "{{ offered[1] }} {{ unit }}", right: "offered[1] == centre", feedback: *mean}
      - {text: "{{ offered[2] }} {{ unit }}", right: "offered[2] == centre", feedback: *mean}
      - {text: "{{ offered[3] }} {{ unit }}", right: "offered[3] == centre", feedback: *mean}

hints:
  - A sum of squares in $a$ is a parabola. A sum of absolute values is made of straight pieces.
  - Each curve is lowest at the best constant for its own objective.

solution: |
  Each absolute error is a V with its point at an observed value. Their total is made of straight pieces, with a corner at
  each of the five values, as in {{ which }}. It is lowest at the median, {{ middle }}.

  Each squared error is a parabola, and so is their total. That smooth curve is lowest at the mean, {{ centre }}.

  The values behind the curves are {{ observed }}. The two {{ "high" if skew > 0 else "low" }} ones pull the mean
  {{ "above" if skew > 0 else "below" }} the median.

examples:
  original:
    scenario: settle
    parameters: {skew: 1, middle: 20, gap: 6, near: [2, 4], far: 15, absolute_first: true, shift: 1}
    answers: {which: Curve 1, median: 20 days, mean: 26 days}
