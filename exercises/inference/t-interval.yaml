title: A confidence interval from a small sample
topics: [inference, confidence intervals]
difficulty: medium

scenarios:
  repairs: {what: time taken by a windscreen repair, cases: repairs}
  surgery: {what: length of a knee operation, cases: operations}
  surveys: {what: length of a home inspection, cases: inspections}

parameters:
  n: integer(5, 7)
  centre: integer(60, 180)
  spread: integer(4, 9)
  noise: normals(n - 1, 0, spread)
  confidence: pick([0.9, 0.95, 0.99])

values:
  data: centre + concat(noise, -sum(noise))
  squares: sum((data - centre)^2)
  df: n - 1
  upper: (1 + confidence) / 2
  tabled: round(t_quantile(upper, df), 3)
  sides: '[-1, 1]'

require:
  - squares >= 40
  - abs(sum(noise)) <= 3 * spread

prompt: |
  Assume that the {{ what }} is normally distributed. A random sample of {{ n }} {{ cases }} gave these values, in minutes:

  {{ data }}

  You may use a printed $t$ table.

parts:
  s:
    ask: What is the sample standard deviation, with divisor $n - 1$?
    answer: sd(data)
    unit: minutes
    tolerance: {places: 2}
    solution: |
      $\sqrt{ {{ squares }} / {{ df }} } \approx {{ s | places(2) }}$
    mistakes:
      - name: divisor-n
        answer: sqrt(pvariance(data))
        feedback: You divided the sum of squares by $n$. The sample variance divides by $n - 1$.
      - name: variance-for-sd
        answer: variance(data)
        feedback: That is the variance. The standard deviation is in the data's own units.
  t:
    ask: Which positive critical value does a two-sided {{ confidence | percent }} confidence interval for the mean use?
    answer: t_quantile(upper, df)
    also: tabled
    tolerance: {places: 2}
    mistakes:
      - name: z-for-t
        answer: normal_quantile(upper)
        feedback: That is the normal value. The standard deviation is estimated here, so use the $t$ distribution.
      - name: one-tail
        answer: t_quantile(confidence, df)
        feedback: That leaves all of the remaining probability in one tail. Split it between the two.
      - name: n-degrees
        answer: t_quantile(upper, n)
        feedback: Estimating the mean uses up one degree of freedom.
  limits:
    kind: list
    ask: Give that interval's lower limit and then its upper limit.
    answer: centre + sides * t * s / sqrt(n)
    unit: minutes
    also: centre + sides * tabled * s / sqrt(n)
    tolerance: {places: 1}
    points: 2
    mistakes:
      - name: sd-for-standard-error
        answer: centre + sides * t * s
        feedback: The interval is for the mean, which varies less than a single value. Use the standard error.

hints:
  - Find the mean first, then add up the squared deviations from it.
  - The interval is $\bar x \pm t\, s / \sqrt{n}$, where $t$ has $n - 1$ degrees of freedom.

solution: |
  The mean is {{ centre }}, and the squared deviations from it add up to {{ squares }}. So
  $s = \sqrt{ {{ squares }} / {{ df }} } \approx {{ s | places(3) }}$.

  A two-sided {{ confidence | percent }} interval needs the {{ upper }} quantile of the $t$ distribution with {{ df }} degrees
  of freedom, which is about {{ tabled }}. The limits are

  $${{ centre }} \pm {{ tabled }} \times \frac{{ s | places(3) }}{\sqrt{{ n }} },$$

  that is, {{ limits[0] | places(1) }} and {{ limits[1] | places(1) }} minutes.

examples:
  original:
    scenario: repairs
    parameters: {n: 5, centre: 100, spread: 6, noise: [-8, -2, 1, 3], confidence: 0.95}
    answers: {s: 5.34, t: 2.776, limits: '93.4, 106.6'}
