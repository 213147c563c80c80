title: The small group behind a good overall score
topics: [subgroups, rmse, residuals, written]
difficulty: hard

scenarios:
  electric: {items: repairs, common: petrol cars, rare: electric cars}
  exotic: {items: vet bills, common: cats and dogs, rare: exotic pets}
  abroad: {items: medical claims, common: treatment at home, rare: treatment abroad}

parameters:
  rare_size: integer(10, 30, 5)
  multiple: pick(9, 19)
  common_mean: pick(-1, 1) * integer(2, 4)
  common_rmse: integer(10, 25)
  hidden_rmse: integer(80, 130, 5)

values:
  common_size: multiple * rare_size
  n: common_size + rare_size
  common_mse: common_rmse^2
  overall_mse: (multiple * common_mse + hidden_rmse^2) / (multiple + 1)
  overall_rmse: sqrt(overall_mse)
  overall_squares: n * overall_mse
  common_squares: common_size * common_mse
  rare_squares: overall_squares - common_squares
  common_total: common_size * common_mean

tolerance: {places: 2}

prompt: |
  A cost model was tested on {{ n }} {{ items }}: {{ common_size }} for {{ common }} and {{ rare_size }} for
  {{ rare }}. The report leaves out the smaller group. A residual is observed minus predicted, in dollars, and every case
  has the same weight.

  {{ table({"Cases": ["All", common | capitalize], "Number": [n, common_size], "Mean residual": [0, common_mean],
            "Mean squared error": [overall_mse, common_mse]}) }}

parts:
  rare_mean:
    ask: Find the mean residual for {{ rare }}.
    answer: (0 - common_size * common_mean) / rare_size
    unit: dollars
    mistakes:
      - name: equal-for-pooled
        answer: -common_mean
        feedback: That would balance two groups of equal size. It is the totals of the residuals that must cancel.
      - name: reversed-sign
        answer: multiple * common_mean
        feedback: The overall mean is zero, so the two groups' totals have opposite signs.
  rare_rmse:
    ask: Find the root mean squared error (RMSE) for {{ rare }}.
    answer: sqrt((n * overall_mse - common_size * common_mse) / rare_size)
    unit: dollars
    points: 2
    mistakes:
      - name: no-square-root
        answer: rare_squares / rare_size
        credit: 1/2
        feedback: That is the group's mean squared error. One more step brings it back to dollars.
      - name: averaged-roots
        answer: (n * overall_rmse - common_size * common_rmse) / rare_size
        feedback: RMSEs don't average across groups. Work with totals of squared errors, and take the root last.
      - name: equal-for-pooled
        answer: sqrt(2 * overall_mse - common_mse)
        feedback: You treated the overall figure as a simple average of the two groups. Weight them by their sizes.
  advice:
    kind: text
    ask: The team wants to use the model to quote costs for {{ rare }}. Advise them in three or four sentences.
    points: 2
    answer: >-
      I would not use it for {{ rare }} yet. In that group its predictions are too
      {{ "low" if rare_mean > 0 else "high" }} on average (the mean residual is {{ rare_mean | money }}), and its RMSE is
      {{ rare_rmse | money }}, against {{ common_rmse | money }} for the rest. The overall figures hide this, because the
      group is small and its bias is offset by a slight opposite bias in the large group. With only {{ rare_size }} cases
      the estimates are uncertain, so I would gather more, and then adjust the model for this group.
    rubric:
      - Gives both the direction and the size of the errors in the small group.
      - Explains why the overall figures don't show them.
      - Notes that {{ rare_size }} cases give an uncertain estimate.
      - Makes a recommendation that follows from the evidence.

hints:
  - Means can't be subtracted from each other, but totals can. Multiply each mean by its number of cases.
  - Find the small group's total squared error, then its mean, and then the root.

solution: |
  Turn the means into totals, and subtract.

  All the residuals add up to 0. The large group's add up to ${{ common_size }} \times {{ common_mean }} = {{ common_total }}$,
  so the other {{ rare_size }} must offset that, and their mean is {{ rare_mean }}.

  All the squared residuals add up to ${{ n }} \times {{ overall_mse }} = {{ overall_squares }}$, and the large group's
  to {{ common_squares }}. That leaves {{ rare_squares }}, so the small group's RMSE is
  $\sqrt{ {{ rare_squares }} / {{ rare_size }} } = {{ rare_rmse }}$.

  {{ plot.bars(["All", common | capitalize, rare | capitalize], [overall_rmse | places(1), common_rmse, rare_rmse],
               numbered=true, y_label="RMSE (dollars)") }}

examples:
  original:
    scenario: electric
    parameters: {rare_size: 20, multiple: 9, common_mean: -4, common_rmse: 20, hidden_rmse: 80}
    answers: {rare_mean: 36, rare_rmse: 80}
