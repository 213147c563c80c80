"""The limits on a response, and the one budget for all the work that it causes. Work is paid for before it is done."""

from surd.marking.marks import Reason, Unreadable

MAX_LENGTH = 1000
MAX_NESTING = 50
MAX_DIGITS = 10_000
# A unit is about a microsecond on a small machine. Counting units, not time, gives the same verdict everywhere.
UNITS = 250_000


class PastLimit(Unreadable):
    def __init__(self, feedback: str, position: int = 0) -> None:
        super().__init__(feedback, position, Reason.PAST_LIMIT)


class TooLarge(PastLimit):
    def __init__(self, position: int) -> None:
        super().__init__("This number is too large, or too near zero, to work with.", position)


class Budget:
    left = UNITS

    def spend(self, units: int, position: int = 0) -> None:
        self.left -= units
        if self.left < 0:
            raise PastLimit("This is too much to work out. Write it more simply.", position)
