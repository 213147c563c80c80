"""Distributions

A `_cdf` is the probability of a value at or below `x`, and a `_quantile` is its inverse. Their values are exact: Surd
works out as many digits as a mark needs. Degrees of freedom go up to 1,000, and `p` is at least 10⁻⁹ from 0 and 1.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, count, islice
from typing import Annotated, Any

from surd.errors import Fault
from surd.exact import Number, Rational, bounded, compare, is_number, is_rational, is_symbolic, sign, to_sympy
from surd.formulas.functions.numbers import choose, exp
from surd.formulas.operators import absolute, divide, multiply, power, subtract, total
from surd.formulas.registry import Constant, Needs, Whole, function

_HALF = Fraction(1, 2)
_EDGE = Fraction(1, 10**9)
_MOST_TRIALS = 1000


def _between(low: Rational, high: Rational) -> Any:
    return lambda v: is_number(v) and not is_symbolic(v) and compare(low, v) <= 0 <= compare(high, v)


Chance = Annotated[Number, Needs("a probability between 0 and 1", _between(_EDGE, 1 - _EDGE))]
Degrees = Annotated[Number, Needs("a number from 1 to 1,000", _between(1, 1000))]
Spread = Annotated[Number, Needs("a positive number", _between(Fraction(1, 10**50), 10**50))]
Trials = Annotated[int, Needs("a whole number up to 1,000", lambda v: type(v) is int and 0 <= v <= _MOST_TRIALS)]
Rate = Annotated[Rational, Needs("a decimal or fraction above 0, up to 300", lambda v: is_rational(v) and 0 < v <= 300)]
Share = Annotated[Rational, Needs("a decimal or fraction from 0 to 1", lambda v: is_rational(v) and 0 <= v <= 1)]


def _held(name: str, *arguments: Number) -> Number:
    from surd.exact import distributions

    if compare(absolute(arguments[0]), 100_000 if name != "NormalCdf" else 200) > 0:
        raise Fault("this is too far out in the tail to work with. Add a condition under 'require' against it.")
    return bounded(getattr(distributions, name)(*map(to_sympy, arguments)))


@function(elementwise=True, steps=500)
def normal_cdf(x: Constant, mean: Constant = 0, sd: Spread = 1) -> Number:
    """The normal distribution, standard unless given a mean and a standard deviation."""
    z = divide(subtract(x, mean), sd)
    return _held("NormalCdf", z) if sign(z) else _HALF


@function(elementwise=True, steps=5000)
def normal_quantile(p: Chance, mean: Constant = 0, sd: Spread = 1) -> Number:
    """`normal_quantile(0.975)` is 1.95996…"""
    return total([mean, multiply(sd, _held("NormalQuantile", p) if compare(p, _HALF) else 0)])


@function(elementwise=True, steps=3000)
def t_cdf(x: Constant, df: Degrees) -> Number:
    """Student's t distribution."""
    return _held("TCdf", x, df) if sign(x) else _HALF


@function(elementwise=True, steps=20_000)
def t_quantile(p: Chance, df: Degrees) -> Number:
    """`t_quantile(0.975, 9)` is 2.26215…"""
    return _held("TQuantile", p, df) if compare(p, _HALF) else 0


@function(elementwise=True, steps=3000)
def chisq_cdf(x: Constant, df: Degrees) -> Number:
    """The chi-squared distribution."""
    return _held("ChisqCdf", x, df) if sign(x) > 0 else 0


@function(elementwise=True, steps=20_000)
def chisq_quantile(p: Chance, df: Degrees) -> Number:
    """`chisq_quantile(0.95, 3)` is 7.81472…"""
    return _held("ChisqQuantile", p, df)


@function(elementwise=True, steps=3000)
def f_cdf(x: Constant, df1: Degrees, df2: Degrees) -> Number:
    """The F distribution, with the numerator's degrees of freedom first."""
    return _held("FCdf", x, df1, df2) if sign(x) > 0 else 0


@function(elementwise=True, steps=50_000)
def f_quantile(p: Chance, df1: Degrees, df2: Degrees) -> Number:
    """`f_quantile(0.95, 2, 12)` is 3.88529…"""
    return _held("FQuantile", p, df1, df2)


@function(elementwise=True, steps=50)
def binomial_pmf(k: Whole, n: Trials, p: Share) -> Number:
    """The probability of exactly `k` successes in `n` trials."""
    return divide(_binomial_weight(k, n, p), power(p.denominator, n)) if 0 <= k <= n else 0


@function(elementwise=True, steps=5000)
def binomial_cdf(k: Whole, n: Trials, p: Share) -> Number:
    """The probability of at most `k` successes in `n` trials."""
    whole = power(p.denominator, n)
    return divide(total(_binomial_weight(j, n, p) for j in range(min(k, n) + 1)), whole)


@function(elementwise=True, steps=5000)
def binomial_quantile(q: Chance, n: Trials, p: Share) -> int:
    """The least `k` whose `binomial_cdf` is at least `q`."""
    needed = multiply(q, power(p.denominator, n))
    reached = accumulate(_binomial_weight(k, n, p) for k in range(n + 1))
    return next(k for k, weight in enumerate(reached) if compare(weight, needed) >= 0)


@function(elementwise=True, steps=2000)
def poisson_pmf(k: Trials, rate: Rate) -> Number:
    """The probability of exactly `k` events, where `rate` are expected."""
    return multiply(next(islice(_poisson_weights(rate), k, None)), exp(-rate))


@function(elementwise=True, steps=5000)
def poisson_cdf(k: Trials, rate: Rate) -> Number:
    """The probability of at most `k` events."""
    return multiply(total(islice(_poisson_weights(rate), k + 1)), exp(-rate))


@function(elementwise=True, steps=20_000)
def poisson_quantile(q: Chance, rate: Rate) -> int:
    """The least `k` whose `poisson_cdf` is at least `q`."""
    needed = multiply(q, exp(rate))
    return next(k for k, weight in enumerate(accumulate(_poisson_weights(rate))) if compare(weight, needed) >= 0)


def _binomial_weight(k: int, n: int, p: Rational) -> Number:
    """The probability times the nth power of p's denominator, which keeps it whole."""
    return bounded(choose(n, k) * power(p.numerator, k) * power(p.denominator - p.numerator, n - k))


def _poisson_weights(rate: Number) -> Iterator[Number]:
    weight: Number = 1
    for k in count(1):
        yield weight
        weight = divide(multiply(weight, rate), k)
