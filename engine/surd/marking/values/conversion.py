"""Between trees and sympy's expressions. sympy is given objects, never text."""

from collections.abc import Mapping
from functools import reduce

from surd.errors import Fault
from surd.exact import Expr, Number, as_root, bounded, divide, from_sympy, is_rational, power, symbol, to_sympy
from surd.marking.tree import Node, fraction, multiple_of_root, negated, quotient, walk, whole

_CALLS = {name: name for name in ("sin", "cos", "tan", "sec", "csc", "cot", "exp")} | {"log": "ln", "Abs": "abs"}
_SYMPY_NAMES = {ours: theirs for theirs, ours in _CALLS.items()}
# sympy's time has no bound on deep trees, since each function asks about the sign of all that is inside it.
_MOST_NODES = 150
_MOST_LAYERS = 3
_MOST_DEGREE = 16
_MOST_BITS = 100


def tree_of(value: Number, ordered: bool = False) -> Node:
    """An author's value as a learner would write it. Putting terms in the usual order is slow, and only for show."""
    if is_rational(value):
        return fraction(value)
    if surd := as_root(value):
        return multiple_of_root(surd[0].numerator, whole(surd[1]), surd[0].denominator)
    expression: Expr = value
    if expression.is_Rational:
        return fraction(from_sympy(expression))
    if expression.is_Symbol:
        return Node("variable", text=expression.name)
    if expression.is_Add:
        terms = expression.as_ordered_terms() if ordered else expression.args
        return Node("sum", tuple(tree_of(term, ordered) for term in terms))
    if expression.is_Mul or (expression.is_Pow and expression.exp.is_Rational and expression.exp.p < 0):
        return _product(expression, ordered)
    name = type(expression).__name__
    args = tuple(tree_of(argument, ordered) for argument in expression.args if hasattr(argument, "is_Add"))
    match name:
        case "Pi":
            return Node("pi")
        case "Exp1":
            return Node("call", (whole(1),), text="exp")
        case "Pow" | "Power":
            return _power(args[0], expression.args[1], ordered)
        case "factorial":
            return Node("factorial", args)
        case "sign" if expression.free_symbols:
            return quotient(args[0], Node("call", args, text="abs"))
        case "Max" | "Min":
            return reduce(lambda first, second: _extreme(first, second, name == "Max"), args)
    if name in _CALLS and len(args) == 1:
        return Node("call", args, text=_CALLS[name])
    if expression.free_symbols:
        raise Fault(f"This answer uses '{name}', which learners can't type. Ask for a number, or write it another way.")
    return Node("held", value=expression)


def value_of(tree: Node, variables: Mapping[str, str]) -> Number | None:
    """The tree as an exact value, or None if it is more than sympy can safely be given."""
    if sum(1 for _ in walk(tree)) > _MOST_NODES or _layers(tree) > _MOST_LAYERS:
        return None
    try:
        return _value(tree, variables)
    except Fault:
        return None


def _product(expression: Expr, ordered: bool) -> Node:
    above: list[Node] = []
    below: list[Node] = []
    is_negative = False
    factors = expression.args if expression.is_Mul else (expression,)
    if ordered and expression.is_Mul:
        factors = expression.as_ordered_factors()
    for factor in factors:
        if factor.is_Rational:
            is_negative ^= factor.p < 0
            above += [whole(abs(factor.p))] * (abs(factor.p) != 1)
            below += [whole(factor.q)] * (factor.q != 1)
        elif factor.is_Pow and factor.exp.is_Rational and factor.exp.p < 0:
            below.append(_power(tree_of(factor.base, ordered), -factor.exp, ordered))
        else:
            above.append(tree_of(factor, ordered))
    first, *rest = above or [whole(1)]
    if below:
        rest.append(Node("over", (below[0] if len(below) == 1 else Node("product", tuple(below)),)))
    first = negated(first) if is_negative else first
    return Node("product", (first, *rest)) if rest else first


def _power(base: Node, exponent: Expr, ordered: bool) -> Node:
    if exponent.is_Rational and exponent.p == 1 and exponent.q <= 2:
        return base if exponent.q == 1 else Node("root", (base, whole(2)))
    return Node("power", (base, tree_of(exponent, ordered)))


def _extreme(first: Node, second: Node, is_larger: bool) -> Node:
    """Learners have no max or min, but the larger of two numbers is (a + b + |a - b|) / 2."""
    distance = Node("call", (Node("sum", (first, negated(second))),), text="abs")
    return quotient(Node("sum", (first, second, distance if is_larger else negated(distance))), whole(2))


def _layers(node: Node) -> int:
    return max(map(_layers, node.args), default=0) + (node.op in ("call", "root", "power", "factorial", "over"))


def _is_modest(total: Expr) -> bool:
    """To find the sign of a sum, sympy may factorize it as a polynomial, in which e^1000 has degree 1,000."""
    import sympy

    for raised in total.atoms(sympy.Pow, sympy.exp):
        for term in sympy.Add.make_args(raised.exp):
            coefficient = term.as_coeff_Mul()[0]
            if abs(coefficient.p) > _MOST_DEGREE or (coefficient.q > _MOST_DEGREE and not term.free_symbols):
                return False
    return all(max(abs(atom.p), atom.q).bit_length() <= _MOST_BITS for atom in total.atoms(sympy.Rational))


def _value(node: Node, variables: Mapping[str, str]) -> Number:
    if node.op in ("number", "mixed", "held"):
        return bounded(node.value)
    if node.op == "variable":
        return symbol(node.text, variables.get(node.text, "real"))
    args = [_value(argument, variables) for argument in node.args]
    match node.op:
        case "sum":
            total = reduce(lambda so_far, term: bounded(so_far + term), args)
            if not is_rational(total) and not _is_modest(total):
                raise Fault("a sum of high degree")
            return total
        case "product":
            return reduce(lambda total, factor: bounded(total * factor), args)
        case "minus":
            return -args[0]
        case "over":
            return divide(1, args[0])
        case "percent":
            return divide(args[0], 100)
    import sympy

    if node.op in ("pi", "e"):
        return sympy.pi if node.op == "pi" else sympy.E
    # sympy turns exp(n log x) into x^n, and works that out whatever its size.
    if (node.op == "power" or node.text == "exp") and to_sympy(args[-1]).has(sympy.log):
        raise Fault("a logarithm in an exponent")
    match node.op:
        case "power":
            return power(*args)
        case "root":
            return power(args[0], divide(1, args[1]))
        case "factorial":
            if is_rational(args[0]) and args[0] > 1000:
                raise Fault("a large factorial")
            return bounded(sympy.factorial(to_sympy(args[0])))
    return bounded(getattr(sympy, _SYMPY_NAMES.get(node.text, node.text))(*map(to_sympy, args)))
