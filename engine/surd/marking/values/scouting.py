"""Looking for the places where the pieces under bars, roots and logarithms change sign.

Floats are quick enough to look in hundreds of places. They only suggest points: what is there is decided exactly.
"""

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction

from surd.exact import Rational
from surd.marking.budget import Budget
from surd.marking.tree import Node, walk
from surd.marking.values.points import Domains, Point, first_points, fitted

_STEPS = [side * size for size in (0.0013, 0.047, 0.23, 0.61, 2.7, 13.3) for side in (1, -1)]
_GRID = [side * 1.03 * 1.9**power for power in range(-12, 21) for side in (1, -1)]
_MOST_LANDMARKS = 24
_MOST_POINTS = 30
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


def scouted(bends: list[Node], landmarks: Iterable[Rational], domains: Domains, budget: Budget) -> Iterator[Point]:
    """One point for each pattern of the pieces' signs that a search finds."""
    cost = 2 + sum(1 for bend in bends for _ in walk(bend)) // 2
    centres = [float(mark) for mark in dict.fromkeys(landmarks) if -1e15 < mark < 1e15][:_MOST_LANDMARKS]
    seen: set[tuple[int | None, ...]] = set()
    for place in _places(centres, domains):
        budget.spend(cost)
        pattern = tuple(_sign(bend, place) for bend in bends)
        if pattern not in seen:
            seen.add(pattern)
            yield {name: fitted(Fraction(place[name]), domain) for name, domain in domains}
            if len(seen) == _MOST_POINTS:
                return


def _places(centres: list[float], domains: Domains) -> Iterator[Mapping[str, float]]:
    start = {name: float(value) for name, value in first_points(domains)[0].items()}
    line = [*_GRID, *(centre + step for centre in centres for step in _STEPS)]
    for name, domain in domains:
        yield from ({**start, name: value} for value in line if value > 0 or domain != "positive")
    if len(domains) > 1:
        for count, value in enumerate(_GRID):
            # Variables that nearly cancel, and ones that are far apart.
            yield {name: value * (-1) ** (place * count // 2) + 0.013 * place for place, name in enumerate(start)}
            yield {name: _GRID[(count + place * (7 * count + 3)) % len(_GRID)] for place, name in enumerate(start)}


def _sign(bend: Node, place: Mapping[str, float]) -> int | None:
    try:
        value = _roughly(bend, place)
    except (ArithmeticError, ValueError):
        return None
    return (value > 0) - (value < 0)


def _roughly(node: Node, place: Mapping[str, float]) -> float:
    op, args, _, text, value = node
    if op == "variable":
        return place[text]
    if value is not None:
        return float(value)
    return _FUNCTIONS[text or op](*[_roughly(piece, place) for piece in args])
