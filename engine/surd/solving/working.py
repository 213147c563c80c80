"""Generated working and answers, for solution pages."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from surd.bank.exercise import Part
from surd.exact import (
    MINUS,
    Interval,
    Value,
    approximate,
    as_root,
    decimal_places,
    fixed,
    is_number,
    is_rational,
    is_symbolic,
    joined,
    latex,
    magnitude,
    round_to,
)
from surd.formulas import with_numbers
from surd.marking import Expected, Rules, Shape, letter
from surd.text import escaped, in_sentence

# An exact value whose LaTeX is longer than this tells a reader nothing, so only its rounding is shown.
_LONGEST_RATIONAL, _LONGEST_EXACT = 26, 48


class Forms(NamedTuple):
    """A number's exact LaTeX and its rounded decimal. Either is empty where the other says it all."""

    exact: str
    rounded: str


def forms_of(value: Any, rules: Rules) -> Forms | None:
    """None for a value that is not a single number or expression."""
    if not is_number(value):
        return None
    exact, places = latex(value), _places_to_round(value, rules)
    if places is None:
        return Forms(exact, "")
    surd = as_root(value)
    is_short = len(exact) <= (_LONGEST_RATIONAL if surd or is_rational(value) else _LONGEST_EXACT)
    is_telling = is_short or rules.tolerance.is_exact or (surd is not None and surd[0].denominator < 1000)
    return Forms(exact if is_telling else "", fixed(value, places, grouped=True))


def places_shown(value: Any, rules: Rules) -> int:
    """The places to which a number is rounded for a reader: those that the rule asks for, or else four figures."""
    places = rules.tolerance.places_for(approximate(value, 30))
    return max(3 - magnitude(value), 2) if places is None else places


def working(part: Part, forms: Forms | None, scope: Mapping[str, Value]) -> str:
    """The formula with the numbers put in, and then, free to start a new line, the exact and rounded values."""
    numbers = ((part.answer and forms and with_numbers(part.answer, scope)) or "").strip()
    if not forms or numbers in ("", forms.exact):
        return ""
    exact = forms.exact and f"= {forms.exact}"
    rounded = forms.rounded and rf" \approx {forms.rounded.replace(',', '{,}')}"
    return rf"$\displaystyle {numbers}$ $\displaystyle {{}}{exact}{rounded}$"


def shown_answer(expected: Expected, forms: Forms | None) -> str:
    answer: Any = expected.answer
    shape, rules = expected.shape, expected.rules
    if shape is Shape.PAIR:
        return ", ".join(f"{at + 1}{letter(option)}" for at, option in enumerate(answer))
    if shape is Shape.ORDER:
        return ", ".join(map(letter, answer))
    if shape is not Shape.TYPED:
        picked = answer if isinstance(answer, tuple) else (answer,)
        return "\\\n".join(f"**{letter(at)})** {expected.options[at]}" for at in picked) or "None of them"
    if forms:
        return _both_ways(answer, forms) + unit_after(rules)
    if isinstance(answer, Interval):
        return _interval_both_ways(answer, rules) + unit_after(rules)
    if not isinstance(answer, tuple) or not answer:
        return answer or "None"
    items = [_both_ways(item, forms_of(item, rules)) for item in answer]
    return ("; ".join(items) if any("≈" in item for item in items) else joined(items)) + unit_after(rules)


def unit_after(rules: Rules) -> str:
    return "" if not rules.unit else "%" if rules.in_percent else f" {escaped(rules.unit)}"


def _both_ways(value: Value, forms: Forms | None) -> str:
    if not forms or not forms.rounded:
        return in_sentence(value)
    return f"{in_sentence(value) if forms.exact else ''} ≈ {forms.rounded.replace('-', MINUS)}".lstrip()


def _interval_both_ways(interval: Interval, rules: Rules) -> str:
    ends = interval.low, interval.high
    low, high = (end if (places := _places_to_round(end, rules)) is None else round_to(end, places) for end in ends)
    if (low, high) == ends:
        return in_sentence(interval)
    exact = in_sentence(interval) if len(latex(interval)) <= 2 * _LONGEST_EXACT or rules.tolerance.is_exact else ""
    return f"{exact} ≈ {in_sentence(replace(interval, low=low, high=high))}".lstrip()


def _places_to_round(value: Any, rules: Rules) -> int | None:
    """None where there is nothing to round, or the value is a short decimal already."""
    if type(value) is int or value is None or is_symbolic(value):
        return None
    places, ends_at = places_shown(value, rules), decimal_places(value)
    return None if ends_at is not None and ends_at <= max(places, 4) else places
