"""What a tree is worth: a rational while that stays small, and otherwise two bounds that are sure to hold it.

The bounds are mpmath's intervals, used through its low-level functions, which keep no precision of their own and so
work in any thread.
"""

from collections.abc import Mapping
from fractions import Fraction
from math import factorial, isqrt, lgamma, log
from typing import Any

from mpmath import libmp as mp
from mpmath.libmp.libmpi import mpi_pi

from surd.exact import Rational, approximate
from surd.marking.budget import MAX_DIGITS, Budget, TooLarge
from surd.marking.marks import Reason, Unreadable
from surd.marking.tree import Node

# A rational, or a pair of mpmath's raw numbers. Each of those is (sign, mantissa, exponent, bits in the mantissa).
Amount = Any

COARSE, FINE = 160, 700  # in bits; FINE is 200 digits and some to spare
_MAX_BITS = MAX_DIGITS * 10 // 3
_MAX_BITS_AT_A_POINT = 2**62
_MAX_ANGLE_BITS = 400
_SMALL = 2**1000
_HALF = Fraction(1, 2)

# mpmath grows its constants in two steps that another thread could come between, so they are grown once, here.
mp.mpf_pi(8 * FINE), mp.mpf_ln2(8 * FINE), mp.mpf_e(8 * FINE)


class Undefined(Unreadable):
    """`is_isolated` tells a pole, such as 1/x at 0, from a whole range, such as sqrt(x) below 0."""

    def __init__(self, feedback: str, position: int, is_isolated: bool) -> None:
        super().__init__(feedback, position, Reason.UNDEFINED)
        self.is_isolated = is_isolated


class Imprecise(Exception):
    """The bounds are too far apart to go on at this precision."""


class Evaluation:
    """Working out trees at one precision and one point.

    `blurred` says that something was too small to show at this precision, so that agreement proves nothing.
    `longest` is the most bits in any rational that was turned into bounds.
    """

    def __init__(self, bits: int, budget: Budget, point: Mapping[str, Rational] | None = None) -> None:
        self.bits = bits
        self.budget = budget
        self.point = point or {}
        self.reach = _MAX_BITS_AT_A_POINT if point else _MAX_BITS
        self.blurred = False
        self.longest = 0

    def of(self, node: Node) -> Amount:
        op, args, at, text, value = node
        if op == "number" or op == "mixed":
            return value
        if op == "variable":
            return self.point[text]
        if op == "product":
            total = self.of(args[0])
            for factor in args[1:]:
                if factor.op == "over":
                    total = self._divide(total, self.of(factor.args[0]), factor.at)
                else:
                    total = self._multiply(total, self.of(factor), at)
            return total
        if op == "sum":
            total = self.of(args[0])
            for term in args[1:]:
                total = self._add(total, self.of(term), at)
            return total
        if not args:
            return self._constant(node)
        first = self.of(args[0])
        match op:
            case "minus":
                return _negative(first)
            case "power":
                return self._power(first, self.of(args[1]), at)
            case "root":
                return self._power(first, _HALF if args[1].value == 2 else self._divide(1, self.of(args[1]), at), at)
            case "call" if text == "log":
                return self._divide(self._log(first, at), self._log(self.of(args[1]), at), at)
            case "call":
                return self._call(text, first, at)
            case "factorial":
                return self._factorial(first, at)
            case "percent":
                return self._divide(first, 100, at)
        return self._divide(1, first, at)

    def bounds(self, amount: Amount) -> Amount:
        if type(amount) is tuple:
            return amount
        top, bottom = amount.numerator, amount.denominator
        length = max(top.bit_length(), bottom.bit_length())
        self.longest = max(self.longest, length)
        self.budget.spend(2 + length // 200)
        if not bottom & (bottom - 1) and length <= self.bits:
            exact = mp.from_man_exp(top, 1 - bottom.bit_length())
            return exact, exact
        shift = self.bits + bottom.bit_length() - top.bit_length()
        floor = (top << shift) // bottom if shift >= 0 else top // (bottom << -shift)
        return mp.from_man_exp(floor, -shift), mp.from_man_exp(floor + 1, -shift)

    def _constant(self, node: Node) -> Amount:
        self.budget.spend(4)
        if node.op == "pi":
            return mpi_pi(self.bits)
        if node.op == "e":
            return mp.mpf_e(self.bits, mp.round_floor), mp.mpf_e(self.bits, mp.round_ceiling)
        digits = self.bits * 3 // 10
        near = approximate(node.value, digits)
        error = abs(Fraction(near)) / 10 ** (digits - 2)
        longest = self.longest
        held = self.bounds(near - error)[0], self.bounds(near + error)[1]
        self.longest = longest
        return held if near else 0

    def _kept(self, amount: Amount, at: int) -> Amount:
        """The result of a step, paid for and within the limits."""
        if type(amount) is not tuple:
            top, bottom = amount.numerator, amount.denominator
            if -_SMALL < top < _SMALL and bottom < _SMALL:
                return top if bottom == 1 else amount
            length = max(top.bit_length(), bottom.bit_length())
            self.budget.spend(length * length >> 19, at)
            if length <= _MAX_BITS:
                return top if bottom == 1 else amount
            amount = self.bounds(amount)
        self.budget.spend(5, at)
        if abs(size(amount)) > self.reach and (amount[0][1] or amount[1][1]):
            raise TooLarge(at)
        return amount

    def _add(self, left: Amount, right: Amount, at: int) -> Amount:
        if type(left) is not tuple and type(right) is not tuple:
            return self._kept(left + right, at)
        if left == 0 or right == 0:
            return left or right
        left, right = self.bounds(left), self.bounds(right)
        gap = size(left) - size(right)
        if abs(gap) > self.bits - 64 and sign(right if gap > 0 else left):
            self.blurred = True
        return self._kept(mp.mpi_add(left, right, self.bits), at)

    def _multiply(self, left: Amount, right: Amount, at: int) -> Amount:
        if type(left) is not tuple and type(right) is not tuple:
            return self._kept(left * right, at)
        if left == 0 or right == 0:
            return 0
        return self._kept(mp.mpi_mul(self.bounds(left), self.bounds(right), self.bits), at)

    def _divide(self, left: Amount, right: Amount, at: int) -> Amount:
        if not self._sure_sign(right):
            raise Undefined("This divides by zero.", at, True)
        if type(left) is not tuple and type(right) is not tuple:
            return self._kept(Fraction(left.numerator * right.denominator, left.denominator * right.numerator), at)
        return 0 if left == 0 else self._kept(mp.mpi_div(self.bounds(left), self.bounds(right), self.bits), at)

    def _sure_sign(self, amount: Amount) -> int:
        """Bounds that still hold 0 at the finest precision, and are close to it, are 0."""
        found = sign(amount)
        if not found and type(amount) is tuple and (self.bits < FINE or self.blurred or size(amount) > -FINE // 2):
            raise Imprecise
        return found

    def _as_whole(self, amount: Amount) -> Amount:
        """The whole number that bounds stand for, such as those of sqrt(2)^2, or else the amount as it is."""
        if type(amount) is not tuple or size(amount) > 64:
            return amount
        nearest = int(mp.to_int(amount[0], mp.round_nearest)) if size(amount) > -2 else 0
        return amount if self._sure_sign(self._add(amount, -nearest, 0)) else nearest

    def _power(self, base: Amount, exponent: Amount, at: int) -> Amount:
        if type(exponent) is int and exponent > 0:
            return self._whole_power(base, exponent, at)
        side = self._sure_sign(base)
        if side == 0:
            if self._sure_sign(exponent) <= 0:
                raise Undefined("Zero has no such power.", at, True)
            return 0
        if side < 0:
            exponent = self._as_whole(exponent)
            if type(exponent) is tuple or exponent.denominator % 2 == 0:
                raise Undefined("This is not a real number.", at, False)
            result = self._power(_negative(base), exponent, at)
            return _negative(result) if exponent.numerator % 2 else result
        if base == 1 or exponent == 0:
            return 1
        if type(exponent) is not tuple and (root := self._root(base, exponent.denominator, at)) is not None:
            result = self._whole_power(root, abs(exponent.numerator), at)
            return result if exponent.numerator > 0 else self._divide(1, result, at)
        return self._exp(self._multiply(exponent, self._log(base, at), at), at)

    def _whole_power(self, base: Amount, exponent: int, at: int) -> Amount:
        if exponent == 1:
            return base
        if type(base) is not tuple:
            length = max(base.numerator.bit_length(), base.denominator.bit_length())
            if length <= 1:
                return base if exponent % 2 else base * base
            if (length - 1) * exponent <= _MAX_BITS:
                return self._kept(base**exponent, at)
        base = self.bounds(base)
        if exponent.bit_length() > 100 or (abs(size(base)) - 2) * exponent > self.reach:
            raise TooLarge(at)
        self.budget.spend(4 * exponent.bit_length(), at)
        return self._kept(mp.mpi_pow_int(base, exponent, self.bits), at)

    def _root(self, base: Amount, degree: int, at: int) -> Amount | None:
        """A root of a positive number, if it is a square root or is rational."""
        if degree == 1:
            return base
        if type(base) is not tuple and degree <= 12 and base.numerator < _SMALL and base.denominator < _SMALL:
            self.budget.spend(2 if degree == 2 else 60, at)
            top, bottom = _whole_root(base.numerator, degree), _whole_root(base.denominator, degree)
            if top**degree == base.numerator and bottom**degree == base.denominator:
                return top if bottom == 1 else Fraction(top, bottom)
        if degree != 2:
            return None
        self.budget.spend(self.bits // 16, at)
        return mp.mpi_sqrt(self.bounds(base), self.bits)

    def _exp(self, amount: Amount, at: int) -> Amount:
        if amount == 0:
            return 1
        return self._kept(mp.mpi_exp(self._argument(amount, self.reach.bit_length(), at), self.bits), at)

    def _log(self, amount: Amount, at: int) -> Amount:
        if (side := self._sure_sign(amount)) <= 0:
            raise Undefined("Only a positive number has a logarithm.", at, side == 0)
        if amount == 1:
            return 0
        self.budget.spend(self.bits // 2, at)
        return mp.mpi_log(self.bounds(amount), self.bits)

    def _argument(self, amount: Amount, most_bits: int, at: int) -> Amount:
        amount = self.bounds(amount)
        if size(amount) > most_bits:
            raise TooLarge(at)
        if size(amount) < 32 - self.bits // 2 and sign(amount):
            self.blurred = True
        self.budget.spend(self.bits // 3, at)
        return amount

    def _call(self, name: str, amount: Amount, at: int) -> Amount:
        if name == "abs":
            return mp.mpi_abs(amount) if type(amount) is tuple else abs(amount)
        if name == "exp":
            return self._exp(amount, at)
        if name == "ln":
            return self._log(amount, at)
        cos, sin = mp.mpi_cos_sin(self._argument(amount, _MAX_ANGLE_BITS, at), self.bits) if amount != 0 else (1, 0)
        if name in ("sin", "cos"):
            return sin if name == "sin" else cos
        top, bottom = {"tan": (sin, cos), "cot": (cos, sin), "sec": (1, cos), "csc": (1, sin)}[name]
        return self._divide(top, bottom, at)

    def _factorial(self, amount: Amount, at: int) -> Amount:
        amount = self._as_whole(amount)
        if type(amount) is tuple and size(amount) > 64:
            raise TooLarge(at)
        if type(amount) is not int or amount < 0:
            raise Undefined("Only a whole number that isn't negative has a factorial.", at, True)
        if amount > _MAX_BITS or lgamma(amount + 1) > MAX_DIGITS * log(10):
            raise TooLarge(at)
        return self._kept(factorial(amount), at)


def sign(amount: Amount) -> int:
    """-1 or 1, or 0 if the amount is or may be zero."""
    if type(amount) is not tuple:
        return int(amount.numerator > 0) - int(amount.numerator < 0)
    low, high = amount
    return 1 if low[1] and not low[0] else -1 if high[0] else 0


def size(bounds: Amount) -> int:
    """The power of two that both bounds are below in size."""
    low, high = bounds
    if low[1] and high[1]:
        return int(max(low[2] + low[3], high[2] + high[3]))
    end = low if low[1] else high
    return int(end[2] + end[3]) if end[1] else -_MAX_BITS_AT_A_POINT


def gap(left: Amount, right: Amount) -> Amount:
    """Bounds on the difference between two amounts that are themselves bounds."""
    return mp.mpi_sub(left, right, 30)


def _negative(amount: Amount) -> Amount:
    return mp.mpi_neg(amount) if type(amount) is tuple else -amount


def _whole_root(number: int, degree: int) -> int:
    if degree == 2:
        return isqrt(number)
    bits = number.bit_length() // degree + 10
    return int(mp.to_int(mp.mpf_nthroot(mp.from_int(number), degree, bits), mp.round_nearest))
