title: Read a residual plot
topics: [residuals, written]
difficulty: medium

scenarios:
  repairs: {outcome: repair cost, items: repairs}
  dental: {outcome: treatment cost, items: dental claims}
  energy: {outcome: monthly energy bill, items: households}

parameters:
  shape: pick("none", "trend", "curve", "fan", "offset")
  direction: pick(-1, 1)
  # Every run of four is balanced, so that chance alone never draws a pattern.
  noise: >-
    [size for run in range(8) for size in shuffle([integer(-10, -7), integer(-5, 0), integer(0, 5), integer(7, 10)])]

values:
  place: range(-31, 32, 2)
  predicted: 300 + 5 * place
  leans: shape in ["trend", "curve", "offset"]
  residuals: >-
    noise + direction * place if shape == "trend"
    else noise + direction * (place^2 // 16 - 21) if shape == "curve"
    else noise * (36 + direction * place) // 16 if shape == "fan"
    else noise + direction * 18 if shape == "offset"
    else 2 * noise

prompt: |
  The plot shows a model's residuals (observed minus predicted {{ outcome }}) for 32 {{ items }} that were not used to
  fit it.

  {{ plot.residual(predicted, residuals, x_label="Predicted (dollars)", y_label="Residual (dollars)", y_range=[-60, 60]) }}

parts:
  pattern:
    kind: choice
    ask: Which description fits the residuals best?
    options:
      - text: An even, level band around zero
        right: shape == "none"
        feedback: Cover all but the left third of the plot, then the middle, then the right. Is each centred on zero, and as wide as the others?
      - text: A steady slope across the plot
        right: shape == "trend"
        feedback: A slope would put the two ends of the plot on opposite sides of zero.
      - text: A bend, like an arch or a bowl
        right: shape == "curve"
        feedback: A bend would put both ends on one side of zero and the middle on the other.
      - text: A funnel that is wider at one end
        right: shape == "fan"
        feedback: Compare the height of the cloud of points at the left with its height at the right.
      - text: A level band on one side of zero
        right: shape == "offset"
        feedback: Count the points on each side of the line at zero.
  meaning:
    kind: choice
    ask: What does the plot say about the highest quarter of the predictions?
    because: pattern
    options:
      - text: They are too low on average
        right: leans and direction > 0
        feedback: That would put most of the points at the right of the plot above zero, with more observed than predicted.
      - text: They are too high on average
        right: leans and direction < 0
        feedback: That would put most of the points at the right of the plot below zero, with less observed than predicted.
      - text: They are centred well, and much less precise than the lowest
        right: shape == "fan" and direction > 0
        feedback: That would leave the points at the right centred on zero, and far more spread out than those at the left.
      - text: They are centred well, and much more precise than the lowest
        right: shape == "fan" and direction < 0
        feedback: That would leave the points at the right centred on zero, and far closer to it than those at the left.
      - text: They are centred well, and about as precise as the lowest
        right: shape == "none"
        feedback: Compare the two ends of the plot. Are both centred on zero, with the same spread?
      - text: They have been proved to come from the correct model
        name: plot-as-proof
        feedback: A residual plot can reveal a fault, but it can never prove that there is none.
  advice:
    kind: text
    ask: In two or three sentences, tell the model's owner what you would do next, and name one thing that this plot can't show.
    points: 2
    answer: |
      {% if shape == "none" %}The residuals scatter evenly around zero, so this plot gives no reason to change the model. I would go on to plot them against the main features.
      {% elif shape == "trend" %}The model {{ "overpredicts" if direction > 0 else "underpredicts" }} at the low end and {{ "underpredicts" if direction > 0 else "overpredicts" }} at the high end. I would refit or recalibrate it so that its predictions spread {{ "more" if direction > 0 else "less" }} widely.
      {% elif shape == "curve" %}The model {{ "underpredicts" if direction > 0 else "overpredicts" }} at both ends and errs the other way in the middle. I would look for a missing non-linear term or try a transformation.
      {% elif shape == "fan" %}The errors are centred on zero, but much larger for {{ "high" if direction > 0 else "low" }} predictions. I would report the error by range, and consider a model whose variance changes with the mean.
      {% else %}The model {{ "underpredicts" if direction > 0 else "overpredicts" }} by about 18 dollars at every level. I would find out whether costs have shifted since it was fitted, and correct its overall level.
      {% endif %}The plot can't show whether a particular subgroup is predicted badly, or how the model will do on future data.
    rubric:
      - Says what the residuals show, with the direction or the range where there is one.
      - Proposes a next step that follows from that finding.
      - Names a limit of the plot, such as hidden subgroups, future data or the small sample.

hints:
  - Follow the centre of the cloud from left to right. Then follow its height.
  - Points above the line are cases where the prediction was too low.

solution: |
  Ask two things of a residual plot. Does the centre of the points stay at zero from left to right? Does their spread
  stay the same?

  {% if shape == "none" %}
  Here both hold, so the plot shows no systematic fault. That is reassuring, but it isn't proof that the model is right.
  {% elif shape == "trend" %}
  Here the spread is steady, but the centre {{ "climbs" if direction > 0 else "falls" }} through zero. A positive
  residual is a prediction that was too low, so the model errs in opposite directions at the two ends.
  {% elif shape == "curve" %}
  Here the centre is {{ "above" if direction > 0 else "below" }} zero at both ends and on the other side in the middle.
  The model misses a bend in the relationship.
  {% elif shape == "fan" %}
  Here the centre stays at zero, but the spread {{ "grows" if direction > 0 else "shrinks" }} from left to right. One
  overall error figure would understate the errors at one end and overstate them at the other.
  {% else %}
  Here the spread is steady, but every point is {{ "above" if direction > 0 else "below" }} zero. The predictions are too
  {{ "low" if direction > 0 else "high" }} at every level.
  {% endif %}
  {% if leans %}

  At the right of the plot the residuals are mostly {{ "positive" if direction > 0 else "negative" }}, so the highest
  predictions are too {{ "low" if direction > 0 else "high" }}.
  {% endif %}

examples:
  original:
    scenario: repairs
    parameters: {shape: '"trend"', direction: -1}
    answers:
      pattern: A steady slope across the plot
      meaning: They are too high on average
