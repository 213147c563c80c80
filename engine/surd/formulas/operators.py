"""What the operators do to values. On lists they go element by element."""

import operator
from collections.abc import Callable, Iterable
from math import lcm
from typing import Any

from surd import exact
from surd.errors import Fault
from surd.exact import Interval, Number, Value, bounded, is_number, is_rational, is_symbolic

Operator = Callable[..., Value]
INFINITY = "inf"  # only an interval's end can be infinite, so it is a word and no arithmetic takes it


def describe(value: object) -> str:
    """A value's sort, for a message."""
    if isinstance(value, tuple):
        return "a list" if value else "an empty list"
    if isinstance(value, str):
        return f"the text '{value[:30]}'"
    if isinstance(value, Interval):
        return "an interval"
    return exact.plain(value)[:40] if is_number(value) else "formatted text"


def each(operation: Operator, *operands: Value) -> Value:
    """Apply an operation to its operands, element by element where any is a list."""
    lengths = {len(operand) for operand in operands if type(operand) is tuple}
    if not lengths:
        return operation(*operands)
    if len(lengths) > 1:
        shown = " and ".join(map(str, sorted(lengths)))
        raise Fault(f"lists of {shown} items can't go element by element. To join lists, use concat().")
    (length,) = lengths
    columns = [operand if type(operand) is tuple else (operand,) * length for operand in operands]
    if any(tuple in map(type, column) for column in columns):
        return tuple([each(operation, *row) for row in zip(*columns, strict=True)])
    return tuple(map(operation, *columns))


def number(value: Value) -> Number:
    if not is_number(value):
        raise Fault(f"this needs a number, but gets {describe(value)}. Check the names that it uses.")
    return int(value) if type(value) is bool else value


def truth(value: Value) -> bool:
    if type(value) is bool:
        return value
    remedy = "Put all(…) or any(…) around it." if type(value) is tuple else "Write a comparison, such as n > 0."
    raise Fault(f"a condition is true or false, but this one is {describe(value)}. {remedy}")


def _arithmetic(operation: Callable[[Any, Any], Any]) -> Operator:
    def apply(left: Value, right: Value) -> Value:
        if is_rational(left) and is_rational(right):
            return bounded(operation(left, right))
        return bounded(operation(exact.to_sympy(number(left)), exact.to_sympy(number(right))))

    return apply


add, subtract, multiply = map(_arithmetic, (operator.add, operator.sub, operator.mul))


def divide(left: Value, right: Value) -> Number:
    return exact.divide(number(left), number(right))


def power(left: Value, right: Value) -> Number:
    if type(right) is int and right == 2 and is_rational(left):
        return bounded(left**2)
    return exact.power(number(left), number(right))


def floor_divide(left: Value, right: Value) -> Number:
    return exact.floor_scaled(divide(left, right), 0)


def remainder(left: Value, right: Value) -> Value:
    return subtract(left, multiply(right, floor_divide(left, right)))


def negate(value: Value) -> Value:
    return f"-{INFINITY}" if isinstance(value, str) and value == INFINITY else -number(value)


def absolute(value: Number) -> Number:
    if is_rational(value):
        return -value if value.numerator < 0 else +value
    if is_symbolic(value):
        return bounded(abs(exact.to_sympy(value)))
    return -value if exact.sign(value) < 0 else value


def total(values: Iterable[Number]) -> Number:
    items = tuple(values)
    if not all(map(is_rational, items)):
        import sympy

        if len(items) > exact.arithmetic.MAX_TERMS:
            raise Fault("this adds up too many terms that aren't fractions. Round them first.")
        return bounded(sympy.Add(*map(exact.to_sympy, items)))
    ratios = [item.as_integer_ratio() for item in items]
    common = 1
    for denominator in {denominator for _, denominator in ratios}:
        common = int(bounded(lcm(common, denominator)))
    return bounded(exact.ratio(sum([top * (common // bottom) for top, bottom in ratios]), common))


def equal(left: Value, right: Value) -> bool:
    if is_number(left) and is_number(right):
        if is_symbolic(left) or is_symbolic(right):
            return bool(left == right)
        return exact.compare(left, right) == 0
    if isinstance(left, str) != isinstance(right, str):
        raise Fault(f"{describe(left)} can never equal {describe(right)}. Put quotes around text, and none on numbers.")
    return bool(left == right)


def contains(item: Value, collection: Value) -> bool:
    if isinstance(collection, Interval):
        value = number(item)
        low = -1 if collection.low is None else exact.compare(collection.low, value)
        high = -1 if collection.high is None else exact.compare(value, collection.high)
        return low < collection.low_closed and high < collection.high_closed
    return any(equal(item, other) for other in items_of(collection))


def items_of(value: Value) -> tuple[Value, ...]:
    if not isinstance(value, tuple):
        raise Fault(f"this needs a list, but gets {describe(value)}. Check the names that it uses.")
    return value


def item_at(collection: Value, index: Value | slice) -> Value:
    """A list's item or slice, or the items where a list of conditions is true. An interval's items are its ends."""
    if isinstance(collection, Interval) and collection.low is not None and collection.high is not None:
        collection = (collection.low, collection.high)
    items = items_of(collection)
    if isinstance(index, slice):
        if index.step == 0 or any(type(end) not in (int, type(None)) for end in (index.start, index.stop, index.step)):
            raise Fault("a slice takes whole numbers, and a step that isn't 0. Use // to divide without a remainder.")
        return items[index]
    if isinstance(index, tuple) and bool in map(type, index):
        if len(index) != len(items):
            raise Fault(f"a list of {len(items)} can't be filtered by {len(index)} conditions. Give one for each item.")
        return tuple([item for item, keep in zip(items, index, strict=True) if truth(keep)])
    if isinstance(index, tuple):
        return tuple([item_at(items, position) for position in index])
    if not isinstance(index, int) or not -len(items) <= index < len(items):
        raise Fault(f"a list of {len(items)} has no item {describe(index)}. Count from 0, in whole numbers.")
    return items[index]


def _ordering(*accepted: int) -> Operator:
    return lambda left, right: exact.compare(number(left), number(right)) in accepted


COMPARISONS: dict[str, Operator] = {
    "==": equal,
    "!=": lambda left, right: not equal(left, right),
    "<": _ordering(-1),
    "<=": _ordering(-1, 0),
    ">": _ordering(1),
    ">=": _ordering(0, 1),
}
