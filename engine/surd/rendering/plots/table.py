"""A plot's data as a table."""

from fractions import Fraction
from itertools import pairwise
from typing import Any

from surd import exact
from surd.text.markdown import Markdown, escaped
from surd.text.plot_data import Plot, read_plot
from surd.text.tables import table


def data_table(address: str) -> Markdown:
    """The data of the plot at this address as a Markdown table, for a terminal or a screen reader."""
    plot = read_plot(address)
    # Headings may repeat, and `table` takes them as keys; spaces tell them apart and don't show.
    columns = {Markdown(escaped(name) + " " * at): tuple(items) for at, (name, items) in enumerate(_columns(plot))}
    return table(columns)


def written(number: float) -> str:
    return exact.written(_exact(number))


def _exact(number: float) -> exact.Rational:
    return exact.ratio(*Fraction(repr(number)).as_integer_ratio())


def _columns(plot: Plot) -> list[tuple[str, list[Any]]]:
    first = plot.series[0]
    heights = [(series.name or plot.y_label, list(map(_exact, series.y))) for series in plot.series]
    if plot.kind == "bars":
        return [(plot.x_label, list(plot.names)), *heights]
    if plot.kind == "histogram":
        return [(plot.x_label, [f"{written(low)} to {written(high)}" for low, high in pairwise(first.x)]), *heights]
    if all(series.x == first.x and not series.labels and series.name for series in plot.series):
        return [(plot.x_label, list(map(_exact, first.x))), *heights]
    rows = [
        (series.name or "Line" * (series.stroke == "line" and plot.kind == "scatter"), label, _exact(x), _exact(y))
        for series in plot.series
        for x, y, label in _in_reading_order(plot, series.x, series.y, series.labels or ("",) * len(series.x))
    ]
    named = zip(("Series", "Point", plot.x_label, plot.y_label), map(list, zip(*rows, strict=True)), strict=True)
    return [(name, items) for name, items in named if any(item != "" for item in items)]


def _in_reading_order(plot: Plot, *lists: tuple[Any, ...]) -> list[tuple[Any, ...]]:
    """Loose points go from left to right, as the eye takes them; the author's order could single one out."""
    points = list(zip(*lists, strict=True))
    return sorted(points) if plot.kind in ("scatter", "residual") else points
