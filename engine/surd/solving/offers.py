"""A number presented as five options, with nothing in their places, sizes or format to give the right one away."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count
from typing import Any, NamedTuple

from surd.exact import MINUS, Rational, approximate, decimal_places, fixed, magnitude, round_scaled, unscaled
from surd.formulas import Dice
from surd.marking import Expected, Rules
from surd.solving.working import places_shown, unit_after

OPTIONS = 5
# With more, mistakes that always fall on one side would fix the answer's rank among the options.
_ALWAYS_SHOWN = 2


class Offer(NamedTuple):
    """The options as counts of the last decimal place shown, and for each the declared mistake that it is, if any."""

    counts: tuple[int, ...]
    places: int
    right: int
    mistakes: tuple[int | None, ...]

    def texts(self, rules: Rules) -> tuple[str, ...]:
        digits = (fixed(self.value(at), self.places, grouped=True) for at in range(OPTIONS))
        return tuple([number.replace("-", MINUS) + unit_after(rules) for number in digits])

    def value(self, at: int) -> Rational:
        return unscaled(self.counts[at], self.places)


def make_offer(expected: Expected, mistakes: Sequence[Any], dice: Dice) -> Offer:
    """`mistakes` holds the declared mistakes' values, with None for those that don't apply."""
    answer: Any = expected.answer
    slips = {at: value for at, value in enumerate(mistakes) if value is not None}
    places = _places(answer, list(slips.values()), expected)
    right = round_scaled(answer, places)
    usable: dict[int, int] = {}
    for at, value in slips.items():
        if (shown := round_scaled(value, places)) != right and not expected.confuses(unscaled(shown, places)):
            usable.setdefault(shown, at)
    # The answer's rank is drawn evenly among those that the mistakes which are always shown leave open.
    candidates = dice.shuffled(list(usable))
    lower, higher = ([shown for shown in candidates if (shown < right) == side] for side in (True, False))
    kept_below = sum(shown < right for shown in candidates[:_ALWAYS_SHOWN])
    rank = kept_below + dice.below(OPTIONS - len(candidates[:_ALWAYS_SHOWN]))
    fitting = (*lower[:rank], *higher[: OPTIONS - 1 - rank])
    chosen: dict[int, int | None] = {right: None} | {shown: usable[shown] for shown in fitting}
    below = rank - len(lower[:rank])
    ceiling = _ceiling(answer, expected)
    room = {
        -1: right if right > 0 else None,
        1: -right if right < 0 else ceiling and round_scaled(ceiling, places) - right,
    }
    grid = _grid(answer, places)
    gap = _gap(right, list(chosen), grid, dice)
    for side, wanted in ((-1, len(chosen) + below), (1, OPTIONS), (-1, OPTIONS), (1, OPTIONS)):
        for filler in _outwards(
            approximate(answer, 30) * Fraction(10) ** places, side, gap, grid, room.pop(side, None), dice
        ):
            if len(chosen) >= wanted:
                break
            if not expected.confuses(unscaled(filler, places)):
                chosen.setdefault(filler, None)
    counts = dice.shuffled(list(chosen))
    return Offer(counts, places, counts.index(right), tuple([chosen[option] for option in counts]))


def _places(answer: Any, mistakes: list[Any], expected: Expected) -> int:
    """As few places as show the answer as its rule asks, and keep the mistakes apart from it."""
    asked = max(places_shown(answer, expected.rules), 0)
    ends = [decimal_places(value) for value in (answer, *mistakes)]
    places = min(asked, max(asked if end is None else end for end in ends))
    while places < asked + 4 and any(round_scaled(value, places) == round_scaled(answer, places) for value in mistakes):
        places += 1
    return places


def _ceiling(answer: Any, expected: Expected) -> int | None:
    """A share or a percentage has no believable neighbour above its whole."""
    near = approximate(answer, 30)
    return (100 if 0 < near <= 100 else None) if expected.rules.in_percent else 1 if 0 < near < 1 else None


def _grid(answer: Any, places: int) -> Fraction:
    """Fillers are as round as the answer: sevenths beside sevenths, tens beside tens. In units of the last place."""
    unit = Fraction(10) ** places
    denominator = getattr(answer, "denominator", None)
    if denominator is None or denominator > 100:
        return Fraction(1)
    if denominator == 1 and answer:
        roundest = (size for power in range(magnitude(answer) - 1, -1, -1) for size in (10**power * 5, 10**power))
        return next((size for size in roundest if answer % size == 0 and size * 4 <= abs(answer)), 1) * unit
    return max(unit / denominator, Fraction(1))


def _gap(right: int, chosen: list[int], grid: Fraction, dice: Dice) -> Fraction:
    """The usual step between fillers: like the step to a near mistake, so that the answer isn't in a cluster."""
    near = [abs(other - right) for other in chosen if 0 < abs(other - right) <= (abs(right) or abs(other))]
    return max(
        Fraction(near[dice.below(len(near))], 2) if near else Fraction(abs(right) * (8 + dice.below(13)), 100), grid
    )


def _outwards(start: Rational, side: int, gap: Fraction, grid: Fraction, room: int | None, dice: Dice) -> Iterator[int]:
    """Fillers ever farther to one side, as long as there is room."""
    gap = gap if room is None else min(gap, Fraction(room, OPTIONS))
    distance = Fraction(0)
    for tried in count():
        distance += max(round(gap * (50 + dice.below(101)) / 100 / grid), 1) * grid * 2 ** max(tried - 8, 0)
        if room is not None and distance >= room:
            return
        yield round(start + side * distance)
