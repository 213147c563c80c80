"""How large a table may be. A workbook is measured before it is opened, since its reader allocates every cell."""

import io
import re
import struct
import zipfile
from xml.parsers import expat

from surd.errors import Fault

MAX_UNPACKED_BYTES = 250_000_000
MAX_CELLS = 5_000_000
# A spreadsheet's own limits.
MAX_ROWS, MAX_COLUMNS = 1_048_576, 16_384

_XLSX_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>/]*>""")
# In an xls file, each record starts with its type and length, and a cell's goes on with its row and column.
_XLS_PAIR = struct.Struct("<HH")
_XLS_NEW_TAB, _XLS_PASSWORD, _XLS_RUN_OF_NUMBERS = 0x809, 0x2F, 0xBD
_XLS_FILLED_CELLS = frozenset({0x06, _XLS_RUN_OF_NUMBERS, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E})


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise Fault(
            f"This table spans more than the limit of {MAX_CELLS:,} cells. "
            "Delete any stray cells far below it or to its right, or split it into several files."
        )


def check_shape(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS:
        raise Fault(f"This table is past the limit of {MAX_ROWS:,} rows and {MAX_COLUMNS:,} columns.")
    check_cells(rows * columns)


def check_archive(data: bytes) -> None:
    """Refuse an xlsx or ods file that unpacks to too much, or whose cells lie too far apart."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise Fault(f"This workbook unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB.")
        names = {member.filename for member in members}
        if not names & {"xl/workbook.xml", "content.xml"}:
            raise Fault("This is not an xlsx or ods workbook. If it is a zip file of answers, unpack it first.")
        cells = 0
        for member in members:
            # Reading to the declared size checks the checksum, and so that the size was true.
            with archive.open(member) as file:
                content = file.read(member.file_size + 1)
            cells += _ods_span(content) if member.filename == "content.xml" else _xlsx_span(content)
            check_cells(cells)


def check_xls(records: bytes) -> None:
    """Refuse the records of an xls file whose cells lie too far apart."""
    at = earlier_tabs = height = width = 0
    while at + _XLS_PAIR.size <= len(records):
        kind, length = _XLS_PAIR.unpack_from(records, at)
        if kind == _XLS_PASSWORD:
            return  # the rest is enciphered, and the reader stops here too
        if kind == _XLS_NEW_TAB:
            earlier_tabs, height, width = earlier_tabs + height * width, 0, 0
        elif kind in _XLS_FILLED_CELLS:
            row, column = _XLS_PAIR.unpack_from(records, at + _XLS_PAIR.size)
            run = length // 6 - 1 if kind == _XLS_RUN_OF_NUMBERS else 1
            height, width = max(height, row + 1), max(width, column + run)
            check_cells(earlier_tabs + height * width)
        at += _XLS_PAIR.size + length


def _xlsx_span(content: bytes) -> int:
    height, columns = 0, set()
    for count, cell in enumerate(_XLSX_FILLED_CELL.finditer(content)):
        columns.add(cell[1])
        if (row := int(cell[2])) > height:
            height = row
            check_cells(max(count, height * len(columns)))
    return height * max(map(_column_number, columns), default=0)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters.upper())))


def _ods_span(content: bytes) -> int:
    earlier_tabs = row = column = height = width = 0

    def opened(tag: str, attributes: dict[str, str]) -> None:
        nonlocal earlier_tabs, row, column, height, width
        if tag == "table:table":
            earlier_tabs += height * width
            row = height = width = 0
        elif tag == "table:table-row":
            row += int(attributes.get("table:number-rows-repeated", 1))
            column = 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            column += int(attributes.get("table:number-columns-repeated", 1))
            if any(name.startswith("office:") or name == "table:formula" for name in attributes):
                height, width = row, max(width, column)
                check_cells(earlier_tabs + height * width)

    parser = expat.ParserCreate()
    parser.StartElementHandler = opened
    parser.Parse(content, True)
    return earlier_tabs + height * width
