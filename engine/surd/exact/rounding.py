"""Rounding with whole numbers only. Halves go away from zero, where sympy's and Python's go to even."""

from fractions import Fraction
from math import isqrt

from surd.exact.comparison import approximate, compare, sign
from surd.exact.values import Number, Rational, absolute, as_root, is_rational, ratio


def unscaled(count: int, places: int) -> Rational:
    """The number that is `count` units of this decimal place."""
    return ratio(count, 10**places) if places > 0 else int(count * 10**-places)


def floor_scaled(value: Number, places: int) -> int:
    """The floor of value × 10^places."""
    direction, count, is_exact = _truncated(value, places)
    return count if direction >= 0 else -count - (not is_exact)


def round_scaled(value: Number, places: int) -> int:
    """The whole number nearest to value × 10^places."""
    direction, count, _ = _truncated(value, places + 1)
    return direction * ((count + 5) // 10)


def round_to(value: Number, places: int) -> Rational:
    return unscaled(round_scaled(value, places), places)


def magnitude(value: Number) -> int:
    """The power of ten of the leading digit: 1 for 13.3 and -2 for 0.04. It is 0 for zero."""
    if sign(value) == 0:
        return 0
    if surd := as_root(value):
        return magnitude(surd[0] * surd[0] * surd[1]) // 2
    near = approximate(value, 30)
    guess = (near.numerator.bit_length() - near.denominator.bit_length()) * 30103 // 100000 - 2
    return guess + len(str(_truncated(value, -guess)[1])) - 1


def decimal_places(value: Number) -> int | None:
    """How many places the value's decimal has, or None if it never ends."""
    if not is_rational(value):
        return None
    rest = value.denominator
    twos = (rest & -rest).bit_length() - 1
    rest >>= twos
    fives = 0
    while rest % 5 == 0:
        rest //= 5
        fives += 1
    return max(twos, fives) if rest == 1 else None


def _truncated(value: Number, places: int) -> tuple[int, int, bool]:
    """The value's sign, the whole part of |value| × 10^places, and whether that is all of it."""
    up, down = (10**places, 1) if places >= 0 else (1, 10**-places)
    if is_rational(value):
        numerator, denominator = value.as_integer_ratio()
        count, rest = divmod(abs(numerator) * up, denominator * down)
        return -1 if numerator < 0 else 1, count, rest == 0
    if surd := as_root(value):
        coefficient, radicand = surd
        count = isqrt((coefficient.numerator * up) ** 2 * radicand) // (coefficient.denominator * down)
        return sign(coefficient), count, False
    near = approximate(value, 30)
    direction = -1 if near < 0 else 1
    scale = Fraction(up, down)
    if (needed := int(absolute(near) * scale).bit_length() // 3 + 10) > 30:
        near = approximate(value, needed)
    scaled = absolute(near) * scale
    nearest = round(scaled)
    if abs(scaled - nearest) * 10**6 > 1:
        return direction, int(scaled), False
    side = direction * compare(value, direction * nearest / scale)
    return direction, nearest - (side < 0), side == 0
