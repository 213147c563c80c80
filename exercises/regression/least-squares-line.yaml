title: A least-squares line and its R²
topics: [regression, least-squares]
difficulty: easy

scenarios:
  fleets: {records: delivery firms, input: the number of vans, input_label: Vans, target: yearly claim cost, target_label: Cost ($000s)}
  branches: {records: branch offices, input: the number of agents, input_label: Agents, target: monthly new premium, target_label: Premium ($000s)}

parameters:
  x_mean: integer(7, 14)
  dx: pick([-4, -2, 0, 2, 4], [-3, -1, 0, 1, 3], [-4, -3, 1, 2, 4], [-5, -1, 1, 2, 3], [-3, -2, -1, 1, 5], [-4, -2, -1, 3, 4])
  y_mean: integer(25, 45)
  trend: integer(2, 3)
  noise: shuffle(pick([-4, -1, 0, 2, 3], [-3, -2, 0, 1, 4], [-5, -1, 1, 2, 3], [-4, -3, 1, 2, 4]))

values:
  x: x_mean + dx
  dy: trend * dx + noise
  y: y_mean + dy
  products: dx * dy
  sxx: sum(dx^2)
  sxy: sum(products)
  syy: sum(dy^2)
  fitted: y_mean + sxy / sxx * dx

require:
  - 0.4 < sxy^2 / (sxx * syy) < 0.97

tolerance: {places: 3}

prompt: |
  For five {{ records }}, the {{ target }} ($y$, in thousands of dollars) is regressed on {{ input }} ($x$) by
  least squares, with an intercept.

  {{ table.across({input_label: x, target_label: y}) }}

parts:
  slope:
    ask: What is the slope?
    answer: sxy / sxx
    mistakes:
      - name: x-regressed-on-y
        answer: sxy / syy
        feedback: That is the slope for predicting $x$ from $y$. Divide by the predictor's sum of squares.
      - name: line-through-the-origin
        answer: sum(x * y) / sum(x^2)
        feedback: That is the slope of a line with no intercept. Subtract the means first.
  intercept:
    ask: What is the intercept?
    answer: y_mean - slope * x_mean
    unit: thousand dollars
    tolerance: {places: 2}
    mistakes:
      - name: slope-term-added
        answer: y_mean + slope * x_mean
        feedback: The line passes through the point of means. Solve $\bar y = b_0 + b_1 \bar x$ for $b_0$.
  rss:
    ask: What is the residual sum of squares?
    answer: sum((y - intercept - slope * x)^2)
    solution: $S_{yy} - S_{xy}^2/S_{xx} = {{ syy }} - {{ sxy }}^2/{{ sxx }} \approx {{ rss | places(2) }}$
    also: syy - slope * sxy
    tolerance: {places: 2}
    mistakes:
      - name: total-for-residual
        answer: syy
        feedback: That measures the targets from their mean. Residuals are measured from the line.
      - name: explained-for-residual
        answer: sxy^2 / sxx
        feedback: That is the part of the total that the line explains.
  r_squared:
    ask: What is $R^2$?
    answer: 1 - rss / syy
    mistakes:
      - name: correlation-for-r-squared
        answer: cor(x, y)
        feedback: That is the correlation between $x$ and $y$.
      - name: unexplained-share
        answer: 1 - sxy^2 / (sxx * syy)
        feedback: That is the share of the variation that the line leaves unexplained.

hints:
  - Subtract the means from $x$ and from $y$. The slope is the sum of the products over the sum of the squares for $x$.
  - $R^2$ compares the residual sum of squares with the sum of squares of $y$ about its mean.

solution: |
  The means are $\bar x = {{ x_mean }}$ and $\bar y = {{ y_mean }}$.

  {{ table.across({"$x$": x, "$x - \\bar x$": dx, "$y - \\bar y$": dy, "Product": products}) }}

  The sums of squares and products are $S_{xx} = {{ sxx }}$, $S_{yy} = {{ syy }}$ and $S_{xy} = {{ sxy }}$. The slope is
  $S_{xy}/S_{xx}$, and the line passes through $(\bar x, \bar y)$.

  {{ plot.scatter(x, y, line=fitted, x_label=input_label, y_label=target_label) }}

  Predicting the mean for every record would leave squared errors of $S_{yy}$ in all. $R^2$ is the share of that total
  which the line removes.

examples:
  original:
    scenario: fleets
    parameters:
      x_mean: 10
      dx: [-4, -2, 0, 2, 4]
      y_mean: 30
      trend: 2
      noise: [-1, 3, -4, 0, 2]
    answers: {slope: 2.15, intercept: 8.5, rss: 29.1, r_squared: 0.864}
