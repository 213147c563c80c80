"""What a plot shows, and the `plot:` address that carries it through Markdown."""

import base64
import json
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeAlias

from surd.errors import Fault
from surd.text.markdown import PLOT_SCHEME

MOST_POINTS = 2_000
MOST_SERIES = 6
MOST_BARS = 60
MOST_LABELS = 100
LONGEST_LABEL = 80
LARGEST = 1e15

PlotKind: TypeAlias = Literal["scatter", "residual", "calibration", "loss", "histogram", "bars", "roc"]
Stroke: TypeAlias = Literal["points", "line", "joined", "bars"]
Span: TypeAlias = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Series:
    """Points, a line or bars. A histogram's `x` holds its edges, and named bars have none."""

    name: str
    stroke: Stroke
    x: tuple[float, ...]
    y: tuple[float, ...]
    labels: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Plot:
    kind: PlotKind
    series: tuple[Series, ...]
    x_label: str
    y_label: str
    title: str = ""
    x_range: Span | None = None
    y_range: Span | None = None
    names: tuple[str, ...] = ()
    numbered: bool = False

    def __post_init__(self) -> None:
        if self.numbered and self.kind not in ("bars", "histogram"):
            raise Fault(_HANDMADE)
        if not 1 <= len(self.series) <= MOST_SERIES:
            raise Fault(f"a plot shows 1 to {MOST_SERIES} series, and this has {len(self.series)}. Split it.")
        if sum(len(series.y) for series in self.series) > MOST_POINTS:
            raise Fault(f"a plot shows at most {MOST_POINTS:,} points. Give it fewer.")
        if len(self.names) > MOST_BARS or sum(len(series.labels) for series in self.series) > MOST_LABELS:
            raise Fault(f"a plot has room for {MOST_BARS} named bars or {MOST_LABELS} labelled points. Give it fewer.")
        for text in (self.x_label, self.y_label, self.title, *self.names):
            _check_label(text)
        for series in self.series:
            self._check_series(series)
        _check_span("x_range", self.x_range, [x for series in self.series for x in series.x])
        heights = [0.0] * (self.kind in ("bars", "histogram")) + [y for series in self.series for y in series.y]
        _check_span("y_range", self.y_range, heights)

    def _check_series(self, series: Series) -> None:
        for text in (series.name, *series.labels):
            _check_label(text)
        places = len(self.names) if self.kind == "bars" else len(series.x) - (self.kind == "histogram")
        if not series.y or places != len(series.y) or len(series.labels) not in (0, places):
            odd = len(series.y) if places != len(series.y) else len(series.labels)
            raise Fault(f"a plot's lists have {places} and {odd} items. Give it lists of one length, none empty.")
        has_bars, has_names = self.kind in ("bars", "histogram"), self.kind == "bars"
        if (series.stroke == "bars") != has_bars or bool(self.names) != has_names or bool(series.x) == has_names:
            raise Fault(_HANDMADE)
        if has_bars and (series.labels or list(series.x) != sorted(series.x)):
            raise Fault(_HANDMADE)

    @property
    def is_square(self) -> bool:
        """Whether both axes have one scale, so that distances and the diagonal look true."""
        is_map = self.kind == "scatter" and self.x_range is not None and self.x_range == self.y_range
        return is_map or self.kind in ("calibration", "roc")

    @property
    def address(self) -> str:
        data = json.dumps(self, default=_fields, separators=(",", ":"))
        return PLOT_SCHEME + base64.urlsafe_b64encode(data.encode()).decode()


_HANDMADE = "this image's 'plot:' address holds no plot. Draw it with a plot helper, such as plot.scatter(x, y)."


def read_plot(address: str) -> Plot:
    try:
        plot: Plot = _reader().validate_json(base64.urlsafe_b64decode(address.removeprefix(PLOT_SCHEME)))
    except ValueError:
        raise Fault(_HANDMADE) from None
    return plot


@cache
def _reader() -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(Plot)


def _fields(record: Any) -> dict[str, Any]:
    return {name: getattr(record, name) for name in record.__slots__}


def _check_label(text: str) -> None:
    if len(text) > LONGEST_LABEL or not text.isprintable():
        raise Fault(f"the plot's label {text[:30]!r} doesn't fit. Use one line of at most {LONGEST_LABEL} characters.")


def _check_span(name: str, span: Span | None, values: list[float]) -> None:
    if not all(value == 0 or 1 / LARGEST <= abs(value) <= LARGEST for value in (*values, *(span or ()))):
        raise Fault("a plot's numbers are 0, or between 1e-15 and 1e15 in size. Change their unit.")
    if span and span[0] >= span[1]:
        raise Fault(f"the plot's '{name}' is empty. Write it as [low, high].")
    for value in values if span else ():
        if span and not span[0] <= value <= span[1]:
            raise Fault(f"the plot's '{name}' leaves out the value {value:g}, which would be hidden. Widen it.")
