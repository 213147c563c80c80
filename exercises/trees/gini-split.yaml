title: Choosing a split by Gini impurity
topics: [trees, impurity, written]
difficulty: medium

scenarios:
  lapse: {records: policies, positive: Lapsed, negative: Renewed, first: payment method, second: sales channel}
  claim: {records: drivers, positive: Claim, negative: No claim, first: vehicle use, second: garaging}
  disability: {records: disability claims, positive: Recovered, negative: Still open, first: diagnosis group, second: occupation class}

parameters:
  yes_total: integer(30, 48, step=2)
  lead: integer(10, 18)
  few: integer(0, 2)
  many: integer(8, 11)
  a_is_purer: pick(true, false)

values:
  no_total: 100 - yes_total
  parent: [yes_total, no_total]
  # Both left nodes hold `lead` more positives than negatives, so the two splits misclassify equally many.
  a_left: '[lead, 0] + (few if a_is_purer else many)'
  b_left: '[lead, 0] + (many if a_is_purer else few)'
  a_right: parent - a_left
  b_right: parent - b_left
  nodes: [a_left, a_right, b_left, b_right]
  positives: '[node[0] for node in nodes]'
  negatives: '[node[1] for node in nodes]'
  sizes: positives + negatives
  impurities: '[gini(node) for node in nodes]'
  labels: '["Split A, left", "Split A, right", "Split B, left", "Split B, right"]'
  wrong: yes_total - lead

require:
  - (after_b - after_a if a_is_purer else after_a - after_b) >= 0.003
  # An unweighted average must stay wrong when it is rounded.
  - abs(mean(impurities[:2]) - after_a) > 0.002 and abs(mean(impurities[2:]) - after_b) > 0.002

tolerance: {absolute: 0.001}

prompt: |
  A node of a classification tree holds 100 {{ records }}. Split A divides it by {{ first }}, and split B by {{ second }}.

  {{ table({"Child node": labels, positive: positives, negative: negatives}) }}

  A node's Gini impurity is $1 - \sum_k p_k^2$, where $p_k$ is the share of class $k$ in it. The impurity after a
  split is the average over the two children, weighted by their sizes.

parts:
  before:
    ask: What is the Gini impurity of the node before it is split?
    answer: 1 - (yes_total / 100)^2 - (no_total / 100)^2
    mistakes:
      - name: purity-for-impurity
        answer: 1 - gini(parent)
        feedback: That is the sum of the squared shares. Subtract it from 1.
      - name: one-class-only
        answer: gini(parent) / 2
        feedback: That is $p(1 - p)$ for one class. The impurity adds that term for both classes.
  after_a:
    ask: What is the impurity after split A?
    answer: mean(impurities[:2], weights=sizes[:2])
    solution: ${{ sizes[0] }}/100 \times {{ impurities[0] | places(4) }} + {{ sizes[1] }}/100 \times {{ impurities[1] | places(4) }} \approx {{ after_a | places(3) }}$
    mistakes:
      - name: children-not-weighted
        answer: mean(impurities[:2])
        feedback: You gave the two children equal weight. Weight each by its share of the records.
  after_b:
    ask: What is the impurity after split B?
    answer: mean(impurities[2:], weights=sizes[2:])
    solution: ${{ sizes[2] }}/100 \times {{ impurities[2] | places(4) }} + {{ sizes[3] }}/100 \times {{ impurities[3] | places(4) }} \approx {{ after_b | places(3) }}$
    mistakes:
      - name: children-not-weighted
        answer: mean(impurities[2:])
        feedback: You gave the two children equal weight. Weight each by its share of the records.
  chosen:
    kind: choice
    ask: Which split does the Gini criterion choose?
    shuffle: false
    options:
      - text: Split A
        right: after_a < after_b
        feedback: The tree wants the lower impurity after the split.
      - text: Split B
        right: after_b < after_a
        feedback: The tree wants the lower impurity after the split.
      - text: Neither is preferred
        right: after_a == after_b
        feedback: They misclassify equally many records, but Gini impurity is a different measure.
  explain:
    kind: text
    points: 2
    ask: >-
      Each child predicts its majority class. Compare the two splits by classification error, and use the result to
      explain why trees are usually grown with Gini impurity or entropy.
    answer: >-
      Both splits misclassify {{ wrong }} of the 100 records, so classification error can't choose between them. It counts
      only the records outside each node's majority class, and gives no extra credit for a node that is nearly pure.
      Gini impurity and entropy are curved functions of the class shares, so they do reward such a node.
      {{ chosen }} has a left child that is {{ "pure" if few == 0 else "nearly pure" }}, where predictions can be made
      with confidence. These measures can also detect a useful split that changes no predicted class.
    rubric:
      - Finds that both splits misclassify {{ wrong }} records.
      - Says that Gini impurity and entropy are more sensitive to the purity of a node.
      - Points to the purer left child of {{ chosen }}.

hints:
  - Add the two children of either split to get the counts before splitting.
  - Find each child's impurity from its own shares, then weight it by its size out of 100.

solution: |
  Before the split the counts are {{ yes_total }} and {{ no_total }}. The children are:

  {{ table({"Child node": labels, "Size": sizes, "Gini impurity": impurities | places(4)}) }}

  The weighted averages are {{ after_a | places(3) }} for A and {{ after_b | places(3) }} for B. The tree takes the
  lower one, which is the larger fall from {{ before }}: {{ chosen }}.

examples:
  original:
    scenario: lapse
    parameters: {yes_total: 40, lead: 10, few: 0, many: 10, a_is_purer: true}
    answers: {before: 0.48, after_a: 0.4, after_b: 0.419, chosen: Split A}
