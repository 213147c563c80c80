title: Class test
minutes: 30
questions:
  - course/sum
  - course/shapes
