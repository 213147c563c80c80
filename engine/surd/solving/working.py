"""Generated working and answers, for solution pages."""

from collections.abc import Mapping
from typing import Any

from surd.bank.exercise import Part
from surd.exact import Value, approximate, decimal_places, fixed, is_number, is_rational, is_symbolic, latex, magnitude
from surd.formulas import with_numbers
from surd.marking import Expected, Rules, Shape, letter
from surd.text import escaped, in_sentence

_WIDEST_EXACT = 150


def places_shown(value: Any, rules: Rules) -> int:
    """The places to which a number is rounded for a reader: those that the rule asks for, or else four figures."""
    places = rules.tolerance.places_for(approximate(value, 30))
    return max(3 - magnitude(value), 2) if places is None else places


def working(part: Part, answer: Value, scope: Mapping[str, Value]) -> str:
    """The formula with the numbers put in, the exact value, and the rounded one, each free to start a new line."""
    numbers = with_numbers(part.answer, scope) if part.answer and is_number(answer) else None
    steps = _steps(answer, part.rules) if numbers else []
    if not numbers or numbers == steps[0][1]:
        return ""
    return " ".join(
        [rf"$\displaystyle {numbers.strip()}$", *[rf"$\displaystyle {{}}{sign} {tex}$" for sign, tex in steps]]
    )


def shown_answer(expected: Expected) -> str:
    answer: Any = expected.answer
    if expected.shape is Shape.PAIR:
        return "; ".join(f"{at + 1}{letter(option)}" for at, option in enumerate(answer))
    if expected.shape is Shape.ORDER:
        return ", ".join(map(letter, answer))
    if expected.shape is not Shape.TYPED:
        picked = answer if isinstance(answer, tuple) else (answer,)
        return "; ".join(f"**{letter(at)}**: {expected.options[at]}" for at in picked) or "None of them"
    if not is_number(answer) or is_symbolic(answer):
        return in_sentence(answer) if answer != () else "None"
    (sign, first), *rounded = _steps(answer, expected.rules)
    exact = in_sentence(answer) if sign == "=" else "≈ " + _as_text(first)
    return exact + "".join(f" ≈ {_as_text(tex)}" for _, tex in rounded) + _unit(expected.rules)


def _steps(value: Any, rules: Rules) -> list[tuple[str, str]]:
    exact = latex(value)
    if is_symbolic(value) or type(value) is int:
        return [("=", exact)]
    places = places_shown(value, rules)
    ends_at = decimal_places(value)
    if is_rational(value) and ends_at is not None and ends_at <= max(places, 4):
        return [("=", exact)]
    rounded = (r"\approx", fixed(value, places, grouped=True).replace(",", "{,}"))
    return [("=", exact), rounded] if len(exact) <= (40 if is_rational(value) else _WIDEST_EXACT) else [rounded]


def _as_text(decimal: str) -> str:
    return decimal.replace("{,}", ",").replace("-", "−")


def _unit(rules: Rules) -> str:
    return "%" if rules.in_percent else f" {escaped(rules.unit)}" if rules.unit else ""
