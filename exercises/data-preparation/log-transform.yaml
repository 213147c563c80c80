title: Modelling a cost on the log scale
topics: [data-preparation, transformations, regression, written]
difficulty: medium

scenarios:
  water: {records: water damage claims, record: claim}
  surgery: {records: surgical bills, record: bill}

parameters:
  costs: >-
    concat(integers(integer(18, 26), 1, 9), integers(integer(10, 14), 10, 19), integers(integer(4, 7), 20, 29),
           integers(integer(2, 4), 30, 49), integer(50, 69), integer(70, 99))
  fitted: decimal(1.8, 3.2, 2)
  spread: decimal(0.5, 0.9, 1)
  slope: decimal(0.25, 0.6, 2)

values:
  n: len(costs)

tolerance: {places: 2}

prompt: |
  The histogram shows the costs of {{ n }} {{ records }}, in thousands of dollars. All are above 0.

  {{ plot.histogram(costs, width=10, start=0, end=100, numbered=true, x_label="Cost (thousands of dollars)") }}

  A linear model is fitted to the natural logarithm of the cost in thousands of dollars. Take its errors to be normal,
  with standard deviation {{ spread }}. For one new {{ record }}, it predicts a log cost of {{ fitted }}.

parts:
  shape:
    kind: choice
    constant: true
    ask: What does the logarithm do to costs like these?
    options:
      - text: It pulls in the long right tail.
        right: true
      - text: It pulls in the long left tail.
        name: skew-named-for-the-peak
        feedback: The peak is on the left, but the tail is the thin side.
      - text: It gives them a mean of 0 and a variance of 1.
        feedback: That is standardizing, which leaves the shape as it is.
      - text: It stretches out the long right tail.
        feedback: Compare the gap from 1 to 10 with the gap from 10 to 100, before and after taking logarithms.
      - text: It stretches out the long left tail.
        name: skew-named-for-the-peak
        feedback: The peak is on the left, but the tail is the thin side.
  middle:
    ask: What median cost does the model give the new {{ record }}, in thousands of dollars?
    answer: exp(fitted)
    unit: thousand dollars
    mistakes:
      - name: base-ten-for-natural-log
        answer: round(10^fitted, 6)
        feedback: The model uses the natural logarithm, so undo it with a power of $e$.
  average:
    ask: What mean cost does it give that {{ record }}, in thousands of dollars?
    answer: middle * exp(spread^2 / 2)
    unit: thousand dollars
    mistakes:
      - name: median-for-mean
        answer: exp(fitted)
        feedback: Undoing the logarithm gives the median. The mean of a right-skewed cost is higher.
      - name: deviation-for-variance
        answer: exp(fitted + spread / 2)
        feedback: The adjustment uses the variance of the errors, and you were given their standard deviation.
  effect:
    ask: An indicator for out-of-hours work has the coefficient {{ slope }}. By what percentage is the predicted cost higher for such work than for the same work in normal hours?
    answer: 100 * (exp(slope) - 1)
    unit: percent
    tolerance: {places: 1}
    mistakes:
      - name: coefficient-as-percentage
        answer: 100 * slope
        feedback: That shortcut is close only for coefficients near 0. Find the factor by which the cost is multiplied.
      - name: factor-for-change
        answer: 100 * exp(slope)
        feedback: That is the new cost as a percentage of the old. The question asks for the increase.
  compare:
    kind: text
    points: 2
    ask: >-
      The client needs expected costs for a budget. Your assistant says that this model is the same as a GLM with a log
      link. Explain the difference, and recommend one of the two.
    answer: >-
      They differ in what is logged. This model transforms the target, and describes the mean of the log cost.
      Exponentiating its prediction gives the median, which understates the mean unless it is adjusted. A GLM with a log
      link leaves the target as it is, and describes the log of the mean cost, so its predictions are means already.
      For a budget I recommend a gamma GLM with a log link. It suits positive, right-skewed costs, and its coefficients
      are still read as percentage effects.
    rubric:
      - Contrasts the mean of the logarithm with the logarithm of the mean.
      - Says that simply exponentiating understates the expected cost.
      - Recommends a model that gives means, such as a gamma GLM with a log link, with a reason.

hints:
  - If $\ln Y$ is normal with mean $\mu$ and variance $\sigma^2$, then $Y$ is lognormal.
  - A lognormal variable has median $e^\mu$ and mean $e^{\mu + \sigma^2/2}$.

solution: |
  Most costs are small and a few are very large, so they are skewed to the right. The logarithm shrinks large values
  most, which makes the shape more symmetric and lessens the pull of the largest records.

  The log cost is normal, so its median is its mean, {{ fitted }}. An increasing function carries a median over, but not
  a mean: the cost has median $e^\mu$ and mean $e^{\mu + \sigma^2/2}$.

  Adding {{ slope }} to the log cost multiplies the cost by $e^{{ slope }}$.

examples:
  original:
    scenario: water
    parameters: {fitted: 2.5, spread: 0.8, slope: 0.4}
    answers: {middle: 12.18, average: 16.78, effect: 49.2}
