"""From a command line to a `School`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from surd.bank import Bank, Exercise
from surd.drills import Catalogue, Database, School


def catalogue_of(bank: Bank, what: Sequence[str]) -> tuple[Catalogue, tuple[str, ...]]:
    """The bank with whatever `what` names from outside it, and the ids that `what` comes to."""
    within: list[str] = []
    loose: list[Exercise] = []
    for entry in bank.find(what) if what else ():
        # An exercise of the bank is loaded only when it is asked.
        if not entry.is_quiz and bank.entries.get(entry.id) == entry:
            within.append(entry.id)
        else:
            loose += bank.load_quiz(entry).exercises
    return Catalogue(bank, loose), (*within, *(exercise.id for exercise in loose))


@contextmanager
def open_school(db: str | None, catalogue: Catalogue, decimal_comma: bool = False) -> Iterator[School]:
    with Database(db) as database:
        yield School(database, catalogue, decimal_comma=decimal_comma)
