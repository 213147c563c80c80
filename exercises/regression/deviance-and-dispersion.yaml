title: Checking the fit of a count model
topics: [regression, glm, deviance, r-output, written]
difficulty: hard

scenarios:
  visits: {target: doctor's visits in a year, records: plan members, predictor: rural}
  accidents: {target: injuries in a year, records: factories, predictor: night_shift}

parameters:
  df: integer(400, 900, step=10)
  coefficients: integer(4, 8)
  deviance: round(df * decimal(2.3, 3.8, 3))
  null_deviance: round(deviance * decimal(1.2, 1.7, 3))
  pearson: round(deviance * decimal(1.12, 1.25, 3))
  error: decimal(0.03, 0.06, 3)
  estimate: round(error * decimal(2.2, 2.9, 2), 3)
  observed: integer(6, 11)
  fitted: decimal(2.2, 4.5, 1)

values:
  null_df: df + coefficients - 1
  z: round(estimate / error, 2)
  p: round(2 * normal_cdf(-estimate / error), 4)

tolerance: {places: 2}

prompt: |
  A Poisson GLM with a log link predicts the number of {{ target }} for {{ records }}. This is part of its summary.

  ```
              Estimate Std. Error z value Pr(>|z|)
  {{ predictor | pad(-11) }} {{ estimate | places(3) | pad(8) }} {{ error | places(3) | pad(10) }} {{ z | places(2) | pad(7) }} {{ p | places(4) | pad(8) }}

  (Dispersion parameter for poisson family taken to be 1)

      Null deviance: {{ null_deviance }}  on {{ null_df }}  degrees of freedom
  Residual deviance: {{ deviance }}  on {{ df }}  degrees of freedom
  ```

  The squared Pearson residuals add up to {{ pearson }}.

parts:
  explained:
    ask: What proportion of the null deviance does the model explain?
    answer: 1 - deviance / null_deviance
    tolerance: {places: 3}
    mistakes:
      - name: unexplained-share
        answer: deviance / null_deviance
        feedback: That is the share that the model leaves unexplained.
  residual:
    ask: One record has {{ observed }} observed and {{ fitted }} predicted. What is its Pearson residual in this Poisson model, whose dispersion is 1? A residual is positive when more is observed than predicted.
    answer: (observed - fitted) / sqrt(fitted)
    mistakes:
      - name: divided-by-the-variance
        answer: (observed - fitted) / fitted
        feedback: You divided by the model's variance for this record. Use its standard deviation.
      - name: variance-from-the-observation
        answer: (observed - fitted) / sqrt(observed)
        feedback: The model's variance comes from its predicted mean, not from the observed count.
  dispersion:
    ask: Estimate the dispersion parameter from the Pearson residuals, as a quasi-Poisson model does.
    answer: pearson / df
    mistakes:
      - name: deviance-for-pearson
        answer: deviance / df
        feedback: The deviance gives a rough estimate too, but the question asks for the one from the Pearson residuals.
        credit: 1/2
  adjusted:
    ask: What is the test statistic (estimate over standard error) for `{{ predictor }}` in the quasi-Poisson model? You may work from your rounded dispersion.
    answer: estimate / (error * sqrt(dispersion))
    also: z / sqrt(dispersion)
    mistakes:
      - name: root-left-out
        answer: estimate / (error * pearson / df)
        feedback: The dispersion multiplies variances. A standard error is the root of a variance.
      - name: dispersion-ignored
        answer: estimate / error
        feedback: The estimate stays the same, but its standard error doesn't.
  explain:
    kind: text
    points: 2
    ask: Your assistant concludes from the summary that `{{ predictor }}` is significant at the 5% level. Critique that conclusion.
    answer: >-
      The Poisson model assumes that the variance equals the mean, but the estimated dispersion is
      {{ dispersion | places(1) }}, so the counts are overdispersed. The printed standard errors are too small, and so are
      the p-values. A quasi-Poisson model has the same coefficients and predictions, with standard errors multiplied by the
      root of the dispersion. The statistic falls to {{ adjusted | places(2) }}, which is below 1.96, so the effect is not
      significant. I would also look for missing predictors, which can cause overdispersion.
    rubric:
      - Says that the variance is greater than the mean, against the Poisson assumption.
      - Says that the printed standard errors and p-values are too small.
      - Concludes that the effect is not significant once this is allowed for.

hints:
  - A Poisson count's variance equals its mean. A Pearson residual is the raw residual over the standard deviation.
  - The dispersion is estimated by the sum of the squared Pearson residuals, over the residual degrees of freedom.

solution: |
  The null deviance belongs to a model with only an intercept, and the residual deviance to this one. They play the parts
  that the total and residual sums of squares play in a linear model.

  If the Poisson assumption held, the squared Pearson residuals would average about 1 for each degree of freedom. Here
  they average {{ dispersion | places(2) }}. The quasi-Poisson model multiplies every variance by that figure, and so every
  standard error by its square root.

examples:
  original:
    scenario: visits
    parameters:
      df: 500
      coefficients: 6
      deviance: 1700
      null_deviance: 2500
      pearson: 2000
      error: 0.04
      estimate: 0.1
      observed: 9
      fitted: 4
    answers: {explained: 0.32, residual: 2.5, dispersion: 4, adjusted: 1.25}
