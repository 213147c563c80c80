"""The algebra, interest and inference exercises, recomputed in floating point by other libraries."""

import math

import numpy
import pytest
from scipy import optimize, stats

from surd.bank import Bank
from surd.solving import draw


def variants(id):
    exercise = Bank().exercise(id)
    for seed in range(30):
        variant = draw(exercise, seed)
        yield variant.scope, {part.name: part.value for part in variant.parts}


def close(*values):
    return pytest.approx([float(value) for value in values], rel=1e-6)


def levels_passed(p):
    return ["None of them", "10% only", "10% and 5% only", "All three"][sum(p < level for level in (0.1, 0.05, 0.01))]


def test_break_even():
    for given, found in variants("algebra/break-even"):
        profit = numpy.polynomial.Polynomial(
            [-given["fixed_cost"], given["list_price"] - given["unit_cost"], -given["k"]]
        )
        low, high = profit.roots()
        assert [low, high, profit(profit.deriv().roots()[0])] == close(*found["break_even"], found["greatest"])
        assert [low, high] == close(found["profitable"].low, found["profitable"].high)
        assert [profit(1.5)] * 2 == close(*(found[name].subs(given["x"], 1.5) for name in ("profit", "factored")))


def test_cheapest_batch():
    for given, found in variants("algebra/cheapest-batch"):

        def cost(q, given=given):
            return given["demand"] / q * given["order_cost"] + q / 2 * given["holding"]

        best = optimize.minimize_scalar(cost, bounds=(1, 2000), options={"xatol": 1e-9})
        assert [best.x, best.fun, cost(7)] == close(found["best"], found["lowest"], found["yearly"].subs(given["q"], 7))
        assert [(cost(7.0001) - cost(6.9999)) / 0.0002] == close(found["slope"].subs(given["q"], 7))


def test_nominal_and_effective():
    for given, found in variants("interest/nominal-and-effective"):
        times = {"monthly": 12, "quarterly": 4, "half_yearly": 2}[given["scenario"]]
        growth = (1 + float(given["rate"]) / times) ** times
        assert [100 * (growth - 1), given["deposit"] * growth ** given["years"], 100 * math.log(growth)] == close(
            *found.values()
        )


def test_loan_repayment():
    for given, found in variants("interest/loan-repayment"):

        def owed(payment, months, given=given):
            balance = given["loan"]
            for _ in range(months):
                balance += balance * float(given["nominal"]) / 12 - payment
            return balance

        payment = optimize.brentq(owed, 1, 10**5, args=(given["n"],))
        balance = owed(payment, given["paid"])
        assert [payment, balance, balance * float(given["nominal"]) / 12] == close(*found.values())


def test_z_test():
    for given, found in variants("inference/z-test"):
        z = float(given["observed"] - given["target"]) * math.sqrt(given["n"]) / given["sigma"]
        p = 2 * stats.norm.sf(abs(z))
        assert [z, p] == close(found["z"], found["p_value"])
        assert found["strength"] == levels_passed(p)
        assert ("not enough" in found["decision"]) == (p > given["level"])


def test_t_interval():
    for given, found in variants("inference/t-interval"):
        data, level = given["data"], float(given["confidence"])
        limits = stats.ttest_1samp(data, 0).confidence_interval(level)
        expected = [numpy.std(data, ddof=1), stats.t.interval(level, len(data) - 1)[1], *limits]
        assert expected == close(found["s"], found["t"], *found["limits"])


def test_chi_squared_fit():
    for given, found in variants("inference/chi-squared-fit"):
        test = stats.chisquare(
            list(map(int, given["counts"])), [float(share) * given["n"] for share in given["shares"]]
        )
        critical = stats.chi2.isf(float(given["level"]), len(given["counts"]) - 1)
        assert [test.statistic, critical] == close(found["statistic"], found["critical"])
        assert found["strength"] == levels_passed(test.pvalue)
        assert ("differs" in found["decision"]) == (test.pvalue < given["level"])


def test_claim_counts():
    for given, found in variants("inference/claim-counts"):
        claims = stats.binom(given["n"], float(given["p"]))
        expected = [claims.sf(0), claims.cdf(given["most"]), stats.poisson.cdf(given["most"], claims.mean())]
        assert expected == close(*found.values())
