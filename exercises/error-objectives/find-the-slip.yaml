title: Find the slip in a colleague's MAE
topics: [mae, mse]
difficulty: medium

scenarios:
  fleets: {row: Fleet, items: fleets}
  farms: {row: Farm, items: farms}
  shops: {row: Shop, items: shops}

parameters:
  observed: shuffle(concat(0, 0, 0, integers(2, 5, 11)))
  predicted: integers(5, 1, 4)
  slip: integer(0, 3)

values:
  rows: range(1, 6)
  residuals: observed - predicted
  sizes: abs(residuals)
  with_payment: '[size for size, payment in zip(sizes, observed) if payment > 0]'
  results: '[mean(residuals), mse(residuals), mean(with_payment), sum(sizes)]'
  reported: results[slip]

require:
  - results[0] > 0
  # Size alone mustn't tell the squares from the total.
  - results[1] < 1.5 * results[3]
  - len(distinct(concat(results, mean(sizes)))) == 5

tolerance: {places: 2}

prompt: |
  The table shows last year's payments to five insured {{ items }}, and a model's predictions, in thousands of dollars.

  {{ table({row: rows, "Observed": observed, "Predicted": predicted}) }}

  A colleague reports that the model's mean absolute error (MAE) over the five is {{ reported }}. That is wrong.

parts:
  mae:
    ask: Find the correct MAE.
    answer: mae(residuals)
    unit: thousand dollars
    mistakes:
      - name: signed-residuals
        answer: results[0]
        feedback: The MAE averages the sizes of the residuals, so none can cancel another.
      - name: squared-for-absolute
        answer: results[1]
        feedback: Nothing is squared in the MAE.
      - name: dropped-zeros
        answer: results[2]
        feedback: A row with no payment still has a prediction, and so it has an error.
      - name: total-not-mean
        answer: results[3]
        feedback: The MAE is an average, and not a total.
  diagnosis:
    kind: choice
    ask: Which single slip gives the colleague's figure?
    options:
      - text: Averaging the residuals with their signs
        right: slip == 0
        feedback: That slip would give {{ results[0] }}.
      - text: Averaging the squares of the residuals
        right: slip == 1
        feedback: That slip would give {{ results[1] }}.
      - text: Leaving out the rows with no payment
        right: slip == 2
        feedback: That slip would give {{ results[2] }}.
      - text: Forgetting to divide by the number of rows
        right: slip == 3
        feedback: That slip would give {{ results[3] }}.

hints:
  - Find all five residuals. A payment of zero is an observation like any other.
  - Make each slip on purpose, and see which one gives the colleague's figure.

solution: |
  The residuals, observed minus predicted, are {{ residuals }}. Their sizes add up to {{ results[3] }}, so the MAE is
  ${{ results[3] }} \div 5 = {{ mae }}$.

  Each slip measures something else.

  {{ table({"Slip": ["Signs kept", "Squares averaged", "Zeros left out", "No division"], "Result": results,
            "What it measures": ["The net direction of the errors", "The mean squared error",
                                 "The MAE where there was a payment", "The total absolute error"]}) }}

  Only one of these gives the colleague's {{ reported }}.

examples:
  original:
    scenario: fleets
    parameters:
      observed: [0, 12, 0, 0, 20]
      predicted: [2, 6, 1, 3, 7]
      slip: 2
    answers: {mae: 5, diagnosis: Leaving out the rows with no payment}
