"""The room that text takes, in points. It is added up from the font's widths, since laying it out costs a drawing."""

import textwrap
from collections.abc import Iterable
from functools import lru_cache

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

SIZE = 9.5
BOLD = 1.15
_LINE = 13


def width_of(text: str) -> float:
    return max(sum(map(_advance, line)) for line in text.split("\n"))


def widest(texts: Iterable[str]) -> float:
    return max(map(width_of, texts), default=0)


def height_of(text: str) -> float:
    return 3 + _LINE * (text.count("\n") + 1) if text else 0


def wrapped(text: str, room: float) -> str:
    if width_of(text) <= room:
        return text
    return next(lines for most in range(len(text), 0, -1) if width_of(lines := textwrap.fill(text, most)) <= room)


@lru_cache(maxsize=1024)
def _advance(character: str) -> float:
    # Alone, a character is measured by its ink, and a space has none.
    font = FontProperties(family="DejaVu Sans", size=SIZE)
    both, bars = (text_to_path.get_text_width_height_descent(text, font, False)[0] for text in (f"|{character}|", "||"))
    return float(both - bars)
