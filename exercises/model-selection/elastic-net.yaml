title: The elastic net's penalty
topics: [model-selection, regularization, transformations, r-output]
difficulty: medium

scenarios:
  premium: {target: yearly premium, a: age, b: mileage, c: tenure, d: vehicles}
  wellness: {target: yearly medical cost, a: age, b: bmi, c: exercise, d: visits}

parameters:
  alpha: pick(0.2, 0.25, 0.4, 0.6, 0.75, 0.8)
  strength: decimal(0.2, 0.9, 1)
  beta: shuffle([decimal(1.5, 4, 1), decimal(-3, -1.2, 1), decimal(0.2, 0.9, 1), 0])
  intercept: decimal(8, 20, 1)
  deviation: pick(4, 5, 8, 10)
  other_alpha: integer(0, 1)
  raised: pick(true, false)

values:
  names: [a, b, c, d]
  largest: index(beta, max(beta))
  absolute_sum: sum(abs(beta))
  square_sum: sum(beta^2)
  method: '"lasso" if other_alpha == 1 else "ridge"'

tolerance: {places: 3}

prompt: |
  An elastic net for the {{ target }}, in hundreds of dollars, was fitted with `alpha` = {{ alpha }} and `lambda` =
  {{ strength }}. Each predictor had first been standardized to mean 0 and standard deviation 1.

  ```
  5 x 1 sparse Matrix of class "dgCMatrix"
                s0
  (Intercept) {{ intercept | places(1) | pad(4) }}
  {% for name, estimate in zip(names, beta) %}
  {{ name | pad(-11) }} {% if estimate == 0 %}   .{% else %}{{ estimate | places(1) | pad(4) }}{% endif %}
  {% endfor %}
  ```

  The penalty, which is summed over the predictors' coefficients, is

  $$\lambda \left( \frac{1 - \alpha}{2} \sum_j \beta_j^2 + \alpha \sum_j |\beta_j| \right).$$

parts:
  penalty:
    ask: What is the penalty at these coefficients?
    answer: strength * ((1 - alpha) / 2 * square_sum + alpha * absolute_sum)
    points: 2
    mistakes:
      - name: intercept-penalized
        answer: strength * ((1 - alpha) / 2 * (square_sum + intercept^2) + alpha * (absolute_sum + intercept))
        feedback: The intercept isn't penalized. It only sets the overall level.
      - name: signs-kept
        answer: strength * ((1 - alpha) / 2 * square_sum + alpha * sum(beta))
        feedback: A negative coefficient adds to the penalty too. Use absolute values.
  per_unit:
    ask: >-
      Before it was standardized, `{{ names[largest] }}` had a standard deviation of {{ deviation }}. What is its
      coefficient per original unit of `{{ names[largest] }}`, still in hundreds of dollars?
    answer: beta[largest] / deviation
    unit: hundred dollars per unit
    mistakes:
      - name: multiplied-by-the-deviation
        answer: beta[largest] * deviation
        feedback: The printed coefficient is the effect of {{ deviation }} original units, so one unit has a smaller effect.
  special_case:
    kind: text
    ask: Which method would `alpha` = {{ other_alpha }} give? Write only its name.
    accept:
      - '{{ method }}'
      - '{{ method }} regression'
      - the {{ method }}
      - '{{ method }} regularization'
      - '{{ method }} penalty'
      - '{{ "L1" if other_alpha == 1 else "L2" }}'
      - '{{ "L1" if other_alpha == 1 else "L2" }} regularization'
  effects:
    kind: choices
    ask: What usually happens when `lambda` is {{ "raised" if raised else "lowered" }} a good deal?
    options:
      - text: The squared bias rises.
        right: raised
        feedback: A weaker penalty leaves the estimates nearer to least squares, which has less bias.
      - text: The variance rises.
        right: not raised
        feedback: A stronger penalty makes the estimates depend less on the training data.
      - text: The training error rises.
        right: raised
        feedback: A weaker penalty lets the model fit the training data more closely.
      - text: More predictors stay in the model.
        right: not raised
        feedback: A stronger penalty pushes more coefficients to 0.

hints:
  - A dot in the output is a coefficient of exactly 0.
  - A standardized predictor rises by 1 when the original rises by one standard deviation.

solution: |
  Leaving out the intercept, $\sum \beta_j^2 = {{ square_sum }}$ and $\sum |\beta_j| = {{ absolute_sum }}$.

  The penalty treats all coefficients alike, so the predictors must be on one scale, or their units would decide which
  are shrunk most. To return to the original units, divide a coefficient by its predictor's standard deviation.

  With $\alpha = 1$ only the absolute values remain, which is the lasso. With $\alpha = 0$ only the squares remain, which
  is ridge regression. A larger $\lambda$ gives a simpler model, with more bias, less variance and a higher training error.

examples:
  original:
    scenario: premium
    parameters:
      alpha: 0.6
      strength: 0.5
      beta: [3, -2, 0, 0.5]
      intercept: 12
      deviation: 10
      other_alpha: 0
      raised: true
    answers: {penalty: 2.975, per_unit: 0.3, special_case: Ridge regression}
