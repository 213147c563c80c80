"""Whether an expression is fully factored over the integers."""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from math import comb, gcd, lcm, prod
from operator import mul
from typing import Any

from surd.marking.budget import Budget
from surd.marking.tree import Node, spelling, varies, walk, whole_value
from surd.marking.values.reals import Real, is_polynomial, whole_exponent

# Factorizing takes exponential time at worst, so a bracket past these is left to a person.
_MOST_DEGREE = {1: 24, 2: 12, 3: 8}
_MOST_DEGREE_OTHERWISE = 4
_MOST_UNKNOWNS = 8
_MOST_BITS = 128
# Multiplying out is cheaper, and is enough to find a common factor.
_MOST_TERMS = 2000
_MOST_DEGREE_MULTIPLIED = 1000


class _TooHard(Exception):
    pass


def is_factored(tree: Node, answer: Node, budget: Budget) -> bool | None:
    """None if a factor is too large to tell."""
    if is_polynomial(answer, budget) and not is_polynomial(tree, budget):
        return False
    if _has_surd_in_a_sum(tree, budget) and not _has_surd_in_a_sum(answer, budget):
        return False
    content, has_fractions, is_sure = Fraction(1), False, True
    for factor, exponent in _factors(tree, budget):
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
        polynomial = _Polynomial(tree, budget)
    except _TooHard:
        return False
    return _can_factorize(polynomial.degree, len(polynomial.unknowns))


def _can_factorize(degree: int, unknowns: int) -> bool:
    return degree <= _MOST_DEGREE.get(unknowns, _MOST_DEGREE_OTHERWISE)


def _factors(tree: Node, budget: Budget) -> Iterator[tuple[Node, int]]:
    pending = [(tree, 1)]
    for node, exponent in pending:
        if node.op in ("product", "minus", "over"):
            pending += [(piece, -exponent if node.op == "over" else exponent) for piece in node.args]
        elif node.op == "power" and varies(node.args[0]) and (count := whole_exponent(node, budget)) is not None:
            pending.append((node.args[0], exponent * count))
        else:
            yield node, exponent


def _has_surd_in_a_sum(tree: Node, budget: Budget) -> bool:
    sums = (factor for factor, _ in _factors(tree, budget) if factor.op == "sum" and varies(factor))
    raised = (node for factor in sums for node in walk(factor) if node.op in ("root", "power") and not varies(node))
    return any(Real(node, budget).rational is None for node in raised)


def _content_if_irreducible(tree: Node, budget: Budget) -> Fraction | None:
    polynomial = _Polynomial(tree, budget).multiplied_out()
    coefficients = [Fraction(int(value.numerator), int(value.denominator)) for value in polynomial.values()]
    if not coefficients:
        return None
    content = Fraction(gcd(*(c.numerator for c in coefficients)), lcm(*(c.denominator for c in coefficients)))
    powers = list(polynomial.keys())
    degree = max(map(sum, powers))
    if degree > 1 and content.numerator == 1:
        if any(map(min, zip(*powers, strict=True))):
            return None
        # a·x + b can only lose a factor that a and b share, and there is none if either is a single term.
        if any(max(column) == 1 and sum(column) in (1, len(column) - 1) for column in zip(*powers, strict=True)):
            return content
        if len(powers[0]) == 1 or (len(powers[0]) == 2 and min(map(sum, powers)) == degree):
            # Whatever the degree, a root at 1 or -1 shows a factor such as x - 1 or x + y.
            at_minus_one = sum(-c if power[0] % 2 else c for c, power in zip(coefficients, powers, strict=True))
            if not sum(coefficients) or not at_minus_one:
                return None
        is_short = all(abs(coefficient / content) < 2**_MOST_BITS for coefficient in coefficients)
        if not is_short or not _can_factorize(degree, polynomial.ring.ngens):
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
        self.coefficients: dict[int, Fraction] = {}  # by the node's id, as are the powers
        self.powers: dict[int, tuple[int, int]] = {}  # the number of an unknown, and its exponent
        self.degree, _ = self._measure(tree)

    def multiplied_out(self) -> Any:
        from sympy import QQ, Symbol
        from sympy.polys.rings import PolyRing

        symbols = [Symbol(f"u{number}") for number in range(max(1, len(self.unknowns)))]
        return self._built(self.tree, PolyRing(symbols, QQ))

    def _measure(self, node: Node) -> tuple[int, int]:
        """The degree, and the most terms that there can be."""
        if not varies(node) and (value := Real(node, self.budget).rational) is not None:
            if max(value.numerator.bit_length(), value.denominator.bit_length()) > _MOST_BITS:
                raise _TooHard
            self.coefficients[id(node)] = Fraction(value)
            return 0, 1
        if node.op in ("sum", "minus", "product"):
            degrees, sizes = zip(*map(self._measure, node.args), strict=True)
            degree, terms = (sum(degrees), prod(sizes)) if node.op == "product" else (max(degrees), sum(sizes))
        elif node.op == "power" and 0 < (count := whole_exponent(node, self.budget) or 0) <= _MOST_DEGREE_MULTIPLIED:
            degree, terms = self._measure(node.args[0])
            degree, terms = degree * count, comb(count + terms - 1, count)
        else:
            name, degree = _as_power(node)
            self.powers[id(node)] = self.unknowns.setdefault(name, len(self.unknowns)), degree
            terms = 1
        if len(self.unknowns) > _MOST_UNKNOWNS or degree > _MOST_DEGREE_MULTIPLIED:
            raise _TooHard
        terms = min(terms, comb(degree + len(self.unknowns), degree))
        if terms > _MOST_TERMS:
            raise _TooHard
        self.budget.spend(5 + terms * terms * (1 + degree // 10))
        return degree, terms

    def _built(self, node: Node, ring: Any) -> Any:
        if (coefficient := self.coefficients.get(id(node))) is not None:
            return ring(ring.domain(coefficient.numerator, coefficient.denominator))
        if power := self.powers.get(id(node)):
            return ring.gens[power[0]] ** power[1]
        total = self._built(node.args[0], ring)
        if node.op == "minus":
            return -total
        if node.op == "power":
            return reduce(mul, [total] * (whole_exponent(node, self.budget) or 1))
        for piece in node.args[1:]:
            total = total + self._built(piece, ring) if node.op == "sum" else total * self._built(piece, ring)
        return total


def _as_power(node: Node) -> tuple[str, int]:
    """A name for an unknown, and the power of it that the node is: exp(2x) is the square of e^x."""
    if node.op != "power" and (node.op, node.text) != ("call", "exp"):
        return spelling(node), 1
    base, exponent = node.args if node.op == "power" else (Node("e"), node.args[0])
    count = whole_value(exponent.args[0]) or 0 if exponent.op == "product" and len(exponent.args) == 2 else 0
    return (f"{spelling(base)}^{spelling(exponent.args[1] if count > 0 else exponent)}", max(count, 1))
