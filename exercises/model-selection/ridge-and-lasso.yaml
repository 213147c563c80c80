title: How two penalties shrink the estimates
topics: [model-selection, regularization, written]
difficulty: hard

scenarios:
  mortality: {target: a mortality index, predictors: health scores}
  expenses: {target: claim handling expenses, predictors: workload measures}

parameters:
  penalty: decimal(1.2, 3, 1)
  # The last but one lies between half the penalty and the whole, where forgetting the half changes what is dropped.
  sizes: >-
    [decimal(3.2, 6, 1), decimal(3.2, 6, 1), decimal(0.1, penalty / 2 - 0.1, 1), decimal(penalty / 2 + 0.1, penalty - 0.1, 1),
     decimal(0.1, penalty - 0.1, 1)]
  signs: concat(shuffle([1, -1]), [pick(-1, 1), pick(-1, 1), pick(-1, 1)])
  places: shuffle(range(5))

values:
  ids: range(1, 6)
  b: (sizes * signs)[places]
  asked: index(places, 0)
  asked_id: asked + 1
  half: penalty / 2
  all_ridge: b / (1 + penalty)
  all_lasso: soft_threshold(b, half)

require:
  - sizes[4] != half

tolerance: {places: 2}

prompt: |
  A linear model for {{ target }} has five {{ predictors }} as predictors. They are uncorrelated, and scaled so that the
  residual sum of squares at any coefficients $\beta_j$ is

  $$\text{RSS} = \text{constant} + \sum_j (\beta_j - b_j)^2,$$

  where the $b_j$ are the least-squares estimates.

  {{ table.across({"Predictor $j$": ids, "$b_j$": b | places(1)}) }}

  Ridge regression minimizes $\text{RSS} + \lambda \sum_j \beta_j^2$, and the lasso minimizes
  $\text{RSS} + \lambda \sum_j |\beta_j|$. Take $\lambda = {{ penalty }}$.

parts:
  ridge:
    ask: What is the ridge estimate of $\beta_{{ asked_id }}$?
    answer: b[asked] / (1 + penalty)
    mistakes:
      - name: lasso-for-ridge
        answer: all_lasso[asked]
        feedback: That comes from the penalty on absolute values. Ridge penalizes squares.
      - name: divided-by-lambda
        answer: b[asked] / penalty
        feedback: With no penalty the estimate must be $b_j$ itself. Check your formula at $\lambda = 0$.
  lasso:
    ask: What is the lasso estimate of $\beta_{{ asked_id }}$?
    answer: soft_threshold(b[asked], half)
    solution: Move {{ b[asked] }} towards 0 by {{ half }}.
    mistakes:
      - name: whole-lambda-subtracted
        answer: soft_threshold(b[asked], penalty)
        feedback: Differentiating the square brings down a factor of 2, which you have lost.
      - name: moved-away-from-zero
        answer: b[asked] + sign(b[asked]) * half
        feedback: A penalty moves an estimate towards 0, whatever its sign.
  kept:
    kind: set
    ask: Which predictors have a lasso estimate that isn't 0? Give their numbers.
    answer: '[j for j, estimate in zip(ids, all_lasso) if estimate != 0]'
    tolerance: exact
    mistakes:
      - name: whole-lambda-subtracted
        answer: '[j for j, estimate in zip(ids, b) if abs(estimate) > penalty]'
        feedback: You have dropped too many. Check how far the lasso moves each estimate.
      - name: dropped-for-kept
        answer: '[j for j, estimate in zip(ids, all_lasso) if estimate == 0]'
        feedback: Those are the predictors that the lasso removes.
  recommend:
    kind: text
    points: 2
    ask: >-
      On a larger project there are 80 candidate predictors, and each one that stays in the model costs money to collect.
      Recommend one of the two methods. Explain why shrinking can improve predictions, and how to choose $\lambda$.
    answer: >-
      I recommend the lasso. It sets some coefficients exactly to zero, so those predictors need not be collected.
      Ridge regression makes coefficients smaller but keeps them all. Shrinking adds some bias, but makes the estimates
      less sensitive to the particular training data, and when the fall in variance is the greater, the error on new
      data is lower. I would standardize the predictors, and choose lambda by cross-validation, since the training error
      is always lowest with no penalty.
    rubric:
      - Recommends the lasso because it removes predictors, which ridge regression doesn't.
      - Explains the trade of more bias for less variance.
      - Chooses $\lambda$ by cross-validation, not by training error.

hints:
  - The objective is a sum with one term for each coefficient, so minimize each term by itself.
  - For the lasso, suppose that $\beta_j$ has the sign of $b_j$ and differentiate. If the result has the other sign, the minimum is at 0.

solution: |
  For ridge, the derivative of $(\beta - b)^2 + \lambda\beta^2$ is $2(\beta - b) + 2\lambda\beta$, which is 0 at
  $\beta = b/(1 + \lambda)$. Every estimate shrinks by the same factor, and none reaches 0.

  For the lasso with $\beta > 0$, the derivative is $2(\beta - b) + \lambda$, which is 0 at $\beta = b - \lambda/2$.
  The negative side mirrors this. So every estimate moves towards 0 by $\lambda/2 = {{ half }}$, and stops if it gets there.

  {{ plot.bars(ids, {"Least squares": b, "Ridge": all_ridge, "Lasso": all_lasso}, x_label="Predictor", y_label="Estimate") }}

  {{ table.across({"Predictor": ids, "Ridge": all_ridge | places(2), "Lasso": all_lasso | places(2)}) }}

examples:
  original:
    scenario: mortality
    parameters:
      penalty: 2
      sizes: [4.5, 3.6, 0.4, 1.5, 0.8]
      signs: [-1, 1, 1, -1, 1]
      places: range(5)
    answers: {ridge: -1.5, lasso: -3.5, kept: '1, 2, 4'}
