import statistics
from collections import Counter
from fractions import Fraction

import numpy
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from surd.errors import Fault
from surd.exact import Interval, approximate, bounded, decode, encode, plain, round_to

data = st.lists(st.fractions(-50, 50, max_denominator=8).map(bounded), min_size=2, max_size=9).map(tuple)


@given(data)
def test_statistics_agree_with_the_standard_library(value, d):
    exact = list(map(Fraction, d))
    for name in ("mean", "median", "variance", "pvariance"):
        assert value(f"{name}(d)", d=d) == getattr(statistics, name)(exact)
    assert value("medians(d)", d=d) == Interval(statistics.median_low(exact), statistics.median_high(exact))
    assert value("[mae(d), mse(d), rmse(d)^2]", d=d) == (
        statistics.mean(map(abs, exact)),
        *[statistics.mean(v * v for v in exact)] * 2,
    )
    assert float(value("quantile(d, 0.3)", d=d)) == pytest.approx(numpy.quantile(list(map(float, d)), 0.3))


@given(st.lists(st.integers(-9, 9), min_size=1, max_size=6).map(tuple))
def test_argmin_finds_the_mean_and_the_medians(value, d):
    low, high = statistics.median_low(d), statistics.median_high(d)
    assert value("argmin(sum((d - x)^2), x)", d=d) == statistics.mean(map(Fraction, d))
    assert value("argmin(sum(abs(d - x)), x)", d=d) == (low if low == high else Interval(low, high))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("mean([1, 4], weights=[2, 1])", "2"),
        ("cor([1, 2, 3], [1, 3, 2])", "1/2"),
        ("sd([2, 4, 4, 4, 5, 5, 7, 9])", "4*sqrt(14)/7"),
        ("round([2.5, -0.125, 1250], [0, 2, -2])", "[3, -13/100, 1300]"),
        ("[floor(-sqrt(2)), ceil(pi), sign(-3)]", "[-2, 4, -1]"),
        ("log([8, 1/2, 2], [2, 4, 3])", "[3, -1/2, log(2)/log(3)]"),
        ("sorted(['a', 'b', 'c'], by=[2, 3, 1], reverse=true)", "[b, a, c]"),
        ("[min(3, sqrt(5)), max([1, pi, 3])]", "[sqrt(5), pi]"),
        ("chunks(concat([1, 2], 3, repeat(0, 2)), 2)", "[[1, 2], [3, 0], [0]]"),
        ("[cumulative([1, 2, 3]), distinct([2, 1, 2]), range(5, 0, -2)]", "[[1, 3, 6], [2, 1], [5, 3, 1]]"),
        ("[choose(52, 5), factorial(5), gcd(12, 18), index([4, 7], 7)]", "[2598960, 120, 6, 1]"),
        ("argmin((x - 3)^2 + 2 * abs(x), x)", "2"),
        ("argmin(max(x - 1, 0), x)", "(-oo, 1]"),
        ("diff(x^3 + exp(2 * x), x)", "3*x**2 + 2*exp(2*x)"),
        ("expand((x + 1)^2)", "x**2 + 2*x + 1"),
        ("factor(2 * x^2 - 2)", "2*(x - 1)*(x + 1)"),
        ("solve(x^2 - 2, x)", "[-sqrt(2), sqrt(2)]"),
        ("solve((x^2 - 1) / (x - 1), x)", "[-1]"),
        ("solve(x^2 + 1, x)", "[]"),
        ("solve(x^3 + 2, x)", "[-2**(1/3)]"),
        ("solve(2 * x - y, x)", "[y/2]"),
        ("subs(abs(x - 3) / x + log(x), x, [1, 3])", "[2, log(3)]"),
    ],
)
def test_functions_give_known_values(value, source, expected):
    assert plain(value(source)) == expected


@pytest.mark.parametrize(
    "source",
    [
        "argmin(-x^2, x)",
        "argmin(x^4, x)",
        "solve(x^5 - x - 1, x)",
        "solve(exp(x) - 2, x)",
        "solve(x == 1, x)",
        "subs(1/x, x, 0)",
        "t_quantile(1, 3)",
        "interval(2, 1)",
        "integers(5, 1, 3, distinct=true)",
    ],
)
def test_what_a_function_cannot_do_is_a_fault(value, source):
    with pytest.raises(Fault):
        value(source)


@pytest.mark.parametrize(
    ("name", "scipy", "degrees"),
    [
        ("normal", stats.norm, ()),
        ("normal", stats.norm, (100, 15)),
        ("t", stats.t, (1,)),
        ("t", stats.t, (9,)),
        ("t", stats.t, (1000,)),
        ("chisq", stats.chi2, (1,)),
        ("chisq", stats.chi2, (200,)),
        ("f", stats.f, (2, 12)),
        ("f", stats.f, (1, 500)),
    ],
)
@pytest.mark.parametrize("p", [0.001, 0.4, 0.975])
def test_continuous_distributions_agree_with_scipy(value, name, scipy, degrees, p):
    rest = "".join(f", {degree}" for degree in degrees)
    quantile = value(f"{name}_quantile({p}{rest})")
    assert float(approximate(decode(encode(quantile)), 30)) == pytest.approx(scipy.ppf(p, *degrees), rel=1e-8)
    assert round_to(value(f"{name}_cdf(q{rest})", q=quantile), 40) == Fraction(str(p))


def test_a_quantile_has_as_many_digits_as_are_asked_for(value):
    expected = sympy.N(sympy.sqrt(2) * sympy.erfinv(sympy.Rational(95, 100)), 130)
    assert round_to(value("normal_quantile(0.975)"), 100) == round(Fraction(str(expected)), 100)


@pytest.mark.parametrize(
    ("name", "scipy", "shape"), [("binomial", stats.binom, (40, 0.15)), ("poisson", stats.poisson, (6.5,))]
)
def test_discrete_distributions_agree_with_scipy(value, name, scipy, shape):
    rest = ", ".join(map(str, shape))
    for part in ("pmf", "cdf"):
        found = [float(p) for p in value(f"{name}_{part}([0, 4, 11], {rest})")]
        assert found == pytest.approx(getattr(scipy, part)([0, 4, 11], *shape))
    assert value(f"{name}_quantile([0.05, 0.5, 0.99], {rest})") == tuple(scipy.ppf([0.05, 0.5, 0.99], *shape))


@pytest.mark.parametrize(
    ("source", "outcomes"),
    [
        ("integer(2, 11, 3)", {2, 5, 8, 11}),
        ("decimal(0.05, 0.3, 1)", {Fraction(1, 10), Fraction(1, 5), Fraction(3, 10)}),
        ("pick('a', 'b')", {"a", "b"}),
        ("integers(2, 1, 2, distinct=true)", {(1, 2), (2, 1)}),
        ("sample([1, 2, 3], 2)", {(1, 2), (2, 1), (1, 3), (3, 1), (2, 3), (3, 2)}),
        ("shuffle([1, 1, 2])", {(1, 1, 2), (1, 2, 1), (2, 1, 1)}),
    ],
)
def test_draws_reach_every_outcome_equally(value, source, outcomes):
    counts = Counter(value(source, seed) for seed in range(900))
    assert counts.keys() == outcomes
    assert stats.chisquare(list(counts.values())).pvalue > 0.001


def test_normal_draws_are_normal(value):
    drawn = [float(number) for number in value("normals(1000, 50, 10, 3)")]
    assert stats.kstest(drawn, stats.norm(50, 10).cdf).pvalue > 0.001
