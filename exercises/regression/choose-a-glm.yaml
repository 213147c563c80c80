title: Distributions and links
topics: [regression, glm]
difficulty: easy

scenarios:
  motor:
    insurer: A motor insurer
    binary: Whether a policy is renewed
    count: The number of claims on a policy in a year
    positive: The cost of a claim that has been paid
    mixed: A policy's total claim cost in a year, which is usually zero
    signed: The revision to a reserve, as often down as up
  health:
    insurer: A health insurer
    binary: Whether a patient is readmitted
    count: The number of prescriptions that a member fills
    positive: The bill for a hospital stay
    mixed: A member's yearly hospital cost, which is zero for most
    signed: A member's change in weight over a year, as often down as up

parameters:
  family: pick("Poisson", "binomial", "normal")
  link: pick("log", "inverse", "square root")
  eta: decimal(1.2, 3.8, 2)
  power: integer(1, 3)
  low_mean: integer(2, 6)
  times: integer(2, 4)
  low_variance: low_mean * integer(2, 9)

values:
  canonical: '"log" if family == "Poisson" else "logit" if family == "binomial" else "identity"'
  other_name: '"natural log" if family == "Poisson" else "log-odds" if family == "binomial" else "identity function"'
  spread_family: '["quasi-Poisson", "gamma", "inverse Gaussian"][power - 1]'
  high_mean: low_mean * times

prompt: |
  {{ insurer }} is building several generalized linear models. Each needs a distribution for its target, and a link
  function $g$ that ties the mean $\mu$ to the linear predictor: $g(\mu) = \eta$.

parts:
  families:
    kind: match
    constant: true
    ask: Match each target to the distribution that suits it best.
    pairs:
      '{{ binary }}': Binomial
      '{{ count }}': Poisson
      '{{ positive }}': Gamma
      '{{ mixed }}': Tweedie
      '{{ signed }}': Normal
  default_link:
    kind: text
    ask: What is the canonical link of the {{ family }} distribution? Write only its name.
    accept:
      - '{{ canonical }}'
      - '{{ canonical }} link'
      - the {{ canonical }} link
      - the {{ canonical }}
      - '{{ canonical }} function'
      - '{{ canonical }} link function'
      - '{{ other_name }}'
      - '{{ "logarithm" if family == "Poisson" else "logistic" if family == "binomial" else "linear" }}'
      - '{{ "logarithmic" if family == "Poisson" else "log odds" if family == "binomial" else canonical }}'
      - '{{ "ln" if family == "Poisson" else "logodds" if family == "binomial" else canonical }}'
      - '{{ "natural logarithm" if family == "Poisson" else canonical }}'
  mu:
    ask: One model uses the {{ link }} link. What mean does it predict where the linear predictor is {{ eta }}?
    answer: exp(eta) if link == "log" else 1 / eta if link == "inverse" else eta^2
    tolerance: {places: 3}
    mistakes:
      - name: link-applied-for-its-inverse
        answer: log(eta) if link == "log" else sqrt(eta)
        when: link != "inverse"
        feedback: The link takes the mean to the linear predictor. You need to go the other way.
      - name: link-not-undone
        answer: eta
        feedback: The mean equals the linear predictor only under the identity link.
  spread:
    ask: >-
      In a model of the {{ spread_family }} family, a record with mean {{ low_mean }} has variance {{ low_variance }}. What is the
      variance of a record with mean {{ high_mean }}, and the same weight?
    answer: low_variance * times^power
    tolerance: exact
    mistakes:
      - name: constant-variance
        answer: low_variance
        feedback: The variance is the same at every mean only for the normal distribution.
      - name: wrong-variance-function
        answer: low_variance * times^(1 if power == 2 else 2)
        feedback: That is how the variance grows in another family. Recall this one's variance function.

hints:
  - Ask what values each target can take. Is it 0 or 1, a whole number, always positive, often exactly zero, or of either sign?
  - In each of these families the variance is a constant times a power of the mean.

solution: |
  | Distribution | Values | Variance grows as | Canonical link |
  |:--|:--|:--|:--|
  | Normal | Any number | A constant | Identity |
  | Binomial | 0 or 1 | $\mu(1 - \mu)$ | Logit |
  | Poisson, quasi-Poisson | 0, 1, 2, … | $\mu$ | Log |
  | Gamma | Above 0 | $\mu^2$ | Inverse |
  | Inverse Gaussian | Above 0 | $\mu^3$ | Inverse square |
  | Tweedie | Exactly 0, or above 0 | $\mu^p$, with $1 < p < 2$ | A power |

  The canonical link is only a default. Costs are usually given a log link, which keeps predictions positive and makes
  effects multiply. To predict, undo the link: $\mu = e^\eta$ for the log, $1/\eta$ for the inverse, and $\eta^2$ for the
  square root.

examples:
  original:
    scenario: motor
    parameters: {family: '"binomial"', link: '"log"', eta: 2, power: 2, low_mean: 4, times: 3, low_variance: 8}
    answers: {default_link: Logit, mu: 7.389, spread: 72}
