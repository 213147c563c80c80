"""Whether an expression is fully factored over the integers."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb, gcd, lcm
from typing import Any

from surd.marking.budget import Budget
from surd.marking.tree import Node, spelling, varies, walk, whole_value
from surd.marking.values.reals import Real

# Factorizing takes exponential time at worst, so a bracket past these is left to a person.
_MOST_DEGREE = {1: 24, 2: 12, 3: 8}
_MOST_DEGREE_OTHERWISE = 4
_MOST_UNKNOWNS = 8
_MOST_BITS = 128


class _TooHard(Exception):
    pass


def is_factored(tree: Node, answer: Node, budget: Budget) -> bool | None:
    """None if a factor is too large to tell."""
    if _has_surd_in_a_sum(tree) and not _has_surd_in_a_sum(answer):
        return False
    content, has_fractions, is_sure = Fraction(1), False, True
    for factor, exponent in _factors(tree, 1):
        if not varies(factor):
            content *= Fraction(Real(factor, budget).rational or 1) ** max(-1, min(exponent, 1))
        elif factor.op == "sum":
            try:
                own = _content_if_irreducible(factor, budget)
            except _TooHard:
                is_sure = False
                continue
            if own is None or own.numerator != 1:
                return False
            content *= own ** max(-64, min(exponent, 64))
            has_fractions |= own != 1
    # 4(x + 1/2)(x - 1/2) is not over the integers, but x² - 1/4 has fractions however it is written.
    if has_fractions and content.denominator == 1:
        return False
    return True if is_sure else None


def is_small_enough(tree: Node, budget: Budget) -> bool:
    """Whether the whole tree is within the limits for factorizing or multiplying out."""
    try:
        _Polynomial(tree, budget)
    except _TooHard:
        return False
    return True


def _factors(node: Node, exponent: int) -> Iterator[tuple[Node, int]]:
    pending = [(node, exponent)]
    for node, exponent in pending:
        if node.op in ("product", "minus", "over"):
            pending += [(piece, -exponent if node.op == "over" else exponent) for piece in node.args]
        elif node.op == "power" and varies(node.args[0]) and (count := whole_value(node.args[1])) is not None:
            pending.append((node.args[0], exponent * count))
        else:
            yield node, exponent


def _has_surd_in_a_sum(tree: Node) -> bool:
    sums = (factor for factor, _ in _factors(tree, 1) if factor.op == "sum" and varies(factor))
    return any(node.op == "root" and not varies(node) for factor in sums for node in walk(factor))


def _content_if_irreducible(tree: Node, budget: Budget) -> Fraction | None:
    polynomial = _Polynomial(tree, budget).multiplied_out()
    coefficients = [Fraction(int(value.numerator), int(value.denominator)) for value in polynomial.values()]
    if not coefficients:
        return None
    content = Fraction(gcd(*(c.numerator for c in coefficients)), lcm(*(c.denominator for c in coefficients)))
    degree = max(map(sum, polynomial.keys()))
    if degree > 1:
        if max(abs(coefficient / content) for coefficient in coefficients) >= 2**_MOST_BITS:
            raise _TooHard
        budget.spend(300 * degree**2 * polynomial.ring.ngens)
        if sum(count for _, count in polynomial.factor_list()[1]) > 1:
            return None
    return content


class _Polynomial:
    """A tree as a polynomial in its variables and in whatever else isn't arithmetic, such as sin x."""

    def __init__(self, tree: Node, budget: Budget) -> None:
        self.tree, self.budget = tree, budget
        self.unknowns: dict[str, int] = {}
        self.leaves: dict[int, Fraction | int] = {}  # by node: a coefficient, or the number of an unknown
        degree, count = self._degree(tree), len(self.unknowns)
        if count > _MOST_UNKNOWNS or degree > _MOST_DEGREE.get(count, _MOST_DEGREE_OTHERWISE):
            raise _TooHard
        budget.spend(5 * comb(degree + count, count) * len(self.leaves))

    def multiplied_out(self) -> Any:
        from sympy import QQ, Symbol
        from sympy.polys.rings import PolyRing

        symbols = [Symbol(f"u{number}") for number in range(max(1, len(self.unknowns)))]
        return self._built(self.tree, PolyRing(symbols, QQ))

    def _degree(self, node: Node) -> int:
        if not varies(node) and (value := Real(node, self.budget).rational) is not None:
            if max(value.numerator.bit_length(), value.denominator.bit_length()) > _MOST_BITS:
                raise _TooHard
            self.leaves[id(node)] = Fraction(value)
            return 0
        if node.op in ("sum", "minus"):
            return max(map(self._degree, node.args))
        if node.op == "product":
            return sum(map(self._degree, node.args))
        if node.op == "power" and (count := whole_value(node.args[1]) or 0) > 0:
            return count * self._degree(node.args[0])
        self.leaves[id(node)] = self.unknowns.setdefault(spelling(node), len(self.unknowns))
        return 1

    def _built(self, node: Node, ring: Any) -> Any:
        leaf = self.leaves.get(id(node))
        if leaf is not None:
            return ring.gens[leaf] if type(leaf) is int else ring(ring.domain(leaf.numerator, leaf.denominator))
        total = self._built(node.args[0], ring)
        if node.op in ("minus", "power"):
            return -total if node.op == "minus" else total ** whole_value(node.args[1])
        for piece in node.args[1:]:
            total = total + self._built(piece, ring) if node.op == "sum" else total * self._built(piece, ring)
        return total
