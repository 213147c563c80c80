title: One rate, quoted three ways
topics: [interest]
difficulty: easy

scenarios:
  monthly: {often: monthly, period: month}
  quarterly: {often: quarterly, period: quarter}
  half_yearly: {often: twice a year, period: half-year}

parameters:
  rate: integer(48, 144, 6) / 1000
  deposit: integer(2000, 20000, 500)
  years: integer(3, 12)

values:
  m: 12 if scenario == "monthly" else 4 if scenario == "quarterly" else 2
  each: rate / m
  step: 1 + each
  periods: m * years
  growth: step^m

prompt: |
  An account pays a nominal {{ rate | percent }} a year, compounded {{ often }}. A saver deposits {{ deposit | money }} and
  makes no other payment or withdrawal. The bank does not round the interest.

parts:
  effective:
    ask: What is the effective annual rate of interest, as a percentage?
    answer: 100 * ((1 + rate / m)^m - 1)
    unit: percent
    tolerance: {places: 3}
    mistakes:
      - name: nominal-for-effective
        answer: 100 * rate
        feedback: That is the nominal rate. Interest added during the year earns interest too.
      - name: rate-not-divided
        answer: 100 * ((1 + rate)^m - 1)
        feedback: Each {{ period }} earns only its share of the nominal rate.
  balance:
    ask: What is the balance after {{ years }} years?
    answer: deposit * (1 + effective / 100)^years
    unit: dollars
    tolerance: {places: 0}
    solution: |
      ${{ deposit }} \times {{ step }}^{{ periods }} \approx {{ balance | places(2) }}$
    mistakes:
      - name: simple-interest
        answer: deposit * (1 + rate * years)
        feedback: That is simple interest. Here the interest joins the balance every {{ period }}.
      - name: yearly-compounding
        answer: deposit * (1 + rate)^years
        feedback: You compounded the nominal rate once a year, but the account compounds {{ often }}.
  force:
    ask: Which rate, compounded continuously, gives the same growth? Give it as a percentage.
    answer: 100 * log(1 + effective / 100)
    unit: percent
    tolerance: {places: 3}
    solution: |
      $100 \times {{ m }} \ln {{ step }} \approx {{ force | places(3) }}$
    mistakes:
      - name: wrong-way-round
        answer: 100 * (exp(rate) - 1)
        feedback: That is what the nominal rate would earn if it were compounded continuously. Match the growth instead.

hints:
  - Each {{ period }} multiplies the balance by 1 plus the nominal rate divided by {{ m }}.
  - A continuous rate $\delta$ multiplies the balance by $e^\delta$ in a year.

solution: |
  Each {{ period }} earns ${{ rate | percent }} / {{ m }} = {{ each | percent }}$, so a year multiplies the balance by
  ${{ step }}^{{ m }} \approx {{ growth | places(6) }}$. The effective rate is about {{ effective | places(3) }}%.

  In {{ years }} years there are {{ periods }} periods, which turn the deposit into about {{ balance | money }}.

  The continuous rate $\delta$ has $e^\delta = {{ step }}^{{ m }}$, so $\delta = {{ m }} \ln {{ step }}$, about
  {{ force | places(3) }}%. The more often a rate compounds, the lower it can be for the same growth.

examples:
  original:
    scenario: monthly
    parameters: {rate: 0.06, deposit: 10000, years: 5}
    answers: {effective: 6.168%, balance: "$13,489", force: 5.985}
