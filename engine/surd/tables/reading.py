"""Reading a table from CSV, TSV, xlsx, xls or ods. A file's first bytes say which it is, since its name may not."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from xml.parsers.expat import ExpatError

from surd.errors import Fault, Place
from surd.tables.cells import Converted, Numeric, Row, Table
from surd.tables.files import decode, read_bytes
from surd.tables.limits import check_archive, check_cells, check_shape

SUFFIXES = frozenset({".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods"})

_ZIP, _OLD_OFFICE = b"PK", b"\xd0\xcf\x11\xe0"
_DELIMITERS = ",;\t|"
_PADDING = " \t\r\n\xa0\u200b\u202f\u3000\ufeff"
_END = "\0"  # no text that was decoded holds this


def read_tables(path: Path) -> list[Table]:
    """The tables in a file: one for text, and one for each tab of a workbook that holds anything."""
    data = read_bytes(path)
    try:
        if data.startswith((_ZIP + b"\3\4", _OLD_OFFICE)):
            tables = list(_workbook(data, str(path)))
        else:
            tables = [_delimited(decode(data, str(path)), str(path))]
    except Fault as fault:
        raise fault.at(Place(str(path))) from None
    if not any(table.rows for table in tables):
        raise Fault("This file is empty.", Place(str(path)))
    return [table for table in tables if table.rows]


def _delimited(text: str, file: str) -> Table:
    if re.match(r"\s*<(?:\?xml|!doctype|html|table)", text, re.IGNORECASE):
        raise Fault("This is a web page or XML, not a table. Save it as CSV or as an xlsx workbook.")
    delimiter = _delimiter(text)
    check_cells(text.count(delimiter))
    check_shape(max(text.count("\n"), text.count("\r")), 1)
    # An open quotation mark swallows all that follows it, the end mark included.
    lines = chain(io.StringIO(text, newline=""), [_END])
    rows, number = [], 0
    try:
        for number, cells in enumerate(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1):
            if any(typed := [_text(cell) for cell in cells]):
                rows.append(Row(number, typed))
    except csv.Error:
        message = f"A cell is over {csv.field_size_limit():,} characters long. Is a quotation mark left open?"
        raise Fault(message, Place(file, number + 1)) from None
    if cells != [_END]:
        raise Fault('A quotation mark (") opens a cell in this row and is never closed.', Place(file, number))
    check_shape(len(rows) - 1, max(len(row.cells) for row in rows))
    return Table(file, rows[:-1], delimiter)


def _delimiter(text: str) -> str:
    lines = list(islice((line for line in text[:50_000].splitlines() if line.strip(_PADDING + _DELIMITERS)), 20))

    def reach(delimiter: str) -> int:
        """How many lines it splits, and how many alike. A delimiter splits the header too; a decimal comma doesn't."""
        reader, widths = csv.reader(lines, delimiter=delimiter), list[int]()
        for cells in reader:
            widths += [len(cells)] * (reader.line_num - len(widths))  # a quoted cell may take several lines
        split = [width for width in widths if width > 1]
        return len(split) + max(map(split.count, split), default=0)

    reaches = {delimiter: reach(delimiter) for delimiter in _DELIMITERS}
    likely = [delimiter for delimiter in _DELIMITERS if reaches[delimiter] == max(reaches.values())]
    if len(likely) == 1 or not any(reaches.values()):
        return likely[0]

    from clevercsv import Sniffer

    dialect = Sniffer().sniff("\n".join(lines), delimiters=likely)
    return dialect.delimiter if dialect and dialect.delimiter else likely[0]


def _workbook(data: bytes, file: str) -> Iterator[Table]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum

    damaged = "This workbook is damaged, or is not a workbook. Download or save it again."
    try:
        if data.startswith(_ZIP):
            check_archive(data)
        elif "EncryptedPackage".encode("utf-16-le") in data:
            raise PasswordError
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [tab.name for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
        tabs = {name: book.get_sheet_by_name(name, load_merged_cells=False) for name in names}
    except PasswordError:
        raise Fault("This workbook has a password. Save a copy without one.") from None
    except (CalamineError, zipfile.BadZipFile, zlib.error, ExpatError, EOFError, OSError, RuntimeError, ValueError):
        raise Fault(damaged) from None
    except BaseException as error:
        # Some damage makes calamine panic, and the class of that exception can't be imported.
        if type(error).__name__ == "PanicException":
            raise Fault(damaged) from None
        raise
    ends = {name: tab.end for name, tab in tabs.items() if tab.end}
    check_cells(sum((row + 1) * (column + 1) for row, column in ends.values()))
    for name in ends:
        values = tabs[name].to_python(skip_empty_area=False, preserve_errors=True)
        yield Table(f"{file} [{name}]" if len(ends) > 1 else file, list(_rows(values)))


def _rows(values: Iterable[Iterable[object]]) -> Iterator[Row]:
    for number, row in enumerate(values, 1):
        if any(cells := [_stored(value) for value in row]):
            yield Row(number, cells)


def _stored(value: object) -> str:
    if isinstance(value, str):
        return _text(value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        # A spreadsheet keeps 15 figures of what was typed; any beyond them are the float's own.
        return Numeric(f"{Decimal(f'{value:.15g}'):f}")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Converted(value)
    return Converted(getattr(value, "value", value))


def _text(cell: str) -> str:
    cell = cell.strip(_PADDING)
    if cell.startswith(("'=", "'+", "'-", "'@")):
        return cell[1:]
    if cell.startswith('="') and cell.endswith('"') and cell.count('"') == 2:
        return cell[2:-1]
    return cell
