title: A prediction for each kind of risk
topics: [mean, median]
difficulty: hard

scenarios:
  drivers: {item: driver, first: experienced driver, second: new driver}
  homes: {item: home, first: inland home, second: coastal home}
  pets: {item: dog, first: young dog, second: old dog}

parameters:
  amounts: '[0, integer(100, 300, 100), integer(400, 900, 100), integer(2000, 6000, 500)]'
  # Running totals of the chances, in percent. None is 50, so each median is a single amount.
  steps_first: '[pick(35, 40, 45, 55, 60, 65, 70), integer(80, 90, 5), 95]'
  steps_second: '[integer(10, 25, 5), pick(30, 35, 40, 45, 55, 60), integer(80, 90, 5)]'

values:
  chances_first: (concat(steps_first, 100) - concat(0, steps_first)) / 100
  chances_second: (concat(steps_second, 100) - concat(0, steps_second)) / 100
  running_first: cumulative(chances_first)
  running_second: cumulative(chances_second)
  median_first: amounts[sum(steps_first < 50)]
  median_second: amounts[sum(steps_second < 50)]

require:
  - median(amounts) not in [sum(amounts * chances_first), sum(amounts * chances_second)]
  - mean(amounts) != median_second
  - sum(amounts * chances_first) > median_first and sum(amounts * chances_second) > median_second

tolerance: {places: 2}

prompt: |
  Next year's claim cost for a {{ item }} will be one of four amounts, with probabilities that depend on the kind of
  {{ item }}.

  {{ table({"Cost (dollars)": amounts, first | capitalize: chances_first | places(2),
            second | capitalize: chances_second | places(2)}) }}

  A model knows which kind each {{ item }} is, and may predict any real number for each kind.

parts:
  squared_first:
    ask: Which prediction minimizes the expected squared error for the {{ first }}?
    answer: sum(chances_first * amounts)
    unit: dollars
    mistakes:
      - name: median-for-mean
        answer: median_first
        feedback: &median That is the conditional median. Squared error is sensitive to the small chance of a large cost.
      - name: ignored-probabilities
        answer: mean(amounts)
        feedback: &weights You treated the four costs as equally likely. Use the probabilities for this kind of {{ item }}.
  absolute_first:
    ask: Which prediction minimizes the expected absolute error for the {{ first }}?
    answer: median_first
    unit: dollars
    mistakes:
      - name: mean-for-median
        answer: squared_first
        feedback: &mean That is the conditional mean. It suits squared error, but another number gives a lower absolute error.
      - {name: ignored-probabilities, answer: median(amounts), feedback: *weights}
    solution: The running probabilities are {{ running_first }}. They first pass 0.5 at a cost of {{ median_first }}.
  squared_second:
    ask: Which prediction minimizes the expected squared error for the {{ second }}?
    answer: sum(chances_second * amounts)
    unit: dollars
    mistakes:
      - {name: median-for-mean, answer: median_second, feedback: *median}
      - {name: ignored-probabilities, answer: mean(amounts), feedback: *weights}
  absolute_second:
    ask: Which prediction minimizes the expected absolute error for the {{ second }}?
    answer: median_second
    unit: dollars
    mistakes:
      - {name: mean-for-median, answer: squared_second, feedback: *mean}
      - {name: ignored-probabilities, answer: median(amounts), feedback: *weights}
    solution: The running probabilities are {{ running_second }}. They first pass 0.5 at a cost of {{ median_second }}.

hints:
  - Once you know the kind of {{ item }}, only that column matters. Treat it as a distribution of its own.
  - For a mean, weight each cost by its probability. For a median, add up the probabilities until you pass one half.

solution: |
  A model with features needn't predict one constant for everyone. For each kind of {{ item }} it faces the
  constant-prediction problem again, with that kind's own distribution. Expected squared error is lowest at the
  **conditional mean**, and expected absolute error at the **conditional median**.

  {{ table({"Kind": [first | capitalize, second | capitalize], "Conditional mean": [squared_first, squared_second],
            "Conditional median": [absolute_first, absolute_second]}) }}

  Neither rule needs a symmetric distribution. Here the small chance of a cost of {{ amounts[3] }} lifts each mean above
  its median, so a model fitted by absolute error would predict less in total than the insurer expects to pay.

examples:
  original:
    scenario: drivers
    parameters:
      amounts: [0, 200, 600, 4000]
      steps_first: [60, 85, 95]
      steps_second: [20, 45, 85]
    answers: {squared_first: 310, absolute_first: 0, squared_second: 890, absolute_second: 600}
