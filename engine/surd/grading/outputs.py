"""Writing the results folder, whole or not at all."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from surd.errors import Fault, Place
from surd.grading.decisions import Entry
from surd.grading.enrolment import Enrolled
from surd.grading.feedback import write_feedback
from surd.grading.gradebooks import GRADEBOOKS, write_gradebooks
from surd.grading.report import write_report
from surd.grading.results import Grades
from surd.grading.review import REVIEW_FILE, USED_FILE, earlier_review, review_notes, write_review, write_used
from surd.tables import write_csv
from surd.worksheets import Key, Progress, check_closed, staged

PROBLEMS_FILE = "problems.csv"


def check_inputs_safe(out: Path, inputs: Sequence[Path]) -> None:
    """A roster may well be called canvas.csv, and lie in the folder for the results."""
    written = {(out / name).resolve() for name in (*GRADEBOOKS, PROBLEMS_FILE)}
    for path in inputs:
        if path.resolve() in written:
            raise Fault("The results would replace this file. Rename it, or choose another --out.", Place(str(path)))


def write_results(
    out: Path,
    grades: Grades,
    key: Key,
    lines: Sequence[Enrolled],
    review: Sequence[Entry],
    decisions: Sequence[Path],
    notes: list[str],
    *,
    jobs: int,
    progress: Progress,
) -> list[Path]:
    """Gives what was written, and adds to `notes` whatever the teacher should know of it."""
    for name in (*GRADEBOOKS, REVIEW_FILE, PROBLEMS_FILE):
        check_closed(out / name)  # before the long part of the work
    notes += review_notes(out, review, decisions)

    def stale() -> list[Path]:
        if earlier_review(out, key) != list(review):
            raise Fault(
                "This was saved while grading ran. Nothing was written: grade again.", Place(str(out / REVIEW_FILE))
            )
        # An earlier run's file must not be uploaded or mailed as this one's.
        ours = [*GRADEBOOKS, USED_FILE, *(f"feedback/{code}.html" for code in key.learners)]
        was_ours = (out / REVIEW_FILE).exists()
        return [out / name for name in ours if was_ours and (out / name).exists() and not (new / name).exists()]

    with staged(out, stale) as new:
        write_gradebooks(new, grades, key.path.parent, lines, notes)
        write_review(new / REVIEW_FILE, grades.results, key, review)
        write_used(new / USED_FILE, out, decisions)
        problems = ([one.place.file, one.place.line, one.sheet, one.kind, one.message] for one in grades.problems)
        write_csv(new / PROBLEMS_FILE, [["file", "row", "sheet", "kind", "message"], *problems])
        handed_in = [result for result in grades.results if result.handed_in]
        with closing(write_feedback(new / "feedback", handed_in, key, grades.out_of, jobs)) as pages:
            list(progress(pages, len(handed_in), "Writing feedback"))
        write_report(new / "report.html", grades, key)
        return [out / path.name for path in sorted(new.iterdir())]
