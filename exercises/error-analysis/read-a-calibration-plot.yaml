title: Read a calibration plot
topics: [calibration, written]
difficulty: medium

scenarios:
  motor: {items: motor policies, outcome: annual claim cost}
  pet: {items: insured pets, outcome: annual vet bill}
  health: {items: plan members, outcome: monthly medical cost}

parameters:
  predicted: range(200, 700, 100) + integers(5, -10, 10, 10)
  largest: integer(110, 130, 10)
  smallest: integer(30, 40, 10)
  gaps: pick(-1, 1) * shuffle([largest, smallest, 0, -(largest + smallest) / 2 + 5, -(largest + smallest) / 2 - 5])
  error: pick("underpredict", "overpredict")

values:
  bands: range(1, 6)
  observed: predicted + gaps
  overall: mean(predicted)
  wanted: gaps > 0 if error == "underpredict" else gaps < 0
  worst_band: index(abs(gaps), largest) + 1
  worst_gap: gaps[worst_band - 1]

prompt: |
  An analyst sorts 5,000 {{ items }} by predicted {{ outcome }} and splits them into five bands of equal size,
  numbered from the lowest. The plot has a point for each band. On the diagonal, the two means are equal.

  {{ plot.calibration(predicted, observed, labels=bands, joined=false, range=[50, 750],
                      x_label="Mean predicted (dollars)", y_label="Mean observed (dollars)") }}

parts:
  which:
    kind: choices
    ask: In which bands does the model **{{ error }}** on average? A point that looks to be on the diagonal has no gap.
    shuffle: false
    points: 2
    options:
      - text: Band 1
        right: wanted[0]
        feedback: &side A point above the diagonal has more observed than predicted, and a point on it has no gap at all.
      - {text: Band 2, right: "wanted[1]", feedback: *side}
      - {text: Band 3, right: "wanted[2]", feedback: *side}
      - {text: Band 4, right: "wanted[3]", feedback: *side}
      - {text: Band 5, right: "wanted[4]", feedback: *side}
  worst:
    kind: choice
    ask: In which band is the gap between the two means largest, in dollars?
    shuffle: false
    options:
      - text: Band 1
        right: worst_band == 1
        feedback: &distance The gap is a point's vertical distance from the diagonal, above or below it.
      - {text: Band 2, right: worst_band == 2, feedback: *distance}
      - {text: Band 3, right: worst_band == 3, feedback: *distance}
      - {text: Band 4, right: worst_band == 4, feedback: *distance}
      - {text: Band 5, right: worst_band == 5, feedback: *distance}
  reply:
    kind: text
    ask: >-
      Over all 5,000 cases, the mean prediction and the mean observed value are both {{ overall | money }}. A manager
      concludes that the model is well calibrated and can be used to set prices. Reply in two or three sentences.
    points: 2
    answer: >-
      The overall means agree only because underprediction in some bands offsets overprediction in others. In band
      {{ worst_band }} the predictions are about {{ largest | money }} too {{ "low" if worst_gap > 0 else "high" }} on
      average, so prices based on them would be too {{ "low" if worst_gap > 0 else "high" }} for that whole group. I would
      recalibrate the model, and check the bands again on fresh data before using it.
    rubric:
      - Explains that gaps in opposite directions cancel in the overall mean.
      - Points to a band that is far from the diagonal, and gives the direction of its error.
      - Says what that would do to prices, or recommends a remedy before the model is used.

hints:
  - The horizontal position of a point is what the model said. Its height is what happened.
  - Measure straight up or down from each point to the diagonal.

solution: |
  A point's height above the diagonal is the band's mean residual, observed minus predicted. Above the diagonal the model
  underpredicts, and below it the model overpredicts. These are the values behind the plot.

  {{ table({"Band": bands, "Mean predicted": predicted, "Mean observed": observed, "Gap": gaps}) }}

  Band {{ worst_band }} is the farthest from the diagonal. The five gaps add up to zero, which is why the overall means
  agree even though only one band is calibrated.

examples:
  original:
    scenario: motor
    parameters:
      predicted: [200, 300, 400, 500, 600]
      largest: 120
      smallest: 40
      gaps: [120, 40, 0, -75, -85]
      error: '"underpredict"'
    answers:
      which: [Band 1, Band 2]
      worst: Band 1
