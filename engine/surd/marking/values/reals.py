"""A number with no variable in it, and whether a tolerance accepts one for another."""

from fractions import Fraction
from math import isqrt
from typing import NamedTuple

from surd.exact import Rational, ratio
from surd.marking.budget import Budget, PastLimit
from surd.marking.decimals import leading_place
from surd.marking.tolerance import Tolerance
from surd.marking.tree import Node, spelling, varies
from surd.marking.values.evaluation import COARSE, FINE, Amount, Evaluation, Imprecise, sign, size

# A number that agrees with so short a decimal to 200 digits is that decimal: sqrt(2)^2 is 2.
_SHORT_DIGITS = 24
_SMALL = 2**64
_ROOT_BITS = 110


class Range(NamedTuple):
    """A number lies from low/scale to high/scale. Unless `is_sharp`, another in the same range may yet differ."""

    low: int
    high: int
    scale: int
    is_sharp: bool = True


class Real:
    """The value of a tree. `rational` holds it where it is one, and `near` always holds a narrow range.

    `square` is its square with its sign, as a numerator and a denominator, where it is the root of a rational.
    """

    __slots__ = ("_fine", "near", "rational", "square", "tree")

    def __init__(self, tree: Node, budget: Budget) -> None:
        self.tree = tree
        self._fine: Range | None = None
        self.square = None
        if tree.op == "number":
            top, bottom = tree.value.as_integer_ratio()
            self.near, self.rational = Range(top, top, bottom), tree.value
            return
        self.square = _signed_square(tree)
        self.near = _root_of(*self.square) if self.square else self._evaluated(budget)
        self.rational = ratio(self.near.low, self.near.scale) if self.near.low == self.near.high else None

    def _evaluated(self, budget: Budget) -> Range:
        tree = self.tree
        try:
            near = _range(tree, COARSE, budget)
        except Imprecise:
            near = None
        if near is None or (near.low != near.high and (not _is_narrow(near, 100) or _short_decimal(near))):
            near = self._fine = _settled(tree, budget)
        return near

    def fine(self, budget: Budget) -> Range:
        if self._fine is None:
            self._fine = self.near if self.rational is not None else _settled(self.tree, budget)
        return self._fine

    def approximately(self) -> Rational:
        return self.rational if self.rational is not None else Fraction(self.near.low, self.near.scale)


def accepts(tolerance: Tolerance, answer: Real, response: Real, budget: Budget) -> bool | None:
    """Whether the response passes, or None if 200 digits can't tell."""
    wanted, given = answer.near, response.near
    # This also pays for saying what is wrong, which looks at the same long integers.
    bits = wanted.low.bit_length() + wanted.scale.bit_length() + given.low.bit_length() + given.scale.bit_length()
    budget.spend(6 + (bits * bits >> 17))
    if wanted.low == wanted.high and given.low == given.high:
        return tolerance.passes(wanted.low, wanted.scale, given.low, given.scale)
    if (
        answer.square
        and response.square
        and answer.square[0] * response.square[1] == response.square[0] * answer.square[1]
    ):
        return True
    budget.spend(20)
    outcomes = _at_the_corners(tolerance, wanted, given)
    if all(outcomes) or not (any(outcomes) or _overlap(wanted, given)):
        return outcomes[0]
    # The answer's precision is the author's cost, and is kept, so it must not come out of this response's budget.
    wanted, given = answer.fine(Budget()), response.fine(budget)
    budget.spend(20)
    outcomes = _at_the_corners(tolerance, wanted, given)
    if all(outcomes) or not (any(outcomes) or _overlap(wanted, given)):
        return outcomes[0]
    # They are equal, or one is on the edge of the rule, which is inclusive.
    if _is_telling(wanted) and _is_telling(given):
        return True
    return True if spelling(answer.tree) == spelling(response.tree) else None


def whole_exponent(power: Node, budget: Budget) -> int | None:
    """A power's exponent, if that comes to a whole number."""
    value = None if varies(power.args[1]) else Real(power.args[1], budget).rational
    return value if type(value) is int else None


def is_polynomial(tree: Node, budget: Budget) -> bool:
    """Whether the variables are only added, multiplied and raised to positive whole powers."""
    pending = [tree]
    for node in pending:
        if node.op in ("sum", "product", "minus", "percent"):
            pending += node.args
        elif node.args and varies(node):
            if node.op != "power" or (whole_exponent(node, budget) or 0) <= 0:
                return False
            pending.append(node.args[0])
    return True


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


def _signed_square(node: Node) -> tuple[int, int] | None:
    """Products of small rationals and their square roots are common, and integers are enough for them."""
    op, args = node.op, node.args
    if op == "number":
        top, bottom = node.value.as_integer_ratio()
        return (top * top, bottom * bottom) if 0 < top < _SMALL and bottom < _SMALL else None
    if op not in ("product", "over", "minus", "root"):
        return None
    top = bottom = 1
    for piece in args[:1] if op == "root" else args:
        if not (square := _signed_square(piece)) or abs(top) > _SMALL**4 or bottom > _SMALL**4:
            return None
        top, bottom = top * square[0], bottom * square[1]
    if op == "root":
        above, below = isqrt(abs(top)), isqrt(bottom)
        return (above, below) if args[1].value == 2 and above * above == top and below * below == bottom else None
    if op == "over":
        return (bottom, top) if top > 0 else (-bottom, -top)
    return (-top if op == "minus" else top), bottom


def _root_of(top: int, bottom: int) -> Range:
    radicand = abs(top) * bottom
    root = isqrt(radicand)
    low = high = root
    if root * root != radicand:
        low = isqrt(radicand << 2 * _ROOT_BITS)
        high, bottom = low + 1, bottom << _ROOT_BITS
    return Range(low, high, bottom) if top > 0 else Range(-high, -low, bottom)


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
