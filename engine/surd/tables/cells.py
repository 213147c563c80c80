"""Tables, rows and cells, whichever kind of file they came from."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from surd.errors import Place

PADDING = " \t\r\n\xa0\u200b\u202f\u3000\ufeff"


class Numeric(str):
    """A cell that was stored as a number: its point is a decimal point in every country."""

    __slots__ = ()


class Converted(str):
    """A cell that was stored as a date, a time or an error: what was typed into it is lost."""

    __slots__ = ()


class Row(NamedTuple):
    """A row that isn't empty, numbered from 1 as a spreadsheet shows it."""

    number: int
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    """A CSV file, or one tab of a workbook. `file` names the tab too where there are several."""

    file: str
    rows: Sequence[Row]
    delimiter: str | None = None

    def place(self, row: Row) -> Place:
        return Place(self.file, row.number)


_MONTH = (
    r"(?:jan(?:uary?|v)?|feb(?:ruary?)?|mar(?:ch|s)?|apr(?:il)?|ma[yigj]|jun[ei]?|jul[yi]?|aug(?:ust)?|sep(?:t|tember)?"
    r"|o[ck]t(?:ober)?|nov(?:ember)?|d[eé][cz](?:ember)?|märz?|mr[zt]|f[eé]vr?|avr|jui[nl]|août|ene|abr|ago|dic|gen|giu"
    r"|lug|set|ott|out|mei)\.?"
)
_CLOCK = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.? ?m\.?)?(?: ?(?:z|[a-z]{3,4}|(?:gmt|utc)?[-+][\d:]{1,5}))?"
_CONVERTED = re.compile(
    rf"""(?x)
    (?: \d{{1,2}} ([-/.]) \d{{1,2}} \1 (?:\d\d){{1,2}}
      | \d{{4}} ([-/.]) \d{{1,2}} \2 \d{{1,2}}
      | \d{{1,2}} [-/.\ ]{{1,2}} {_MONTH} (?:[-/\ ] \d{{2,4}})?
      | {_MONTH} [-/\ ] \d{{1,4}} (?:,\ \d{{4}})?
      | (?:\d{{4}}年)? \d{{1,2}}月 \d{{1,2}}日
    ) (?: ,?[\ t] (?-x:{_CLOCK}) )?
    | \d{{1,2}}:\d\d:\d\d (?:\ [ap]m)?
    | \#[^\W\d][\w/]*[!?] | \#n/a | \#{{3,}} | err:\d{{3}}
    """,
    re.IGNORECASE,
)
_EMAIL = re.compile(r"[^@\s]+@[^@\s.]+(?:\.[^@\s.]+)+")


def as_typed(cell: str) -> str:
    """A cell's text without padding, or what an export put around it to keep it from being run as a formula."""
    cell = cell.strip(PADDING)
    if cell.startswith(("'=", "'+", "'-", "'@")):
        return cell[1:]
    if cell.startswith('="') and cell.endswith('"') and cell.count('"') == 2:
        return cell[2:-1]
    return cell


def looks_converted(cell: str) -> bool:
    """Whether this is a date, a time or an error, stored as one or as a spreadsheet writes one into a CSV file."""
    return isinstance(cell, Converted) or (len(cell) < 50 and _CONVERTED.fullmatch(cell) is not None)


def is_email(cell: str) -> bool:
    return len(cell) < 255 and _EMAIL.fullmatch(cell) is not None


def heading(cell: str) -> str:
    """The words of a title or a name, without case, accents or punctuation: `E-mail  Address:` is `e mail address`."""
    if not cell.isascii():
        # Only Latin, Greek and Cyrillic accents go: in other scripts a mark is part of the letter.
        cell = unicodedata.normalize("NFC", re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", cell)))
        cell = "".join(" " if unicodedata.category(char)[0] in "PZC" else char for char in cell)
    return " ".join(re.sub(r"[\x00-/:-@\[-`{-\x7f]", " ", cell.casefold()).split())
