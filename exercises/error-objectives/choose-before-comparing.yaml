title: Choose the objective before comparing
topics: [metric-choice, mae, mse, written]
difficulty: medium

scenarios:
  reserves:
    setting: An insurer needs to predict the cost of single claims.
    concern: a miss twice as large does about four times the harm
    suits: squared
  staffing:
    setting: A repair network needs to predict the cost of each day's work.
    concern: one large miss does much more harm than several small ones with the same total
    suits: squared
  quotes:
    setting: A garage needs to predict the cost of single repairs.
    concern: a miss twice as large does twice the harm, and no more
    suits: absolute
  allowances:
    setting: A health plan needs to predict the cost of single treatments.
    concern: every dollar of error costs it the same, whether it is part of a small miss or a large one
    suits: absolute

parameters:
  low_mae: integer(20, 60)
  mae_gap: integer(4, 12)
  low_mse: 100 * (ceil((low_mae + mae_gap)^2 / 100) + integer(2, 9))
  mse_gap: integer(800, 3000, 100)
  steady: pick("A", "B")

values:
  spiky: '"B" if steady == "A" else "A"'
  maes: low_mae + mae_gap * [steady == "A", steady == "B"]
  mses: low_mse + mse_gap * [spiky == "A", spiky == "B"]
  winner: steady if suits == "squared" else spiky
  loser: spiky if suits == "squared" else steady

prompt: |
  {{ setting }} Before any model was built, it recorded that {{ concern }}. Two models have now been tested on the same
  cases, with costs in dollars.

  {{ table({"Model": ["A", "B"], "Mean absolute error (MAE)": maes, "Mean squared error (MSE)": mses}) }}

parts:
  decision:
    kind: choice
    ask: Which model fits the recorded purpose better, and on what evidence?
    shuffle: false
    options:
      - text: Model A, on its MAE
        right: suits == "absolute" and winner == "A"
        feedback: &purpose Decide first which objective matches the way that harm grows. Then take the lower figure in that column.
      - {text: "Model A, on its MSE", right: suits == "squared" and winner == "A", feedback: *purpose}
      - {text: "Model B, on its MAE", right: suits == "absolute" and winner == "B", feedback: *purpose}
      - {text: "Model B, on its MSE", right: suits == "squared" and winner == "B", feedback: *purpose}
  follows:
    kind: choices
    ask: Which of these statements follow from the table?
    options:
      - text: Model A's absolute errors have the smaller total
        right: spiky == "A"
        feedback: &totals On the same cases, the smaller total belongs to the model with the smaller MAE.
      - {text: "Model B's absolute errors have the smaller total", right: spiky == "B", feedback: *totals}
      - text: Model A's misses vary more in size than Model B's
        right: spiky == "A"
        feedback: &uneven The variance of the misses' sizes is the MSE minus the square of the MAE. Work it out for both.
      - {text: "Model B's misses vary more in size than Model A's", right: spiky == "B", feedback: *uneven}
      - text: One of the models is closer than the other on every case
        feedback: A model that was closer on every case would win on both objectives.
      - text: The table has an error, as the two objectives must agree
        name: objectives-must-agree
        feedback: They weight large and small misses differently, so they can rank two models in opposite orders.
  reply:
    kind: text
    ask: >-
      The builder of the model that you rejected says: "My model wins on the other objective, and that one is always the
      better measure. Let's use it instead." Reply in two or three sentences.
    points: 2
    answer: >-
      Neither objective is always better, because each stands for a different cost of being wrong. We recorded that
      {{ concern }}, which is what {{ suits }} error measures, and Model {{ winner }} wins on it. Switching after seeing the
      results would let us justify either model, so we should report both figures and keep to the agreed test.
    rubric:
      - Says that no objective is best for every purpose.
      - Links the recorded concern to {{ suits }} error.
      - Explains why changing the objective after seeing the results undermines the comparison.

hints:
  - Absolute error doubles when a miss doubles. Squared error becomes four times as large.
  - How could a model have less absolute error in total, and yet more squared error?

solution: |
  The recorded concern is that {{ concern }}. That describes {{ suits }} error, so the
  {{ "MSE" if suits == "squared" else "MAE" }} decides, and Model {{ winner }} beats Model {{ loser }}.

  Model {{ spiky }} has the lower MAE on the same cases, so its absolute errors have the smaller total. It also has the
  higher MSE. Since the MSE is the square of the MAE plus the variance of the misses' sizes, its misses must vary more:
  it is often close, and sometimes far out. Neither model is closer on every case, or it would win on both objectives.

examples:
  original:
    scenario: reserves
    parameters: {low_mae: 30, mae_gap: 10, low_mse: 2000, mse_gap: 1500, steady: '"B"'}
    answers:
      decision: Model B, on its MSE
      follows: [Model A's absolute errors have the smaller total, Model A's misses vary more in size than Model B's]
