title: A low MAE with a few extreme misses
topics: [mae, rmse, metric-choice, written]
difficulty: medium

scenarios:
  ambulance: {task: the journey times of 100 patient transfers, harm: A transfer that is hours out can cost a patient their operation}
  freight: {task: the arrival times of 100 freight deliveries, harm: A delivery that is hours out can stop a production line}
  engineer: {task: the arrival times of 100 repair visits, harm: A visit that is hours out usually loses the customer}

parameters:
  step: pick(2, 4, 5)
  extreme: integer(120, 240, 10)
  rare: integer(2, 4)
  middle: '[integer(25, 45, 5), integer(10, 25, 5)]'

values:
  sizes: [0, step, 2 * step, extreme]
  counts: concat(100 - sum(middle) - rare, middle, rare)
  absolute_parts: counts * sizes
  squared_parts: counts * sizes^2
  absolute_total: sum(absolute_parts)
  square_total: sum(squared_parts)
  absolute_share: absolute_parts[3] / absolute_total
  target: 5 * (absolute_total // 500 + 1)

tolerance: {places: 2}

prompt: |
  A model predicted {{ task }}. Every absolute error was one of four sizes, and the chart shows how often each occurred.

  {{ plot.bars(sizes, counts, numbered=true, x_label="Absolute error (minutes)", y_label="Number of cases") }}

parts:
  mae:
    ask: Find the mean absolute error (MAE).
    answer: absolute_total / 100
    unit: minutes
    mistakes:
      - name: ignored-counts
        answer: mean(sizes)
        feedback: &counts You averaged the four sizes. Count each one as many times as it occurred.
      - name: dropped-zeros
        answer: absolute_total / (100 - counts[0])
        feedback: The exact predictions are cases too. Divide by the number of all the cases.
  rmse:
    ask: Find the root mean squared error (RMSE).
    answer: sqrt(square_total / 100)
    unit: minutes
    mistakes:
      - name: no-square-root
        answer: square_total / 100
        feedback: That is the mean squared error. One more step brings it back to minutes.
      - {name: ignored-counts, answer: rmse(sizes), feedback: *counts}
      - name: squared-the-counts
        answer: sqrt(sum(absolute_parts^2) / 100)
        feedback: Square each size first, and then multiply by its count. The counts aren't squared.
  share:
    ask: What percentage of the total squared error comes from the misses of {{ extreme }} minutes?
    answer: 100 * squared_parts[3] / square_total
    unit: percent
    tolerance: {places: 1}
    mistakes:
      - name: absolute-for-squared
        answer: 100 * absolute_share
        feedback: That is their share of the absolute error. Square the sizes first.
      - name: share-of-cases
        answer: rare
        feedback: That is their share of the cases. Each of them adds far more squared error than a typical case.
  report:
    kind: text
    ask: >-
      {{ harm }}. A draft summary says only: “The MAE is under {{ target }} minutes, so the model is reliable.”
      Write a better summary in two or three sentences.
    points: 2
    answer: >-
      Most predictions are within {{ sizes[2] }} minutes and the MAE is {{ mae }} minutes, but {{ rare }} of the 100 were
      out by {{ extreme }} minutes. Those misses are the ones that do harm, and they lift the RMSE to
      {{ rmse | places(1) }} minutes. We should track the RMSE and the rate of large misses beside the MAE, and find out
      what went wrong in those cases before calling the model reliable.
    rubric:
      - Says how many extreme misses there were, and how large.
      - Reports a measure that is sensitive to them, such as the RMSE, beside the MAE.
      - Links the choice of measure to the harm that a large miss does.

hints:
  - Multiply each size by its count for the total absolute error.
  - For the total squared error, multiply each squared size by its count.

solution: |
  {{ table({"Size": sizes, "Cases": counts, "Cases × size": absolute_parts, "Cases × size²": squared_parts}) }}

  The last two columns add up to {{ absolute_total }} and {{ square_total }}. Over 100 cases, the MAE is {{ mae }} and the
  RMSE is $\sqrt{ {{ square_total }} / 100} \approx {{ rmse | places(2) }}$.

  The extreme misses are {{ rare }}% of the cases, {{ absolute_share | percent(1) }} of the absolute error and
  {{ share | places(1) }}% of the squared error. An RMSE far above the MAE is a sign that a few large misses lie behind
  a modest average.

examples:
  original:
    scenario: freight
    parameters: {step: 5, extreme: 150, rare: 2, middle: [40, 20]}
    answers: {mae: 7, rmse: 21.91, share: 93.75}
