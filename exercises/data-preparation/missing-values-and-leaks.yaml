title: Missing values and leaked targets
topics: [data-preparation, missing-values, written]
difficulty: medium

scenarios:
  injury:
    target: the final cost of an injury claim
    moment: the day on which it is reported
    variable: weekly hours worked
    known: The claimant's occupation
    also_known: The part of the body that was injured
    leak: The number of days until the claim was closed
    other_leak: The total of the legal fees paid
  hospital:
    target: the length of a hospital stay
    moment: the day of admission
    variable: age
    known: The number of stays in the previous year
    also_known: Whether the admission was an emergency
    leak: The number of meals served during the stay
    other_leak: The place to which the patient was discharged

parameters:
  centre: integer(32, 48)
  offsets: integers(4, -9, 9, distinct=true)
  missing: integer(2, 4)
  second_leaks: pick(true, false)
  higher: pick(true, false)
  gap: integer(30, 70, step=5)

values:
  seen: centre + concat(offsets, -sum(offsets))
  n: 5 + missing
  squares: sum_of_squares(seen)

require:
  - abs(sum(offsets)) <= 14

tolerance: {places: 2}

prompt: |
  A model is to predict {{ target }}, on {{ moment }}. In a small extract of {{ n }} records, the predictor
  “{{ variable }}” is missing for {{ missing }}. The other five values are {{ seen }}.

parts:
  before:
    ask: What is the sample variance of the five known values? Divide by one less than the number of values.
    answer: variance(seen)
    solution: ${{ squares }}/4$
    mistakes:
      - name: divided-by-n
        answer: pvariance(seen)
        feedback: You divided by the number of values.
  after:
    ask: Each missing value is replaced by the mean of the known ones. What is the sample variance of all {{ n }} values?
    answer: before * 4 / (n - 1)
    mistakes:
      - name: variance-assumed-unchanged
        answer: variance(seen)
        feedback: The mean is unchanged, but the new values lie exactly on it. What does that do to the spread?
      - name: divided-by-n
        answer: squares / n
        feedback: You divided by the number of values.
  leaks:
    kind: choices
    ask: Which of these other variables must be left out because they would leak the target?
    options:
      - text: '{{ known }}'
        feedback: This is known when the prediction is made, so it may be used.
      - text: '{{ leak }}'
        right: true
      - text: '{{ other_leak if second_leaks else also_known }}'
        right: second_leaks
        feedback: This is known when the prediction is made, so it may be used.
      - text: The month of the year on {{ moment }}
        feedback: It may be a weak predictor, but it is known in time, so it isn't a leak.
  recommend:
    kind: text
    points: 2
    ask: >-
      In the full data, “{{ variable }}” is missing for about a third of the records. Their mean target is {{ gap }}%
      {{ "higher" if higher else "lower" }} than that of the rest. Your assistant wants to delete every record in which it is
      missing. Critique that, and recommend another way.
    answer: >-
      Deleting them would lose a third of the data, and the values are not missing completely at random. Those records
      have {{ "higher" if higher else "lower" }} targets, so a model fitted to the rest would be likely to predict too
      {{ "low" if higher else "high" }}, and it could not score new records that lack the value. I would keep them, fill
      in the value from the training data only, and add an indicator that it was missing, since that fact is
      predictive. I would also ask why it is missing, to be sure that the indicator is known when the prediction is made.
    rubric:
      - Notes that a large share of the data would be lost.
      - Says that being missing is related to the target, so deletion would bias the model.
      - Recommends keeping the records, with an indicator or a separate level for the missing values.

hints:
  - A value that equals the mean adds nothing to the sum of squared deviations, but it does add to the count.
  - For each variable, ask whether its value is known on {{ moment }}.

solution: |
  The five known values have mean {{ centre }}, and their squared deviations add up to {{ squares }}. Filling in the mean
  changes neither figure, but the divisor grows from 4 to {{ n }} − 1. So this way of imputing understates a
  variable's spread.

  A variable leaks the target if it is known only after the outcome has begun to unfold. It makes the model look good in
  testing, and isn't there when a real prediction is needed.

examples:
  original:
    scenario: injury
    parameters:
      centre: 40
      offsets: [-8, -2, 0, 4]
      missing: 3
      second_leaks: false
    answers: {before: 30, after: 17.14, leaks: [The number of days until the claim was closed]}
