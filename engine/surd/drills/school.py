"""What every request works with."""

from collections.abc import Callable
from datetime import datetime

from sqlalchemy import select

from surd.bank import Quiz
from surd.drills.archive import Archive
from surd.drills.catalogue import Catalogue
from surd.drills.storage.database import Database
from surd.drills.storage.schema import assigned_exercises, assignments

HELD = "That is part of an exam that is open, so it is out of practice until the exam closes."
_HELD_EXERCISES = (
    select(assigned_exercises.c.exercise)
    .join(assignments)
    .where(assignments.c.kind == "exam", assignments.c.state == "open")
)


def local_time() -> datetime:
    return datetime.now().astimezone()


def is_held(quiz: Quiz, held: frozenset[str]) -> bool:
    return any(exercise.id in held for exercise in quiz.exercises)


class School:
    """A database, a catalogue and a clock. Make one for a process and share it between threads.

    The clock gives an aware time, whose zone decides where one day of study ends and the next begins.
    """

    def __init__(
        self,
        database: Database,
        catalogue: Catalogue,
        *,
        clock: Callable[[], datetime] = local_time,
        decimal_comma: bool = False,
    ) -> None:
        self.database = database
        self.catalogue = catalogue
        self.clock = clock
        self.decimal_comma = decimal_comma
        self.archive = Archive(database)

    def held(self) -> frozenset[str]:
        """The ids of the exercises that an open exam may ask, which are out of practice and downloads."""
        return self.database.read(lambda connection: frozenset(connection.scalars(_HELD_EXERCISES)))
