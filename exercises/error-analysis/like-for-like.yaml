title: Compare models on the same basis
topics: [subgroups, mae, model-review, written]
difficulty: hard

scenarios:
  property: {items: claims, common: Homes, rare: Shops}
  fleet: {items: repairs, common: Cars, rare: Trucks}
  health: {items: bills, common: Outpatients, rare: Inpatients}

parameters:
  rare_size: integer(50, 200, 50)
  multiple: pick(3, 4, 9)
  errors_a: '[integer(20, 45), integer(90, 150, 5)]'
  edge: pick(-1, 1) * integer(3, 7)
  # Enough to outweigh the edge when the groups count equally, and too little when they are pooled.
  setback: -sign(edge) * integer(abs(edge) + 2, 3 * abs(edge) - 2)

values:
  sizes: [multiple * rare_size, rare_size]
  n: sum(sizes)
  errors_b: errors_a + [edge, setback]
  pooled_a: mean(errors_a, weights=sizes)
  equal_b: mean(errors_b)

tolerance: {places: 2}

prompt: |
  Two cost models were tested on the same {{ n }} {{ items }}. The table gives each one's mean absolute error (MAE) in
  dollars.

  {{ table({"Group": [common, rare], "Cases": sizes, "MAE, Model A": errors_a, "MAE, Model B": errors_b}) }}

  A memo says: “Model A's pooled MAE is {{ pooled_a | money }}. The simple average of Model B's two MAEs is
  {{ equal_b | money }}. Model A is clearly far more accurate.”

parts:
  pooled_b:
    ask: Find Model B's pooled MAE, in which every case has the same weight.
    answer: (sizes[0] * errors_b[0] + sizes[1] * errors_b[1]) / n
    unit: dollars
    mistakes:
      - name: equal-for-pooled
        answer: equal_b
        feedback: That gives the two groups the same weight. Weight each by its number of cases.
      - name: swapped-weights
        answer: mean(errors_b, weights=sizes[::-1])
        feedback: Each group's MAE goes with that group's own number of cases.
  equal_a:
    ask: Find Model A's equal-subgroup MAE, in which each group has the same weight.
    answer: mean(errors_a)
    unit: dollars
    mistakes:
      - name: pooled-for-equal
        answer: pooled_a
        feedback: That weights the groups by their sizes. Here each one counts once.
  verdict:
    kind: choice
    ask: Which model has the lower MAE when both are put on the same basis?
    shuffle: false
    options:
      - text: Model A, on either basis
        right: pooled_a < pooled_b and equal_a < equal_b
        name: mixed-bases
        feedback: &pairs Compare the two pooled figures with each other, and then the two equal-subgroup figures.
      - {text: "Model B, on either basis", right: pooled_b < pooled_a and equal_b < equal_a, feedback: *pairs}
      - text: Model A when pooled, Model B with equal subgroups
        right: pooled_a < pooled_b and equal_b < equal_a
        feedback: *pairs
      - text: Model B when pooled, Model A with equal subgroups
        right: pooled_b < pooled_a and equal_a < equal_b
        feedback: *pairs
  critique:
    kind: text
    ask: Critique the memo in three or four sentences, and say how you would decide between the models.
    points: 2
    answer: >-
      The memo compares figures that weight the groups differently. The simple average gives half the weight to the small
      group, where both models do badly, so most of the gap comes from the weighting. On one basis the models are close:
      {{ pooled_a | money }} for A against {{ pooled_b | money }} for B when pooled, and {{ equal_a | money }} against
      {{ equal_b | money }} with equal subgroups. I would use the pooled MAE if every case matters equally and the
      equal-subgroup MAE if each group does, and would report the groups' own figures too.
    rubric:
      - Says that the memo's two figures use different weights, so they can't be compared.
      - Gives a like-for-like comparison, and notes that the ranking depends on the basis.
      - Ties the choice of weighting to the purpose of the model.

hints:
  - A group's total absolute error is its MAE times its number of cases.
  - You need four figures, two for each model. The memo gives two of them.

solution: |
  For a pooled MAE, weight each group's MAE by its number of cases. For an equal-subgroup MAE, take the simple average.

  {{ table({"Basis": ["Pooled", "Equal subgroups"], "Model A": [pooled_a, equal_a], "Model B": [pooled_b, equal_b]}) }}

  Only figures in the same row can be compared, and the memo took one from each row.
  Model {{ "A" if edge > 0 else "B" }} is better in the large group, which decides the pooled figure.
  Model {{ "B" if edge > 0 else "A" }} is better in the small group by a wider margin, which decides the other.

examples:
  original:
    scenario: property
    parameters: {rare_size: 100, multiple: 4, errors_a: [30, 120], edge: -5, setback: 10}
    answers:
      pooled_b: 46
      equal_a: 75
      verdict: Model B when pooled, Model A with equal subgroups
