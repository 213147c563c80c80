title: Rebalancing a rare class
topics: [data-preparation, unbalanced-data, classification, written]
difficulty: hard

scenarios:
  fraud: {records: claims, event: fraudulent}
  default: {records: mortgages, event: in default}
  fire: {records: warehouse policies, event: hit by a fire}

parameters:
  positives: integer(120, 400, step=20)
  imbalance: pick(12, 18, 24, 30, 36)
  wanted: pick(1, 2, 3)
  score: decimal(0.4, 0.85, 2)

values:
  negatives: positives * imbalance
  n: positives + negatives
  kept: wanted / imbalance
  odds: score / (1 - score)

prompt: |
  A training set has {{ n }} {{ records }}, of which {{ positives }} are {{ event }} (the positives). An analyst wants
  to train on data with {{ wanted }} {{ "negative" if wanted == 1 else "negatives" }} for each positive.

parts:
  under:
    ask: How many records in all does the training set have if this is done by undersampling the negatives?
    answer: positives * (1 + wanted)
    tolerance: exact
    mistakes:
      - name: one-class-counted
        answer: positives * wanted
        feedback: That is the number of negatives that are kept. The positives stay too.
  copies:
    ask: If it is done by oversampling the positives instead, how many extra positive records are added?
    answer: negatives / wanted - positives
    tolerance: exact
    mistakes:
      - name: originals-counted-as-extra
        answer: negatives / wanted
        feedback: That is the number of positives afterwards. Some of them were there already.
      - name: all-records-as-negatives
        answer: n / wanted - positives
        when: wanted > 1
        feedback: You started from the total. First find how many records are negative.
  corrected:
    ask: >-
      A model that is well calibrated on the undersampled data gives a record the probability {{ score }}. What is that
      record's probability in the original population?
    answer: kept * odds / (1 + kept * odds)
    tolerance: {places: 3}
    points: 2
    mistakes:
      - name: probability-left-uncorrected
        answer: score
        feedback: Positives are far more common in the undersampled data than in the population, so this is too high.
      - name: probability-scaled-for-odds
        answer: score * kept
        feedback: Undersampling multiplies the odds by a constant, not the probability.
      - name: odds-for-probability
        answer: odds * kept
        feedback: Those are the corrected odds. Turn them into a probability.
  steps:
    kind: order
    constant: true
    ask: Put the steps of a sound analysis in order.
    items:
      - Split the data into a training set and a test set.
      - Rebalance the classes.
      - Fit the final model.
      - Measure its performance on the test set.
  critique:
    kind: text
    points: 2
    ask: On another project, a colleague reports an excellent test AUC for a random forest, and you find that many positive records are in the test set and also in the training set. Say what probably happened, and what it means for the result.
    answer: >-
      The colleague probably oversampled before splitting the data, so copies of one record fell on both sides. A forest
      can memorize those records, so the test set is no longer unseen data, and the AUC overstates how the model will do
      on new cases. The data should be split first, stratified by the target, and only the training set oversampled.
      The test set should keep the real mix of classes, so that measures such as precision are realistic too.
    rubric:
      - Identifies oversampling before the split as the cause.
      - Says that the leak makes the test result too optimistic.
      - Says to rebalance only the training data, and leave the test set as it is.

hints:
  - Undersampling keeps every positive and drops negatives. Oversampling keeps every negative and copies positives.
  - If only one negative in $m$ is kept, the odds of a positive are $m$ times too high for every kind of record.

solution: |
  There are {{ negatives }} negatives, or {{ imbalance }} for each positive. Undersampling keeps all {{ positives }}
  positives, with {{ wanted }} × {{ positives }} negatives. Oversampling keeps all the negatives, and needs
  {{ negatives }} ÷ {{ wanted }} positives in all.

  Undersampling kept the share ${{ kept }}$ of the negatives, so the true odds are the model's odds times that share:

  $$\frac{{ score }}{1 - {{ score }} } \times {{ kept }}.$$

  The probability is these odds divided by 1 plus the odds. The correction changes no record's rank, so it leaves the AUC as it is.

  Rebalancing comes after the split, so that the test set holds only unseen records, in their real proportions.

examples:
  original:
    scenario: fraud
    parameters: {positives: 200, imbalance: 24, wanted: 2, score: 0.75}
    answers: {under: 600, copies: 2200, corrected: 0.2}
