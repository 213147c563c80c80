"""Generated working and answers, for solution pages."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from surd.bank.exercise import Part
from surd.exact import (
    Interval,
    Value,
    approximate,
    as_root,
    decimal_places,
    is_number,
    is_rational,
    is_symbolic,
    joined,
    latex,
    magnitude,
)
from surd.formulas import with_numbers
from surd.marking import Expected, Rules, Shape, letter
from surd.text import escaped, in_sentence
from surd.text.printing import Styled, in_maths

# An exact value whose LaTeX is longer than this tells a reader nothing, so only its rounding is shown.
_LONGEST_RATIONAL, _LONGEST_EXACT = 26, 48


def places_shown(value: Any, rules: Rules) -> int:
    """The places to which a number is rounded for a reader: those that the rule asks for, or else four figures."""
    places = rules.tolerance.places_for(approximate(value, 30))
    return max(3 - magnitude(value), 2) if places is None else places


def working(part: Part, answer: Value, scope: Mapping[str, Value]) -> str:
    """The formula with the numbers put in, the exact value, and the rounded one, each free to start a new line."""
    numbers = with_numbers(part.answer, scope) if part.answer and is_number(answer) else None
    if not numbers:
        return ""
    steps = [numbers.strip()]
    if (exact := _exact(answer, part.rules)) == steps[0]:
        return ""
    if exact:
        steps.append(f"{{}}= {exact}")
    if (rounded := _rounded(answer, part.rules)) is not answer:
        steps.append(rf"{{}}\approx {in_maths(rounded).source}")
    return " ".join([rf"$\displaystyle {step}$" for step in steps])


def shown_answer(expected: Expected) -> str:
    answer: Any = expected.answer
    if expected.shape is Shape.PAIR:
        return ", ".join(f"{at + 1}{letter(option)}" for at, option in enumerate(answer))
    if expected.shape is Shape.ORDER:
        return ", ".join(map(letter, answer))
    if expected.shape is not Shape.TYPED:
        picked = answer if isinstance(answer, tuple) else (answer,)
        return "\\\n".join(f"**{letter(at)})** {expected.options[at]}" for at in picked) or "None of them"
    if isinstance(answer, str) or answer == ():
        return answer or "None"
    rules = expected.rules
    items = [_both_ways(item, rules) for item in (answer if isinstance(answer, tuple) else (answer,))]
    shown = "; ".join(items) if any("≈" in item for item in items) else joined(items)
    return shown + unit_after(rules)


def unit_after(rules: Rules) -> str:
    return "%" if rules.in_percent else f" {escaped(rules.unit)}" if rules.unit else ""


def _both_ways(value: Value, rules: Rules) -> str:
    rounded = _rounded(value, rules)
    if rounded is value:
        return in_sentence(value)
    return f"{in_sentence(value) if _exact(value, rules) else ''} ≈ {in_sentence(rounded)}".lstrip()


def _exact(value: Value, rules: Rules) -> str:
    """The value's LaTeX, unless a rounding says it better."""
    exact = latex(value)
    is_short = len(exact) <= (_LONGEST_RATIONAL if is_rational(value) or as_root(value) else _LONGEST_EXACT)
    return (
        exact if is_short or rules.tolerance.is_exact or _is_neat_root(value) or _rounded(value, rules) is value else ""
    )


def _is_neat_root(value: Value) -> bool:
    surd = as_root(value)
    return surd is not None and surd[0].denominator < 1000


def _rounded(value: Any, rules: Rules) -> Any:
    """The value styled to be shown rounded, or the same object if it is a short decimal already."""
    if type(value) is int or value is None:
        return value
    if isinstance(value, Interval):
        ends = _rounded(value.low, rules), _rounded(value.high, rules)
        low, high = (end.shown_value if isinstance(end, Styled) else end for end in ends)
        return replace(value, low=low, high=high) if Styled in map(type, ends) else value
    if is_symbolic(value):
        return value
    places, ends_at = places_shown(value, rules), decimal_places(value)
    return value if ends_at is not None and ends_at <= max(places, 4) else Styled(value, places)
