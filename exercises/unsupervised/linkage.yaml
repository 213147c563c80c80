title: Single, complete and average linkage
topics: [unsupervised, clustering, linkage, written]
difficulty: hard

scenarios:
  territories: {records: rating territories, basis: their mix of claims}
  hospitals: {records: hospitals, basis: their mix of treatments}

parameters:
  # No distance is more than twice another, so the triangle inequality holds.
  d: integers(10, 20, 40, distinct=true)
  cut_above: integer(1, 2)

values:
  names: '["A", "B", "C", "D", "E"]'
  distances: >-
    [[0, d[0], d[1], d[2], d[3]], [d[0], 0, d[4], d[5], d[6]], [d[1], d[4], 0, d[7], d[8]],
     [d[2], d[5], d[7], 0, d[9]], [d[3], d[6], d[8], d[9], 0]]
  pairs: '[[i, j] for i in range(5) for j in range(i + 1, 5)]'
  first: pairs[index(d, min(d))]
  rest: '[i for i in range(5) if i not in first]'
  rest_names: names[rest]
  from_one: distances[first[0]][rest]
  from_other: distances[first[1]][rest]
  nearer: '[min(a, b) for a, b in zip(from_one, from_other)]'
  farther: '[max(a, b) for a, b in zip(from_one, from_other)]'
  by_single: merge_heights(distances, "single")
  by_complete: merge_heights(distances, "complete")
  cut: by_complete[cut_above] + 0.5
  across: '[distances[i][j] for i in [0, 1] for j in [2, 3, 4]]'
require:
  # The cut must tell the two linkages apart.
  - sum(by_single < cut) != sum(by_complete < cut)

tolerance: exact

prompt: |
  Five {{ records }} are to be clustered hierarchically by {{ basis }}. These are the distances between them.

  {{ table({"From": names, "A": distances[0], "B": distances[1], "C": distances[2], "D": distances[3], "E": distances[4]}) }}

parts:
  single:
    kind: list
    ask: With single linkage, at what heights do the four merges happen? Give them from lowest to highest.
    answer: by_single
    mistakes:
      - name: complete-for-single
        answer: by_complete
        feedback: You measured between the clusters' farthest members. Single linkage uses the nearest.
      - name: smallest-distances-listed
        answer: sorted(d)[:4]
        when: any(sorted(d)[:4] != by_single)
        feedback: One of those distances is between two records that are already in the same cluster.
  complete:
    kind: list
    ask: Give the four heights for complete linkage, from lowest to highest.
    answer: by_complete
    points: 2
    mistakes:
      - name: single-for-complete
        answer: by_single
        feedback: You measured between the clusters' nearest members. Complete linkage uses the farthest.
  clusters:
    ask: The complete-linkage dendrogram is cut at height {{ cut }}. How many clusters does that give?
    answer: 5 - sum(complete < cut)
    unit: clusters
    solution: Start from five clusters, and take one away for each merge below the cut.
    mistakes:
      - name: merges-for-clusters
        answer: cut_above + 1
        feedback: That is the number of merges below the cut. Each of them leaves one cluster fewer.
      - name: single-for-complete
        answer: 5 - sum(by_single < cut)
        when: sum(by_single < cut) != sum(by_complete < cut)
        feedback: That is what the single-linkage dendrogram gives. Use the heights for complete linkage.
  average:
    ask: Under average linkage, what would be the distance between a cluster of A and B, and a cluster of C, D and E?
    answer: mean(across)
    tolerance: {places: 2}
    mistakes:
      - name: extremes-averaged
        answer: (min(across) + max(across)) / 2
        feedback: That is halfway between single and complete linkage. Average over every pair with one record from each cluster.
  recommend:
    kind: text
    points: 2
    ask: The client wants to put 200 {{ records }} into a few compact groups, and hasn't decided how many. Recommend a linkage, and give one advantage of hierarchical clustering over $k$-means here.
    answer: >-
      I recommend complete linkage. It joins two clusters only if all their members are fairly close, so it tends to
      give compact groups of similar size. Single linkage needs only one close pair, so it often adds records one at a
      time to a long chain, leaving one huge group and a few stragglers. Hierarchical clustering doesn't need the
      number of groups in advance: one dendrogram can be cut at any height, and shows the client how the groups nest.
    rubric:
      - Recommends complete or average linkage, because it gives compact, balanced groups.
      - Describes the chaining of single linkage.
      - Says that the number of clusters can be chosen afterwards, from the dendrogram.

hints:
  - Always merge the two closest clusters. The height of the merge is the distance between them.
  - After each merge, find the new cluster's distance to each other one. Single linkage takes the smallest distance between members, and complete linkage the largest.

solution: |
  Every linkage starts with the closest pair, {{ names[first[0]] }} and {{ names[first[1]] }}, at height
  {{ by_single[0] }}. The new cluster's distances to the other records then depend on the linkage.

  {{ table({"To": rest_names, "From one member": from_one, "From the other": from_other, "Single (smaller)": nearer, "Complete (larger)": farther}) }}

  Merge the closest two of the four clusters that remain, update the distances in the same way, and repeat. The heights
  are {{ by_single }} for single linkage, and {{ by_complete }} for complete linkage, whose last merge is always at the
  largest distance in the table.

  Average linkage takes the mean of all the distances from one cluster to the other, which here are {{ across }}.

examples:
  original:
    scenario: territories
    parameters:
      d: [20, 24, 35, 38, 27, 31, 40, 29, 33, 22]
      cut_above: 1
    answers: {single: '20, 22, 24, 29', complete: '20, 22, 27, 40', clusters: 3, average: 32.5}
