"""Printing a value in a sentence, in maths or in code, and the filters that change how."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from surd import exact
from surd.errors import Fault
from surd.exact import MINUS, Interval, Number, is_number, is_rational, is_symbolic
from surd.formulas.operators import describe, multiply, number
from surd.formulas.tex import Binding, Tex, tex_of
from surd.text.markdown import Markdown, escaped
from surd.text.neighbours import Neighbour
from surd.text.settings import Mode, Setting


@dataclass(frozen=True, slots=True)
class Styled:
    """A value, and what filters have asked of it."""

    value: Any
    places: int | None = None
    signed: bool = False
    money: bool = False
    percent: bool = False
    grouped: bool = True
    as_maths: bool = False
    width: int = 0

    @property
    def shown_value(self) -> Number:
        """The number that a reader takes from the page."""
        return self.value if self.places is None else exact.round_to(self.value, self.places + 2 * self.percent)


@dataclass(frozen=True, slots=True)
class Joined:
    items: tuple[Any, ...]
    separator: str


def printed(value: Any, setting: Setting) -> str:
    if setting.mode is Mode.SENTENCE:
        return in_sentence(value)
    if setting.mode is Mode.CODE:
        return _in_code(value)
    shown = in_maths(value)
    if setting.left is not Neighbour.FACTOR:
        # The braces would cost a function's name the space after it.
        space = r"\," if setting.left is Neighbour.FUNCTION and shown.binding is Binding.ATOM else ""
        return f"{space}{{{shown.within(setting.least)}}}"
    if isinstance(value, Styled) and value.signed and setting.least is not Binding.ATOM:
        return shown.source  # its sign is the operator, which braces would cost its spacing
    if shown.source[:1].isdigit() or shown.source.startswith(r"\frac"):  # or it would run into the factor before it
        shown = Tex(shown.source, Binding.SUM)
    return f"{{{shown.within(setting.least)}}}"


def in_sentence(value: Any) -> str:
    if is_rational(value):
        return exact.written(value)
    if isinstance(value, str):
        return value if isinstance(value, Markdown) else escaped(value)
    if isinstance(value, tuple):
        return exact.joined([f"({in_sentence(v)})" if type(v) is tuple else in_sentence(v) for v in value])
    if isinstance(value, Joined):
        return escaped(value.separator).join(map(in_sentence, value.items))
    if isinstance(value, Styled) and not value.as_maths:
        if not is_number(value.value):
            return in_sentence(value.value)
        if value.places is not None or is_rational(value.value):
            return _styled(value, exact.written, r"\$", "%").replace("-", MINUS).replace("+", r"\+")
    if isinstance(value, Interval) and all(end is None or is_rational(end) for end in (value.low, value.high)):
        return escaped(exact.written(value))
    return f"${in_maths(value).source.strip()}$"


def in_maths(value: Any) -> Tex:
    if isinstance(value, Joined):
        is_operator = value.separator.strip() not in (",", ";")
        first, *rest = map(in_maths, value.items or ("",))
        pieces = [first.source, *[piece.within(Binding.PRODUCT if is_operator else Binding.SUM) for piece in rest]]
        return Tex(f" {value.separator} ".join(pieces), Binding.SUM if rest else first.binding)
    if isinstance(value, tuple):
        items = [
            in_maths(item).within(Binding.NEGATIVE) if type(item) is tuple else in_maths(item).source for item in value
        ]
        return Tex((r";\ " if any("," in item for item in items) else r",\ ").join(items), Binding.SUM)
    if not isinstance(value, Styled):
        return tex_of(value)
    if value.places is None and not (value.signed or value.money or value.percent):
        return tex_of(value.value, value.grouped)
    source = _styled(value, lambda size, grouped: tex_of(size, grouped).within(Binding.NEGATIVE), r"\$", r"\%")
    source = source if value.places is None else source.replace(",", "{,}")
    return Tex(
        source, Binding.NEGATIVE if source[0] in "+-" else Binding.ATOM if source[-1].isdigit() else Binding.FRACTION
    )


def _in_code(value: Any) -> str:
    if isinstance(value, tuple | Joined):
        items, separator = (value, ", ") if isinstance(value, tuple) else (value.items, value.separator)
        return separator.join(map(_in_code, items))
    style = value if isinstance(value, Styled) else Styled(value)
    if is_number(style.value) and not isinstance(style.value, bool):
        text = _styled(replace(style, grouped=False), exact.written, "$", "%").replace(MINUS, "-")
    else:
        text = " ".join(exact.written(style.value).replace("`", "'").splitlines())
    return text.rjust(style.width) if style.width > 0 else text.ljust(-style.width)


def _styled(style: Styled, write: Callable[[Number, bool], str], dollar: str, percent: str) -> str:
    value = multiply(style.value, 100) if style.percent else style.value
    if style.places is not None:
        rounded = exact.fixed(value, style.places, style.grouped)
        is_negative, digits = rounded[0] == "-", rounded.removeprefix("-")
    else:
        is_negative = exact.to_sympy(value).could_extract_minus_sign() if is_symbolic(value) else exact.sign(value) < 0
        digits = write(-number(value) if is_negative else value, style.grouped)
    return f"{'-' if is_negative else '+' * style.signed}{dollar * style.money}{digits}{percent * style.percent}"


def _filter(restyle: Callable[..., Styled]) -> Callable[..., Any]:
    def apply(value: Any, *arguments: Any, **named: Any) -> Any:
        if isinstance(value, tuple):
            return tuple([apply(item, *arguments, **named) for item in value])
        if isinstance(value, Joined):
            raise Fault("'join' makes text of a list, so no filter can follow it. Put it last.")
        return restyle(value if isinstance(value, Styled) else Styled(value), *arguments, **named)

    apply.__wrapped__ = restyle  # type: ignore[attr-defined]
    return apply


def _count(value: Any, name: str, most: int) -> int:
    if type(value) is not int or abs(value) > most:
        raise Fault(f"'{name}' gets {describe(value)}. Give it a whole number up to {most}.")
    return value


@_filter
def places(style: Styled, n: Any) -> Styled:
    exact.sign(number(style.value))
    return replace(style, places=_count(n, "places", 50))


@_filter
def money(style: Styled, places: Any = None) -> Styled:
    cents = 0 if type(number(style.value)) is int else 2
    asked = style.places if places is None else _count(places, "money", 50)
    return replace(style, money=True, places=cents if asked is None else asked)


@_filter
def percent(style: Styled, places: Any = None) -> Styled:
    if places is not None:
        places = _count(places, "percent", 50)
    elif style.places is not None:
        places = style.places - 2
    elif exact.decimal_places(number(style.value)) is None:
        places = 2
    number(style.value)
    return replace(style, percent=True, places=places)


@_filter
def signed(style: Styled) -> Styled:
    number(style.value)
    return replace(style, signed=True)


@_filter
def tex(style: Styled) -> Styled:
    return replace(style, as_maths=True)


@_filter
def ungrouped(style: Styled) -> Styled:
    return replace(style, grouped=False)


@_filter
def pad(style: Styled, width: Any) -> Styled:
    return replace(style, width=_count(width, "pad", 100))


def capitalize(value: Any) -> Any:
    return type(value)(value[:1].upper() + value[1:]) if isinstance(value, str) else value


def join(value: Any, separator: Any = ", ") -> Joined:
    if not isinstance(value, tuple) or not isinstance(separator, str) or len(separator) > 20:
        raise Fault("'join' takes a list and a short separator in quotes. Write it like {{ x | join(' + ') }}.")
    return Joined(value, separator)


FILTERS: dict[str, Callable[..., Any]] = {
    "tex": tex,
    "places": places,
    "money": money,
    "percent": percent,
    "signed": signed,
    "ungrouped": ungrouped,
    "pad": pad,
    "capitalize": capitalize,
    "join": join,
}
