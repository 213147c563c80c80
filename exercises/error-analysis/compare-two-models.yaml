title: Two models under three summaries
topics: [mae, rmse, residuals]
difficulty: medium

scenarios:
  glass: {setting: An insurer tests two models of the cost of a windscreen claim, row: Claim}
  dental: {setting: A dental plan tests two models of the cost of a treatment, row: Treatment}
  repair: {setting: A warranty provider tests two models of the cost of a repair, row: Repair}

parameters:
  observed: integers(4, 100, 400, 20)
  wide: sorted(integers(2, 20, 80, 10, distinct=true))
  narrow: '[integer(0, wide[0] - 10, 10), integer(wide[0], wide[1] - 10, 10)]'
  sizes: shuffle([wide, narrow])
  residuals_a: shuffle(concat(sizes[0], -sizes[0]))
  residuals_b: shuffle(concat(sizes[1], -sizes[1]))

values:
  rows: range(1, 5)
  predicted_a: observed - residuals_a
  predicted_b: observed - residuals_b
  squares_a: residuals_a^2
  squares_b: residuals_b^2
  absolute_totals: '[sum(abs(residuals_a)), sum(abs(residuals_b))]'
  square_totals: '[sum(squares_a), sum(squares_b)]'

tolerance: {places: 2}

prompt: |
  {{ setting }} on four new cases. All amounts are in dollars, and a residual is observed minus predicted.

  {{ table({row: rows, "Observed": observed, "Model A": predicted_a, "Model B": predicted_b}) }}

parts:
  mae_a:
    ask: Find Model A's mean absolute error (MAE).
    answer: mae(residuals_a)
    unit: dollars
    mistakes:
      - &signed
        name: signed-residuals
        answer: 0
        feedback: You let residuals of opposite sign cancel. The MAE averages their sizes.
      - name: total-not-mean
        answer: absolute_totals[0]
        feedback: &total That is the total absolute error. The MAE is an average.
  rmse_a:
    ask: Find Model A's root mean squared error (RMSE).
    answer: rmse(residuals_a)
    unit: dollars
    mistakes:
      - name: no-square-root
        answer: mse(residuals_a)
        feedback: &root That is the mean squared error. One more step brings it back to dollars.
      - name: root-before-mean
        answer: sqrt(square_totals[0]) / 4
        feedback: &order You took the root and then divided. Average the squares first, and take the root last.
  mean_a:
    ask: Find Model A's mean residual.
    answer: mean(residuals_a)
    unit: dollars
    constant: true
    mistakes:
      - name: dropped-signs
        answer: mae(residuals_a)
        feedback: &signs That is the MAE. The mean residual keeps each residual's sign.
  mae_b:
    ask: Find Model B's MAE.
    answer: mae(residuals_b)
    unit: dollars
    mistakes:
      - *signed
      - name: total-not-mean
        answer: absolute_totals[1]
        feedback: *total
  rmse_b:
    ask: Find Model B's RMSE.
    answer: rmse(residuals_b)
    unit: dollars
    mistakes:
      - name: no-square-root
        answer: mse(residuals_b)
        feedback: *root
      - name: root-before-mean
        answer: sqrt(square_totals[1]) / 4
        feedback: *order
  mean_b:
    ask: Find Model B's mean residual.
    answer: mean(residuals_b)
    unit: dollars
    constant: true
    mistakes:
      - name: dropped-signs
        answer: mae(residuals_b)
        feedback: *signs
  by_mae:
    kind: choice
    ask: Which model does better on MAE?
    shuffle: false
    options:
      - text: Model A
        right: mae_a < mae_b
        feedback: &lower This is a measure of error, so the lower figure is the better one.
      - text: Model B
        right: mae_b < mae_a
        feedback: *lower
      - text: They tie
        right: mae_a == mae_b
        feedback: &tie A tie needs equal figures. Check that no errors cancelled in your sums.
  by_rmse:
    kind: choice
    ask: Which model does better on RMSE?
    shuffle: false
    options:
      - {text: Model A, right: rmse_a < rmse_b, feedback: *lower}
      - {text: Model B, right: rmse_b < rmse_a, feedback: *lower}
      - {text: They tie, right: rmse_a == rmse_b, feedback: *tie}
  by_mean:
    kind: choice
    ask: Which model's mean residual is closer to zero?
    shuffle: false
    constant: true
    options:
      - text: Model A
        right: abs(mean_a) < abs(mean_b)
        feedback: &size The mean residual measures the direction of the errors, not their size. Add them with their signs.
      - {text: Model B, right: abs(mean_b) < abs(mean_a), feedback: *size}
      - {text: They tie, right: abs(mean_a) == abs(mean_b)}

hints:
  - Start with each model's four residuals, observed minus predicted.
  - The MAE averages the residuals' sizes. The RMSE is the square root of the average of their squares.
  - The mean residual keeps the signs, so errors in opposite directions offset each other.

solution: |
  Subtract each prediction from the observed cost.

  {{ table({row: rows, "Residual, A": residuals_a, "Square, A": squares_a,
            "Residual, B": residuals_b, "Square, B": squares_b}) }}

  - Model A's absolute residuals add up to {{ absolute_totals[0] }}, so its MAE is {{ mae_a }}. Its squares add up to
    {{ square_totals[0] }}, so its RMSE is $\sqrt{ {{ square_totals[0] }} / 4} \approx {{ rmse_a | places(2) }}$.
  - Model B's absolute residuals add up to {{ absolute_totals[1] }}, so its MAE is {{ mae_b }}. Its squares add up to
    {{ square_totals[1] }}, so its RMSE is $\sqrt{ {{ square_totals[1] }} / 4} \approx {{ rmse_b | places(2) }}$.

  {{ by_mae }} has the lower MAE and the lower RMSE. With their signs, each model's residuals add up to 0, so the mean
  residual can't separate the two. It says that the misses balance, and nothing about how large they are.

examples:
  original:
    scenario: glass
    parameters:
      observed: [100, 100, 300, 300]
      wide: [20, 60]
      narrow: [0, 40]
      sizes: [[20, 60], [0, 40]]
      residuals_a: [-20, 20, 60, -60]
      residuals_b: [0, 0, 40, -40]
    answers:
      mae_a: 40
      rmse_a: 20*sqrt(5)
      mean_a: 0
      mae_b: 20
      rmse_b: 20*sqrt(2)
      mean_b: 0
      by_mae: Model B
      by_rmse: Model B
      by_mean: They tie
