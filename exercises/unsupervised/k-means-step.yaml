title: One step of k-means
topics: [unsupervised, clustering, k-means]
difficulty: medium

scenarios:
  agents: {records: agencies, first: Sales score, second: Service score}
  regions: {records: districts, first: Flood score, second: Theft score}

parameters:
  low: sample([[1, 2], [1, 4], [2, 1], [2, 3], [2, 5], [3, 2], [3, 4], [4, 1], [4, 3], [1, 6]], 3)
  high: sample([[6, 8], [7, 6], [7, 9], [8, 5], [8, 7], [9, 6], [9, 8], [6, 6], [9, 4]], 3)
  between: pick([4, 6], [5, 4], [5, 5], [6, 3], [3, 7], [6, 4], [4, 7], [7, 3])
  places: shuffle(range(7))
  starts: shuffle([[integer(2, 4), integer(2, 5)], [integer(6, 8), integer(5, 8)]])

values:
  ids: range(1, 8)
  points: concat(low, high, [between])[places]
  x: '[point[0] for point in points]'
  y: '[point[1] for point in points]'
  distances: squared_distances(points, starts)
  to_a: '[pair[0] for pair in distances]'
  to_b: '[pair[1] for pair in distances]'
  homes: '["A" if a < b else "B" for a, b in distances]'
  in_a: '[i for i, home in zip(ids, homes) if home == "A"]'

require:
  - all(to_a != to_b)

tolerance: {places: 2}

prompt: |
  Seven {{ records }} are scored on two scales of the same size, and clustered by $k$-means with $k = 2$ and Euclidean
  distance. Centre A starts at ({{ starts[0] }}), and centre B at ({{ starts[1] }}).

  {{ table.across({"Record": ids, first: x, second: y}) }}

  {{ plot.scatter(x, y, labels=ids, x_label=first, y_label=second, x_range=[0, 10], y_range=[0, 10]) }}

parts:
  members:
    kind: set
    ask: Which records are assigned to centre A in the first step? Give their numbers.
    answer: in_a
    tolerance: exact
    mistakes:
      - name: other-cluster
        answer: '[i for i in ids if i not in in_a]'
        feedback: Those are the records that are nearer to centre B.
  centre:
    kind: list
    ask: Where does centre A then move to? Give its two coordinates in order.
    answer: '[mean(x[members - 1]), mean(y[members - 1])]'
    mistakes:
      - name: old-centre-averaged-in
        answer: '[mean(concat(x[in_a - 1], starts[0][0])), mean(concat(y[in_a - 1], starts[0][1]))]'
        when: mean(x[in_a - 1]) != starts[0][0] or mean(y[in_a - 1]) != starts[0][1]
        feedback: The old centre isn't a record, so it has no part in the mean.
  within:
    ask: What is the sum of the squared distances from those records to the new centre A?
    answer: sum((x[members - 1] - centre[0])^2 + (y[members - 1] - centre[1])^2)
    solution: >-
      {% for i, a, b in zip(ids, x, y) if i in members %}$({{ a }} - {{ centre[0] }})^2 + ({{ b }} - {{ centre[1] }})^2$ {{ "=" if loop.last else "+" }} {% endfor %}${{ within }}$
    mistakes:
      - name: old-centre-used
        answer: sum(to_a[in_a - 1])
        when: mean(x[in_a - 1]) != starts[0][0] or mean(y[in_a - 1]) != starts[0][1]
        feedback: Those are the distances to the starting centre.
      - name: mean-for-sum
        answer: pvariance(x[in_a - 1]) + pvariance(y[in_a - 1])
        feedback: That is the average squared distance. The question asks for the total.
  restarts:
    kind: choice
    constant: true
    ask: Why is $k$-means usually run from many random starts?
    options:
      - text: A run ends at a local minimum, which varies by start.
        right: true
      - text: The runs show how many clusters the data really have.
        feedback: Every run uses the same $k$, which is chosen beforehand.
      - text: A step can raise the within-cluster sum of squares.
        feedback: Neither assigning records nor moving centres can raise it.
      - text: The final centres are the averages over all the runs.
        feedback: Only the run with the lowest within-cluster sum of squares is kept.

hints:
  - Compare squared distances, so that you need no square roots.
  - A centre moves to the mean of its records, one coordinate at a time.

solution: |
  Each record goes to the nearer centre.

  {{ table({"Record": ids, "Squared distance to A": to_a, "Squared distance to B": to_b, "Cluster": homes}) }}

  Each centre then moves to the mean of its records, which is the point with the lowest sum of squared distances to
  them. The two steps repeat until no record changes cluster. That is a local minimum, which depends on the start, so
  the best of many runs is kept.

examples:
  original:
    scenario: agents
    parameters:
      low: [[1, 2], [2, 5], [4, 1]]
      high: [[7, 6], [8, 7], [9, 4]]
      between: [5, 4]
      places: range(7)
      starts: [[4, 4], [8, 6]]
    answers: {members: '1, 2, 3, 7', centre: '3, 3', within: 20}
