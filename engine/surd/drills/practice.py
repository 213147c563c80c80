"""Practice: the next question, and each step through it."""

import secrets
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from fsrs import Rating
from sqlalchemy import Connection, Row, insert, select, update

from surd.bank import Exercise, Quiz, Summary
from surd.drills.archive import keep_sources, question_row
from surd.drills.catalogue import Selection
from surd.drills.holds import HELD, held_exercises, quiz_holds
from surd.drills.ledger import Ledger, read_cards
from surd.drills.people import Person, take_turn
from surd.drills.practice_question import PracticeQuestion, State, Worked
from surd.drills.refusals import Conflict, Forbidden, Invalid, NotFound
from surd.drills.scheduling import Why, choose
from surd.drills.school import School
from surd.drills.settling import settle
from surd.drills.storage.schema import attempts, cards, people, questions
from surd.drills.tries import Action, Attempt, Stage, accuracy_of, own_mark, rating_of
from surd.drills.views import Reading, checked_response, reading_of
from surd.marking import Reason, Verdict
from surd.solving import draw, mark_part

MOST_ATTEMPTS = 500
_RECENT = 20


class Practice:
    """One person's practice. Cheap to make, and it keeps nothing: make one for each request.

    `answer`, `self_mark` and `give_up` take the `turn` of the question as the learner last saw it. A repeat returns
    the question as it now stands; a different action for a turn that has passed raises `Conflict`.
    """

    def __init__(self, school: School, person: Person) -> None:
        self._school = school
        self._database = school.database
        self._person = person

    def exercises(self, selection: Selection | None = None) -> list[Summary]:
        """What may be browsed, practised and downloaded now."""
        held = held_exercises(self._school, self._person)
        fitting = filter((selection or Selection()).admits, self._school.catalogue.summaries.values())
        return [summary for summary in fitting if summary.id not in held]

    def exercise(self, id: str) -> Exercise:
        """An exercise, answers and all, to draw a preview or a worksheet from. Refused while an exam holds it."""
        if id in held_exercises(self._school, self._person):
            raise Forbidden(HELD)
        return self._school.catalogue.exercise(id)

    def quiz(self, id: str) -> Quiz:
        """Likewise a quiz, or a folder or an exercise as one. Also refused while it is set for the class."""
        return quiz_holds(self._school, self._person).allow(self._school.catalogue.quiz(id))

    def exam_date(self) -> date | None:
        mine = select(people.c.exam_date).filter_by(id=self._person.id)
        day: date | None = self._database.read(lambda connection: connection.scalar(mine))
        return day

    def set_exam_date(self, day: date | None) -> None:
        if day is not None and day < self._school.clock().date():
            raise Invalid(f"The exam date {day} has passed.")
        self._database.write(lambda c: c.execute(update(people).filter_by(id=self._person.id).values(exam_date=day)))

    def next(self, selection: Selection | None = None, *, seed: str | None = None) -> PracticeQuestion:
        """The unfinished question that fits `selection`, or else a new one. So asking twice gives one question.

        With a `seed`, the same history gives the same numbers. Never take one from a request.
        """
        settle(self._school, self._person.id)
        held = held_exercises(self._school, self._person)
        offered = [each for each in self._school.catalogue.select(selection or Selection()) if each.id not in held]
        if not offered:
            raise Forbidden(HELD)
        ids = {summary.id for summary in offered}
        unfinished = self._database.read(lambda connection: self._unfinished(connection, ids))
        return self.question(unfinished or self._ask(offered, seed))

    def question(self, id: int) -> PracticeQuestion:
        return self._load(id).view()

    def read(self, id: int, response: str) -> Reading:
        """How a response to the part in hand would be read. Nothing is stored."""
        worked = self._load(id)
        index = len(worked.parts) - 1 if worked.index is None else worked.index
        return reading_of(worked.asked.variant, index, checked_response(response), worked.asked.decimal_comma)

    def answer(self, id: int, turn: int, response: str) -> PracticeQuestion:
        response = checked_response(response)

        def attempt(worked: Worked, index: int) -> tuple[Attempt, str]:
            tries, asked = worked.parts[index], worked.asked
            if tries.stage is not Stage.ANSWERING:
                raise Conflict("Mark your own answer first.")
            if worked.turn >= MOST_ATTEMPTS:
                raise Conflict("That is too many tries at one question. Ask for the answer, or skip it.")
            earlier = {each.part.name: worked.marks[each.part.name] for each in worked.parts[:index]}
            mark = mark_part(asked.variant, tries.part.name, response, earlier, asked.decimal_comma)
            counted = mark.costs_attempt and mark.reason is not Reason.FREE_WRITING
            verdict, score, reason, mistake = mark.verdict, mark.score, mark.reason, mark.mistake
            return Attempt(
                index, turn, Action.ANSWER, response, verdict, score, reason, mistake, counted
            ), mark.feedback

        return self._step(id, turn, lambda done: (done.action, done.response) == (Action.ANSWER, response), attempt)

    def self_mark(self, id: int, turn: int, ticked: Collection[int]) -> PracticeQuestion:
        """The learner's own mark for free writing: `ticked` holds the indices of the rubric's points that it makes."""

        def attempt(worked: Worked, index: int) -> tuple[Attempt, str]:
            tries = worked.parts[index]
            if tries.stage is not Stage.SELF_MARKING:
                raise Conflict("There is nothing for you to mark.")
            verdict, score = own_mark(tries.part, ticked)
            written = tries.attempts[-1].response
            return Attempt(index, turn, Action.SELF_MARK, written, verdict, score, None, None, True), ""

        return self._step(id, turn, lambda done: done.action == Action.SELF_MARK, attempt)

    def give_up(self, id: int, turn: int) -> PracticeQuestion:
        """Shows the answer of the part in hand, which counts as missed."""

        def attempt(worked: Worked, index: int) -> tuple[Attempt, str]:
            return Attempt(index, turn, Action.GIVE_UP, "", Verdict.BLANK, 0, None, None, True), ""

        return self._step(id, turn, lambda done: done.action == Action.GIVE_UP, attempt)

    def hint(self, id: int, shown: int) -> PracticeQuestion:
        """Reveals one more hint than the `shown` that the learner already has."""
        worked = self._load(id)
        if worked.hints == shown < len(worked.asked.variant.hints):
            one_more = update(questions).filter_by(id=id, state=State.OPEN, hints=shown).values(hints=shown + 1)
            self._database.write(lambda connection: connection.execute(one_more))
        return self.question(id)

    def skip(self, id: int) -> None:
        """Leaves a question without its solution. It is rated only if a part had already gone wrong."""
        worked, now = self._load(id), self._school.clock()
        rating = Rating.Again if any(tries.missed for tries in worked.parts) else None

        def leave(connection: Connection) -> None:
            take_turn(connection, self._person.id)
            unchanged = update(questions).filter_by(id=id, state=State.OPEN, turn=worked.turn)
            if connection.execute(unchanged.values(state=State.SKIPPED, rating=rating)).rowcount and rating:
                ledger = Ledger(self._person.id, now)
                ledger.review(worked.asked, rating, accuracy_of(worked.parts))
                ledger.post(connection)

        self._database.write(leave)

    def _unfinished(self, connection: Connection, exercises: set[str]) -> int | None:
        query = select(questions.c.id, questions.c.exercise).filter_by(person_id=self._person.id, state=State.OPEN)
        return max((row.id for row in connection.execute(query) if row.exercise in exercises), default=None)

    def _ask(self, offered: list[Summary], seed: str | None) -> int:
        now, person_id = self._school.clock(), self._person.id
        latest = (
            select(questions.c.exercise, questions.c.state, questions.c.number)
            .filter_by(person_id=person_id, sitting_id=None)
            .order_by(questions.c.id.desc())
            .limit(_RECENT)
        )
        known, recent = self._database.read(lambda c: (read_cards(c, person_id), c.execute(latest).all()))
        skipped = {row.exercise for row in recent if row.state == State.SKIPPED}
        willing = [summary for summary in offered if summary.id not in skipped]
        willing = willing or [summary for summary in offered if summary.id != recent[0].exercise] or offered
        summary, why = choose(willing, known, [row.exercise for row in recent], self.exam_date(), now)
        exercise = self._school.catalogue.exercise(summary.id)
        self._school.archive.offer(exercise)
        before = recent[0].number if recent else 0
        variant = draw(exercise, secrets.token_hex(16) if seed is None else seed, sheet=before)
        row = question_row(variant, person_id, before + 1, self._school.decimal_comma, now)

        def store(connection: Connection) -> int:
            take_turn(connection, person_id)
            if meanwhile := self._unfinished(connection, {summary.id for summary in offered}):
                return meanwhile
            keep_sources(connection, [exercise])
            asked = insert(questions).returning(questions.c.id)
            return int(connection.execute(asked, {**row, "why": why, "state": State.OPEN}).scalar_one())

        return self._database.write(store)

    def _load(self, id: int) -> Worked:
        def fetch(connection: Connection) -> tuple[Row[Any], tuple[Attempt, ...]]:
            its_card = (cards.c.person_id == questions.c.person_id) & (cards.c.exercise == questions.c.exercise)
            mine = select(questions).filter_by(id=id, person_id=self._person.id, sitting_id=None)
            row = connection.execute(mine.add_columns(cards.c.due).outerjoin_from(questions, cards, its_card)).first()
            if row is None:
                raise NotFound("There is no such question.")
            # An attempt that landed since the row was read would not agree with it.
            log = select(*attempts.c[Attempt._fields]).where(
                attempts.c.question_id == id, attempts.c.sequence < row.turn
            )
            return row, tuple(Attempt(*each) for each in connection.execute(log.order_by(attempts.c.sequence)))

        row, log = self._database.read(fetch)
        if row.exercise in held_exercises(self._school, self._person):
            raise Forbidden(HELD)
        rating = Rating(row.rating).name.lower() if row.rating else ""
        return Worked(self._school.archive.asked(row), Why(row.why), State(row.state), row.hints, log, rating, row.due)

    def _step(
        self,
        id: int,
        turn: int,
        is_repeat: Callable[[Attempt], bool],
        attempt: Callable[[Worked, int], tuple[Attempt, str]],
    ) -> PracticeQuestion:
        worked = self._load(id)
        if turn == worked.turn and worked.state is State.OPEN and worked.index is not None:
            # Marking happens before the transaction, which then checks that the turn is still this one.
            (made, feedback), now = attempt(worked, worked.index), self._school.clock()
            self._database.write(lambda connection: self._log(connection, worked, made, feedback, now))
            worked = self._load(id)
        if 0 <= turn < worked.turn and is_repeat(worked.attempts[turn]):
            return worked.view()
        raise Conflict("This question has moved on, perhaps in another window, so that was not counted.")

    def _log(self, connection: Connection, before: Worked, attempt: Attempt, feedback: str, now: datetime) -> None:
        take_turn(connection, self._person.id)
        asked, after = before.asked, replace(before, attempts=(*before.attempts, attempt))
        unchanged = update(questions).filter_by(id=asked.id, state=State.OPEN, turn=before.turn)
        hints = connection.scalar(unchanged.values(turn=after.turn).returning(questions.c.hints))
        if hints is None:
            return
        connection.execute(insert(attempts), {"question_id": asked.id, "at": now, **attempt._asdict()})
        ledger, earlier = Ledger(self._person.id, now), before.parts[attempt.part]
        if attempt.counted and not earlier.counted:
            ledger.first_try(asked, float(attempt.score))
        if attempt.mistake and all(each.mistake != attempt.mistake for each in earlier.attempts):
            ledger.mistake(asked, attempt.mistake, feedback)
        if after.index is None:
            rating = rating_of(after.parts, hints)
            connection.execute(update(questions).filter_by(id=asked.id).values(state=State.FINISHED, rating=rating))
            ledger.review(asked, rating, accuracy_of(after.parts))
        ledger.post(connection)
