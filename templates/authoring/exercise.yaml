# yaml-language-server: $schema=./exercise.schema.json
#
# See it as you edit:  surd preview FILE
# Test it:             surd check FILE
# Only title, prompt and parts are required. Delete what you don't need.

title: Five sales forecasts
topics: [residuals, mae]
difficulty: easy  # easy, medium or hard

# One scenario is drawn for each sheet, and its fields become names.
scenarios:
  bakery: {seller: A bakery, goods: loaves}
  florist: {seller: A florist, goods: bouquets}

# Formulas, worked out in order. Only these may draw at random.
parameters:
  forecast: integers(5, 30, 80, step=5)
  misses: sample(concat(range(-9, 0), range(1, 10)), 5)

# Anything else that the text or the answers need. Arithmetic on lists goes item by item.
values:
  days: [1, 2, 3, 4, 5]
  sold: forecast + misses

# A draw that fails a condition is drawn again.
require:
  - min(misses) < 0 and max(misses) > 0
  - sum(misses) != 0

# Markdown, with $maths$. Double braces print a value, a table or a plot.
prompt: |
  {{ seller }} forecast how many {{ goods }} it would sell on each of five days.

  {{ table(Day=days, Forecast=forecast, Sold=sold) }}

  A residual is $y - \hat y$: the number sold minus the forecast.

parts:
  # A part is a number unless it has another kind. Later formulas can use its name.
  bias:
    ask: What is the mean residual?
    answer: mean(sold - forecast)
    tolerance: {places: 1}
    # Each mistake gets its own feedback, and its own line in the class report.
    mistakes:
      - name: reversed-sign
        answer: mean(forecast - sold)
        feedback: Subtract the forecast from the number sold, not the other way round.

  mae:
    ask: What is the mean absolute error?
    answer: mean(abs(sold - forecast))
    tolerance: {places: 1}
    points: 2
    mistakes:
      - name: cancelled
        answer: abs(bias)
        feedback: Misses in opposite directions cancelled. Drop each sign before you average.

  direction:
    kind: choice
    ask: On average, were the forecasts too high or too low?
    options:
      - text: Too high
        right: bias < 0
        feedback: A forecast that is too high leaves a negative residual.
      - text: Too low
        right: bias > 0
        feedback: A forecast that is too low leaves a positive residual.

# Drills reveal these one at a time.
hints:
  - Start by writing down the five residuals, with their signs.

solution: |
  The residuals are {{ misses }}.

  {{ plot.bars(days, misses, x_label="Day", y_label="Residual", numbered=true) }}

  Their mean is {{ bias }}, so the forecasts were too {{ "low" if bias > 0 else "high" }} on average.
  Without their signs, their mean is {{ mae }}.

# A variant that you worked out yourself. The check fails if Surd disagrees with you.
examples:
  by-hand:
    scenario: bakery
    parameters:
      forecast: [40, 55, 60, 35, 70]
      misses: [3, -6, 8, -1, 2]
    answers: {bias: 1.2, mae: 4, direction: Too low}
