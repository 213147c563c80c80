"""Statistical learning

In `actual`, 1 or `true` is the positive class and 0 or `false` the negative one. A point is a list of coordinates.
"""

from collections.abc import Callable
from itertools import combinations
from typing import Annotated, TypeAlias

from surd.errors import Fault
from surd.exact import Number, Value, compare, is_rational, sign
from surd.formulas.functions.lists import in_order
from surd.formulas.functions.numbers import exp, log
from surd.formulas.functions.statistics import cov, mean, pvariance, variance
from surd.formulas.operators import absolute, add, divide, multiply, negate, subtract, total
from surd.formulas.registry import Constant, Needs, Numbers, Scalar, function
from surd.formulas.tex import Binding, Tex

# These functions compare every item with every other, which the budget for reading a list doesn't pay for.
_MOST_POINTS = 20
_MOST_COORDINATES = 10


def _are_fractions(value: Value) -> bool:
    return type(value) is tuple and len(value) > 0 and all(map(is_rational, value))


def _are_rows(value: Value, widest: int) -> bool:
    if type(value) is not tuple or not 0 < len(value) <= _MOST_POINTS or not all(map(_are_fractions, value)):
        return False
    return len(set(map(len, value))) == 1 and len(value[0]) <= widest


Rows: TypeAlias = tuple[tuple[Number, ...], ...]
Fractions: TypeAlias = Annotated[tuple[Number, ...], Needs("a list of decimals or fractions", _are_fractions)]
Classes: TypeAlias = Annotated[
    tuple[int, ...], Needs("a list of 0s and 1s", lambda v: type(v) is tuple and all(item in (0, 1) for item in v))
]
Points: TypeAlias = Annotated[
    Rows,
    Needs(
        f"a list of up to {_MOST_POINTS} points, each with as many decimals as the others, at most {_MOST_COORDINATES}",
        lambda v: _are_rows(v, _MOST_COORDINATES),
    ),
]
Distances: TypeAlias = Annotated[
    Rows, Needs(f"a list of up to {_MOST_POINTS} rows of decimals", lambda v: _are_rows(v, _MOST_POINTS))
]

_LINKAGES: dict[Value, Callable[[tuple[Number, ...]], Number]] = {"single": min, "complete": max, "average": mean}


@function()
def confusion(actual: Classes, scores: Fractions, cutoff: Constant) -> Value:
    """The counts `[TP, FP, FN, TN]`, where a score at or above `cutoff` is predicted positive."""
    cells = [(compare(score, cutoff) >= 0, bool(outcome)) for score, outcome in _scored(actual, scores)]
    return tuple([cells.count((predicted, outcome)) for predicted in (True, False) for outcome in (True, False)])


@function()
def roc(actual: Classes, scores: Fractions) -> Value:
    """The corners of the ROC curve from (0, 0) to (1, 1), as `[false positive rates, true positive rates]`."""
    return tuple([tuple([divide(count, counts[-1]) for count in counts]) for counts in _flagged(actual, scores)])


@function()
def auc(actual: Classes, scores: Fractions) -> Number:
    """The area under the ROC curve: the share of positive-negative pairs in the right order, a tie counting half."""
    false, true = _flagged(actual, scores)
    doubled = sum((false[at] - false[at - 1]) * (true[at] + true[at - 1]) for at in range(1, len(true)))
    return divide(doubled, 2 * false[-1] * true[-1])


@function()
def gini(counts: Fractions) -> Number:
    """The Gini impurity, 1 − Σp², of a node with these counts of each class."""
    return subtract(1, total([multiply(share, share) for share in _shares(counts)]))


@function(steps=2000)
def entropy(counts: Fractions) -> Number:
    """The entropy in bits, −Σp log₂ p, of a node with these counts of each class (at most 20 classes)."""
    if len(counts) > _MOST_POINTS:
        raise Fault(f"entropy() takes at most {_MOST_POINTS} classes. Give it one count for each class.")
    return negate(total([multiply(share, log(share, 2)) for share in _shares(counts) if share]))


@function()
def sum_of_squares(x: Numbers) -> Number:
    """The sum of the squared distances from the mean."""
    return multiply(len(x), pvariance(x))


@function()
def least_squares(x: Numbers, y: Numbers) -> Value:
    """The `[intercept, slope]` of the least-squares line for `y` on `x`."""
    if len(set(x)) < 2:
        raise Fault("least_squares() needs two different values of x. Draw them with distinct=true.")
    slope = divide(cov(x, y), variance(x))
    return subtract(mean(y), multiply(slope, mean(x))), slope


@function(elementwise=True, steps=300, show=lambda x: Tex(rf"\frac{{1}}{{1 + e^{{-{x.within(Binding.ATOM)}}}}}"))
def logistic(x: Scalar) -> Number:
    """The probability whose log-odds are `x`."""
    return divide(1, add(1, exp(negate(x))))


@function(elementwise=True, steps=300)
def logit(p: Constant) -> Number:
    """The log-odds of the probability `p`."""
    if sign(p) <= 0 or compare(p, 1) >= 0:
        raise Fault("logit() needs a p strictly between 0 and 1. Write 25% as 0.25.")
    return log(divide(p, subtract(1, p)))


@function(elementwise=True)
def soft_threshold(x: Constant, amount: Constant) -> Number:
    """`x` moved towards 0 by `amount`, and stopped there, as the lasso does to a coefficient."""
    if sign(amount) < 0:
        raise Fault("soft_threshold() needs an amount of 0 or more. Check its sign.")
    left = subtract(absolute(x), amount)
    return multiply(sign(x), left) if sign(left) > 0 else 0


@function(steps=1000)
def squared_distances(points: Points, centres: Points) -> Value:
    """For each point, the list of its squared Euclidean distances to the centres."""
    if len(points[0]) != len(centres[0]):
        raise Fault("the points and the centres have different numbers of coordinates. Make them agree.")
    return tuple([tuple([_squared_distance(point, centre) for centre in centres]) for point in points])


@function(steps=5000)
def merge_heights(distances: Distances, linkage: Value) -> Value:
    """The heights at which hierarchical clustering merges, lowest first, from a square table of distances.

    `linkage` is `"single"`, `"complete"` or `"average"`. Of two equally close pairs of clusters, the first is merged.
    """
    if linkage not in _LINKAGES:
        raise Fault('a linkage is "single", "complete" or "average", in quotes. Choose one.')
    if distances != tuple(zip(*distances, strict=True)):
        raise Fault("merge_heights() needs a square table that is the same on both sides of its diagonal. Check it.")
    clusters: list[tuple[int, ...]] = [(at,) for at in range(len(distances))]
    heights = []
    while len(clusters) > 1:
        height, first, second = min(
            (_LINKAGES[linkage](tuple([distances[i][j] for i in first for j in second])), first, second)
            for first, second in combinations(clusters, 2)
        )
        heights.append(height)
        clusters = sorted([first + second, *(cluster for cluster in clusters if cluster not in (first, second))])
    return tuple(heights)


def _scored(actual: tuple[int, ...], scores: tuple[Number, ...]) -> list[tuple[Number, int]]:
    if len(actual) != len(scores):
        raise Fault(f"there are {len(actual)} outcomes but {len(scores)} scores. Give one score for each.")
    return list(zip(scores, actual, strict=True))


def _flagged(actual: tuple[int, ...], scores: tuple[Number, ...]) -> tuple[list[int], list[int]]:
    """How many negatives, and how many positives, are flagged as the cut-off falls past each different score."""
    outcomes: dict[Number, list[int]] = {score: [] for score in reversed(in_order(scores))}
    for score, outcome in _scored(actual, scores):
        outcomes[score].append(outcome)
    false, true = [0], [0]
    for tied in outcomes.values():
        false.append(false[-1] + tied.count(0))
        true.append(true[-1] + tied.count(1))
    if not false[-1] or not true[-1]:
        raise Fault("an ROC curve needs both classes. Make sure that 'actual' holds a 0 and a 1.")
    return false, true


def _shares(counts: tuple[Number, ...]) -> list[Number]:
    if min(counts) < 0 or not any(counts):
        raise Fault("a node's counts can't be negative or all 0. Add a condition under 'require' against that.")
    size = total(counts)
    return [divide(count, size) for count in counts]


def _squared_distance(point: tuple[Number, ...], centre: tuple[Number, ...]) -> Number:
    return total([multiply(gap, gap) for gap in map(subtract, point, centre)])
