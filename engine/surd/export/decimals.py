"""A tolerance as ranges of plain decimals, which is all that a platform can mark."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from surd.exact import (
    Number,
    Rational,
    absolute,
    approximate,
    decimal_places,
    fixed,
    floor_scaled,
    is_rational,
    magnitude,
    round_to,
    unscaled,
)
from surd.export.questions import Reply, Span
from surd.marking import Absolute, Default, Exact, Figures, Places, Relative, Rules

# Platforms compare floating-point numbers, which are sure of this many digits with some to spare.
FIGURES = 13
# Past the places asked for, this many are told apart.
_DEEPER = 4

Way = Exact | Places | Absolute | Relative


class DecimalRule(NamedTuple):
    """The ways to be right in one variant, of which any one is enough."""

    ways: tuple[Way, ...]

    def in_words(self) -> str:
        ways = [_in_words(way) for way in self.ways if not isinstance(way, Exact)]
        return f"Give it {' or '.join(ways)}." if ways else "Give it exactly, with no rounding."

    def places(self, value: Number) -> int:
        """The decimal places that it takes to type this value by the rule."""
        near = _near(value)
        asked = (way.places_for(near) for way in self.ways)
        exact = decimal_places(value)
        return next((places for places in asked if places is not None), _DEEPER if exact is None else exact)

    def reply(self, value: Number, kept: int | None, credit: Rational = 1, feedback: str = "") -> Reply:
        """What counts as this value, on a platform that rounds what is typed to `kept` places."""
        spans = [span for way in self.ways for span in _spans(way, value, self.places(value))]
        if kept is not None:
            spans = [Span(min(_roundings(low, kept)), max(_roundings(high, kept))) for low, high in spans]
        return Reply(round_to(value, self.places(value)), _merged(spans), credit, feedback)


def decimal_rule(
    rules: Rules, answers: Sequence[Number], mistakes: Sequence[Number], kept: int | None
) -> DecimalRule | None:
    """The rule to state for these answers, or None if the platform can't keep enough digits to mark by it.

    Where the places are ours to choose, they are enough to tell the mistakes from the answers.
    """
    for extra in range(_DEEPER + 1):
        ways = dict.fromkeys(_way(rule, rules, answers, extra) for rule in _needed(rules))
        rule = DecimalRule(tuple(ways))
        for answer in answers:
            places = rule.places(answer)
            if magnitude(answer) + places >= FIGURES or (kept is not None and places > kept):
                return None
        right = [span for answer in answers for span in rule.reply(answer, kept).spans]
        slips = (rule.reply(mistake, kept).shown for mistake in mistakes)
        if not any(low <= slip <= high for slip in slips for low, high in right):
            return rule
    return None


def decimal(value: Rational) -> str:
    """A value whose digits end, with all of them."""
    places = decimal_places(value)
    return fixed(value, 7 if places is None else places)


def _needed(rules: Rules) -> Iterator[Default | Figures | Way]:
    """Beside any other rule, `exact` adds nothing."""
    tolerance = rules.tolerance
    return (rule for rule in tolerance.rules if tolerance.is_exact or not isinstance(rule, Exact))


def _way(rule: Default | Figures | Way, rules: Rules, answers: Sequence[Number], extra: int) -> Way:
    if isinstance(rule, Places) or (isinstance(rule, Absolute | Relative) and rule.places_for(1) is not None):
        return rule
    if isinstance(rule, Default | Figures):
        if rules.form == "integer" and isinstance(rule, Default):
            return Exact()
        asked = [places for answer in answers if (places := rule.places_for(_near(answer))) is not None]
        return Places(max(asked, default=2) + extra)
    if all(decimal_places(answer) is not None for answer in answers):
        return Exact()
    return Places(max(2, *(Default().places_for(_near(answer)) or 0 for answer in answers)) + extra)


def _in_words(way: Way) -> str:
    if isinstance(way, Places) and way.places < 0:
        return f"to the nearest {10**-way.places:,}"
    return way.in_words()


def _spans(way: Way, value: Number, places: int) -> list[Span]:
    if isinstance(way, Exact):
        return [Span(round_to(value, places), round_to(value, places))]
    if isinstance(way, Places):
        return _all_roundings(value, way.places)
    near = _near(value)
    distance = way.distance if isinstance(way, Absolute) else way.share * absolute(near)
    deepest = _deepest(value, places + 2)
    low, high = _outwards(near - distance, deepest).high, _outwards(near + distance, deepest).low
    return [Span(low, high) if low <= high else _outwards(value, deepest)]


def _all_roundings(value: Number, places: int) -> list[Span]:
    """The least that holds every correct rounding to this many places or more."""
    deepest = _deepest(value, places)
    first = _roundings(value, places)
    finer = [near for at in range(places + 1, deepest) for near in _roundings(value, at)]
    held = [round_to(value, places), *finer, *_outwards(value, deepest)]
    # At an exact half, nothing between the value and its neighbour on the side of zero is a rounding of it.
    return [Span(min(held), max(held)), *(Span(near, near) for near in first)]


def _deepest(value: Number, places: int) -> int:
    return max(min(places + _DEEPER, FIGURES - 1 - magnitude(value)), places + 1)


def _outwards(value: Number, places: int) -> Span:
    low = unscaled(floor_scaled(value, places), places)
    return Span(low, low if is_rational(value) and low == value else low + unscaled(1, places))


def _roundings(value: Number, places: int) -> tuple[Rational, ...]:
    """The correct rounding, or at an exact half both."""
    low, high = _outwards(value, places)
    return (low, high) if is_rational(value) and Fraction(low + high, 2) == value else (round_to(value, places),)


def _merged(spans: list[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.low <= merged[-1].high:
            merged[-1] = Span(merged[-1].low, max(merged[-1].high, span.high))
        else:
            merged.append(span)
    return tuple(merged)


def _near(value: Number) -> Rational:
    return approximate(value, 40)
