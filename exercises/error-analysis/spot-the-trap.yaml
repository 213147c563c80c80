title: Spot the trap in a model report
topics: [model-review, metric-choice]
difficulty: medium

scenarios:
  years:
    claim: The old model's MAE was 410 dollars on the claims of a stormy year. The new model's is 350 dollars on the claims of a calm one. So the new model is more accurate.
    trap: cases
  filtered:
    claim: Model A's RMSE on all 9,000 claims is 900 dollars. Model B's is 600 dollars on the 8,500 claims that settled quickly. So Model B is more accurate.
    trap: cases
  shopping:
    claim: We scored both models on the same 9,000 claims, by five measures. Ours won on just one, the median absolute error, so that is the one that we present.
    trap: selection
  switched:
    claim: The plan named the RMSE as the test. Our model came second on it, but first on the MAE for the same 9,000 claims, so the summary shows only the MAE.
    trap: selection
  balanced:
    claim: Over 9,000 new claims the mean residual is 2 dollars. So a typical claim is predicted to within a few dollars.
    trap: cancelling
  totals:
    claim: For 9,000 new claims, the predicted total is within 0.1% of the actual total. So each claimant can rely on their own estimate.
    trap: cancelling
  minority:
    claim: The RMSE over 9,000 new claims is low. So the model is accurate for motorcycles, which make up 4% of those claims.
    trap: pooling
  region:
    claim: The MAE over 9,000 new claims nationwide meets our target. So it also meets the target in the island region, which had 400 of them.
    trap: pooling
  cause:
    claim: Adding the colour of the car cut both the MAE and the RMSE on the same 9,000 new claims. So repainting a car would change its claim costs.
    trap: cause
  app:
    claim: Use of our app is the model's best predictor of low costs on 9,000 new claims. So getting everyone to install it will bring costs down.
    trap: cause
  handful:
    claim: The MAE for vintage cars, on the 3 such claims that we have, is half the overall MAE. So the model is especially good for vintage cars.
    trap: sample
  top_band:
    claim: The top calibration band holds 4 claims, and their mean cost is 15% above the mean prediction. So all high predictions must be raised by 15%.
    trap: sample

values:
  # For each trap, the step that mends it, three that only seem to, and what is wrong with those three.
  steps: >-
    [["Score both models on one common test set",
      "Add more claims of the same kind to each model's own test set",
      "Give each score as a percentage of its own set's mean cost",
      "Check that the gap holds for a second metric too",
      "After that step, the gap could still be due to the claims and not to the models."],
     ["Name the deciding metric in advance, and report every score",
      "Add a confidence interval to the one score that is presented",
      "Break the score that is presented down by kind of claim",
      "Explain in the report why the winning metric is a good one",
      "After that step, readers would still see only the evidence that favours the model."],
     ["Report the MAE or the RMSE beside the net figure",
      "Work out the net figure again on ten times as many claims",
      "Shift every prediction so that the net figure is exactly zero",
      "Show that the net figure is as small in a second year",
      "Large misses in opposite directions would still leave a small net figure."],
     ["Work out the same score on that group's claims alone",
      "Work out the overall score again on twice as many claims",
      "Report the overall mean residual beside the overall score",
      "Check that the group's share of the claims is typical",
      "After that step, the other claims could still be hiding large errors in the group."],
     ["Change the feature for customers picked at random, and compare costs",
      "Confirm that the feature predicts just as well on another year's claims",
      "Check that the feature's coefficient is statistically significant",
      "Show that a second kind of model relies on the feature too",
      "That would show again that the feature goes along with cost, which was never in doubt."],
     ["Gather more such claims, and show the uncertainty",
      "Score the same claims by a second metric as well",
      "Check that those claims were not used to fit the model",
      "Gather more claims of the other kinds, to compare them with",
      "After that step, the figure could still be mostly chance."]
    ][index(["cases", "selection", "cancelling", "pooling", "cause", "sample"], trap)]

prompt: |
  A report on a model of claim costs argues as follows.

  > {{ claim }}

parts:
  flaw:
    kind: choice
    ask: What is the main flaw in this argument?
    options:
      - text: It compares scores that come from different sets of cases
        right: trap == "cases"
        feedback: Does the argument rank two models that were tested on different claims?
      - text: It picks the metric after seeing which one looks best
        right: trap == "selection"
        feedback: Nothing here suggests that a less favourable metric was held back.
      - text: It treats errors that cancel as if they were small
        right: trap == "cancelling"
        feedback: That trap takes a net figure as proof that single predictions are close. This argument doesn't do that.
      - text: It assumes that an overall score holds for one subgroup
        right: trap == "pooling"
        feedback: Does the argument go from a score for all the claims to a conclusion about one kind of claim?
      - text: It takes good prediction as evidence of cause and effect
        right: trap == "cause"
        feedback: The argument doesn't say that changing a feature would change the outcome.
      - text: It draws a firm conclusion from a handful of cases
        right: trap == "sample"
        feedback: Look at how many claims stand behind the figure that is quoted.
  remedy:
    kind: choice
    ask: Which step deals with that flaw most directly?
    because: flaw
    options:
      - {text: "{{ steps[0] }}", right: true}
      - {text: "{{ steps[1] }}", feedback: "{{ steps[4] }}"}
      - {text: "{{ steps[2] }}", feedback: "{{ steps[4] }}"}
      - {text: "{{ steps[3] }}", feedback: "{{ steps[4] }}"}

hints:
  - Separate what was measured from what is concluded. What would have to be true to get from one to the other?
  - Check which cases were used and how many, which metric, and when that metric was chosen.

solution: |
  {% if trap == "cases" %}
  An error score depends on how hard the cases are, as well as on the model. These two scores come from different claims,
  so the gap may be due to the claims alone. Score both models on the same cases, with the same weights.
  {% elif trap == "selection" %}
  Metrics reward different things, so a model can often win on one of several. Showing only that one hides the evidence
  against it. Choose the deciding metric from the purpose, before seeing results, and report the others too.
  {% elif trap == "cancelling" %}
  A net figure lets overpredictions offset underpredictions. Misses of 1,000 dollars in each direction also net to zero.
  Only a measure that removes the signs, such as the MAE or the RMSE, shows how large single errors are.
  {% elif trap == "pooling" %}
  A pooled score gives a small group a small weight, so it can look good while that group is predicted badly. The group
  has hundreds of claims, which is enough to work out its own score.
  {% elif trap == "cause" %}
  A feature can predict well just because it goes along with something else, such as the kind of customer. Accuracy on new
  data doesn't show what would happen if the feature were changed. That takes an experiment or a causal study.
  {% else %}
  An average of three or four claims can swing widely by chance, so the next few could point the other way. Say how many
  cases stand behind such a figure, and gather more before acting on it.
  {% endif %}

examples:
  original:
    scenario: years
    answers:
      flaw: It compares scores that come from different sets of cases
      remedy: Score both models on one common test set
