title: Binomial claims and their Poisson stand-in
topics: [inference, probability]
difficulty: medium

scenarios:
  homes: {risks: homes, cause: a water leak}
  drivers: {risks: drivers, cause: a collision}
  pets: {risks: dogs, cause: surgery}

parameters:
  p: integer(10, 80, 2) / 1000
  n: integer(ceil(0.7 / p), floor(4 / p))
  most: integer(1, 2)

values:
  q: 1 - p
  rate: n * p
  counts: range(most + 1)
  exact_terms: binomial_pmf(counts, n, p)
  poisson_terms: poisson_pmf(counts, rate)

prompt: |
  An insurer covers {{ n }} {{ risks }}. In a year each one gives rise to a claim for {{ cause }} with probability {{ p }}, at most once and
  independently of the others.

parts:
  any_claim:
    ask: What is the probability of at least one claim in the year?
    answer: 1 - (1 - p)^n
    tolerance: {places: 3}
    mistakes:
      - name: probabilities-added
        answer: rate
        feedback: That is the expected number of claims. Adding probabilities counts years with several claims more than once.
      - name: exactly-one
        answer: binomial_pmf(1, n, p)
        feedback: That is exactly one claim. “At least one” also covers two, three and more.
  few:
    ask: What is the binomial probability of at most {{ most }} {{ "claim" if most == 1 else "claims" }}?
    answer: binomial_cdf(most, n, p)
    tolerance: {places: 3}
    mistakes:
      - name: zero-left-out
        answer: binomial_cdf(most, n, p) - binomial_pmf(0, n, p)
        feedback: A year with no claims also has at most {{ most }}.
      - name: one-count-only
        answer: binomial_pmf(most, n, p)
        when: most > 1
        feedback: That is the probability of exactly {{ most }}. Add the smaller counts.
  approximated:
    ask: Approximate the number of claims by a Poisson distribution with the same mean. What is the probability of at most {{ most }} {{ "claim" if most == 1 else "claims" }} now?
    answer: poisson_cdf(most, rate)
    tolerance: {places: 3}
    mistakes:
      - name: one-count-only
        answer: poisson_pmf(most, rate)
        feedback: That is the probability of exactly {{ most }}. Add the smaller counts.

hints:
  - The opposite of at least one claim is no claim at all.
  - The binomial probability of $k$ claims is $\binom{n}{k} p^k (1 - p)^{n - k}$.
  - The Poisson probability of $k$ claims is $e^{-\lambda} \lambda^k / k!$, with $\lambda = np$.

solution: |
  The number of claims is binomial, with $n = {{ n }}$ and $p = {{ p }}$. No claim has probability
  ${{ q }}^{{ n }} \approx {{ exact_terms[0] | places(4) }}$, so at least one has about {{ any_claim | places(3) }}.

  The Poisson distribution with the same mean has $\lambda = {{ n }} \times {{ p }} = {{ rate }}$.

  {{ table({"Claims $k$": counts, "$\\binom{n}{k} p^k (1-p)^{n-k}$": exact_terms | places(4), "$e^{-\\lambda} \\lambda^k / k!$": poisson_terms | places(4)}) }}

  The columns add up to about {{ few | places(3) }} and {{ approximated | places(3) }}. They are close because $p$ is small.

examples:
  original:
    scenario: homes
    parameters: {n: 50, p: 0.04, most: 2}
    answers: {any_claim: 0.870, few: 0.677, approximated: 0.677}
