title: Error objectives exam
minutes: 30
questions:
  - pick: 1
    from: [error-objectives/best-constants, error-objectives/mae-and-mse]
    points: 2
  - pick: 1
    from: [error-objectives/median-interval, error-objectives/median-interval-with-zeros]
    points: 4
  - pick: 1
    from: [error-objectives/two-forecasts, error-objectives/which-forecast]
    points: 6
  - {exercise: error-objectives/one-large-claim, points: 7}
  - {exercise: error-objectives/zero-payments, points: 6}
