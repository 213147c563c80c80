"""The one error for a person's mistake. A learner's fault is a value, and a bug stays a bug."""

from collections.abc import Iterable
from typing import NamedTuple


class Place(NamedTuple):
    """A file, and the line or row in it."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"

    def down(self, lines: int) -> "Place":
        return Place(self.file, (self.line or 1) + lines)


class Fault(Exception):
    """Something that an author or a teacher can mend: the message says what to do."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message, place)
        self.message = message
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message

    def at(self, place: Place) -> "Fault":
        """This fault with a place, unless it already knows a closer one."""
        return self if self.place else type(self)(self.message, place)


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that names the nearest known word, to follow a message; empty if none is near."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    near = get_close_matches(word[:100].casefold(), by_folded, n=1)
    return f" Did you mean '{by_folded[near[0]]}'?" if near else ""
