"""Reading submissions from a table: a row per sheet or a row per answer, in Surd's form or a platform's."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from surd.errors import Fault, Place
from surd.grading.columns import Columns, Expectations, find_columns
from surd.grading.problems import Problem, Trouble, quote, some
from surd.grading.submissions import Doubted, Mingled, Submission
from surd.tables import Row, Table
from surd.worksheets import name_words, tidy_code

_HEADER_WITHIN = 50
_NO_ANSWERS = (
    "This is not a table of answers. It needs a header, with a column of sheet codes titled `sheet`, "
    "and either a column for each part (`1a`, `1b`, …) or the two columns `part` and `answer`."
)


def table_submissions(table: Table, expected: Expectations, problems: list[Problem]) -> list[Submission]:
    submissions: list[Submission] = []
    for header, rows in _sections(table, expected):
        columns = find_columns(header, rows, expected)
        if columns is None or not (columns.parts or None not in (columns.part, columns.answer)):
            raise Fault(_NO_ANSWERS, Place(table.file))
        section = _Section(table, header, rows, columns, expected, problems)
        section.check_columns()
        submissions += section.by_sheet() if columns.parts else section.by_answer()
    return submissions


def _sections(table: Table, expected: Expectations) -> list[tuple[Row, list[Row]]]:
    above = list(takewhile(lambda row: not any(map(expected.is_issued, row.cells)), table.rows[:_HEADER_WITHIN]))
    if not above:
        raise Fault(_NO_ANSWERS, Place(table.file))
    # If we know none of its titles, the header is the row just above the first code.
    header = max(reversed(above), key=expected.header_marks)
    sections: list[tuple[Row, list[Row]]] = [(header, [])]
    for row in table.rows[above.index(header) + 1 :]:
        if expected.is_header(row):
            sections.append((row, []))
        else:
            sections[-1][1].append(row)
    return sections


@dataclass
class _Section:
    """A header and the rows under it."""

    table: Table
    header: Row
    rows: Sequence[Row]
    columns: Columns
    expected: Expectations
    problems: list[Problem]

    def __post_init__(self) -> None:
        self._widths = Counter(len(row.cells) for row in self.rows)
        self._usual_width = max(self._widths, key=self._widths.__getitem__, default=0)

    def check_columns(self) -> None:
        if not self.rows:
            self._report(Trouble.NOT_READ, "There are no rows under this header.", self.header)
        for column in self.columns.unknown:
            title = self.header.cells[column]
            name = f"The column {quote(title)}" if title else f"Column {column + 1}, which has no title,"
            self._report(Trouble.UNKNOWN_COLUMN, f"{name} matches no part, and was not marked.", self.header)

    def by_sheet(self) -> Iterator[Submission]:
        self._check_labels(set(self.columns.parts), "column")
        single = [(label, columns[0]) for label, columns in self.columns.parts.items()]
        doubled = [(label, columns) for label, columns in self.columns.parts.items() if len(columns) > 1]
        for row in self.rows:
            cells = [*row.cells, *[""] * (len(self.header.cells) - len(row.cells))]
            responses = {label: cells[column] for label, column in single}
            for label, columns in doubled:
                responses[label] = self._one_of([cells[column] for column in columns], label, row)
            if doubted := self._broken(row):
                responses = {label: text and doubted(text) for label, text in responses.items()}
            code, names = row.cell(self.columns.code), self.columns.names_in(row)
            if code or names or any(responses.values()):
                yield Submission(self.table.place(row), code, names, responses)

    def by_answer(self) -> Iterator[Submission]:
        groups: dict[tuple[str, tuple[str, ...]], tuple[Row, dict[str, list[tuple[Row, str]]]]] = {}
        latest_name: dict[str, tuple[str, ...]] = {}
        for row in self.rows:
            code, title = tidy_code(row.cell(self.columns.code)), row.cell(self.columns.part)
            text = row.cell(self.columns.answer)
            if (label := self.expected.label(title)) is None:
                message = f"No sheet has a part {quote(title)}, so the response {quote(text)} was not marked."
                self._report(Trouble.UNKNOWN_PART, message, row)
                continue
            if doubted := self._broken(row):
                text = doubted(self._rest(row))
            if names := self.columns.names_in(row):
                name = name_words(names[0])
                if latest_name.get(code) == ():  # the rows so far gave no name
                    groups[code, name] = row, groups.pop((code, ()))[1]
                latest_name[code] = name
            group = groups.setdefault((code, latest_name.setdefault(code, ())), (row, {}))
            group[1].setdefault(label, []).append((row, text))
        self._check_labels({label for _, answers in groups.values() for label in answers}, "row")
        for named, answers in groups.values():
            yield from self._attempts(named, answers)

    def _attempts(self, named: Row, answers: dict[str, list[tuple[Row, str]]]) -> Iterator[Submission]:
        """A part that comes twice makes a second submission."""
        code, names = named.cell(self.columns.code), self.columns.names_in(named)
        for attempt in range(max(map(len, answers.values()))):
            first = min(given[attempt][0] for given in answers.values() if attempt < len(given))
            responses = {label: given[attempt][1] for label, given in answers.items() if attempt < len(given)}
            yield Submission(self.table.place(first), code, names, responses)

    def _rest(self, row: Row) -> str:
        return (self.table.delimiter or " ").join(filter(None, row.cells[self.columns.answer :]))

    def _check_labels(self, found: set[str], holder: str) -> None:
        if missing := [label for label in self.expected.labels if label not in found]:
            message = f"There is no {holder} for {some(missing, 100)}: blank, unless another file has the answers."
            self._report(Trouble.MISSING_COLUMN, message, self.header)

    def _one_of(self, cells: list[str], label: str, row: Row) -> str:
        given = list(dict.fromkeys(filter(None, cells)))
        if len(given) < 2:
            return given[0] if given else ""
        why = f"{len(given)} columns are titled {label}, and they hold different responses."
        self._report(Trouble.TWO_RESPONSES, f"{why} They go to review: {some([quote(text) for text in given])}.", row)
        return Doubted(" | ".join(given), why)

    def _broken(self, row: Row) -> Callable[[str], Doubted] | None:
        """What marks a row's responses as doubted, if its cells can't be trusted to be in their columns."""
        width, delimiter = len(self.header.cells), self.table.delimiter
        if delimiter is None:
            return None
        doubted: Callable[[str], Doubted] | None = None
        if len(row.cells) > width and (any(row.cells[width:]) or len(row.cells) > self._usual_width):
            why = f"The row has more cells than the header: a response that holds '{delimiter}' may have been split."
            self._report(Trouble.BROKEN_ROW, f"{why} Its responses go to review; or put that one in quotes.", row)
            doubted = partial(Doubted, why=why)
        elif len(row.cells) < width and row is self.table.rows[-1] and self._widths[width] == len(self.rows) - 1 > 0:
            self._report(Trouble.BROKEN_ROW, "The last row is shorter than the others. Was the file cut off?", row)
        for cell in row.cells:
            if "\n" in cell and (code := next(filter(self.expected.is_issued, re.split(r"[\s,;|]", cell)), None)):
                why = "A stray quotation mark has drawn another row into one cell of this row."
                self._report(
                    Trouble.BROKEN_ROW,
                    f"{why} Remove it: sheet {code} is lost in there, and this row goes to review.",
                    row,
                )
                doubted = partial(Mingled, why=why)
        return doubted

    def _report(self, kind: Trouble, message: str, row: Row) -> None:
        code = tidy_code(row.cell(self.columns.code))
        self.problems.append(
            Problem(kind, message, self.table.place(row), code if code in self.expected.codes else None)
        )
