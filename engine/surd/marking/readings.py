"""One response, read once, with the less usual ways to read it kept for when they are needed."""

from collections.abc import Iterator
from enum import Enum
from itertools import chain, combinations, islice
from typing import Any, NamedTuple

from surd.marking.budget import Budget
from surd.marking.marks import Mark

_MOST_PASSES = 40


class Fork(Enum):
    """A way of writing that has two readings. The value says how to be clear."""

    COMMA = "Write the number with no thousands separator, and with a point for any decimals."
    POINT = "Write the number with no thousands separator."
    SLASH = "Put brackets round the whole denominator."
    POWER = "Put brackets round the whole exponent."
    ROOT = "Put brackets round all that is under the root."
    LOG = "Write `ln` for the natural logarithm, or `log10` for base 10."
    BASE = "Write a logarithm's base like `log_2(x)`, and decimals with a point."
    ARGUMENT = "Put brackets round the function's argument."
    RAISED = "Write `^` before a power, or `*` before a factor."
    EXPONENT = "Write `*10^` for a power of ten, or `*e` for a multiple of e."
    MIXED = "Write `+` between a whole number and a fraction, and no spaces inside a number."
    BARS = "Write `abs( )` in place of bars within bars."
    DOT = "Write `.` for a decimal point, or `*` to multiply."
    ACCOUNTS = "Write a minus sign for a negative amount, and no brackets."
    BOTH_SIGNS = "Write out both values."
    REPEATING = "Write a fraction, or round the decimal."
    ITEMS = "Put `;` between the items, and write decimals with a point."
    ENDS = "Put brackets round the two ends."
    SCALE = "Give it in the unit that the question asks for."


Turn = tuple[Fork, int]


class Reader:
    """One pass over a response: which forks it takes the less usual way, and what it has met.

    The defaults are on the class, since every response makes one and most never touch it.
    """

    budget: Budget
    decimal_comma = False
    unusual: tuple[Turn, ...] = ()
    met: tuple[Turn, ...] = ()
    named_unit = False
    named_scale = False

    def turns(self, fork: Fork, at: int = 0) -> bool:
        """Note a fork, and say whether this pass takes its less usual way. With no place, it is one for all."""
        turn = (fork, at)
        if turn not in self.met:
            self.met += (turn,)
        return turn in self.unusual

    @property
    def doubts_scale(self) -> bool:
        return (Fork.SCALE, 0) in self.met

    def others(self) -> Iterator["Reader"]:
        """A fresh pass for each other way through the forks: habits kept throughout first, then single places."""
        habits = [tuple(turn for turn in self.met if turn[0] is fork) for fork in dict(self.met)]
        by_habit = (sum(chosen, ()) for chosen in _subsets(habits))
        ways = chain(islice(by_habit, _MOST_PASSES // 2), islice(_subsets(self.met), _MOST_PASSES // 2))
        for unusual in dict.fromkeys(ways):
            yield self.apart(unusual)

    def apart(self, unusual: tuple[Turn, ...] = ()) -> "Reader":
        """A pass that shares only the budget and the settings with this one."""
        reader = Reader()
        reader.budget, reader.decimal_comma, reader.unusual = self.budget, self.decimal_comma, unusual
        return reader


class Reading(NamedTuple):
    """A response as it is usually read, or the mark that says why it can't be."""

    response: str
    understood: Any
    refusal: Mark | None
    reader: Reader


def _subsets(items: Any) -> Iterator[tuple[Any, ...]]:
    return chain.from_iterable(combinations(items, count) for count in range(1, len(items) + 1))
