title: T
symbols: {x: real}
parameters: {n: "pick([2, 3])"}
prompt: P
parts:
  a: {ask: A, kind: expression, answer: "diff((x - n)^3, x)", form: factored}
  b: {ask: B, kind: set, answer: "solve(x^2 - n, x)", tolerance: exact}
  c: {ask: C, kind: interval, answer: "argmin(abs(x - n) + abs(x), x)"}
  d: {ask: D, kind: list, answer: "[subs(a, x, k) for k in range(n)]"}
