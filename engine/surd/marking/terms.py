"""A term is one number or expression, typed or worked out by an author. Every typed kind is made of terms."""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from surd.errors import Fault
from surd.exact import Number, bounded, is_rational, magnitude, round_to
from surd.marking.budget import Budget
from surd.marking.display import as_plain
from surd.marking.marks import Unreadable
from surd.marking.tree import Node
from surd.marking.values.conversion import tree_of, value_of

if TYPE_CHECKING:
    from surd.marking.values.formulas import Formula
    from surd.marking.values.reals import Real

_DIGITS_WHEN_NOT_EXACT = 28


@cache
def later(module: str) -> Any:
    """A module of this package that imports lark or mpmath. A plain number needs neither."""
    return import_module(f"surd.marking.{module}")


class Term:
    """`real` is its value, or None if it has a variable. Making one raises Unreadable if it is undefined."""

    __slots__ = ("_formula", "real", "tree", "variables")

    def __init__(self, tree: Node, budget: Budget, variables: Mapping[str, str], may_vary: bool) -> None:
        self.tree = tree
        self.variables = variables
        self._formula: Formula | None = later("values.formulas").Formula(tree, budget) if may_vary else None
        varies = self._formula is not None and self._formula.names
        self.real: Real | None = None if varies else later("values.reals").Real(tree, budget)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Term) and self.tree == other.tree

    def __hash__(self) -> int:
        return hash(self.tree)

    def __repr__(self) -> str:
        return f"<Term {as_plain(self.tree)}>"

    def formula(self) -> "Formula":
        if self._formula is None:
            self._formula = later("values.formulas").Formula(self.tree, Budget())
        return self._formula

    def value(self) -> Number | None:
        """The exact value. A number too involved for sympy is rounded, far beyond any tolerance."""
        try:
            if self.real is not None and self.real.rational is not None:
                return bounded(self.real.rational)
            exact = value_of(self.tree, self.variables)
            if exact is not None or self.real is None:
                return exact
            near = self.real.approximately()
            return bounded(round_to(near, _DIGITS_WHEN_NOT_EXACT - magnitude(near)))
        except Fault:
            return None


def term_of(answer: "Number | Term") -> Term:
    """An author's value as a term."""
    return answer if isinstance(answer, Term) else _converted(answer)


def held_value(answer: "Number | Term") -> Number:
    value = answer.value() if isinstance(answer, Term) else answer
    if value is None:
        raise Fault("This answer can be marked, but is too large to be given as an exact value.")
    return value


@lru_cache(maxsize=2048, typed=True)
def _converted(value: Number) -> Term:
    try:
        return Term(tree_of(value), Budget(), {}, not is_rational(value) and bool(value.free_symbols))  # type: ignore[union-attr]
    except Unreadable as trouble:
        raise Fault(f"This answer can't be marked. {trouble.feedback}") from None
