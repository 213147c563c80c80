title: Three summaries of three errors
topics: [mae, rmse, residuals]
difficulty: easy

scenarios:
  storm: {setting: A home insurer forecast how many claims it would get on each of the three days after a storm, row: Day}
  claims: {setting: A claims office forecast how many claims would be reported in each of three weeks, row: Week}
  branches: {setting: A broker forecast how many claims each of three branches would handle, row: Branch}

parameters:
  observed: integers(3, 60, 200, 10)
  residuals: pick(-1, 1) * shuffle(pick([[-a, -b, a + b] for a in range(5, 30, 5) for b in range(a, 30, 5)]))

values:
  rows: range(1, 4)
  predicted: observed - residuals
  sizes: abs(residuals)
  squares: residuals^2

tolerance: {places: 2}

prompt: |
  {{ setting }}. A residual is observed minus predicted.

  {{ table({row: rows, "Observed": observed, "Predicted": predicted}) }}

parts:
  mae:
    ask: Find the mean absolute error (MAE).
    answer: mae(residuals)
    unit: claims
    mistakes:
      - name: signed-residuals
        answer: 0
        feedback: You let residuals of opposite sign cancel. The MAE averages their sizes.
      - name: total-not-mean
        answer: sum(sizes)
        feedback: That is the total absolute error. The MAE is an average.
  rmse:
    ask: Find the root mean squared error (RMSE).
    answer: rmse(residuals)
    unit: claims
    mistakes:
      - name: no-square-root
        answer: mse(residuals)
        feedback: That is the mean squared error. One more step brings it back to the outcome's units.
      - name: root-before-mean
        answer: sqrt(sum(squares)) / 3
        feedback: You took the root and then divided. Average the squares first, and take the root last.
      - name: n-minus-one
        answer: sd(residuals)
        feedback: You divided by $n - 1$, as for a sample standard deviation. The RMSE divides by $n$.
  mean_residual:
    ask: Find the mean residual.
    answer: mean(residuals)
    unit: claims
    constant: true
    mistakes:
      - name: dropped-signs
        answer: mae(residuals)
        feedback: That is the MAE. The mean residual keeps each residual's sign.

hints:
  - Work out the three residuals first. All three summaries come from them.
  - For the RMSE, read the name backwards. Square the errors, take their mean, and then take the root.

solution: |
  {{ table({row: rows, "Residual": residuals, "Size": sizes, "Square": squares}) }}

  The MAE is the mean of the sizes, {{ mae | places(2) }}. The RMSE is the root of the mean of the squares,
  {{ rmse | places(2) }}. It is the larger of the two, because squaring gives extra weight to the largest miss.

  The mean residual is 0: the largest miss goes one way, and the other two together offset it exactly. So the forecasts
  have no overall lean, though not one of them is right.

examples:
  original:
    scenario: claims
    parameters:
      observed: [40, 60, 100]
      residuals: [-10, 20, -10]
    answers: {mae: 40/3, rmse: 10*sqrt(2), mean_residual: 0}
