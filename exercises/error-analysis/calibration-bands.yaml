title: Calibration in three bands
topics: [calibration, mae, rmse, residuals]
difficulty: medium

scenarios:
  baggage: {setting: A travel insurer predicts the cost of six baggage claims, row: Claim}
  pharmacy: {setting: A health plan predicts the monthly pharmacy cost of six members, row: Member}
  phone: {setting: A gadget insurer predicts the cost of six phone repairs, row: Repair}

parameters:
  predicted: >-
    concat([integer(80, 100, 10), integer(110, 140, 10)], [integer(170, 200, 10), integer(210, 240, 10)],
    [integer(270, 300, 10), integer(310, 360, 10)])
  gap: pick(-1, 1) * integer(20, 50, 10)
  scatter: integers(3, -10, 10, 10)

values:
  rows: range(1, 7)
  residuals: '[gap + scatter[0], gap - scatter[0], scatter[1], -scatter[1], scatter[2] - gap, -scatter[2] - gap]'
  observed: predicted + residuals
  band_gaps: [gap, 0, -gap]
  absolute_total: sum(abs(residuals))
  square_total: sum(residuals^2)

tolerance: {places: 2}

prompt: |
  {{ setting }}, in dollars. A residual is observed minus predicted.

  {{ table({row: rows, "Predicted": predicted, "Observed": observed}) }}

  To check calibration, put the two lowest predictions in a *low* band, the next two in a *middle* band, and the two
  highest in a *high* band.

parts:
  predicted_low:
    ask: Find the mean prediction in the low band.
    answer: mean(predicted[0:2])
    unit: dollars
    points: 0.5
    mistakes:
      - name: total-not-mean
        answer: sum(predicted[0:2])
        feedback: &total That is the band's total. Calibration compares means.
  observed_low:
    ask: Find the mean observed cost in the low band.
    answer: mean(observed[0:2])
    unit: dollars
    points: 0.5
    mistakes:
      - {name: total-not-mean, answer: "sum(observed[0:2])", feedback: *total}
  predicted_middle:
    ask: Find the mean prediction in the middle band.
    answer: mean(predicted[2:4])
    unit: dollars
    points: 0.5
    mistakes:
      - {name: total-not-mean, answer: "sum(predicted[2:4])", feedback: *total}
  observed_middle:
    ask: Find the mean observed cost in the middle band.
    answer: mean(observed[2:4])
    unit: dollars
    points: 0.5
    mistakes:
      - {name: total-not-mean, answer: "sum(observed[2:4])", feedback: *total}
  predicted_high:
    ask: Find the mean prediction in the high band.
    answer: mean(predicted[4:6])
    unit: dollars
    points: 0.5
    mistakes:
      - {name: total-not-mean, answer: "sum(predicted[4:6])", feedback: *total}
  observed_high:
    ask: Find the mean observed cost in the high band.
    answer: mean(observed[4:6])
    unit: dollars
    points: 0.5
    mistakes:
      - {name: total-not-mean, answer: "sum(observed[4:6])", feedback: *total}
  mae:
    ask: Find the mean absolute error (MAE) over all six cases.
    answer: mae(residuals)
    unit: dollars
    mistakes:
      - name: signed-residuals
        answer: 0
        feedback: You let residuals of opposite sign cancel. The MAE averages their sizes.
      - name: total-not-mean
        answer: absolute_total
        feedback: That is the total absolute error. The MAE is an average.
  rmse:
    ask: Find the root mean squared error (RMSE) over all six cases.
    answer: rmse(residuals)
    unit: dollars
    mistakes:
      - name: no-square-root
        answer: mse(residuals)
        feedback: That is the mean squared error. One more step brings it back to dollars.
      - name: bands-for-cases
        answer: rmse(band_gaps)
        when: any(scatter != 0)
        feedback: You used the three band means, which hide the errors within a band. Use all six residuals.
  mean_residual:
    ask: Find the mean residual over all six cases.
    answer: mean(residuals)
    unit: dollars
    constant: true
    mistakes:
      - name: dropped-signs
        answer: mae(residuals)
        feedback: That is the MAE. The mean residual keeps each residual's sign.
  pattern:
    kind: choice
    ask: >-
      On average, how does the model do in the low, middle and high bands, in that order? It *is level* in a band whose
      two means are equal.
    options:
      - text: Underpredicts, is level, overpredicts
        right: observed_low > predicted_low and observed_middle == predicted_middle and observed_high < predicted_high
        name: reversed-sign
        feedback: &reversed A model underpredicts where the observed mean is above the predicted mean.
      - text: Overpredicts, is level, underpredicts
        right: observed_low < predicted_low and observed_middle == predicted_middle and observed_high > predicted_high
        name: reversed-sign
        feedback: *reversed
      - text: Is level in all three bands
        name: overall-for-bands
        feedback: The overall mean can't settle this. Compare the two means within each band.
      - text: Underpredicts, overpredicts, is level
        feedback: &ends Subtract the predicted mean from the observed mean in each band. Where is the gap zero?
      - text: Is level, overpredicts, underpredicts
        feedback: *ends

hints:
  - Each band has two rows. Average their predictions, and then their observed costs.
  - The overall figures come from the six separate residuals, not from the band means.
  - Where the observed mean is above the predicted mean, the model underpredicts.

solution: |
  Average the two rows of each band.

  {{ table({"Band": ["Low", "Middle", "High"], "Mean predicted": [predicted_low, predicted_middle, predicted_high],
            "Mean observed": [observed_low, observed_middle, observed_high], "Mean residual": band_gaps}) }}

  The six residuals are {{ residuals }}. Their sizes add up to {{ absolute_total }} and their squares to
  {{ square_total }}. So the MAE is ${{ absolute_total }} \div 6 = {{ mae }}$, and the RMSE is
  $\sqrt{ {{ square_total }} / 6} \approx {{ rmse | places(2) }}$. With their signs they add up to 0.

  The model is right on average, and yet it is not calibrated. It
  {{ "underpredicts" if gap > 0 else "overpredicts" }} in the low band, is level in the middle, and
  {{ "overpredicts" if gap > 0 else "underpredicts" }} in the high band. The two gaps cancel in the overall mean.

examples:
  original:
    scenario: baggage
    parameters:
      predicted: [90, 110, 190, 210, 290, 310]
      gap: 30
      scatter: [0, 0, 0]
    answers:
      predicted_low: 100
      observed_low: 130
      predicted_middle: 200
      observed_middle: 200
      predicted_high: 300
      observed_high: 270
      mae: 20
      rmse: 10*sqrt(6)
      mean_residual: 0
      pattern: Underpredicts, is level, overpredicts
