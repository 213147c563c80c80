title: The AUC of nine records
topics: [classification, roc]
difficulty: medium

scenarios:
  claims: {records: drivers, did: made a claim, did_not: made no claim, event: a claim}
  surrender: {records: annuity holders, did: surrendered, did_not: stayed, event: surrender}

parameters:
  levels: sorted(integers(8, 8, 92, step=2, distinct=true)) / 100
  classes: concat(0, shuffle([0, 0, 1]), shuffle([1, 1, 0]), 1)
  tied: integer(0, 3)
  change: pick("halved", "squared", "reversed")

values:
  positive: '[p for p, y in zip(levels, classes) if y == 1]'
  negative: sorted(concat([p for p, y in zip(levels, classes) if y == 0], positive[tied]))
  actual: concat(repeat(1, 4), repeat(0, 5))
  scores: concat(positive, negative)
  beaten: '[sum(negative < p) for p in positive]'
  curve: roc(actual, scores)

tolerance: {places: 3}

prompt: |
  A model gave nine {{ records }} these probabilities of {{ event }}.

  - The four who {{ did }} (the positives): {{ positive | places(2) }}
  - The five who {{ did_not }} (the negatives): {{ negative | places(2) }}

parts:
  wins:
    ask: Pair each positive with each negative. In how many pairs does the positive have a strictly higher probability?
    answer: sum(beaten)
    unit: pairs
    tolerance: exact
    solution: Taking the positives in turn, they beat ${{ beaten | join(" + ") }} = {{ wins }}$ negatives.
    mistakes:
      - name: tie-counted-as-win
        answer: sum(beaten) + 1
        feedback: One pair is tied, and a tie isn't strictly higher.
  area:
    ask: What is the AUC? The ROC curve joins its points with straight lines, so a tied pair counts as half.
    answer: (wins + 0.5) / 20
    mistakes:
      - name: tie-left-out
        answer: wins / 20
        feedback: You have given the tied pair no credit.
      - name: classes-swapped
        answer: 1 - (wins + 0.5) / 20
        feedback: That counts the pairs in which the negative is higher.
  changed:
    ask: >-
      Every probability $p$ is replaced by
      {% if change == "halved" %}$p/2${% elif change == "squared" %}$p^2${% else %}$1 - p${% endif %},
      and the classes stay as they are. What is the AUC now?
    answer: 1 - area if change == "reversed" else area
    mistakes:
      - name: auc-rescaled
        answer: area / 2 if change == "halved" else area^2
        when: change != "reversed"
        feedback: The AUC is not an average of the probabilities. Ask whether any pair changes its order.
      - name: order-assumed-kept
        answer: area
        when: change == "reversed"
        feedback: Only an increasing change keeps the order of every pair. Is this one increasing?
  meaning:
    kind: choice
    constant: true
    ask: On a large test set, one model has an AUC of 0.90 and another has 0.80. What must be true of the first?
    options:
      - text: Its sensitivity is higher, averaged over all false positive rates.
        right: true
      - text: Its sensitivity is higher, at every single false positive rate.
        name: auc-as-dominance
        feedback: Two ROC curves can cross, so the larger area need not belong to a curve that is higher everywhere.
      - text: Its accuracy is higher, averaged over all cut-offs from 0 to 1.
        name: auc-as-accuracy
        feedback: Accuracy at a cut-off depends on the size of the probabilities. Dividing them all by 100 would leave the AUC as it is.
      - text: Its probabilities are closer to the observed rates, averaged over all bands.
        name: auc-as-calibration
        feedback: That is calibration. A model can have a high AUC while all its probabilities are far too low.

hints:
  - There are 4 × 5 pairs. Take each positive in turn, and count the negatives below it.
  - The AUC depends only on the order of the probabilities.

solution: |
  The AUC is the chance that a positive picked at random scores above a negative picked at random, with a tie counting
  half. Of the 20 pairs, {{ wins }} are in the right order and one is tied. The tie is the sloping piece of the curve.

  {{ plot.roc(curve[0], curve[1]) }}

  {% if change == "reversed" %}
  Replacing $p$ by $1 - p$ reverses every pair that isn't tied, so the AUC becomes $1 - {{ area }} = {{ changed }}$.
  {% else %}
  When the probabilities are {{ change }} they stay in the same order, so the AUC is still {{ changed }}.
  {% endif %}
  As an area, the AUC is the curve's average height: the sensitivity, averaged over all false positive rates.
  It measures ranking alone. It says nothing of whether the probabilities are of the right size.

examples:
  original:
    scenario: claims
    parameters:
      levels: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8]
      classes: [0, 0, 1, 0, 1, 0, 1, 1]
      tied: 1
      change: '"reversed"'
    answers: {wins: 15, area: 0.775, changed: 0.225}
