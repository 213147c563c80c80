"""Statistics"""

from typing import Any

from surd.errors import Fault
from surd.exact import Interval, Number, Value, compare, floor_scaled, sqrt
from surd.formulas.functions.lists import in_order, named
from surd.formulas.operators import absolute, add, divide, multiply, power, subtract, total
from surd.formulas.registry import Constant, Numbers, function
from surd.formulas.tex import Tex, averaged, bars, radical, raised


def _show_mse(residuals: Any) -> Tex:
    return averaged([raised(residual, Tex("2")) for residual in residuals])


@function(show=lambda x, weights=None: None if weights else averaged(x))
def mean(x: Numbers, weights: Numbers = ()) -> Number:
    """The average, weighted if there are `weights`."""
    if not weights:
        return divide(total(x), len(x))
    _check_pairs(x, weights)
    return divide(total(map(multiply, x, weights)), total(weights))


@function(show=named("median"))
def median(x: Numbers) -> Number:
    """The middle value, or halfway between the two middle ones."""
    return divide(add(*_middle(x)), 2)


@function()
def medians(x: Numbers) -> Value:
    """The whole interval of medians, from the lower middle value to the upper."""
    return Interval(*_middle(x))


@function(show=named("variance"))
def variance(x: Numbers) -> Number:
    """The sample variance, which divides by n − 1."""
    return divide(_cross_products(x, x), len(x) - 1)


@function(show=named("variance"))
def pvariance(x: Numbers) -> Number:
    """The population variance, which divides by n."""
    return divide(_cross_products(x, x), len(x))


@function(show=named("sd"))
def sd(x: Numbers) -> Number:
    """The sample standard deviation: the root of `variance`."""
    return sqrt(variance(x))


@function()
def cov(x: Numbers, y: Numbers) -> Number:
    """The sample covariance, which divides by n − 1."""
    return divide(_cross_products(x, y), len(x) - 1)


@function()
def cor(x: Numbers, y: Numbers) -> Number:
    """Pearson's correlation."""
    return divide(_cross_products(x, y), sqrt(multiply(_cross_products(x, x), _cross_products(y, y))))


@function()
def quantile(x: Numbers, p: Constant) -> Value:
    """The `p` quantile, interpolated as R and NumPy do by default: it stands at place (n − 1) × p, counted from 0."""
    if compare(p, 0) < 0 or compare(p, 1) > 0:
        raise Fault("quantile() needs a p from 0 to 1. Write 25% as 0.25.")
    ordered, place = in_order(x), multiply(len(x) - 1, p)
    below = floor_scaled(place, 0)
    gap = subtract(ordered[min(below + 1, len(x) - 1)], ordered[below])
    return add(ordered[below], multiply(subtract(place, below), gap))


@function(show=lambda residuals: averaged([bars(residual) for residual in residuals]))
def mae(residuals: Numbers) -> Number:
    """The mean absolute error."""
    return divide(total(map(absolute, residuals)), len(residuals))


@function(show=_show_mse)
def mse(residuals: Numbers) -> Number:
    """The mean squared error."""
    return divide(total([power(residual, 2) for residual in residuals]), len(residuals))


@function(show=lambda residuals: radical(_show_mse(residuals)))
def rmse(residuals: Numbers) -> Number:
    """The root of the mean squared error."""
    return sqrt(mse(residuals))


def _middle(x: tuple[Number, ...]) -> tuple[Number, Number]:
    ordered = in_order(x)
    return ordered[(len(x) - 1) // 2], ordered[len(x) // 2]


def _cross_products(x: tuple[Number, ...], y: tuple[Number, ...]) -> Number:
    _check_pairs(x, y)
    x_mean, y_mean = mean(x), mean(y)
    return total([multiply(subtract(a, x_mean), subtract(b, y_mean)) for a, b in zip(x, y, strict=True)])


def _check_pairs(first: tuple[Number, ...], second: tuple[Number, ...]) -> None:
    if len(first) != len(second):
        raise Fault(f"lists of {len(first)} and {len(second)} items can't be paired. Make them agree.")
