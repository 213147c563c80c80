"""Reading a table from CSV, TSV, xlsx, xls or ods. A file's first bytes say which it is, since its name may not."""

import csv
import io
import re
from itertools import chain, islice
from pathlib import Path

from surd.errors import Fault, Place
from surd.tables.cells import PADDING, Row, Table, as_typed
from surd.tables.files import decode, read_bytes
from surd.tables.limits import check_cells, check_shape
from surd.tables.workbooks import is_workbook, workbook_tables

SUFFIXES = frozenset({".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods"})

_DELIMITERS = ",;\t|"
_END = "\0"  # no text that was decoded holds this


def read_tables(path: Path) -> list[Table]:
    """The tables in a file: one for text, and one for each tab of a workbook that holds anything."""
    data = read_bytes(path)
    try:
        if is_workbook(data):
            tables = list(workbook_tables(data, str(path)))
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
            if any(typed := [as_typed(cell) for cell in cells]):
                rows.append(Row(number, typed))
    except csv.Error:
        message = f"A cell is over {csv.field_size_limit():,} characters long. Is a quotation mark left open?"
        raise Fault(message, Place(file, number + 1)) from None
    if cells != [_END]:
        raise Fault('A quotation mark (") opens a cell in this row and is never closed.', Place(file, number))
    check_shape(len(rows) - 1, max(len(row.cells) for row in rows))
    return Table(file, rows[:-1], delimiter)


def _delimiter(text: str) -> str:
    lines = list(islice((line for line in text[:50_000].splitlines() if line.strip(PADDING + _DELIMITERS)), 20))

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
