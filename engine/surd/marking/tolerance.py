"""Tolerance rules. Each is plain data that exporters can inspect, and decides on an answer a/b and a response c/d."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from surd.errors import Fault, suggestion
from surd.exact import Rational, absolute, counted, magnitude, round_to, written
from surd.marking.decimals import is_rounding, leading_place, round_alike, within_half

MAX_PLACES = 100
_AMOUNT = re.compile(r"((?:\d{1,100}\.?\d{0,100}|\.\d{1,100})(?:[eE][-+]?\d{1,3})?|\d{1,100}/[1-9]\d{0,99}) *(%?)")


@dataclass(frozen=True, slots=True)
class Default:
    """The answer correctly rounded to 3 or more figures, never coarser than a whole number; or 12 figures alike."""

    def places_for(self, answer: Rational) -> int | None:
        return max(0, 2 - magnitude(answer)) if answer else None

    def passes(self, a: int, b: int, c: int, d: int) -> bool:
        # Three figures are never out by more than 1 in 200.
        if not a or 200 * abs(a * d - c * b) > abs(a) * d:
            return False
        first = leading_place(a, b)
        if is_rounding(a, b, c, d, 2 - first if first < 2 else 0):
            return True
        twelfth = 11 - first
        return within_half(a, b, c, d, twelfth - 1) and (
            within_half(a, b, c, d, twelfth) or round_alike(a, b, c, d, twelfth) or round_alike(a, b, c, d, twelfth, 0)
        )

    def in_words(self) -> str:
        return "to at least 3 significant figures, and at least to the nearest whole number"


@dataclass(frozen=True, slots=True)
class Exact:
    def places_for(self, answer: Rational) -> int | None:
        return None

    def passes(self, a: int, b: int, c: int, d: int) -> bool:
        return False

    def in_words(self) -> str:
        return ""


@dataclass(frozen=True, slots=True)
class Places:
    places: int

    def places_for(self, answer: Rational) -> int | None:
        return self.places

    def passes(self, a: int, b: int, c: int, d: int) -> bool:
        return _passes_at(a, b, c, d, self.places)

    def in_words(self) -> str:
        return f"to {counted(self.places, 'decimal place')}" if self.places else "to the nearest whole number"


@dataclass(frozen=True, slots=True)
class Figures:
    figures: int

    def places_for(self, answer: Rational) -> int | None:
        return self.figures - 1 - magnitude(answer) if answer else None

    def passes(self, a: int, b: int, c: int, d: int) -> bool:
        return a != 0 and _passes_at(a, b, c, d, self.figures - 1 - leading_place(a, b))

    def in_words(self) -> str:
        return f"to {counted(self.figures, 'significant figure')}"


@dataclass(frozen=True, slots=True)
class Absolute:
    distance: Rational

    def places_for(self, answer: Rational) -> int | None:
        return _places_within(self.distance)

    def passes(self, a: int, b: int, c: int, d: int) -> bool:
        return abs(a * d - c * b) * self.distance.denominator <= self.distance.numerator * b * d

    def in_words(self) -> str:
        return f"to within {written(self.distance)} either way"


@dataclass(frozen=True, slots=True)
class Relative:
    share: Rational

    def places_for(self, answer: Rational) -> int | None:
        return _places_within(self.share * absolute(answer))

    def passes(self, a: int, b: int, c: int, d: int) -> bool:
        return abs(a * d - c * b) * self.share.denominator <= self.share.numerator * abs(a) * d

    def in_words(self) -> str:
        return f"to within {written(self.share * 100)}% either way"


Rule = Default | Exact | Places | Figures | Absolute | Relative


@dataclass(frozen=True, slots=True)
class Tolerance:
    """One or more rules, of which any one is enough. The exact answer always passes."""

    rules: tuple[Rule, ...] = (Default(),)

    @property
    def is_exact(self) -> bool:
        return all(isinstance(rule, Exact) for rule in self.rules)

    def accepts(self, answer: Rational, response: Rational) -> bool:
        return self.passes(answer.numerator, answer.denominator, response.numerator, response.denominator)

    def passes(self, a: int, b: int, c: int, d: int, equal_passes: bool = True) -> bool:
        """Whether c/d is accepted for a/b. Bounds on a number can be equal where the numbers are not."""
        for rule in self.rules:
            if rule.passes(a, b, c, d):
                return True
        return equal_passes and a * d == c * b

    def roundings(self, value: Rational) -> list[Rational]:
        """The value rounded as each rule asks, or as finely as its distance needs."""
        return [round_to(value, places) for rule in self.rules if (places := rule.places_for(value)) is not None]

    def places_for(self, answer: Rational) -> int | None:
        """The decimal places (negative for tens, hundreds…) that the first rounding rule asks for; None if exact."""
        return next((places for rule in self.rules if (places := rule.places_for(answer)) is not None), None)


def read_tolerance(spec: object) -> Tolerance:
    """A tolerance as it is written in YAML: nothing, `exact`, a mapping of rules, or a list of those."""
    if spec is None:
        return Tolerance()
    if isinstance(spec, Tolerance):
        return spec
    rules: list[Rule] = []
    for entry in spec if isinstance(spec, list | tuple) else [spec]:
        if isinstance(entry, Mapping):
            rules += [_read_rule(str(name), str(amount).strip()) for name, amount in entry.items()]
        elif isinstance(entry, str) and entry.strip().casefold() == "exact":
            rules.append(Exact())
        else:
            raise Fault(f"'{str(entry)[:60]}' is not a tolerance. {_HOW}")
    if not rules:
        raise Fault(f"This tolerance has no rule. {_HOW}")
    return Tolerance(tuple(dict.fromkeys(rules)))


_HOW = "Write exact, {places: 2}, {figures: 3}, {absolute: 0.5} or {relative: 1%}."
_NAMES = ("places", "figures", "absolute", "relative")


def _read_rule(name: str, text: str) -> Rule:
    if name not in _NAMES:
        raise Fault(f"'{name}' is not a tolerance rule.{suggestion(name, _NAMES)} {_HOW}")
    if name in ("places", "figures"):
        least = int(name == "figures")
        if not (re.fullmatch(r"\d{1,3}", text) and least <= int(text) <= MAX_PLACES):
            raise Fault(f"'{name}' must be a whole number from {least} to {MAX_PLACES}, not '{text[:60]}'.")
        return Places(int(text)) if name == "places" else Figures(int(text))
    found = _AMOUNT.fullmatch(text)
    if not found:
        raise Fault(f"'{name}' must be a number that isn't negative, such as 0.05, not '{text[:60]}'.")
    if name == "relative":
        return Relative(Fraction(found[1]) / (100 if found[2] else 1))
    if found[2]:
        raise Fault(f"An absolute tolerance is a plain number. For a percentage write {{relative: {text}}}.")
    return Absolute(Fraction(found[1]))


def _passes_at(a: int, b: int, c: int, d: int, places: int) -> bool:
    return a * c >= 0 and (round_alike(a, b, c, d, places) or is_rounding(a, b, c, d, places))


def _places_within(distance: Rational) -> int | None:
    return max(0, -magnitude(distance)) if distance else None
