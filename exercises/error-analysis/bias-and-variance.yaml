title: Split the MSE into spread and bias
topics: [mse, residuals]
difficulty: hard
symbols: [c]

scenarios:
  settle: {outcome: the number of days needed to settle a claim}
  stays: {outcome: the number of days that a patient spends in rehabilitation}
  repairs: {outcome: the number of days needed to repair a flooded home}

parameters:
  lean: pick(-1, 1) * integer(2, 9)
  scatter: concat(integers(2, 1, 8), integers(2, -8, 0))

values:
  deviations: concat(scatter, -sum(scatter))
  residuals: lean + deviations
  squared_deviations: deviations^2
  squares: residuals^2
  square_total: sum(squares)

require:
  - lean^2 != pvariance(residuals)

tolerance: {places: 2}

prompt: |
  A model predicts {{ outcome }}. On five new cases its residuals, observed minus predicted, are:

  {{ residuals }}

parts:
  bias:
    ask: Find the mean residual.
    answer: mean(residuals)
    unit: days
    mistakes:
      - name: dropped-signs
        answer: mae(residuals)
        when: any(residuals < 0)
        feedback: That is the mean absolute error. The mean residual keeps each residual's sign.
      - name: total-not-mean
        answer: sum(residuals)
        feedback: That is the total of the residuals. Divide by how many there are.
  spread:
    ask: Find the variance of the residuals about their mean, with 5 as the divisor.
    answer: mean((residuals - bias)^2)
    unit: squared days
    mistakes:
      - name: about-zero
        answer: mse(residuals)
        feedback: You measured each residual from zero. Subtract the mean residual before squaring.
      - name: n-minus-one
        answer: variance(residuals)
        when: variance(residuals) != mse(residuals)
        feedback: You divided by 4. This question asks for the divisor 5.
  mse:
    ask: Find the mean squared error (MSE).
    answer: spread + bias^2
    unit: squared days
    mistakes:
      - name: bias-not-squared
        answer: spread + abs(bias)
        feedback: The variance is in squared units, so the mean residual must be squared before it is added.
      - name: bias-left-out
        answer: spread
        feedback: That is only the spread about the mean residual. The MSE measures the errors from zero.
  shifted:
    kind: expression
    ask: A constant $c$ is added to every prediction. Write the new MSE as an expression in $c$.
    answer: spread + (c - bias)^2
    mistakes:
      - name: reversed-sign
        answer: spread + (bias + c)^2
        feedback: Raising a prediction lowers its residual, since the residual is observed minus predicted.
      - name: cross-term-left-out
        answer: spread + bias^2 + c^2
        feedback: That says that any shift makes things worse. The shift changes the mean residual before it is squared.
  removable:
    ask: What percentage of the original MSE does the best choice of $c$ remove?
    answer: 100 * bias^2 / mse
    unit: percent
    tolerance: {places: 1}
    mistakes:
      - name: share-that-remains
        answer: 100 * spread / mse
        feedback: That is the share that remains. The question asks for the share that goes.

hints:
  - The MSE is the variance of the residuals plus the square of their mean.
  - Adding $c$ to every prediction moves every residual by the same amount. Which of those two terms can that change?

solution: |
  The mean residual, or bias, is {{ bias }}. Measure each residual from it.

  {{ table({"Residual": residuals, "Its square": squares, "Deviation": deviations, "Squared deviation": squared_deviations}) }}

  The last column averages {{ spread }}, which is the variance. Write each residual as its deviation plus the bias, and
  square it. The cross terms add up to zero, because the deviations do. What is left is

  $$\text{MSE} = \text{variance} + \text{bias}^2 = {{ spread }} + {{ bias }}^2 = {{ mse }}.$$

  As a check, the second column adds up to {{ square_total }}, and ${{ square_total }} \div 5 = {{ mse }}$.

  Adding $c$ to the predictions takes $c$ off every residual. The variance stays as it is, so the new MSE is
  ${{ spread }} + ({{ bias }} - c)^2$. It is lowest at $c = {{ bias }}$, which removes the squared bias:
  {{ removable | places(1) }}% of the MSE. No shift can remove the rest.

examples:
  original:
    scenario: settle
    parameters:
      lean: 3
      scatter: [1, 4, -2, 0]
    answers: {bias: 3, spread: 6, mse: 15, shifted: c^2 - 6c + 15, removable: 60}
