title: The cost of dropping the zero payments
topics: [mean, median, mse, written]
difficulty: hard

scenarios:
  phone: {item: policy, items: phone policies}
  travel: {item: trip, items: insured trips}
  appliance: {item: contract, items: appliance service contracts}

parameters:
  n: integer(200, 1000, 100)
  rate: integer(5, 40, 5)
  severity: integer(100, 600, 20)

values:
  claims: n * rate / 100
  zeros: n - claims
  total: claims * severity

tolerance: {places: 2}

prompt: |
  Of {{ n }} {{ items }}, {{ zeros }} had no payment last year. The other {{ claims }} had payments that averaged
  {{ severity | money }}. The task is to find one number to serve as the predicted payment per {{ item }}.

  An analyst deletes the rows with no payment, minimizes the mean squared error (MSE) on the rest, and so predicts
  {{ severity | money }} for every {{ item }}.

parts:
  best_squared:
    ask: Which constant minimizes the MSE over all {{ n }} rows?
    answer: claims * severity / n
    unit: dollars
    mistakes:
      - name: dropped-zeros
        answer: severity
        feedback: That is the payment per claim. Spread the total over every {{ item }}.
      - name: divided-by-zeros
        answer: total / zeros
        feedback: You divided by the number of rows with no payment. Divide by the number of all the rows.
      - name: median-for-mean
        answer: 0
        feedback: Zero is the most common payment, but squared error also answers to the size of the others.
  best_absolute:
    ask: Which constant minimizes the mean absolute error over all {{ n }} rows?
    answer: 0
    unit: dollars
    constant: true
    mistakes:
      - name: mean-for-median
        answer: best_squared
        feedback: That is the mean. Imagine all the rows in order of payment, and look at the middle.
    solution: More than half of the payments are 0, so the median is 0.
  excess:
    ask: Over all {{ n }} rows, by how much does the MSE of the analyst's prediction exceed the lowest MSE that a constant can have?
    answer: (severity - best_squared)^2
    unit: squared dollars
    mistakes:
      - name: bias-not-squared
        answer: severity - best_squared
        feedback: That is how far too high the prediction is. The MSE is in squared dollars.
      - name: difference-of-squares
        answer: severity^2 - best_squared^2
        feedback: Square the gap between the two predictions, and not each prediction by itself.
  explain:
    kind: text
    ask: >-
      The analyst says: “Rows with no payment tell us nothing about payments, so deleting them is only tidying up.” Reply
      in two or three sentences.
    points: 2
    answer: >-
      The zeros are real outcomes, and they tell us how often a payment is made. Deleting them changes the target from the
      payment per {{ item }} to the payment given that there is one, so the prediction is {{ severity | money }} where it
      should be {{ best_squared | money }}. Keep all the rows, or multiply the analyst's figure by the {{ rate }}% chance
      of a payment.
    rubric:
      - Says that the zeros are real outcomes, which carry the frequency of payments.
      - Says that deleting them changes the target to the payment per claim, and makes the prediction too high.
      - Gives a remedy, such as keeping the rows or modelling frequency and size separately.

hints:
  - The total paid is the same with or without the zeros. The number of rows isn't.
  - The MSE of a constant is the variance of the data plus the square of the constant's distance from their mean.

solution: |
  The total paid is ${{ claims }} \times {{ severity }} = {{ total }}$ dollars. Spread over all {{ n }} rows, that is a
  mean of {{ best_squared }}, which minimizes the MSE. The median, 0, minimizes absolute error.

  For any constant $a$, the MSE is the variance of the payments plus $(a - \bar y)^2$. The variance is the same whatever
  $a$ is, so the single payments aren't needed. The analyst's prediction adds
  $({{ severity }} - {{ best_squared }})^2 = {{ excess }}$.

  The analyst's figure answers another question: how much is paid when something is.

examples:
  original:
    scenario: phone
    parameters: {n: 500, rate: 20, severity: 300}
    answers: {best_squared: 60, best_absolute: 0, excess: 57600}
