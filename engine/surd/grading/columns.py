"""Finding what each column of an answer table is: by its title where we know it, and else by what it holds."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from surd.tables import Row, heading, is_email, looks_converted
from surd.worksheets import Key, label_order, name_words, tidy_code, titles

_CODE = ("sheet", "sheet code", "sheetcode", "code", "sheet id", "worksheet code", "worksheet", "your sheet code")
_PART = ("part", "label", "question", "item")
_ANSWER = ("answer", "response", "answers", "responses")
_FORM_COLUMNS = frozenset(
    {"timestamp", "total score", "score", "start time", "completion time", "last modified time", "total points"}
    | {"quiz feedback", "grade posted time", "language"}
)
_RESULT_COLUMNS = frozenset({"to review", "decided in"})  # of a gradebook, and of review.csv
_ANONYMOUS = frozenset({"anonymous", "anonym", "anonyme", "anonimo", "anoniem", "匿名"})
# A letter set off by a space must end the title or have punctuation after it: "1. A model predicts…" is not 1a.
_LABEL = re.compile(
    r"(?:(?:q|question|part)[\s._]*)?0*(\d{1,4})(?:[._-]?\(?([a-z]{1,2})(?![a-z0-9])|[\s._-]+\(?([a-z]{1,2})(?=$|[.):]))"
)
_NUMBER_ALONE = re.compile(r"(?:(?:q|question)[\s._]*)?(\d{1,4})[.)]?")
_GOOGLE_SCORE = re.compile(r"[\d.,-]+ / \d+")
_SAMPLE = 200


class Expectations:
    """What the key leads us to look for in a file."""

    def __init__(self, key: Key) -> None:
        self.codes = key.learners
        self.names = {name_words(learner.name) for learner in key.learners.values()} - {()}
        self.labels = sorted({label for layout in key.layouts() for label in key.labels(layout)}, key=label_order)
        self._known = set(self.labels)

    def label(self, title: str) -> str | None:
        """The label that a title such as `1a`, `Q1 (a)` or `1a. Mean error` starts with, if a sheet has it."""
        text = title[:40].casefold().strip()
        if found := _LABEL.match(text):
            label = found[1] + (found[2] or found[3])
        elif (found := _NUMBER_ALONE.fullmatch(text)) and f"{found[1]}b" not in self._known:
            label = f"{found[1]}a"
        else:
            return None
        return label if label in self._known else None

    def is_issued(self, cell: str) -> bool:
        return cell in self.codes or (len(cell) < 20 and tidy_code(cell) in self.codes)

    def header_marks(self, row: Row) -> int:
        """How much a row looks like a header."""
        if any(map(self.is_issued, row.cells)):
            return 0
        headings = {_title(cell) for cell in row.cells}
        known = sum(not headings.isdisjoint(group) for group in (_CODE, _PART, _ANSWER, titles.NAME))
        return known + sum(not cell.isdigit() and self.label(cell) is not None for cell in row.cells)

    def is_header(self, row: Row) -> bool:
        """Whether a row further down starts another table, as where files were pasted together."""
        return self.header_marks(row) > 1 and any(_title(cell) in _CODE for cell in row.cells)


@dataclass(frozen=True)
class Columns:
    """`parts` gives each label its columns; a table with a row per answer has `part` and `answer` in its place."""

    code: int
    names: tuple[tuple[int, ...], ...]
    parts: dict[str, list[int]]
    part: int | None
    answer: int | None
    unknown: tuple[int, ...]

    def names_in(self, row: Row) -> tuple[str, ...]:
        names = (" ".join(" ".join(row.cell(column) for column in columns).split()) for columns in self.names)
        return tuple(name for name in dict.fromkeys(names) if name and heading(name) not in _ANONYMOUS)


def find_columns(header: Row, rows: Sequence[Row], expected: Expectations) -> Columns | None:
    """None if the table has no column of sheet codes, or holds marks where answers would be."""
    width = max(len(row.cells) for row in (header, *rows))
    sample = rows[:: len(rows) // _SAMPLE + 1]
    filled = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    headings = [_title(header.cell(at)) for at in range(len(header.cells))]
    if not _RESULT_COLUMNS.isdisjoint(headings):
        return None
    held = [[cell for row in sample if (cell := row.cell(at))] for at in range(min(width, len(headings)))]
    free = set(range(len(held))) - _companions(header)

    def take(columns: Iterable[int]) -> list[int]:
        taken = [column for column in columns if column in free]
        free.difference_update(taken)
        return taken

    def titled(wanted: Sequence[str]) -> list[int]:
        return [at for title in wanted for at in sorted(free) if headings[at] == title]

    issued = {at: sum(map(expected.is_issued, held[at])) for at in sorted(free)}
    codes = [max(issued, key=issued.__getitem__)] if any(issued.values()) else titled(_CODE)
    if not take(codes[:1]):
        return None

    parts: dict[str, list[int]] = {}
    for at in sorted(free):
        if label := expected.label(header.cells[at]):
            parts.setdefault(label, []).extend(take([at]))
    part = answer = None
    if not parts:
        labelled = [at for at in sorted(free) if _most(expected.label(c) and not c.isdigit() for c in held[at])]
        part = next(iter(take((labelled or titled(_PART))[:1])), None)
        answer = next(iter(take(titled(_ANSWER)[:1])), None)

    first, last = take(titled(titles.FIRST_NAME)[:1]), take(titled(titles.LAST_NAME)[:1])
    # A form's own Name column comes before the question of that title, and the learner's answer is the likelier.
    full = take(sorted(titled(titles.NAME), reverse=True))
    full += take(at for at in sorted(free) if _most(name_words(cell) in expected.names for cell in held[at]))
    emails = take(at for at in sorted(free) if headings[at] in titles.EMAIL or _most(map(is_email, held[at])))
    names = [(*first, *last)] if first and last else [(*first, at, *last) for at in full[:1]] or [(*first, *last)]
    names += [(at,) for at in (*full, *emails) if (first and last) or at not in full[:1]]

    take(at for at in sorted(free) if headings[at] in _FORM_COLUMNS or headings[at] in titles.ID)
    # In another language, a form's own columns are known by their times and scores, and by coming first.
    leading = [at for at in sorted(free) if at < codes[0]]
    if take([at for at in leading if held[at] and all(map(looks_converted, held[at]))]):
        take(at for at in leading if all(_is_form_value(cell) for cell in held[at]))
    # With a `score`, this is a table of decisions, and the column left over holds comments.
    if part is not None and answer is None and "score" not in headings and len(rest := sorted(free & filled)) == 1:
        (answer,) = take(rest)
    unknown = tuple(at for at in sorted(free) if header.cells[at] or at in filled)
    return Columns(codes[0], tuple(names), parts, part, answer, unknown)


def _title(cell: str) -> str:
    # Microsoft Forms numbers a repeated title: Name, Name2.
    return heading(cell[:200]).rstrip("0123456789 ")


def _companions(header: Row) -> set[int]:
    """The columns that quizzes add to a question `Q`, in any language: `Q [Score]` and `Points - Q`."""
    found, question = set(), ""
    for at, title in enumerate(header.cells):
        google = title.startswith(f"{question} [") and title.endswith("]")
        if question and (google or title.rstrip("0123456789").endswith(f" - {question.rstrip('0123456789')}")):
            found.add(at)
        else:
            question = title
    return found


def _is_form_value(cell: str) -> bool:
    return cell.isdigit() or bool(_GOOGLE_SCORE.fullmatch(cell)) or heading(cell) in _ANONYMOUS


def _most(findings: Iterable[object]) -> bool:
    found = [bool(finding) for finding in findings]
    return 2 * sum(found) > len(found)
