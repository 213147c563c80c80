title: Reading an ROC curve
topics: [classification, roc, cut-off, written]
difficulty: medium

scenarios:
  screening: {records: disability claims, positives_are: involve an undisclosed condition, action: sent for a medical review}
  recovery: {records: motor claims, positives_are: have a third party to recover costs from, action: sent to the recovery team}

parameters:
  # Tenths of each class in the tree's four leaves, from the leaf with the highest probability to the lowest.
  positive_tenths: pick([4, 3, 2, 1], [5, 3, 1, 1], [5, 2, 2, 1], [6, 2, 1, 1], [4, 4, 1, 1], [5, 4, 1, 0], [6, 3, 1, 0], [4, 4, 2, 0])
  negative_tenths: pick([1, 2, 3, 4], [1, 1, 3, 5], [1, 2, 2, 5], [1, 3, 3, 3], [1, 1, 4, 4], [2, 2, 3, 3])
  positives: integer(60, 200, step=10)
  negatives: integer(600, 1500, step=100)
  letters: shuffle(["P", "Q", "R"])
  asked: integer(1, 3)

values:
  tpr: concat(0, cumulative(positive_tenths)) / 10
  fpr: concat(0, cumulative(negative_tenths)) / 10
  labels: concat("", letters, "")
  point: labels[asked]
  widths: negative_tenths / 10
  heights: (tpr[:4] + tpr[1:]) / 2
  pieces: widths * heights
  leaf_odds: positive_tenths / negative_tenths

require:
  - len(distinct(leaf_odds)) == 4

prompt: |
  A tree with four leaves was tested on {{ records }}: {{ positives }} that {{ positives_are }} (the positives), and
  {{ negatives }} that don't. Those above a cut-off are {{ action }}. On the tree's ROC curve, every marked point has
  coordinates that are multiples of 0.1.

  {{ plot.roc(fpr, tpr, labels=labels) }}

parts:
  specificity:
    ask: What is the specificity at point {{ point }}, as a proportion?
    answer: 1 - fpr[asked]
    tolerance: exact
    mistakes:
      - name: false-positive-rate-for-specificity
        answer: fpr[asked]
        when: fpr[asked] != 0.5
        feedback: The horizontal axis shows the negatives that are wrongly flagged. Specificity counts the others.
  flagged:
    ask: How many of the {{ records }} are {{ action }} at point {{ point }}?
    answer: positives * tpr[asked] + negatives * (1 - specificity)
    unit: claims
    tolerance: exact
    mistakes:
      - name: true-positives-only
        answer: positives * tpr[asked]
        feedback: Those are the true positives. The false positives are flagged as well.
      - name: rate-applied-to-all-records
        answer: (positives + negatives) * tpr[asked]
        feedback: The true positive rate applies only to the positives.
  highest:
    kind: order
    ask: Put the points in order of their cut-offs, highest cut-off first.
    items:
      - Point {{ letters[0] }}
      - Point {{ letters[1] }}
      - Point {{ letters[2] }}
    solution: A high cut-off flags few records, so it lies nearest to (0, 0). Lowering it moves up and to the right.
  area:
    ask: What is the area under the curve?
    answer: sum(widths * heights)
    tolerance: {places: 3}
    points: 2
    mistakes:
      - name: area-above-the-diagonal
        answer: sum(pieces) - 0.5
        feedback: That is the area between the curve and the diagonal. The AUC reaches down to the axis.
      - name: rectangles-for-trapezoids
        answer: sum(widths * tpr[1:])
        feedback: You used each strip's right-hand height. Its top slopes, so average the two heights.
  explain:
    kind: text
    points: 2
    ask: Explain to a manager what the diagonal stands for, what this AUC means, and why the AUC can't tell them which cut-off to use.
    answer: >-
      The diagonal is what picking records at random would give: the same share of positives and of negatives is
      flagged, for an AUC of 0.5. A perfect model has an AUC of 1. This tree's {{ area | places(2) }} is the chance that
      it scores a random positive above a random negative, counting ties as half, so it ranks records usefully but
      not perfectly. The AUC summarizes all cut-offs together. Choosing one means trading missed positives against
      needless checks, which depends on what each costs and on how many records staff can handle.
    rubric:
      - Says that the diagonal is random guessing, with an AUC of 0.5.
      - Explains the AUC as the ability to rank positives above negatives.
      - Says that the cut-off depends on the costs of the errors, or on capacity.

hints:
  - The true positive rate is a share of the positives. The false positive rate is a share of the negatives.
  - Cut the area into four vertical strips. Each has the area of its width times its average height.

solution: |
  At {{ point }} the false positive rate is {{ fpr[asked] }} and the true positive rate is {{ tpr[asked] }}. Specificity is
  1 minus the first. The flagged records are {{ tpr[asked] }} of the positives and {{ fpr[asked] }} of the negatives.

  The area is the sum of four strips.

  {{ table({"From": fpr[:4], "To": fpr[1:], "Average height": heights, "Area": pieces}) }}

examples:
  original:
    scenario: screening
    parameters:
      positive_tenths: [4, 3, 2, 1]
      negative_tenths: [1, 2, 3, 4]
      positives: 100
      negatives: 1000
      letters: '["P", "Q", "R"]'
      asked: 2
    answers: {specificity: 0.7, flagged: 370, area: 0.75, highest: [Point P, Point Q, Point R]}
