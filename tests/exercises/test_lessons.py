"""The two lessons' exercises, solved again without the formula language.

Each solver takes its data from the prompt as a learner sees it, asserts that the variant keeps its point, and
returns the answers. A square root is returned as `Root`, and an expression as a function of its variable.
"""

import re
from fractions import Fraction
from functools import cache
from statistics import mean, median, median_high, median_low, pvariance
from typing import NamedTuple

import numpy as np
import pytest
import sympy

from surd.bank import Bank
from surd.exact import Interval
from surd.solving import draw
from surd.text.plot_data import read_plot

SEEDS = range(100)
BANK = Bank()
IDS = [summary.id for summary in BANK.summaries() if summary.id.startswith(("error-analysis/", "error-objectives/"))]
WITHOUT_ARITHMETIC = {
    f"error-analysis/{name}" for name in ("choose-a-metric", "limits-of-evidence", "review-steps", "spot-the-trap")
}
NUMBER = re.compile(r"−?\d+(?:,\d{3})*(?:\.\d+)?")
PLOT = re.compile(r"\((plot:[^)]*)\)")
SOLVERS = {}


class Root(NamedTuple):
    square: Fraction


def solver(function):
    SOLVERS[function.__name__.replace("_", "-")] = function
    return function


def numbers(text):
    return [Fraction(found.replace("−", "-").replace(",", "")) for found in NUMBER.findall(PLOT.sub("", text))]


def listed(variant):
    """The data that the prompt gives in a paragraph of their own."""
    return numbers(variant.prompt.split("\n\n")[1])


def columns(variant):
    """The prompt's table, without the first column where that holds words."""
    rows = [numbers(line) for line in variant.prompt.splitlines() if line.startswith("|")][2:]
    return [np.array(column) for column in zip(*rows, strict=True)]


def plotted(variant):
    return [read_plot(address) for address in PLOT.findall(variant.prompt)]


def mae(residuals):
    return mean(abs(residual) for residual in residuals)


def mse(residuals):
    return mean(residual**2 for residual in residuals)


def lower(first, second, names):
    return "They tie" if first == second else names[first > second]


def best_constants_of(data):
    return {"best_absolute": median(data), "best_squared": mean(data)}


def scores_of_best_constants(data):
    from_median, from_mean = np.array(data) - median(data), np.array(data) - mean(data)
    assert mae(from_median) < mae(from_mean)
    assert mse(from_mean) < mse(from_median)
    return best_constants_of(data) | {
        "lowest_mae": mae(from_median),
        "other_mse": mse(from_median),
        "lowest_mse": mse(from_mean),
        "other_mae": mae(from_mean),
    }


def summaries_of_cancelling(residuals):
    assert sum(residuals) == 0 < mae(residuals)
    return {"mae": mae(residuals), "rmse": Root(mse(residuals)), "mean_residual": mean(residuals)}


def flat_minimum_of(data):
    assert median_low(data) < median_high(data)
    return {"best_absolute": Interval(median_low(data), median_high(data)), "best_squared": mean(data)}


@solver
def compare_two_models(variant):
    _, observed, first, second = columns(variant)
    a, b, names = observed - first, observed - second, ("Model A", "Model B")
    assert mean(a) == mean(b) == 0
    assert lower(mae(a), mae(b), names) == lower(mse(a), mse(b), names) != "They tie"
    assert min(*first, *second) > 0
    return {
        "mae_a": mae(a),
        "rmse_a": Root(mse(a)),
        "mean_a": mean(a),
        "mae_b": mae(b),
        "rmse_b": Root(mse(b)),
        "mean_b": mean(b),
        "by_mae": lower(mae(a), mae(b), names),
        "by_rmse": lower(mse(a), mse(b), names),
        "by_mean": "They tie",
    }


@solver
def hidden_subgroup_gap(variant):
    groups = re.findall(r"holds (\d+) .*?(\d+)\s+(above|below)", variant.prompt, re.DOTALL)
    a, b = ([Fraction(miss) * (1 if side == "below" else -1)] * int(size) for size, miss, side in groups)
    assert len(a) > len(b)
    assert mae(a) < mae(a + b) < mean([mae(a), mae(b)])
    assert mean(a) * mean(b) < 0
    return {
        "mae_a": mae(a),
        "mean_a": mean(a),
        "mae_b": mae(b),
        "mean_b": mean(b),
        "pooled_mae": mae(a + b),
        "pooled_rmse": Root(mse(a + b)),
        "pooled_mean": mean(a + b),
        "equal_mae": mean([mae(a), mae(b)]),
    }


@solver
def calibration_bands(variant):
    _, predicted, observed = columns(variant)
    assert list(predicted) == sorted(set(predicted))
    answers, words = summaries_of_cancelling(observed - predicted), []
    for band, said, seen in zip(
        ("low", "middle", "high"), predicted.reshape(3, 2), observed.reshape(3, 2), strict=True
    ):
        answers |= {f"predicted_{band}": mean(said), f"observed_{band}": mean(seen)}
        words.append(("is level", "underpredicts", "overpredicts")[int(np.sign(sum(seen - said)))])
    assert len(set(words)) == 3
    return answers | {"pattern": ", ".join(words).capitalize()}


@solver
def three_summaries(variant):
    _, observed, predicted = columns(variant)
    assert min(predicted) > 0
    return summaries_of_cancelling(observed - predicted)


@solver
def pooled_or_equal(variant):
    x, y = (numbers(line) for line in variant.prompt.splitlines() if line.startswith("- "))
    assert mean(x + y) != mean([mean(x), mean(y)])
    return {"pooled": mean(x + y), "equal": mean([mean(x), mean(y)])}


@solver
def cancelling_errors(variant):
    predicted, observed = np.reshape(numbers(variant.prompt), (2, 2))
    return summaries_of_cancelling(observed - predicted)


@solver
def band_pattern(variant):
    predicted, observed = columns(variant)
    assert mean(predicted) == mean(observed)
    assert any(predicted != observed)
    words = [("zero", "positive", "negative")[int(np.sign(gap))] for gap in observed - predicted]
    return {"pattern": ", ".join(words).capitalize()}


@solver
def read_a_residual_plot(variant):
    (points,) = plotted(variant)[0].series
    x, residuals = np.interp(points.x, (min(points.x), max(points.x)), (-1, 1)), np.array(points.y)
    bend, slope, _ = np.polyfit(x, residuals, 2)
    spreads = sorted([residuals[:8].std(), residuals[-8:].std()])
    seen = {
        "A steady slope across the plot": abs(slope) > 20,
        "A bend, like an arch or a bowl": abs(bend) > 40,
        "A level band on one side of zero": all(residuals > 0) or all(residuals < 0),
        "A funnel that is wider at one end": spreads[1] > 2.5 * spreads[0] and abs(bend) < 40,
    }
    (pattern,) = [name for name, is_there in seen.items() if is_there] or ["An even, level band around zero"]
    low, high = residuals[:8], residuals[-8:]
    if abs(high.mean()) > 12:
        meaning = f"They are too {'low' if high.mean() > 0 else 'high'} on average"
    else:
        precision = "about as precise as"
        if spreads[1] > 2.5 * spreads[0]:
            precision = f"much {'less' if high.std() > low.std() else 'more'} precise than"
        meaning = f"They are centred well, and {precision} the lowest"
    return {"pattern": pattern, "meaning": meaning}


@solver
def read_a_calibration_plot(variant):
    (points,) = plotted(variant)[0].series
    gaps = np.subtract(points.y, points.x)
    assert sum(gaps) == 0
    assert np.diff(sorted(abs(gaps)))[-1] >= 25, "the largest gap is plain to the eye"
    wanted = gaps > 0 if "underpredict" in variant.part("which").ask else gaps < 0
    return {
        "which": tuple(f"Band {at + 1}" for at in np.flatnonzero(wanted)),
        "worst": f"Band {abs(gaps).argmax() + 1}",
    }


@solver
def bias_and_variance(variant):
    residuals = np.array(listed(variant))
    assert 0 < pvariance(residuals) < mse(residuals)
    return {
        "bias": mean(residuals),
        "spread": pvariance(residuals),
        "mse": mse(residuals),
        "shifted": lambda c: mse(residuals - c),
        "removable": 100 * (1 - min(mse(residuals - c) for c in range(-10, 11)) / mse(residuals)),
    }


@solver
def sign_convention(variant):
    _, predicted, errors = columns(variant)
    observed = predicted + errors if "observed minus predicted" in variant.prompt else predicted - errors
    other = observed - predicted if "observed minus" in variant.part("other_mean").ask else predicted - observed
    summaries = {
        "The mean absolute error": mae,
        "The mean squared error": mse,
        "The sum of the errors": sum,
        "The number of positive errors": lambda errors: sum(errors > 0),
        "The number of predictions that were too high": lambda _: sum(predicted > observed),
    }
    changes = "**change**" in variant.part("summaries").ask
    return {
        "first": observed[0],
        "other_mean": mean(other),
        "lean": "Too high" if sum(predicted) > sum(observed) else "Too low",
        "summaries": tuple(
            name for name, summary in summaries.items() if (summary(errors) != summary(other)) == changes
        ),
    }


@solver
def like_for_like(variant):
    sizes, a, b = columns(variant)
    pooled_a, pooled_b = (sum(sizes * errors) / sum(sizes) for errors in (a, b))
    assert numbers(variant.prompt)[-2:] == [pooled_a, mean(b)]
    assert pooled_a < mean(b)
    pooled, equal = lower(pooled_a, pooled_b, "AB"), lower(mean(a), mean(b), "AB")
    assert {pooled, equal} == {"A", "B"}
    verdict = f"Model {pooled} when pooled, Model {equal} with equal subgroups"
    return {"pooled_b": pooled_b, "equal_a": mean(a), "verdict": verdict}


@solver
def recover_a_small_group(variant):
    sizes, means, squares = columns(variant)
    rare_mean, rare_mse = (np.diff(sizes * column)[0] / np.diff(sizes)[0] for column in (means, squares))
    assert rare_mean**2 < rare_mse, "such residuals can exist"
    assert rare_mse > 4 * squares[0]
    return {"rare_mean": rare_mean, "rare_rmse": Root(rare_mse)}


@solver
def merged_bands(variant):
    bands, counts, predicted, observed = columns(variant)
    merged = [int(band) - 1 for band in numbers(variant.prompt)[-2:]]
    gaps, weights = (observed - predicted)[merged], counts[merged] / sum(counts[merged])
    assert sum(weights * gaps) == 0 != gaps[0]
    return {
        "before": tuple(gaps),
        "after": sum(weights * gaps),
        "merged_prediction": sum(weights * predicted[merged]),
        "unstable": f"Band {bands[counts.argmin()]}",
    }


@solver
def extreme_misses(variant):
    (chart,) = plotted(variant)
    misses = np.repeat([Fraction(name) for name in chart.names], np.array(chart.series[0].y, dtype=int))
    assert len(misses) == 100
    assert mse(misses) > (2 * mae(misses)) ** 2
    share = 100 * sum(misses[misses == max(misses)] ** 2) / sum(misses**2)
    return {"mae": mae(misses), "rmse": Root(mse(misses)), "share": share}


@solver
def one_large_claim(variant):
    payments = listed(variant)
    misses = abs(np.array(payments) - median(payments))
    assert max(misses**2) / sum(misses**2) > max(misses) / sum(misses) > 0.5
    affected = "Squared error" if "more" in variant.part("affected").ask else "Absolute error"
    return scores_of_best_constants(payments) | {"affected": affected}


@solver
def zero_payments(variant):
    assert median(listed(variant)) == 0
    return scores_of_best_constants(listed(variant))


@solver
def two_forecasts(variant):
    _, observed, first, second = columns(variant)
    a, b, names = observed - first, observed - second, ("Forecast A", "Forecast B")
    assert mae(a) == mae(b)
    assert mse(a) != mse(b)
    return {
        "mae_a": mae(a),
        "mse_a": mse(a),
        "mae_b": mae(b),
        "mse_b": mse(b),
        "by_mae": lower(mae(a), mae(b), names),
        "by_mse": lower(mse(a), mse(b), names),
    }


@solver
def best_constants(variant):
    assert mean(listed(variant)) > median(listed(variant))
    return best_constants_of(listed(variant))


@solver
def mae_and_mse(variant):
    residuals = listed(variant)
    assert min(residuals) < 0 < max(residuals)
    return {"mae": mae(residuals), "mse": mse(residuals)}


@solver
def which_forecast(variant):
    _, x, y = columns(variant)
    names = ("Forecast X", "Forecast Y")
    by_mae, by_mse = lower(mae(x), mae(y), names), lower(mse(x), mse(y), names)
    assert {by_mae, by_mse} == set(names)
    return {"mae_x": mae(x), "mae_y": mae(y), "mse_x": mse(x), "mse_y": mse(y), "by_mae": by_mae, "by_mse": by_mse}


@solver
def median_interval(variant):
    return flat_minimum_of(listed(variant))


@solver
def median_interval_with_zeros(variant):
    assert median_low(listed(variant)) == 0
    return flat_minimum_of(listed(variant))


@solver
def growth_of_a_miss(variant):
    n, old_mae, old_mse, miss, grown = numbers(variant.prompt)
    before, after = [*variant.parameters["others"], miss], [*variant.parameters["others"], grown]
    assert (len(before), mae(before), mse(before)) == (n, old_mae, old_mse)
    factors = {"absolute_factor": grown / miss, "squared_factor": grown**2 / miss**2}
    return factors | {"new_mae": mae(after), "new_mse": mse(after)}


@solver
def change_of_units(variant):
    old_mae, old_mse, factor = numbers(variant.prompt)
    assert old_mse > old_mae**2, "such errors can exist"
    return {"new_mae": old_mae * factor, "new_mse": old_mse * factor**2, "new_rmse": Root(old_mse * factor**2)}


@solver
def derive_the_mean(variant):
    observed = np.array(numbers(variant.prompt.split("\n\n")[0]))

    def loss(a):
        return sum((observed - a) ** 2)

    # Central differences are exact for a quadratic.
    return {
        "derivative": lambda a: (loss(a + 1) - loss(a - 1)) / 2,
        "stationary": mean(observed),
        "curvature": loss(1) - 2 * loss(0) + loss(-1),
    }


@solver
def slope_of_absolute_loss(variant):
    observed, current = np.array(listed(variant)), numbers(variant.prompt)[-1]
    assert current not in observed
    here, slope = sum(abs(observed - current)), sum(abs(observed - current - 1)) - sum(abs(observed - current))
    return {
        "slope": slope,
        "line": lambda a: here + slope * (a - current),
        "move": ("Neither", "Lowering it", "Raising it")[int(np.sign(slope))],
    }


@solver
def read_loss_curves(variant):
    observed, unit = [Fraction(y) for y in variant.scope["observed"]], variant.scope["unit"]
    curves = {plot.series[0].y: plot.title for plot in plotted(variant)}
    absolute, squared = (tuple((abs(np.c_[0:61] - np.array(observed, dtype=int)) ** p).sum(axis=1)) for p in (1, 2))
    assert curves.keys() == {absolute, squared}
    assert abs(mean(observed) - median(observed)) >= 6, "the two minima are plain to the eye"
    return {"which": curves[absolute], "median": f"{median(observed)} {unit}", "mean": f"{mean(observed)} {unit}"}


@solver
def conditional_predictions(variant):
    amounts, *chances = columns(variant)
    answers = {}
    for kind, column in zip(("first", "second"), chances, strict=True):
        outcomes = list(np.repeat(amounts, [int(20 * chance) for chance in column]))
        assert len(outcomes) == 20
        assert median_low(outcomes) == median_high(outcomes) < mean(outcomes)
        answers |= {f"squared_{kind}": mean(outcomes), f"absolute_{kind}": median(outcomes)}
    return answers


@solver
def dropping_the_zeros(variant):
    n, zeros, claims, severity, _ = numbers(variant.prompt)
    assert zeros + claims == n
    # Any payments with this average give the same answers, so two sizes in equal numbers will do.
    payments = np.repeat(
        [Fraction(0), severity - 50, severity + 50], [int(40 * zeros / n), *[int(20 * claims / n)] * 2]
    )
    return best_constants_of(payments) | {"excess": mse(payments - severity) - mse(payments - mean(payments))}


@solver
def find_the_slip(variant):
    _, observed, predicted = columns(variant)
    residuals = observed - predicted
    slips = {
        mean(residuals): "Averaging the residuals with their signs",
        mse(residuals): "Averaging the squares of the residuals",
        mae(residuals[observed > 0]): "Leaving out the rows with no payment",
        sum(abs(residuals)): "Forgetting to divide by the number of rows",
    }
    assert len({*slips, mae(residuals)}) == 5
    assert mse(residuals) < 1.5 * sum(abs(residuals)), "its size doesn't give a slip away"
    return {"mae": mae(residuals), "diagnosis": slips[numbers(variant.prompt)[-1]]}


@solver
def choose_before_comparing(variant):
    maes, mses = columns(variant)
    assert {lower(*maes, "AB"), lower(*mses, "AB")} == {"A", "B"}
    assert all(mses > maes**2), "such errors can exist"
    name, scores = ("MSE", mses) if variant.scenario in ("reserves", "staffing") else ("MAE", maes)
    even, uneven = ("AB"[at] for at in np.argsort(mses - maes**2))
    true = (
        f"Model {lower(*maes, 'AB')}'s absolute errors have the smaller total",
        f"Model {uneven}'s misses vary more in size than Model {even}'s",
        f"Model {'AB'[np.sqrt(mses.astype(float)).argmin()]} has the lower root mean squared error",
    )
    follows = tuple(statement for statement in true if statement in variant.part("follows").options)
    assert follows
    return {"decision": f"Model {lower(*scores, 'AB')}, on its {name}", "follows": follows}


@cache
def variants(id):
    return [draw(BANK.exercise(id), seed) for seed in SEEDS]


def agrees(answer, expected):
    if isinstance(expected, Root):
        return answer**2 == expected.square and answer > 0
    if callable(expected):
        formula = sympy.S(answer)
        return all(formula.xreplace(dict.fromkeys(formula.free_symbols, x)) == expected(x) for x in (-3, 0, 7))
    return answer == expected


@pytest.mark.parametrize("id", [id for id in IDS if id not in WITHOUT_ARITHMETIC])
def test_answers_follow_from_the_sheet_and_the_point_survives(id):
    typed = {name for name, part in BANK.exercise(id).parts.items() if part.answer}
    for seed, variant in enumerate(variants(id)):
        answers = SOLVERS[id.partition("/")[2]](variant)
        assert typed <= answers.keys()
        for name, expected in answers.items():
            assert agrees(variant.part(name).value, expected), (seed, name, variant.part(name).value, expected)


def test_scores_agree_with_scikit_learn():
    from sklearn.metrics import mean_absolute_error, mean_squared_error, root_mean_squared_error

    for id, second_score, metric in (
        ("error-analysis/compare-two-models", "rmse_a", root_mean_squared_error),
        ("error-objectives/two-forecasts", "mse_a", mean_squared_error),
    ):
        for variant in variants(id):
            _, observed, predicted, _ = np.array(columns(variant), dtype=float)
            assert float(variant.part("mae_a").value) == pytest.approx(mean_absolute_error(observed, predicted))
            assert float(variant.part(second_score).value) == pytest.approx(metric(observed, predicted))


@pytest.mark.parametrize("id", [id for id in IDS if id not in WITHOUT_ARITHMETIC])
def test_there_are_a_thousand_sets_of_numbers(id):
    """Only the numbers that a learner sees count, and not their order or the scenario."""
    exercise, seen = BANK.exercise(id), set()
    for seed in range(4000):
        prompt = draw(exercise, seed).prompt
        seen.add((*sorted(NUMBER.findall(PLOT.sub("", prompt))), *sorted(PLOT.findall(prompt))))
        if len(seen) == 1000:
            break
    assert len(seen) == 1000


@pytest.mark.parametrize("id", IDS)
def test_the_right_option_varies_unless_it_is_the_point(id):
    for name, part in BANK.exercise(id).parts.items():
        if part.options and not part.constant:
            assert len({variant.part(name).value for variant in variants(id)}) > 1, name


def test_every_exercise_has_an_original_example():
    assert len(IDS) >= 16
    assert [id for id in IDS if "original" not in BANK.exercise(id).examples] == []
