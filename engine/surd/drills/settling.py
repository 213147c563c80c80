"""Adding a finished sitting to its learner's progress and practice queue.

No timer does this. It happens when someone next asks for anything that it would change, and for an assignment
only once the scores are released, because progress and the queue would give them away.
"""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from statistics import fmean
from typing import Any

from fsrs import Rating
from sqlalchemy import Connection, Row, bindparam, select, update

from surd.drills.answer_sheet import Marked, end_of, mark_sheet, read_sheet
from surd.drills.ledger import Ledger
from surd.drills.people import take_turn
from surd.drills.school import School
from surd.drills.storage.database import insert_into
from surd.drills.storage.schema import assignments, attempts, questions, sittings
from surd.drills.tries import ENOUGH_OF_A_RUBRIC, Action
from surd.drills.views import Points
from surd.marking import Verdict

_WAITING = (
    select(sittings)
    .outerjoin(assignments)
    .where(
        ~sittings.c.settled,
        sittings.c.assignment_id.is_(None) | assignments.c.scores_released,
    )
    .order_by(sittings.c.id)
)


def settle(school: School, person_id: int | None = None) -> None:
    """Settles what is waiting of one person's sittings, or of everyone's."""
    database, now = school.database, school.clock()
    waiting = _WAITING if person_id is None else _WAITING.where(sittings.c.person_id == person_id)
    for sitting in database.read(lambda connection: connection.execute(waiting).all()):
        if (end := end_of(sitting, now)) is None:
            continue
        if sitting.ended_at is None:
            # An answer that arrived in time may still be on its way to the disk: shut the door before counting.
            database.write(partial(_shut, sitting_id=sitting.id, end=end))
        marked = mark_sheet(school.archive, database.read(partial(read_sheet, sitting_id=sitting.id)))
        database.write(partial(_post, sitting=sitting, marked=marked, end=end.astimezone(now.tzinfo)))


def post_own_mark(
    connection: Connection, question: Marked, part: int, verdict: Verdict, score: Points, now: datetime
) -> None:
    """Adds a learner's own mark for free writing to a settled sitting. A second one for the part is dropped."""
    asked, written = question.asked, question.stored.latest[part]
    take_turn(connection, asked.person_id)
    row = {"question_id": asked.id, "part": part, "sequence": written.revision + 1, "at": now, "counted": True}
    row |= {"action": Action.SELF_MARK, "response": written.response, "verdict": verdict, "score": score}
    once = insert_into(connection.dialect.name, attempts).on_conflict_do_nothing().returning(attempts.c.id)
    if connection.scalar(once, row) is None:
        return
    ledger, missed = Ledger(asked.person_id, now), score < ENOUGH_OF_A_RUBRIC
    ledger.first_try(asked, float(score))
    # The question was rated on its other parts, unless it has none; a new miss overrules that.
    if not question.decided or (missed and not question.missed):
        rating = Rating.Again if missed else Rating.Good
        ledger.review(asked, rating, float(score), due_at_once=missed)
        connection.execute(update(questions).filter_by(id=asked.id).values(rating=rating))
    ledger.post(connection)


def _shut(connection: Connection, sitting_id: int, end: datetime) -> None:
    connection.execute(update(sittings).filter_by(id=sitting_id, ended_at=None).values(ended_at=end))


def _post(connection: Connection, sitting: Row[Any], marked: Sequence[Marked], end: datetime) -> None:
    take_turn(connection, sitting.person_id)
    if not connection.execute(update(sittings).filter_by(id=sitting.id, settled=False).values(settled=True)).rowcount:
        return
    ledger, final, ratings = Ledger(sitting.person_id, end), [], []
    for question in marked:
        for mark in question.decided:
            ledger.first_try(question.asked, float(mark.score))
            if mark.mistake:
                # Feedback is part of a solution, which a teacher may still be holding back.
                ledger.mistake(question.asked, mark.mistake, "" if sitting.assignment_id else mark.feedback)
        if question.decided:
            rating = Rating.Again if question.missed else Rating.Good
            accuracy = fmean(mark.score for mark in question.decided)
            ledger.review(question.asked, rating, accuracy, due_at_once=question.missed)
            ratings.append({"row": question.asked.id, "rating": int(rating)})
        for part, latest in question.stored.latest.items():
            mark = question.marks[part]
            outcome = {"verdict": mark.verdict, "score": mark.score, "reason": mark.reason, "mistake": mark.mistake}
            final.append({"row": latest.attempt_id, "counted": True, **outcome})
    for table, rows in ((attempts, final), (questions, ratings)):
        if rows:
            connection.execute(update(table).where(table.c.id == bindparam("row")), rows)
    ledger.post(connection)
