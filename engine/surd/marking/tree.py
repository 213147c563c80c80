"""A number or an expression as it was written. Nothing is simplified, since the form may be what is marked."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from surd.exact import Rational

Op = Literal[
    "number",  # `value`, and its digits in `text`
    "mixed",  # `value`, and the whole number, numerator and denominator in `args`
    "variable",  # its name in `text`
    "pi",
    "e",
    "held",  # an author's number that learners can't type, as sympy's `value`
    "sum",
    "minus",
    "product",
    "over",  # the reciprocal, as a factor of a product
    "power",
    "root",  # the radicand, then the index
    "call",  # the function's name in `text`; `log` has the base as its second argument
    "factorial",
    "percent",
]


class Node(NamedTuple):
    """`at` is where it starts in the response."""

    op: Op
    args: "tuple[Node, ...]" = ()
    at: int = 0
    text: str = ""
    value: Any = None


def whole(number: int, at: int = 0) -> Node:
    return Node("number", (), at, str(number), number)


def quotient(top: Node, bottom: Node) -> Node:
    return Node("product", (top, Node("over", (bottom,), bottom.at)), top.at)


def negated(node: Node) -> Node:
    return Node("minus", (node,), node.at)


def fraction(value: Rational, at: int = 0) -> Node:
    top = whole(abs(value.numerator), at)
    top = negated(top) if value.numerator < 0 else top
    return top if value.denominator == 1 else quotient(top, whole(value.denominator, at))


def multiple_of_root(times: int, radicand: Node, over: int) -> Node:
    first, *rest = *[whole(abs(times))] * (abs(times) != 1), Node("root", (radicand, whole(2)))
    first = negated(first) if times < 0 else first
    if over != 1:
        rest.append(Node("over", (whole(over),)))
    return Node("product", (first, *rest)) if rest else first


def walk(tree: Node) -> Iterator[Node]:
    pending = [tree]
    while pending:
        node = pending.pop()
        yield node
        pending += node.args


def varies(tree: Node) -> bool:
    return any(node.op == "variable" for node in walk(tree))


def unsigned(node: Node) -> Node:
    """The node without one leading minus sign."""
    return node.args[0] if node.op == "minus" else node


def whole_value(node: Node) -> int | None:
    """The value of a whole number that is written as one, with or without a sign."""
    bare = unsigned(node)
    if bare.op != "number" or type(bare.value) is not int:
        return None
    return bare.value if bare is node else -bare.value


def spelling(node: Node) -> str:
    """Text that two trees share only if they are the same but for the order of terms and factors."""
    if node.op in ("number", "mixed"):
        return f"{node.value.numerator:x}/{node.value.denominator:x}"
    parts = list(map(spelling, node.args))
    return f"{node.op} {node.text}{node.value or ''}({','.join(sorted(parts) if node.op in _UNORDERED else parts)})"


_UNORDERED = ("sum", "product")
