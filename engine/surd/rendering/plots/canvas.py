"""One matplotlib figure for each kind of plot, kept and drawn on again: building one costs more than drawing it."""

import io
import threading
import warnings
from functools import cache
from typing import Any

import matplotlib
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.legend import Legend
from matplotlib.text import Text
from matplotlib.transforms import ScaledTranslation

from surd.rendering.plots import marks
from surd.rendering.plots.lettering import BOLD, SIZE, height_of, widest, wrapped
from surd.rendering.plots.scales import Scale, scales
from surd.text.plot_data import Plot, PlotKind

PNG_DPI = 144
# Lengths are in points.
_WIDE, _HIGH, _SQUARE = 330.0, 180.0, 215.0
_STYLE = {
    "font.size": SIZE,
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
    "text.color": marks.INK,
    "text.parse_math": False,
    "path.simplify": False,
    "hatch.linewidth": 0.5,
    "svg.fonttype": "none",
    "svg.hashsalt": "surd",
}
# matplotlib's settings and its font objects belong to the whole process.
_DRAWING = threading.Lock()


def drawn(plot: Plot, format: str) -> bytes:
    if format not in ("svg", "png"):
        raise ValueError(f"a plot is drawn as svg or png, not as {format}")
    with _DRAWING, matplotlib.rc_context(_settings()), warnings.catch_warnings():
        # In SVG the reader's own fonts draw the text.
        warnings.filterwarnings("ignore" if format == "svg" else "default", "Glyph .* missing")
        return _canvas(plot.kind).picture(plot, format)


def _settings() -> Any:
    """Surd's style over matplotlib's defaults, whatever a matplotlibrc file or the calling program has set."""
    defaults = matplotlib.rcParamsDefault
    now = dict.items(matplotlib.rcParams)  # RcParams' own lookup of "backend" would import pyplot
    changed = [key for key, value in now if key != "backend" and value != dict.get(defaults, key, value)]
    return {key: defaults[key] for key in changed} | _STYLE


@cache
def _canvas(kind: PlotKind) -> "_Canvas":
    return _Canvas()


class _Canvas:
    """Ticks are plain texts and one collection of lines: matplotlib's own are five artists each, laid out thrice."""

    def __init__(self) -> None:
        self.figure = Figure(dpi=72)
        self.axes = self.figure.add_axes((0, 0, 1, 1))
        self.axes.set_axis_off()
        self.axes.set_title("", y=1)  # a fixed place spares the search for one
        self.grid = LineCollection([], colors="#d9d9d9", linewidths=0.6, zorder=1)
        self.frame = LineCollection([], colors=marks.INK, linewidths=0.8, zorder=2.2, capstyle="projecting")
        for lines in (self.grid, self.frame):
            self.axes.add_collection(lines, autolim=False).set_clip_on(False)
        inches = self.figure.dpi_scale_trans
        self.below = self.axes.get_xaxis_transform() + ScaledTranslation(0, -5 / 72, inches)
        self.beside = self.axes.get_yaxis_transform() + ScaledTranslation(-5 / 72, 0, inches)
        self.added: list[Artist] = []

    def picture(self, plot: Plot, format: str) -> bytes:
        out = io.BytesIO()
        try:
            self._compose(plot)
            if format == "svg":
                self.figure.set_dpi(72)
                nothing = dict.fromkeys(("Creator", "Date", "Format", "Type"))
                FigureCanvasSVG(self.figure).print_svg(out, metadata=nothing)  # type: ignore[no-untyped-call]
            else:
                self.figure.set_dpi(PNG_DPI)
                FigureCanvasAgg(self.figure).print_png(out, metadata={"Software": None})  # type: ignore[no-untyped-call]
        finally:
            while self.added:
                self.added.pop().remove()
        return out.getvalue()

    def _compose(self, plot: Plot) -> None:
        x, y = scales(plot)
        x_label, y_label = plot.x_label, plot.y_label
        width, height = (_SQUARE, _SQUARE) if plot.is_square else (_WIDE, _HIGH)
        lying = plot.kind == "bars" and (widest(x.labels) + 5) * (x.high - x.low) > width
        if lying:  # the names don't fit side by side
            width = max(_SQUARE, min(width, 410 - widest(x.labels)))
            height = max(90.0, len(x.ticks) * (7 + 11 * len(plot.series)))
            x, y, x_label, y_label = y, Scale(x.high, x.low, x.ticks, x.labels), y_label, x_label
        self._rule(x, y, upright=lying or plot.series[0].stroke != "bars", level=not lying)
        shown = [marks.series_artist(plot, at, lying) for at in range(len(plot.series))]
        notes = [*marks.point_labels(plot, x, y, (width, height)), *marks.bar_numbers(plot, lying)]
        for artist in (*marks.guide(plot, x, y, lying), *shown, *notes):
            self._add(artist)
        named = [(artist, series.name) for artist, series in zip(shown, plot.series, strict=True) if series.name]
        key_height = self._key(named, width) if named else 0

        title, x_label, y_label = wrapped(plot.title, width / BOLD), wrapped(x_label, width), wrapped(y_label, height)
        left = max(12 + widest(y.labels) + height_of(y_label), 4 + widest(x.labels[:1]) / 2)
        reaches = [(tick, widest([label]) / 2) for tick, label in zip(x.ticks, x.labels, strict=True)]
        reaches += [
            (note.xy[0], 4 + widest([note.get_text()])) for note in notes if note.get_horizontalalignment() == "left"
        ]
        right = 8 + max([0, *(reach - width * (1 - x.share(at)) for at, reach in reaches)])
        bottom, top = 21 + height_of(x_label), 9 + key_height + height_of(title)
        across, up = round(left + width + right), round(bottom + height + top)
        self.figure.set_size_inches(across / 72, up / 72)
        self.axes.set_position((left / across, bottom / up, width / across, height / up))
        middle, whole = (left + width / 2) / across, self.figure.transFigure
        self._write(middle, 4 / up, x_label, transform=whole, ha="center", va="bottom")
        self._write(middle, 1 - 4 / up, title, transform=whole, ha="center", va="top", weight="bold")
        turned = {"rotation": 90, "rotation_mode": "anchor", "ha": "center", "va": "top"}
        self._write(4 / across, (bottom + height / 2) / up, y_label, transform=whole, **turned)

    def _rule(self, x: Scale, y: Scale, upright: bool, level: bool) -> None:
        self.axes.set_xlim(x.low, x.high)
        self.axes.set_ylim(y.low, y.high)
        self.grid.set_segments(
            [[(tick, y.low), (tick, y.high)] for tick in x.ticks if upright]
            + [[(x.low, tick), (x.high, tick)] for tick in y.ticks if level]
        )
        self.frame.set_segments([[(x.low, y.high), (x.low, y.low), (x.high, y.low)]])
        for tick, label in zip(x.ticks, x.labels, strict=True):
            self._write(tick, 0, label, transform=self.below, ha="center", va="top", size=9)
        for tick, label in zip(y.ticks, y.labels, strict=True):
            self._write(0, tick, label, transform=self.beside, ha="right", va="center_baseline", size=9)

    def _key(self, named: list[tuple[Artist, str]], width: float) -> float:
        """Put the legend above the data, where it hides nothing, and give its height."""
        names = [wrapped(name, width - 40) for _, name in named]
        columns = max(1, min(len(names), int(width // (40 + widest(names)))))
        style: Any = {"frameon": False, "fontsize": 9, "borderaxespad": 0, "columnspacing": 1.2, "handlelength": 2.4}
        artists = [artist for artist, _ in named]
        self._add(
            Legend(self.axes, artists, names, loc="lower center", bbox_to_anchor=(0.5, 1), ncols=columns, **style)
        )
        return -(-len(names) // columns) * max(map(height_of, names))

    def _write(self, x: float, y: float, text: str, **style: Any) -> None:
        if text:
            self._add(Text(x, y, text, **style))

    def _add(self, artist: Artist) -> None:
        artist.set_clip_on(False)
        self.added.append(self.axes.add_artist(artist))
