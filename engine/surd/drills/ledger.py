"""Keeping one learner's running totals and cards in step with the log."""

from collections import defaultdict
from dataclasses import asdict, fields, replace
from datetime import date, datetime
from typing import Any

from fsrs import Rating
from sqlalchemy import Connection, Table, case, select

from surd.drills.archive import Asked
from surd.drills.scheduling import Card, reviewed
from surd.drills.storage.database import insert_into
from surd.drills.storage.schema import cards, days, mistakes, tallies

_CARD_FIELDS = [field.name for field in fields(Card)]


def read_cards(connection: Connection, person_id: int, only: set[str] | None = None) -> dict[str, Card]:
    query = select(cards.c.exercise, *(cards.c[name] for name in _CARD_FIELDS)).where(cards.c.person_id == person_id)
    if only is not None:
        query = query.where(cards.c.exercise.in_(only))
    return {exercise: Card(*rest) for exercise, *rest in connection.execute(query)}


class Ledger:
    """Gathers what some work adds. `post` it in the transaction that logs the work, after `take_turn`."""

    def __init__(self, person_id: int, when: datetime) -> None:
        self._person_id = person_id
        self._when = when
        self._scores: dict[str, list[float]] = defaultdict(list)
        self._digests: dict[str, str] = {}
        self._mistakes: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._reviews: list[tuple[str, Rating, float, bool]] = []

    def first_try(self, asked: Asked, score: float) -> None:
        self._scores[asked.variant.exercise.id].append(score)
        self._digests[asked.variant.exercise.id] = asked.digest

    def mistake(self, asked: Asked, name: str, feedback: str) -> None:
        self._mistakes[asked.variant.exercise.id, name].append(feedback)

    def review(self, asked: Asked, rating: Rating, accuracy: float, *, due_at_once: bool = False) -> None:
        self._reviews.append((asked.variant.exercise.id, rating, accuracy, due_at_once))

    def post(self, connection: Connection) -> None:
        if self._scores:
            rows = [
                {"exercise": exercise, "digest": self._digests[exercise], **_totals(scores)}
                for exercise, scores in self._scores.items()
            ]
            self._merge(connection, tallies, rows, adding={"answered", "earned"})
            day: dict[str, date | float] = {"day": self._when.date()}
            day |= _totals([score for scores in self._scores.values() for score in scores])
            self._merge(connection, days, [day], adding={"answered", "earned"})
        if self._mistakes:
            rows = [
                {"exercise": exercise, "name": name, "times": len(said), "last_made": self._when, "feedback": said[-1]}
                for (exercise, name), said in self._mistakes.items()
            ]
            self._merge(connection, mistakes, rows, adding={"times"})
        if self._reviews:
            self._post_cards(connection)

    def _post_cards(self, connection: Connection) -> None:
        known = read_cards(connection, self._person_id, {exercise for exercise, *_ in self._reviews})
        # Misses go last, so that an exercise asked twice in one exam stays due if either was missed.
        for exercise, rating, accuracy, due_at_once in sorted(self._reviews, key=lambda review: review[3]):
            before = known.get(exercise)
            # An exam's marks can be released after later practice, and FSRS takes reviews in order.
            when = max(self._when, before.last_seen.astimezone(self._when.tzinfo)) if before else self._when
            card = reviewed(before, rating, accuracy, when)
            known[exercise] = replace(card, due=when) if due_at_once else card
        self._merge(connection, cards, [{"exercise": id, **asdict(card)} for id, card in known.items()], adding=set())

    def _merge(self, connection: Connection, table: Table, rows: list[dict[str, Any]], adding: set[str]) -> None:
        statement = insert_into(connection.dialect.name, table)
        new = statement.excluded
        changes: dict[str, Any] = {
            column.name: column + new[column.name] if column.name in adding else new[column.name]
            for column in table.c
            if not column.primary_key
        }
        if table is mistakes:
            changes["feedback"] = case((new.feedback == "", table.c.feedback), else_=new.feedback)
        connection.execute(
            statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes),
            [{"person_id": self._person_id, **row} for row in rows],
        )


def _totals(scores: list[float]) -> dict[str, float]:
    return {"answered": len(scores), "earned": sum(scores)}
