"""What grading could not settle by itself. Each is listed for the teacher, and the rest is graded."""

from dataclasses import dataclass
from enum import StrEnum

from surd.errors import Place


class Trouble(StrEnum):
    UNKNOWN_CODE = "unknown-code"
    OTHER_LEARNER = "other-learner"
    OTHER_NAME = "other-name"
    HANDED_IN_TWICE = "handed-in-twice"
    NOTHING_HANDED_IN = "nothing-handed-in"
    UNKNOWN_COLUMN = "unknown-column"
    MISSING_COLUMN = "missing-column"
    UNKNOWN_PART = "unknown-part"
    TWO_RESPONSES = "two-responses"
    CONVERTED_CELL = "converted-cell"
    BROKEN_ROW = "broken-row"
    DECIMAL_COMMA = "decimal-comma"
    NOT_READ = "not-read"
    DECISION = "decision"
    ROSTER = "roster"


@dataclass(frozen=True, slots=True)
class Problem:
    kind: Trouble
    message: str
    place: Place
    sheet: str | None = None

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


def quote(text: str, most: int = 60) -> str:
    """Somebody's text, on one line and of a length to go into a message."""
    line = " ".join(text[: 2 * most].split())
    return f"'{line[:most]}{'…' if len(line) > most else ''}'"


def some(items: list[str], most: int = 12) -> str:
    return ", ".join(items[:most]) + (f" and {len(items) - most} more" if len(items) > most else "")
