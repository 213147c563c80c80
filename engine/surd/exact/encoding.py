"""Exact values as JSON and back, with no parser in between. Keys and drill databases hold this form."""

from functools import cache
from typing import Any

from surd.errors import Fault
from surd.exact.arithmetic import bounded, root
from surd.exact.values import (
    Interval,
    Value,
    as_root,
    domain_of,
    from_sympy,
    is_number,
    is_rational,
    ratio,
    symbol,
    to_sympy,
)

_CONSTANTS = {"Pi": "pi", "Exp1": "E"}
_SYMPY_FUNCTIONS = (
    "Add Mul Pow Abs sign floor ceiling Min Max exp log factorial binomial gamma lowergamma uppergamma "
    "sin cos tan sec csc cot asin acos atan erf erfc erfinv"
)


def encode(value: Value) -> Any:
    if isinstance(value, int):
        return value
    if is_rational(value):
        return str(value)
    if isinstance(value, tuple):
        return [encode(item) for item in value]
    if isinstance(value, str):
        return {"text": value}
    if isinstance(value, Interval):
        ends = [None if end is None else encode(end) for end in (value.low, value.high)]
        return {"interval": [*ends, value.low_closed, value.high_closed]}
    if surd := as_root(value):
        return {"root": [encode(surd[0]), surd[1]]}
    expression = to_sympy(value)
    name = type(expression).__name__
    if expression.is_Symbol:
        return {"symbol": [expression.name, domain_of(expression)]}
    if name in _CONSTANTS:
        return {"constant": name}
    if name not in _functions():
        raise Fault(f"the value {expression} holds '{name}', which can't be stored. Write it another way, or round it.")
    return {name: [encode(from_sympy(argument)) for argument in expression.args]}


def decode(data: Any) -> Value:
    try:
        return _decoded(data)
    except (AttributeError, KeyError, TypeError, ValueError, ZeroDivisionError) as error:
        raise Fault(f"a stored value is damaged: {str(data)[:60]}") from error


def _decoded(data: Any) -> Any:
    if isinstance(data, int):
        return data
    if isinstance(data, str):
        numerator, _, denominator = data.partition("/")
        return ratio(int(numerator), int(denominator or 1))
    if isinstance(data, list):
        return tuple([item if type(item) is int else _decoded(item) for item in data])
    ((name, content),) = data.items()
    match name:
        case "text":
            return str(content)
        case "root":
            return root(_decoded(content[0]), int(content[1]))
        case "interval":
            low, high = (None if end is None else _decoded(end) for end in content[:2])
            return Interval(low, high, bool(content[2]), bool(content[3]))
        case "symbol":
            return symbol(*content)
        case "constant":
            import sympy

            return getattr(sympy, _CONSTANTS[content])
    arguments = [to_sympy(argument) for argument in _decoded(content)]
    if not all(map(is_number, arguments)):  # sympy would parse text
        raise TypeError(name)
    return bounded(_functions()[name](*arguments, evaluate=False))


@cache
def _functions() -> dict[str, Any]:
    import sympy

    from surd.exact import distributions  # noqa: F401  (its classes are found through Held)
    from surd.exact.held import Held

    held = [Held]
    for function in held:
        held.extend(function.__subclasses__())
    return {name: getattr(sympy, name) for name in _SYMPY_FUNCTIONS.split()} | {f.__name__: f for f in held}
