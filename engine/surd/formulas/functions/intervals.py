"""Intervals and minima

`span[0]` and `span[1]` are an interval's ends, and `x in span` tests a number.
"""

from itertools import pairwise
from typing import Any

from surd.errors import Fault
from surd.exact import Expr, Interval, Number, Value, bounded, compare, from_sympy, is_symbolic, sign, to_sympy
from surd.formulas.functions.lists import in_order
from surd.formulas.operators import add, divide, multiply, number, power, total
from surd.formulas.registry import Scalar, Variable, function

_BRACKETS = ("[]", "[)", "(]", "()")
_Quadratic = tuple[Number, Number, Number]


@function()
def interval(low: Value, high: Value, ends: Value = "[]") -> Value:
    """The numbers from `low` to `high`. `ends` is `"[]"`, `"[)"`, `"(]"` or `"()"`.

    An end may be `-inf` or `inf`.
    """
    if ends not in _BRACKETS:
        raise Fault(f"an interval's ends are one of {', '.join(_BRACKETS)}, in quotes. Choose one.")
    start, stop = None if low == "-inf" else number(low), None if high == "inf" else number(high)
    if start is not None and stop is not None and compare(start, stop) >= (ends == "[]"):
        raise Fault("this interval is empty. Put the lower end first, or add a condition under 'require'.")
    return Interval(start, stop, start is not None and "[" in str(ends), stop is not None and "]" in str(ends))


@function(steps=5000)
def argmin(objective: Scalar, symbol: Variable) -> Value:
    """Where the objective is lowest: a number, or an interval where the minimum is flat.

    The objective adds up terms of degree 2 or less in the symbol, and `abs`, `min` or `max` of linear ones.
    """
    import sympy

    expression = to_sympy(objective)
    kinks = {term: _quadratic(term.args[0], symbol) for term in expression.atoms(sympy.Abs) if term.has(symbol)}
    if any(square != 0 for _, _, square in kinks.values()) or len(kinks) > 40:
        raise _unsuited()
    corners = in_order(tuple({divide(-constant, slope) for constant, slope, _ in kinks.values() if slope != 0}))
    ends: list[Any] = [None, *corners, None]
    lowest: list[tuple[Number, Number | None, Number | None]] = []
    for low, high in pairwise(ends):
        inside = _between(low, high)
        signs = {term: sign(_at(line, inside)) * term.args[0] for term, line in kinks.items()}
        lowest.append(_lowest(_quadratic(expression.xreplace(signs), symbol), low, high))
    least = in_order(tuple(height for height, _, _ in lowest))[0]
    spans = [(start, stop) for height, start, stop in lowest if compare(height, least) == 0]
    if any(compare(before[1], after[0]) for before, after in pairwise(spans)):
        raise Fault("the objective is lowest in two separate places. Add a condition under 'require' against that.")
    start, stop = spans[0][0], spans[-1][1]
    if symbol.is_integer or (symbol.is_positive and (start is None or sign(start) <= 0)):
        raise Fault(
            f"argmin() looks among all real numbers, where the minimum doesn't suit '{symbol}'. Declare it real."
        )
    if start is not None and stop is not None and compare(start, stop) == 0:
        return start
    return Interval(start, stop, start is not None, stop is not None)


def _lowest(piece: _Quadratic, low: Number | None, high: Number | None) -> tuple[Number, Number | None, Number | None]:
    """A quadratic's least value between two ends, and the stretch on which it takes it."""
    constant, slope, square = piece
    if sign(square) == 0 and sign(slope) == 0:
        return constant, low, high
    for end, outwards in ((low, -1), (high, 1)):
        if end is None and (sign(square) or outwards * sign(slope)) < 0:
            raise Fault("the objective has no minimum, since it falls without end. Check its signs.")
    places = [end for end in (low, high) if end is not None]
    if sign(square) > 0:
        vertex = divide(-slope, multiply(2, square))
        if (low is None or compare(low, vertex) < 0) and (high is None or compare(vertex, high) < 0):
            places = [vertex]
    heights = [_at(piece, place) for place in places]
    if len(places) == 2 and compare(*heights) == 0:
        raise _unsuited()
    best = len(places) == 2 and compare(*heights) > 0
    return heights[best], places[best], places[best]


def _quadratic(expression: Expr, symbol: Expr) -> _Quadratic:
    """The coefficients, lowest power first. They are read off term by term, so nothing large is multiplied out."""
    if not expression.has(symbol):
        if is_symbolic(expression):
            raise _unsuited()
        return from_sympy(expression), 0, 0
    if expression == symbol:
        return 0, 1, 0
    if expression.is_Add:
        constants, slopes, squares = zip(*(_quadratic(term, symbol) for term in expression.args), strict=True)
        return total(constants), total(slopes), total(squares)
    if not expression.is_Mul and not (expression.is_Pow and expression.exp == 2):
        raise _unsuited()
    result: list[Number] = [1, 0, 0]
    for factor in expression.args if expression.is_Mul else [expression.base] * 2:
        other = _quadratic(factor, symbol)
        result = [total(multiply(result[i], other[n - i]) for i in range(3) if 0 <= n - i < 3) for n in range(5)]
        if result[3:] != [0, 0]:
            raise _unsuited()
    return result[0], result[1], result[2]


def _at(piece: _Quadratic, x: Number) -> Number:
    return total([piece[0], multiply(piece[1], x), multiply(piece[2], power(x, 2))])


def _between(low: Number | None, high: Number | None) -> Number:
    if low is None:
        return 0 if high is None else bounded(high - 1)
    return bounded(low + 1) if high is None else divide(add(low, high), 2)


def _unsuited() -> Fault:
    return Fault(
        "argmin() takes a convex sum of squares and up to 40 abs() of linear terms in one symbol. Rewrite it so."
    )
