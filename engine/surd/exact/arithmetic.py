"""Exact arithmetic that stays real and bounded. Sizes are checked before anything large is computed."""

from fractions import Fraction
from functools import cache
from math import isqrt, log2

from surd.errors import Fault
from surd.exact.comparison import approximate, sign
from surd.exact.values import (
    Expr,
    Number,
    Rational,
    absolute,
    as_root,
    from_sympy,
    is_rational,
    is_symbolic,
    ratio,
    to_sympy,
)

MAX_DIGITS = 3000
MAX_BITS = MAX_DIGITS * 10 // 3
MAX_TERMS = 400
MAX_DEGREE = 1000
# Past this, 1.005^360 says more to a reader than its fraction does, and costs less.
_LONGEST_FRACTION_BITS = 200
_LARGEST_RADICAND_BITS = 400
_TRIAL_PRIMES_BELOW = 2**12


def too_large() -> Fault:
    return Fault(f"this asks for a number of more than {MAX_DIGITS:,} digits. Use smaller numbers.")


def bits(value: Rational) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def bounded(value: Number) -> Number:
    """The value in its simplest type, if it is within the limits."""
    if type(value) is int:
        if value.bit_length() > MAX_BITS:
            raise too_large()
        return value
    if type(value) is Fraction:
        numerator, denominator = value.as_integer_ratio()
        if (abs(numerator) | denominator).bit_length() > MAX_BITS:
            raise too_large()
        return numerator if denominator == 1 else value
    if type(value) is bool:
        return int(value)
    if value.is_Rational:  # type: ignore[union-attr]
        return bounded(from_sympy(value))
    pending: list[Expr] = [value]
    for count, term in enumerate(pending):
        if count > MAX_TERMS:
            raise Fault(f"this builds an expression of more than {MAX_TERMS} terms. Round or shorten its pieces.")
        if term.is_Rational and max(term.p.bit_length(), term.q.bit_length()) > MAX_BITS:
            raise too_large()
        if term.is_Pow and term.exp.is_Rational and abs(term.exp.p) > MAX_DEGREE * term.exp.q:
            raise Fault(f"this raises an expression to a power above {MAX_DEGREE:,}. Use a smaller power.")
        if term.is_Atom and type(term).__name__ in ("NaN", "ComplexInfinity", "Infinity", "NegativeInfinity"):
            raise Fault("this is undefined. Add a condition under 'require' that rules such numbers out.")
        if term.is_Atom and type(term).__name__ == "ImaginaryUnit":
            raise Fault("this is not a real number. Add a condition under 'require' that rules such numbers out.")
        pending.extend(term.args)
    return value


def divide(dividend: Number, divisor: Number) -> Number:
    if not is_symbolic(divisor) and sign(divisor) == 0:
        raise Fault("division by zero. Add a condition under 'require' that rules such numbers out.")
    if type(dividend) is int and type(divisor) is int:
        return ratio(dividend, divisor)
    if is_rational(dividend) and is_rational(divisor):
        return bounded(ratio(dividend.numerator * divisor.denominator, dividend.denominator * divisor.numerator))
    return bounded(to_sympy(dividend) / to_sympy(divisor))


def power(base: Number, exponent: Number) -> Number:
    if is_rational(base) and type(exponent) is int:
        return _whole_power(base, exponent)
    if is_rational(exponent) and exponent * 2 == 1:
        return sqrt(base)
    if is_symbolic(base):
        if is_rational(exponent) and absolute(exponent) > MAX_DEGREE:
            raise Fault(f"this raises an expression to a power above {MAX_DEGREE:,}. Use a smaller power.")
        if absolute(_constant_term(exponent)) * largest_bits(base) > MAX_BITS:
            raise too_large()
    elif sign(base) == 0:
        if is_symbolic(exponent):
            raise Fault("0 to the power of an expression is undefined for some values. Rule 0 out under 'require'.")
        return divide(1, 0) if sign(exponent) < 0 else int(sign(exponent) == 0)
    elif sign(base) < 0 and type(exponent) is not int and not is_symbolic(exponent):
        if not is_rational(exponent) or exponent.denominator % 2 == 0:
            raise Fault("a negative number has no real power of this kind. Rule such numbers out under 'require'.")
        return bounded((-1) ** (exponent.numerator % 2) * power(-base, exponent))
    else:
        size = absolute(_constant_term(exponent))
        if size > 10**9 or size * Fraction(abs(_log2(approximate(base, 15)))) > MAX_BITS:
            raise too_large()
        # sympy multiplies out, or factorizes, the whole numbers under a rational power.
        reach = max(size, exponent.denominator) if is_rational(exponent) else size
        if not is_symbolic(exponent) and reach * largest_bits(base) > _LARGEST_RADICAND_BITS:
            return held_power(base, exponent)
        if size * largest_bits(base) > MAX_BITS:
            raise too_large()
    return bounded(to_sympy(base) ** to_sympy(exponent))


def sqrt(value: Number) -> Number:
    if not is_symbolic(value) and sign(value) < 0:
        raise Fault("the square root of a negative number. Add a condition under 'require' that rules it out.")
    if is_rational(value):
        radicand = value.numerator * value.denominator
        whole = isqrt(radicand)
        if whole * whole == radicand:
            return ratio(whole, value.denominator)
        if radicand < _TRIAL_PRIMES_BELOW**3:
            outside, inside = _take_out_squares(radicand)
            return root(ratio(outside, value.denominator), inside)
    elif not is_symbolic(value) and sign(value) == 0:
        return 0
    if not is_symbolic(value) and largest_bits(value) > _LARGEST_RADICAND_BITS:
        return held_power(value, Fraction(1, 2))
    return bounded(to_sympy(value) ** to_sympy(Fraction(1, 2)))


def root(coefficient: Rational, radicand: int) -> Expr:
    """A multiple of the root of a square-free number, built as sympy would build it but without its factorizing."""
    import sympy

    radical = sympy.Expr.__new__(sympy.Pow, sympy.Integer(radicand), sympy.S.Half)
    radical.is_commutative = True
    return radical if coefficient == 1 else sympy.Mul._from_args((to_sympy(coefficient), radical), True)


def _whole_power(base: Rational, exponent: int) -> Number:
    if base in (0, 1, -1):
        return divide(1, base ** (-exponent % 2 or 2)) if exponent < 0 else int(base ** (exponent and exponent % 2 + 2))
    if absolute(exponent) > 10**9 or abs(exponent * _log2(base)) > MAX_BITS:
        raise too_large()
    if type(base) is Fraction and absolute(exponent) > 4 and bits(base) * absolute(exponent) > _LONGEST_FRACTION_BITS:
        return (-1) ** (base < 0 and exponent % 2) * held_power(absolute(base), exponent)
    return bounded(base**exponent if exponent >= 0 else Fraction(base) ** exponent)


def held_power(base: Number, exponent: Number) -> Number:
    from surd.exact.held import Power

    return bounded(Power(to_sympy(base), to_sympy(exponent)))


def _log2(value: Rational) -> float:
    return log2(abs(value.numerator)) - log2(value.denominator)


def _constant_term(exponent: Number) -> Rational:
    if not is_symbolic(exponent):
        return approximate(exponent, 15)
    return approximate(to_sympy(exponent).as_coeff_Add()[0], 15)


def largest_bits(value: Number) -> int:
    if is_rational(value):
        return bits(value)
    if surd := as_root(value):
        return bits(surd[0]) + bits(surd[1])
    import sympy

    return max((bits(from_sympy(atom)) for atom in to_sympy(value).atoms(sympy.Rational)), default=1)


def _take_out_squares(number: int) -> tuple[int, int]:
    outside = inside = 1
    for prime in _primes():
        if prime * prime * prime > number:
            break
        while number % prime == 0:
            number //= prime
            if number % prime:
                inside *= prime
            else:
                number //= prime
                outside *= prime
    # What is left has at most two prime factors, so it is a square or has no square in it.
    whole = isqrt(number)
    return (outside * whole, inside) if whole * whole == number else (outside, inside * number)


@cache
def _primes() -> tuple[int, ...]:
    from sympy import sieve

    return tuple(sieve.primerange(_TRIAL_PRIMES_BELOW))
