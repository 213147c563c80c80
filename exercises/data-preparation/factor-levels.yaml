title: Coding a factor for a linear model
topics: [data-preparation, factors, regression, written]
difficulty: easy

scenarios:
  vehicles: {records: motor claims, factor: body type, a: Hatchback, b: Pickup, c: Sedan, d: Van, f: Wagon, other: region}
  buildings: {records: property claims, factor: occupancy, a: Factory, b: Hotel, c: Office, d: Shop, f: Warehouse, other: construction type}

parameters:
  counts: shuffle(concat(integer(900, 1500, step=10), integers(3, 200, 700, step=10, distinct=true), integer(4, 9)))
  means: integers(5, 2000, 6000, step=50, distinct=true)
  other_levels: integer(3, 8)
  numeric: integer(2, 6)
  choice: integer(1, 3)

values:
  levels: [a, b, c, d, f]
  by_size: sorted(range(5), by=counts, reverse=true)
  base: by_size[0]
  asked: by_size[choice]
  rare: by_size[4]

tolerance: exact

prompt: |
  The table summarizes some {{ records }} by {{ factor }}. The factor is coded with dummy variables, and its most common
  level is the baseline.

  {{ table({"Level": levels, "Claims": counts, "Mean cost ($)": means}) }}

parts:
  baseline:
    kind: text
    ask: Which level is the baseline?
    accept: '{{ levels[base] }}'
  coefficient:
    ask: Cost is regressed on this factor alone by least squares, with an intercept. What is the coefficient of the dummy variable for {{ levels[asked] }}?
    answer: means[asked] - means[base]
    unit: dollars
    mistakes:
      - name: level-mean-for-difference
        answer: means[asked]
        feedback: That is the prediction for the level. The intercept supplies part of it.
      - name: first-level-as-baseline
        answer: means[asked] - means[0]
        when: base != 0
        feedback: R takes the first level in the alphabet by default, but here the baseline was chosen another way.
  size:
    ask: >-
      A larger model is fitted to a new data set. It has an intercept, {{ numeric }} numeric predictors, this factor,
      {{ other }} (a factor with {{ other_levels }} levels), and the interaction of the two factors. Every combination of
      their levels occurs in the new data. How many coefficients does the model have?
    answer: 1 + numeric + 4 + (other_levels - 1) + 4 * (other_levels - 1)
    unit: coefficients
    mistakes:
      - name: a-dummy-for-every-level
        answer: 1 + numeric + 5 + other_levels + 5 * other_levels
        feedback: A baseline level needs no dummy variable, in the main effects or in the interaction.
      - name: interaction-as-one-coefficient
        answer: 1 + numeric + 4 + other_levels
        feedback: The interaction needs a coefficient for each pair of dummy variables.
      - name: intercept-left-out
        answer: numeric + 5 * other_levels - 1
        feedback: Count the intercept too.
  recommend:
    kind: text
    points: 2
    ask: One level will cause trouble in modelling. Say which and why, and recommend what to do about it.
    answer: >-
      {{ levels[rare] }} has only {{ counts[rare] }} claims. Its coefficient would rest on those few records, so it would
      have a large standard error and would mostly fit noise. The level might also be missing from the training set or
      from a fold. I would combine it with a level that is similar in business terms. The level with the nearest
      mean cost is another candidate, though a mean of so few claims is a weak guide. This accepts a little bias for a lower variance, and keeps the records.
    rubric:
      - Identifies {{ levels[rare] }} as having too few records.
      - Explains that its estimate would be unstable, or overfitted.
      - Recommends combining it with another level, and justifies that level by its business meaning or by its mean cost.

hints:
  - With one factor, least squares predicts each level's own mean. The intercept is the prediction for the baseline.
  - A factor with $k$ levels needs $k - 1$ dummy variables. An interaction multiplies each dummy of one factor by each of the other.

solution: |
  {{ levels[base] }} has the most claims, so it is the baseline, and the intercept is its mean cost,
  {{ means[base] | money }}. Every other coefficient is a level's mean less that figure.

  In the larger model, each factor has one dummy variable fewer than it has levels, and the interaction has the product
  of those two numbers. A dummy for every level would add up to the intercept's column of 1s, and the coefficients
  would have no unique values.

examples:
  original:
    scenario: vehicles
    parameters:
      counts: [600, 300, 1200, 6, 250]
      means: [2800, 4100, 3200, 5900, 3500]
      other_levels: 4
      numeric: 3
      choice: 2
    answers: {baseline: sedan, coefficient: 900, size: 23}
