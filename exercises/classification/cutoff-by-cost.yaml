title: A cut-off chosen by cost
topics: [classification, cut-off, written]
difficulty: medium

scenarios:
  audit:
    records: medical bills
    event: contain an overcharge
    false_alarm: auditing a correct bill
    miss: paying an overcharged bill
  inspection:
    records: home insurance applications
    event: have an undisclosed hazard
    false_alarm: inspecting a sound home
    miss: overlooking a hazard

parameters:
  fp_cost: integer(20, 80, step=10)
  # None of these makes the break-even probability one of the cut-offs on offer.
  multiple: pick(2, 2.5, 3.5, 4.5, 7, 8)
  # Records between one cut-off and the next, in proportions that suit a calibrated model.
  band_positives: '[integer(15, 25), integer(29, 33), integer(24, 26), integer(36, 44)]'
  band_negatives: '[integer(164, 176), integer(73, 77), integer(57, 63), integer(20, 35)]'

values:
  cutoffs: [0.1, 0.2, 0.3, 0.5]
  fn_cost: fp_cost * multiple
  fn: cumulative(band_positives)
  fp: '[sum(band_negatives[i:]) for i in range(4)]'
  totals: fp_cost * fp + fn_cost * fn
  errors: fp + fn

prompt: |
  A model gives the probability that {{ records }} {{ event }}. Those above a cut-off are flagged. A false positive
  ({{ false_alarm }}) costs {{ fp_cost | money }}, and a false negative ({{ miss }}) costs {{ fn_cost | money }}.
  Right decisions cost nothing. Four cut-offs were tried on validation data.

  {{ table({"Cut-off": cutoffs, "False positives": fp, "False negatives": fn}) }}

parts:
  usual_cost:
    ask: What is the total cost of the errors at the cut-off of 0.5?
    answer: fp_cost * fp[3] + fn_cost * fn[3]
    tolerance: exact
    unit: dollars
    mistakes:
      - name: costs-swapped
        answer: fn_cost * fp[3] + fp_cost * fn[3]
        feedback: Each count is multiplied by the other error's cost.
  best:
    kind: choice
    ask: Which cut-off has the lowest total cost?
    shuffle: false
    options:
      - text: '0.1'
        right: totals[0] == min(totals)
        feedback: This one has the fewest false negatives, but its false positives cost money too.
      - text: '0.2'
        right: totals[1] == min(totals)
        feedback: Weight each count by its cost, and compare all four totals.
      - text: '0.3'
        right: totals[2] == min(totals)
        feedback: Weight each count by its cost, and compare all four totals.
      - text: '0.5'
        name: fewest-errors-for-lowest-cost
        feedback: This one makes the fewest errors, but the two kinds of error don't cost the same.
  saving:
    ask: How much does the best of the four save, compared with the cut-off of 0.5?
    answer: usual_cost - min(totals)
    tolerance: exact
    unit: dollars
    mistakes:
      - name: cost-for-saving
        answer: min(totals)
        feedback: That is the lowest total cost. The question asks how far it is below the cost at 0.5.
  break_even:
    ask: >-
      Suppose that the model's probabilities are accurate. At what probability do flagging a record and not flagging it
      have the same expected cost?
    answer: fp_cost / (fp_cost + fn_cost)
    tolerance: {places: 3}
    mistakes:
      - name: costs-swapped
        answer: fn_cost / (fp_cost + fn_cost)
        feedback: The costs are the wrong way round. When a miss is dear, a small probability is enough to act on.
      - name: odds-for-probability
        answer: fp_cost / fn_cost
        feedback: Those are the break-even odds. Turn them into a probability.
  recommend:
    kind: text
    points: 2
    ask: Recommend a cut-off to a manager with no statistical training, and say what the business gives up by using it.
    answer: >-
      I recommend flagging every record whose estimated chance is above {{ best }}. Of the four rules tried it had the
      lowest cost, {{ saving | money }} less than flagging only those above 0.5. It works because a miss costs
      {{ multiple }} times as much as a false alarm, so it pays to act on a fairly small chance. The price is more false
      alarms: staff will check more records that turn out to be fine, and the share of right decisions will fall.
    rubric:
      - Recommends the cut-off of {{ best }}, and supports it with the cost or the saving.
      - Explains that a miss costs more than a false alarm.
      - Says that there will be more false alarms, or more work.
      - Uses no unexplained technical terms.

hints:
  - For each cut-off, multiply each count by its cost and add.
  - For a record with probability $p$, flagging is wrong with probability $1 - p$, and not flagging is wrong with probability $p$.

solution: |
  Each total is {{ fp_cost }} × false positives + {{ fn_cost }} × false negatives.

  {{ table({"Cut-off": cutoffs, "Errors": errors, "Total cost": totals | money}) }}

  The cut-off of 0.5 makes the fewest errors, but {{ best }} costs least, by {{ saving | money }} against 0.5.

  Flagging a record with probability $p$ has an expected cost of ${{ fp_cost }}(1 - p)$, and not flagging it has
  ${{ fn_cost }}p$. They are equal at $p = {{ fp_cost }}/({{ fp_cost }} + {{ fn_cost }})$.

examples:
  original:
    scenario: audit
    parameters:
      fp_cost: 50
      multiple: 4
      band_positives: [20, 30, 25, 40]
      band_negatives: [170, 75, 60, 25]
    answers: {usual_cost: 24250, best: '0.2', saving: 6250, break_even: 0.2}
