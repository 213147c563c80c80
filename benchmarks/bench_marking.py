"""Marking each kind. Responses are distinct and half of them wrong, and each meets a fresh Expected, as in grading."""

import random
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import permutations
from typing import Any, NamedTuple

import sympy

import handwritten
from measure import Cost, Row, call
from surd.exact import Interval, fixed, plain, ratio, sqrt, symbol, to_sympy
from surd.marking import KINDS, Expected, Rules, letter, read_tolerance

RULES = Rules(read_tolerance({"places": 2}))
ALGEBRA = Rules(variables={"x": "real"})
OPTIONS = tuple(f"option {number}" for number in range(8))
X = symbol("x")


class Case(NamedTuple):
    answer: Any
    response: str
    is_right: bool


Maker = Callable[[random.Random, int], tuple[Any, str]]


def plain_number(draw: random.Random, error: int) -> tuple[Any, str]:
    top, bottom = draw.randint(1, 99_999), draw.choice([3, 7, 8, 49])
    typed = ratio(top + error * bottom, bottom)
    return ratio(top, bottom), draw.choice([fixed(typed, 2), f"{top + error * bottom}/{bottom}"])


def root(draw: random.Random, error: int) -> tuple[Any, str]:
    outside, inside = draw.randint(2, 40), draw.choice([n for n in range(2, 400) if round(n**0.5) ** 2 != n])
    typed = outside + error
    forms = [f"{typed}*sqrt({inside})/7", f"sqrt({typed**2 * inside}/49)", f"sqrt({typed**2 * inside})/7"]
    return sqrt(Fraction(outside**2 * inside, 49)), draw.choice(forms)


def expression(draw: random.Random, error: int) -> tuple[Any, str]:
    a, b = draw.sample(range(2, 60), 2)
    c = b + error
    return draw.choice(
        [
            (X**2 + (a + b) * X + a * b, f"(x+{a})(x+{c})"),
            (sympy.expand(a * (X - b) ** 2), f"{a}(x-{c})^2"),
            (1 / (X + a) + 1 / (X + b), f"(2x+{a + c})/((x+{a})(x+{b}))"),
            ((a * X + b) * sympy.exp(X), f"{a}x*exp(x)+{c}*exp(x)"),
            (a * sympy.sin(2 * X) + b, f"{2 * a}*sin(x)*cos(x)+{c}"),
            (a * X / sympy.sqrt(X**2 + b), f"{a}x*sqrt(x^2+{c})/(x^2+{b})"),
        ]
    )


def interval(draw: random.Random, error: int) -> tuple[Any, str]:
    low, high = sorted(draw.sample(range(1000), 2))
    return Interval(low, high), draw.choice(["[{}, {}]", "{} to {}", "{} <= a <= {}"]).format(low, high + error)


def several(draw: random.Random, error: int) -> tuple[Any, str]:
    first, *rest = draw.sample(range(0, 2000, 2), 4)
    return (first, *rest), ", ".join(map(plain, (first + error, *rest)))


def choice(draw: random.Random, error: int) -> tuple[Any, str]:
    index = draw.randrange(7)
    return index, draw.choice(["{}", "({})", "{})"]).format(draw.choice([str.lower, str.upper])(letter(index + error)))


def choices(draw: random.Random, error: int) -> tuple[Any, str]:
    picks = draw.sample(range(8), 4)
    return tuple(sorted(picks)), ", ".join(map(letter, picks[error:]))


def order(draw: random.Random, error: int) -> tuple[Any, str]:
    right = tuple(draw.sample(range(8), 8))
    return right, ", ".join(map(letter, right[::-1] if error else right))


def match(draw: random.Random, error: int) -> tuple[Any, str]:
    right, typed = order(draw, error)
    return right, ", ".join(f"{number}{option}" for number, option in enumerate(typed.split(", "), 1))


def text(draw: random.Random, error: int) -> tuple[Any, str]:
    words = draw.choice(list(permutations(["mean", "absolute", "error", "of", "forecast"])))
    return " ".join(words), "  ".join(words[error:]).title()


def cases(make: Maker, count: int) -> list[Case]:
    """Up to `count` cases with distinct responses. A single choice has only a few."""
    draw = random.Random(1)
    found: dict[str, Case] = {}
    for _ in range(2 * count):
        error = len(found) % 2
        answer, response = make(draw, error)
        found.setdefault(response, Case(answer, response, not error))
    return list(found.values())[:count]


def timed(is_right: Callable[[Any, str], bool], batch: Sequence[Case]) -> Cost:
    """One pass, after a few other cases have paid for the imports, so that no response is ever seen twice."""
    warm_up, batch = batch[:12], batch[12:]
    for answer, response, _ in warm_up:
        is_right(answer, response)
    verdicts: list[bool] = []
    cost = call(lambda: verdicts.extend([is_right(answer, response) for answer, response, _ in batch]), 1, len(batch))
    if verdicts != [case.is_right for case in batch]:
        raise SystemExit("A verdict was wrong, so its time means nothing.")
    return cost


def by_surd(name: str, rules: Rules, batch: Sequence[Case]) -> Cost:
    kind, also = KINDS[name], ("another phrase",) if name == "text" else ()
    return timed(lambda answer, response: Expected(kind, answer, rules, also, OPTIONS).mark(response).score == 1, batch)


def rows() -> Iterator[Row]:
    for work, make, count, goal in (("plain number or fraction", plain_number, 10_000, 40), ("root", root, 1500, 10)):
        batch = cases(make, count)
        theirs = timed(handwritten.mark_number, [case._replace(answer=to_sympy(case.answer)) for case in batch])
        yield Row(f"Mark a {work}", by_surd("number", RULES, batch), "sympy by hand", theirs, goal)
    batch = cases(expression, 400)
    # The baseline's parser makes a symbol with no assumptions.
    theirs = timed(handwritten.mark_expression, [c._replace(answer=c.answer.subs(X, sympy.Symbol("x"))) for c in batch])
    yield Row("Mark an expression", by_surd("expression", ALGEBRA, batch), "sympy by hand", theirs, 25)
    makers = {"interval": interval, "set": several, "list": several, "choice": choice, "choices": choices}
    for name, make in (makers | {"order": order, "match": match, "text": text}).items():
        yield Row(f"Mark a response of kind {name}", by_surd(name, RULES, cases(make, 2000)))
