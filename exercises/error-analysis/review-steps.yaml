title: Plan a review of a model's errors
topics: [model-review, subgroups, calibration]
difficulty: easy

scenarios:
  motor: {outcome: motor claim costs, groups: urban and rural drivers, unit: dollars}
  stays: {outcome: the length of hospital stays, groups: planned and emergency admissions, unit: days}
  delivery: {outcome: delivery times, groups: local and long-distance routes, unit: minutes}

parameters:
  # The first of these is the step at which the draft falls short.
  steps: shuffle(range(5))
  asked: sample(range(6), 5)
  listed: shuffle(range(5))

values:
  findings: >-
    ["Errors are observed minus predicted, on last year's held-out cases.",
    "Over all cases, we give the MAE, the RMSE and the mean residual.",
    "The MAE and the mean residual are shown separately for each main kind of case.",
    "A plot of the residuals against the predictions shows no trend or bend.",
    "These results describe one year only, and say nothing about causes."]
  lookalikes: >-
    ["An error is the difference between the two values, on the cases that the model was fitted to.",
    "Over all cases, we give the mean residual, which is close to zero.",
    "The number of cases of each main kind is shown beside the overall scores.",
    "A histogram of all the residuals has one peak and no gaps.",
    "These results are good, so the model will do as well in the years ahead."]
  draft: '[lookalikes[step] if step == steps[0] else findings[step] for step in listed]'
  questions: >-
    ["How large is a miss on average, with every unit of error counted alike?",
    "How large are the errors, with extra weight on the worst?",
    "Do the predictions run high or low as a whole?",
    "Is one kind of case predicted less accurately than another?",
    "Does the scatter of single errors widen as predictions rise?",
    "At each level of prediction, do the observed values average what was predicted?"][asked]
  checks: >-
    ["Overall MAE", "Overall RMSE", "Overall mean residual", "MAE by subgroup", "Residual plot",
    "Table of band means"][asked]

prompt: |
  You are reviewing a model that predicts {{ outcome }}. In your team's method, each look at the errors divides the
  cases into more pieces than the one before.

parts:
  sequence:
    kind: order
    ask: Put the five steps of the review in order.
    constant: true
    items:
      - Define the residual, in {{ unit }}, and choose the cases to test on
      - Work out several summaries of the errors, with all the cases together
      - Compare the errors of two groups ({{ groups }})
      - Look for patterns in the single residuals and in narrow bands of predictions
      - State the limits of what all the checks have found
  missing:
    kind: choice
    ask: |
      A colleague's draft says only the following. One line falls short. What does the draft still need?

      {% for line in draft %}
      - {{ line }}
      {% endfor %}
    options:
      - text: A sign for the errors, and unseen cases to test on
        right: steps[0] == 0
        feedback: One line does say which way round the errors are, and which cases were used.
      - text: Overall measures of size and direction
        right: steps[0] == 1
        feedback: One line does give three summaries over all the cases.
      - text: A comparison of subgroups
        right: steps[0] == 2
        feedback: One line does break the results down by kind of case.
      - text: A check across levels of prediction
        right: steps[0] == 3
        feedback: The plot of residuals against predictions is such a check.
      - text: A caution about what the results show
        right: steps[0] == 4
        feedback: One line does say what the results can't be used for.
  tools:
    kind: match
    ask: Match each question with the check that answers it most directly.
    points: 2
    pairs:
      - ["{{ questions[0] }}", "{{ checks[0] }}"]
      - ["{{ questions[1] }}", "{{ checks[1] }}"]
      - ["{{ questions[2] }}", "{{ checks[2] }}"]
      - ["{{ questions[3] }}", "{{ checks[3] }}"]
      - ["{{ questions[4] }}", "{{ checks[4] }}"]
    solution: |
      {{ table({"Question": questions, "Check": checks}) }}

hints:
  - No error can be computed until you have said what an error is.
  - One figure for all cases is broader than one for each group, which is broader than a point for each case.

solution: |
  A fixed routine stops one flattering number from deciding the review.

  1. **Define** the residual, its units and the test cases. Every later figure depends on them.
  2. **Summarize** all the cases. The MAE gives the average size of a miss, the RMSE stresses large misses, and the mean
     residual gives their direction.
  3. **Compare subgroups**, such as {{ groups }}, since a large group can drown out a small one.
  4. **Look for patterns.** A residual plot shows trends and changing spread, and band means show calibration.
  5. **State the limits.** Good results on these cases don't establish future accuracy, fairness or cause.

  The line that falls short is “{{ lookalikes[steps[0]] }}” A sound one would be “{{ findings[steps[0]] }}”

examples:
  original:
    scenario: motor
    parameters:
      steps: [2, 0, 1, 3, 4]
      asked: [0, 1, 2, 3, 4]
    answers:
      missing: A comparison of subgroups
      tools: [Overall MAE, Overall RMSE, Overall mean residual, MAE by subgroup, Residual plot]
