"""Numbers

Each goes element by element through a list. `pi` and `e` are constants, unless the exercise has names like them.
"""

import math

from surd import exact
from surd.errors import Fault
from surd.exact import Number, bounded, is_rational, is_symbolic, to_sympy
from surd.exact.arithmetic import MAX_DIGITS, too_large
from surd.formulas import operators
from surd.formulas.registry import Constant, Places, Scalar, Whole, function
from surd.formulas.tex import Binding, Tex, bars, radical, raised

_LARGEST_FACTORIAL = 1000
_LARGEST_LOGGED_BITS = 2000  # sympy tests a whole number for primality before it takes its logarithm


def _show_log(x: Tex, base: Tex | None = None) -> Tex:
    name = rf"\log_{{{base.source}}}" if base else r"\ln"
    return Tex(f"{name} {x.within(Binding.ATOM)}", Binding.PRODUCT)


@function(elementwise=True, show=bars)
def abs_(x: Scalar) -> Number:
    """The size of `x`, without its sign."""
    return operators.absolute(x)


@function(elementwise=True, show=radical)
def sqrt(x: Scalar) -> Number:
    """The square root, exactly: `sqrt(200)` is 10√2."""
    return exact.sqrt(operators.number(x))


@function(elementwise=True, steps=100, show=lambda x: raised(Tex("e"), x))
def exp(x: Scalar) -> Number:
    """e to the power `x`."""
    import sympy

    if not is_symbolic(x) and exact.absolute(exact.approximate(x, 15)) > 2 * MAX_DIGITS:
        raise too_large()
    # sympy turns exp(n * log(b)) into b^n, and multiplies that out.
    for term in sympy.Add.make_args(to_sympy(x)):
        coefficient, rest = term.as_coeff_Mul()
        if rest.has(sympy.log) and max(abs(coefficient.p), coefficient.q) > 50 and not is_symbolic(x):
            return exact.arithmetic.held_power(sympy.E, x)
        if rest.has(sympy.log) and abs(coefficient) > MAX_DIGITS:
            raise too_large()
    return bounded(sympy.exp(to_sympy(x)))


@function(elementwise=True, steps=600, show=_show_log)
def log(x: Scalar, base: Scalar = None) -> Number:
    """The natural logarithm, or the logarithm to `base`."""
    import sympy

    for value in (x, base):
        if value is not None and not is_symbolic(value) and exact.sign(value) <= 0:
            raise Fault("the logarithm of a number that isn't positive. Add a condition under 'require' against it.")
        if value is not None and exact.arithmetic.largest_bits(value) > _LARGEST_LOGGED_BITS:
            raise Fault("log() takes numbers of at most 600 digits. Take the logarithms of the factors, and add them.")
    if base is None:
        return bounded(sympy.log(to_sympy(x)))
    if is_rational(x) and is_rational(base) and base != 1:
        guess = _natural(x) / (_natural(base) or math.inf)
        near = exact.ratio(round(guess * 12), 12)  # the float only proposes a value, which is then tested exactly
        if abs(guess - near) < 1e-9 and abs(guess) < 1000 and exact.compare(exact.power(base, near), x) == 0:
            return near
    return exact.divide(log(x), log(base))


@function(elementwise=True, steps=600, show=_show_log)
def ln(x: Scalar) -> Number:
    """The natural logarithm, by its other name."""
    return log(x)


@function(elementwise=True)
def round_(x: Constant, places: Places = 0) -> Number:
    """`x` rounded to `places` decimal places, halves away from zero. `round(x, -2)` gives hundreds."""
    return exact.round_to(x, places)


@function(elementwise=True, show=lambda x: Tex(rf"\left\lfloor {x.source}\right\rfloor "))
def floor(x: Constant) -> int:
    """The greatest whole number that isn't above `x`."""
    return exact.floor_scaled(x, 0)


@function(elementwise=True, show=lambda x: Tex(rf"\left\lceil {x.source}\right\rceil "))
def ceil(x: Constant) -> int:
    """The least whole number that isn't below `x`."""
    return -exact.floor_scaled(-x, 0)


@function(elementwise=True)
def sign(x: Constant) -> int:
    """−1, 0 or 1."""
    return exact.sign(x)


@function(elementwise=True, show=lambda n: Tex(f"{n.within(Binding.ATOM)}!"))
def factorial(n: Whole) -> int:
    """1 × 2 × … × `n`."""
    if not 0 <= n <= _LARGEST_FACTORIAL:
        raise Fault(f"factorial() takes a whole number from 0 to {_LARGEST_FACTORIAL:,}. Check its argument.")
    return math.factorial(n)


@function(elementwise=True, show=lambda n, k: Tex(rf"\binom{{{n.source}}}{{{k.source}}}"))
def choose(n: Whole, k: Whole) -> Number:
    """The number of ways to choose `k` things from `n`."""
    if min(n, k) < 0 or min(k, n - k) * n.bit_length() > 5 * MAX_DIGITS:
        raise Fault("choose() takes whole numbers that are neither negative nor huge. Check its arguments.")
    return bounded(math.comb(n, k))


@function(elementwise=True)
def gcd(a: Whole, b: Whole) -> int:
    """The greatest common divisor."""
    return math.gcd(a, b)


def _trigonometric(name: str, x: Number) -> Number:
    import sympy

    if not is_symbolic(x) and exact.magnitude(x) > 20:
        raise Fault(f"{name}() gets a huge angle. Use a smaller one.")
    return bounded(getattr(sympy, name)(to_sympy(x)))


@function(elementwise=True, steps=1500)
def sin(x: Scalar) -> Number:
    """The sine of `x` radians."""
    return _trigonometric("sin", x)


@function(elementwise=True, steps=1500)
def cos(x: Scalar) -> Number:
    """The cosine of `x` radians."""
    return _trigonometric("cos", x)


@function(elementwise=True, steps=1500)
def tan(x: Scalar) -> Number:
    """The tangent of `x` radians."""
    return _trigonometric("tan", x)


def _natural(x: exact.Rational) -> float:
    return math.log(x.numerator) - math.log(x.denominator)
