"""What a teacher sees of the class. It is quick enough to be refreshed during an exam."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Executable, Row, func, select

from surd.drills.answer_sheet import IS_LATEST, end_of
from surd.drills.assignments import Assignment, assignment_of, read_assignment
from surd.drills.enrolment import read_learners
from surd.drills.progress import Accuracy, RecurringMistake, accuracy_by_topic, recurring, weakest_first
from surd.drills.school import School
from surd.drills.settling import settle
from surd.drills.standings import standings
from surd.drills.storage.schema import attempts, extra_time, mistakes, people, questions, sittings, sources, tallies
from surd.marking import Verdict
from surd.worksheets.learners import Learner

_Totals = list[tuple[str, list[str], Accuracy]]


class Attendance(StrEnum):
    NOT_STARTED = "not-started"
    WORKING = "working"
    HANDED_IN = "handed-in"
    ENDED = "ended"
    """By the clock, or by the teacher's closing it."""


@dataclass(frozen=True)
class Seat:
    """One learner and one assignment."""

    person_id: int
    learner: Learner
    attendance: Attendance
    started_at: datetime | None
    deadline: datetime | None
    extra_minutes: int
    answered: int
    parts: int
    """0 until the learner starts."""


@dataclass(frozen=True)
class TopicAccuracy:
    topic: str
    accuracy: Accuracy


@dataclass(frozen=True)
class Overview:
    assignment: Assignment
    now: datetime
    seats: tuple[Seat, ...]
    topics: tuple[TopicAccuracy, ...]
    """Weakest first, over the answers given so far, and the blanks of those who have finished."""


@dataclass(frozen=True)
class Member:
    person_id: int
    learner: Learner
    accuracy: Accuracy
    """In practice, mock exams and whatever has been released to them."""
    last_active: datetime | None
    """When they were last given a question."""


@dataclass(frozen=True)
class ClassProgress:
    topics: tuple[TopicAccuracy, ...]
    """Weakest first, over practice, homework and exams, released or not."""
    mistakes: tuple[RecurringMistake, ...]


def overview(school: School, assignment_id: int) -> Overview:
    now, this = school.clock(), sittings.c.assignment_id == assignment_id
    standing = standings(school, this)

    def fetch(connection: Connection) -> tuple[Assignment, tuple[Seat, ...], _Totals]:
        assignment = assignment_of(read_assignment(connection, assignment_id), now)
        started = {row.person_id: row for row in connection.execute(select(sittings).where(this))}
        granted = select(extra_time.c.person_id, extra_time.c.minutes).filter_by(assignment_id=assignment_id)
        asked = select(sittings.c.person_id, func.sum(questions.c.parts)).join_from(sittings, questions)
        given = select(sittings.c.person_id, func.count()).select_from(sittings.join(questions).join(attempts))
        given = given.where(IS_LATEST, attempts.c.verdict != Verdict.BLANK)
        extra = Counter(_pairs(connection, granted))
        parts = Counter(_pairs(connection, asked.where(this).group_by(sittings.c.person_id)))
        answered = Counter(_pairs(connection, given.where(this).group_by(sittings.c.person_id)))
        seats = tuple(
            Seat(id, learner, *_attendance(started.get(id), now), extra[id], answered[id], parts[id])
            for id, learner in read_learners(connection).items()
        )
        return assignment, seats, _described(connection, standing)

    assignment, seats, totals = school.database.read(fetch)
    return Overview(assignment, now, seats, _topics(school, totals))


def members(school: School) -> list[Member]:
    settle(school)
    sums = select(tallies.c.person_id, func.sum(tallies.c.answered), func.sum(tallies.c.earned))
    latest = select(questions.c.asked_at).where(questions.c.person_id == people.c.id).order_by(questions.c.id.desc())

    def fetch(connection: Connection) -> list[Member]:
        learners = read_learners(connection)
        accuracy = {id: Accuracy(*rest) for id, *rest in connection.execute(sums.group_by(tallies.c.person_id))}
        active = _pairs(connection, select(people.c.id, latest.limit(1).scalar_subquery()))
        return [Member(id, learner, accuracy.get(id, Accuracy()), active[id]) for id, learner in learners.items()]

    return school.database.read(fetch)


def class_progress(school: School) -> ClassProgress:
    settle(school)
    learners = select(people.c.id).where(people.c.roster_entry.is_not(None))
    settled = select(tallies.c.digest, func.sum(tallies.c.answered), func.sum(tallies.c.earned))
    settled = settled.where(tallies.c.person_id.in_(learners)).group_by(tallies.c.digest)
    unreleased = standings(school, ~sittings.c.settled & sittings.c.assignment_id.is_not(None))

    def fetch(connection: Connection) -> tuple[_Totals, list[Row[Any]]]:
        totals = _described(connection, [(key, Accuracy(*rest)) for key, *rest in connection.execute(settled)])
        totals += _described(connection, unreleased)
        return totals, list(connection.execute(select(mistakes).where(mistakes.c.person_id.in_(learners))))

    totals, made = school.database.read(fetch)
    return ClassProgress(_topics(school, totals), recurring(made, frozenset()))


def _pairs(connection: Connection, query: Executable) -> dict[int, Any]:
    return {row[0]: row[1] for row in connection.execute(query)}


def _attendance(sitting: Row[Any] | None, now: datetime) -> tuple[Attendance, datetime | None, datetime | None]:
    if sitting is None:
        return Attendance.NOT_STARTED, None, None
    stopped = Attendance.HANDED_IN if sitting.handed_in else Attendance.ENDED
    return stopped if end_of(sitting, now) else Attendance.WORKING, sitting.started_at, sitting.deadline


def _described(connection: Connection, by_digest: list[tuple[str, Accuracy]]) -> _Totals:
    query = select(*sources.c["digest", "exercise", "topics"]).where(
        sources.c.digest.in_({key for key, _ in by_digest})
    )
    known = {row.digest: row for row in connection.execute(query)}
    return [(known[key].exercise, known[key].topics, accuracy) for key, accuracy in by_digest]


def _topics(school: School, totals: _Totals) -> tuple[TopicAccuracy, ...]:
    by_topic = sorted(accuracy_by_topic(school, totals).items(), key=lambda pair: weakest_first(*pair))
    return tuple(TopicAccuracy(*pair) for pair in by_topic)
