title: Choose the metric for the job
topics: [metric-choice, mae, rmse]
difficulty: easy

scenarios:
  capital:
    setting: An insurer predicts the cost of each property claim.
    concern: It absorbs small misses easily, but one very large miss does far more harm than many small ones of the same total.
    suits: rmse
  power:
    setting: A grid operator forecasts each hour's demand for electricity.
    concern: Small errors are cheap to correct. A rare large one forces emergency action, at a cost out of all proportion to its size.
    suits: rmse
  hospital:
    setting: A hospital forecasts each day's admissions.
    concern: Being out by 2 patients on each of ten days hardly matters. Being out by 20 on a single day is a crisis.
    suits: rmse
  courier:
    setting: A courier predicts the arrival time of each parcel.
    concern: It refunds the same amount for every minute by which a prediction is out, early or late, however long the gap.
    suits: mae
  estimates:
    setting: A garage gives an estimate for each repair.
    concern: It regards one miss of 200 dollars as exactly as bad as ten misses of 20 dollars, in either direction.
    suits: mae
  cash:
    setting: A bank forecasts the cash that each branch will need.
    concern: Every dollar too much or too little costs the same fee, and a few odd days should not dominate the score.
    suits: mae
  budget:
    setting: A finance team adds up thousands of predicted claim costs to set one budget.
    concern: Single misses don't matter to it. It asks only whether the predictions run too high or too low as a whole.
    suits: mean
  drift:
    setting: A pricing team monitors a model of repair costs each quarter.
    concern: It wants to know whether all the predictions should now be moved up or moved down, and by how much.
    suits: mean
  payroll:
    setting: An employer predicts the overtime of each of its workers.
    concern: All overtime is paid from one fund, so an excess for one worker makes up for a shortfall for another.
    suits: mean

prompt: |
  {{ setting }} {{ concern }}

parts:
  metric:
    kind: choice
    ask: Which summary of the prediction errors deserves the most attention here?
    options:
      - text: Mean absolute error (MAE)
        right: suits == "mae"
        feedback: The MAE treats every unit of error alike, whatever its direction. Is that the concern described?
      - text: Root mean squared error (RMSE)
        right: suits == "rmse"
        feedback: The RMSE is driven by the largest misses. Is that the concern described?
      - text: Mean residual
        right: suits == "mean"
        feedback: In the mean residual, misses in opposite directions offset each other. Do they here?
  reason:
    kind: choice
    ask: Why does that summary suit this purpose?
    because: metric
    options:
      - text: It gives a large miss more than its proportional share of the score
        right: suits == "rmse"
        feedback: That takes squaring, and nothing here says that large misses do harm out of proportion.
      - text: It drops the signs without squaring, so no miss is magnified
        right: suits == "mae"
        feedback: That describes averaging absolute values, which doesn't fit the concern here.
      - text: It keeps the signs, so it shows which way the predictions lean
        right: suits == "mean"
        feedback: The concern here is the size of the misses, and signs would let them cancel.
      - text: It is the only one of the three that is in the outcome's own units
        name: units-confusion
        feedback: All three are in the outcome's units. The root in the RMSE undoes the squaring of the units.
      - text: It leaves out the few largest misses, so outliers can't move it
        name: ignores-outliers
        feedback: All three use every case, so one large miss moves each of them. They differ in how much it counts.

hints:
  - Ask what an error costs. Does the cost grow in step with its size, or faster? Can errors offset each other?
  - One summary averages the residuals' sizes, one works from their squares, and one keeps their signs.

solution: |
  Match the summary to what an error costs. Compare ten misses of 2, half of them in each direction, with nine perfect
  predictions and one miss of 20.

  | Errors | MAE | RMSE | Size of mean residual |
  |:--|--:|--:|--:|
  | Ten small misses | 2 | 2 | 0 |
  | One large miss | 2 | 6.32 | 2 |

  {% if suits == "rmse" %}
  Here the rare large miss is what hurts. The MAE scores both rows alike, and the mean residual would lose two large
  misses in opposite directions. The **RMSE** squares each error first, so a large one counts out of proportion.
  {% elif suits == "mae" %}
  Here each unit of error costs the same, so both rows are equally bad. Only the **MAE** says so. The RMSE would
  overstate the large miss, and the mean residual would let costly misses cancel.
  {% else %}
  Here only the net direction of the errors matters, so the first row does no harm. Only the **mean residual** says so.
  The MAE and the RMSE discard the signs, so they can't tell too high from too low.
  {% endif %}

examples:
  original:
    scenario: capital
    answers:
      metric: Root mean squared error (RMSE)
      reason: It gives a large miss more than its proportional share of the score
