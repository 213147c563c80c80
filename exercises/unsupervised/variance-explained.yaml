title: How much the principal components explain
topics: [unsupervised, pca, r-output, written]
difficulty: medium

scenarios:
  telematics: {variables: measures of driving style, target: claim frequency}
  weather: {variables: measures of local weather, target: crop losses}

parameters:
  tail: '[decimal(0.95, 1.2, 3), decimal(0.7, 0.85, 3), decimal(0.45, 0.62, 3), decimal(0.2, 0.4, 3)]'
  goal: pick(70, 75, 80, 85, 90, 95)
  asked: integer(2, 3)

values:
  # Five standardized variables have a total variance of 5.
  deviations: concat(round(sqrt(5 - sum(tail^2)), 3), tail)
  variances: deviations^2
  shares: variances / 5
  running: cumulative(shares)
  components: '["PC1", "PC2", "PC3", "PC4", "PC5"]'

require:
  - all(abs(running - goal / 100) > 0.003)

tolerance: {absolute: 0.001}

prompt: |
  A principal components analysis was run on five {{ variables }}, each standardized to variance 1.

  ```
  Importance of components:
                       PC1   PC2   PC3   PC4   PC5
  Standard deviation {{ deviations | places(3) | join(" ") }}
  ```

parts:
  first_share:
    ask: What proportion of the total variance does PC1 explain?
    answer: deviations[0]^2 / 5
    also: variances[0] / sum(variances)
    mistakes:
      - name: deviations-for-variances
        answer: deviations[0] / sum(deviations)
        feedback: You took a share of the standard deviations. It is the variances that add up.
      - name: deviation-not-squared
        answer: deviations[0] / 5
        feedback: The output gives a standard deviation. Turn it into a variance first.
  together:
    ask: What proportion do the first {{ asked }} components explain together?
    answer: first_share + sum(deviations[1:asked]^2) / 5
    also: sum(variances[:asked]) / sum(variances)
    mistakes:
      - name: one-component-for-running-total
        answer: shares[asked - 1]
        feedback: That is the last of them alone. Add the earlier ones.
      - name: deviations-for-variances
        answer: sum(deviations[:asked]) / sum(deviations)
        feedback: You took a share of the standard deviations. It is the variances that add up.
  needed:
    ask: What is the smallest number of components that explains at least {{ goal }}% of the variance?
    answer: sum(running < goal / 100) + 1
    tolerance: exact
    unit: components
    solution: The running total first passes {{ goal }}% there.
    mistakes:
      - name: stopped-short-of-the-goal
        answer: sum(running < goal / 100)
        feedback: That many components still fall short of the goal.
  critique:
    kind: text
    points: 2
    ask: >-
      Your assistant writes: “PC1 explains the most variance, so it is the best predictor of {{ target }}. I will add it
      to the GLM beside the five original variables.” Critique both sentences.
    answer: >-
      PCA never looks at the target. PC1 explains the most variance among the five predictors, but a later component
      could be more closely related to {{ target }}, so its value must be tested on held-out data. PC1 is also an exact
      linear combination of the five variables. Beside them it adds no information, and makes the predictors perfectly
      collinear, so that the GLM has no unique coefficients. The components should replace the original variables.
    rubric:
      - Says that PCA is unsupervised, so the variance explained is that of the predictors.
      - Says that PC1 is a linear combination of the variables, which causes perfect collinearity.
      - Recommends using components in place of the original variables.

hints:
  - Square each standard deviation to get the component's variance.
  - The components' variances add up to the total variance of the standardized variables.

solution: |
  Five standardized variables have a total variance of 5, and the components share it out.

  {{ table({"Component": components, "Variance": variances | places(3), "Proportion": shares | places(3), "Running total": running | places(3)}) }}

  {{ plot.bars(components, shares, y_label="Proportion of variance") }}

examples:
  original:
    scenario: telematics
    parameters:
      tail: [1.1, 0.8, 0.5, 0.3]
      goal: 90
      asked: 2
    answers: {first_share: 0.562, together: 0.804, needed: 3}
