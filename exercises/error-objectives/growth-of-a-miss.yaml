title: How each objective grows with a miss
topics: [mae, mse]
difficulty: medium

scenarios:
  invoice: {items: repair bills, cause: a late invoice}
  reopened: {items: claims, cause: a reopened file}
  typo: {items: treatment costs, cause: the correction of a typing error}

parameters:
  miss: integer(5, 20)
  factor: integer(3, 7)
  others: integers(pick(4, 9), 2, 20)

values:
  n: len(others) + 1
  grown: factor * miss
  old_mae: mae(concat(others, miss))
  old_mse: mse(concat(others, miss))
  old_square: miss^2
  new_square: grown^2
  multiples: range(0, 2 * factor + 1) / 2
  squared_multiples: multiples^2

tolerance: {places: 2}

prompt: |
  On {{ n }} {{ items }}, measured in dollars, a model has a mean absolute error (MAE) of {{ old_mae }} and a mean
  squared error (MSE) of {{ old_mse }}. Then {{ cause }} turns one miss of {{ miss }} into a miss of {{ grown }}. The
  other errors stay as they are.

parts:
  absolute_factor:
    ask: That one case's absolute error is now how many times what it was?
    answer: grown / miss
    unit: times
    mistakes:
      - name: difference-for-ratio
        answer: grown - miss
        feedback: &ratio That is the amount of the increase. Divide the new value by the old.
  squared_factor:
    ask: That one case's squared error is now how many times what it was?
    answer: absolute_factor^2
    unit: times
    mistakes:
      - name: linear-for-quadratic
        answer: factor
        feedback: That is how much the miss itself grows. Square both misses, and then compare them.
      - name: doubled-for-squared
        answer: 2 * factor
        feedback: Squaring a number isn't doubling it.
      - {name: difference-for-ratio, answer: new_square - old_square, feedback: *ratio}
  new_mae:
    ask: Find the new MAE.
    answer: old_mae + (grown - miss) / n
    unit: dollars
    mistakes:
      - name: change-not-averaged
        answer: old_mae + grown - miss
        feedback: &shared You added the whole change to an average. It is shared among {{ n }} cases.
      - name: old-miss-kept
        answer: old_mae + grown / n
        feedback: The new miss replaces the old one, so take the old one out of the total.
  new_mse:
    ask: Find the new MSE.
    answer: old_mse + (grown^2 - miss^2) / n
    unit: squared dollars
    mistakes:
      - name: squared-the-change
        answer: old_mse + (grown - miss)^2 / n
        feedback: You squared the change in the miss. You need the change in its square.
      - {name: change-not-averaged, answer: old_mse + new_square - old_square, feedback: *shared}

hints:
  - A miss adds its size to the total absolute error, and its square to the total squared error.
  - Turn each mean into a total, swap the old miss for the new one, and divide by {{ n }} again.

solution: |
  The miss becomes {{ factor }} times as large, and so does its absolute error. Its squared error goes from
  {{ old_square }} to {{ new_square }}, which is ${{ factor }}^2 = {{ squared_factor }}$ times as large.

  {{ plot.loss(multiples, {"Absolute error": multiples, "Squared error": squared_multiples},
               x_label="Size of the miss, as a multiple of the old one", y_label="Multiple of the old penalty") }}

  Each mean rises by the change in that one case's penalty, divided by {{ n }}. So the MAE goes from {{ old_mae }} to
  {{ new_mae }}, and the MSE from {{ old_mse }} to {{ new_mse }}.

examples:
  original:
    scenario: invoice
    parameters: {miss: 10, factor: 4, others: [5, 5, 10, 20]}
    answers: {absolute_factor: 4, squared_factor: 16, new_mae: 16, new_mse: 430}
