"""One response, read once, with the less usual ways to read it kept for when they are needed."""

from collections.abc import Iterator
from enum import Enum
from itertools import combinations
from typing import Any, NamedTuple

from surd.marking.budget import Budget
from surd.marking.marks import Mark

MAX_LENGTH = 1000


class Fork(Enum):
    """A way of writing that has two readings. The value says how to be clear."""

    COMMA = "Write the number with no thousands separator, and with a point for decimals."
    SLASH = "Put brackets round the whole denominator."
    POWER = "Put brackets round the whole exponent."
    ROOT = "Put brackets round all that is under the root."
    LOG = "Write `ln` for the natural logarithm or `log10` for base 10."
    ARGUMENT = "Put brackets round the function's argument."
    MIXED = "Write `+` or `*` between the whole number and the fraction."
    ITEMS = "Put `;` between the items."
    SCALE = "Give it in the unit that the question asks for."


class Reader:
    """The state of one pass over a response: which forks it takes the less usual way, and which it has met."""

    __slots__ = ("budget", "decimal_comma", "met", "unusual")

    def __init__(self, budget: Budget, decimal_comma: bool = False, unusual: tuple[Fork, ...] = ()) -> None:
        self.budget = budget
        self.decimal_comma = decimal_comma
        self.unusual = unusual
        self.met: tuple[Fork, ...] = ()

    def turns(self, fork: Fork) -> bool:
        """Note a fork, and say whether this pass takes its less usual way."""
        if fork not in self.met:
            self.met += (fork,)
        return fork in self.unusual

    def others(self) -> Iterator["Reader"]:
        """A fresh pass for each other way through the forks met, the nearest to the usual first."""
        for count in range(1, len(self.met) + 1):
            for unusual in combinations(self.met, count):
                yield Reader(self.budget, self.decimal_comma, unusual)


class Reading(NamedTuple):
    """A response as it is usually read, or the mark that says why it can't be."""

    response: str
    understood: Any
    refusal: Mark | None
    reader: Reader
