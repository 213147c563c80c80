title: Cross-validation by hand
topics: [model-selection, cross-validation, mse, written]
difficulty: medium

scenarios:
  settlement: {records: claims, target: Days to settle}
  underwriting: {records: applications, target: Days to decide}

parameters:
  y: integers(6, 8, 36, step=2, distinct=true)
  folds: shuffle([1, 1, 2, 2, 3, 3])
  asked: integer(1, 3)

values:
  ids: [1, 2, 3]
  held: '[[value for value, fold in zip(y, folds) if fold == k] for k in ids]'
  fits: '[(sum(y) - sum(pair)) / 4 for pair in held]'
  errors: '[mse(pair - fit) for pair, fit in zip(held, fits)]'
  records_numbered: range(1, 7)
  pair: held[asked - 1]
  others: sum(errors) - errors[asked - 1]
  training_error: pvariance(y)

tolerance: {places: 2}

prompt: |
  A benchmark model predicts the mean of the data that it is trained on. It is assessed by three-fold cross-validation
  on six {{ records }}.

  {{ table.across({"Record": records_numbered, target: y, "Fold": folds}) }}

parts:
  fit:
    ask: What does the model predict when fold {{ asked }} is held out?
    answer: (sum(y) - sum(pair)) / 4
    unit: days
    mistakes:
      - name: trained-on-the-held-out-fold
        answer: mean(pair)
        feedback: That is the mean of the held-out fold. The model is trained on the other folds.
      - name: trained-on-all-records
        answer: mean(y)
        feedback: That uses all six records, so the model has seen those that it will be tested on.
  fold_error:
    ask: What is the mean squared error on fold {{ asked }}?
    answer: mse(pair - fit)
    unit: squared days
    mistakes:
      - name: sum-for-mean
        answer: 2 * errors[asked - 1]
        feedback: That is the sum of the squared errors.
  estimate:
    ask: What is the cross-validation estimate of the mean squared error?
    answer: (fold_error + others) / 3
    unit: squared days
    points: 2
    solution: $({{ errors | join(" + ") }})/3 \approx {{ estimate | places(2) }}$
    mistakes:
      - name: training-error-for-validation-error
        answer: training_error
        feedback: That is the error of one model that is trained and tested on all six records.
      - name: sum-for-mean
        answer: sum(errors)
        feedback: Average the three folds' errors.
  workflow:
    kind: order
    constant: true
    ask: A real model has a setting to tune. Put the steps in order.
    items:
      - Separate the training set from the test set.
      - Assign records to folds.
      - Compare the cross-validation errors.
      - Fit the tuned model to the whole training set.
      - Work out the test error.
  critique:
    kind: text
    points: 2
    ask: Your assistant tries 200 settings of a model, picks the one with the lowest error on the test set, and reports that error as the accuracy to expect. Critique this.
    answer: >-
      The test set was used to choose the model, so it is no longer unseen data. Among 200 settings, the winner has
      partly been lucky on those particular records, and its error is likely to understate the error on new data. The
      settings should be compared by cross-validation within the training data, which also averages over several
      splits. The test set should be used once, on the chosen model.
    rubric:
      - Says that choosing on the test set makes it part of the training process.
      - Says that the reported error is too optimistic.
      - Recommends tuning by cross-validation, and using the test set once at the end.

hints:
  - Hold out one fold, and take the mean of the other four records. That is the prediction for both held-out records.
  - Do the same for each fold, and average the three mean squared errors.

solution: |
  Each fold is predicted by the mean of the other two folds.

  | Fold | Held-out values | Prediction | Mean squared error |
  |--:|:--|--:|--:|
  {% for k, values, prediction, error in zip(ids, held, fits, errors) %}
  | {{ k }} | {{ values }} | {{ prediction }} | {{ error }} |
  {% endfor %}

  The average is {{ estimate | places(2) }}. Training and testing on all six records gives only
  {{ training_error | places(2) }}, because there each record helps to make its own prediction.

  In tuning, the test set is put aside before any folds are made, so that it has no say in the choice of setting. The
  winning setting is fitted to the whole training set, and only then is the test set used, once.

examples:
  original:
    scenario: settlement
    parameters:
      y: [10, 14, 18, 22, 26, 30]
      folds: [1, 2, 3, 1, 2, 3]
      asked: 1
    answers: {fit: 22, fold_error: 72, estimate: 60}
