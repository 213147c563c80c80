title: Paying off a loan
topics: [interest, annuities]
difficulty: hard

scenarios:
  van: {borrower: A florist, purpose: a delivery van}
  roof: {borrower: A homeowner, purpose: a new roof}
  oven: {borrower: A restaurant, purpose: new ovens}

parameters:
  loan: integer(12000, 48000, 1000)
  monthly: integer(30, 90, 5) / 10000
  years: integer(4, 8)
  elapsed: integer(1, 3)

values:
  nominal: 12 * monthly
  step: 1 + monthly
  n: 12 * years
  paid: 12 * elapsed
  left: n - paid
  annuity: (1 - step^-n) / monthly
  remaining: (1 - step^-left) / monthly

prompt: |
  {{ borrower }} borrows {{ loan | money }} for {{ purpose }}, at a nominal {{ nominal | percent }} a year compounded monthly.
  The loan is repaid in {{ n }} equal payments, one at the end of each month. Work with the unrounded payment.

parts:
  payment:
    ask: What is the monthly payment?
    answer: loan / annuity
    unit: dollars
    tolerance: {places: 2}
    solution: |
      $\dfrac{ {{ loan }} \times {{ monthly }} }{1 - {{ step }}^{- {{ n }} }} \approx {{ payment | places(2) }}$
    mistakes:
      - name: payments-in-advance
        answer: loan / (annuity * step)
        feedback: That fits payments at the start of each month. These come at the end.
      - name: flat-interest
        answer: loan * (1 + nominal * years) / n
        feedback: You charged interest on the whole loan for the whole term, but the debt falls with every payment.
  owed:
    ask: How much is still owed just after payment number {{ paid }}?
    answer: payment * remaining
    also: loan * step^paid - payment * (step^paid - 1) / monthly
    unit: dollars
    tolerance: {absolute: 1}
    solution: |
      ${{ payment | places(4) }} \times \dfrac{1 - {{ step }}^{- {{ left }} }}{{ monthly }} \approx {{ owed | places(2) }}$
    mistakes:
      - name: payments-not-discounted
        answer: payment * left
        feedback: The payments still to come include interest that isn't owed yet. Discount them.
      - name: interest-ignored
        answer: loan - payment * paid
        feedback: Part of each payment went on interest, so the debt fell by less than was paid.
  interest:
    ask: How much of the next payment is interest?
    answer: owed * monthly
    unit: dollars
    tolerance: {absolute: 0.02}
    solution: |
      ${{ owed | places(2) }} \times {{ monthly }} \approx {{ interest | places(2) }}$
    mistakes:
      - name: interest-on-original-loan
        answer: loan * monthly
        feedback: That is the interest in the first payment. Later interest is charged on what is still owed.

hints:
  - The monthly rate is a twelfth of the nominal rate.
  - At a rate $i$, $n$ payments of 1 at the ends of the months are worth $(1 - (1 + i)^{-n})/i$ today.
  - What is owed at any time is the present value of the payments that are still to come.

solution: |
  The monthly rate is $i = {{ monthly }}$. The loan is the present value of the payments, so the payment is the loan divided by

  $$\frac{1 - {{ step }}^{- {{ n }} }}{{ monthly }} \approx {{ annuity | places(5) }},$$

  which gives {{ payment | money }}. After {{ paid }} payments, {{ left }} remain. Their present value is the payment times
  {{ remaining | places(5) }}, or {{ owed | money }}. A month's interest on that is {{ interest | money }}, and the rest of the
  next payment reduces the debt.

examples:
  original:
    scenario: van
    parameters: {loan: 20000, monthly: 0.005, years: 5, elapsed: 2}
    answers: {payment: 386.66, owed: 12709.78, interest: 63.55}
