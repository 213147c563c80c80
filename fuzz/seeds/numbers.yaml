title: T
parameters: {n: "integer(2, 9)", y: "integers(3, 1, 9)"}
values: {m: "mean(y) / n^2"}
require: [n != 3]
prompt: "{{ y }} $x^{{ n }}$ {{ m | places(2) }}"
parts:
  a: {ask: A, answer: "sqrt(m) + log(n, 2)", mistakes: [{name: w, answer: -1/n, feedback: F, credit: 1/4}]}
  b: {ask: B, answer: "round(a^1.5, 2) / (a - 7)", tolerance: {figures: 3}, unit: percent}
