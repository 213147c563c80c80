title: Best constants when half the payments are zero
topics: [median, mean]
difficulty: medium

scenarios:
  home: {item: policy, items: home policies}
  crop: {item: farm, items: insured farms}
  cyber: {item: firm, items: firms with cyber cover}

parameters:
  claims: sorted(integers(integer(2, 4), 2, 30, distinct=true))

values:
  zeros: len(claims)
  n: 2 * zeros
  payments: concat(repeat(0, zeros), claims)
  total: sum(claims)

tolerance: {places: 2}

prompt: |
  Last year an insurer paid these amounts on {{ n }} {{ items }}, in thousands of dollars:

  {{ payments }}

  It will use one real number $a$ as the predicted payment per {{ item }}.

parts:
  best_absolute:
    kind: interval
    ask: Give the whole set of values of $a$ at which the mean absolute error is lowest.
    answer: medians(payments)
    unit: thousand dollars
    mistakes:
      - name: one-median-only
        answer: median(payments)
        credit: 1/4
        feedback: That value is one of the best, but it isn't the only one. Try some values near it.
      - name: zero-only
        answer: 0
        credit: 1/4
        feedback: Zero would be the only best value if more than half of the payments were zero. Count them.
      - name: dropped-zeros
        answer: medians(claims)
        feedback: You left out the zeros. A {{ item }} that cost nothing needs a prediction too.
  best_squared:
    ask: Which $a$ gives the lowest mean squared error?
    answer: mean(payments)
    unit: thousand dollars
    mistakes:
      - name: dropped-zeros
        answer: mean(claims)
        feedback: That is the payment per claim. The target is the payment per {{ item }}, zeros included.
      - name: median-for-mean
        answer: median(payments)
        feedback: That is a median. Squared error depends on how far away each payment is, not only on their order.

hints:
  - Each zero is an observation, so there are {{ n }} in all.
  - No single payment is in the middle of this list. Look at the two that share that place, and at what lies between them.

solution: |
  The target is the payment per {{ item }}, so the zeros stay in. The two middle payments are 0 and {{ claims[0] }}.

  For any $a$ between them, {{ zeros }} payments lie below and {{ zeros }} above. A step in $a$ adds as much absolute
  error on one side as it removes on the other, so every $a$ in {{ best_absolute }} is equally good, ends included.
  Outside that interval the error rises.

  Squared error has only one minimum, at the mean of all {{ n }} payments:
  ${{ total }} \div {{ n }} = {{ best_squared }}$.

examples:
  original:
    scenario: home
    parameters:
      claims: [4, 10]
    answers:
      best_absolute: "[0, 4]"
      best_squared: 7/2
