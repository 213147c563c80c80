"""The exact values. Rationals are Python's own, which spares most work the cost of sympy; the rest are sympy's."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeAlias, TypeGuard

Expr: TypeAlias = Any  # a sympy expression; sympy ships no types, and naming its class would import it
Rational: TypeAlias = int | Fraction
Number: TypeAlias = int | Fraction | Expr

# isinstance on Fraction goes through an abstract base class, and is several times slower than a look here.
_RATIONALS = frozenset({int, Fraction, bool})

DOMAINS = ("real", "positive", "integer")


@dataclass(frozen=True, slots=True)
class Interval:
    """The numbers between two ends. An end that is None is infinite."""

    low: Number | None
    high: Number | None
    low_closed: bool = True
    high_closed: bool = True


Value: TypeAlias = Number | bool | str | Interval | tuple["Value", ...]


def is_rational(value: object) -> TypeGuard[Rational]:
    return type(value) in _RATIONALS


def is_number(value: object) -> bool:
    """Whether this is a number or an expression, and not text, a list or an interval."""
    return type(value) in _RATIONALS or hasattr(value, "is_Atom")


def is_symbolic(value: object) -> bool:
    return not is_rational(value) and as_root(value) is None and bool(getattr(value, "free_symbols", False))


def absolute(value: Rational) -> Rational:
    """abs(), which type checkers can't follow through a union."""
    return -value if value.numerator < 0 else value


def ratio(numerator: int, denominator: int) -> Rational:
    """The quotient in lowest terms: an int where it is whole."""
    return Fraction(numerator, denominator) if numerator % denominator else numerator // denominator


def as_root(value: Any) -> tuple[Rational, int] | None:
    """The coefficient and radicand of a rational multiple of a square root, or None for any other value."""
    return _root_parts(value) if getattr(value, "is_Mul", False) or getattr(value, "is_Pow", False) else None


@lru_cache(maxsize=256)  # a root is taken apart many times on its way to a page
def _root_parts(value: Expr) -> tuple[Rational, int] | None:
    coefficient: Rational = 1
    if value.is_Mul and len(value.args) == 2 and value.args[0].is_Rational:
        coefficient, value = ratio(value.args[0].p, value.args[0].q), value.args[1]
    if value.is_Pow:
        base, exponent = value.args
        if base.is_Integer and exponent.is_Rational and (exponent.p, exponent.q) == (1, 2) and base.p > 0:
            return coefficient, base.p
    return None


def to_sympy(value: Number) -> Expr:
    import sympy

    return sympy.Rational(value.numerator, value.denominator) if is_rational(value) else value


def from_sympy(expression: Expr) -> Number:
    return ratio(expression.p, expression.q) if expression.is_Rational else expression


@lru_cache(maxsize=1024)
def symbol(name: str, domain: str = "real") -> Expr:
    import sympy

    return sympy.Symbol(name, **{domain: True})


def domain_of(variable: Expr) -> str:
    return "integer" if variable.is_integer else "positive" if variable.is_positive else "real"
