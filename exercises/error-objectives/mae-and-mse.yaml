title: MAE and MSE from residuals
topics: [mae, mse]
difficulty: easy

scenarios:
  claims: {model: A model of the number of claims reported each day}
  hail: {model: A forecast of the number of claims after each hailstorm}
  closed: {model: A forecast of the number of claims that a team closes each week}

parameters:
  residuals: shuffle(concat(integers(integer(2, 3), 1, 9), -integers(2, 1, 9)))

values:
  n: len(residuals)
  sizes: abs(residuals)
  squares: residuals^2
  absolute_total: sum(sizes)
  square_total: sum(squares)

require:
  - absolute_total != mse(residuals)
  - mae(residuals)^2 != mean(residuals * sizes)

tolerance: {places: 2}

prompt: |
  {{ model }} left these {{ n }} residuals:

  {{ residuals }}

parts:
  mae:
    ask: Find the mean absolute error (MAE).
    answer: mae(residuals)
    unit: claims
    mistakes:
      - name: signed-residuals
        answer: mean(residuals)
        feedback: You let residuals of opposite sign cancel. Take the size of each one before adding.
      - name: squared-for-absolute
        answer: mse(residuals)
        feedback: You averaged the squares. The MAE averages the sizes of the residuals.
      - name: total-not-mean
        answer: absolute_total
        feedback: That is the total absolute error. The MAE is an average.
  mse:
    ask: Find the mean squared error (MSE).
    answer: mse(residuals)
    unit: squared claims
    mistakes:
      - name: squared-the-mean
        answer: mae(residuals)^2
        feedback: You squared the MAE. Square each residual first, and then take the average.
      - name: negative-squares
        answer: mean(residuals * sizes)
        feedback: The square of a negative number is positive. On a calculator, put it in brackets before squaring.
      - name: total-not-mean
        answer: square_total
        feedback: That is the total squared error. The MSE is an average.

hints:
  - Both objectives remove the signs before averaging, one with absolute values and the other with squares.
  - Divide each total by the number of residuals, {{ n }}.

solution: |
  {{ table.across({"Residual": residuals, "Size": sizes, "Square": squares}) }}

  The sizes add up to {{ absolute_total }}, so the MAE is ${{ absolute_total }} \div {{ n }} = {{ mae }}$.

  The squares add up to {{ square_total }}, so the MSE is ${{ square_total }} \div {{ n }} = {{ mse }}$.

  The MAE is in the outcome's units and the MSE in their square, so the two figures can't be compared with each other.

examples:
  original:
    scenario: claims
    parameters:
      residuals: [3, -1, 2, -4]
    answers: {mae: 5/2, mse: 15/2}
