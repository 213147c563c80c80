title: 'Exam PA mock 1: predicting an amount'
minutes: 105
questions:
  - {pick: 1, from: [data-preparation/log-transform, data-preparation/explore-a-summary], points: 6}
  - {pick: 1, from: [data-preparation/factor-levels, data-preparation/missing-values-and-leaks], points: 5}
  - {pick: 1, from: [unsupervised/variance-explained, unsupervised/component-scores], points: 5}
  - {pick: 1, from: [regression/least-squares-line, regression/interaction-slopes], points: 4}
  - {exercise: regression/read-a-linear-model, points: 6}
  - {pick: 1, from: [regression/log-link-coefficients, regression/exposure-offset, regression/deviance-and-dispersion], points: 6}
  - {pick: 1, from: [model-selection/ridge-and-lasso, model-selection/cross-validation], points: 7}
  - {exercise: trees/read-a-tree, points: 5}
  - {pick: 1, from: [trees/random-forest, trees/tune-boosting], points: 6}
