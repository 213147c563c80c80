title: Outliers and errors in a summary
topics: [data-preparation, outliers, mean, median, r-output, written]
difficulty: easy

scenarios:
  repairs: {records: repair jobs, meaning: the number of days that a repair took}
  stays: {records: rehabilitation stays, meaning: the number of days that a patient stayed}

parameters:
  # With 13 values the quartiles are the 4th and the 10th. No low value is an outlier, but for the code.
  usual: sorted(concat(integers(3, 8, 13), integers(6, 14, 22), 23 + integers(2, 0, 3)))
  large: integer(55, 95)
  code: pick(-99, -999)
  places: shuffle(range(13))

values:
  ordered: concat(code, usual, large)
  x: ordered[places]
  lower: quantile(x, 0.25)
  middle: median(x)
  upper: quantile(x, 0.75)
  average: round(mean(x), 2)
  valid: ordered[1:]

require:
  - upper - lower >= 7

prompt: |
  For 13 {{ records }}, `days` is {{ meaning }}.

  ```
  > days
   [1] {{ x | pad(4) | join(" ") }}
  > summary(days)
     Min. 1st Qu.  Median    Mean 3rd Qu.    Max.
  {{ [code, lower, middle, average, upper, large] | places(2) | pad(7) | join(" ") }}
  ```

parts:
  fences:
    kind: interval
    ask: A box plot marks a value as an outlier if it is more than 1.5 interquartile ranges beyond the nearer quartile. Give the interval of values that it would not mark.
    answer: interval(lower - 1.5 * (upper - lower), upper + 1.5 * (upper - lower))
    unit: days
    tolerance: exact
    solution: The interquartile range is ${{ upper }} - {{ lower }}$. Go 1.5 times that below {{ lower }} and above {{ upper }}.
    mistakes:
      - name: measured-from-the-median
        answer: interval(middle - 1.5 * (upper - lower), middle + 1.5 * (upper - lower))
        feedback: The limits are measured from the quartiles, not from the median.
  clean_mean:
    ask: One value is impossible, and is a code for “not recorded”. What is the mean of the other 12?
    answer: mean(valid)
    unit: days
    also: (13 * average - code) / 12
    tolerance: {places: 1}
    mistakes:
      - name: code-replaced-by-zero
        answer: sum(valid) / 13
        feedback: That treats the unknown value as 0. Leave it out of the count too.
      - name: real-outlier-removed
        answer: mean(usual)
        feedback: You have removed the largest value too. It is unusual, but it is possible.
  clean_median:
    ask: What is the median of those 12?
    answer: median(valid)
    unit: days
    tolerance: exact
    mistakes:
      - name: median-assumed-unchanged
        answer: middle
        when: middle != median(valid)
        feedback: With 12 values, the median lies halfway between the two middle ones.
  recommend:
    kind: text
    points: 2
    ask: Your assistant proposes to delete every record that the box plot marks, before any modelling. Recommend what to do with each of the marked values.
    answer: >-
      The two values need different treatment. The {{ code }} is not a measurement, so it should be recoded as missing,
      once the data's owner has confirmed what it means. The rest of that record may still be useful. The {{ large }} is
      large but possible, since durations are usually skewed to the right. I would check it, and keep it if it is real:
      deleting such cases would bias predictions downwards, and they may matter most to the business. A log
      transformation, or a model for skewed data, would limit its influence.
    rubric:
      - Treats {{ code }} as a missing value, not as a number.
      - Keeps {{ large }} unless a check shows that it is an error.
      - Explains that deleting real extreme values biases the model, or offers a way to limit their influence.

hints:
  - The interquartile range is the third quartile less the first.
  - Can a duration be negative? Can it be long?

solution: |
  In order, the values are {{ ordered }}. The box plot marks the first and the last.

  The rule only finds values that are unusual. Whether one is wrong depends on what the variable means. Taking out the code
  moves the mean from {{ average }} to {{ clean_mean | places(1) }}, while the median, which depends only on the middle
  of the order, {% if middle == clean_median %}stays at {{ middle }}{% else %}goes only from {{ middle }} to {{ clean_median }}{% endif %}.

examples:
  original:
    scenario: repairs
    parameters:
      usual: [8, 10, 12, 14, 15, 17, 19, 20, 22, 23, 25]
      large: 79
      code: -99
      places: range(13)
    answers: {fences: '[-3, 37]', clean_mean: 22, clean_median: 18}
