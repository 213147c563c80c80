"""The forms that a value may have to be written in."""

from math import gcd, prod

from surd.marking.budget import Budget
from surd.marking.terms import later
from surd.marking.tree import Node, unsigned, varies, walk, whole_value


def has_form(form: str, tree: Node, is_rational: bool, answer: Node, budget: Budget) -> bool | None:
    """None if it can't be told."""
    match form:
        case "integer":
            return unsigned(tree).op == "number" and unsigned(tree).text.isdigit()
        case "decimal":
            return is_decimal(tree)
        case "lowest-terms":
            return (is_one_number(tree) or not is_rational) and all(map(_is_in_lowest_terms, walk(tree)))
        case "expanded":
            reals = later("values.reals")
            if reals.is_polynomial(answer, budget) and any(
                _is_a_raised_sum(node) and varies(node) for node in walk(tree)
            ):
                return False
            return not any(_has_a_bracket_to_open(node, budget) for node in walk(tree))
    is_factored: bool | None = later("values.factors").is_factored(tree, answer, budget)
    return is_factored


def is_decimal(tree: Node) -> bool:
    """One number in digits, perhaps times a power of ten."""
    if tree.op == "product" and len(tree.args) == 2 and (power := tree.args[1]).op == "power":
        is_scientific = whole_value(power.args[0]) == 10 and whole_value(power.args[1]) is not None
        return is_scientific and unsigned(tree.args[0]).op == "number"
    return unsigned(tree).op == "number"


def is_one_number(tree: Node) -> bool:
    """A decimal, a mixed number or one fraction of two numbers, with one sign at most."""
    bare = unsigned(tree)
    if bare.op == "product" and len(bare.args) == 2 and bare.args[1].op == "over":
        top = unsigned(bare.args[0]) if bare is tree else bare.args[0]
        return top.op == "number" and bare.args[1].args[0].op == "number"
    return bare.op == "mixed" or is_decimal(tree)


def _is_in_lowest_terms(node: Node) -> bool:
    if node.op == "mixed":
        return gcd(node.args[1].value, node.args[2].value) == 1
    if node.op != "product":
        return True
    above: list[Node] = []
    below: list[Node] = []
    # A fraction in its own brackets is looked at by itself, unless it is divided again.
    divides = any(piece.op == "over" for piece in node.args)
    pending = [(piece, False) for piece in node.args if divides or piece.op != "product" or not is_one_number(piece)]
    for piece, is_below in pending:
        if piece.op == "over" and whole_value(piece.args[0]) and piece.args[0].op == "minus":
            return False
        if piece.op in ("product", "minus", "over"):
            pending += [(inner, is_below != (piece.op == "over")) for inner in piece.args]
        elif piece.op == "number":
            (below if is_below else above).append(piece)
    if not above or not below:
        return True
    if not all(number.text.isdigit() for number in above + below):
        return False
    return gcd(prod(number.value for number in above), prod(number.value for number in below)) == 1


def _is_a_raised_sum(node: Node) -> bool:
    return node.op == "power" and node.args[0].op == "sum"


def _has_a_bracket_to_open(node: Node, budget: Budget) -> bool:
    if node.op in ("product", "minus"):
        return any(piece.op == "sum" for piece in node.args)
    # A root or a reciprocal of a sum can't be multiplied out.
    return _is_a_raised_sum(node) and later("values.reals").whole_exponent(node, budget) not in (None, -1)
