"""What a teacher does: setting, opening, closing and releasing homework and exams, and looking at the class."""

import secrets
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from surd.bank import Quiz
from surd.drills.archive import keep_sources
from surd.drills.assignments import (
    ASSIGNMENTS,
    Assignment,
    Status,
    assignment_of,
    deadline_of,
    frozen_quiz,
    read_assignment,
)
from surd.drills.enrolment import NewLink, read_learners
from surd.drills.exams import MOST_MINUTES, checked_minutes
from surd.drills.overview import ClassProgress, Member, Overview, class_progress, members, overview
from surd.drills.people import Person, Role, issue_link
from surd.drills.refusals import Conflict, Forbidden, Invalid, NotFound
from surd.drills.school import School
from surd.drills.sitting_views import Kind, QuizSummary
from surd.drills.storage.columns import storable
from surd.drills.storage.database import exclude_other_servers, insert_into
from surd.drills.storage.schema import assigned_exercises, assignments, extra_time, people, sittings
from surd.solving import draw_quiz

LONGEST_TITLE = 200
_FURTHEST_DUE = timedelta(days=5 * 366)


class Teaching:
    """Making one raises `Forbidden` for anyone but the teacher. Sending any change twice does no more than once."""

    def __init__(self, school: School, person: Person) -> None:
        if person.role is not Role.TEACHER:
            raise Forbidden("This is for the teacher only.")
        self._school = school
        self._database = school.database

    def quizzes(self) -> list[QuizSummary]:
        """The bank's quizzes. A folder's or an exercise's id can be set too."""
        return [QuizSummary.of(id, self._school.catalogue.quiz(id)) for id in self._school.catalogue.quiz_ids]

    def assignments(self) -> list[Assignment]:
        """Latest first."""
        rows = self._database.read(lambda c: c.execute(ASSIGNMENTS.order_by(assignments.c.id.desc())).all())
        return [assignment_of(row, self._school.clock()) for row in rows]

    def set_homework(self, quiz_id: str, due: datetime, *, title: str = "", request: str | None = None) -> Assignment:
        """A draft, until `open`. Calls that share a `request`, any unique text, set it once."""
        quiz = self._school.catalogue.quiz(quiz_id)
        return self._set(quiz, title, request, kind=Kind.HOMEWORK, due=self._checked_due(due))

    def set_exam(
        self, quiz_id: str, minutes: int | None = None, *, title: str = "", request: str | None = None
    ) -> Assignment:
        """Likewise. Each learner has `minutes`, by default the quiz's own, from when they start."""
        quiz = self._school.catalogue.quiz(quiz_id)
        minutes = checked_minutes(quiz.minutes if minutes is None else minutes)
        if minutes is None:
            raise Invalid("This quiz has no time limit of its own. Say how many minutes the exam lasts.")
        return self._set(quiz, title, request, kind=Kind.EXAM, minutes=minutes)

    def discard(self, id: int) -> None:
        """Deletes an assignment that nobody has started."""

        def discard(connection: Connection) -> None:
            read_assignment(connection, id, lock="update")
            if connection.scalar(select(sittings.c.id).filter_by(assignment_id=id).limit(1)):
                raise Conflict("Someone has started this, so it can't be deleted. Close it instead.")
            for table in (assigned_exercises, extra_time):
                connection.execute(delete(table).filter_by(assignment_id=id))
            connection.execute(delete(assignments).filter_by(id=id))

        self._database.write(discard)

    def open(self, id: int) -> Assignment:
        """Opening again lets whoever was stopped by `close` go on, if their own time has not run out."""

        def open_it(connection: Connection, row: Row[Any], now: datetime) -> None:
            _refuse_once_released(row, "be opened again")
            if row.due is not None and row.due + timedelta(minutes=row.most_extra) <= now:
                raise Conflict("Its due date has passed. Move the date, or grant extra time, and then open it.")
            connection.execute(update(assignments).filter_by(id=id).values(state=Status.OPEN))
            stopped = update(sittings).filter_by(assignment_id=id, handed_in=False)
            connection.execute(stopped.values(ended_at=None))

        return self._change(id, open_it)

    def close(self, id: int) -> Assignment:
        """Stops everyone now. What they have saved is what counts."""

        def close_it(connection: Connection, row: Row[Any], now: datetime) -> None:
            if row.state == Status.DRAFT:
                raise Conflict("This has not been opened.")
            _shut(connection, id, now)

        return self._change(id, close_it)

    def move_due_date(self, id: int, due: datetime) -> Assignment:
        self._checked_due(due)

        def move(connection: Connection, row: Row[Any], now: datetime) -> None:
            if row.kind != Kind.HOMEWORK:
                raise Conflict("Only homework has a due date.")
            _refuse_once_released(row, "be given more time")
            connection.execute(update(assignments).filter_by(id=id).values(due=due))
            _reckon_deadlines(connection, id)

        return self._change(id, move)

    def grant_extra_time(self, id: int, person_id: int, minutes: int) -> Assignment:
        """Sets one learner's extra time in all: before they start, while they work, or after their time ran out.

        After `close`, it takes effect with `open`.
        """
        if not 0 <= minutes <= MOST_MINUTES:
            raise Invalid(f"Extra time is from 0 to {MOST_MINUTES:,} minutes.")

        def grant(connection: Connection, row: Row[Any], now: datetime) -> None:
            _refuse_once_released(row, "be given more time")
            if not connection.scalar(select(people.c.id).filter_by(id=person_id, role=Role.LEARNER)):
                raise NotFound("There is no such learner.")
            granted = insert_into(connection.dialect.name, extra_time).on_conflict_do_update(
                index_elements=list(extra_time.primary_key), set_={"minutes": minutes}
            )
            connection.execute(granted, {"assignment_id": id, "person_id": person_id, "minutes": minutes})
            _reckon_deadlines(connection, id, person_id)

        return self._change(id, grant)

    def release(self, id: int, *, scores: bool | None = None, solutions: bool | None = None) -> Assignment:
        """Shows or hides each for every learner; None leaves it as it is. Only what is closed can be released.

        Hiding scores does not take them out of the progress that they have reached.
        """

        def release_it(connection: Connection, row: Row[Any], now: datetime) -> None:
            if scores or solutions:
                if assignment_of(row, now).status is not Status.CLOSED:
                    raise Conflict("Close this first, so that nobody who is still working can be told the answers.")
                _shut(connection, id, now)
            wanted = {"scores_released": scores, "solutions_released": solutions}
            if changes := {column: value for column, value in wanted.items() if value is not None}:
                connection.execute(update(assignments).filter_by(id=id).values(changes))

        return self._change(id, release_it)

    def overview(self, id: int) -> Overview:
        """Who has started, how far they are, and how the topics are going."""
        return overview(self._school, id)

    def learners(self) -> list[Member]:
        return members(self._school)

    def progress(self) -> ClassProgress:
        return class_progress(self._school)

    def replace_link(self, person_id: int) -> NewLink:
        """The old link, and every browser that holds it, stops working at once."""

        def replace(connection: Connection) -> NewLink:
            learner = read_learners(connection).get(person_id)
            if learner is None:
                raise NotFound("There is no such learner.")
            return NewLink(person_id, learner, issue_link(connection, person_id))

        return self._database.write(replace)

    def write_results(self, id: int, folder: Path) -> None:
        """Writes a closed assignment into a new `folder`: a worksheet folder with `answers.csv` filled in."""
        from surd.drills.results import write_results

        write_results(self._school, id, folder)

    def write_gradebook(self, id: int, path: Path) -> None:
        """Writes the CSV gradebook that `surd grade` would make of `write_results`."""
        from surd.drills.results import write_gradebook

        write_gradebook(self._school, id, path)

    def _checked_due(self, due: datetime) -> datetime:
        now = self._school.clock()
        if due.utcoffset() is None:
            raise Invalid("A due date needs its time zone.")
        if not now < due < now + _FURTHEST_DUE:
            raise Invalid("The due date must be in the future, and within five years.")
        return due

    def _set(self, quiz: Quiz, title: str, request: str | None, **columns: object) -> Assignment:
        if len(title) > LONGEST_TITLE or len(request or "") > LONGEST_TITLE:
            raise Invalid(f"A title has at most {LONGEST_TITLE} characters.")
        now, seed, request = self._school.clock(), secrets.token_hex(16), storable(request or "") or None
        # A quiz that can't be drawn is refused now, and not in front of the class.
        draw_quiz(quiz, seed)
        row = {
            "request": request,
            "title": " ".join(storable(title).split()) or quiz.title,
            "quiz": frozen_quiz(quiz),
            "seed": seed,
            "state": Status.DRAFT,
            "scores_released": False,
            "solutions_released": False,
            "set_at": now,
            **columns,
        }

        def store(connection: Connection) -> Row[Any]:
            exclude_other_servers(connection)
            id = connection.scalar(select(assignments.c.id).filter_by(request=request)) if request else None
            if id is None:
                keep_sources(connection, quiz.exercises)
                id = connection.execute(insert(assignments).returning(assignments.c.id), row).scalar_one()
                asked = [{"assignment_id": id, "exercise": each} for each in {each.id for each in quiz.exercises}]
                connection.execute(insert(assigned_exercises), asked)
            return read_assignment(connection, id)

        return assignment_of(self._database.write(store), now)

    def _change(self, id: int, change: Callable[[Connection, Row[Any], datetime], None]) -> Assignment:
        now = self._school.clock()

        def changed(connection: Connection) -> Row[Any]:
            change(connection, read_assignment(connection, id, lock="update"), now)
            return read_assignment(connection, id)

        return assignment_of(self._database.write(changed), now)


def _refuse_once_released(row: Row[Any], what: str) -> None:
    if row.scores_released or row.solutions_released:
        raise Conflict(f"Its scores or solutions are out, so it can't {what}. Set it again as a new one.")
    if row.final:
        raise Conflict(f"Its marks are already in learners' progress, so it can't {what}. Set it again as a new one.")


def _shut(connection: Connection, id: int, now: datetime) -> None:
    connection.execute(update(assignments).filter_by(id=id).values(state=Status.CLOSED))
    connection.execute(update(sittings).filter_by(assignment_id=id, ended_at=None).values(ended_at=now))


def _reckon_deadlines(connection: Connection, id: int, person_id: int | None = None) -> None:
    assignment = read_assignment(connection, id)
    its_extra = (extra_time.c.assignment_id == id) & (extra_time.c.person_id == sittings.c.person_id)
    query = select(sittings.c.id, sittings.c.started_at, extra_time.c.minutes).outerjoin(extra_time, its_extra)
    query = query.where(sittings.c.assignment_id == id)
    rows = [
        {"row": row.id, "deadline": deadline_of(assignment, row.started_at, row.minutes or 0)}
        for row in connection.execute(query.where(sittings.c.person_id == person_id) if person_id else query)
    ]
    if rows:
        connection.execute(update(sittings).where(sittings.c.id == bindparam("row")), rows)
