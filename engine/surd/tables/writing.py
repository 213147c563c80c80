"""Writing a table so that a spreadsheet opens text as text and numbers as numbers."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path

Cell = str | int | Decimal | None

_LONGEST_CELL = 32_000  # a spreadsheet holds no more
_TEXT_FORMAT = 49  # the number of the built-in format "@"
_NEGATIVE_NUMBER = re.compile(r"-(?:\d+(?:[.,]\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]")


def write_csv(path: Path, rows: Iterable[Sequence[Cell]]) -> None:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe, which `read_tables` takes off."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows([_inert(cell) for cell in row] for row in rows)
    text = buffer.getvalue().replace("\0", "\ufffd")
    # Excel needs a byte-order mark to read accents, and scripts are better off without one.
    path.write_text(text, encoding="ascii" if text.isascii() else "utf-8-sig", newline="")


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, Decimal):
        return f"{cell:f}"
    if not isinstance(cell, str):
        return cell
    text = cell[:_LONGEST_CELL]
    return f"'{text}" if _FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text) else text


def write_xlsx(
    path: Path, header: Sequence[str], rows: Iterable[Sequence[Cell]], *, tab: str, form: bool = False
) -> None:
    """One tab, with the header and the first two columns held in view. Whatever is typed into a `form` stays text."""
    from datetime import datetime

    from xlsxwriter import Workbook

    with Workbook(path, {"constant_memory": True}) as book:
        # With a fixed date, the same table is the same file.
        book.set_properties({"created": datetime(2000, 1, 1)})
        sheet = book.add_worksheet(tab)
        style = {"num_format": _TEXT_FORMAT} if form else {}
        body, title = book.add_format(style), book.add_format({**style, "bold": True, "bottom": 1})
        sheet.freeze_panes(1, 2)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        for column, text in enumerate(header):
            sheet.set_column(column, column, 28 if column == 1 else min(max(12, len(text) + 2), 40), body)
            sheet.write_string(0, column, text, title)
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                if isinstance(cell, int | Decimal):
                    sheet.write_number(number, column, cell, body)
                elif cell and cell.startswith("<r>") and cell.endswith("</r>"):
                    # XlsxWriter takes such a string for its own markup, and would write it unescaped.
                    sheet.write_string(number, column, f"{cell} ", body)
                elif cell:
                    sheet.write_string(number, column, cell, body)
