title: Scaling, and the number of clusters
topics: [unsupervised, clustering, k-means, transformations, written]
difficulty: medium

scenarios:
  customers: {records: policyholders, large: income, small: age}
  firms: {records: small firms, large: payroll, small: time in business}

parameters:
  n: integer(201, 601, step=50)
  elbow: integer(3, 5)
  # In thousandths of the total. Every gain up to the elbow is several times any gain after it.
  left_at_elbow: integer(170, 240)
  early: sorted(integers(4, 10, 16), reverse=true)
  late: sorted(integers(5, 10, 26), reverse=true)
  large_sd: integer(10000, 25000, step=5000)
  small_sd: integer(8, 12, step=2)
  large_gap: integer(2000, 12000, step=1000)
  small_gap: integer(12, 28)

values:
  ks: range(1, 9)
  total: 6 * (n - 1)
  gains: concat((1000 - left_at_elbow) * early[:elbow - 1] / sum(early[:elbow - 1]), late[:8 - elbow])
  within: round(total * concat(1000, 1000 - cumulative(gains)) / 1000)

prompt: |
  An analyst clusters {{ n }} {{ records }} by six variables, which include {{ large }} (standard deviation
  {{ large_sd | money }}) and {{ small }} (standard deviation {{ small_sd }} years). All six are standardized, and $k$-means is run for
  each $k$ from 1 to 8.

  {{ plot.bars(ks, within, numbered=true, x_label="Number of clusters, k", y_label="Within-cluster sum of squares") }}

parts:
  chosen:
    ask: Which $k$ does the elbow method suggest?
    answer: elbow
    tolerance: exact
    unit: clusters
    solution: Each cluster up to this one removes a large part of the sum of squares, and each later one very little.
    mistakes:
      - name: lowest-sum-of-squares
        answer: 8
        feedback: More clusters can always lower the sum of squares. Look for the point after which they add little.
  explained:
    ask: At that $k$, what proportion of the total sum of squares is between the clusters?
    answer: 1 - within[chosen - 1] / within[0]
    tolerance: {places: 3}
    mistakes:
      - name: within-for-between
        answer: within[elbow - 1] / total
        feedback: That is the share that remains within the clusters.
  distance:
    ask: Two records differ by {{ large_gap | money }} in {{ large }} and by {{ small_gap }} years in {{ small }}, and are the same in the other variables. What is the Euclidean distance between them after standardizing?
    answer: sqrt((large_gap / large_sd)^2 + (small_gap / small_sd)^2)
    tolerance: {places: 2}
    mistakes:
      - name: root-left-out
        answer: (large_gap / large_sd)^2 + (small_gap / small_sd)^2
        feedback: That is the squared distance.
      - name: gaps-added
        answer: large_gap / large_sd + small_gap / small_sd
        feedback: That is the Manhattan distance. Euclidean distance adds the squares of the gaps.
  critique:
    kind: text
    points: 2
    ask: Your assistant would rather skip the standardizing, “to keep the clusters in real units”. Explain what would happen, and suggest how to meet that wish.
    answer: >-
      K-means groups records by distance. In raw units, gaps in {{ large }} run to thousands and gaps in {{ small }} to
      tens, so {{ large }} would swamp {{ small }} and any variable of that size. The clusters would be bands of {{ large }}, only
      because of the unit that it is measured in. Standardizing gives the variables equal weight. I would cluster
      on the standardized values, and then describe each cluster by its means in the original units.
    rubric:
      - Says that k-means depends on distances, and so on the units.
      - Says that {{ large }} would dominate the clusters.
      - Suggests clustering on standardized values and reporting in the original units.

hints:
  - With one cluster, the within-cluster sum of squares is the total sum of squares.
  - Divide each gap by its variable's standard deviation before you find the distance.

solution: |
  The sum of squares falls steeply up to $k = {{ elbow }}$ and slowly afterwards, so that is the elbow.

  The bar at $k = 1$ is the total sum of squares, {{ total }}. What is no longer within the clusters is between them.

  Standardizing subtracts a mean, which cancels in a difference, and divides by a standard deviation. So each gap is
  measured in standard deviations.

examples:
  original:
    scenario: customers
    parameters:
      n: 501
      elbow: 3
      left_at_elbow: 200
      early: [15, 10, 10, 10]
      late: [25, 20, 15, 12, 10]
      large_sd: 10000
      small_sd: 10
      large_gap: 7000
      small_gap: 24
    answers: {chosen: 3, explained: 0.8, distance: 2.5}
