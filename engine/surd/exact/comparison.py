"""Comparing exact numbers: rationals and square roots exactly, the rest with rising precision."""

from fractions import Fraction
from functools import lru_cache
from math import isqrt

from surd.errors import Fault
from surd.exact.values import Expr, Number, Rational, absolute, as_root, is_rational

PRECISIONS = (30, 200)


def compare(left: Number, right: Number) -> int:
    """-1, 0 or 1 as left is below, at or above right. Values that agree to 200 digits are equal."""
    if type(left) is int and type(right) is int:
        return (left > right) - (left < right)
    if is_rational(left) and is_rational(right):
        difference = left.numerator * right.denominator - right.numerator * left.denominator
        return (difference > 0) - (difference < 0)
    left_square, right_square = _signed_square(left), _signed_square(right)
    if left_square is not None and right_square is not None:
        return compare(left_square, right_square)
    if left == right:
        return 0
    for digits in PRECISIONS:
        first, second = approximate(left, digits), approximate(right, digits)
        if absolute(first - second) * 10 ** (digits - 3) > max(absolute(first), absolute(second)):
            return 1 if first > second else -1
    return 0


def sign(value: Number) -> int:
    if is_rational(value):
        return (value.numerator > 0) - (value.numerator < 0)
    surd = as_root(value)
    return sign(surd[0]) if surd else compare(value, 0)


def approximate(value: Number, digits: int) -> Rational:
    """A rational that agrees with the value to this many significant digits."""
    if is_rational(value):
        return value
    if surd := as_root(value):
        coefficient, radicand = surd
        scale: int = 10 ** (digits + 1)
        return Fraction(coefficient.numerator * isqrt(radicand * scale * scale), coefficient.denominator * scale)
    return _evaluated(value, digits)


def _signed_square(value: Number) -> Rational | None:
    if is_rational(value):
        return value * absolute(value)
    surd = as_root(value)
    return surd and surd[0] * absolute(surd[0]) * surd[1]


@lru_cache(maxsize=4096)
def _evaluated(expression: Expr, digits: int) -> Rational:
    if expression.free_symbols:
        names = ", ".join(sorted(map(str, expression.free_symbols)))
        raise Fault(f"this needs a number, but the value still holds the symbol {names}. Put a number in with subs().")
    result = expression.evalf(digits + 5, maxn=digits + PRECISIONS[-1])
    if result.is_zero or (result.is_Float and result._prec <= 2):  # no digit survived: a zero in disguise
        return 0
    if not result.is_Float:
        raise Fault("this is not a real number. Add a condition under 'require' that rules such numbers out.")
    negative, mantissa, exponent, _ = result._mpf_
    if absolute(exponent) > 100_000:
        raise Fault("this number is too large or too near zero to work with. Use smaller numbers.")
    return (-1 if negative else 1) * int(mantissa) * Fraction(2) ** int(exponent)
