title: The units of an error score
topics: [mae, mse, rmse]
difficulty: easy

scenarios:
  settle: {outcome: the time taken to settle a claim, old: weeks, new: days, one: week}
  lapse: {outcome: the time until a policy lapses, old: years, new: months, one: year}
  repair: {outcome: the labour needed for a repair, old: hours, new: minutes, one: hour}

parameters:
  old_mae: decimal(1.1, 5.9, 1)
  excess: decimal(0.5, 6, 1)

values:
  factor: 7 if scenario == "settle" else 12 if scenario == "lapse" else 60
  # An MSE is never below the square of the MAE.
  old_mse: round(old_mae^2, 1) + excess
  squared_factor: factor^2

tolerance: {places: 2}

prompt: |
  A model predicts {{ outcome }}, in {{ old }}. Its mean absolute error (MAE) is {{ old_mae }} and its mean squared error
  (MSE) is {{ old_mse }}. For a report, every observation and every prediction is converted to {{ new }}, at
  {{ factor }} {{ new }} to the {{ one }}.

parts:
  new_mae:
    ask: Find the MAE after the conversion. Write only the number.
    answer: factor * old_mae
    mistakes:
      - name: left-unchanged
        answer: old_mae
        feedback: &unchanged The model is no better or worse, but each error is now a larger number of smaller units.
      - name: divided-by-factor
        answer: old_mae / factor
        feedback: The new unit is smaller, so it takes more of them to measure the same error.
  new_mse:
    ask: Find the MSE after the conversion. Write only the number.
    answer: factor^2 * old_mse
    mistakes:
      - name: linear-for-quadratic
        answer: factor * old_mse
        feedback: Each error is converted before it is squared. What does that do to the factor?
      - {name: left-unchanged, answer: old_mse, feedback: *unchanged}
  new_rmse:
    ask: Find the root mean squared error (RMSE) after the conversion. Write only the number.
    answer: sqrt(new_mse)
    mistakes:
      - {name: left-unchanged, answer: sqrt(old_mse), feedback: *unchanged}
      - name: quadratic-for-linear
        answer: factor^2 * sqrt(old_mse)
        feedback: The root undoes the squaring of the factor, as well as the squaring of the errors.
  units:
    kind: match
    ask: Match each figure in the report with its units. An option may be used more than once.
    constant: true
    pairs:
      MAE: "{{ new | capitalize }}"
      MSE: Squared {{ new }}
      RMSE: "{{ new | capitalize }}"
      RMSE divided by MAE: No units

hints:
  - Think of a single miss of 1 {{ one }}. What is its absolute error in {{ new }}, and what is its squared error?
  - The RMSE is the square root of the MSE, in any units.

solution: |
  Every error is multiplied by {{ factor }}. Its absolute value is too, so the MAE becomes {{ new_mae }} {{ new }}.

  Its square is multiplied by ${{ factor }}^2 = {{ squared_factor }}$, so the MSE becomes {{ new_mse }}, in squared
  {{ new }}. The root brings that back to {{ new }}: the RMSE is {{ new_rmse | places(2) }}.

  The MAE and the RMSE share the outcome's units, so their ratio has none. The MSE is on another scale, and can't be read
  as the size of a typical miss.

examples:
  original:
    scenario: settle
    parameters: {old_mae: 2, excess: 5}
    answers:
      new_mae: 14
      new_mse: 441
      new_rmse: 21
      units: [Days, Squared days, Days, No units]
