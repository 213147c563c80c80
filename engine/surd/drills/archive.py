"""Exercises and variants as the database keeps them, so that editing or deleting a file loses nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from surd.bank import Exercise, read_exercise
from surd.drills.refusals import NotFound
from surd.drills.storage.database import Database, insert_into
from surd.drills.storage.schema import questions, sources
from surd.solving import Variant, record, restore

_VARIANT_FORMAT = 1
_SITTING_QUESTION = select(questions).where(
    questions.c.sitting_id == bindparam("sitting"), questions.c.number == bindparam("number")
)


@dataclass(frozen=True)
class Asked:
    """What never changes about a question."""

    id: int
    person_id: int
    digest: str
    variant: Variant
    decimal_comma: bool


class Archive:
    """Reads them back. What it remembers is immutable in the database, so it is the same on every worker.

    Its methods take a connection of their own: call them outside `Database.read` and `Database.write`.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._exercises: dict[str, Exercise] = {}
        self.in_sitting = lru_cache(maxsize=8192)(self._in_sitting)

    def offer(self, exercise: Exercise) -> str:
        """Spares reading an exercise that is loaded already. Returns its digest."""
        key = digest(exercise)
        self._exercises.setdefault(key, exercise)
        return key

    def exercise(self, key: str) -> Exercise:
        if key not in self._exercises:
            row = self._database.read(lambda c: c.execute(select(sources).where(sources.c.digest == key)).one())
            self._exercises[key] = read_exercise(row.source, row.exercise, row.file)
        return self._exercises[key]

    def asked(self, row: Row[Any]) -> Asked:
        variant = restore(self.exercise(row.digest), row.variant["record"])
        return Asked(row.id, row.person_id, row.digest, variant, row.decimal_comma)

    def _in_sitting(self, sitting: int, number: int) -> Asked:
        where = {"sitting": sitting, "number": number if 0 < number < 2**31 else 0}
        row = self._database.read(lambda c: c.execute(_SITTING_QUESTION, where).first())
        if row is None:
            raise NotFound("There is no such question.")
        return self.asked(row)


def digest(exercise: Exercise) -> str:
    return sha256(f"{exercise.id}\0{exercise.source}".encode()).hexdigest()[:32]


def keep_sources(connection: Connection, exercises: Iterable[Exercise]) -> None:
    by_digest = {digest(exercise): exercise for exercise in exercises}
    kept = set(connection.scalars(select(sources.c.digest).where(sources.c.digest.in_(by_digest))))
    # Only the file's name is kept: its folder is the teacher's business, and a fault's message may reach a learner.
    rows = [
        {
            "digest": key,
            "exercise": exercise.id,
            "file": f"{exercise.id}.yaml",
            "source": exercise.source,
            "title": exercise.title,
            "topics": list(exercise.topics),
        }
        for key, exercise in sorted(by_digest.items())
        if key not in kept
    ]
    if rows:
        connection.execute(insert_into(connection.dialect.name, sources).on_conflict_do_nothing(), rows)


def question_row(variant: Variant, person_id: int, number: int, decimal_comma: bool, now: datetime) -> dict[str, Any]:
    """The columns that a question has both in practice and in a sitting."""
    return {
        "person_id": person_id,
        "number": number,
        "exercise": variant.exercise.id,
        "digest": digest(variant.exercise),
        "variant": {"format": _VARIANT_FORMAT, "record": record(variant)},
        "parts": len(variant.parts),
        "decimal_comma": decimal_comma,
        "asked_at": now,
        "turn": 0,
        "hints": 0,
        "flagged": False,
    }
