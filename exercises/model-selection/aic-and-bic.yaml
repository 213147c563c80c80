title: Comparing models by AIC and BIC
topics: [model-selection, aic, glm, written]
difficulty: medium

scenarios:
  frequency: {models: Poisson GLMs for claim counts, records: policies}
  renewal: {models: logistic regressions for renewal, records: customers}

parameters:
  n: integer(800, 3000, step=100)
  smallest: integer(3, 7)
  added: integers(2, 2, 5)
  start: -round(n * decimal(0.35, 0.5, 3), 1)
  # The gain in log-likelihood for each added parameter. AIC asks for 1, and BIC for more than 3.3.
  gains: pick([decimal(5, 8, 1), decimal(1.5, 2.8, 1)], [decimal(1.5, 2.8, 1), decimal(0.2, 0.7, 1)])
  rows: shuffle(range(3))

values:
  models_named: '["A", "B", "C"]'
  k: cumulative(concat(smallest, added))[rows]
  loglik: cumulative(concat(start, added * gains))[rows]
  log_n: round(log(n), 12)
  all_aic: 2 * k - 2 * loglik
  all_bic: log_n * k - 2 * loglik

tolerance: {places: 1}

prompt: |
  Three {{ models }} were fitted to the same {{ n }} {{ records }}. The number of parameters includes the intercept.

  {{ table({"Model": models_named, "Parameters": k, "Log-likelihood": loglik | places(1)}) }}

  Use the definitions that R uses, in which the log-likelihood is multiplied by −2.

parts:
  aic:
    ask: What is the AIC of model A?
    answer: -2 * loglik[0] + 2 * k[0]
    mistakes:
      - name: penalty-subtracted
        answer: -2 * loglik[0] - 2 * k[0]
        feedback: Parameters should make the criterion worse, which means higher.
      - name: penalty-not-doubled
        answer: -2 * loglik[0] + k[0]
        feedback: AIC charges more than 1 for each parameter.
  bic:
    ask: What is the BIC of model A?
    answer: -2 * loglik[0] + k[0] * log(n)
    mistakes:
      - name: base-ten-for-natural-log
        answer: -2 * loglik[0] + k[0] * log_n * 0.4342944819
        feedback: BIC uses the natural logarithm of the number of records.
      - name: penalty-doubled
        answer: -2 * loglik[0] + 2 * k[0] * log_n
        feedback: The logarithm takes the place of AIC's 2. It isn't multiplied by it.
  by_aic:
    kind: choice
    ask: Which model does AIC choose?
    shuffle: false
    options:
      - {text: Model A, right: 'all_aic[0] == min(all_aic)', feedback: Work out all three values. The lowest is best.}
      - {text: Model B, right: 'all_aic[1] == min(all_aic)', feedback: Work out all three values. The lowest is best.}
      - {text: Model C, right: 'all_aic[2] == min(all_aic)', feedback: Work out all three values. The lowest is best.}
  by_bic:
    kind: choice
    ask: Which model does BIC choose?
    shuffle: false
    options:
      - {text: Model A, right: 'all_bic[0] == min(all_bic)', feedback: Work out all three values with BIC's own penalty. The lowest is best.}
      - {text: Model B, right: 'all_bic[1] == min(all_bic)', feedback: Work out all three values with BIC's own penalty. The lowest is best.}
      - {text: Model C, right: 'all_bic[2] == min(all_bic)', feedback: Work out all three values with BIC's own penalty. The lowest is best.}
  recommend:
    kind: text
    points: 2
    ask: The client wants a short list of the key drivers. Recommend one of the two criteria, and explain why the log-likelihood alone would not do.
    answer: >-
      Adding parameters to a model never lowers its log-likelihood on the training data, so that alone would favour the
      largest model even if it fitted noise. Both criteria add a charge for each parameter. AIC charges 2, and BIC
      charges ln(n), which is {{ log_n | places(1) }} here, so BIC needs stronger evidence and tends to keep fewer
      predictors. That suits a client who wants only the key drivers. I recommend BIC, and so {{ by_bic }}.
    rubric:
      - Says that the training log-likelihood always favours more parameters.
      - Compares the penalties, 2 against $\ln n$ for each parameter.
      - Recommends BIC, and ties the smaller model to the client's aim.

hints:
  - Both criteria are $-2\ell$ plus a charge for each parameter, and lower is better.
  - The charge is 2 for AIC and $\ln n$ for BIC.

solution: |
  With log-likelihood $\ell$ and $k$ parameters, $\text{AIC} = -2\ell + 2k$ and $\text{BIC} = -2\ell + k \ln n$. Here
  $\ln n \approx {{ log_n | places(3) }}$.

  {{ table({"Model": models_named, "Parameters": k, "AIC": all_aic | places(1), "BIC": all_bic | places(1)}) }}

  The lowest value wins: {{ by_aic }} for AIC, and {{ by_bic }} for BIC. From eight records upwards BIC charges more for a
  parameter, so when the two disagree, BIC has chosen the smaller model.

examples:
  original:
    scenario: frequency
    parameters:
      n: 1000
      smallest: 4
      added: [2, 3]
      start: -420
      gains: [6, 2]
      rows: [0, 1, 2]
    answers: {aic: 848, bic: 867.6, by_aic: Model C, by_bic: Model B}
