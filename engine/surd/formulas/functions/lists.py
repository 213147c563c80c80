"""Lists"""

from functools import cmp_to_key, reduce
from itertools import accumulate, chain
from typing import Any

from surd.errors import Fault
from surd.exact import Number, Value, compare, is_rational, is_symbolic
from surd.formulas import operators
from surd.formulas.budget import check_length
from surd.formulas.registry import Flag, Items, Numbers, Whole, function
from surd.formulas.tex import Shown, Tex, added


def in_order(numbers: tuple[Number, ...]) -> list[Number]:
    return sorted(numbers) if all(map(is_rational, numbers)) else sorted(numbers, key=cmp_to_key(compare))


def named(name: str) -> Any:
    """Working that shows a call as its name and the numbers that it gets."""

    def show(*arguments: Shown) -> Tex:
        pieces: list[Any] = [*chain.from_iterable((a,) if isinstance(a, Tex) else a for a in arguments)]
        comma = r";\ " if any("," in piece.source for piece in pieces) else r",\ "
        return Tex(rf"\operatorname{{{name}}}\left({comma.join([piece.source for piece in pieces])}\right)")

    return show


@function()
def len_(items: Items) -> int:
    """How many items the list has."""
    return len(items)


@function(show=added)
def sum_(items: Items) -> Number:
    """The total. `true` counts as 1, so `sum(x > 0)` counts the positive items."""
    return operators.total(map(operators.number, items))


@function()
def product(numbers: Numbers) -> Value:
    """The items multiplied together."""
    return reduce(operators.multiply, [1, *numbers])


@function()
def cumulative(numbers: Numbers) -> Value:
    """The running totals."""
    return tuple(accumulate(map(operators.number, numbers), operators.add))


@function(show=named("min"))
def min_(*numbers: Value) -> Number:
    """The least of a list, or of several arguments."""
    return _extreme(numbers, "min", 0)


@function(show=named("max"))
def max_(*numbers: Value) -> Number:
    """The greatest of a list, or of several arguments."""
    return _extreme(numbers, "max", -1)


@function()
def sorted_(items: Items, by: Numbers = (), reverse: Flag = False) -> Value:
    """The items from least to greatest, or in the order of the numbers in `by`. Ties keep their order."""
    keys = by or tuple(map(operators.number, items))
    if len(keys) != len(items):
        raise Fault(f"sorted() has {len(items)} items but {len(keys)} numbers in 'by'. Give one for each.")
    ranks = keys if all(map(is_rational, keys)) else list(map(cmp_to_key(compare), keys))
    return tuple([items[place] for place in sorted(range(len(items)), key=ranks.__getitem__, reverse=reverse)])


@function()
def distinct(items: Items) -> Value:
    """The list without its repeats."""
    return tuple(dict.fromkeys(items))


@function()
def index(items: Items, item: Value) -> int:
    """Where the item first stands, counted from 0."""
    for place, other in enumerate(items):
        if operators.equal(item, other):
            return place
    raise Fault(f"the list doesn't hold {operators.describe(item)}. Test with 'in' first.")


@function()
def concat(*lists: Value) -> Value:
    """The lists joined end to end. An argument that isn't a list counts as one item."""
    joined = tuple(chain.from_iterable(items if type(items) is tuple else (items,) for items in lists))
    check_length(len(joined))
    return joined


@function()
def repeat(x: Value, n: Whole) -> Value:
    """A list that holds `x`, `n` times."""
    check_length(n)
    return (x,) * n


@function()
def range_(start: Whole, stop: Whole = None, step: Whole = 1) -> Value:  # type: ignore[assignment]
    """The whole numbers from `start` up to, but without, `stop`. `range(n)` is 0 to n − 1."""
    if step == 0:
        raise Fault("range() can't have a step of 0. Give another step.")
    first, last = (0, start) if stop is None else (start, stop)
    check_length(max(0, -((first - last) // step)))
    return tuple(range(first, last, step))


@function()
def zip_(*lists: Items) -> Value:
    """The first items of the lists together, then the second, and so on. The lists have one length."""
    if len(set(map(len, lists))) > 1:
        raise Fault(f"zip() gets lists of {' and '.join(str(len(items)) for items in lists)} items. Make them agree.")
    return tuple(zip(*lists, strict=True))


@function()
def all_(conditions: Items) -> bool:
    """Whether every condition in the list is true."""
    return all(map(operators.truth, conditions))


@function()
def any_(conditions: Items) -> bool:
    """Whether at least one condition in the list is true."""
    return any(map(operators.truth, conditions))


@function()
def chunks(items: Items, size: Whole) -> Value:
    """The list cut into lists of `size` items. The last may be shorter."""
    if size < 1:
        raise Fault("chunks() needs a size of at least 1. Give a larger size.")
    return tuple([items[start : start + size] for start in range(0, len(items), size)])


def _extreme(arguments: tuple[Value, ...], name: str, end: int) -> Number:
    numbers = tuple(map(operators.number, operators.items_of(concat(*arguments))))
    if not numbers:
        raise Fault(f"{name}() gets an empty list. Add a condition under 'require' that rules it out.")
    if not any(map(is_symbolic, numbers)):
        return in_order(numbers)[end]
    if len(numbers) != 2:
        raise Fault(f"{name}() of expressions takes two. Nest the calls.")
    gap = operators.absolute(operators.subtract(*numbers))
    return operators.divide(operators.total([*numbers, gap if end else -gap]), 2)
