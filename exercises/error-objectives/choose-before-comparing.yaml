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
  # The model that each of three statements is about.
  named: '[pick("A", "B"), pick("A", "B"), pick("A", "B")]'

values:
  spiky: '"B" if steady == "A" else "A"'
  maes: low_mae + mae_gap * [steady == "A", steady == "B"]
  mses: low_mse + mse_gap * [spiky == "A", spiky == "B"]
  winner: steady if suits == "squared" else spiky
  loser: spiky if suits == "squared" else steady
  holds: '[named[0] == spiky, named[1] == spiky, named[2] == steady]'
require:
  - any(holds)

prompt: |
  {{ setting }} Before any model was built, it recorded that {{ concern }}. Two models have now been tested on the same
  cases, with costs in dollars.

  {{ table({"Model": ["A", "B"], "Mean absolute error (MAE)": maes, "Mean squared error (MSE)": mses}) }}

parts:
  decision:
    kind: choice
    ask: Which model fits the recorded purpose better, and on what evidence?
    options:
      - text: Model {{ spiky }}, on its MAE
        right: suits == "absolute"
        feedback: &purpose Decide first which objective matches the way that harm grows. Then take the lower figure in that column.
      - {text: "Model {{ steady }}, on its MSE", right: suits == "squared", feedback: *purpose}
      - text: Whichever has the larger percentage lead
        feedback: A lead counts only on the objective that stands for the harm, however large the other lead is.
      - text: Neither, until one wins on both
        name: objectives-must-agree
        feedback: The two objectives weight large and small misses differently, so they need never agree.
  follows:
    kind: choices
    ask: Which of these statements must be true, given the table?
    options:
      - text: Model {{ named[0] }}'s absolute errors have the smaller total
        right: holds[0]
        feedback: On the same cases, the smaller total belongs to the model with the smaller MAE.
      - text: Model {{ named[1] }}'s misses vary more in size than Model {{ "B" if named[1] == "A" else "A" }}'s
        right: holds[1]
        feedback: The variance of the misses' sizes is the MSE minus the square of the MAE. Work it out for both.
      - text: Model {{ named[2] }} has the lower root mean squared error
        right: holds[2]
        feedback: Taking square roots keeps two MSEs in the same order.
      - text: Model {{ spiky }} is the closer one on most of the cases
        feedback: That may be so, but a mean doesn't count wins. A few large gains can outweigh many small losses.
  reply:
    kind: text
    ask: >-
      The builder of the model that you rejected says: “My model wins on the other objective, and that one is always the
      better measure. Let's use it instead.” Reply in two or three sentences.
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
  it is often close, and sometimes far out. Model {{ steady }} has the lower MSE, and so the lower root of it.
  Neither mean says on how many of the cases a model is the closer one.

examples:
  original:
    scenario: reserves
    parameters: {low_mae: 30, mae_gap: 10, low_mse: 2000, mse_gap: 1500, steady: '"B"', named: '["A", "A", "A"]'}
    answers:
      decision: Model B, on its MSE
      follows: [Model A's absolute errors have the smaller total, Model A's misses vary more in size than Model B's]
