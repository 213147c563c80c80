title: Information gain with three classes
topics: [trees, impurity]
difficulty: hard

scenarios:
  underwriting: {records: life applications, a: Preferred, b: Standard, c: Declined, question: whether the applicant has a normal blood pressure}
  triage: {records: injury claims, a: Settled, b: Mediated, c: Litigated, question: whether the claim was reported within a week}

parameters:
  left: '[integer(14, 30), integer(3, 10), 0]'
  right: '[integer(1, 4), integer(3, 8), integer(4, 10)]'

values:
  parent: left + right
  n_left: sum(left)
  n_right: sum(right)
  n: n_left + n_right
  classes: [a, b, c]
  bits: [entropy(parent), entropy(left), entropy(right)]

require:
  - n_left - n_right >= 2
  # An unweighted average must stay wrong when it is rounded.
  - abs(round(bits[1], 6) - round(bits[2], 6)) * (n_left - n_right) / (2 * n) > 0.002

tolerance: {absolute: 0.001}

prompt: |
  A classification tree splits {{ n }} {{ records }} by {{ question }}.

  {{ table({"Class": classes, "Left child (yes)": left, "Right child (no)": right}) }}

  A node's entropy is $-\sum_k p_k \log_2 p_k$, where $p_k$ is the share of class $k$ in it. Take $0 \log_2 0$ to be 0.

parts:
  before:
    ask: What is the entropy of the parent node?
    answer: bits[0]
    unit: bits
    solution: >-
      $-{% for count in parent %}\frac{{ count }}{{ n }}\log_2\frac{{ count }}{{ n }}{% if not loop.last %} - {% endif %}{% endfor %}
      \approx {{ before | places(3) }}$
    mistakes:
      - name: natural-log-for-base-two
        answer: round(bits[0], 6) * 0.693147
        feedback: You used natural logarithms. Divide by $\ln 2$ to change to base 2.
      - name: common-log-for-base-two
        answer: round(bits[0], 6) * 0.30103
        feedback: You used logarithms to base 10. Divide by $\log_{10} 2$ to change to base 2.
  left_entropy:
    ask: What is the entropy of the left child?
    answer: bits[1]
    unit: bits
    solution: >-
      $-\frac{{ left[0] }}{{ n_left }}\log_2\frac{{ left[0] }}{{ n_left }} - \frac{{ left[1] }}{{ n_left }}\log_2\frac{{ left[1] }}{{ n_left }}
      \approx {{ left_entropy | places(3) }}$
    mistakes:
      - name: natural-log-for-base-two
        answer: round(bits[1], 6) * 0.693147
        feedback: You used natural logarithms. Divide by $\ln 2$ to change to base 2.
      - name: gini-for-entropy
        answer: gini(left)
        feedback: That is the Gini impurity. Entropy uses the logarithms of the shares.
      - name: empty-class-as-pure-node
        answer: 0
        feedback: An empty class adds nothing to the sum, but the other two classes still do.
  right_entropy:
    ask: What is the entropy of the right child?
    answer: bits[2]
    unit: bits
    solution: >-
      $-{% for count in right %}\frac{{ count }}{{ n_right }}\log_2\frac{{ count }}{{ n_right }}{% if not loop.last %} - {% endif %}{% endfor %}
      \approx {{ right_entropy | places(3) }}$
    mistakes:
      - name: natural-log-for-base-two
        answer: round(bits[2], 6) * 0.693147
        feedback: You used natural logarithms. Divide by $\ln 2$ to change to base 2.
  gain:
    ask: What is the information gain of the split? You may work from your rounded entropies.
    answer: before - (n_left * left_entropy + n_right * right_entropy) / n
    unit: bits
    points: 2
    solution: >-
      ${{ before | places(4) }} - \frac{{ n_left }}{{ n }} \times {{ left_entropy | places(4) }}
      - \frac{{ n_right }}{{ n }} \times {{ right_entropy | places(4) }} \approx {{ gain | places(3) }}$
    mistakes:
      - name: children-not-weighted
        answer: before - (left_entropy + right_entropy) / 2
        feedback: You gave the two children equal weight. Weight each by its share of the records.
      - name: remaining-entropy-for-gain
        answer: (n_left * left_entropy + n_right * right_entropy) / n
        feedback: That is the entropy that remains after the split. The gain is how far it has fallen.

hints:
  - On a calculator, $\log_2 p = \ln p / \ln 2$. A class with no records adds 0.
  - The gain is the parent's entropy less the children's average entropy, weighted by their sizes.

solution: |
  The parent holds both children's records: {{ parent }}. Each entropy uses the shares within its own node, and an
  empty class adds nothing, since $p \log_2 p$ tends to 0 with $p$.

  The information gain is the parent's entropy less the weighted average of the children's. A tree that is grown with
  entropy works this out for every possible split, and takes the largest. The gain is never negative, even when one
  child is more mixed than its parent.

examples:
  original:
    scenario: underwriting
    parameters:
      left: [18, 6, 0]
      right: [2, 6, 8]
    answers: {before: 1.485, left_entropy: 0.811, right_entropy: 1.406, gain: 0.436}
