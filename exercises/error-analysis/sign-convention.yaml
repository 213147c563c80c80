title: Which way round is the error?
topics: [residuals, mae, mse]
difficulty: easy

scenarios:
  vendor: {source: A vendor's report on its claim cost model, row: Claim}
  garage: {source: A garage's review of its repair estimates, row: Repair}
  clinic: {source: A clinic's review of its predicted treatment costs, row: Patient}

parameters:
  predicted: integers(4, 150, 400, 10)
  errors: pick(-1, 1) * shuffle(concat(integers(3, 20, 70, 5), -integer(5, 30, 5)))
  observed_first: pick(true, false)
  asked: pick("change", "stay the same")

values:
  rows: range(1, 5)
  residuals: errors if observed_first else -errors
  observed: predicted + residuals
  reported_mean: mean(errors)
  flips: asked == "change"

tolerance: {places: 2}

prompt: |
  {{ source }} defines an error as
  **{{ "observed minus predicted" if observed_first else "predicted minus observed" }}**. Amounts are in dollars.

  {{ table({row: rows, "Predicted": predicted, "Error": errors}) }}

parts:
  first:
    ask: What was the observed cost in the first row?
    answer: predicted[0] + residuals[0]
    unit: dollars
    mistakes:
      - name: reversed-sign
        answer: predicted[0] - residuals[0]
        feedback: Put your value back into the definition of the error. Does the sign come out as in the table?
  other_mean:
    ask: >-
      Your own team defines an error as {{ "predicted minus observed" if observed_first else "observed minus predicted" }}.
      What is the mean error under your team's definition?
    answer: mean(-errors)
    unit: dollars
    mistakes:
      - name: reversed-sign
        answer: reported_mean
        feedback: That is the mean under the table's definition. Your team subtracts the other way round.
      - name: dropped-signs
        answer: mae(errors)
        feedback: That is the mean absolute error. The mean error keeps the signs.
  lean:
    kind: choice
    ask: On average, are the four predictions too high or too low?
    options:
      - text: Too high
        right: mean(residuals) < 0
        name: reversed-sign
        feedback: &compare Work out the observed costs, and compare their total with the total of the predictions.
      - {text: Too low, right: mean(residuals) > 0, name: reversed-sign, feedback: *compare}
      - text: It depends on the definition
        feedback: The definition changes the sign that is reported. It doesn't change the predictions or what happened.
  summaries:
    kind: choices
    ask: Which of these **{{ asked }}** when you switch from one definition to the other?
    options:
      - text: The mean absolute error
        right: not flips
        feedback: An error and its negative have the same absolute value.
      - text: The mean squared error
        right: not flips
        feedback: An error and its negative have the same square.
      - text: The sum of the errors
        right: flips
        feedback: Every term of the sum changes sign.
      - text: The number of positive errors
        right: flips
        feedback: The positive errors become the negative ones. Count each kind in the table.
      - text: The number of predictions that were too high
        right: not flips
        feedback: Whether a prediction was too high is a fact about the data, however the error is written.

hints:
  - Write the definition as an equation for the first row, and solve it for the observed cost.
  - Switching definitions multiplies every error by $-1$.

solution: |
  Under the table's definition, the observed cost is the prediction {{ "plus" if observed_first else "minus" }} the
  error. So the observed costs are {{ observed }}.

  The table's errors average {{ reported_mean }}. The other definition reverses every sign, which gives
  {{ other_mean }}. Both figures describe one fact: the predictions are too
  {{ "low" if lean == "Too low" else "high" }} on average.

  Absolute values and squares discard the sign, so the MAE and the MSE don't depend on the definition. Nor does the
  number of predictions that were too high. The sum of the errors and the number of positive errors do, so always state
  the definition beside a signed figure.

examples:
  original:
    scenario: vendor
    parameters:
      predicted: [200, 150, 300, 250]
      errors: [40, -10, 20, 30]
      observed_first: false
      asked: '"change"'
    answers:
      first: 160
      other_mean: -20
      lean: Too high
      summaries: [The sum of the errors, The number of positive errors]
