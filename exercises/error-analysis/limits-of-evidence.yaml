title: What a validation does and doesn't show
topics: [model-review, written]
difficulty: medium

scenarios:
  motor: {outcome: motor claim costs, first: younger drivers, second: older drivers, feature: annual mileage, use: set each driver's premium}
  health: {outcome: medical costs, first: women, second: men, feature: the number of gym visits, use: decide who is offered extra care}
  home: {outcome: home claim costs, first: tenants, second: owners, feature: the number of smoke alarms, use: decide who is refused cover}

parameters:
  n: integer(2000, 9000, 500)
  score: integer(200, 600, 10)
  improvement: integer(30, 90, 10)
  # Which of three further checks were made: a baseline, subgroups, and bands.
  made: shuffle([true, false, pick(true, false)])

values:
  baseline: score + improvement
  group_scores: score + [-5, 5]

prompt: |
  A model of {{ outcome }} was tested on {{ n }} cases from last year that were not used to fit it. It is meant to
  {{ use }}. This is all that the report says.

  - The mean absolute error (MAE) is {{ score | money }}, and the mean residual is zero.
  - The feature that contributes most to the predictions is {{ feature }}.
  {% if made[0] %}
  - On the same cases, the old model's MAE is {{ baseline | money }}.
  {% endif %}
  {% if made[1] %}
  - The MAE is {{ group_scores[0] | money }} for {{ first }} and {{ group_scores[1] | money }} for {{ second }}.
  {% endif %}
  {% if made[2] %}
  - With the cases sorted by prediction into ten equal bands, each band's mean prediction is within 2% of its mean cost.
  {% endif %}

parts:
  supported:
    kind: choices
    ask: Which of these conclusions does the report establish?
    points: 2
    options:
      - text: On these cases, the model misses by less than the old one on average
        right: made[0]
        feedback: The report gives no score for the old model, so there is nothing to compare with.
      - text: On these cases, the average miss is similar for {{ first }} and {{ second }}
        right: made[1]
        feedback: An overall MAE can hide very different errors in two groups, and the report gives only that.
      - text: On these cases, the highest tenth of the predictions is out by under 5% in total
        right: made[2]
        name: overall-for-bands
        feedback: An overall mean residual of zero can come from gaps that cancel. The report doesn't look within ranges.
      - text: On next year's cases, the model's MAE will be the same
        feedback: Costs and customers change, and another sample would differ by chance even if they didn't.
      - text: On these cases, a change in {{ feature }} would have changed the cost
        feedback: A feature can predict well by standing in for something else. Accuracy doesn't establish cause.
      - text: On these cases, using the model to {{ use }} would have been fair
        feedback: Error scores describe accuracy. Fairness also depends on the features used and on what the decision does to people.
  caveat:
    kind: text
    ask: Write a closing paragraph for the report, of three or four sentences, on the limits of its evidence.
    points: 2
    answer: >-
      These results describe {{ n }} cases from one year, and accuracy may differ if costs or customers change, so it
      should be monitored. We have not
      {{ "compared the model with the old one" if not made[0] else "compared the errors across subgroups" if not made[1] else "checked calibration within ranges of predictions" }}.
      The model shows that {{ feature }} goes along with cost, and not that it causes it. Whether it is fair to use the
      model to {{ use }} needs a separate review.
    rubric:
      - Says that the results are for the tested cases, and may not hold in future.
      - Names a useful check that the report lacks.
      - Says that accuracy establishes neither cause nor fairness.

hints:
  - For each conclusion, look for the line of the report that measures it.
  - A test on past cases measures how close the predictions were. It measures nothing else.

solution: |
  A conclusion is established only if the report measured it.

  - **Better than the old model:** {{ "yes, since both were scored on the same cases" if made[0] else "not shown, since the old model has no score" }}.
  - **Similar for both groups:** {{ "yes, since each group has its own MAE and the two are close" if made[1] else "not shown, since a pooled MAE can hide a gap between groups" }}.
  - **Close in the highest tenth:** {{ "yes, since the means, and so the totals, are within 2% in every band" if made[2] else "not shown, since an overall mean residual of zero can hide gaps that cancel" }}.

  The other three go beyond any test of accuracy. Next year's cases may differ from last year's. A feature can predict a
  cost without causing it. And an accurate model can still be unfair, or unsuited to the decision that it is used for.

examples:
  original:
    scenario: motor
    parameters: {n: 5000, score: 400, improvement: 50, made: [true, false, false]}
    answers:
      supported: On these cases, the model misses by less than the old one on average
