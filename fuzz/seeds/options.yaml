title: T
scenarios: {s: {w: u}, t: {w: v}}
parameters: {y: "shuffle([1, 2.5])"}
prompt: "{% for k in y %}{{ k | money }}{% endfor %} {{ table(Y=y) }} {% if y[0] %}{{ w }}{% endif %}"
parts:
  a: {ask: A, kind: choice, options: [{text: p, right: "y[0] < 2"}, {text: q, right: "y[0] > 2"}]}
  b: {ask: B, kind: order, items: [p, q, r], because: a}
  c: {ask: C, kind: text, accept: [p]}
