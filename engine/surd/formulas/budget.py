"""A bound on the work that an exercise may ask for. It counts steps, not time, so it is the same on every machine."""

from fractions import Fraction
from itertools import chain
from operator import methodcaller

from surd.errors import Fault
from surd.exact import Value, as_root, is_number

STEPS = 1_000_000
LONGEST_LIST = 10_000

_WHOLE, _RATIONAL = {int, bool}, {int, bool, Fraction}
_RATIO = methodcaller("as_integer_ratio")


class TooMuchWork(Fault):
    pass


class Budget:
    """The steps that are left. One is about the cost of adding two small whole numbers."""

    __slots__ = ("left",)

    def __init__(self, steps: int = STEPS) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooMuchWork("this asks for too much work. Use shorter lists, smaller numbers or fewer loops.")

    def handle(self, value: Value) -> None:
        """Pay for making or reading a value."""
        if type(value) is tuple:
            kinds = set(map(type, value))
            if kinds <= _WHOLE:
                self.spend(1 + len(value) + (sum(map(int.bit_length, value)) >> 7))
            elif kinds <= _RATIONAL:
                self.spend(6 * len(value) + (sum(map(int.bit_length, chain.from_iterable(map(_RATIO, value)))) >> 5))
            else:
                for item in value:
                    self.handle(item)
        elif type(value) is int:
            self.spend(1 + (value.bit_length() >> 7))
        elif type(value) is Fraction:
            self.spend(6 + (sum(map(int.bit_length, value.as_integer_ratio())) >> 5))
        elif isinstance(value, str):
            self.spend(1 + (len(value) >> 4))
        elif type(value) is bool or not is_number(value):
            self.spend(1)
        elif as_root(value):
            self.spend(150)
        else:
            terms = [value]
            for term in terms:
                terms.extend(term.args)  # type: ignore[union-attr]
            self.spend(120 * len(terms))


def check_length(length: int) -> None:
    if not 0 <= length <= LONGEST_LIST:
        shown = f"{length:,}" if abs(length) < 10**15 else "so many"
        raise Fault(f"a list can't have {shown} items. Ask for between 0 and {LONGEST_LIST:,}.")
