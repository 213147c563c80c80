title: One prediction when most payments are zero
topics: [mean, median, mae, mse]
difficulty: hard

scenarios:
  motor: {holder: A motor insurer, item: policy, items: policies}
  travel: {holder: A travel insurer, item: trip, items: insured trips}
  warranty: {holder: A warranty provider, item: machine, items: machines under warranty}

parameters:
  small: sorted(integers(integer(2, 3), 1, 8))
  large: integer(12, 36)
  zeros: len(small) + integer(2, 3)

values:
  claims: concat(small, large)
  payments: concat(repeat(0, zeros), claims)
  n: len(payments)
  total: sum(payments)
  amounts: distinct(payments)
  counts: '[sum(payments == amount) for amount in amounts]'
  distances: abs(amounts - mean(payments))
  squared_distances: distances^2
  squares: amounts^2
  distance_total: sum(counts * distances)
  squared_distance_total: sum(counts * squared_distances)
  square_total: sum(payments^2)

require:
  - mean(payments) != median(claims)

tolerance: {places: 2}

prompt: |
  {{ holder }} lists what it paid last year on each of {{ n }} {{ items }}, in thousands of dollars:

  {{ payments }}

  It wants a single number $a$ to serve as the predicted payment per {{ item }}. It will score $a$ on these
  data by mean absolute error (MAE) or by mean squared error (MSE).

parts:
  best_absolute:
    ask: Which $a$ gives the lowest MAE?
    answer: median(payments)
    unit: thousand dollars
    mistakes:
      - name: mean-for-median
        answer: mean(payments)
        feedback: That is the mean. It suits squared error, but another number gives a lower absolute error.
      - name: dropped-zeros
        answer: median(claims)
        feedback: You left out the zeros. A {{ item }} that cost nothing needs a prediction too.
  lowest_mae:
    ask: What is that lowest MAE?
    answer: mae(payments - best_absolute)
    unit: thousand dollars
    mistakes:
      - name: dropped-zeros
        answer: mean(claims)
        feedback: You divided by the number of claims. An error of zero still counts as an observation.
      - name: total-not-mean
        answer: total
        feedback: That is the total absolute error. The MAE is an average.
  best_squared:
    ask: Which $a$ gives the lowest MSE?
    answer: mean(payments)
    unit: thousand dollars
    mistakes:
      - name: median-for-mean
        answer: median(payments)
        feedback: That is the median. Squared error pulls the best prediction towards the large payment.
      - name: dropped-zeros
        answer: mean(claims)
        feedback: That is the payment per claim. The target is the payment per {{ item }}, zeros included.
  lowest_mse:
    ask: What is that lowest MSE?
    answer: mse(payments - best_squared)
    unit: (thousands of dollars) squared
    mistakes:
      - name: n-minus-one
        answer: variance(payments)
        feedback: You divided by $n - 1$, as for a sample variance. The MSE divides by $n$.
      - name: total-not-mean
        answer: squared_distance_total
        feedback: That is the total squared error. The MSE is an average.
  other_mse:
    ask: What is the MSE of the $a$ that minimizes the MAE?
    answer: mse(payments - best_absolute)
    unit: (thousands of dollars) squared
    mistakes:
      - name: squared-the-mean
        answer: mean(payments)^2
        feedback: You squared the MAE. Square each error first, and then take the average.
      - name: dropped-zeros
        answer: mse(claims)
        feedback: You divided by the number of claims. Average over all {{ n }} {{ items }}.
  other_mae:
    ask: What is the MAE of the $a$ that minimizes the MSE?
    answer: mae(payments - best_squared)
    unit: thousand dollars
    mistakes:
      - name: signed-residuals
        answer: 0
        feedback: You let errors of opposite sign cancel. Take the size of each one before adding.
      - name: total-not-mean
        answer: distance_total
        feedback: That is the total absolute error. The MAE is an average.

hints:
  - Each zero is an observation, so $n = {{ n }}$ throughout.
  - Absolute error is lowest at a median of the data. Squared error is lowest at their mean.
  - To score a prediction, find its distance from every payment. Average the distances for the MAE, and their squares for the MSE.

solution: |
  A constant prediction has its lowest MAE at a median and its lowest MSE at the mean. The target is the payment
  per {{ item }}, so the zeros stay in. They are {{ zeros }} of the {{ n }} payments, more than half, so the median
  is {{ best_absolute }}. The payments add up to {{ total }}, so the mean is
  ${{ total }} \div {{ n }} = {{ best_squared }}$.

  {{ table({"Payment": amounts, "How many": counts, "Distance from median": amounts, "Squared (median)": squares,
            "Distance from mean": distances, "Squared (mean)": squared_distances}) }}

  Count each row as many times as its payment occurs, add up, and divide by {{ n }}.

  - At the median, the MAE is ${{ total }} \div {{ n }} = {{ lowest_mae }}$ and the MSE is
    ${{ square_total }} \div {{ n }} = {{ other_mse }}$.
  - At the mean, the MAE is ${{ distance_total }} \div {{ n }} = {{ other_mae }}$ and the MSE is
    ${{ squared_distance_total }} \div {{ n }} = {{ lowest_mse }}$.

  Each prediction wins on its own objective: the median on MAE ({{ lowest_mae | places(2) }} against
  {{ other_mae | places(2) }}), and the mean on MSE ({{ lowest_mse | places(2) }} against {{ other_mse | places(2) }}).

examples:
  original:
    scenario: motor
    parameters: {small: [2, 2], large: 12, zeros: 4}
    answers:
      best_absolute: 0
      lowest_mae: 16/7
      best_squared: 16/7
      lowest_mse: 808/49
      other_mse: 152/7
      other_mae: 136/49
