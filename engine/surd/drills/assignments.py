"""Homework and exams that a teacher has set: what they are, when they end, and the quiz as it was that day."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Row, exists, func, select

from surd.bank import Quiz
from surd.drills.archive import Archive, digest
from surd.drills.people import Role
from surd.drills.refusals import NotFound
from surd.drills.sitting_views import Kind
from surd.drills.storage.schema import assignments, extra_time, people, sittings

_QUIZ_FORMAT = 1
_MOST_EXTRA = (
    select(func.coalesce(func.max(extra_time.c.minutes), 0))
    .where(extra_time.c.assignment_id == assignments.c.id)
    .correlate(assignments)
    .scalar_subquery()
)
_FINAL = exists().where(sittings.c.assignment_id == assignments.c.id, sittings.c.settled).correlate(assignments)
ASSIGNMENTS = select(assignments, _MOST_EXTRA.label("most_extra"), _FINAL.label("final"))


class Status(StrEnum):
    DRAFT = "draft"
    """Set, but not yet shown to learners."""
    OPEN = "open"
    CLOSED = "closed"
    """By the teacher, or because a homework's due date and all extra time have passed."""


@dataclass(frozen=True)
class Assignment:
    id: int
    kind: Kind
    title: str
    questions: int
    minutes: int | None
    due: datetime | None
    status: Status
    scores_released: bool
    solutions_released: bool
    stopped: bool
    """Closed by the teacher, so that only opening it again lets anyone go on. More time alone does not."""
    final: bool
    """Released marks have reached someone's progress. Hiding leaves them there, and it can't be opened again."""


def read_assignment(connection: Connection, id: int, *, lock: str | None = None) -> Row[Any]:
    """`lock` is "share" for a learner who is starting, and "update" for a change that they must not miss."""
    if lock:
        connection.execute(select(assignments.c.id).filter_by(id=id).with_for_update(read=lock == "share"))
    row = connection.execute(ASSIGNMENTS.where(assignments.c.id == id)).first()
    if row is None:
        raise NotFound("There is no such homework or exam.")
    return row


def assignment_of(row: Row[Any], now: datetime) -> Assignment:
    overdue = row.state == Status.OPEN and row.due is not None and row.due + timedelta(minutes=row.most_extra) <= now
    return Assignment(
        id=row.id,
        kind=Kind(row.kind),
        title=row.title,
        questions=sum(question["pick"] for question in row.quiz["questions"]),
        minutes=row.minutes,
        due=row.due,
        status=Status.CLOSED if overdue else Status(row.state),
        scores_released=row.scores_released,
        solutions_released=row.solutions_released,
        stopped=row.state == Status.CLOSED,
        final=row.final,
    )


def extra_minutes(connection: Connection, assignment_id: int, person_id: int) -> int:
    granted = select(extra_time.c.minutes).filter_by(assignment_id=assignment_id, person_id=person_id)
    return connection.scalar(granted) or 0


def deadline_of(assignment: Row[Any], started_at: datetime, extra: int) -> datetime:
    usual: datetime = assignment.due or started_at + timedelta(minutes=assignment.minutes)
    return usual + timedelta(minutes=extra)


def frozen_quiz(quiz: Quiz) -> dict[str, Any]:
    from surd.worksheets import stored_quiz

    return {"format": _QUIZ_FORMAT, **stored_quiz(quiz, digest)}


def quiz_of(archive: Archive, assignment: Row[Any]) -> Quiz:
    from surd.worksheets import quiz_from

    return replace(quiz_from(assignment.quiz, archive.exercise), title=assignment.title, minutes=assignment.minutes)


def sheet_number(connection: Connection, person_id: int) -> int:
    """A learner's place in the order of enrolment, which is their sheet's place in the key."""
    earlier = select(func.count()).where(people.c.role == Role.LEARNER, people.c.id < person_id)
    return connection.execute(earlier).scalar_one()
