title: An interaction gives each group its own line
topics: [regression, interactions, factors, r-output]
difficulty: medium

scenarios:
  health: {target: a member's yearly cost, numeric: age, flag: smoker, group: smokers, others: non-smokers}
  roofs: {target: the cost of a storm claim, numeric: age, flag: timber, group: timber houses, others: other houses}

parameters:
  intercept: integer(1800, 3000, step=50)
  slope: integer(20, 60)
  extra: integer(12, 45)
  shift: -round(extra * decimal(22, 32, 1), -1)
  x: integer(38, 64)

values:
  ends: [0, 70]
  base_line: intercept + slope * ends
  group_line: intercept + shift + (slope + extra) * ends
  group_intercept: intercept + shift

require:
  - slope != extra

tolerance: exact

prompt: |
  A linear model predicts {{ target }}, in dollars. `{{ numeric }}` runs from 18 to 70 years in the data, and `{{ flag }}`
  is 1 for {{ group }} and 0 for {{ others }}.

  ```
  lm(formula = cost ~ {{ numeric }} * {{ flag }})

  Coefficients:
  (Intercept) {{ numeric | pad(12) }} {{ flag | pad(12) }}   {{ numeric }}:{{ flag }}
  {{ intercept | pad(11) }} {{ slope | pad(12) }} {{ shift | pad(12) }} {{ extra | pad(12) }}
  ```

parts:
  group_slope:
    ask: For {{ group }}, by how much does the prediction rise with each year of {{ numeric }}?
    answer: slope + extra
    unit: dollars per year
    mistakes:
      - name: interaction-as-whole-slope
        answer: extra
        feedback: That is the difference between the two groups' slopes.
      - name: interaction-left-out
        answer: slope
        feedback: That is the slope for {{ others }}.
  prediction:
    ask: What is the prediction for {{ group }} at {{ numeric }} {{ x }}?
    answer: intercept + shift + group_slope * x
    unit: dollars
    mistakes:
      - name: main-effect-left-out
        answer: intercept + (slope + extra) * x
        feedback: The group has its own intercept as well as its own slope.
      - name: interaction-not-multiplied
        answer: intercept + shift + slope * x + extra
        feedback: The interaction term is the product of both variables, so its coefficient is multiplied by the {{ numeric }}.
  crossing:
    ask: At what {{ numeric }} do the two groups have the same prediction?
    answer: -shift / extra
    tolerance: {places: 1}
    unit: years
    mistakes:
      - name: whole-slope-for-difference
        answer: -shift / (slope + extra)
        feedback: Both lines rise. The gap closes only at the difference between their slopes.
  main_effect:
    kind: choice
    constant: true
    ask: What does the negative coefficient of `{{ flag }}` tell you?
    options:
      - text: The line for {{ group }} is the lower one at {{ numeric }} 0.
        right: true
      - text: The mean cost for {{ group }} is the lower one in the data.
        name: main-effect-as-overall-effect
        feedback: With an interaction, the gap between the groups changes with {{ numeric }}, so one coefficient can't sum it up.
      - text: The line for {{ group }} is the lower one at the mean {{ numeric }}.
        feedback: That would hold if {{ numeric }} had been centred, but here it is in plain years.
      - text: The line for {{ group }} is the flatter one.
        feedback: The difference in slopes is the interaction's coefficient.

hints:
  - Write the model out twice, with `{{ flag }}` equal to 0 and then to 1.
  - The gap between the groups is the coefficient of `{{ flag }}`, plus the interaction's coefficient times the {{ numeric }}.

solution: |
  With $x$ for {{ numeric }}, the line for {{ others }} is ${{ intercept }} + {{ slope }}x$. For {{ group }}, the main
  effect is added to the intercept and the interaction to the slope: ${{ group_intercept }} + {{ group_slope }}x$.

  {{ plot.loss(ends, {others: base_line, group: group_line}, x_label="Age (years)", y_label="Predicted cost ($)") }}

  The gap between them is ${{ shift }} + {{ extra }}x$. The main effect is that gap at $x = 0$ only, and the lines
  cross where the gap is 0.

examples:
  original:
    scenario: health
    parameters: {intercept: 2000, slope: 40, extra: 25, shift: -450, x: 50}
    answers: {group_slope: 65, prediction: 4800, crossing: 18}
