"""Pieces of LaTeX that know when they need brackets."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple, TypeAlias

from surd.exact import Value, as_root, is_number, is_rational, latex


class Binding(IntEnum):
    """How tightly a piece holds together."""

    SUM = 1
    NEGATIVE = 2
    PRODUCT = 3
    FRACTION = 4
    ATOM = 5


class Tex(NamedTuple):
    source: str
    binding: Binding = Binding.ATOM

    def within(self, least: Binding) -> str:
        """The source, bracketed if it binds less tightly than this."""
        if self.binding >= least:
            return self.source
        return rf"\left({self.source}\right)" if "\\" in self.source else f"({self.source})"


Shown: TypeAlias = Tex | tuple["Shown", ...]


def tex_of(value: Value, grouped: bool = True) -> Tex:
    if type(value) is int and 0 <= value < 1000:
        return _small(value)
    source = latex(value, grouped)
    if is_rational(value):
        first = source[0]
        return Tex(source, Binding.NEGATIVE if first == "-" else Binding.FRACTION if first == "\\" else Binding.ATOM)
    if not is_number(value) or getattr(value, "is_Atom", False):
        return Tex(source)
    if not as_root(value) and getattr(value, "is_Add", False):
        return Tex(source, Binding.SUM)
    return Tex(source, Binding.NEGATIVE if source[0] == "-" else Binding.PRODUCT)


@cache
def _small(number: int) -> Tex:
    return Tex(str(number))


def added(terms: Sequence[Tex]) -> Tex:
    if len(terms) > 5 and len(terms[0].source) > 8:  # long sums read better with their repeats counted
        counted = Counter(terms).items()
        terms = [
            term if n == 1 else Tex(rf"{n} \times {term.within(Binding.PRODUCT)}", Binding.PRODUCT)
            for term, n in counted
        ]
    if len(terms) == 1:
        return terms[0]
    first, *rest = terms
    pieces = [first.within(Binding.NEGATIVE), *[term.within(Binding.PRODUCT) for term in rest]]
    return Tex(" + ".join(pieces), Binding.SUM)


def over(top: Tex, bottom: Tex) -> Tex:
    return Tex(rf"\frac{{{top.source}}}{{{bottom.source}}}", Binding.FRACTION)


def raised(base: Tex, exponent: Tex) -> Tex:
    return Tex(f"{base.within(Binding.ATOM)}^{{{exponent.source}}}", Binding.FRACTION)


def bars(inside: Tex) -> Tex:
    return Tex(rf"\left|{inside.source}\right|" if "\\" in inside.source else rf"\lvert {inside.source}\rvert ")


def radical(inside: Tex) -> Tex:
    return Tex(rf"\sqrt{{{inside.source}}}", Binding.FRACTION)


def averaged(terms: Sequence[Tex]) -> Tex:
    return over(added(terms), Tex(str(len(terms))))
