"""Sitting an exam or a homework: starting, saving answers, handing in, and the result."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from surd.bank import Quiz
from surd.drills import saving
from surd.drills.answer_sheet import end_of, mark_sheet, read_sheet
from surd.drills.archive import Asked, keep_sources, question_row
from surd.drills.assignments import (
    ASSIGNMENTS,
    Assignment,
    Status,
    assignment_of,
    deadline_of,
    extra_minutes,
    quiz_of,
    read_assignment,
    sheet_number,
)
from surd.drills.holds import held_exercises, quiz_holds
from surd.drills.people import Person, Role, take_turn
from surd.drills.refusals import Conflict, Ended, Forbidden, Invalid, NotFound
from surd.drills.school import School
from surd.drills.settling import post_own_mark, settle
from surd.drills.sitting_views import (
    Kind,
    Paper,
    QuizSummary,
    Result,
    Saved,
    Sitting,
    awaits_own_mark,
    paper_question,
    result_of,
)
from surd.drills.storage.schema import assignments, extra_time, questions, sittings
from surd.drills.tries import own_mark
from surd.drills.views import Reading, checked_response, part_of, reading_of
from surd.marking import Mark, Reason, Verdict
from surd.solving import Variant, draw_quiz, mark_part

LAST_REVISION = 2**53
MOST_MINUTES = 366 * 24 * 60

_SITTINGS = select(sittings, *assignments.c["kind", "scores_released", "solutions_released"]).outerjoin(assignments)


@dataclass(frozen=True)
class Task:
    """An assignment as one learner sees it."""

    assignment: Assignment
    extra_minutes: int
    can_start: bool
    sitting: Sitting | None


class Exams:
    """One person's sittings. Cheap to make, and it keeps nothing: make one for each request.

    Questions are numbered from 1 and parts from 0. Only the clock, `hand_in` or the teacher ends a sitting, so a page
    whose countdown reaches zero should ask for `sitting` again and must not hand in.
    """

    def __init__(self, school: School, person: Person) -> None:
        self._school = school
        self._database = school.database
        self._person = person

    def mock_exams(self) -> list[QuizSummary]:
        """The bank's quizzes that can be started now."""
        catalogue, holds = self._school.catalogue, quiz_holds(self._school, self._person)
        quizzes = {id: catalogue.quiz(id) for id in catalogue.quiz_ids}
        return [QuizSummary.of(id, quiz) for id, quiz in quizzes.items() if not holds.refusal(quiz)]

    def tasks(self) -> list[Task]:
        """What the teacher has opened for this learner, latest first."""
        if self._person.role is not Role.LEARNER:
            return []
        mine = (extra_time.c.assignment_id == assignments.c.id) & (extra_time.c.person_id == self._person.id)
        extra = select(extra_time.c.minutes).where(mine).correlate(assignments).scalar_subquery().label("extra")
        query = ASSIGNMENTS.add_columns(extra).where(assignments.c.state != Status.DRAFT)
        rows = self._database.read(lambda c: c.execute(query.order_by(assignments.c.id.desc())).all())
        started, now = {sitting.assignment: sitting for sitting in self.sittings()}, self._school.clock()
        return [
            Task(
                assignment_of(row, now),
                row.extra or 0,
                row.id not in started and row.state == Status.OPEN and now < deadline_of(row, now, row.extra or 0),
                started.get(row.id),
            )
            for row in rows
        ]

    def sittings(self) -> list[Sitting]:
        """Latest first."""
        mine = _SITTINGS.where(sittings.c.person_id == self._person.id).order_by(sittings.c.id.desc())
        rows, now = self._database.read(lambda connection: connection.execute(mine).all()), self._school.clock()
        return [_sitting_of(row, now) for row in rows]

    def start_mock(
        self, quiz_id: str, *, quiz: Quiz | None = None, minutes: int | None = None, seed: str | None = None
    ) -> Sitting:
        """Starts a quiz of the catalogue, or returns the sitting of it that is running.

        A `quiz` from elsewhere, for which `quiz_id` is then only a name, and a `seed` are for the command line.
        """
        quiz = quiz_holds(self._school, self._person).allow(quiz or self._school.catalogue.quiz(quiz_id))
        minutes = checked_minutes(quiz.minutes if minutes is None else minutes)
        title, variants = quiz.title, draw_quiz(quiz, secrets.token_hex(16) if seed is None else seed)
        for variant in variants:
            self._school.archive.offer(variant.exercise)
        now = self._school.clock()

        def start(connection: Connection) -> int:
            take_turn(connection, self._person.id)
            unended = select(sittings).filter_by(person_id=self._person.id, settled=False, quiz=quiz_id)
            if running := [row.id for row in connection.execute(unended) if end_of(row, now) is None]:
                return int(running[0])
            keep_sources(connection, (variant.exercise for variant in variants))
            deadline = None if minutes is None else now + timedelta(minutes=minutes)
            return self._begin(connection, variants, now, quiz=quiz_id, title=title, deadline=deadline)

        return self.sitting(self._database.write(start))

    def start(self, assignment_id: int) -> Sitting:
        """Starts a homework or an exam, or returns the one sitting that the learner has of it."""
        if self._person.role is not Role.LEARNER:
            raise Forbidden("Only the learners on the roster can sit this.")
        seen = self._database.read(lambda connection: read_assignment(connection, assignment_id))
        if seen.state == Status.DRAFT:
            raise NotFound("There is no such homework or exam.")
        sheet = self._database.read(lambda connection: sheet_number(connection, self._person.id))
        variants, now = draw_quiz(quiz_of(self._school.archive, seen), seen.seed, sheet), self._school.clock()

        def start(connection: Connection) -> int:
            take_turn(connection, self._person.id)
            mine = select(sittings.c.id).filter_by(assignment_id=assignment_id, person_id=self._person.id)
            if started := connection.scalar(mine):
                return int(started)
            row = read_assignment(connection, assignment_id, lock="share")
            deadline = deadline_of(row, now, extra_minutes(connection, assignment_id, self._person.id))
            if row.state != Status.OPEN or deadline <= now:
                raise Ended(f"This {row.kind} has closed.")
            return self._begin(connection, variants, now, assignment_id=row.id, title=row.title, deadline=deadline)

        return self.sitting(self._database.write(start))

    def sitting(self, id: int) -> Sitting:
        """Its clock and its state: one quick read, fit for polling."""
        mine = _SITTINGS.where(sittings.c.id == id, sittings.c.person_id == self._person.id)
        row = self._database.read(lambda connection: connection.execute(mine).first())
        if row is None:
            raise NotFound("There is no such exam.")
        return _sitting_of(row, self._school.clock())

    def paper(self, id: int) -> Paper:
        """The questions and the saved responses, with no verdict."""
        sitting = self.sitting(id)
        sheet = self._database.read(lambda connection: read_sheet(connection, id)) if sitting.running else []
        # These are the variants that `save` will mark against, so the first answers find them ready.
        variants = (self._asked(id, stored.row.number).variant for stored in sheet)
        return Paper(sitting, tuple(map(paper_question, sheet, variants)))

    def read(self, id: int, number: int, part: int, response: str) -> Reading:
        """How a response would be read. Nothing is stored."""
        asked = self._asked(id, number)
        return reading_of(asked.variant, part, checked_response(response), asked.decimal_comma)

    def save(self, id: int, number: int, part: int, response: str, revision: int) -> Saved:
        """Marks and stores a response, and returns once it is on disk. An empty one takes the answer back.

        Give each change to a part a higher `revision` than the last. The highest stands, whatever order they arrive
        in, and a resend counts once. Raises `Ended` when the sitting takes no more answers.
        """
        now, asked, response = self._school.clock(), self._asked(id, number), checked_response(response)
        solved = part_of(asked.variant, part)
        if not 0 < revision <= LAST_REVISION:
            raise Invalid(f"A revision is a whole number from 1 to {LAST_REVISION}.")
        # Follow-through and `because` depend on other parts, which may still change: they come with the final marks.
        granted = {solved.because: Mark(Verdict.CORRECT)} if solved.because else {}
        mark = mark_part(asked.variant, solved.name, response, granted, asked.decimal_comma)
        stands = saving.save(self._database, id, asked, part, revision, response, mark, now)
        # Nothing of the mark goes back: even whether it says `unreadable` can depend on the answer.
        reading = reading_of(asked.variant, part, stands[1], asked.decimal_comma)
        return Saved(stands == (revision, response), *stands, reading)

    def flag(self, id: int, number: int, flagged: bool) -> None:
        asked = self._asked(id, number)
        if not self.sitting(id).running:
            raise Ended(saving.ENDED)
        self._database.write(lambda c: c.execute(update(questions).filter_by(id=asked.id).values(flagged=flagged)))

    def hand_in(self, id: int) -> Sitting:
        """Ends the sitting for good. After its deadline this changes nothing, so extra time can still be granted."""
        now = self._school.clock()
        in_time = sittings.c.deadline.is_(None) | (sittings.c.deadline > now)
        running = update(sittings).filter_by(id=id, person_id=self._person.id, ended_at=None).where(in_time)
        self._database.write(lambda connection: connection.execute(running.values(ended_at=now, handed_in=True)))
        return self.sitting(id)

    def result(self, id: int) -> Result:
        """As much of the marked paper as has been released. A mock exam's is whole as soon as it ends."""
        sitting = self.sitting(id)
        if sitting.running:
            raise Conflict("This is still running. Hand it in first.")
        settle(self._school, self._person.id)
        marked = mark_sheet(self._school.archive, self._database.read(lambda connection: read_sheet(connection, id)))
        if sitting.scores_shown and not sitting.result_seen:
            self._database.write(lambda c: c.execute(update(sittings).filter_by(id=id).values(result_seen=True)))
        return result_of(sitting, marked, held_exercises(self._school, self._person))

    def self_mark(self, id: int, number: int, part: int, ticked: Collection[int]) -> None:
        """After a mock exam, the learner's own mark for free writing, from the rubric's points. The first stands."""
        sitting, asked = self.sitting(id), self._asked(id, number)
        if sitting.running or sitting.kind is not Kind.MOCK:
            raise Conflict("You can mark your own writing only after a mock exam.")
        verdict, score = own_mark(part_of(asked.variant, part), ticked)
        settle(self._school, self._person.id)
        sheet = self._database.read(lambda connection: read_sheet(connection, id))
        (question,), now = mark_sheet(self._school.archive, [sheet[number - 1]]), self._school.clock()
        if question.marks[part].reason is not Reason.FREE_WRITING:
            raise Conflict("There is nothing for you to mark.")
        if awaits_own_mark(question.marks[part]):
            self._database.write(lambda connection: post_own_mark(connection, question, part, verdict, score, now))

    def _asked(self, id: int, number: int) -> Asked:
        asked = self._school.archive.in_sitting(id, number)
        if asked.person_id != self._person.id:
            raise NotFound("There is no such question.")
        return asked

    def _begin(self, connection: Connection, variants: Sequence[Variant], now: datetime, **columns: object) -> int:
        fresh = {"person_id": self._person.id, "started_at": now, "handed_in": False, "settled": False}
        begun = connection.execute(
            insert(sittings).returning(sittings.c.id), {**fresh, "result_seen": False, **columns}
        )
        id: int = begun.scalar_one()
        its = {"sitting_id": id, "state": "in-sitting"}
        rows = [
            question_row(variant, self._person.id, number, self._school.decimal_comma, now) | its
            for number, variant in enumerate(variants, 1)
        ]
        connection.execute(insert(questions), rows)
        return id


def checked_minutes(minutes: int | None) -> int | None:
    if minutes is not None and not 1 <= minutes <= MOST_MINUTES:
        raise Invalid(f"A time limit is from 1 to {MOST_MINUTES:,} minutes.")
    return minutes


def _sitting_of(row: Row[Any], now: datetime) -> Sitting:
    end, is_mock = end_of(row, now), row.assignment_id is None
    return Sitting(
        id=row.id,
        kind=Kind.MOCK if is_mock else Kind(row.kind),
        title=row.title,
        quiz=row.quiz,
        assignment=row.assignment_id,
        started_at=row.started_at,
        deadline=row.deadline,
        now=now,
        ended_at=end,
        handed_in=row.handed_in,
        scores_shown=end is not None and (is_mock or row.scores_released),
        solutions_shown=end is not None and (is_mock or row.solutions_released),
        result_seen=row.result_seen,
    )
