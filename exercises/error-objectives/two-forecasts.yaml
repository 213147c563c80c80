title: Two forecasts, two objectives
topics: [mae, mse, metric-choice]
difficulty: medium

scenarios:
  fleet: {outcome: a fleet policy's claim payments, row: Year}
  dental: {outcome: a small dental plan's payments, row: Quarter}
  warranty: {outcome: a dealer's warranty costs, row: Month}

parameters:
  observed: integers(4, 15, 40)
  typical: integer(2, 4)
  small: integers(3, 1, typical - 1)
  sizes: shuffle([repeat(typical, 4), shuffle(concat(small, 4 * typical - sum(small)))])
  signs: '[shuffle([1, -1, 1, -1]), shuffle([1, -1, 1, -1])]'

values:
  rows: range(1, 5)
  residuals_a: sizes[0] * signs[0]
  residuals_b: sizes[1] * signs[1]
  forecast_a: observed - residuals_a
  forecast_b: observed - residuals_b
  squares_a: residuals_a^2
  squares_b: residuals_b^2
  absolute_total: 4 * typical
  square_totals: '[sum(squares_a), sum(squares_b)]'
  largest: max(concat(sizes[0], sizes[1]))

tolerance: {places: 2}

prompt: |
  Two analysts forecast {{ outcome }}. All amounts are in thousands of dollars.

  {{ table({row: rows, "Observed": observed, "Forecast A": forecast_a, "Forecast B": forecast_b}) }}

parts:
  mae_a:
    ask: Find forecast A's mean absolute error (MAE).
    answer: mae(residuals_a)
    unit: thousand dollars
    mistakes:
      - name: signed-residuals
        answer: mean(residuals_a)
        feedback: &signed You let errors of opposite sign cancel. Take the size of each one before adding.
      - name: squared-for-absolute
        answer: mse(residuals_a)
        feedback: &squared You averaged the squares. The MAE averages the sizes of the errors.
  mse_a:
    ask: Find forecast A's mean squared error (MSE).
    answer: mse(residuals_a)
    unit: (thousands of dollars) squared
    mistakes:
      - name: total-not-mean
        answer: square_totals[0]
        feedback: &total That is the total squared error. The MSE is an average.
      - name: root-taken
        answer: rmse(residuals_a)
        feedback: &root The MSE is the mean of the squares, and stays in squared units. No root is taken.
  mae_b:
    ask: Find forecast B's MAE.
    answer: mae(residuals_b)
    unit: thousand dollars
    mistakes:
      - {name: signed-residuals, answer: mean(residuals_b), feedback: *signed}
      - {name: squared-for-absolute, answer: mse(residuals_b), feedback: *squared}
  mse_b:
    ask: Find forecast B's MSE.
    answer: mse(residuals_b)
    unit: (thousands of dollars) squared
    mistakes:
      - {name: total-not-mean, answer: "square_totals[1]", feedback: *total}
      - {name: root-taken, answer: rmse(residuals_b), feedback: *root}
  by_mae:
    kind: choice
    ask: Which forecast is better by MAE?
    shuffle: false
    constant: true
    options:
      - text: Forecast A
        right: mae_a < mae_b
        feedback: &spread The MAE depends only on the total of the absolute errors, however that total is spread.
      - {text: Forecast B, right: mae_b < mae_a, feedback: *spread}
      - {text: They tie, right: mae_a == mae_b}
  by_mse:
    kind: choice
    ask: Which forecast is better by MSE?
    shuffle: false
    options:
      - text: Forecast A
        right: mse_a < mse_b
        feedback: &lower The lower MSE is the better one. See what squaring does to the largest miss.
      - {text: Forecast B, right: mse_b < mse_a, feedback: *lower}
      - text: They tie
        right: mse_a == mse_b
        feedback: The MSE depends on how the error is spread over the four periods, as well as on its total.

hints:
  - Find each forecast's four errors, observed minus forecast.
  - Average their sizes for the MAE, and their squares for the MSE. Lower is better for both.

solution: |
  Take each residual as observed minus forecast.

  {{ table({row: rows, "Residual, A": residuals_a, "Square, A": squares_a,
            "Residual, B": residuals_b, "Square, B": squares_b}) }}

  For both forecasts the residuals' sizes add up to {{ absolute_total }}, so both have an MAE of {{ mae_a }}: a tie.

  The squares add up to {{ square_totals[0] }} for A and {{ square_totals[1] }} for B, so the MSEs are {{ mse_a }} and
  {{ mse_b }}. {{ by_mse }} is better by MSE. It spreads the same total error evenly, while the other has one miss of
  {{ largest }}, which squaring punishes.

examples:
  original:
    scenario: fleet
    parameters:
      observed: [9, 11, 9, 15]
      typical: 2
      small: [1, 1, 1]
      sizes: [[1, 1, 1, 5], [2, 2, 2, 2]]
      signs: [[1, -1, 1, -1], [1, -1, 1, -1]]
    answers: {mae_a: 2, mse_a: 7, mae_b: 2, mse_b: 4, by_mae: They tie, by_mse: Forecast B}
