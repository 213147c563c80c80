title: What a pooled score hides
topics: [subgroups, mae, rmse, residuals]
difficulty: medium

scenarios:
  region: {items: claims, first: urban claims, second: rural claims}
  vehicle: {items: repairs, first: car repairs, second: van repairs}
  pet: {items: vet bills, first: bills for cats, second: bills for dogs}

parameters:
  size_a: integer(3, 9)
  size_b: integer(2, size_a - 1)
  residual_a: pick(-1, 1) * integer(5, 25, 5)
  residual_b: -sign(residual_a) * integer(40, 120, 5)

values:
  n: size_a + size_b
  miss_a: abs(residual_a)
  miss_b: abs(residual_b)
  square_total: size_a * miss_a^2 + size_b * miss_b^2

require:
  - size_a * miss_a != size_b * miss_b

tolerance: {places: 2}

prompt: |
  A cost model is checked on {{ n }} {{ items }} that fall into two groups.

  - Group A holds {{ size_a }} {{ first }}. Every prediction is {{ miss_a | money }}
    {{ "above" if residual_a < 0 else "below" }} the observed cost.
  - Group B holds {{ size_b }} {{ second }}. Every prediction is {{ miss_b | money }}
    {{ "above" if residual_b < 0 else "below" }} the observed cost.

  A residual is observed minus predicted. A *pooled* figure gives each of the {{ n }} {{ items }} the same weight.
  An *equal-subgroup* figure gives each of the two groups the same weight.

parts:
  mae_a:
    ask: Find the mean absolute error (MAE) in group A.
    answer: miss_a
    unit: dollars
    points: 0.5
    mistakes:
      - name: total-not-mean
        answer: size_a * miss_a
        feedback: &total That is the group's total absolute error. The MAE is an average.
  mean_a:
    ask: Find the mean residual in group A.
    answer: residual_a
    unit: dollars
    points: 0.5
    mistakes:
      - name: reversed-sign
        answer: -residual_a
        feedback: &sign Check the sign. Subtract the prediction from the observed cost, in that order.
  mae_b:
    ask: Find the MAE in group B.
    answer: miss_b
    unit: dollars
    points: 0.5
    mistakes:
      - {name: total-not-mean, answer: size_b * miss_b, feedback: *total}
  mean_b:
    ask: Find the mean residual in group B.
    answer: residual_b
    unit: dollars
    points: 0.5
    mistakes:
      - {name: reversed-sign, answer: -residual_b, feedback: *sign}
  pooled_mae:
    ask: Find the pooled MAE.
    answer: (size_a * mae_a + size_b * mae_b) / n
    unit: dollars
    mistakes:
      - name: equal-for-pooled
        answer: (miss_a + miss_b) / 2
        feedback: &equal You gave the two groups the same weight. In a pooled figure the larger group counts for more.
  equal_mae:
    ask: Find the equal-subgroup MAE.
    answer: (mae_a + mae_b) / 2
    unit: dollars
    mistakes:
      - name: pooled-for-equal
        answer: pooled_mae
        feedback: You weighted the groups by their sizes. Here each group counts once, however large it is.
  pooled_rmse:
    ask: Find the pooled root mean squared error (RMSE).
    answer: sqrt((size_a * miss_a^2 + size_b * miss_b^2) / n)
    unit: dollars
    mistakes:
      - name: no-square-root
        answer: square_total / n
        feedback: That is the mean squared error. One more step brings it back to dollars.
      - name: averaged-roots
        answer: pooled_mae
        feedback: You averaged the groups' RMSEs. Pool the squared errors, and take one root at the end.
      - name: equal-for-pooled
        answer: sqrt((miss_a^2 + miss_b^2) / 2)
        feedback: *equal
  pooled_mean:
    ask: Find the pooled mean residual.
    answer: (size_a * mean_a + size_b * mean_b) / n
    unit: dollars
    mistakes:
      - {name: reversed-sign, answer: -(size_a * residual_a + size_b * residual_b) / n, feedback: *sign}
      - {name: equal-for-pooled, answer: (residual_a + residual_b) / 2, feedback: *equal}

hints:
  - A prediction above the observed cost leaves a negative residual.
  - For the pooled figures, write out all {{ n }} residuals and treat them as one list.
  - For the equal-subgroup MAE, average the two groups' MAEs.

solution: |
  Every residual in group A is {{ mean_a | signed }} and every residual in group B is {{ mean_b | signed }}. Those are
  the groups' mean residuals, and their sizes, {{ mae_a }} and {{ mae_b }}, are the groups' MAEs.

  A pooled figure counts group A's residual {{ size_a }} times and group B's {{ size_b }} times, and divides by
  {{ n }}. That gives an MAE of {{ pooled_mae | places(2) }} and a mean residual of {{ pooled_mean | places(2) }}. The
  squared residuals add up to {{ square_total }}, so the RMSE is
  $\sqrt{ {{ square_total }} / {{ n }} } \approx {{ pooled_rmse | places(2) }}$.

  The equal-subgroup MAE is halfway between {{ mae_a }} and {{ mae_b }}, at {{ equal_mae }}. The pooled MAE is lower,
  because the group that the model predicts well is also the larger one. None of the overall figures shows that the
  {{ second }} are all {{ "underpredicted" if residual_b > 0 else "overpredicted" }} by {{ miss_b | money }}.

examples:
  original:
    scenario: region
    parameters: {size_a: 4, size_b: 2, residual_a: -10, residual_b: 60}
    answers:
      mae_a: 10
      mean_a: -10
      mae_b: 60
      mean_b: 60
      pooled_mae: 80/3
      equal_mae: 35
      pooled_rmse: 10*sqrt(114)/3
      pooled_mean: 40/3
