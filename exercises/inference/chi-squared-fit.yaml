title: Does the mix match the plan?
topics: [inference, hypothesis tests]
difficulty: medium

scenarios:
  regions: {owner: An insurer, cases: new policies, group: Region}
  channels: {owner: A bank, cases: new accounts, group: Channel}
  lines: {owner: A claims office, cases: claims, group: Line}

parameters:
  shares: shuffle(pick([[10, 20, 30, 40], [20, 20, 20, 40], [10, 25, 25, 40], [20, 30, 50], [25, 25, 50], [10, 10, 20, 20, 40]])) / 100
  n: integer(200, 400, 100)
  drift: integers(len(shares) - 1, -13, 13)
  level: pick([0.01, 0.05, 0.05, 0.1])

values:
  groups: '["A", "B", "C", "D", "E"][:len(shares)]'
  expected: n * shares
  gaps: concat(drift, -sum(drift))
  counts: expected + gaps
  terms: gaps^2 / expected
  df: len(shares) - 1
  bars: '[round(chisq_quantile(below, df), 3) for below in [0.9, 0.95, 0.99]]'
  tabled: bars[index([0.1, 0.05, 0.01], level)]

require:
  - min(counts) >= 5
  - sum(terms) > 1
  - all(abs(sum(terms) - bars) > 0.2)

prompt: |
  {{ owner }} planned for its {{ cases }} to be shared out as below. The table also gives the counts in a random sample of
  {{ n }} {{ cases }}.

  {{ table.across({group: groups, "Planned share": shares | percent, "Count": counts}) }}

  Test whether the sample fits the plan, with Pearson's chi-squared test at the {{ level | percent }} level. You may use a printed table.

parts:
  statistic:
    ask: What is the test statistic?
    answer: sum((counts - expected)^2 / expected)
    tolerance: {places: 2}
    points: 2
    mistakes:
      - name: divided-by-observed
        answer: sum(gaps^2 / counts)
        feedback: Each squared difference is divided by the expected count, not the observed one.
      - name: not-squared
        answer: sum(abs(gaps) / expected)
        feedback: Square each difference before you divide.
  critical:
    ask: What is the critical value at the {{ level | percent }} level?
    answer: chisq_quantile(1 - level, df)
    also: tabled
    tolerance: {places: 2}
    mistakes:
      - name: all-degrees
        answer: chisq_quantile(1 - level, df + 1)
        feedback: The counts must add up to the sample size, which costs one degree of freedom.
      - name: two-tails
        answer: chisq_quantile(1 - level / 2, df)
        feedback: Only a large statistic counts against the plan, so the whole level goes in the upper tail.
  strength:
    kind: choice
    ask: At which of the levels 10%, 5% and 1% is the result significant?
    shuffle: false
    options:
      - text: All three
        right: statistic > bars[2]
        feedback: &levels Look up the critical value for each level, and see which of them the statistic is above.
      - {text: 10% and 5% only, right: "bars[1] < statistic <= bars[2]", feedback: *levels}
      - {text: 10% only, right: "bars[0] < statistic <= bars[1]", feedback: *levels}
      - {text: None of them, right: "statistic <= bars[0]", feedback: *levels}
  decision:
    kind: choice
    points: 0.5
    ask: What do you conclude at the {{ level | percent }} level?
    options:
      - text: The sample differs significantly from the plan.
        right: statistic > critical
        feedback: The plan is rejected only when the statistic is above the critical value.
      - text: The sample is consistent with the plan.
        right: statistic <= critical
        feedback: A statistic above the critical value means a poor fit.
      - text: The sample proves that the plan's shares are right.
        name: accepts-the-null
        feedback: Many other sets of shares would fit the same sample, so no test can prove one of them.

hints:
  - An expected count is the sample size times the planned share.
  - The statistic is $\sum (O - E)^2 / E$, with one degree of freedom fewer than there are groups.

solution: |
  {{ table.across({group: groups, "Observed $O$": counts, "Expected $E$": expected, "$(O - E)^2 / E$": terms | places(3)}) }}

  The last row adds up to about {{ statistic | places(2) }}. With {{ df }} degrees of freedom, the critical values at
  10%, 5% and 1% are {{ bars[0] }}, {{ bars[1] }} and {{ bars[2] }}. The one for this test is {{ tabled }}.
  {% if statistic > critical %}
  The statistic is above it, so the sample differs significantly from the plan.
  {% else %}
  The statistic is below it, so the sample is consistent with the plan, though it doesn't prove it.
  {% endif %}

examples:
  original:
    scenario: regions
    parameters: {shares: [0.1, 0.2, 0.3, 0.4], n: 200, drift: [10, -8, 6], level: 0.05}
    answers: {statistic: 8, critical: 7.815, strength: 10% and 5% only, decision: The sample differs significantly from the plan.}
