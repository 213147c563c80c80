"""Where an axis starts and ends, and its ticks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from matplotlib.ticker import MaxNLocator

from surd.rendering.plots.table import written
from surd.text.plot_data import Plot, Span


@dataclass(frozen=True, slots=True)
class Scale:
    low: float
    high: float
    ticks: tuple[float, ...]
    labels: tuple[str, ...]

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


def scales(plot: Plot) -> tuple[Scale, Scale]:
    """The scales of the plot's x and y. For bars, x runs along the names whichever way the bars lie."""
    xs = [x for series in plot.series for x in series.x]
    ys = [y for series in plot.series for y in series.y]
    if plot.kind == "bars":
        count = len(plot.names)
        return Scale(-0.6, count - 0.4, tuple(range(count)), plot.names), _heights(plot, ys)
    if plot.kind == "histogram":
        labels = [written(float(f"{edge:.12g}")) for edge in xs]
        every = math.ceil(len(xs) * (max(map(len, labels)) + 2) / 64)
        margin = (max(xs) - min(xs)) * 0.02 or 1
        edges = Scale(min(xs) - margin, max(xs) + margin, tuple(xs[::every]), tuple(labels[::every]))
        return edges, _heights(plot, ys)
    if plot.kind == "roc":  # a line at every tenth, since points are read off it
        tenths = tuple(at / 10 for at in range(11))
        rates = Scale(-0.04, 1.04, tenths, tuple("" if at % 2 else f"{at / 10}" for at in range(11)))
        return rates, rates
    if plot.is_square:
        both = _scale(plot.x_range or _span(xs + ys), xs + ys, room=40)
        return both, both
    if plot.kind == "residual":
        reach = max(map(abs, ys)) or 1
        ys = [*ys, -reach, reach]
    return _scale(plot.x_range or _span(xs), xs, room=64), _scale(plot.y_range or _span(ys), ys)


def _heights(plot: Plot, heights: list[float]) -> Scale:
    """Bars stand on zero."""
    low, high = plot.y_range or _span([0, *heights] if any(heights) else [0, 1])
    scale = _scale((low, high), heights, room=44, margin=0.12 if plot.numbered else 0.05)
    if low:
        return scale
    ticks, labels = zip(*(pair for pair in zip(scale.ticks, scale.labels, strict=True) if pair[0] >= 0), strict=True)
    return Scale(0, scale.high, ticks, labels)


def _span(values: Sequence[float]) -> Span:
    low, high = min(values), max(values)
    if high - low <= abs(high) * 1e-9:
        reach = max(abs(high) / 10, 1)
        return low - reach, high + reach
    return 0 if 0 < low < high / 20 else low, high


def _scale(span: Span, values: Sequence[float], room: int = 999, margin: float = 0.05) -> Scale:
    """Round ticks whose labels come to at most `room` characters."""
    gap = (span[1] - span[0]) * margin
    low, high = span[0] - gap, span[1] + gap
    is_whole = all(value == round(value) for value in values) and span[1] - span[0] >= 1
    for most in (12 if is_whole and span[1] - span[0] <= 10 else 9, 6, 4, 2):
        found = MaxNLocator(most, steps=[1, 2, 5, 10], integer=is_whole).tick_values(low, high)
        places = 1 - math.floor(math.log10(found[1] - found[0]))
        ticks = tuple(round(float(tick), places) for tick in found if low <= tick <= high)
        labels = _aligned([written(tick) for tick in ticks])
        if sum(len(label) + 2 for label in labels) <= room:
            break
    return Scale(low, high, ticks, labels)


def _aligned(labels: list[str]) -> tuple[str, ...]:
    """With as many decimal places each."""
    split = [label.partition(".") for label in labels]
    places = max((len(decimals) for _, _, decimals in split), default=0)
    return tuple(f"{whole}.{decimals:0<{places}}" if places else whole for whole, _, decimals in split)
