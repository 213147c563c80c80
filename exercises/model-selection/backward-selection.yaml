title: One step of backward selection
topics: [model-selection, aic, factors, r-output, written]
difficulty: hard

scenarios:
  lapse: {event: lapse, records: policies, a: age, b: premium, c: duration, d: region, f: channel}
  claim: {event: a claim, records: travel policies, a: age, b: trip_days, c: trip_cost, d: continent, f: purpose}

parameters:
  n: integer(2000, 5000, step=100)
  deviance: round(n * decimal(0.7, 0.95, 4), 1)
  numeric_rises: shuffle([decimal(0.1, 1.4, 1), decimal(3, 6, 1), decimal(20, 60, 1)])
  factor_df: integers(2, 3, 6, distinct=true)
  margins: shuffle([decimal(1, 6, 1), decimal(45, 80, 1)])

values:
  names: [a, b, c, d, f]
  df: concat(1, 1, 1, factor_df)
  rises: concat(numeric_rises, 2 * factor_df + margins)
  k: 1 + sum(df)
  full_aic: deviance + 2 * k
  deviances: deviance + rises
  aics: deviances + 2 * (k - df)
  log_n: round(log(n), 12)
  aic_changes: rises - 2 * df
  bic_changes: rises - log_n * df
  aic_drop: index(aics, min(aics))
  bic_drop: index(bic_changes, min(bic_changes))

prompt: |
  A logistic regression for {{ event }} was fitted to {{ n }} {{ records }}. `{{ d }}` and `{{ f }}` are factors, and the
  other predictors are numeric. Each row of this `drop1` output describes the model without one predictor.

  ```
  Single term deletions

            Df Deviance    AIC
  <none>       {{ deviance | places(1) | pad(8) }} {{ full_aic | places(1) | pad(6) }}
  {% for name, lost, value, score in zip(names, df, deviances, aics) %}
  {{ name | pad(-9) }} {{ lost | pad(2) }} {{ value | places(1) | pad(8) }} {{ score | places(1) | pad(6) }}
  {% endfor %}
  ```

parts:
  levels:
    ask: How many levels does `{{ d }}` have?
    answer: df[3] + 1
    unit: levels
    tolerance: exact
    mistakes:
      - name: baseline-not-counted
        answer: df[3]
        feedback: That is its number of coefficients. One level has none.
  first_aic:
    kind: choice
    ask: Which predictor does backward selection by AIC drop first?
    shuffle: false
    options:
      - {text: '`{{ a }}`', right: aic_drop == 0, feedback: Look for the deletion that leaves the lowest AIC.}
      - {text: '`{{ b }}`', right: aic_drop == 1, feedback: Look for the deletion that leaves the lowest AIC.}
      - {text: '`{{ c }}`', right: aic_drop == 2, feedback: Look for the deletion that leaves the lowest AIC.}
      - {text: '`{{ d }}`', right: aic_drop == 3, feedback: Look for the deletion that leaves the lowest AIC.}
      - {text: '`{{ f }}`', right: aic_drop == 4, feedback: Look for the deletion that leaves the lowest AIC.}
      - {text: None of them, feedback: Selection stops only when no deletion has a lower AIC than the full model.}
  change:
    ask: By how much does the BIC change if `{{ f }}` is dropped? Give a fall as a negative number.
    answer: deviances[4] - deviance - df[4] * log(n)
    tolerance: {places: 1}
    mistakes:
      - name: aic-for-bic
        answer: aic_changes[4]
        feedback: That is the change in AIC. BIC has a different charge for each parameter.
      - name: factor-as-one-parameter
        answer: rises[4] - log_n
        feedback: Dropping a factor removes all its coefficients. See the `Df` column.
  first_bic:
    kind: choice
    ask: Which predictor does backward selection by BIC drop first?
    shuffle: false
    options:
      - {text: '`{{ a }}`', right: bic_drop == 0, feedback: Work out the change in BIC for every row. The largest fall wins.}
      - {text: '`{{ b }}`', right: bic_drop == 1, feedback: Work out the change in BIC for every row. The largest fall wins.}
      - {text: '`{{ c }}`', right: bic_drop == 2, feedback: Work out the change in BIC for every row. The largest fall wins.}
      - {text: '`{{ d }}`', right: bic_drop == 3, feedback: Work out the change in BIC for every row. The largest fall wins.}
      - {text: '`{{ f }}`', right: bic_drop == 4, feedback: Work out the change in BIC for every row. The largest fall wins.}
      - {text: None of them, feedback: Selection stops only when every deletion would raise the BIC.}
  binarize:
    kind: text
    points: 2
    ask: Your assistant suggests replacing each factor by its separate dummy variables before the selection is run. Explain what that changes, with one advantage and one drawback.
    answer: >-
      As it stands, a factor is kept or dropped whole. With separate dummy variables, the selection can drop single
      levels, and each dropped level is merged with the baseline. The advantage is that one level that matters can be
      kept without paying for all the others, which gives a smaller model. A drawback is that the result depends on
      which level is the baseline, and may group levels that make no business sense together. There are also more
      candidates to try, so more chances to fit noise.
    rubric:
      - Says that a factor is otherwise kept or dropped as a whole.
      - Says that dropping a dummy variable merges its level with the baseline.
      - Gives an advantage, such as keeping only the levels that matter.
      - Gives a drawback, such as dependence on the baseline, odd groupings or more overfitting.

hints:
  - The row `<none>` is the full model, and `Df` is the number of coefficients that a deletion removes.
  - A deletion changes the BIC by the rise in deviance, less $\ln n$ for each coefficient removed.

solution: |
  A factor has a coefficient for every level but the baseline. Dropping a predictor raises the deviance, and saves a
  penalty of 2 (AIC) or $\ln {{ n }} \approx {{ log_n | places(3) }}$ (BIC) for each coefficient.

  {{ table({"Dropped": names, "Df": df, "Rise in deviance": rises | places(1), "Change in AIC": aic_changes | places(1), "Change in BIC": bic_changes | places(1)}) }}

  Each criterion takes its largest fall, refits the model and looks again. BIC's heavier penalty bears hardest on a
  factor with many levels.

examples:
  original:
    scenario: lapse
    parameters:
      n: 3000
      deviance: 2500
      numeric_rises: [40, 0.5, 4]
      factor_df: [5, 3]
      margins: [3, 60]
    answers: {levels: 6, first_aic: '`premium`', change: 42.0, first_bic: '`region`'}
