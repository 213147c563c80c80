"""Reading an xlsx, xls or ods workbook."""

import datetime
import io
import re
import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from decimal import Decimal
from xml.parsers.expat import ExpatError

from surd.errors import Fault
from surd.tables.cells import Converted, Numeric, Row, Table, as_typed
from surd.tables.limits import check_archive, check_cells, check_xls

_ZIP, _OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, ExpatError, EOFError, OSError, RuntimeError, ValueError)
_FORMULA_CELL = re.compile(
    rb"""<c(?P<place>\s+r="\w+")(?P<attributes>[^<>/]*)>\s*<f[^<>/]*>(?P<formula>[^<>]+)</f>\s*"""
    rb"""(?:<v\s*/>|<v>(?P<result>0?)</v>)?\s*</c>"""
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def workbook_tables(data: bytes, file: str) -> Iterator[Table]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum

    try:
        if data.startswith(_ZIP):
            check_archive(data)
            data = _with_formulas_as_text(data)
        else:
            check_xls(_xls_records(data))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [tab.name for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
        tabs = [book.get_sheet_by_name(name, load_merged_cells=False) for name in names]
    except PasswordError:
        raise Fault("This workbook has a password. Save a copy without one.") from None
    except BaseException as error:
        # Some damage makes calamine panic, and the class of that exception can't be imported.
        if isinstance(error, (CalamineError, *_DAMAGE)) or type(error).__name__ == "PanicException":
            raise Fault("This workbook is damaged, or is not a workbook. Download or save it again.") from None
        raise
    ends = {tab: tab.end for tab in tabs if tab.end}
    check_cells(sum((row + 1) * (column + 1) for row, column in ends.values()))
    for tab in ends:
        values = tab.to_python(skip_empty_area=False, preserve_errors=True)
        yield Table(f"{file} [{tab.name}]" if len(ends) > 1 else file, list(_rows(values)))


def _xls_records(data: bytes) -> bytes:
    from olefile import OleFileIO
    from python_calamine import PasswordError

    # olefile takes the header's sizes on trust. A sector has 2⁹ or 2¹² bytes, and a small one 2⁶.
    if struct.unpack_from("<HH", data, 30) not in ((9, 6), (12, 6)):
        raise ValueError("sector size")
    with OleFileIO(io.BytesIO(data)) as container:
        if container.exists("EncryptedPackage"):
            raise PasswordError
        with container.openstream("Workbook" if container.exists("Workbook") else "Book") as stream:
            return stream.read()


def _with_formulas_as_text(data: bytes) -> bytes:
    """A script that is given `=3/4` stores a formula, with no result or with 0 for one. calamine sees only results."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        never_calculated = "xl/workbook.xml" in names and b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")

        def as_text(cell: re.Match[bytes]) -> bytes:
            if not never_calculated and (cell["result"] or b't="str"' in cell["attributes"]):
                return cell[0]
            return b'<c%b t="inlineStr"><is><t>=%b</t></is></c>' % (cell["place"], cell["formula"])

        tabs = ((name, archive.read(name)) for name in names if name.startswith("xl/worksheets/"))
        changed = {name: _FORMULA_CELL.sub(as_text, content) for name, content in tabs if b"</f>" in content}
        if not changed:
            return data
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as copy:
            for name in dict.fromkeys(names):
                copy.writestr(name, changed.pop(name) if name in changed else archive.read(name))
    return buffer.getvalue()


def _rows(values: Iterable[Iterable[object]]) -> Iterator[Row]:
    for number, row in enumerate(values, 1):
        if any(cells := [_stored(value) for value in row]):
            yield Row(number, cells)


def _stored(value: object) -> str:
    if isinstance(value, str):
        return as_typed(value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        # A spreadsheet keeps 15 figures of what was typed; any beyond them are the float's own.
        return Numeric(f"{Decimal(f'{value:.15g}'):f}")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Converted(value)
    return Converted(getattr(value, "value", value))
