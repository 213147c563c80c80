title: Reading a linear model's summary
topics: [regression, least-squares, r-output, written]
difficulty: medium

scenarios:
  homes: {records: home claims, target: the repair cost in hundreds of dollars, strong: damaged_area, second: delay_days, third: distance}
  absence: {records: sickness claims, target: the number of days off work, strong: severity, second: wait_days, third: tenure}

parameters:
  n: integer(120, 200)
  explained: integer(55, 75)
  scale: integer(150, 400, step=10)
  estimates: '[decimal(20, 40, 2), decimal(1.5, 4, 3), decimal(0.2, 0.6, 3), decimal(0.2, 0.6, 3)]'
  clear: decimal(2.4, 3.2, 1)
  faint: decimal(0.5, 1.5, 1)
  second_is_faint: pick(true, false)

values:
  df: n - 4
  tss: 100 * scale
  rss: (100 - explained) * scale + n
  sigma: round(sqrt(round(rss / df, 4)), 2)
  # The strong predictor takes the share of the overall F statistic that the other two leave.
  strong_t: round(sqrt(round((tss - rss) / rss * df - clear^2 - faint^2)), 1)
  aims: '[12, strong_t, faint if second_is_faint else clear, clear if second_is_faint else faint]'
  errors: round(estimates / aims, 3)
  t: round(estimates / errors, 2)
  weak: 2 if second_is_faint else 3
  firm: 5 - weak
  names: '["(Intercept)", strong, second, third]'
  p: '[round(2 * t_cdf(-estimates[i] / errors[i], df), 4) for i in [2, 3]]'

prompt: |
  A linear model predicts {{ target }} for {{ records }}, from three numeric predictors.

  ```
  Coefficients:
               Estimate Std. Error t value Pr(>|t|)
  {% for i in [0, 1] %}
  {{ names[i] | pad(-12) }} {{ estimates[i] | places(3) | pad(8) }} {{ errors[i] | places(3) | pad(10) }} {{ t[i] | places(2) | pad(7) }}   <2e-16
  {% endfor %}
  {% for i, chance in zip([2, 3], p) %}
  {{ names[i] | pad(-12) }} {{ estimates[i] | places(3) | pad(8) }} {{ errors[i] | places(3) | pad(10) }} {{ t[i] | places(2) | pad(7) }} {{ chance | places(4) | pad(8) }}
  {% endfor %}

  Residual standard error: {{ sigma | places(2) }} on {{ df }} degrees of freedom
  ```

  The residual sum of squares is {{ rss }}, and the total sum of squares about the mean is {{ tss }}.

parts:
  records_used:
    ask: To how many records was the model fitted?
    answer: df + 4
    unit: records
    tolerance: exact
    mistakes:
      - name: intercept-not-counted
        answer: df + 3
        feedback: The intercept uses up a degree of freedom too.
      - name: degrees-of-freedom-for-records
        answer: df
        feedback: That is what is left after the coefficients have been estimated.
  r_squared:
    ask: What is $R^2$?
    answer: 1 - rss / tss
    tolerance: {places: 3}
    mistakes:
      - name: unexplained-share
        answer: rss / tss
        feedback: That is the share of the variation that the model leaves unexplained.
  adjusted:
    ask: What is the adjusted $R^2$?
    answer: 1 - (1 - r_squared) * (records_used - 1) / df
    tolerance: {places: 3}
    mistakes:
      - name: no-adjustment
        answer: 1 - rss / tss
        feedback: That is the plain $R^2$. Divide each sum of squares by its degrees of freedom first.
      - name: adjustment-upside-down
        answer: 1 - rss / tss * df / (n - 1)
        feedback: The adjustment is a penalty, so it can't raise $R^2$.
  interval:
    kind: interval
    ask: Give an approximate 95% confidence interval for the coefficient of `{{ names[weak] }}`, using two standard errors on each side.
    answer: interval(estimates[weak] - 2 * errors[weak], estimates[weak] + 2 * errors[weak])
    also: interval(estimates[weak] - 2 * errors[weak], estimates[weak] + 2 * errors[weak], "()")
    tolerance: {places: 3}
    solution: ${{ estimates[weak] }} \pm 2 \times {{ errors[weak] }}$
    mistakes:
      - name: one-standard-error
        answer: interval(estimates[weak] - errors[weak], estimates[weak] + errors[weak])
        feedback: That reaches only one standard error to each side.
  critique:
    kind: text
    points: 2
    ask: >-
      Your assistant writes: “The output proves that `{{ names[weak] }}` has no effect. Still, we should keep it, because
      $R^2$ goes down without it.” Critique both statements.
    answer: >-
      A large p-value doesn't prove that there is no effect. It means that, with the other predictors in the model, the
      data can't tell this coefficient from zero. Its confidence interval holds zero, but also sizeable effects. The
      second statement is no reason to keep it, because training R-squared never rises when a predictor is removed,
      even a useless one. The choice should rest on a measure that allows for model size, such as AIC or BIC, or on the
      error in cross-validation.
    rubric:
      - Says that failing to reject zero is not proof of no effect.
      - Notes that the test is for this predictor given the others.
      - Says that training $R^2$ always favours the larger model.
      - Proposes a penalized measure or a validation error.

hints:
  - The residual degrees of freedom are the number of records less the number of coefficients.
  - Adjusted $R^2$ is $1 - \dfrac{\text{RSS}/(n - p - 1)}{\text{TSS}/(n - 1)}$, where $p$ is the number of predictors.

solution: |
  Four coefficients were estimated, so there are four more records than residual degrees of freedom.

  $R^2 = 1 - \text{RSS}/\text{TSS}$. The adjusted version divides the RSS by $n - 4$ and the TSS by $n - 1$, so that a
  predictor must earn its degree of freedom.

  The interval for `{{ names[weak] }}` holds 0, which agrees with its p-value being above 0.05. That for
  `{{ names[firm] }}` would not.

examples:
  original:
    scenario: homes
    parameters:
      n: 150
      explained: 60
      scale: 300
      estimates: [30, 2.5, 0.4, 0.3]
      clear: 3
      faint: 1
      second_is_faint: true
    answers: {records_used: 150, r_squared: 0.595, adjusted: 0.587, interval: '[-0.4, 1.2]'}
