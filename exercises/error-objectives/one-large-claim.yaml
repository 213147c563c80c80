title: One large claim, two best constants
topics: [mean, median, mae, mse]
difficulty: medium

scenarios:
  fire: {holder: A property insurer, items: fire claims}
  cargo: {holder: A marine insurer, items: cargo claims}
  liability: {holder: A liability insurer, items: injury claims}

parameters:
  payments: shuffle(concat(integers(4, 60, 200, 10, distinct=true), integer(450, 900, 50)))
  degree: pick("more", "less")

values:
  ordered: sorted(payments)
  total: sum(payments)
  from_median: abs(ordered - median(payments))
  from_mean: abs(ordered - mean(payments))
  median_squares: from_median^2
  mean_squares: from_mean^2
  absolute_share: max(from_median) / sum(from_median)
  squared_share: max(median_squares) / sum(median_squares)

require:
  - mean(payments) != payments[2]

tolerance: {places: 2}

prompt: |
  {{ holder }} paid these amounts on five {{ items }}, in thousands of dollars:

  {{ payments }}

  A baseline model predicts the same amount $a$ for every claim. It can be scored by mean absolute error (MAE) or by
  mean squared error (MSE).

parts:
  best_absolute:
    ask: Which $a$ gives the lowest MAE?
    answer: median(payments)
    unit: thousand dollars
    mistakes:
      - name: mean-for-median
        answer: mean(payments)
        feedback: That is the mean. It suits squared error, but another number gives a lower absolute error.
      - name: unsorted-middle
        answer: payments[2]
        when: payments[2] != median(payments)
        feedback: That is the middle of the list as it is printed. Put the payments in order first.
  lowest_mae:
    ask: What is that lowest MAE?
    answer: mae(payments - best_absolute)
    unit: thousand dollars
    mistakes:
      - name: total-not-mean
        answer: sum(from_median)
        feedback: &absolute_total That is the total absolute error. The MAE is an average.
      - name: signed-residuals
        answer: mean(payments) - median(payments)
        feedback: &signed You let errors of opposite sign cancel. Take the size of each one before adding.
  other_mse:
    ask: What is the MSE of that same $a$?
    answer: mse(payments - best_absolute)
    unit: (thousands of dollars) squared
    mistakes:
      - name: total-not-mean
        answer: sum(median_squares)
        feedback: &squared_total That is the total squared error. The MSE is an average.
      - name: squared-the-mean
        answer: mean(from_median)^2
        feedback: You squared the MAE. Square each error first, and then take the average.
  best_squared:
    ask: Which $a$ gives the lowest MSE?
    answer: mean(payments)
    unit: thousand dollars
    mistakes:
      - name: median-for-mean
        answer: median(payments)
        feedback: That is the median. Squared error pulls the best prediction towards the large claim.
      - name: dropped-outlier
        answer: mean(ordered[:4])
        when: mean(ordered[:4]) != median(payments)
        feedback: You left out the largest claim. It is scored like all the others.
  lowest_mse:
    ask: What is that lowest MSE?
    answer: mse(payments - best_squared)
    unit: (thousands of dollars) squared
    mistakes:
      - {name: total-not-mean, answer: sum(mean_squares), feedback: *squared_total}
      - name: n-minus-one
        answer: variance(payments)
        feedback: You divided by $n - 1$, as for a sample variance. The MSE divides by $n$.
  other_mae:
    ask: What is the MAE of the $a$ that minimizes the MSE?
    answer: mae(payments - best_squared)
    unit: thousand dollars
    mistakes:
      - {name: total-not-mean, answer: sum(from_mean), feedback: *absolute_total}
      - {name: signed-residuals, answer: 0, feedback: *signed}
  affected:
    kind: choice
    ask: >-
      Which objective is **{{ degree }}** affected by the largest claim? Judge by that claim's share of each objective's
      total, at the $a$ that minimizes the MAE.
    options:
      - text: Absolute error
        right: degree == "less"
        feedback: &share Work out what share of each objective's total comes from the largest claim.
      - text: Squared error
        right: degree == "more"
        feedback: *share
      - text: Both are affected equally
        feedback: Each claim has the same weight in both averages, but squaring changes how much a large miss adds.

hints:
  - Absolute error is lowest at a median of the data. Squared error is lowest at their mean.
  - For each of the two predictions, list its distance from the five payments. Average the distances, and then their squares.

solution: |
  A constant prediction has its lowest MAE at the median and its lowest MSE at the mean. In order, the third of the five
  payments is {{ best_absolute }}. The mean is ${{ total }} \div 5 = {{ best_squared }}$.

  {{ table({"Payment": ordered, "Distance from median": from_median, "Squared (median)": median_squares,
            "Distance from mean": from_mean, "Squared (mean)": mean_squares}) }}

  Average each column. At the median, the MAE is {{ lowest_mae }} and the MSE is {{ other_mse }}. At the mean, the MAE
  is {{ other_mae }} and the MSE is {{ lowest_mse }}. Each prediction wins on its own objective.

  At the median, the largest claim makes up {{ absolute_share | percent(0) }} of the absolute error and
  {{ squared_share | percent(0) }} of the squared error. So squared error is the more affected by it, and absolute error
  the less. If that claim grew, the mean would follow it and the median would not move.

examples:
  original:
    scenario: fire
    parameters:
      payments: [100, 120, 130, 150, 500]
      degree: '"more"'
    answers:
      best_absolute: 130
      lowest_mae: 86
      other_mse: 27660
      best_squared: 200
      lowest_mse: 22760
      other_mae: 120
      affected: Squared error
