"""Looking for the regions into which the pieces under bars, roots and logarithms cut the variables' space.

Floats are quick enough to look in thousands of places. They only suggest points: what is there is decided exactly.
"""

import math
import operator
from collections.abc import Callable, Iterator
from fractions import Fraction

from surd.marking.budget import Budget
from surd.marking.tree import Node, spelling, varies, walk
from surd.marking.values.points import Domains, Point, first_points, fitted

Place = dict[str, float]

_STEPS = [side * size for size in (0.0013, 0.23, 0.61, 2.7, 13.3) for side in (1, -1)]
_GRID = [side * 1.03 * 1.9**power for power in range(-12, 21) for side in (1, -1)]
_CURVES = ("power", "root", "call", "over")
_MOST_POINTS = 48
_MOST_STARTS = 16
_MOST_UNITS = 60_000
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "minus": operator.neg,
    "over": lambda x: 1 / x,
    "percent": lambda x: x / 100,
    "power": math.pow,
    "root": lambda x, degree: math.pow(x, 1 / degree),
    "factorial": lambda x: math.gamma(x + 1),
    "sum": lambda *terms: sum(terms),
    "product": lambda *factors: math.prod(factors),
    "pi": lambda: math.pi,
    "e": lambda: math.e,
    "abs": abs,
    "ln": math.log,
    "sec": lambda x: 1 / math.cos(x),
    "csc": lambda x: 1 / math.sin(x),
    "cot": lambda x: 1 / math.tan(x),
    **{name: getattr(math, name) for name in ("sin", "cos", "tan", "exp", "log")},
}


def scouted(bends: list[Node], domains: Domains, budget: Budget) -> Iterator[Point]:
    """One point for each pattern of the pieces' signs that a search finds."""
    budget.spend(sum(3 * sum(1 for _ in walk(piece)) for piece in with_inner_sums(bends)))
    pieces = list({spelling(piece): piece for piece in with_inner_sums(bends) if varies(piece)}.values())
    search = _Search(pieces, domains, budget)
    # One variable and straight pieces leave nothing to find between their zeros.
    if len(domains) > 1 or search.curved:
        for place in search.regions():
            yield {name: fitted(Fraction(place[name]), domain) for name, domain in domains}


def with_inner_sums(bends: list[Node]) -> list[Node]:
    return [*bends, *(node for bend in bends for node in walk(bend) if node.op == "sum" and node is not bend)]


class _Search:
    def __init__(self, pieces: list[Node], domains: Domains, budget: Budget) -> None:
        self.pieces, self.domains, self.budget = pieces, dict(domains), budget
        self.names = {id(piece): {node.text for node in walk(piece) if node.op == "variable"} for piece in pieces}
        self.costs = {id(piece): 1 + sum(1 for _ in walk(piece)) // 2 for piece in pieces}
        self.curved = [piece for piece in pieces if _is_curved(piece)]
        self.stop_at = budget.left - _MOST_UNITS
        self.seen: set[tuple[int, ...]] = set()

    def regions(self) -> Iterator[Place]:
        """Each new region is a start for more lines, which is how x > 8 and y > 8 come to hold together."""
        first = {name: float(value) for name, value in first_points(tuple(self.domains.items()))[0].items()}
        starts = [first]
        for count, start in enumerate(starts):
            for place in self._places_from(start, is_first=not count):
                if self.budget.left < self.stop_at or len(self.seen) == _MOST_POINTS:
                    return
                pattern = tuple(_sign(self._value(piece, place)) for piece in self.pieces)
                if pattern not in self.seen:
                    self.seen.add(pattern)
                    if len(starts) < _MOST_STARTS and len(self.domains) > 1:
                        starts.append(place)
                    yield place

    def _places_from(self, start: Place, is_first: bool) -> Iterator[Place]:
        for name in self.domains:
            yield from self._line(start, name)
        if not is_first:
            return
        for piece in self.curved:
            yield self._across(piece, start)
        for count, value in enumerate(_GRID if len(self.domains) > 1 else ()):
            # Variables that nearly cancel, and ones that are far apart.
            yield self._fitted({name: value * (-1) ** (at * count // 2) + 0.013 * at for at, name in enumerate(start)})
            yield self._fitted(
                {name: _GRID[(count + at * (7 * count + 3)) % len(_GRID)] for at, name in enumerate(start)}
            )

    def _line(self, start: Place, name: str) -> Iterator[Place]:
        """Places that differ from the start in one variable: round each piece's zero, were it straight, and a grid."""
        zeros = set()
        for piece in self.pieces:
            if name in self.names[id(piece)]:
                here, there = (self._value(piece, {**start, name: value}) for value in (0, 1))
                if here != there and abs(zero := here / (here - there)) < 1e15:
                    zeros.add(zero)
        is_curved = any(name in self.names[id(piece)] for piece in self.curved)
        for value in [zero + step for zero in sorted(zeros) for step in _STEPS] + _GRID * is_curved:
            yield self._fitted({**start, name: value})

    def _across(self, piece: Node, start: Place) -> Place:
        """Downhill to where a piece has its other sign. x^2 - 17x + 72 has that only between 8 and 9."""
        side = -1 if self._value(piece, start) < 0 else 1

        def height(place: Place) -> float:
            value = side * self._value(piece, place)
            return math.inf if math.isnan(value) else value

        best, names = start, sorted(self.names[id(piece)])
        for name in names * min(len(names), 3):
            best = min((best, *(self._fitted({**best, name: value}) for value in _GRID)), key=height)
            lowest, step = height(best), abs(best[name]) / 2 + 1
            for _ in range(50):
                if lowest < 0 or self.budget.left < self.stop_at:
                    return best
                moved = min((self._fitted({**best, name: best[name] + way}) for way in (step, -step)), key=height)
                if (lower := height(moved)) < lowest:
                    best, lowest = moved, lower
                else:
                    step /= 2
        return best

    def _fitted(self, place: Place) -> Place:
        for name, domain in self.domains.items():
            if domain != "real":
                place[name] = float(round(place[name])) if domain == "integer" else abs(place[name]) or 1.03
        return place

    def _value(self, piece: Node, place: Place) -> float:
        self.budget.spend(self.costs[id(piece)])
        try:
            return _roughly(piece, place)
        except (ArithmeticError, ValueError):
            return math.nan


def _is_curved(piece: Node) -> bool:
    return any(
        (node.op in _CURVES and varies(node)) or (node.op == "product" and sum(map(varies, node.args)) > 1)
        for node in walk(piece)
    )


def _sign(value: float) -> int:
    return 2 if math.isnan(value) else (value > 0) - (value < 0)


def _roughly(node: Node, place: Place) -> float:
    op, args, _, text, value = node
    if op == "variable":
        return place[text]
    if value is not None:
        return float(value)
    return _FUNCTIONS[text or op](*[_roughly(piece, place) for piece in args])
