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
  discarded: 1 - kept
  odds: score / (1 - score)

prompt: |
  A training set has {{ n }} {{ records }}, of which {{ positives }} are {{ event }} (the positives). An analyst wants
  to train on data with {{ wanted }} {{ "negative" if wanted == 1 else "negatives" }} for each positive.

parts:
  under:
    ask: How many records in all does the training set have if this is done by undersampling the negatives?
    answer: positives * (1 + wanted)
    unit: records
    tolerance: exact
    mistakes:
      - name: one-class-counted
        answer: positives * wanted
        feedback: That is the number of negatives that are kept. The positives stay too.
  copies:
    ask: If it is done by oversampling the positives instead, how many extra positive records are added?
    answer: negatives / wanted - positives
    unit: records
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
      - Hold out a test set.
      - Rebalance the classes.
      - Fit a classifier.
      - Report the AUC.
  critique:
    kind: text
    points: 2
    ask: Your assistant says that oversampling is always the better of the two methods, because it gives the model more information about the positives. Critique this, and say how you would choose between them.
    answer: >-
      Copies add no information: there are still only {{ positives }} different positives, and each just counts for more.
      Oversampling does keep all the negatives, but it slows the fit, and a flexible model may memorize the copied
      records. Undersampling is quick, but here it discards {{ discarded | percent(0) }} of the negatives, which makes the
      model less stable. Neither is always better, so I would try both, and no rebalancing too, and compare them on
      held-out records that keep the real mix of classes.
    rubric:
      - Says that copies add no new information, and can encourage overfitting.
      - Says that undersampling discards information about the negatives.
      - Chooses by performance on held-out data that have not been rebalanced.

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
  Oversampling first would put copies of one record on both sides, and flatter the test result.

examples:
  original:
    scenario: fraud
    parameters: {positives: 200, imbalance: 24, wanted: 2, score: 0.75}
    answers: {under: 600, copies: 2200, corrected: 0.2}
