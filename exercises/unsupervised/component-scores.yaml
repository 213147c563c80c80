title: Loadings and scores
topics: [unsupervised, pca, r-output, written]
difficulty: medium

scenarios:
  driving:
    record: driver
    what: monthly counts of driving events
    a: hard_brakes
    b: sharp_turns
    c: night_trips
    d: long_trips
    overall: how many events of all kinds a driver has
    first_pair: rough handling
    second_pair: tiring trips
  care:
    record: clinic
    what: daily counts of services
    a: x_rays
    b: blood_tests
    c: therapy
    d: home_visits
    overall: how busy a clinic is
    first_pair: testing
    second_pair: ongoing care

parameters:
  # These are the first two components of any four variables that form two correlated pairs.
  near: pick(-1, 1) * decimal(0.02, 0.07, 3) + 0.5
  signs: '[pick(-1, 1), pick(-1, 1)]'
  means: integers(4, 20, 40)
  deviations: integers(4, 2, 8, step=2)
  z: shuffle([pick(1, 1.5, 2), pick(-1.5, -1, -0.5), pick(0.5, 1, 1.5), pick(-2, -0.5, 0, 0.5, 2)])

values:
  names: [a, b, c, d]
  far: round(sqrt(0.5 - near^2), 3)
  first: signs[0] * [near, near, far, far]
  second: signs[1] * [far, far, -near, -near]
  x: means + deviations * z

require:
  # Each pair of variables shares a loading, so a pair that cancelled would play no part in a score.
  - z[0] + z[1] != 0 and z[2] + z[3] != 0
  - abs(sum(first * z)) > 0.1 and abs(sum(second * z)) > 0.1

tolerance: {places: 2}

prompt: |
  A principal components analysis was run on four {{ what }}, after centring and scaling them. These are the loadings of
  the first two components.

  ```
                 PC1    PC2
  {% for name, one, two in zip(names, first, second) %}
  {{ name | pad(-11) }} {{ one | places(3) | pad(6) }} {{ two | places(3) | pad(6) }}
  {% endfor %}
  ```

  {{ table({"Variable": names, "Mean": means, "Standard deviation": deviations, "One record": x}) }}

parts:
  standardized:
    kind: list
    ask: Give the record's four standardized values, in the order of the table.
    answer: (x - means) / deviations
    mistakes:
      - name: centred-but-not-scaled
        answer: x - means
        feedback: You have centred the values. Now scale them.
      - name: divided-by-the-variance
        answer: (x - means) / deviations^2
        feedback: Divide by the standard deviation, not by its square.
  score_one:
    ask: What is the record's score on PC1?
    answer: sum(first * standardized)
    mistakes:
      - name: raw-values-used
        answer: sum(first * x)
        feedback: The loadings apply to the standardized values.
      - name: loadings-squared
        answer: sum(first^2 * z)
        feedback: Use the loadings as they are printed, with their signs and without squaring.
  score_two:
    ask: What is its score on PC2?
    answer: sum(second * standardized)
    mistakes:
      - name: raw-values-used
        answer: sum(second * x)
        feedback: The loadings apply to the standardized values.
      - name: signs-dropped
        answer: sum(abs(second) * z)
        when: abs(sum((abs(second) - second) * z)) > 0.02
        feedback: Keep the loadings' signs.
  interpret:
    kind: text
    points: 2
    ask: Interpret each component for a business audience. A colleague's software prints PC2 with every sign reversed. Does that matter?
    answer: >-
      The loadings of PC1 have one sign and similar sizes, so it measures {{ overall }}. A high score means
      {{ "high" if signs[0] > 0 else "low" }} counts on all four. PC2 contrasts {{ first_pair }} ({{ a }} and {{ b }})
      with {{ second_pair }} ({{ c }} and {{ d }}). A {{ record }} with a high score leans towards
      {{ first_pair if signs[1] > 0 else second_pair }}. The reversed signs don't matter: a component is defined only up
      to its sign. The scores change sign too, and the variance explained and any model's predictions stay the same.
    rubric:
      - Describes PC1 as an overall level, and gets its direction right.
      - Describes PC2 as a contrast between the two pairs of variables.
      - Says that the sign of a whole component is arbitrary.

hints:
  - To standardize a value, subtract the mean and divide by the standard deviation.
  - A score is the sum of each loading times the matching standardized value.

solution: |
  The analysis was run on standardized variables, so a record must be standardized with the same means and standard
  deviations. That gives {{ z }}.

  A component is a weighted sum of those values, and its loadings are the weights. Variables whose loadings have the same
  sign push the score the same way, and those with opposite signs are contrasted.

examples:
  original:
    scenario: driving
    parameters:
      near: 0.54
      signs: [1, 1]
      means: [30, 24, 20, 36]
      deviations: [4, 2, 6, 8]
      z: [2, 1, -1, 0.5]
    answers: {standardized: '2, 1, -1, 0.5', score_one: 1.39, score_two: 1.64}
