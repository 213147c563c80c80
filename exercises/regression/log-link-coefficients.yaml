title: Coefficients under a log link
topics: [regression, glm, r-output, written]
difficulty: medium

scenarios:
  motor: {records: motor claims, amount: claim cost, numeric: vehicle_age, factor: area, base: Town, up: City, down: Rural}
  pets: {records: pet insurance claims, amount: vet's bill, numeric: pet_age, factor: size, base: Medium, up: Large, down: Small}

parameters:
  intercept: decimal(5.8, 6.9, 3)
  slope: decimal(0.04, 0.09, 3)
  rise: decimal(0.2, 0.45, 3)
  drop: decimal(-0.4, -0.18, 3)
  errors: '[decimal(0.02, 0.03, 4), decimal(0.0025, 0.004, 4), decimal(0.015, 0.02, 4), decimal(0.015, 0.02, 4)]'
  age: integer(3, 12)
  years: integer(3, 6)

values:
  estimates: [intercept, slope, rise, drop]
  t: round(estimates / errors, 2)
  eta: intercept + slope * age + rise
  per_year: 100 * (exp(slope) - 1)
  up_percent: 100 * (exp(rise) - 1)

prompt: |
  A gamma GLM with a log link predicts the {{ amount }}, in dollars, from several thousand {{ records }}.
  `{{ numeric }}` is in years, and `{{ factor }}` has the levels {{ base }}, {{ up }} and {{ down }}.

  ```
  Coefficients:
              Estimate Std. Error t value Pr(>|t|)
  (Intercept) {{ intercept | places(3) | pad(8) }} {{ errors[0] | places(4) | pad(10) }} {{ t[0] | places(2) | pad(7) }}   <2e-16
  {{ numeric | pad(-11) }} {{ slope | places(3) | pad(8) }} {{ errors[1] | places(4) | pad(10) }} {{ t[1] | places(2) | pad(7) }}   <2e-16
  {{ factor }}{{ up | pad(-7) }} {{ rise | places(3) | pad(8) }} {{ errors[2] | places(4) | pad(10) }} {{ t[2] | places(2) | pad(7) }}   <2e-16
  {{ factor }}{{ down | pad(-7) }} {{ drop | places(3) | pad(8) }} {{ errors[3] | places(4) | pad(10) }} {{ t[3] | places(2) | pad(7) }}   <2e-16
  ```

parts:
  prediction:
    ask: What is the expected {{ amount }} when `{{ numeric }}` is {{ age }} and `{{ factor }}` is {{ up }}?
    answer: exp(intercept + slope * age + rise)
    tolerance: {places: 0}
    unit: dollars
    mistakes:
      - name: link-not-undone
        answer: eta
        feedback: That is the linear predictor, which is the logarithm of the mean.
      - name: factor-left-out
        answer: exp(intercept + slope * age)
        feedback: That is the prediction for the baseline level.
  lower:
    ask: By what percentage is the expected {{ amount }} lower for {{ down }} than for {{ base }}, other things being equal? Give a positive number.
    answer: 100 * (1 - exp(drop))
    tolerance: {places: 1}
    unit: percent
    mistakes:
      - name: coefficient-as-percentage
        answer: -100 * drop
        feedback: That shortcut is close only for coefficients near 0. Find the factor by which the mean is multiplied.
      - name: factor-for-change
        answer: 100 * exp(drop)
        feedback: That is the share that remains. The question asks for the reduction.
  older:
    ask: By what factor is the expected {{ amount }} multiplied when `{{ numeric }}` rises by {{ years }}?
    answer: exp(years * slope)
    unit: times
    tolerance: {places: 3}
    mistakes:
      - name: yearly-changes-added
        answer: 1 + years * (exp(slope) - 1)
        feedback: Under a log link the yearly changes compound.
      - name: factor-times-years
        answer: years * exp(slope)
        feedback: Each year multiplies the mean by the same factor, so the factor is raised to a power.
  releveled:
    ask: The model is fitted again with {{ down }} as the baseline level. What is the coefficient for {{ up }} now?
    answer: rise - drop
    tolerance: {places: 3}
    mistakes:
      - name: baseline-ignored
        answer: rise
        feedback: That compares {{ up }} with {{ base }}. A coefficient is measured from the baseline, which has changed.
      - name: coefficients-added
        answer: rise + drop
        feedback: You need the gap between the two levels. Mind the sign of the second coefficient.
  explain:
    kind: text
    points: 2
    ask: Explain the effects of `{{ numeric }}` and `{{ factor }}` to a product manager who has no statistical training.
    answer: >-
      Each extra year of age raises the average {{ amount }} by about {{ per_year | places(0) }}%, and these rises compound
      like interest. Compared with {{ base }}, the average is about {{ up_percent | places(0) }}% higher for {{ up }} and
      about {{ lower | places(0) }}% lower for {{ down }}. Each figure compares claims that are otherwise alike. They
      describe the size of a claim when there is one, and say nothing about how often claims happen.
    rubric:
      - Gives the effects as percentages or factors, with the right directions.
      - Compares the levels with the baseline, {{ base }}.
      - Says that the other predictor is held fixed.
      - Avoids terms such as coefficient, link and logarithm.

hints:
  - With a log link, the mean is $e$ raised to the linear predictor.
  - The level that has no row is the baseline. Its coefficient is 0.

solution: |
  The model is $\ln \mu = \eta$, so $\mu = e^\eta$. In the first part $\eta = {{ eta }}$.

  Adding $b$ to $\eta$ multiplies the mean by $e^b$, which is a change of $100(e^b - 1)$ percent. A rise of
  {{ years }} years adds {{ years }} times the coefficient.

  A change of baseline alters no prediction. It subtracts the new baseline's coefficient from that of every level, and
  adds it to the intercept.

examples:
  original:
    scenario: motor
    parameters: {intercept: 6.4, slope: 0.06, rise: 0.3, drop: -0.25, age: 5, years: 4}
    answers: {prediction: 1097, lower: 22.1, older: 1.271, releveled: 0.55}
