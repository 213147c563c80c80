title: Two rounds of boosting
topics: [trees, ensembles]
difficulty: hard

scenarios:
  motor: {target: claim size, records: motor claims, first: Towed, second: Luxury car}
  health: {target: yearly cost, records: health plan members, first: Over 50, second: Smoker}

parameters:
  centre: integer(40, 80)
  first_effect: integer(12, 24, step=2)
  second_effect: integer(4, 10)
  twist: pick(-3, -2, -1, 1, 2, 3)
  rate: pick(0.1, 0.2, 0.3, 0.4)
  rows: shuffle(range(4))
  asked: integer(0, 3)

values:
  ids: range(1, 5)
  u: '[-1, -1, 1, 1][rows]'
  v: '[-1, 1, -1, 1][rows]'
  y: centre + first_effect * u + second_effect * v + twist * u * v
  first_column: '["Yes" if side > 0 else "No" for side in u]'
  second_column: '["Yes" if side > 0 else "No" for side in v]'
  asked_id: asked + 1
  start_residuals: y - centre
  after_one: centre + rate * first_effect * u
  next_residuals: y - after_one
  # The second tree takes whichever predictor now explains more.
  repeats: (1 - rate) * first_effect > second_effect
  second_tree: (1 - rate) * first_effect * u if repeats else second_effect * v

require:
  - (1 - rate) * first_effect != second_effect

tolerance: {places: 2}

prompt: |
  A boosted model is fitted with squared error to four {{ records }}. The target is the {{ target }}, in hundreds of
  dollars.

  {{ table({"Record": ids, first: first_column, second: second_column, "Target": y}) }}

  The model starts by predicting the mean target. In each round it fits a tree with one split to the residuals (target
  minus prediction), and adds that tree's predictions multiplied by a learning rate of {{ rate }}. The first tree
  splits on “{{ first }}”, and {% if repeats %}so does the second{% else %}the second on “{{ second }}”{% endif %}.

parts:
  leaves:
    kind: list
    ask: What does the first tree predict, before the learning rate is applied? Give its “No” leaf and then its “Yes” leaf.
    answer: [-first_effect, first_effect]
    unit: hundred dollars
    mistakes:
      - name: tree-fitted-to-the-target
        answer: centre + [-first_effect, first_effect]
        feedback: Those are means of the target. In boosting, a tree is fitted to the residuals.
      - name: residual-sign-reversed
        answer: [first_effect, -first_effect]
        feedback: Check the order of the leaves, and that each residual is the target minus the prediction.
  round_one:
    ask: What does the model predict for record {{ asked_id }} after one round?
    answer: centre + rate * leaves[1 if u[asked] > 0 else 0]
    unit: hundred dollars
    mistakes:
      - name: learning-rate-left-out
        answer: centre + first_effect * u[asked]
        feedback: You added the whole of the tree's prediction. Only a share of it is added.
      - name: own-residual-for-leaf-mean
        answer: centre + rate * start_residuals[asked]
        when: second_effect * v[asked] + twist * u[asked] * v[asked] != 0
        feedback: You used the record's own residual. The tree predicts the mean residual of its leaf.
  round_two:
    ask: What does it predict for record {{ asked_id }} after two rounds?
    answer: round_one + rate * second_tree[asked]
    unit: hundred dollars
    points: 2
    mistakes:
      - name: residuals-not-updated
        answer: round_one + rate * first_effect * u[asked]
        when: repeats
        feedback: The second tree is fitted to what is left after the first round, so work out the residuals again.
      - name: learning-rate-left-out
        answer: round_one + second_tree[asked]
        feedback: The learning rate applies to the second tree too.
  method:
    kind: choices
    constant: true
    ask: Which statements are true of boosting but not of a random forest?
    options:
      - text: Each tree depends on the trees before it.
        right: true
      - text: Adding many more trees is a common cause of overfitting.
        right: true
      - text: The trees' predictions are averaged with equal weights.
        feedback: That describes a forest. Boosted trees are corrections, which are added up.
      - text: It can capture non-linear effects.
        feedback: Both methods can, since both are built from trees.

hints:
  - Subtract the mean from each target. A leaf predicts the mean of the residuals in it.
  - After the first round, update all four predictions and find the four new residuals.

solution: |
  The starting prediction is the mean, {{ centre }}. Each tree predicts the mean residual of a leaf, and {{ rate }} of
  that is added to the model.

  {{ table({"Record": ids, "First residual": start_residuals, "After round 1": after_one, "Second residual": next_residuals, "Second tree": second_tree}) }}

  Each round removes only a part of what is left, so a small learning rate needs many trees. Since each tree chases the
  errors of those before it, too many of them end up fitting noise. A forest's trees are grown separately, and adding
  more of them only steadies their average.

examples:
  original:
    scenario: motor
    parameters:
      centre: 50
      first_effect: 20
      second_effect: 6
      twist: 2
      rate: 0.1
      rows: [0, 1, 2, 3]
      asked: 3
    answers: {leaves: '-20, 20', round_one: 52, round_two: 53.8}
