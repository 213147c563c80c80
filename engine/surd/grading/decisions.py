"""A person's decisions: a score for one response, or a part voided or given full marks for the whole class."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Literal

from surd.errors import Fault, Place, suggestion
from surd.exact import Rational
from surd.grading.columns import Expectations
from surd.grading.problems import Problem, Trouble, quote
from surd.grading.results import Decision, MarkedPart, Result, rounded
from surd.marking import Mark, Verdict
from surd.tables import Row, Table, heading, read_tables
from surd.worksheets import Key, near_codes, tidy_code

EVERYONE = "all"
CHECK = "response id"

Score = Rational | Literal["full", "void"]

_TITLES = {"sheet code": "sheet", "code": "sheet", "label": "part", "decision": "score", "name": "learner"}
_POINTS = re.compile(r"\+?(?:\d{1,9}(?:\.\d{0,20})?|\.\d{1,20}|\d{1,9}/[1-9]\d{0,8})")
_NOT_DECISIONS = "This is not a table of decisions. It needs the columns `sheet`, `part` and `score`."


@dataclass(frozen=True, slots=True)
class Entry:
    """A row of a decisions file, with its cells by title.

    `target` is a sheet's code and a label, or for the whole class an exercise's id and a part's name.
    """

    place: Place
    cells: Mapping[str, str]
    score: Score | None = None
    for_class: bool = False
    target: tuple[str, str] = ("", "")


def response_id(response: str) -> str:
    """Ties a decision to the response that it was about, whatever a spreadsheet then makes of that response."""
    return "id-" + hashlib.sha256(response.encode()).hexdigest()[:6]


def read_decisions(path: Path, key: Key) -> list[Entry]:
    """Every row of the file, decided or not. A decision that can't be understood is a fault, never passed over."""
    expected = Expectations(key)
    tables = [(table, header) for table in read_tables(path) if (header := _header(table))]
    if not tables:
        raise Fault(_NOT_DECISIONS, Place(str(path)))
    entries = [entry for table, header in tables for entry in _entries(table, header, key, expected)]
    first: dict[tuple[object, ...], Entry] = {}
    for entry in entries:
        if entry.score is not None:
            other = first.setdefault((entry.for_class, entry.target, entry.cells.get(CHECK, "")), entry)
            if other.score != entry.score:
                raise Fault(f"Row {other.place.line} decides the same part otherwise. Keep one of them.", entry.place)
    return entries


def _titles(row: Row) -> list[str]:
    return [_TITLES.get(heading(cell), heading(cell)) for cell in row.cells]


def _header(table: Table) -> Row | None:
    return next((row for row in table.rows[:50] if {"sheet", "part", "score"} <= set(_titles(row))), None)


def _entries(table: Table, header: Row, key: Key, expected: Expectations) -> Iterator[Entry]:
    titles = _titles(header)
    if titles.count("score") > 1:
        raise Fault("Two columns are titled `score`. Keep one.", table.place(header))
    names = [title if title and title not in titles[:at] else f"column {at + 1}" for at, title in enumerate(titles)]
    for row in table.rows:
        if row.number <= header.number or _titles(row) == titles:
            continue
        place = table.place(row)
        cells = {
            names[at] if at < len(names) else f"column {at + 1}": cell for at, cell in enumerate(row.cells) if cell
        }
        try:
            if "score" not in cells:
                yield Entry(place, cells)
            elif table.delimiter and (any(row.cells[len(names) :]) or _is_split(cells, table.delimiter)):
                raise Fault(f"A cell of this row was split at '{table.delimiter}'. Write 0.5, and put text in quotes.")
            elif cells.get("sheet", "").casefold() in (EVERYONE, "everyone", "class", "*"):
                yield _for_class(place, cells, key, expected)
            else:
                yield _for_sheet(place, cells, key, expected)
        except Fault as fault:
            raise fault.at(place) from None


def _is_split(cells: Mapping[str, str], delimiter: str) -> bool:
    return delimiter == "," and cells["score"].isdigit() and cells.get("comment", "").isdigit()


def _score(text: str) -> Score:
    if (word := text.casefold()) in ("full", "full marks", "void"):
        return "void" if word == "void" else "full"
    if not _POINTS.fullmatch(number := text.replace(",", ".")):
        raise Fault(
            f"{quote(text)} is not a score. Write the points as a decimal, such as 0 or 0.5, or `full` or `void`."
        )
    return Fraction(number)


def _for_sheet(place: Place, cells: Mapping[str, str], key: Key, expected: Expectations) -> Entry:
    code, part = tidy_code(cells.get("sheet", "")), cells.get("part", "")
    if code not in key.learners:
        near = "".join(f" Did you mean {one}?" for one in near_codes(code, key.learners)[:1])
        advice = near or f" Give a code from {key.path}, or `{EVERYONE}` for the whole class."
        raise Fault(f"No sheet has the code {quote(cells.get('sheet', ''))}.{advice}")
    if (label := expected.label(part)) is None:
        raise Fault(f"No sheet has a part {quote(part)}. Give its label, such as 1a.")
    if not isinstance(score := _score(cells["score"]), str):
        most = next((one.points for its_label, _, one in key.sheet(code).parts() if its_label == label), score)
        if score > most and score != rounded(most):
            raise Fault(f"{label} on sheet {code} is out of {rounded(most)}, so it can't score {cells['score']}.")
    return Entry(place, cells, score, False, (code, label))


def _for_class(place: Place, cells: Mapping[str, str], key: Key, expected: Expectations) -> Entry:
    if (score := _score(cells["score"])) not in ("full", "void"):
        raise Fault("For the whole class, the score is `full` or `void`.")
    known = {f"{id}:{part}": (id, part) for id, one in key.exercises.items() for part in one.parts}
    part = re.sub(r"\s*:\s*", ":", cells.get("part", ""))
    if target := known.get(part) or known.get(f"{cells.get('exercise')}:{part}"):
        return Entry(place, cells, score, True, target)
    if (label := expected.label(part)) is None:
        advice = suggestion(part, known) or " Give a label, such as 1a, or EXERCISE:PART."
        raise Fault(f"No sheet has a part {quote(part)}.{advice}")
    meanings = {key.labels(layout).get(label) for layout in key.layouts()}
    targets = sorted(one for one in meanings if one and cells.get("exercise", one[0]) == one[0])
    if len(targets) != 1:
        example = ":".join(min(one for one in meanings if one))
        raise Fault(f"{label} is not the same part on every sheet. Name it by exercise and part, such as {example}.")
    return Entry(place, cells, score, True, targets[0])


class Decisions:
    """The decisions in force. The whole class's outranks a sheet's, and a later file's an earlier one's."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._for_class: dict[tuple[str, str], list[Entry]] = {}
        self._for_sheet: dict[str, dict[str, list[Entry]]] = {}
        for entry in entries:
            if entry.score is not None and entry.for_class:
                self._for_class.setdefault(entry.target, []).append(entry)
            elif entry.score is not None:
                self._for_sheet.setdefault(entry.target[0], {}).setdefault(entry.target[1], []).append(entry)

    def touch(self, code: str) -> bool:
        return bool(self._for_class) or code in self._for_sheet

    def apply(self, code: str, part: MarkedPart, handed_in: bool) -> MarkedPart:
        entries = [*self._about(code, part), *self._for_class.get((part.exercise, part.part), ())]
        entries = [entry for entry in entries if handed_in or not entry.for_class or entry.score == "void"]
        if not entries:
            return part
        entry = entries[-1]
        comment = entry.cells.get("comment", "")
        if entry.score is None or entry.score == "void":
            return part._replace(score=0, out_of=0, decision=Decision(None, comment, entry.place, part.mark))
        # A third of a point is written 0.33, in review.csv as by hand.
        points = part.out_of
        if entry.score != "full" and entry.score != rounded(points):
            points = min(entry.score, points)
        mark = part.mark
        if points != part.score or mark.verdict in (Verdict.REVIEW, Verdict.UNREADABLE):
            verdict = Verdict.CORRECT if points == part.out_of else Verdict.PARTIAL if points else Verdict.INCORRECT
            share = Fraction(points, part.out_of or 1)
            mark = Mark(verdict, share, response=mark.response, understood=mark.understood)
        return part._replace(mark=mark, score=points, decision=Decision(points, comment, entry.place, part.mark))

    def problems(self, results: Iterable[Result]) -> Iterator[Problem]:
        """Decisions that had no effect, or that another file's decision replaced."""
        graded = {result.sheet: result for result in results if result.sheet in self._for_sheet}
        for entries in self._for_class.values():
            yield from _replaced(entries, None)
        for code, by_label in self._for_sheet.items():
            parts = {part.label: part for part in graded[code].parts} if code in graded else {}
            for label, entries in by_label.items():
                current = self._about(code, parts[label]) if label in parts else []
                yield from _replaced(current, code)
                if current:
                    continue
                if label in parts:
                    why = f"the response to {label} on sheet {code} is now {quote(parts[label].response)}"
                else:
                    why = f"sheet {code} has no part {label}" if parts else f"sheet {code} was not handed in"
                yield Problem(Trouble.DECISION, f"This decision was not applied: {why}.", entries[-1].place, code)

    def _about(self, code: str, part: MarkedPart) -> list[Entry]:
        entries = self._for_sheet.get(code, {}).get(part.label, ())
        return [entry for entry in entries if entry.cells.get(CHECK) in (None, response_id(part.response))]


def _replaced(entries: list[Entry], code: str | None) -> Iterator[Problem]:
    for entry in entries[:-1]:
        if entry.score != entries[-1].score:
            message = f"This decision was not applied: {entries[-1].place} decides the same part otherwise."
            yield Problem(Trouble.DECISION, message, entry.place, code)
