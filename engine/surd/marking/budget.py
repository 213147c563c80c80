"""The one budget for all the work that a response causes. Work is paid for before it is done."""

from surd.marking.marks import Reason, Unreadable

# A unit is about a microsecond on a small machine. Counting units, not time, gives the same verdict everywhere.
UNITS = 400_000


class PastLimit(Unreadable):
    def __init__(self, feedback: str, position: int = 0) -> None:
        super().__init__(feedback, position, Reason.PAST_LIMIT)


class Budget:
    __slots__ = ("left",)

    def __init__(self) -> None:
        self.left = UNITS

    def spend(self, units: int, position: int = 0) -> None:
        self.left -= units
        if self.left < 0:
            raise PastLimit("This is too much to work out. Write it more simply.", position)
