"""Random draws

These work only under `parameters`. Bounds are inclusive.
"""

from surd.errors import Fault
from surd.exact import Number, Value, bounded, floor_scaled, plain, ratio, round_to, unscaled
from surd.formulas.budget import check_length
from surd.formulas.dice import Dice
from surd.formulas.registry import Flag, Fractional, Items, Places, Whole, function

_MOST_NORMALS = 1000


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


@function(random=True, steps=60)
def normal(dice: Dice, mean: Fractional, sd: Fractional, places: Places = 0) -> Number:
    """A draw from a normal distribution, rounded to `places` decimal places."""
    from mpmath import libmp

    # Box and Muller's method in mpmath's integer arithmetic, which unlike floats is the same on every machine.
    first, second = (libmp.from_man_exp(1 + dice.below(2**64), -64) for _ in range(2))
    radius = libmp.mpf_sqrt(libmp.mpf_mul_int(libmp.mpf_log(first, 64), -2, 64), 64)
    z = libmp.mpf_mul(radius, libmp.mpf_cos_pi(libmp.mpf_shift(second, 1), 64))
    return bounded(round_to(mean + sd * ratio(int(libmp.to_int(libmp.mpf_shift(z, 60))), 2**60), places))


@function(random=True, steps=3000)
def normals(dice: Dice, n: Whole, mean: Fractional, sd: Fractional, places: Places = 0) -> Value:
    """A list of `n` such draws, at most 1,000."""
    if not 0 <= n <= _MOST_NORMALS:
        raise Fault(f"normals() draws between 0 and {_MOST_NORMALS:,} numbers. Ask for fewer.")
    return tuple([normal(dice, mean, sd, places) for _ in range(n)])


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
