"""Building the tree as the parser reduces, and choosing a way at each place that has two readings."""

from collections.abc import Callable
from typing import NamedTuple

from lark import Token

from surd.marking.budget import MAX_NESTING, PastLimit
from surd.marking.marks import Unreadable
from surd.marking.readings import Fork, Reader
from surd.marking.tree import Node, quotient, whole
from surd.marking.typed.tokens import Head


class Reach(NamedTuple):
    """An exponent or a radicand without brackets, which could be meant to take in the factors after it."""

    fork: Fork
    reader: Reader
    inner: Node
    rebuild: Callable[[Node], Node]


class Phrase:
    """A piece of the tree, with what the pieces round it need to know of how it was written."""

    __slots__ = ("bracketed", "depth", "is_function", "joiner", "nodes", "reach")

    def __init__(self, node: Node, depth: int = 0) -> None:
        if depth > MAX_NESTING:
            raise PastLimit(f"An answer can be nested at most {MAX_NESTING} deep, signs included.", node.at)
        self.nodes = [node]
        self.joiner = "product"
        self.depth = depth
        self.bracketed = self.is_function = False
        self.reach: Reach | None = None

    def node(self) -> Node:
        nodes = self.nodes
        return (
            nodes[0]
            if len(nodes) == 1
            else Node("sum" if self.joiner == "sum" else "product", tuple(nodes), nodes[0].at)
        )

    def joined(self, joiner: str, nodes: list[Node], depth: int) -> "Phrase":
        """Sums and products stay flat, so that a long one isn't a deep one."""
        if self.joiner != joiner:
            self.nodes, self.joiner = [self.node()], joiner
        self.nodes += nodes
        self.depth = max(self.depth, depth)
        self.bracketed, self.reach = False, None
        return self

    def depth_inside(self) -> int:
        """Its depth as an exponent or an argument, where its own brackets are not a second level."""
        return self.depth + (not self.bracketed)


class Builder:
    """One method for each rule of grammar.lark."""

    def leaf(self, children: list[Token]) -> Phrase:
        return Phrase(children[0].value)

    def bracketed(self, children: tuple[Token, Phrase, Token]) -> Phrase:
        phrase = Phrase(children[1].node(), children[1].depth + 1)
        phrase.bracketed = True
        return phrase

    def absolute(self, children: tuple[Token, Phrase, Token]) -> Phrase:
        bar, inner, _ = children
        return Phrase(Node("call", (inner.node(),), _at(bar), "abs"), inner.depth + 1)

    def fraction(self, children: tuple[Token, Phrase, Phrase]) -> Phrase:
        _, top, bottom = children
        return Phrase(quotient(top.node(), bottom.node()), max(top.depth, bottom.depth))

    def postfix(self, children: tuple[Phrase, Token]) -> Phrase:
        inner, sign = children
        return Phrase(Node(sign.value, (inner.node(),), inner.nodes[0].at), inner.depth_inside())

    def add(self, children: tuple[Phrase, Token, Phrase]) -> Phrase:
        left, _, right = children
        return left.joined("sum", [right.node()], right.depth)

    def subtract(self, children: tuple[Phrase, Token, Phrase]) -> Phrase:
        left, sign, right = children
        return left.joined("sum", [Node("minus", (right.node(),), _at(sign))], right.depth)

    def multiply(self, children: tuple[Phrase, Token, Phrase]) -> Phrase:
        left, _, right = children
        return left.joined("product", right.nodes, right.depth)

    def divide(self, children: tuple[Phrase, Token, Phrase]) -> Phrase:
        left, slash, right = children
        below, *after = right.nodes
        if after and slash.value.turns(Fork.SLASH, _at(slash)):
            below, after = right.node(), []
        return left.joined("product", [Node("over", (below,), _at(slash)), *after], right.depth)

    def negate(self, children: tuple[Token, Phrase]) -> Phrase:
        sign, inner = children
        phrase = Phrase(Node("minus", (inner.nodes[0],), _at(sign)), inner.depth + 1)
        phrase.nodes += inner.nodes[1:]
        return phrase

    def keep_sign(self, children: tuple[Token, Phrase]) -> Phrase:
        _, inner = children
        phrase = Phrase(inner.nodes[0], inner.depth + 1)
        phrase.nodes += inner.nodes[1:]
        return phrase

    def start_run(self, children: list[Phrase]) -> list[Phrase]:
        return children

    def extend_run(self, children: tuple[list[Phrase], Phrase]) -> list[Phrase]:
        return [*children[0], children[1]]

    def side_by_side(self, children: tuple[list[Phrase]]) -> Phrase:
        """Factors with no sign between them. They are gathered from the right, since a reach goes that way."""
        run = children[0]
        depth = max(phrase.depth for phrase in run)
        settled: list[Node] = []
        within_reach: list[Node] = []
        for phrase in reversed(run):
            node, reach = phrase.node(), phrase.reach
            if reach and within_reach and reach.reader.turns(reach.fork, reach.inner.at):
                node = reach.rebuild(Node("product", (reach.inner, *within_reach), reach.inner.at))
                within_reach, depth = [], depth + 1
            within_reach.insert(0, node)
            if phrase.is_function:
                settled, within_reach = within_reach + settled, []
        first, *rest = within_reach + settled
        return Phrase(first, depth).joined("product", rest, depth)

    def raise_to(self, children: tuple[Phrase, Token, Phrase]) -> Phrase:
        below, sign, exponent = children
        base, above = below.node(), exponent.node()
        phrase = Phrase(Node("power", (base, above), base.at), max(below.depth, exponent.depth_inside()))
        phrase.is_function = below.is_function
        if not exponent.bracketed:
            phrase.reach = Reach(Fork.POWER, sign.value, above, lambda wider: Node("power", (base, wider), base.at))
        return phrase

    def root(self, children: tuple[Token, Phrase]) -> Phrase:
        sign, inner = children
        phrase = _applied(sign, inner.node(), inner.depth + 1)
        phrase.reach = Reach(Fork.ROOT, sign.value.reader, inner.node(), lambda wider: _function(sign, wider))
        return phrase

    def prefix(self, children: tuple[Token, Phrase]) -> Phrase:
        name, inner = children
        first, *rest = inner.nodes
        if rest and name.value.reader.turns(Fork.ARGUMENT, _at(name)):
            # The argument of `sin 2x (x+1)` might have been meant to end before the bracket, and `ln 2 x`'s at the 2.
            count = next((place for place, node in enumerate(rest) if node.op == "sum"), 0)
            argument = Node("product", (first, *rest[:count]), first.at) if count else first
            return _applied(name, argument, inner.depth + 1).joined("product", rest[count:], 0)
        return _applied(name, inner.node(), inner.depth + 1)

    def call(self, children: tuple[Token, Phrase]) -> Phrase:
        name, inner = children
        return _applied(name, inner.node(), inner.depth)

    def call_with_base(self, children: tuple[Token, Token, Phrase, Token, Phrase, Token]) -> Phrase:
        name, _, inner, comma, base, _ = children
        if not name.value.name.startswith("log") or name.value.extra:
            raise Unreadable("This function takes one number.", _at(comma))
        name.value = name.value._replace(name="log", extra=base.node())
        return _applied(name, inner.node(), max(inner.depth, base.depth) + 1)


def _applied(name: Token, argument: Node, depth: int) -> Phrase:
    phrase = Phrase(_function(name, argument), depth)
    phrase.is_function = True
    return phrase


def _function(name: Token, argument: Node) -> Node:
    head: Head = name.value
    at = _at(name)
    if head.name == "log10":
        node = Node("call", (argument, whole(10, at)), at, "log")
    elif head.extra is None:
        node = Node("call", (argument,), at, "ln" if head.name == "log" else head.name)
    elif head.name == "root":
        node = Node("root", (argument, head.extra), at)
    else:
        node = Node("call", (argument, head.extra), at, "log")
    return node if head.power == 1 else Node("power", (node, whole(head.power, at)), at)


def _at(token: Token) -> int:
    return token.start_pos or 0
