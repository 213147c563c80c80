title: The best constant for each objective
topics: [mean, median]
difficulty: easy

scenarios:
  settle: {data: An insurer took these numbers of days to settle its latest claims, item: claim}
  stays: {data: A hospital ward's latest patients stayed for these numbers of days, item: patient}
  repairs: {data: A garage took these numbers of days to finish its latest repairs, item: repair}

parameters:
  days: shuffle(concat(integers(pick(4, 6), 2, 15, distinct=true), integer(24, 48)))

values:
  n: len(days)
  ordered: sorted(days)
  total: sum(days)
  each_side: n // 2
  midrange: (min(days) + max(days)) / 2

require:
  - mean(days) > median(days)
  - mean(days) not in days

tolerance: {places: 2}

prompt: |
  {{ data }}:

  {{ days }}

  One number is to be used as the prediction for every {{ item }}.

parts:
  best_absolute:
    ask: Which prediction makes the total absolute error on these data as small as possible?
    answer: median(days)
    unit: days
    mistakes:
      - name: mean-for-median
        answer: mean(days)
        feedback: That is the mean. It suits squared error, but another number gives a lower absolute error.
      - name: unsorted-middle
        answer: days[each_side]
        when: days[each_side] != median(days)
        feedback: That is the middle of the list as it is printed. Put the values in order first.
  best_squared:
    ask: Which prediction makes the total squared error on these data as small as possible?
    answer: mean(days)
    unit: days
    mistakes:
      - name: median-for-mean
        answer: median(days)
        feedback: That is the median. Squared error pulls the best prediction towards the largest value.
      - name: midrange
        answer: midrange
        feedback: That is halfway between the extremes, which makes the worst miss smallest. Every value counts here.

hints:
  - One objective cares only how many values lie on each side of the prediction. The other cares how far away they are.
  - The two answers are the median and the mean. Decide which goes with which.

solution: |
  In order, the values are {{ ordered }}.

  Absolute error is lowest at the **median**, {{ best_absolute }}, which has {{ each_side }} values on each side. A
  step away from it moves the prediction farther from more values than it brings it closer to.

  Squared error is lowest at the **mean**, ${{ total }} \div {{ n }} = {{ best_squared }}$, where the residuals add up to
  zero. It is the higher of the two, because the value {{ ordered[-1] }} pulls it up.

examples:
  original:
    scenario: settle
    parameters:
      days: [4, 5, 8, 9, 24]
    answers: {best_absolute: 8, best_squared: 10}
