title: Scoring a pair of predictions
topics: [residuals, mae, rmse]
difficulty: easy

scenarios:
  towing: {items: towing claims}
  optical: {items: claims for new glasses}
  plumbing: {items: emergency plumbing visits}

parameters:
  observed: integers(2, 80, 300, 10)
  miss: pick(-1, 1) * integer(5, 60, 5)

values:
  residuals: [miss, -miss]
  predicted: observed - residuals

tolerance: {places: 2}

prompt: |
  A model predicted that two {{ items }} would cost {{ predicted[0] | money }} and {{ predicted[1] | money }}. The
  first in fact cost {{ observed[0] | money }}, and the second {{ observed[1] | money }}. A residual is observed minus
  predicted.

parts:
  mean_residual:
    ask: Find the mean residual.
    answer: mean(residuals)
    unit: dollars
    constant: true
    mistakes:
      - name: dropped-signs
        answer: abs(miss)
        feedback: One prediction is too high and the other too low. The mean residual keeps those signs.
  mae:
    ask: Find the mean absolute error (MAE).
    answer: mae(residuals)
    unit: dollars
    mistakes:
      - name: signed-residuals
        answer: 0
        feedback: Take the size of each residual before you average, not after.
      - name: total-not-mean
        answer: 2 * abs(miss)
        feedback: That is the total absolute error. The MAE is an average.
  rmse:
    ask: Find the root mean squared error (RMSE).
    answer: rmse(residuals)
    unit: dollars
    mistakes:
      - name: signed-residuals
        answer: 0
        feedback: The square of a negative residual is positive, so squares can't cancel.
      - name: no-square-root
        answer: mse(residuals)
        feedback: That is the mean squared error. One more step brings it back to dollars.
      - name: total-not-mean
        answer: sqrt(sum(residuals^2))
        feedback: You took the root of the total. Average the squares first.
  hidden:
    kind: choice
    ask: A report on this model gives only the mean residual. What can its readers **not** tell from that figure?
    because: mean_residual
    constant: true
    options:
      - text: How far each prediction is from its observed cost
        right: true
      - text: Whether the predictions are too high or too low on average
        feedback: The sign of the mean residual shows exactly that.
      - text: What to add to every prediction to remove any bias
        feedback: Adding the mean residual to every prediction leaves a mean residual of zero, so it does show that.
      - text: Nothing of note, as it measures accuracy just as the MAE does
        name: unbiased-so-accurate
        feedback: Compare your mean residual with your MAE. Do they tell the same story?

hints:
  - Find the two residuals, with their signs.
  - Absolute values and squares both remove the signs. The plain mean doesn't.

solution: |
  The residuals are ${{ observed[0] }} - {{ predicted[0] }} = {{ residuals[0] }}$ and
  ${{ observed[1] }} - {{ predicted[1] }} = {{ residuals[1] }}$. They cancel, so the mean residual is 0.

  Both have size {{ mae }}, so the MAE is {{ mae }}. The RMSE is {{ rmse }} too: the two agree whenever all the misses
  are the same size.

  A mean residual of 0 would also come from two perfect predictions. It shows that the errors balance, and hides that
  each prediction is out by {{ mae | money }}.

examples:
  original:
    scenario: towing
    parameters:
      observed: [100, 100]
      miss: 20
    answers:
      mean_residual: 0
      mae: 20
      rmse: 20
      hidden: How far each prediction is from its observed cost
