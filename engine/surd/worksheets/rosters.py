"""Reading a roster: a plain list of names, a table, a Canvas gradebook export or a Moodle participants file."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from surd.errors import Fault, Place
from surd.tables import Row, Table, heading, is_email, read_tables
from surd.worksheets import titles
from surd.worksheets.learners import Learner, name_words

MAX_LEARNERS = 50_000
MAX_NAME = 200

_HEADER_WITHIN = 20
_CANVAS_COLUMNS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section")
_CANVAS_TEST_STUDENT = ("student", "test")
_ALSO_NAMES = ("first", "last", "mail")
_ADDRESSED = re.compile(r"([^<>]*)<([^<>]*)>[,;]?")


@dataclass(frozen=True)
class Roster:
    """The learners in file order, and a warning for whatever was left out or taken on trust."""

    file: str
    learners: tuple[Learner, ...]
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Columns:
    name: tuple[int, ...]
    email: int | None = None
    id: int | None = None
    canvas: tuple[tuple[str, int], ...] = ()
    joint: str = " "


def read_roster(path: str | PathLike[str]) -> Roster:
    tables = read_tables(Path(path))
    table = next((table for table in tables if _header(table)), tables[0])
    warnings = [f"{other.file}: This tab was not read as part of the roster." for other in tables if other is not table]
    if len(table.rows) > MAX_LEARNERS + _HEADER_WITHIN:
        raise Fault(f"A roster may hold at most {MAX_LEARNERS:,} learners.", Place(table.file))

    learners: list[Learner] = []
    first_rows: dict[tuple[object, ...], int] = {}
    for row, learner in _listed(table, warnings):
        if len(learner.name) > MAX_NAME:
            raise Fault(f"A name may have at most {MAX_NAME} characters. Is this file a roster?", table.place(row))
        identity = (name_words(learner.name), learner.email.casefold(), learner.id, learner.canvas_id)
        first = first_rows.setdefault(identity, row.number)
        if first != row.number and learner.detail:
            warnings.append(f"{table.place(row)}: {learner.name} ({learner.detail}) repeats row {first}; counted once.")
            continue
        if first != row.number:
            warnings.append(f"{table.place(row)}: {learner.name} is also in row {first}; counted as two learners.")
        learners.append(learner)
    if not learners:
        raise Fault("This roster names no learners.", Place(table.file))
    return Roster(str(path), tuple(learners), tuple(warnings))


def _listed(table: Table, warnings: list[str]) -> Iterator[tuple[Row, Learner]]:
    header = _header(table)
    rows = [row for row in table.rows if not header or (row.number > header.number and row.cells != header.cells)]
    for row in table.rows:
        if header and row.number < header.number:
            warnings.append(f"{table.place(row)}: This row is above the header, and was left out.")
    columns = _titled_columns(header, rows) if header else None
    if columns is None:
        columns = _untitled_columns(table, rows)
        first = rows[0].cell(columns.email) if len(rows) > 1 else ""
        if not header and first and not is_email(first):
            warnings.append(f"{table.place(rows[0])}: This row has no e-mail address, so it was taken for the header.")
            rows = rows[1:]
    for row in rows:
        if header and table.delimiter and any(row.cells[len(header.cells) :]):
            if len(header.cells) > 1:
                message = (
                    f"This row has more cells than the header. Put a name that holds '{table.delimiter}' in quotes."
                )
                raise Fault(message, table.place(row))
            row = Row(row.number, [", ".join(filter(None, row.cells))])
        learner = _learner(row, columns)
        if columns.canvas and not learner.canvas_id and (not learner.name or row in rows[:2]) and not learner.id:
            continue  # "Points Possible", and the row about posting that may come before it
        if columns.canvas and row is rows[-1] and _is_test_student(learner):
            continue
        if not any(map(str.isalnum, learner.name)) or (not header and row.cells[0].startswith("#")):
            warnings.append(f"{table.place(row)}: This row names nobody, and was left out.")
            continue
        yield row, learner


def _is_test_student(learner: Learner) -> bool:
    # Its name is translated, but its login is always a long hexadecimal number.
    login = dict(learner.canvas).get("SIS Login ID", "")
    return not learner.id and (
        name_words(learner.name) == _CANVAS_TEST_STUDENT or bool(re.fullmatch(r"[0-9a-f]{32,}", login))
    )


def _learner(row: Row, columns: _Columns) -> Learner:
    name = columns.joint.join(filter(None, (row.cell(column) for column in columns.name)))
    name = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", unicodedata.normalize("NFC", name)).split())
    email = row.cell(columns.email) if is_email(row.cell(columns.email)) else ""
    if (addressed := _ADDRESSED.fullmatch(name)) and is_email(addressed[2]):
        name, email = addressed[1].strip(' "'), addressed[2]
    canvas = tuple((title, _whole(row.cell(column))) for title, column in columns.canvas)
    canvas = canvas if dict(canvas).get("ID") else ()
    identity = _whole(row.cell(columns.id))
    return Learner(name or email or identity, email, identity, canvas)


def _whole(cell: str) -> str:
    """A column of ids with gaps in it comes out of many tools as 12.0, 13.0."""
    return cell[:-2] if re.fullmatch(r"\d+\.0", cell) else str(cell)


def _header(table: Table) -> Row | None:
    """The early row with the most titles that we know. A title above it may be one of them, such as `Students`."""
    known = {*titles.NAME, *titles.FIRST_NAME, *titles.LAST_NAME, *titles.EMAIL, *titles.ID}

    def titled(row: Row) -> int:
        found = sum(heading(cell) in known for cell in row.cells)
        # Further down, `Last, Sam` and `Mail, Sam` are learners.
        alone = found == 1 and row is not table.rows[0] and any(heading(cell) in _ALSO_NAMES for cell in row.cells)
        return 0 if alone or any(map(is_email, row.cells)) else found

    best = max(table.rows[:_HEADER_WITHIN], key=lambda row: (titled(row), sum(map(bool, row.cells))))
    return best if titled(best) else None


def _titled_columns(header: Row, rows: Sequence[Row]) -> _Columns | None:
    headings = [heading(cell) for cell in header.cells]

    def find(wanted: Sequence[str]) -> int | None:
        return next((headings.index(title) for title in wanted if title in headings), None)

    email = find(titles.EMAIL)
    email = _email_column(rows) if email is None else email
    if canvas := _canvas_columns(header, rows):
        return _Columns((canvas["Student"],), _email_column(rows), canvas.get("SIS User ID"), tuple(canvas.items()))
    full, first, last = find(titles.NAME), find(titles.FIRST_NAME), find(titles.LAST_NAME)
    # Beside `Vorname`, `Name` is the last name; beside `Apellidos`, `Nombre` is the first.
    if first is not None and last is not None:
        name = [first, last]
    elif full is not None and headings[full] not in ("name", "nom", "nombre", "nome", "naam"):
        name = [full]
    else:
        name = [column for column in (first, full, last) if column is not None]
    identity = find(titles.ID)
    if identity is not None and [row.cell(identity) for row in rows] == [str(n + 1) for n in range(len(rows))]:
        identity = None  # a row number, which the next export will give to someone else
    if not name:
        others = [column for column in _word_columns(rows) if column not in (email, identity)]
        name = others[:2]
    return _Columns(tuple(name), email, identity) if name or email is not None or identity is not None else None


def _canvas_columns(header: Row, rows: Sequence[Row]) -> dict[str, int]:
    """Where a Canvas export's leading columns are: by their titles, or by their position if those are translated."""
    headings = [heading(cell) for cell in header.cells]
    if {"student", "id", "section"} <= set(headings):
        return {title: headings.index(heading(title)) for title in _CANVAS_COLUMNS if heading(title) in headings}
    has_points_row = any(row.cell(0) and not row.cell(1) and any(row.cells[3:]) for row in rows[:2])
    if headings[1:2] == ["id"] and has_points_row and all(row.cell(1).isdigit() for row in rows[2:]):
        has_sis = any("sis" in title.split() for title in headings[2:4])
        return {title: at for at, title in enumerate((*_CANVAS_COLUMNS[: 4 if has_sis else 2], "Section"))}
    return {}


def _untitled_columns(table: Table, rows: Sequence[Row]) -> _Columns:
    email = _email_column(rows)
    words = [column for column in _word_columns(rows) if column != email]
    numbers = [
        column
        for column in range(len(rows[0].cells))
        if all(row.cell(column).isdigit() and len(row.cell(column)) > 3 for row in rows)
    ]
    columns = _Columns(tuple(words[:2]), email, numbers[0] if numbers else None)
    widths = {len(row.cells) for row in rows}
    if (table.delimiter == "," or (table.delimiter in (";", "|") and 1 in widths)) and email is None and not numbers:
        # A plain list, in which `Lee, Sam` and `Sam Lee, Jr.` are whole names.
        return replace(columns, name=tuple(range(max(widths))), joint=f"{table.delimiter} ")
    return columns


def _email_column(rows: Sequence[Row]) -> int | None:
    def mostly(at: int) -> bool:
        cells = [cell for row in rows if (cell := row.cell(at))]
        return 2 * sum(map(is_email, cells)) >= len(cells) > 0

    width = max((len(row.cells) for row in rows[:_HEADER_WITHIN]), default=0)
    return next((at for at in range(width) if mostly(at)), None)


def _word_columns(rows: Sequence[Row]) -> list[int]:
    width = max((len(row.cells) for row in rows[:_HEADER_WITHIN]), default=0)
    return [
        at for at in range(width) if 2 * sum(bool(re.search(r"[^\W\d]", row.cell(at))) for row in rows) >= len(rows)
    ]
