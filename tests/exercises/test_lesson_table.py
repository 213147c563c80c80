"""The 16 problems of the two source tutorials, against exact values that were worked out apart from Surd."""

import json
from fractions import Fraction

import pytest

from surd.bank import Bank
from surd.solving import draw, draw_quiz, mark_variant

TABLE = {
    "error-analysis/compare-two-models": {
        "mae_a": "40", "rmse_a": "20*sqrt(5)", "mean_a": "0", "mae_b": "20", "rmse_b": "20*sqrt(2)", "mean_b": "0",
        "by_mae": "Model B", "by_rmse": "Model B", "by_mean": "They tie",
    },
    "error-analysis/hidden-subgroup-gap": {
        "mae_a": "10", "mean_a": "-10", "mae_b": "60", "mean_b": "60",
        "pooled_mae": "80/3", "equal_mae": "35", "pooled_rmse": "10*sqrt(114)/3", "pooled_mean": "40/3",
    },
    "error-analysis/calibration-bands": {
        "predicted_low": "100", "predicted_middle": "200", "predicted_high": "300",
        "observed_low": "130", "observed_middle": "200", "observed_high": "270",
        "mae": "20", "rmse": "10*sqrt(6)", "mean_residual": "0", "pattern": "Underpredicts, is level, overpredicts",
    },
    "error-analysis/three-summaries": {"mae": "40/3", "rmse": "10*sqrt(2)", "mean_residual": "0"},
    "error-analysis/pooled-or-equal": {"pooled": "16", "equal": "15"},
    "error-analysis/cancelling-errors": {
        "mean_residual": "0", "mae": "20", "rmse": "20", "hidden": "How far each prediction is from its observed cost",
    },
    "error-analysis/choose-a-metric": {
        "metric": "Root mean squared error (RMSE)",
        "reason": "It gives a large miss more than its proportional share of the score",
    },
    "error-analysis/band-pattern": {
        "pattern": "Positive, zero, negative",
        "reason": "Gaps in opposite directions can offset each other across bands",
    },
    "error-objectives/one-large-claim": {
        "best_absolute": "130", "lowest_mae": "86", "other_mse": "27660",
        "best_squared": "200", "other_mae": "120", "lowest_mse": "22760", "affected": "Squared error",
    },
    "error-objectives/two-forecasts": {
        "mae_a": "2", "mse_a": "7", "mae_b": "2", "mse_b": "4", "by_mae": "They tie", "by_mse": "Forecast B",
    },
    "error-objectives/zero-payments": {
        "best_absolute": "0", "lowest_mae": "16/7", "other_mse": "152/7",
        "best_squared": "16/7", "lowest_mse": "808/49", "other_mae": "136/49",
    },
    "error-objectives/best-constants": {"best_absolute": "8", "best_squared": "10"},
    "error-objectives/mae-and-mse": {"mae": "5/2", "mse": "15/2"},
    "error-objectives/which-forecast": {
        "mae_x": "3/2", "mae_y": "2", "by_mae": "Forecast X", "mse_x": "9", "mse_y": "4", "by_mse": "Forecast Y",
    },
    "error-objectives/median-interval": {"best_absolute": "[3, 5]", "best_squared": "13/3"},
    "error-objectives/median-interval-with-zeros": {"best_absolute": "[0, 4]", "best_squared": "7/2"},
}  # fmt: skip

DATA = {
    "error-analysis/compare-two-models": {
        "observed": (100, 100, 300, 300), "predicted_a": (120, 80, 240, 360), "predicted_b": (100, 100, 260, 340),
    },
    "error-analysis/hidden-subgroup-gap": {"size_a": 4, "residual_a": -10, "size_b": 2, "residual_b": 60},
    "error-analysis/calibration-bands": {
        "predicted": (90, 110, 190, 210, 290, 310), "observed": (120, 140, 190, 210, 260, 280),
    },
    "error-analysis/three-summaries": {"observed": (40, 60, 100), "predicted": (50, 40, 110)},
    "error-analysis/pooled-or-equal": {"errors_x": (5, 15), "errors_y": (20, 20, 20)},
    "error-analysis/cancelling-errors": {"predicted": (80, 120), "observed": (100, 100)},
    "error-analysis/band-pattern": {"predicted": (50, 100, 150), "observed": (70, 100, 130)},
    "error-objectives/one-large-claim": {"payments": (100, 120, 130, 150, 500)},
    "error-objectives/two-forecasts": {
        "observed": (9, 11, 9, 15), "forecast_a": (8, 12, 8, 20), "forecast_b": (7, 13, 7, 17),
    },
    "error-objectives/zero-payments": {"payments": (0, 0, 0, 0, 2, 2, 12)},
    "error-objectives/best-constants": {"days": (4, 5, 8, 9, 24)},
    "error-objectives/mae-and-mse": {"residuals": (3, -1, 2, -4)},
    "error-objectives/which-forecast": {"residuals_x": (0, 0, 0, 6), "residuals_y": (2, -2, 2, -2)},
    "error-objectives/median-interval": {"amounts": (1, 1, 3, 5, 5, 11)},
    "error-objectives/median-interval-with-zeros": {"payments": (0, 0, 4, 10)},
}  # fmt: skip


def original(id):
    return draw(Bank().exercise(id), 0, example="original")


@pytest.mark.parametrize("id", TABLE)
def test_the_original_gives_the_exact_answers(surd, id):
    shown = json.loads(surd("show", id, "--example", "original", "--json").stdout)
    assert {part["name"]: part["answer"] for part in shown["parts"]} == TABLE[id]


@pytest.mark.parametrize("id", DATA)
def test_the_original_holds_the_tutorials_data(id):
    variant = original(id)
    assert {name: variant.scope[name] for name in DATA[id]} == DATA[id]


def test_the_zero_payments_solution_shows_the_exact_fractions(surd):
    shown = surd("show", "error-objectives/zero-payments", "--example", "original", "--solution").stdout
    assert "808/49" in shown
    assert "136/49" in shown


@pytest.mark.parametrize(
    ("id", "part", "slip", "right"),
    [
        ("error-objectives/zero-payments", "other_mae", "2.8571", "2.7755"),
        ("error-objectives/growth-of-a-miss", "squared_factor", "4", "16"),
    ],
)
def test_the_tutorials_slips_earn_nothing(id, part, slip, right):
    variant = original(id)
    assert [mark_variant(variant, {part: response})[part].score for response in (slip, right)] == [0, 1]


def test_the_right_method_on_the_wrong_constant_earns_half():
    responses = {"best_absolute": "200", "lowest_mae": "120"}
    marks = mark_variant(original("error-objectives/one-large-claim"), responses)
    assert marks["best_absolute"].mistake == "mean-for-median"
    assert marks["lowest_mae"].score == Fraction(1, 2)


@pytest.mark.parametrize("lesson", ["error-analysis", "error-objectives"])
def test_a_lessons_exam_is_timed_has_one_total_and_reaches_every_problem(lesson):
    quiz = Bank().quiz([f"{lesson}/exam"])
    sheets = [draw_quiz(quiz, "seed", sheet) for sheet in range(30)]
    assert quiz.minutes
    assert len({sum(variant.points for variant in sheet) for sheet in sheets}) == 1
    asked = {variant.exercise.id for sheet in sheets for variant in sheet}
    assert asked == {id for id in TABLE if id.startswith(lesson)}
