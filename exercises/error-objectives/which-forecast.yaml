title: Which forecast does each objective prefer?
topics: [mae, mse, metric-choice]
difficulty: medium

scenarios:
  storms: {outcome: the number of storm claims, row: Week}
  towing: {outcome: the number of towing claims, row: Night}
  theft: {outcome: the number of theft claims, row: Month}

parameters:
  steady: (integer(2, 8) + integers(4, 0, 1)) * shuffle([1, -1, 1, -1])
  # One miss, large enough to lose on squared error and small enough to win on absolute error.
  spike: pick(-1, 1) * integer(floor(sqrt(sum(steady^2))) + 1, sum(abs(steady)) - 2)
  residuals: shuffle([steady, shuffle([0, 0, integer(-1, 1), spike])])

values:
  rows: range(1, 5)
  residuals_x: residuals[0]
  residuals_y: residuals[1]
  absolute_totals: '[sum(abs(residuals_x)), sum(abs(residuals_y))]'
  square_totals: '[sum(residuals_x^2), sum(residuals_y^2)]'
  largest: abs(spike)

tolerance: {places: 2}

prompt: |
  Two forecasts of {{ outcome }} left these residuals.

  {{ table({row: rows, "Forecast X": residuals_x, "Forecast Y": residuals_y}) }}

parts:
  mae_x:
    ask: Find forecast X's mean absolute error (MAE).
    answer: mae(residuals_x)
    unit: claims
    mistakes:
      - name: signed-residuals
        answer: mean(residuals_x)
        when: any(residuals_x < 0)
        feedback: &signed You kept the signs. Take the size of each residual before adding.
      - name: total-not-mean
        answer: absolute_totals[0]
        feedback: &absolute_total That is the total absolute error. Average over all four residuals, even any that are zero.
  mae_y:
    ask: Find forecast Y's MAE.
    answer: mae(residuals_y)
    unit: claims
    mistakes:
      - {name: signed-residuals, answer: mean(residuals_y), when: any(residuals_y < 0), feedback: *signed}
      - {name: total-not-mean, answer: "absolute_totals[1]", feedback: *absolute_total}
  by_mae:
    kind: choice
    ask: Which forecast does absolute error prefer?
    shuffle: false
    options:
      - text: Forecast X
        right: mae_x < mae_y
        feedback: &linear Absolute error prefers the lower MAE. It gives no extra weight to a large miss.
      - {text: Forecast Y, right: mae_y < mae_x, feedback: *linear}
      - text: They tie
        right: mae_x == mae_y
        feedback: &tie A tie needs equal figures. Check your two averages.
  mse_x:
    ask: Find forecast X's mean squared error (MSE).
    answer: mse(residuals_x)
    unit: squared claims
    mistakes:
      - name: total-not-mean
        answer: square_totals[0]
        feedback: &squared_total That is the total squared error. Average over all four residuals, even any that are zero.
      - name: root-taken
        answer: rmse(residuals_x)
        feedback: &root The MSE is the mean of the squares, and stays in squared units. No root is taken.
  mse_y:
    ask: Find forecast Y's MSE.
    answer: mse(residuals_y)
    unit: squared claims
    mistakes:
      - {name: total-not-mean, answer: "square_totals[1]", feedback: *squared_total}
      - {name: root-taken, answer: rmse(residuals_y), feedback: *root}
  by_mse:
    kind: choice
    ask: Which forecast does squared error prefer?
    shuffle: false
    options:
      - text: Forecast X
        right: mse_x < mse_y
        feedback: &quadratic Squared error prefers the lower MSE. That need not belong to the forecast with the lower MAE.
      - {text: Forecast Y, right: mse_y < mse_x, feedback: *quadratic}
      - {text: They tie, right: mse_x == mse_y, feedback: *tie}

hints:
  - A residual of zero adds nothing to a total, but it still counts among the four.
  - Judge each objective by its own figures. The lower one wins.

solution: |
  Add up the sizes of each forecast's residuals, and then their squares. Divide each total by 4.

  {{ table({"Forecast": ["X", "Y"], "Total of sizes": absolute_totals, "MAE": [mae_x, mae_y],
            "Total of squares": square_totals, "MSE": [mse_x, mse_y]}) }}

  {{ by_mae }} has less error in total, so absolute error prefers it. But it has one miss of {{ largest }}, whose square
  alone outweighs all four of the other forecast's squares. {{ by_mse }} therefore wins on squared error.

  The two objectives can rank the same forecasts in opposite orders. Which to follow depends on how much a large miss
  matters.

examples:
  original:
    scenario: storms
    parameters:
      steady: [2, -2, 2, -2]
      spike: 6
      residuals: [[0, 0, 0, 6], [2, -2, 2, -2]]
    answers: {mae_x: 3/2, mae_y: 2, by_mae: Forecast X, mse_x: 9, mse_y: 4, by_mse: Forecast Y}
