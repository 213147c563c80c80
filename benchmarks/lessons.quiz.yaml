title: The 16 problems of the two lessons
questions:
  - error-analysis/band-pattern
  - error-analysis/calibration-bands
  - error-analysis/cancelling-errors
  - error-analysis/choose-a-metric
  - error-analysis/compare-two-models
  - error-analysis/hidden-subgroup-gap
  - error-analysis/pooled-or-equal
  - error-analysis/three-summaries
  - error-objectives/best-constants
  - error-objectives/mae-and-mse
  - error-objectives/median-interval
  - error-objectives/median-interval-with-zeros
  - error-objectives/one-large-claim
  - error-objectives/two-forecasts
  - error-objectives/which-forecast
  - error-objectives/zero-payments
