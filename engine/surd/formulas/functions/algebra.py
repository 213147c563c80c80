"""Algebra

These work on expressions in the exercise's `symbols`. `solve`, `factor` and `expand` take polynomials and their ratios,
of degree at most 12 and at most 200 terms once multiplied out, with coefficients of at most 30 digits.
"""

from functools import reduce
from math import comb, prod
from typing import Any

from surd import exact
from surd.errors import Fault
from surd.exact import Expr, Number, Value, bounded, from_sympy, is_symbolic, to_sympy
from surd.formulas import operators
from surd.formulas.functions import numbers
from surd.formulas.functions.lists import in_order
from surd.formulas.registry import Scalar, Variable, function

_DEGREE, _TERMS, _BITS = 12, 200, 100
_LARGEST_TO_DIFFERENTIATE = 120


@function(elementwise=True, steps=30_000)
def diff(expression: Scalar, symbol: Variable) -> Number:
    """The derivative."""
    import sympy

    if sum(1 for _ in sympy.preorder_traversal(to_sympy(expression))) > _LARGEST_TO_DIFFERENTIATE:
        raise Fault("this expression is too long to differentiate. Take it a term at a time.")
    return bounded(sympy.diff(to_sympy(expression), symbol))


@function(elementwise=True, steps=20_000)
def expand(expression: Scalar) -> Number:
    """The expression with its brackets multiplied out."""
    return bounded(_polynomial(expression, "expand").expand())


@function(elementwise=True, steps=50_000)
def factor(expression: Scalar) -> Number:
    """The expression factored over the integers."""
    return bounded(_polynomial(expression, "factor").factor())


@function(steps=50_000)
def solve(expression: Scalar, symbol: Variable) -> Value:
    """The list of real solutions of `expression` = 0 that suit the symbol's declaration, from least to greatest.

    Each factor must be linear, quadratic, of the form a·xⁿ + b, or without real roots.
    """
    if isinstance(expression, bool):
        raise Fault("solve() takes an expression that is to be 0, not an equation. Write solve(left - right, x).")
    top, bottom = _polynomial(expression, "solve").as_numer_denom()
    if top.expand() == 0:
        raise Fault("every number solves this equation. Add a condition under 'require' against that.")
    excluded = _factors(bottom, symbol)
    factors = [found for found in _factors(top, symbol) if found not in excluded]
    roots = tuple(dict.fromkeys(root for found in factors for root in _roots(found, symbol)))
    if any(map(is_symbolic, roots)):
        return roots
    suited = (
        r for r in roots if (type(r) is int or not symbol.is_integer) and (exact.sign(r) > 0 or not symbol.is_positive)
    )
    return tuple(in_order(tuple(suited)))


@function(elementwise=True, steps=1000)
def subs(expression: Scalar, symbol: Variable, value: Scalar) -> Number:
    """The expression with `value` in place of the symbol. A list of values gives a list."""
    # sympy's own subs would work out any power that it meets, however large.
    term = to_sympy(expression)
    if term == symbol:
        return operators.number(value)
    if not term.has(symbol):
        return from_sympy(term)
    arguments = [subs(argument, symbol, value) for argument in term.args]
    if term.is_Add:
        return operators.total(arguments)
    if term.is_Mul:
        return reduce(operators.multiply, arguments)
    if term.is_Pow:
        return operators.power(*arguments)
    name = type(term).__name__
    rebuild: Any = numbers.abs_ if name == "Abs" else getattr(numbers, name, None)
    if rebuild is None:
        raise Fault(f"subs() can't put a value into {name}. Write the expression another way.")
    return rebuild(*arguments)


def _factors(polynomial: Expr, symbol: Expr) -> list[Expr]:
    if not polynomial.has(symbol):
        return []
    return [found.as_expr() for found, _ in polynomial.as_poly(symbol).factor_list()[1]]


def _roots(factor: Expr, symbol: Expr) -> list[Number]:
    polynomial = factor.as_poly(symbol)
    leading, *rest = map(from_sympy, polynomial.all_coeffs())
    if len(rest) == 1:
        return [operators.divide(-rest[0], leading)]
    if len(rest) == 2:
        discriminant = from_sympy(to_sympy(rest[0] ** 2 - 4 * leading * rest[1]).expand())
        if not is_symbolic(discriminant) and exact.sign(discriminant) < 0:
            return []
        sides = (-exact.sqrt(discriminant), exact.sqrt(discriminant))
        return [operators.divide(operators.subtract(side, rest[0]), 2 * leading) for side in sides]
    if polynomial.domain.is_Numerical and polynomial.count_roots() == 0:
        return []
    if not polynomial.domain.is_Numerical or any(coefficient != 0 for coefficient in rest[:-1]):
        raise Fault(f"the solutions of {factor} = 0 have no short exact form. Build the equation from its roots.")
    root = operators.power(operators.divide(-rest[-1], leading), exact.ratio(1, len(rest)))
    return [root] if len(rest) % 2 else [-root, root]


def _polynomial(value: Number, name: str) -> Expr:
    import sympy

    expression = to_sympy(value)
    degree, terms = _size(expression, name)
    atoms = expression.atoms(sympy.Symbol, sympy.NumberSymbol) | {p for p in expression.atoms(sympy.Pow) if p.is_number}
    if degree > _DEGREE or min(terms, comb(degree + len(atoms), degree)) > _TERMS:
        raise Fault(f"{name}() takes degree {_DEGREE} and {_TERMS} terms at most. Use a smaller expression.")
    return expression


def _size(term: Expr, name: str) -> tuple[int, int]:
    """Bounds on the degree and on the number of terms, were the expression multiplied out."""
    if term.is_Rational:
        if max(abs(term.p), term.q).bit_length() > _BITS:
            raise Fault(f"{name}() takes coefficients of at most 30 digits. Use smaller numbers.")
        return 0, 1
    if term.is_Symbol or term.is_NumberSymbol:
        return 1, 1
    if term.is_Pow and term.exp.is_Rational and term.base.is_Rational:
        return max(_size(term.base, name)[0], 1), 1
    if term.is_Pow and term.exp.is_Integer:
        degree, terms = _size(term.base, name)
        times = min(abs(term.exp.p), _DEGREE + 1)
        return degree * times, comb(min(terms, _TERMS) + times - 1, times)
    if not term.is_Add and not term.is_Mul:
        raise Fault(
            f"{name}() takes polynomials and their ratios, but this holds {term}. Write that piece out yourself."
        )
    degrees, counts = zip(*(_size(argument, name) for argument in term.args), strict=True)
    # Fractions are added over a common denominator, which multiplies them.
    is_product = term.is_Mul or bool(term.find(lambda part: part.is_Pow and part.exp.is_negative))
    return (sum(degrees), prod(counts)) if is_product else (max(degrees), sum(counts))
