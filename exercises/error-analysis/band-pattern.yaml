title: Residuals from band means
topics: [calibration, residuals]
difficulty: easy

scenarios:
  motor: {items: motor policies, outcome: claim cost}
  health: {items: plan members, outcome: monthly medical cost}
  energy: {items: households, outcome: monthly energy bill}

parameters:
  predicted: cumulative([integer(50, 120, 10), integer(50, 100, 10), integer(50, 100, 10)])
  shape: pick([[1, 0, -1], [-1, 0, 1], [0.5, -1, 0.5], [-0.5, 1, -0.5]])
  gap: integer(10, 30, 2)

values:
  gaps: gap * shape
  observed: predicted + gaps
  total: sum(predicted)

prompt: |
  An analyst sorts {{ items }} by their predicted {{ outcome }} and splits them into three bands of equal size.
  Amounts are in dollars, and a residual is observed minus predicted.

  {{ table({"Band": ["Low", "Middle", "High"], "Mean predicted": predicted, "Mean observed": observed}) }}

parts:
  pattern:
    kind: choice
    ask: What is the sign of the mean residual in the low, middle and high bands, in that order?
    points: 2
    options:
      - text: Positive, zero, negative
        right: all(sign(gaps) == [1, 0, -1])
        feedback: &subtract In each row, subtract the mean predicted from the mean observed, in that order.
      - text: Negative, zero, positive
        right: all(sign(gaps) == [-1, 0, 1])
        feedback: *subtract
      - text: Positive, negative, positive
        right: all(sign(gaps) == [1, -1, 1])
        feedback: *subtract
      - text: Negative, positive, negative
        right: all(sign(gaps) == [-1, 1, -1])
        feedback: *subtract
  reason:
    kind: choice
    ask: Why is it not enough to compare the overall mean prediction with the overall mean observed value?
    because: pattern
    constant: true
    options:
      - text: Gaps in opposite directions can offset each other across bands
        right: true
      - text: The overall means give the high band more weight than the others
        feedback: The bands are of equal size, so each has the same weight in an overall mean.
      - text: The overall comparison squares the errors, so the largest dominate
        feedback: Nothing is squared when two means are compared.
      - text: The overall means can agree only if every prediction is exact
        name: unbiased-so-accurate
        feedback: Add up each column of the table. Do the totals agree? Are the predictions exact?

hints:
  - A band's mean residual is its mean observed value minus its mean prediction.
  - Add the three bands' mean residuals, and think about what the total tells you.

solution: |
  Subtract within each band.

  {{ table({"Band": ["Low", "Middle", "High"], "Mean residual": gaps}) }}

  The model underpredicts where the mean residual is positive, and overpredicts where it is negative.

  Both columns of the first table add up to {{ total }}, and the bands are of equal size, so the overall means agree
  exactly. The gaps have cancelled. Only the comparison within bands shows that the error depends on the level of the
  prediction.

examples:
  original:
    scenario: motor
    parameters:
      predicted: [50, 100, 150]
      shape: [1, 0, -1]
      gap: 20
    answers:
      pattern: Positive, zero, negative
      reason: Gaps in opposite directions can offset each other across bands
