"""Fitting parts, tables, code and plots to the page. Lengths are in points."""

import re
import struct
from hashlib import blake2b
from typing import NamedTuple

from surd.rendering.layout import PartView
from surd.rendering.printing.breaking import seen_length
from surd.rendering.printing.tree import Node, height

# What a part's text has on A4, the narrower paper, between its label and its points.
WIDTH = 405
_CHARACTER = 5.6
_PADDING = 11


class Grid(NamedTuple):
    """A table that fits. Its first row is the header. If it `wraps`, it needs its `widths` to stay on the page."""

    rows: tuple[tuple[Node, ...], ...]
    sides: tuple[str, ...]
    widths: tuple[int, ...]
    wraps: bool


def grids(table: Node) -> list[Grid]:
    """The table, or if no wrapping makes it fit, several below each other that all begin with its first column."""
    columns = list(zip(*(row.children for row in table.children), strict=True))
    texts = [[_as_wide_as(cell) for cell in column] for column in columns]
    full = [_width(max(map(len, column))) for column in texts]
    least = [min(_width(max(len(word) for text in column for word in text.split(" "))), WIDTH // 2) for column in texts]
    groups = [[0]]
    for at in range(1, len(columns)):
        if sum(least[other] for other in groups[-1]) + least[at] > WIDTH:
            groups.append([0])
        groups[-1].append(at)
    fitted = []
    for group in groups:
        spare, wanted = WIDTH - sum(least[at] for at in group), sum(full[at] - least[at] for at in group)
        widths = [least[at] + (full[at] - least[at]) * min(spare, wanted) // (wanted or 1) for at in group]
        sides = [{"Right": "right", "Center": "center"}.get(table.detail[at], "left") for at in group]
        rows = tuple(zip(*(columns[at] for at in group), strict=True))
        fitted.append(Grid(rows, tuple(sides), tuple(widths), wanted > spare))
    return fitted


def stays_whole(part: PartView) -> bool:
    """Whether to keep a part on one page. What could be taller than a page must break, or its end would be lost."""
    texts = (part.ask, *part.targets, *(text for _, text in part.options), part.answer, *part.rubric, part.working)
    return height(*texts) <= (14 if part.answer else 28)


def code_size(code: str) -> float:
    """A font size at which the longest line needn't wrap, since wrapping would break the columns of R's output."""
    longest = max(map(len, code.splitlines()), default=1)
    return max(5.5, min(9, int(2 * (WIDTH - _PADDING) / (0.61 * max(longest, 1))) / 2))


def plot_name(address: str) -> str:
    return "plot" + blake2b(address.encode(), digest_size=10).hexdigest()


def plot_size(png: bytes) -> tuple[float, float]:
    """Plots are drawn at two pixels to the point."""
    across, up = struct.unpack(">II", png[16:24])
    scale = min(0.5, WIDTH / across)
    return across * scale, up * scale


def _width(characters: int) -> int:
    return round(characters * _CHARACTER) + _PADDING


def _as_wide_as(node: Node) -> str:
    """Text with as many characters as there would be digits in the same room."""
    if node.tag.endswith("Math"):
        return "m" * (seen_length(node.text) + 1)
    own = node.text + "".join(map(_as_wide_as, node.children))
    return own if node.children else re.sub(r"[A-Z]{2}|[MW%]", r"\g<0>.", own)
