"""A closed assignment as a worksheet folder with its answers, so that it is graded like any other."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import compress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Connection, Row, select

from surd.drills.answer_sheet import read_sheet
from surd.drills.assignments import Status, assignment_of, quiz_of, read_assignment
from surd.drills.enrolment import read_learners
from surd.drills.refusals import Conflict
from surd.drills.school import School
from surd.drills.storage.schema import sittings
from surd.grading import Enrolled, grade, gradebook
from surd.solving import draw_quiz, label
from surd.tables import write_csv
from surd.worksheets import (
    KEY_FILE,
    FormRow,
    Learner,
    Plan,
    Sheet,
    new_code,
    recorded,
    staged,
    write_answers,
    write_folder,
)

ANSWERS = "answers.csv"


class _Collected:
    """The class's sheets, read one at a time. `codes` and `answers` fill as they go by."""

    def __init__(self, school: School, assignment_id: int) -> None:
        def fetch(connection: Connection) -> tuple[Row[Any], dict[int, Learner], dict[int, int]]:
            assignment = read_assignment(connection, assignment_id)
            started = select(sittings.c.person_id, sittings.c.id).filter_by(assignment_id=assignment_id)
            return assignment, read_learners(connection), {row.person_id: row.id for row in connection.execute(started)}

        assignment, self.learners, self._sittings = school.database.read(fetch)
        if assignment_of(assignment, school.clock()).status is not Status.CLOSED:
            raise Conflict("Results come once this is closed.")
        self._school = school
        self.plan = Plan(quiz_of(school.archive, assignment), assignment.seed)
        self.codes: dict[str, Learner] = {}
        self.answers: list[FormRow] = []
        self.decimal_comma = school.decimal_comma

    def sheets(self) -> Iterator[Sheet]:
        for number, (person_id, learner) in enumerate(self.learners.items()):
            code = new_code(self.plan.seed, number, self.codes)
            self.codes[code] = learner
            if person_id not in self._sittings:
                # With a sheet and no answers, grading lists them as having handed in nothing.
                yield Sheet(code, learner, draw_quiz(self.plan.quiz, self.plan.seed, number))
                continue
            sheet = self._school.database.read(partial(read_sheet, sitting_id=self._sittings[person_id]))
            responses = {
                label(place, part): stored.response(part)
                for place, stored in enumerate(sheet)
                for part in range(stored.row.parts)
            }
            self.answers.append(FormRow(code, learner, responses))
            self.decimal_comma = sheet[0].row.decimal_comma
            yield Sheet(code, learner, tuple(self._school.archive.asked(stored.row).variant for stored in sheet))


def write_results(school: School, assignment_id: int, folder: Path) -> None:
    collected = _Collected(school, assignment_id)
    with staged(folder) as new:
        write_folder(new, collected.plan, collected.sheets(), namesakes=collected.learners.values())
        # A blank form beside the filled one would only be taken for it.
        (new / "answers.xlsx").unlink()
        write_answers(new / ANSWERS, collected.answers)


def write_gradebook(school: School, assignment_id: int, path: Path) -> None:
    collected = _Collected(school, assignment_id)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        deque(recorded(collected.sheets(), folder / KEY_FILE, collected.plan), maxlen=0)
        write_answers(folder / ANSWERS, collected.answers)
        grades = grade(folder, folder / ANSWERS if collected.answers else (), decimal_comma=collected.decimal_comma)
    results = {result.sheet: result for result in grades.results if result.handed_in}
    header, rows = gradebook(grades, [Enrolled(one, code, results.get(code)) for code, one in collected.codes.items()])
    # That column names feedback pages, which only `surd grade --out` writes.
    kept = [title != "feedback" for title in header]
    write_csv(path, [list(compress(header, kept)), *(list(compress(row, kept)) for row in rows)])
