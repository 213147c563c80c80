"""A learner's whole log, as a table."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

from fsrs import Rating
from sqlalchemy import Connection, Row, select

from surd.drills.people import Person
from surd.drills.refusals import Invalid
from surd.drills.school import School
from surd.drills.settling import settle
from surd.drills.sitting_views import Kind
from surd.drills.storage.schema import assignments, attempts, questions, sittings, sources
from surd.exact import fixed
from surd.solving import part_letter
from surd.tables import Cell, write_csv

HEADER = (
    *("time", "mode", "quiz", "question", "exercise", "topics", "part", "action", "response"),
    *("verdict", "score", "reason", "mistake", "counted", "hints", "rating"),
)
_AT_A_TIME = 500
_LOG = (
    select(
        attempts,
        *questions.c["sitting_id", "exercise", "hints", "rating"],
        sources.c.topics,
        *sittings.c["title", "settled", "assignment_id"],
        *assignments.c["kind", "scores_released"],
    )
    .select_from(questions.join(attempts).join(sources).outerjoin(sittings).outerjoin(assignments))
    .order_by(attempts.c.question_id, attempts.c.id)
)


def write_history(school: School, person: Person, path: Path) -> None:
    """Every attempt as CSV, by question. The marks of a sitting stay empty until the learner may see them."""
    if school.database.is_sqlite and path.exists() and path.samefile(school.database.name):
        raise Invalid(f"{path} is the database itself. Name another file for the history.")
    write_csv(path, history_of(school, person))


def history_of(school: School, person: Person) -> Iterator[tuple[Cell, ...]]:
    """The header, then the rows."""
    settle(school, person.id)
    zone = school.clock().tzinfo
    yield HEADER
    mine = select(questions.c.id).filter_by(person_id=person.id).order_by(questions.c.id)
    ids = school.database.read(lambda connection: connection.scalars(mine).all())
    for start in range(0, len(ids), _AT_A_TIME):
        for row in school.database.read(partial(_attempts_at, ids=list(ids[start : start + _AT_A_TIME]))):
            mode = "practice" if row.sitting_id is None else row.kind or Kind.MOCK
            yield (
                row.at.astimezone(zone).isoformat(timespec="seconds"),
                *(mode, row.title, row.question_id, row.exercise, "; ".join(row.topics)),
                *(part_letter(row.part), row.action, row.response),
                *_mark(row),
            )


def _attempts_at(connection: Connection, ids: list[int]) -> list[Row[Any]]:
    return list(connection.execute(_LOG.where(questions.c.id.in_(ids))))


def _mark(row: Row[Any]) -> tuple[Cell, ...]:
    if row.sitting_id is not None and not (row.settled and (row.assignment_id is None or row.scores_released)):
        return (None,) * 7
    score = row.score if isinstance(row.score, int) else Decimal(fixed(row.score, 4)).normalize()
    rating = Rating(row.rating).name.lower() if row.rating else None
    return row.verdict, score, row.reason, row.mistake, "yes" if row.counted else "no", row.hints, rating
