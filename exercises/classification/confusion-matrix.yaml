title: High accuracy on a rare event
topics: [classification, confusion-matrix, unbalanced-data, r-output, written]
difficulty: easy

scenarios:
  fraud: {records: motor claims, event: turned out to be fraudulent, cases: fraudulent claims, team: claims}
  lapse: {records: life policies, event: lapsed within a year, cases: lapses, team: retention}
  readmission: {records: hospital stays, event: led to a readmission, cases: readmissions, team: care}

parameters:
  tp: integer(14, 38)
  fn: integer(48, 90)
  fp: integer(10, 45)
  tn: integer(800, 1300)
  actual_in_rows: pick(true, false)

values:
  n: tp + fn + fp + tn
  top_right: fp if actual_in_rows else fn
  bottom_left: fn if actual_in_rows else fp

require:
  - abs(tp - fp) >= 3

tolerance: {places: 3}

prompt: |
  A classifier was tested on {{ n }} {{ records }}. The positive class, 1, is those that {{ event }}.

  ```
  {% if actual_in_rows %}
        Predicted
  Actual    0    1
       0 {{ tn | pad(4) }} {{ top_right | pad(4) }}
       1 {{ bottom_left | pad(4) }} {{ tp | pad(4) }}
  {% else %}
           Actual
  Predicted    0    1
          0 {{ tn | pad(4) }} {{ top_right | pad(4) }}
          1 {{ bottom_left | pad(4) }} {{ tp | pad(4) }}
  {% endif %}
  ```

  Give each rate as a proportion, from 0 to 1.

parts:
  accuracy:
    ask: What is the classifier's accuracy?
    answer: (tp + tn) / n
    mistakes:
      - name: error-rate-for-accuracy
        answer: (fp + fn) / n
        feedback: That is the share classified wrongly. Accuracy is the share classified rightly.
  sensitivity:
    ask: What is its sensitivity?
    answer: tp / (tp + fn)
    mistakes:
      - name: precision-for-sensitivity
        answer: tp / (tp + fp)
        feedback: You divided by the predicted positives. Check which way round the table is, and divide by the actual positives.
      - name: specificity-for-sensitivity
        answer: tn / (tn + fp)
        feedback: That rate is for class 0. The positive class here is 1.
  specificity:
    ask: What is its specificity?
    answer: tn / (tn + fp)
    mistakes:
      - name: predicted-negatives-as-divisor
        answer: tn / (tn + fn)
        feedback: You divided by the predicted negatives. Specificity is a share of the actual negatives.
      - name: false-positive-rate-for-specificity
        answer: fp / (tn + fp)
        feedback: That is the false positive rate. Specificity counts the negatives that were classified rightly.
  precision:
    ask: What is its precision?
    answer: tp / (tp + fp)
    mistakes:
      - name: sensitivity-for-precision
        answer: tp / (tp + fn)
        feedback: You divided by the actual positives. Precision asks how many of the positive predictions were right.
  baseline:
    ask: What accuracy would a rule have that predicts 0 for every record?
    answer: (tn + fp) / n
    mistakes:
      - name: predicted-share-for-actual-share
        answer: (tn + fn) / n
        feedback: That is how often this classifier predicts 0. The rule is right whenever the actual class is 0.
  critique:
    kind: text
    points: 2
    ask: The {{ team }} manager wants to adopt the classifier because of its accuracy. Critique that reasoning in three or four sentences.
    answer: >-
      Accuracy says little here, because {{ cases }} are rare. Predicting 0 for every record is
      {{ baseline | percent(1) }} accurate, and the classifier, at {{ accuracy | percent(1) }}, is
      {{ "only slightly better" if tp > fp else "slightly worse" }}. It finds just {{ sensitivity | percent(0) }} of the
      {{ cases }}, which are the records that matter. I would judge it by sensitivity, precision and AUC, and choose the
      cut-off from the costs of the two kinds of error.
    rubric:
      - Says that the classes are unbalanced, so the negatives dominate accuracy.
      - Compares the accuracy with that of always predicting 0.
      - Points out that most of the {{ cases }} are missed.
      - Suggests a better measure, or a cut-off based on costs.

hints:
  - Read the table's labels first. Are the actual classes in the rows or in the columns?
  - Sensitivity and specificity divide by the size of an actual class. Precision divides by the number predicted positive.

solution: |
  There are {{ tp }} true positives (actual 1, predicted 1), {{ fn }} false negatives (actual 1, predicted 0),
  {{ fp }} false positives and {{ tn }} true negatives.

  - Accuracy is the share of all records that are classified rightly: (TP + TN)/$n$.
  - Sensitivity is the share of the actual positives that are found: TP/(TP + FN).
  - Specificity is the share of the actual negatives that are cleared: TN/(TN + FP).
  - Precision is the share of the positive predictions that are right: TP/(TP + FP).

  A rule that always predicts 0 is right on every actual negative, so its accuracy is (TN + FP)/$n$. Any accuracy
  should be compared with that figure.

examples:
  original:
    scenario: fraud
    parameters: {tp: 30, fn: 70, fp: 20, tn: 880, actual_in_rows: true}
    answers: {accuracy: 0.91, sensitivity: 0.3, specificity: 0.978, precision: 0.6, baseline: 0.9}
