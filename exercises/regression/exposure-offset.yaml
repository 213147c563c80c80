title: Claim counts with an offset
topics: [regression, glm, offsets, written]
difficulty: hard

scenarios:
  fleet: {policies: van policies, base: Local, other: Long-distance, factor: use}
  boats: {policies: boat policies, base: Inland, other: Coastal, factor: waters}

parameters:
  base_exposure: integer(1500, 3000, step=100)
  other_exposure: integer(400, 900, step=50)
  base_claims: round(base_exposure * decimal(0.06, 0.11, 3))
  other_claims: round(other_exposure * decimal(0.15, 0.24, 3))
  base_policies: round(base_exposure * decimal(1.1, 1.3, 2), -1)
  other_policies: round(other_exposure * decimal(1.6, 2, 2), -1)
  count: integer(20, 80, step=10)
  months: pick(3, 4, 6, 9)

values:
  base_rate: base_claims / base_exposure
  other_rate: other_claims / other_exposure

tolerance: {places: 3}

prompt: |
  Some {{ policies }} were in force for only part of a year. A Poisson GLM with a log link is fitted to each policy's
  number of claims. Its only predictor is `{{ factor }}`, with {{ base }} as the baseline, and exposure is in years.

  ```
  glm(claims ~ {{ factor }} + offset(log(exposure)), family = poisson)
  ```

  {{ table({"Level": [base, other], "Policies": [base_policies, other_policies], "Total exposure": [base_exposure, other_exposure], "Total claims": [base_claims, other_claims]}) }}

  Such a model's fitted claims add up to the actual claims within each level.

parts:
  intercept:
    ask: What is the intercept?
    answer: log(base_claims / base_exposure)
    solution: $\ln({{ base_claims }}/{{ base_exposure }}) \approx {{ intercept | places(3) }}$
    mistakes:
      - name: offset-ignored
        answer: log(base_claims / base_policies)
        feedback: That uses claims per policy. With the offset, the model describes claims per year of exposure.
      - name: link-not-applied
        answer: base_rate
        feedback: That is the baseline's claim rate. The coefficients are on the scale of the link.
  coefficient:
    ask: What is the coefficient for {{ other }}?
    answer: log(other_claims / other_exposure) - intercept
    solution: $\ln({{ other_claims }}/{{ other_exposure }}) - \ln({{ base_claims }}/{{ base_exposure }}) \approx {{ coefficient | places(3) }}$
    mistakes:
      - name: baseline-ignored
        answer: log(other_rate)
        feedback: That is the whole linear predictor for one year at this level. The intercept supplies part of it.
      - name: offset-ignored
        answer: log(other_claims / other_policies * base_policies / base_claims)
        feedback: That compares claims per policy, but the two levels' policies were in force for different lengths of time.
      - name: link-not-applied
        answer: other_rate / base_rate
        feedback: That is the ratio of the two rates. The coefficients are on the scale of the link.
  expected:
    ask: How many claims in all does the model expect from {{ count }} {{ other }} policies that are each in force for {{ months }} months?
    answer: count * months / 12 * exp(intercept + coefficient)
    tolerance: {places: 2}
    unit: claims
    solution: ${{ count }} \times \frac{{ months }}{12} \times \frac{{ other_claims }}{{ other_exposure }} \approx {{ expected | places(2) }}$
    mistakes:
      - name: exposure-left-out
        answer: count * other_rate
        feedback: That is for a full year on each policy.
      - name: months-for-years
        answer: count * months * other_rate
        feedback: Exposure is measured in years.
  weights:
    kind: text
    points: 2
    ask: Your assistant wants to model each policy's claims per year of exposure instead. Explain how exposure should enter that model, and how its role differs from that of an offset.
    answer: >-
      With claims per year as the target, exposure should be a weight, and there should be no offset. The rate's mean
      doesn't depend on exposure, but a rate that was observed for longer has a smaller variance, so it should count
      for more in the fit. An offset is for a total, whose mean is proportional to exposure: log(exposure) is added to
      the linear predictor with its coefficient fixed at 1. For a Poisson model with a log link, the two approaches
      give the same coefficients.
    rubric:
      - Says to use exposure as a weight when the target is a rate.
      - Explains that weights reflect the lower variance of records with more exposure.
      - Explains that an offset makes the mean proportional to exposure, with a coefficient fixed at 1.

hints:
  - The model says that expected claims equal exposure times $e^{b_0 + b_1 x}$, where $x$ is 1 for {{ other }}.
  - So $e^{b_0}$ is the baseline's number of claims per year of exposure.

solution: |
  With exposure $t$, the model is $\ln \mu = \ln t + b_0 + b_1 x$, or $\mu = t\,e^{b_0 + b_1 x}$. Since fitted and
  actual claims agree within each level, $e^{b_0}$ is the {{ base }} claims divided by their exposure, and
  $e^{b_0 + b_1}$ is the same rate for {{ other }}. The numbers of policies play no part.

  A prediction is the level's yearly rate times the exposure in years.

examples:
  original:
    scenario: fleet
    parameters:
      base_exposure: 2000
      other_exposure: 500
      base_claims: 160
      other_claims: 100
      base_policies: 2400
      other_policies: 900
      count: 40
      months: 6
    answers: {intercept: -2.526, coefficient: 0.916, expected: 4}
