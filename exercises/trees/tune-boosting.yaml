title: When to stop boosting
topics: [trees, ensembles, cross-validation, written]
difficulty: medium

scenarios:
  rentals: {target: daily bicycle rentals}
  calls: {target: daily calls to a claims line}

parameters:
  best_at: integer(3, 7)
  lowest: integer(40, 60)
  swing: integer(18, 26)
  depths: integer(3, 5)
  rates: integer(2, 4)
  folds: pick(5, 10)

values:
  steps: range(1, 11)
  rounds: 100 * steps
  # A steep fall, a flat bottom and a slow rise, as real boosting curves have.
  validation: round(lowest + swing * (steps - best_at)^2 / (steps * (steps + best_at)), 1)
  training: '[round(error * 0.93^i, 1) for i, error in zip(steps, validation)]'

prompt: |
  A boosted tree model predicts {{ target }}. Its error was recorded after every 100 trees.

  {{ plot.loss(rounds, {"Training": training, "Cross-validation": validation}, points=true, x_label="Number of trees", y_label="RMSE") }}

  {{ table.across({"Trees": rounds, "Training": training | places(1), "Cross-validation": validation | places(1)}) }}

parts:
  stop:
    ask: Of the numbers of trees that were recorded, which should be used?
    answer: 100 * best_at
    tolerance: exact
    unit: trees
    solution: The cross-validation error is lowest there.
    mistakes:
      - name: training-error-for-validation-error
        answer: 1000
        feedback: That has the lowest training error, which doesn't measure how the model does on new data.
  fits:
    ask: >-
      Next, every combination of {{ depths }} tree depths and {{ rates }} learning rates is scored by {{ folds }}-fold
      cross-validation. How many boosted models does that fit, leaving out any final refit?
    answer: depths * rates * folds
    unit: models
    tolerance: exact
    mistakes:
      - name: folds-left-out
        answer: depths * rates
        feedback: That is the number of combinations. Each is fitted once for every fold.
      - name: settings-added
        answer: (depths + rates) * folds
        feedback: Every depth is tried with every learning rate.
  settings:
    kind: match
    constant: true
    ask: Match each change to its usual effect.
    pairs:
      A lower learning rate: More trees are needed to reach the best fit.
      Deeper trees: Interactions among more predictors can be captured.
      A larger minimum leaf size: No tree can single out a handful of records.
      Subsampling the rows: Two runs on the same data can give different models.
  explain:
    kind: text
    points: 2
    ask: Explain the shapes of the two curves in terms of bias and variance. How would the cross-validation curve differ for a random forest?
    answer: >-
      Each boosted tree is fitted to the errors that remain, so the training error keeps falling. With few trees the
      model is too simple, and both errors are high because of bias. Up to about {{ stop }} trees, the fall in bias
      outweighs the rise in variance. After that the new trees mostly fit noise, so the cross-validation error rises:
      the model is overfitted. A forest averages trees that are grown separately, so more trees only reduce its
      variance. Its cross-validation error would fall and then level off.
    rubric:
      - Says that the training error falls because each tree fits the remaining errors.
      - Links the early fall in cross-validation error to lower bias.
      - Links the later rise to variance, or overfitting.
      - Says that a forest's error levels off as trees are added.

hints:
  - Which error is measured on records that the model was not fitted to?
  - In $k$-fold cross-validation, each combination of settings is fitted $k$ times.

solution: |
  The training error falls with every tree, so it would always favour the largest model. The cross-validation error
  estimates the error on new data, and stopping where it is lowest is called early stopping.

  A grid search tries all {{ depths }} × {{ rates }} combinations, and fits each of them {{ folds }} times, leaving out
  one fold each time.

  The learning rate scales every tree's contribution, so a lower one needs more trees. A tree of depth $d$ can combine
  up to $d$ predictors in one rule. The minimum leaf size stops rules that fit only a few records, and sampling rows
  brings in randomness.

examples:
  original:
    scenario: rentals
    parameters: {best_at: 4, lowest: 50, swing: 20, depths: 3, rates: 4, folds: 5}
    answers: {stop: 400, fits: 60}
