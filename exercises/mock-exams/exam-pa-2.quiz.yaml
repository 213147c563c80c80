title: 'Exam PA mock 2: predicting a class'
minutes: 105
questions:
  - {exercise: data-preparation/rebalance-classes, points: 6}
  - {pick: 1, from: [unsupervised/how-many-clusters, unsupervised/linkage], points: 5}
  - {exercise: regression/choose-a-glm, points: 4}
  - {exercise: regression/logistic-odds, points: 5}
  - {pick: 1, from: [model-selection/aic-and-bic, model-selection/backward-selection], points: 6}
  - {pick: 1, from: [trees/gini-split, trees/information-gain], points: 6}
  - {exercise: trees/prune-a-tree, points: 6}
  - {pick: 1, from: [classification/confusion-matrix, classification/cutoff-by-cost], points: 6}
  - {pick: 1, from: [classification/read-an-roc-curve, classification/auc-from-pairs], points: 6}
