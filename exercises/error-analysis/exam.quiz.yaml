title: Error analysis exam
minutes: 30
questions:
  - pick: 1
    from: [error-analysis/three-summaries, error-analysis/cancelling-errors]
    points: 4
  - {exercise: error-analysis/choose-a-metric, points: 2}
  - pick: 1
    from: [error-analysis/pooled-or-equal, error-analysis/band-pattern]
    points: 3
  - pick: 2
    from: [error-analysis/compare-two-models, error-analysis/hidden-subgroup-gap, error-analysis/calibration-bands]
    points: 9
