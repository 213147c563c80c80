"""Random draws

These work only under `parameters`. Bounds are inclusive.
"""

from surd.errors import Fault
from surd.exact import Number, Value, bounded, floor_scaled, plain, unscaled
from surd.formulas.budget import check_length
from surd.formulas.dice import Dice
from surd.formulas.registry import Flag, Fractional, Items, Places, Whole, function


@function(random=True)
def integer(dice: Dice, low: Whole, high: Whole, step: Whole = 1) -> int:
    """One of `low`, `low + step`, … up to `high`."""
    return low + step * dice.below(_count(low, high, step))


@function(random=True)
def integers(dice: Dice, n: Whole, low: Whole, high: Whole, step: Whole = 1, distinct: Flag = False) -> Value:
    """A list of `n` such numbers, all different if `distinct`."""
    check_length(n)
    count = _count(low, high, step)
    if distinct and n > count:
        raise Fault(f"there are only {count} different numbers to draw {n} from. Widen the range.")
    places = dice.places(n, count) if distinct else [dice.below(count) for _ in range(n)]
    return tuple([low + step * place for place in places])


@function(random=True)
def decimal(dice: Dice, low: Fractional, high: Fractional, places: Places) -> Number:
    """A decimal with at most `places` decimal places."""
    first, last = -floor_scaled(-low, places), floor_scaled(high, places)
    if first > last:
        raise Fault(f"no decimal of {places} places lies from {plain(low)} to {plain(high)}. Widen the range.")
    return bounded(unscaled(integer(dice, first, last), places))


@function(random=True)
def pick(dice: Dice, *items: Value) -> Value:
    """One item of a list, or one of several arguments: `pick([2, 5, 10])` or `pick("A", "B")`."""
    among = items[0] if len(items) == 1 and isinstance(items[0], tuple) else items
    if not among:
        raise Fault("pick() has nothing to pick from. Give it a list with at least one item.")
    return among[dice.below(len(among))]


@function(random=True)
def sample(dice: Dice, items: Items, n: Whole) -> Value:
    """`n` items from different places in the list, in a random order."""
    if not 0 <= n <= len(items):
        raise Fault(f"a list of {len(items)} has no sample of {n}. Ask for fewer.")
    return tuple([items[place] for place in dice.places(n, len(items))])


@function(random=True)
def shuffle(dice: Dice, items: Items) -> Value:
    """The list in a random order."""
    return dice.shuffled(items)


def _count(low: int, high: int, step: int) -> int:
    if step <= 0 or low > high or max(abs(low), abs(high)) > 10**100:
        raise Fault("a draw needs low <= high, both under 10^100, and a step above 0. Check the bounds.")
    return (high - low) // step + 1
