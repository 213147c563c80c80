"""A sitting's questions with the latest response to each part, and their marks."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, exists, select

from surd.drills.archive import Archive, Asked
from surd.drills.storage.schema import attempts, questions
from surd.drills.tries import ENOUGH_OF_A_RUBRIC, marks_of
from surd.drills.views import Points
from surd.marking import Mark, Reason, Verdict

_later = attempts.alias("later")
IS_LATEST: ColumnElement[bool] = ~exists().where(
    _later.c.question_id == attempts.c.question_id,
    _later.c.part == attempts.c.part,
    _later.c.sequence > attempts.c.sequence,
)


class Latest(NamedTuple):
    attempt_id: int
    revision: int
    response: str
    action: str
    verdict: str
    score: Points


class Stored(NamedTuple):
    """A question's row, and its latest attempts by part."""

    row: Row[Any]
    latest: dict[int, Latest]

    def response(self, part: int) -> str:
        return self.latest[part].response if part in self.latest else ""


@dataclass(frozen=True)
class Marked:
    stored: Stored
    asked: Asked
    marks: tuple[Mark, ...]

    @property
    def decided(self) -> list[Mark]:
        """The marks but those that wait for a person, which are neither hits nor misses."""
        return [mark for mark in self.marks if mark.verdict is not Verdict.REVIEW]

    @property
    def missed(self) -> bool:
        return any(map(is_miss, self.decided))


def is_miss(mark: Mark) -> bool:
    return (
        mark.score < ENOUGH_OF_A_RUBRIC if mark.reason is Reason.FREE_WRITING else mark.verdict is not Verdict.CORRECT
    )


def read_sheet(connection: Connection, sitting_id: int) -> list[Stored]:
    its_questions = questions.c.sitting_id == sitting_id
    latest: dict[int, dict[int, Latest]] = defaultdict(dict)
    answers = select(*attempts.c["question_id", "part", "id", "sequence", "response", "action", "verdict", "score"])
    for question_id, part, *rest in connection.execute(answers.join(questions).where(its_questions, IS_LATEST)):
        latest[question_id][part] = Latest(*rest)
    rows = connection.execute(select(questions).where(its_questions).order_by(questions.c.number))
    return [Stored(row, latest[row.id]) for row in rows]


def mark_sheet(archive: Archive, sheet: Sequence[Stored]) -> list[Marked]:
    marked = []
    for stored in sheet:
        asked = archive.asked(stored.row)
        marked.append(Marked(stored, asked, tuple(marks_of(asked, stored.latest).values())))
    return marked


def end_of(sitting: Row[Any], now: datetime) -> datetime | None:
    """When a sitting stopped taking answers, or None if it still does."""
    passed = sitting.deadline if sitting.deadline is not None and sitting.deadline <= now else None
    return min(filter(None, (sitting.ended_at, passed)), default=None)
