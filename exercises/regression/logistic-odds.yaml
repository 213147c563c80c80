title: Odds and probabilities in a logistic regression
topics: [regression, glm, classification, r-output, written]
difficulty: medium

scenarios:
  lapse: {event: a policy lapses, noun: lapse, numeric: rate_rise, meaning: the premium increase, flag: monthly, flagged: policies that are paid monthly}
  lawyer: {event: a claimant hires a lawyer, noun: hiring a lawyer, numeric: refused, meaning: the share of the claim that was refused, flag: injury, flagged: claims with an injury}

parameters:
  intercept: decimal(-3.2, -2.2, 2)
  slope: decimal(0.1, 0.2, 3)
  jump: decimal(0.6, 1.2, 2)
  errors: '[decimal(0.08, 0.12, 3), decimal(0.007, 0.011, 3), decimal(0.05, 0.066, 3)]'
  x: integer(2, 9)
  cutoff: pick(0.25, 0.3, 0.4, 0.6)

values:
  names: '["(Intercept)", numeric, flag]'
  estimates: [intercept, slope, jump]
  z: round(estimates / errors, 2)
  eta: intercept + slope * x + jump
  without: logistic(intercept + slope * x)

tolerance: {places: 3}

prompt: |
  A binomial GLM with a logit link gives the probability that {{ event }}. `{{ numeric }}` is {{ meaning }}, in percent, and
  `{{ flag }}` is 1 for {{ flagged }} and 0 otherwise.

  ```
  Coefficients:
              Estimate Std. Error z value Pr(>|z|)
  {% for name, b, s, score in zip(names, estimates, errors, z) %}
  {{ name | pad(-11) }} {{ b | places(3) | pad(8) }} {{ s | places(3) | pad(10) }} {{ score | places(2) | pad(7) }}   <2e-16
  {% endfor %}
  ```

parts:
  chance:
    ask: What is the predicted probability when `{{ numeric }}` is {{ x }} and `{{ flag }}` is 1?
    answer: logistic(intercept + slope * x + jump)
    mistakes:
      - name: odds-for-probability
        answer: exp(eta)
        feedback: Those are the odds. Turn them into a probability.
      - name: other-class-probability
        answer: logistic(-eta)
        feedback: That is the probability of the other outcome. Check the sign in the exponent.
  odds_ratio:
    ask: What is the odds ratio for `{{ flag }}` = 1 against `{{ flag }}` = 0?
    answer: exp(jump)
    mistakes:
      - name: log-odds-for-odds
        answer: jump
        feedback: That is the change in the log-odds.
      - name: probability-ratio-for-odds-ratio
        answer: logistic(eta) / without
        feedback: That is a ratio of probabilities. Compare the odds, $p/(1 - p)$.
  boundary:
    ask: When `{{ flag }}` is 0, at what value of `{{ numeric }}` does the predicted probability reach {{ cutoff }}?
    answer: (logit(cutoff) - intercept) / slope
    unit: percent
    tolerance: {places: 1}
    solution: $\left(\ln\left(\frac{{ cutoff }}{1 - {{ cutoff }} }\right) - {{ intercept }}\right) / {{ slope }} \approx {{ boundary | places(1) }}$
    mistakes:
      - name: probability-as-linear-predictor
        answer: (cutoff - intercept) / slope
        feedback: The linear predictor equals the log-odds, so change the probability to log-odds first.
      - name: log-link-for-logit
        answer: (log(cutoff) - intercept) / slope
        feedback: You took the logarithm of the probability. The logit is the logarithm of the odds.
  critique:
    kind: text
    points: 2
    ask: >-
      Your assistant says that, as the model has no interaction, `{{ flag }}` adds the same amount to every record's
      probability of {{ noun }}. Critique this, and suggest a better way to present the effect.
    answer: >-
      The effect is the same for every record only on the scale of the link: it adds {{ jump }} to the log-odds, and so
      multiplies the odds by {{ odds_ratio | places(2) }}. The logistic curve is flat near 0 and 1 and steep in the middle,
      so the rise in probability depends on where the record starts, and so on `{{ numeric }}`. I would show a few typical
      cases. For example, when `{{ numeric }}` is {{ x }}, the probability is {{ chance | percent(0) }} for {{ flagged }} and
      {{ without | percent(0) }} for the others.
    rubric:
      - Says that the effect is constant for the log-odds or the odds, and not for the probability.
      - Says that the effect on the probability depends on the starting probability, or on the other predictor.
      - Gives correct wording, or shows the probabilities for a typical case.

hints:
  - The linear predictor is the log-odds, $\ln\frac{p}{1 - p}$.
  - A probability is the odds divided by 1 plus the odds.

solution: |
  In the first part the log-odds are $\eta = {{ eta }}$, so the odds are $e^\eta$ and the probability is
  $e^\eta/(1 + e^\eta) = 1/(1 + e^{-\eta})$.

  Setting `{{ flag }}` to 1 adds {{ jump }} to the log-odds, so it multiplies the odds by $e^{{ jump }}$, whatever the
  value of `{{ numeric }}`.

  To find where a probability is reached, change it to log-odds and solve the linear equation.

examples:
  original:
    scenario: lapse
    parameters: {intercept: -2.5, slope: 0.15, jump: 0.9, x: 4, cutoff: 0.4}
    answers: {chance: 0.269, odds_ratio: 2.46, boundary: 14.0}
