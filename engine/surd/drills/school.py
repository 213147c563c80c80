"""What every request works with."""

from collections.abc import Callable
from datetime import datetime

from surd.drills.archive import Archive
from surd.drills.catalogue import Catalogue
from surd.drills.storage.database import Database


def local_time() -> datetime:
    return datetime.now().astimezone()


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
