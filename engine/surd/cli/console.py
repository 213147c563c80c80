"""Writing to the terminal: results to standard output, progress and warnings to standard error."""

import codecs
import json
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

SPELL_OUT = "surd.spell_out"
_SPELLINGS = {"−": "-", "√": "sqrt", "≈": "~", "≤": "<=", "≥": ">=", "≠": "!=", "∞": "inf", "∑": "sum", "→": "->"}
_SPELLINGS |= {"─": "-", "│": "|", "×": "x", "·": "*", "…": "...", "\u0302": "-hat", "\u0304": "-bar"}
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_NUMBER = re.compile(r"[-−]?[\d.,]*%?")


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """What a console that lacks a character, such as a cp1252 one, shows in its place."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    parts = unicodedata.normalize("NFKD", character)
    name = unicodedata.name(character, "")
    if name.startswith("GREEK") and " LETTER " in name:
        return name.split(" LETTER ")[1].lower(), error.start + 1
    spelt = "".join(_SPELLINGS.get(part, part) for part in parts).encode("ascii", "ignore").decode() or "?"
    spelt = _SPELLINGS.get(character, "^" + spelt if name.startswith("SUPERSCRIPT") else spelt)
    return spelt, error.start + 1


codecs.register_error(SPELL_OUT, _spell_out)


def inert(text: str) -> str:
    """The text with no character that a terminal would obey."""
    return _CONTROLS.sub("\ufffd", text)


def say(text: str = "") -> None:
    print(inert(text))


def warn(text: str) -> None:
    print(inert(text), file=sys.stderr)


def print_json(data: object) -> None:
    # Indenting takes json's slow path, and only a person needs it.
    print(json.dumps(data, indent=2 if sys.stdout.isatty() else None))


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print aligned columns, numbers to the right. No cell is cut short or read as markup."""
    body = [[" ".join(inert(str(cell)).split()) for cell in row] for row in rows]
    columns = list(zip(headers, *body, strict=True))
    widths = [max(map(_width, column)) for column in columns]
    numeric = [all(map(_NUMBER.fullmatch, column[1:])) for column in columns]
    for row in [headers, ["─" * width for width in widths], *body]:
        gaps = (" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        cells = (gap + cell if right else cell + gap for cell, gap, right in zip(row, gaps, numeric, strict=True))
        print("  ".join(cells).rstrip())


def _width(text: str) -> int:
    if text.isascii() or text.startswith("─"):
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def progress(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    """The items, with a progress bar on standard error where a person is watching and there is enough to watch."""
    if total < 5 or not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import track

    yield from track(items, label, total=total, console=Console(stderr=True), transient=True)
