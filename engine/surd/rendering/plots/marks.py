"""The artists that show a plot's data. Series differ in shape, dash and shade, so that colour is never needed."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from matplotlib.artist import Artist
from matplotlib.collections import PolyCollection
from matplotlib.lines import Line2D
from matplotlib.text import Annotation

from surd.rendering.plots.lettering import wrapped
from surd.rendering.plots.placing import Point, Room
from surd.rendering.plots.scales import Scale
from surd.rendering.plots.table import written
from surd.text.plot_data import Plot

INK = "#222222"
_COLOURS = ("#174a7c", "#c8610a", "#1d7a5a", "#8a3b8f", "#444444", "#b0233c")
_FACES = ("#174a7c", "white", "#8fd0b9", "#8a3b8f", "white", "#b0233c")
_FILLS = ("#3f72a6", "#f6c690", "#1b4d3c", "#ffffff", "#a9a9a9", "#e9d3ec")
_HATCHES = (None, None, None, "////", None, "....")
_MARKERS = ("o", "s", "^", "D", "v", "X")
_DASHES: tuple[Any, ...] = ("-", (0, (4, 2)), (0, (1, 1.4)), (0, (6, 2, 1, 2)), (0, (9, 3)), (0, (3, 1, 1, 1, 1, 1)))


def guide(plot: Plot, x: Scale, y: Scale, lying: bool) -> Iterator[Artist]:
    """The line that the data is read against."""
    ends = (x.low, x.high)
    if lying:
        yield Line2D((0, 0), (y.low, y.high), color=INK, linewidth=0.8, zorder=1.8)
    elif plot.kind == "residual" or (plot.kind == "bars" and y.low < 0):
        yield Line2D(ends, (0, 0), color=INK, linewidth=0.9, zorder=1.8)
    elif plot.kind in ("calibration", "roc"):
        yield Line2D(ends, ends, color="#777777", linewidth=0.9, linestyle=(0, (2, 2)), zorder=1.8)


def series_artist(plot: Plot, at: int, lying: bool) -> Artist:
    series = plot.series[at]
    if series.stroke == "bars":
        corners = [((a, 0), (a, y), (b, y), (b, 0)) for (a, b), y in zip(_sides(plot, at), series.y, strict=True)]
        shapes = [[corner[::-1] if lying else corner for corner in bar] for bar in corners]
        fill = "#9dbbd9" if plot.kind == "histogram" else _FILLS[at]
        return PolyCollection(shapes, facecolors=fill, edgecolors=INK, linewidths=0.6, hatch=_HATCHES[at], zorder=2)
    dash = sum(earlier.stroke != "points" for earlier in plot.series[:at])
    return Line2D(
        series.x,
        series.y,
        color=_COLOURS[at],
        linestyle="none" if series.stroke == "points" else _DASHES[dash],
        linewidth=1.6,
        marker="none" if series.stroke == "line" else _MARKERS[at],
        markersize=5 if len(series.x) <= 60 else 3.2,
        markerfacecolor=_FACES[at],
        markeredgewidth=1,
        zorder=2 if series.stroke == "line" else 2.5,
    )


def bar_numbers(plot: Plot, lying: bool) -> Iterator[Annotation]:
    for at, series in enumerate(plot.series if plot.numbered else ()):
        for (a, b), y in zip(_sides(plot, at), series.y, strict=True):
            middle = (a + b) / 2
            if lying:  # right of the bar or of zero, where no name is
                yield _note(written(y), (max(y, 0), middle), (3, 0), "left", "center")
            else:
                yield _note(written(y), (middle, y), (0, -3 if y < 0 else 3), "center", "top" if y < 0 else "baseline")


def point_labels(plot: Plot, x: Scale, y: Scale, size: tuple[float, float]) -> Iterator[Annotation]:
    """Points in one place share a label."""
    shared: dict[Point, list[str]] = {}
    for series in plot.series:
        for across, up, label in zip(series.x, series.y, series.labels, strict=False):
            if label:
                shared.setdefault((across, up), []).append(label)
    if not shared:
        return

    def on_page(across: float, up: float) -> Point:
        return x.share(across) * size[0], y.share(up) * size[1]

    paths = [(series.stroke, list(map(on_page, series.x, series.y))) for series in plot.series]
    paths += [("line", [(0, 0), size])] * (plot.kind in ("calibration", "roc"))
    room = Room(
        size,
        points=[point for stroke, path in paths if stroke != "line" for point in path],
        lines=[path for stroke, path in paths if stroke != "points"],
    )
    for point, labels in shared.items():
        text = wrapped(", ".join(labels), size[0] / 2)
        yield _note(text, point, room.beside(on_page(*point), text), "left", "bottom")


def _note(text: str, point: Point, offset: Point, across: str, up: str) -> Annotation:
    return Annotation(
        text, point, offset, textcoords="offset points", ha=across, va=up, fontsize=8.5, annotation_clip=False
    )


def _sides(plot: Plot, at: int) -> list[tuple[float, float]]:
    if plot.kind == "histogram":
        return list(pairwise(plot.series[at].x))
    width = 0.72 / len(plot.series)
    return [(place - 0.36 + at * width, place - 0.36 + (at + 1) * width) for place in range(len(plot.names))]
