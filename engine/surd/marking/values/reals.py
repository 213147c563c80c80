"""A number with no variable in it, and whether a tolerance accepts one for another."""

from fractions import Fraction
from typing import NamedTuple

from surd.exact import Rational, ratio
from surd.marking.budget import Budget, PastLimit
from surd.marking.decimals import leading_place
from surd.marking.tolerance import Tolerance
from surd.marking.tree import Node, spelling
from surd.marking.values.evaluation import COARSE, FINE, Amount, Evaluation, Imprecise, sign, size

# A number that agrees with so short a decimal to 200 digits is that decimal: sqrt(2)^2 is 2.
_SHORT_DIGITS = 24


class Range(NamedTuple):
    """A number lies from low/scale to high/scale. Unless `is_sharp`, another in the same range may yet differ."""

    low: int
    high: int
    scale: int
    is_sharp: bool = True


class Real:
    """The value of a tree. `rational` holds it where it is one, and `near` always holds a narrow range."""

    __slots__ = ("_fine", "near", "rational", "tree")

    def __init__(self, tree: Node, budget: Budget) -> None:
        self.tree = tree
        self._fine: Range | None = None
        try:
            near = _range(tree, COARSE, budget)
        except Imprecise:
            near = None
        if near is None or (near.low != near.high and (not _is_narrow(near, 100) or _short_decimal(near))):
            near = self._fine = _settled(tree, budget)
        self.near = near
        self.rational = ratio(near.low, near.scale) if near.low == near.high else None

    def fine(self, budget: Budget) -> Range:
        if self._fine is None:
            self._fine = self.near if self.rational is not None else _settled(self.tree, budget)
        return self._fine

    def approximately(self) -> Rational:
        return self.rational if self.rational is not None else Fraction(self.near.low, self.near.scale)


def accepts(tolerance: Tolerance, answer: Real, response: Real, budget: Budget) -> bool | None:
    """Whether the response passes, or None if 200 digits can't tell."""
    wanted, given = answer.near, response.near
    budget.spend(6 + ((wanted.scale.bit_length() + given.scale.bit_length()) ** 2 >> 19))
    if wanted.low == wanted.high and given.low == given.high:
        return tolerance.passes(wanted.low, wanted.scale, given.low, given.scale)
    outcomes = _at_the_corners(tolerance, wanted, given)
    if all(outcomes) or not (any(outcomes) or _overlap(wanted, given)):
        return outcomes[0]
    # The answer's precision is the author's cost, and is kept, so it must not come out of this response's budget.
    wanted, given = answer.fine(Budget()), response.fine(budget)
    outcomes = _at_the_corners(tolerance, wanted, given)
    if all(outcomes) or not (any(outcomes) or _overlap(wanted, given)):
        return outcomes[0]
    # They are equal, or one is on the edge of the rule, which is inclusive.
    if _is_telling(wanted) and _is_telling(given):
        return True
    return True if spelling(answer.tree) == spelling(response.tree) else None


def _at_the_corners(tolerance: Tolerance, wanted: Range, given: Range) -> tuple[bool, bool]:
    return (
        tolerance.passes(wanted.low, wanted.scale, given.high, given.scale, equal_passes=False),
        tolerance.passes(wanted.high, wanted.scale, given.low, given.scale, equal_passes=False),
    )


def _overlap(first: Range, second: Range) -> bool:
    return (
        first.low * second.scale <= second.high * first.scale and second.low * first.scale <= first.high * second.scale
    )


def _is_telling(near: Range) -> bool:
    """A decimal of 200 digits can lie inside the range of a root that it doesn't equal."""
    if near.low == near.high:
        return (
            min(near.low.bit_length(), near.scale.bit_length()) < FINE // 2 - 32 and near.low.bit_length() < FINE - 64
        )
    return near.is_sharp and _is_narrow(near, FINE // 3)


def _is_narrow(near: Range, bits: int) -> bool:
    return (near.high - near.low) << bits < min(abs(near.low), abs(near.high))


def _range(tree: Node, bits: int, budget: Budget) -> Range:
    evaluation = Evaluation(bits, budget)
    amount = evaluation.of(tree)
    if type(amount) is not tuple:
        return Range(amount.numerator, amount.numerator, amount.denominator)
    is_sharp = not evaluation.blurred and evaluation.longest < bits - 100
    if bits == FINE and is_sharp and not sign(amount) and size(amount) < -FINE // 2:
        return Range(0, 0, 1)
    exponent = min(0, max(size(amount), -(2**17)) - bits - 8)
    return Range(_floor(amount[0], exponent) - 1, _floor(amount[1], exponent) + 1, 1 << -exponent, is_sharp)


def _floor(end: Amount, exponent: int) -> int:
    negative, mantissa, own_exponent, _ = end
    signed, shift = -int(mantissa) if negative else int(mantissa), int(own_exponent) - exponent
    return signed << shift if shift >= 0 else signed >> -shift


def _settled(tree: Node, budget: Budget) -> Range:
    try:
        near = _range(tree, FINE, budget)
    except Imprecise:
        near = None
    if near is None or (near.low != near.high and not _is_narrow(near, 60)):
        raise PastLimit("This needs more than 200 digits to work out. Write it more simply.", tree.at)
    short = near.low != near.high and _is_telling(near) and _short_decimal(near)
    return short or near


def _short_decimal(near: Range) -> Range | None:
    places = _SHORT_DIGITS - leading_place(near.high, near.scale)
    up, down = (10**places, 1) if places >= 0 else (1, 10**-places)
    count = near.high * up // (near.scale * down)
    return Range(count * down, count * down, up) if count * near.scale * down >= near.low * up else None
