"""The plot helpers: `plot.NAME(…)` in a template calls PLOTS[NAME].

Each gives a Markdown image whose address holds the data, so that a plot is drawn only where it is looked at. The
alternative text names the kind of plot and its axes, and never the pattern, which is usually the question.
"""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from surd import exact
from surd.errors import Fault
from surd.formulas.operators import describe
from surd.text.markdown import Markdown, escaped
from surd.text.plot_data import LARGEST, MOST_BARS, Plot, PlotKind, Series, Span, Stroke
from surd.text.printing import Styled, printed
from surd.text.settings import Mode, Setting

_CALLED: dict[PlotKind, str] = {
    "scatter": "Scatter plot of {y} against {x}",
    "residual": "Residual plot of {y} against {x}, with a line at zero",
    "calibration": "Calibration plot of {y} against {x}, with the diagonal on which they are equal",
    "loss": "Line plot of {y} against {x}",
    "histogram": "Histogram of {x}",
    "bars": "Bar chart of {y}",
    "roc": "ROC curve: {y} against {x}, with the diagonal",
}


def scatter(
    x: Any, y: Any, *, groups: Any = None, labels: Any = None, line: Any = None,
    x_label: Any = "x", y_label: Any = "y", x_range: Any = None, y_range: Any = None, title: Any = "", alt: Any = "",
) -> Markdown:  # fmt: skip
    """Points, with a symbol for each of their `groups`, and a `line` through fitted values."""
    series = _points(x, y, "points", groups, labels)
    if line is not None:
        for fitted in _series(x, line if isinstance(line, Mapping) else {"": line}, "line"):
            xs, ys = zip(*sorted(zip(fitted.x, fitted.y, strict=True)), strict=True)
            series += (Series(fitted.name, "line", xs, ys),)
    return _image("scatter", series, x_label, y_label, x_range, y_range, title, alt)


def residual(
    x: Any, residuals: Any, *, groups: Any = None, labels: Any = None,
    x_label: Any = "Predicted", y_label: Any = "Residual",
    x_range: Any = None, y_range: Any = None, title: Any = "", alt: Any = "",
) -> Markdown:  # fmt: skip
    """Residuals against predictions or a feature, about a line at zero."""
    series = _points(x, residuals, "points", groups, labels)
    return _image("residual", series, x_label, y_label, x_range, y_range, title, alt)


def calibration(
    predicted: Any, observed: Any, *, labels: Any = None, joined: Any = True,
    x_label: Any = "Mean predicted", y_label: Any = "Mean observed", range: Any = None, title: Any = "", alt: Any = "",
) -> Markdown:  # fmt: skip
    """Observed against predicted on one scale, with the diagonal."""
    series = _points(predicted, observed, "joined" if joined else "points", None, labels)
    return _image("calibration", series, x_label, y_label, range, range, title, alt)


def loss(
    x: Any, y: Any, *, points: Any = False,
    x_label: Any = "Prediction", y_label: Any = "Loss",
    x_range: Any = None, y_range: Any = None, title: Any = "", alt: Any = "",
) -> Markdown:  # fmt: skip
    """One curve or several, straight between the given points, which `points` marks."""
    series = _series(x, y, "joined" if points else "line")
    return _image("loss", series, x_label, y_label, x_range, y_range, title, alt)


def roc(
    fpr: Any, tpr: Any, *, labels: Any = None, points: Any = True,
    x_label: Any = "False positive rate", y_label: Any = "True positive rate", title: Any = "", alt: Any = "",
) -> Markdown:  # fmt: skip
    """One ROC curve or several, through the given points in order, in the unit square."""
    series = _points(fpr, tpr, "joined" if points else "line", None, labels)
    if not all(0 <= rate <= 1 for curve in series for rate in (*curve.x, *curve.y)):
        raise Fault("a ROC curve's rates lie between 0 and 1. Divide the counts by their totals.")
    return _image("roc", series, x_label, y_label, (0, 1), (0, 1), title, alt)


def bars(
    names: Any, heights: Any, *, numbered: Any = False,
    x_label: Any = "", y_label: Any = "Value", y_range: Any = None, title: Any = "", alt: Any = "",
) -> Markdown:  # fmt: skip
    """A bar for each name, or several side by side. With `numbered`, each shows its height."""
    series = tuple(Series(name, "bars", (), _numbers(items)) for name, items in _named(heights).items())
    spans = None, _span(y_range)
    plot = Plot("bars", series, _text(x_label), _text(y_label), _text(title), *spans, _texts(names), bool(numbered))
    return _markdown(plot, alt)


def histogram(
    values: Any, *, width: Any = None, start: Any = None, end: Any = None, numbered: Any = False,
    x_label: Any = "Value", y_label: Any = "Count", y_range: Any = None, title: Any = "", alt: Any = "",
) -> Markdown:  # fmt: skip
    """Counts in bins of one `width`. A bin holds its lower edge; the last also holds `end`, if that is given."""
    data = [_rational(value) for value in _items(values)]
    if not data:
        raise Fault("a histogram has no values. Give it at least one.")
    least, most = min(data), max(data) if end is None else _rational(end)
    step = _round_width(most - (least if start is None else _rational(start))) if width is None else _rational(width)
    if step <= 0:
        raise Fault("a histogram's 'width' must be more than 0.")
    low = least // step * step if start is None else _rational(start)
    if low > least or most < max(data):
        raise Fault("the histogram's 'start' or 'end' leaves out a value, which would be hidden. Move it.")
    count = (most - low) // step + 1 if end is None else max(1, -((low - most) // step))
    if count > MOST_BARS:
        raise Fault(f"a histogram has room for {MOST_BARS} bins. Give it a larger 'width'.")
    counts = Counter(min((value - low) // step, count - 1) for value in data)
    edges = tuple(float(low + at * step) for at in range(count + 1))
    series = (Series("", "bars", edges, tuple(counts[at] for at in range(count))),)
    texts = _text(x_label), _text(y_label), _text(title)
    return _markdown(Plot("histogram", series, *texts, None, _span(y_range), (), bool(numbered)), alt)


PLOTS: dict[str, Callable[..., Markdown]] = {
    helper.__name__: helper for helper in (scatter, residual, calibration, loss, histogram, bars, roc)
}


def _image(
    kind: PlotKind, series: tuple[Series, ...],
    x_label: Any, y_label: Any, x_range: Any, y_range: Any, title: Any, alt: Any,
) -> Markdown:  # fmt: skip
    plot = Plot(kind, series, _text(x_label), _text(y_label), _text(title), _span(x_range), _span(y_range))
    return _markdown(plot, alt)


def _markdown(plot: Plot, alt: Any) -> Markdown:
    return Markdown(f"\n\n![{escaped(_text(alt) or _described(plot))}]({plot.address})\n\n")


def _described(plot: Plot) -> str:
    text = _CALLED[plot.kind].format(x=plot.x_label or "x", y=plot.y_label or "y")
    if plot.kind == "bars" and plot.x_label:
        text += f" by {plot.x_label}"
    if names := [series.name for series in plot.series if series.name]:
        text += f", for {', '.join(names)}"
    return f"{plot.title}. {text}." if plot.title else f"{text}."


def _points(x: Any, y: Any, stroke: Stroke, groups: Any, labels: Any) -> tuple[Series, ...]:
    series = _series(x, y, stroke)
    if groups is None and labels is None:
        return series
    if len(series) != 1:
        raise Fault("a plot's 'groups' and 'labels' go with one list of points. Join the lists with concat.")
    (whole,) = series
    tags = () if labels is None else _texts(labels)
    homes = (whole.name,) * len(whole.y) if groups is None else _texts(groups)
    _same_length(whole.y, homes, tags or homes)
    members = {home: [at for at, other in enumerate(homes) if other == home] for home in sorted(set(homes))}

    def picked(items: tuple[Any, ...], places: list[int]) -> tuple[Any, ...]:
        return items and tuple(items[at] for at in places)

    return tuple(
        Series(home, stroke, picked(whole.x, places), picked(whole.y, places), picked(tags, places))
        for home, places in members.items()
    )


def _series(x: Any, y: Any, stroke: Stroke) -> tuple[Series, ...]:
    """`y` is a list, or a mapping from names to lists; so is `x`, where the series don't share it."""
    heights = _named(y)
    places = _named(x) if isinstance(x, Mapping) else dict.fromkeys(heights, x)
    if places.keys() != heights.keys():
        raise Fault("a plot's two mappings have different names. Give both the same ones.")
    series = tuple(Series(name, stroke, _numbers(places[name]), _numbers(items)) for name, items in heights.items())
    for one in series:
        _same_length(one.x, one.y)
    return series


def _same_length(*lists: tuple[Any, ...]) -> None:
    lengths = list(dict.fromkeys(map(len, lists)))
    if len(lengths) > 1 or lengths == [0]:
        shown = " and ".join(map(str, lengths))
        raise Fault(f"a plot's lists have {shown} items. Give it lists of one length, none empty.")


def _named(lists: Any) -> dict[str, Any]:
    return {_text(name): items for name, items in lists.items()} if isinstance(lists, Mapping) else {"": lists}


def _items(value: Any) -> tuple[Any, ...]:
    if not isinstance(value, tuple | list):
        raise Fault("a plot takes lists, such as plot.scatter(x, y). Work them out under 'values'.")
    return tuple(value)


def _numbers(values: Any) -> tuple[float, ...]:
    """Long numbers are cut to what a table of the data should show, which is still more than the eye can."""
    numbers = []
    for value in map(_rational, _items(values)):
        size = float(value)
        is_short = value.denominator == 1 or float(f"{size:.9g}") == size
        numbers.append(size if is_short else round(size, max(2, 4 - math.floor(math.log10(abs(size))))))
    return tuple(number if abs(number) >= 1 / LARGEST else 0.0 for number in numbers)


def _rational(value: Any) -> exact.Rational:
    if isinstance(value, Styled):
        value = value.shown_value if exact.is_number(value.value) else value.value
    if isinstance(value, float) and math.isfinite(value):
        value = Fraction(repr(value))
    if not exact.is_number(value) or exact.is_symbolic(value):
        raise Fault(f"a plot gets {describe(value)} where it needs a number. Check the order of its arguments.")
    rational: exact.Rational = value if exact.is_rational(value) else exact.approximate(value, 20)
    if exact.absolute(rational) > LARGEST:
        raise Fault("a plot's numbers are at most 1e15 in size. Change their unit.")
    return rational


def _span(ends: Any) -> Span | None:
    if ends is None:
        return None
    if not isinstance(ends, tuple | list) or len(ends) != 2:
        raise Fault("a plot's range has two ends. Write it as [low, high].")
    low, high = _numbers(ends)
    return low, high


def _text(value: Any) -> str:
    return " ".join((value if isinstance(value, str) else printed(value, Setting(Mode.CODE))).split())


def _texts(values: Any) -> tuple[str, ...]:
    return tuple(map(_text, _items(values)))


def _round_width(spread: exact.Rational) -> exact.Rational:
    """The least of 1, 2 or 5 times a power of ten that covers the spread in about ten bins."""
    if spread <= 0:
        return 1
    unit = Fraction(10) ** (exact.magnitude(spread) - 1)
    return next(unit * factor for factor in (1, 2, 5, 10) if unit * factor * 12 >= spread)
