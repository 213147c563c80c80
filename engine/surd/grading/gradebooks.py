"""The gradebook: as CSV and xlsx, and in the shapes that Canvas and Moodle import."""

import re
from collections.abc import Sequence
from pathlib import Path

from surd.exact import Rational
from surd.grading.enrolment import Enrolled
from surd.grading.problems import some
from surd.grading.results import Grades, Result, rounded
from surd.marking import Verdict
from surd.tables import Cell, heading, write_csv, write_xlsx
from surd.worksheets import Learner

GRADEBOOKS = ("gradebook.csv", "gradebook.xlsx", "canvas.csv", "moodle.csv")

# Canvas passes over a column whose title holds one of these, taking it for one of its own totals.
_CANVAS_TOTALS = re.compile(r"\b(current|final|override) (score|points|grade|status)", re.IGNORECASE)


def write_gradebooks(folder: Path, grades: Grades, home: Path, lines: Sequence[Enrolled], notes: list[str]) -> None:
    """`home` is the worksheet's folder."""
    header, rows = gradebook(grades, lines)
    write_csv(folder / "gradebook.csv", [header, *rows])
    write_xlsx(folder / "gradebook.xlsx", header, rows, tab="Gradebook")

    # On import a blank wipes a grade and a 0 asserts one, so whoever handed in nothing has no row.
    marked = [(line.learner, line.result) for line in lines if line.result]
    out_of = grades.out_of or max((result.out_of for _, result in marked), default=0)
    if grades.out_of is None and len({result.out_of for _, result in marked}) > 1:
        notes.append(
            f"The sheets have different totals, so any file for Canvas or Moodle is scaled to {rounded(out_of)}."
        )
    title = _assignment(grades.title, home.resolve().name)
    uploads = {"canvas.csv": _canvas(title, marked, out_of), "moodle.csv": _moodle(title, marked, out_of)}
    for name, (table, left_out) in uploads.items():
        if len(left_out) < len(marked):
            write_csv(folder / name, table)
            if left_out:
                notes.append(f"{name} leaves out those whom the roster doesn't identify: {some(left_out)}.")
    if marked and not any((folder / name).exists() for name in uploads):
        notes.append("For a file to upload, give --roster a Canvas gradebook export or a Moodle participants file.")


def gradebook(grades: Grades, lines: Sequence[Enrolled]) -> tuple[list[str], list[list[Cell]]]:
    """The header and the rows. A part's column bears its label only if that is the same part on every sheet."""
    results = [line.result for line in lines if line.result]
    by_label = len({tuple(part.exercise for part in result.parts) for result in results}) <= 1

    def part_scores(result: Result) -> dict[str, Rational]:
        scores: dict[str, Rational] = {}
        for part in result.parts:
            if not part.is_void:
                title = part.label if by_label else f"{part.exercise}:{part.part}"
                scores[title] = scores.get(title, 0) + part.score
        return scores

    scores = {result.sheet: part_scores(result) for result in results}
    parts = list(dict.fromkeys(title for one in scores.values() for title in one))
    if not by_label:
        parts.sort(key=lambda title: title.rpartition(":")[0])
    header = ["sheet", "learner", "email", "id", "score", "out_of", "percent", "to_review", "feedback", *parts]
    rows: list[list[Cell]] = []
    for line in lines:
        row: list[Cell] = [line.sheet, line.learner.name, line.learner.email, line.learner.id]
        if result := line.result:
            out_of = grades.out_of or result.out_of
            row += [rounded(result.scaled(out_of)), rounded(out_of), rounded(result.scaled(100)), result.open_parts]
            own = scores[result.sheet]
            row += [f"feedback/{result.sheet}.html", *(rounded(own[one]) if one in own else None for one in parts)]
        rows.append(row + [None] * (len(header) - len(row)))
    return header, rows


_Marked = Sequence[tuple[Learner, Result]]
_Upload = tuple[list[list[Cell]], list[str]]


def _assignment(title: str, folder: str) -> str:
    """Two worksheets may share a title, and an import replaces the grades of the assignment that has its name."""
    return title if heading(folder).replace(" ", "") in heading(title).replace(" ", "") else f"{title} - {folder}"


def _canvas(title: str, marked: _Marked, out_of: Rational) -> _Upload:
    leading = next(([column for column, _ in learner.canvas] for learner, _ in marked if learner.canvas), [])
    # A number in brackets at the end of a title is an assignment's id.
    title = re.sub(r"\((\d+)\)\s*$", r"\1", _CANVAS_TOTALS.sub(r"\1-\2", title))
    table: list[list[Cell]] = [
        [*leading, title],
        ["    Points Possible", *[None] * (len(leading) - 1), rounded(out_of)],
    ]
    for learner, result in marked:
        if own := dict(learner.canvas):
            table.append([*(own.get(column, "") for column in leading), rounded(result.scaled(out_of))])
    return table, [learner.name or result.sheet for learner, result in marked if not learner.canvas]


def _moodle(title: str, marked: _Marked, out_of: Rational) -> _Upload:
    by_email = sum(bool(learner.email) for learner, _ in marked) >= sum(bool(learner.id) for learner, _ in marked)
    table: list[list[Cell]] = [["Email address" if by_email else "ID number", title, f"{title} feedback"]]
    left_out = []
    for learner, result in marked:
        if identity := learner.email if by_email else learner.id:
            table.append([identity, rounded(result.scaled(out_of)), _summary(result)])
        else:
            left_out.append(learner.name or result.sheet)
    return table, left_out


def _summary(result: Result) -> str:
    parts = [part for part in result.parts if not part.is_void]
    lost = [part.label for part in parts if part.verdict is not Verdict.CORRECT and not part.is_open]
    waiting = [part.label for part in parts if part.is_open]
    sentences = [f"Sheet {result.sheet}: {rounded(result.score)} out of {rounded(result.out_of)} points."]
    if lost:
        sentences.append(f"Look again at {', '.join(lost)}.")
    if waiting:
        sentences.append(f"Still to be checked: {', '.join(waiting)}.")
    return " ".join(sentences)
