"""The time per variant to issue and to check the bank's exercises, and plots beside a plain pyplot script."""

import io
import random
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from statistics import mean
from typing import NamedTuple

from measure import Cost, Row, call
from surd.authoring import check_exercise
from surd.bank import Bank, Exercise
from surd.rendering import Style, lay_out
from surd.rendering.formats.html import Pages
from surd.rendering.plots import picture
from surd.solving import draw
from surd.text import plots

ISSUED, CHECKED, PLOTS, SLOWEST = 15, 200, 200, 3


class Data(NamedTuple):
    kind: str
    x: list[float]
    y: list[float]


def rows() -> Iterator[Row]:
    exercises, pages, seeds = Bank().exercises(), Pages(Style()), count()

    def issue(exercise: Exercise, variants: int) -> None:
        for _ in range(variants):
            for view in lay_out(exercise.title, "CODE", "", [draw(exercise, next(seeds))]):
                pages.document(view, pages.body(view))

    for exercise in exercises:  # imports are paid for once, and not by whichever exercise needs them first
        issue(exercise, 1)
    yield from _per_variant("Issue a variant (HTML sheet and solutions)", exercises, issue, ISSUED)
    yield from _per_variant("Check a variant", exercises, check_exercise, CHECKED)

    data = _data()
    for format in ("svg", "png"):
        costs = []
        for way in (_with_surd, _with_pyplot):
            way(data[:7], format)
            picture.cache_clear()
            costs.append(call(partial(way, data, format), repeat=1))
        yield Row(f"{PLOTS} plots of 7 kinds, as {format.upper()}", costs[0], "a plain pyplot script", costs[1], goal=2)


def _per_variant(
    name: str, exercises: list[Exercise], work: Callable[[Exercise, int], object], variants: int
) -> Iterator[Row]:
    costs = {each.id: call(partial(work, each, variants), repeat=1, per=variants) for each in exercises}
    yield Row(f"{name}, mean of {len(costs)} exercises", Cost(mean(cost.seconds for cost in costs.values())))
    for rank, id in enumerate(sorted(costs, key=lambda id: -costs[id].seconds)[:SLOWEST], 1):
        yield Row(f"… slowest {rank}: {id}", costs[id])


def _data() -> list[Data]:
    dice, kinds, data = random.Random(1), list(plots.PLOTS), []
    for at in range(PLOTS):
        kind = kinds[at % len(kinds)]
        size = {"scatter": 30, "residual": 30, "histogram": 60, "loss": 20}.get(kind, 6)
        scale = 1 if kind == "roc" else dice.choice([10, 100, 5000])
        x, y = ([round(scale * dice.random(), 2) for _ in range(size)] for _ in "xy")
        y = [round(value - scale / 2, 2) for value in y] if kind == "residual" else sorted(y) if kind == "roc" else y
        data.append(Data(kind, sorted(x), y))
    return data


def _with_surd(data: list[Data], format: str) -> None:
    for kind, x, y in data:
        lists = [x] if kind == "histogram" else [list("ABCDEF"), y] if kind == "bars" else [x, y]
        image = plots.PLOTS[kind](*lists, x_label="Predicted", y_label="Observed")
        picture(re.findall(r"plot:[^)]*", image)[0], format)


def _with_pyplot(data: list[Data], format: str) -> None:
    """The same sizes and resolution. It leaves out tight_layout, which would slow it further."""
    import matplotlib.pyplot as plt

    plt.switch_backend("agg")
    for kind, x, y in data:
        plt.figure(figsize=(3.8, 3.6) if kind in ("calibration", "roc") else (5.3, 3.1))
        if kind == "histogram":
            plt.hist(x)
        elif kind == "bars":
            plt.bar(list("ABCDEF"), y)
        else:
            plt.plot(x, y, {"scatter": "o", "residual": "o", "loss": "-"}.get(kind, "o-"))
        if kind == "residual":
            plt.axhline(0)
        elif kind in ("calibration", "roc"):
            plt.plot([0, max(x)], [0, max(x)], "--")
        plt.xlabel("Predicted")
        plt.ylabel("Observed")
        plt.grid()
        plt.savefig(io.BytesIO(), format=format, dpi=144)
        plt.close()
