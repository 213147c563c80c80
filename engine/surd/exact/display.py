"""Exact values as text. Only `fixed` rounds."""

import re
from collections.abc import Callable
from fractions import Fraction

from surd.exact.rounding import decimal_places, round_scaled
from surd.exact.values import Interval, Number, Rational, Value, as_root

MINUS = "−"
_LATEX_SPECIALS = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}


def fixed(value: Number, places: int, grouped: bool = False) -> str:
    """The value rounded to a decimal with exactly this many places, in ASCII."""
    count = round_scaled(value, places)
    if places <= 0:
        return format(count * 10**-places, "," if grouped else "")
    whole, fraction = divmod(abs(count), 10**places)
    return f"{'-' if count < 0 else ''}{whole:{',' if grouped else ''}}.{fraction:0{places}}"


def plain(value: Value) -> str:
    """The value in sympy's plain notation: 808/49, 10*sqrt(2), [3, 5]."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple):
        return f"[{', '.join(map(plain, value))}]"
    if isinstance(value, Interval):
        return _interval(value, plain, "-oo", "oo", ", ")
    if surd := as_root(value):
        return _multiple(surd[0], f"sqrt({surd[1]})", "*", "{}/{}")
    return str(value)


def written(value: Value, grouped: bool = True) -> str:
    """The value as a person writes it in a sentence: 2.5, 808/49, 22,760, −3, 10√2."""
    if type(value) is int or type(value) is Fraction:
        return (_decimal(value, grouped) or str(value)).replace("-", MINUS)
    if isinstance(value, str | bool):
        return plain(value)
    if isinstance(value, tuple):
        return joined([f"({written(v, grouped)})" if isinstance(v, tuple) else written(v, grouped) for v in value])
    if isinstance(value, Interval):
        return _interval(value, lambda end: written(end, False), f"{MINUS}∞", "∞", ", ")
    if surd := as_root(value):
        return _multiple(surd[0], f"√{surd[1]}", "", "{}/{}").replace("-", MINUS)
    return plain(value).replace("**", "^").replace("-", MINUS)


def counted(count: int, noun: str) -> str:
    """A count with its noun: 1 sheet, 1,200 sheets."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def joined(items: list[str]) -> str:
    """A list in a sentence: separated by commas, or by semicolons if its items hold commas."""
    return ("; " if any("," in item for item in items) else ", ").join(items)


def latex(value: Value, grouped: bool = True) -> str:
    if type(value) is int or type(value) is Fraction:
        if decimal := _decimal(value, grouped):
            return decimal.replace(",", "{,}")
        top, bottom = value.as_integer_ratio()
        return rf"{'-' if top < 0 else ''}\frac{{{abs(top)}}}{{{bottom}}}"
    if isinstance(value, str | bool):
        escaped = re.sub(r"[\\{}$&#%_~^]", lambda found: _LATEX_SPECIALS.get(found[0], "\\" + found[0]), plain(value))
        return rf"\text{{{escaped}}}"
    if isinstance(value, tuple):
        items = [f"({latex(v, grouped)})" if isinstance(v, tuple) else latex(v, grouped) for v in value]
        return (r";\ " if any("," in item for item in items) else r",\ ").join(items)
    if isinstance(value, Interval):
        ends = _interval(value, lambda end: latex(end, False), r"-\infty", r"\infty", r",\ ")
        return rf"\left{ends[:-1]}\right{ends[-1]}"
    if surd := as_root(value):
        return _multiple(surd[0], rf"\sqrt{{{surd[1]}}}", "", r"\frac{{{}}}{{{}}}")
    from surd.exact.expression_latex import expression_latex

    return expression_latex(value)


def _decimal(value: Rational, grouped: bool) -> str | None:
    """The exact decimal, unless it never ends or is long beside the fraction."""
    if type(value) is int:
        return format(value, "," if grouped else "")
    places = decimal_places(value)
    if places is None or (places > 6 and places > len(str(value))) or places > 1000:
        return None
    return fixed(value, places, grouped)


def _multiple(coefficient: Rational, radical: str, times: str, over: str) -> str:
    top = abs(coefficient.numerator)
    shown = radical if top == 1 else f"{top}{times}{radical}"
    if coefficient.denominator != 1:
        shown = over.format(shown, coefficient.denominator)
    return f"-{shown}" if coefficient.numerator < 0 else shown


def _interval(interval: Interval, show: Callable[[Value], str], lowest: str, highest: str, comma: str) -> str:
    low = f"({lowest}" if interval.low is None else "(["[interval.low_closed] + show(interval.low)
    high = f"{highest})" if interval.high is None else show(interval.high) + ")]"[interval.high_closed]
    return low + comma + high
