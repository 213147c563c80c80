title: Inside a random forest
topics: [trees, ensembles, written]
difficulty: hard

scenarios:
  injury: {target: days off work after an injury, record: claim, strong: injury type}
  stay: {target: days in hospital, record: patient, strong: diagnosis}

parameters:
  truth: integer(12, 30)
  in_bag: shuffle(concat([1, 1, pick(1, 2), pick(1, 2, 3), 0, 0], pick(0, 1)))
  misses: integers(7, -2, 2)
  drift: pick(-1, 1) * integer(4, 8)
  p: integer(9, 24)
  mtry: integer(3, 6)
  variance: integer(20, 80, step=5)
  rho: decimal(0.2, 0.6, 1)
  trees: pick(10, 20, 25, 50)

values:
  ids: range(1, 8)
  predictions: truth + misses + drift * (in_bag == 0)
  unseen: '[y for y, times in zip(predictions, in_bag) if times == 0]'

tolerance: {places: 2}

prompt: |
  A small random forest of seven trees predicts {{ target }}. For one training {{ record }}, the table shows how many
  times it was drawn into each tree's bootstrap sample, and what that tree predicts for it.

  {{ table.across({"Tree": ids, "Times drawn": in_bag, "Prediction": predictions}) }}

  There are {{ p }} predictors, and `mtry` is {{ mtry }}.

parts:
  forest:
    ask: What does the forest predict for a new {{ record }} with the same predictor values?
    answer: mean(predictions)
    unit: days
    mistakes:
      - name: median-for-mean
        answer: median(predictions)
        feedback: That is the middle prediction. A regression forest averages its trees.
  out_of_bag:
    ask: What is the out-of-bag prediction for the training {{ record }}?
    answer: mean(unseen)
    unit: days
    mistakes:
      - name: in-bag-for-out-of-bag
        answer: mean([y for y, times in zip(predictions, in_bag) if times > 0])
        feedback: Those trees were trained on this record. Use the ones that never saw it.
      - name: all-trees-for-out-of-bag
        answer: mean(predictions)
        feedback: That uses every tree, including those that were trained on this record.
  left_out:
    ask: The strongest predictor is {{ strong }}. What is the probability that it is not a candidate at a given split?
    answer: 1 - mtry / p
    tolerance: {places: 3}
    mistakes:
      - name: candidate-for-left-out
        answer: mtry / p
        when: 2 * mtry != p
        feedback: That is the probability that it is a candidate.
      - name: drawn-with-replacement
        answer: (1 - 1 / p)^mtry
        feedback: Records are drawn with replacement, but the candidates at a split are all different.
  spread:
    ask: >-
      In a larger forest of {{ trees }} trees, each tree's prediction at a point has variance {{ variance }}, and any two
      trees' predictions have correlation {{ rho }}. What is the variance of their average?
    answer: rho * variance + (1 - rho) * variance / trees
    unit: squared days
    mistakes:
      - name: trees-taken-as-independent
        answer: variance / trees
        feedback: That would hold for uncorrelated trees. Include the covariance of each pair.
      - name: limit-for-finite-forest
        answer: rho * variance
        feedback: That is the limit for infinitely many trees.
  explain:
    kind: text
    points: 2
    ask: Your assistant proposes setting `mtry` to {{ p }}, “so that every split can use the best predictor”. Critique the proposal.
    answer: >-
      With mtry equal to all {{ p }} predictors, the forest is just bagging. Nearly every tree would split first on
      {{ strong }}, so the trees would be alike and their predictions highly correlated. Averaging removes only the
      part of the variance that the trees don't share, so the forest would be likely to have a higher variance, and more
      trees would not cure that. A smaller mtry makes each tree a little weaker but the trees more varied. It should be
      tuned by out-of-bag or cross-validation error.
    rubric:
      - Recognizes that this is bagging.
      - Says that the strongest predictor would dominate, making the trees correlated.
      - Links that correlation to a smaller reduction in variance.
      - Recommends tuning mtry on out-of-bag or cross-validation error.

hints:
  - A record is out of bag for a tree whose sample doesn't hold it.
  - The variance of a sum of $B$ predictions has $B$ variances and $B(B - 1)$ covariances, each $\rho\sigma^2$.

solution: |
  A regression forest predicts the plain average of all its trees. The out-of-bag prediction averages only the trees
  that never saw the record (here they predict {{ unseen }}), so its error is a fair estimate of the error on new data.

  At each split, {{ mtry }} of the {{ p }} predictors are drawn without replacement, so a given one is a candidate with
  probability {{ mtry }}/{{ p }}.

  For $B$ trees with variance $\sigma^2$ and correlation $\rho$, the average has variance

  $$\frac{B\sigma^2 + B(B - 1)\rho\sigma^2}{B^2} = \rho\sigma^2 + \frac{(1 - \rho)\sigma^2}{B}.$$

  More trees shrink only the second term. The first falls when the trees are made less alike.

examples:
  original:
    scenario: injury
    parameters:
      truth: 20
      in_bag: [1, 0, 2, 1, 0, 1, 0]
      misses: [0, 1, -1, 2, -2, 0, 1]
      drift: 5
      p: 16
      mtry: 4
      variance: 50
      rho: 0.4
      trees: 25
    answers: {forest: 22.29, out_of_bag: 25, left_out: 0.75, spread: 21.2}
