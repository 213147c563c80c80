title: Has the mean moved?
topics: [inference, hypothesis tests]
difficulty: medium

scenarios:
  claims: {owner: An insurer, thing: time to settle a claim, units: hours, cases: claims}
  calls: {owner: A call centre, thing: length of a call, units: seconds, cases: calls}
  jars: {owner: A factory, thing: weight of a filled jar, units: grams, cases: jars}

parameters:
  target: integer(200, 480, 20)
  sigma: integer(12, 40, 2)
  n: pick([16, 25, 36, 64, 100])
  aim: pick([-1, 1]) * integer(120, 270) / 100
  level: pick([0.01, 0.05, 0.05, 0.1])

values:
  error: sigma / sqrt(n)
  observed: round(target + aim * error, 1)
  score: (observed - target) / error
  size: abs(score)
  tail: 1 - normal_cdf(size)

require:
  - min([abs(2 * tail - usual) for usual in [0.01, 0.05, 0.1]]) > 0.002

prompt: |
  {{ owner }} has long found the {{ thing }} to be normally distributed, with mean {{ target }} {{ units }} and standard
  deviation {{ sigma }} {{ units }}. After a change of procedure, a random sample of {{ n }} {{ cases }} has a mean of
  {{ observed }} {{ units }}. Assume that the standard deviation is unchanged, and test whether the mean has moved in either
  direction. You may use a printed normal table.

parts:
  z:
    ask: What is the test statistic $z$? It is positive when the sample mean is above the old mean.
    answer: (observed - target) / (sigma / sqrt(n))
    tolerance: {places: 2}
    mistakes:
      - name: sd-for-standard-error
        answer: (observed - target) / sigma
        feedback: You divided by the spread of single {{ cases }}. A mean of {{ n }} varies less than that.
      - name: root-forgotten
        answer: (observed - target) / (sigma / n)
        feedback: The standard error shrinks with the square root of the sample size.
  p_value:
    ask: What is the two-sided p-value?
    answer: 2 * (1 - normal_cdf(abs(z)))
    also: 2 * (1 - round(normal_cdf(round(abs(z), 2)), 4))
    tolerance: {places: 3}
    solution: |
      $2\,(1 - \Phi({{ size | places(3) }})) \approx {{ p_value | places(4) }}$
    mistakes:
      - name: one-tail
        answer: tail
        feedback: That is one tail. A move in the other direction would have counted as evidence too.
  strength:
    kind: choice
    ask: At which of the levels 10%, 5% and 1% is the result significant?
    shuffle: false
    options:
      - text: All three
        right: p_value < 0.01
        feedback: &levels A result is significant at every level that is above its p-value.
      - {text: 10% and 5% only, right: "0.01 <= p_value < 0.05", feedback: *levels}
      - {text: 10% only, right: "0.05 <= p_value < 0.1", feedback: *levels}
      - {text: None of them, right: "p_value >= 0.1", feedback: *levels}
  decision:
    kind: choice
    points: 0.5
    ask: What do you conclude at the {{ level | percent }} level?
    options:
      - text: There is significant evidence that the mean has moved.
        right: p_value < level
        feedback: Evidence is significant only when the p-value is below the level.
      - text: There is not enough evidence that the mean has moved.
        right: p_value >= level
        feedback: Compare the p-value with the level. A small p-value counts against the old mean.
      - text: There is significant evidence that the mean is unchanged.
        name: accepts-the-null
        feedback: A test can fail to reject the old mean, but it never gives evidence for that one exact value.

hints:
  - The standard error of a sample mean is $\sigma / \sqrt{n}$.
  - A two-sided p-value is twice the area beyond $|z|$.

solution: |
  If the mean is still {{ target }}, the sample mean has standard error ${{ sigma }} / \sqrt{{ n }} = {{ error }}$, so

  $$z = \frac{ {{ observed }} - {{ target }} }{{ error }} \approx {{ z | places(2) }}.$$

  The area beyond $|z|$ in one tail is about {{ tail | places(4) }}, and the p-value is twice that, about
  {{ p_value | places(3) }}. A table, which needs $z$ rounded to two places, may differ in the last digit.
  The result is significant at every level above the p-value.
  {% if p_value < level %}
  This is below {{ level }}, so we reject the old mean.
  {% else %}
  This is above {{ level }}, so we can't reject the old mean. That doesn't show that it is unchanged.
  {% endif %}

examples:
  original:
    scenario: claims
    parameters: {target: 300, sigma: 20, n: 25, aim: 2.15, level: 0.05}
    answers: {z: 2.15, p_value: 0.032, strength: 10% and 5% only, decision: There is significant evidence that the mean has moved.}
