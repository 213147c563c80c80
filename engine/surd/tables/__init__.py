"""CSV files and workbooks, in and out. Every cell is text; what a spreadsheet did to it shows in its type."""

from surd.tables.cells import Converted, Numeric, Row, Table, heading, is_email, looks_converted
from surd.tables.files import MAX_BYTES, read_text
from surd.tables.reading import SUFFIXES, read_tables
from surd.tables.writing import Cell, write_csv, write_xlsx

__all__ = [
    "MAX_BYTES",
    "SUFFIXES",
    "Cell",
    "Converted",
    "Numeric",
    "Row",
    "Table",
    "heading",
    "is_email",
    "looks_converted",
    "read_tables",
    "read_text",
    "write_csv",
    "write_xlsx",
]
