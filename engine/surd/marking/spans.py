"""Reading an interval: in brackets, as inequalities, in words, with a dash, or as a lone number."""

import re
from typing import TYPE_CHECKING, NamedTuple

from surd.exact import Interval, Value
from surd.marking.forms import is_one_number
from surd.marking.items import Item, read_item, unwrapped
from surd.marking.marks import Reason, Unreadable
from surd.marking.readings import Fork, Reader
from surd.marking.rules import Rules
from surd.marking.tree import unsigned
from surd.marking.typed.pasted import Passage
from surd.marking.typed.splitting import inside_brackets, outside_brackets, split, split_items
from surd.marking.typed.vocabulary import FUNCTIONS

if TYPE_CHECKING:
    pass

_INFINITY = re.compile(r"([-+]?)\s*(?:∞|oo|inf(?:inity|ty)?)", re.IGNORECASE)
_EVERYTHING = re.compile(r"R|(?i:(?:all|any|the)\s+(?:reals?(?:\s+numbers?)?|numbers?))")
_RELATION = re.compile(r"<=|>=|=<|=>|<|>")
_AND = re.compile(r"\band\b|&&?|,\s|;", re.IGNORECASE)
_SUCH_THAT = re.compile(r"\{\s*[^\W\d]\w*\s*(?:∈\s*R\s*)?[|:](.*)\}", re.DOTALL)
_NAME = re.compile(r"\\?[^\W\d][\w{}]*|")
_IN_WORDS = re.compile(
    r"""(?: (?: (?:any|all|every)\w* \s+ (?:(?!not|strictly)[^\W\d]+\s+){0,2}? | [^\W\d] \s+ (?:is\s+|lies\s+)? )
            (?=between|from) )?
        (?: between \s (?P<a>.+?) \s (?:and|&) \s (?P<b>.+?)
          | (?:from\s)? (?P<c>.+?) (?: (?<![^\W\d])(?:to|through|thru)(?![^\W\d]) | \.{2,3} ) (?P<d>.+?)
        ) (?: ,? \s \(? inclusive \)? )?""",
    re.IGNORECASE | re.VERBOSE,
)
_DASH = re.compile(r"(?<=[^-\seE(^*/+])\s*(--?)|(?<=[^\W\d]e)\s*(-)")
_COMMA = re.compile(r",(?=\S)")
_APPLIED = re.compile(rf"(?!cost$)\\?(?:{'|'.join(FUNCTIONS)})(?:\w|\d\w*|\{{.*)", re.IGNORECASE)
_HOW = "Write an interval like `[low, high]`, `(low, inf)` or `low < x <= high`."


class Span(NamedTuple):
    """An end that is None is infinite, and is never closed."""

    low: Item | None
    high: Item | None
    low_closed: bool
    high_closed: bool

    def plain(self) -> str:
        low, high = self.low.plain() if self.low else "-inf", self.high.plain() if self.high else "inf"
        return f"{'(['[self.low_closed]}{low}, {high}{')]'[self.high_closed]}"

    def latex(self) -> str:
        low, high = self.low.latex() if self.low else r"-\infty", self.high.latex() if self.high else r"\infty"
        return rf"\left{'(['[self.low_closed]}{low},\ {high}\right{')]'[self.high_closed]}"

    def value(self) -> "Value | None":
        low, high = (end and end.value() for end in (self.low, self.high))
        if (self.low and low is None) or (self.high and high is None) or _is_backwards(self.low, self.high):
            return None
        return Interval(low, high, self.low_closed, self.high_closed)


def read_span(passage: Passage, rules: Rules, reader: Reader) -> Span:
    return _SpanReader(rules, reader).read(passage)


class _SpanReader(NamedTuple):
    rules: Rules
    reader: Reader

    def read(self, whole_response: Passage) -> Span:
        passage = unwrapped(whole_response, self.rules, self.reader)
        if found := _SUCH_THAT.fullmatch(passage.text):
            passage = passage.group(found, 1)
        if _EVERYTHING.fullmatch(passage.text):
            return Span(None, None, False, False)
        if _RELATION.search(passage.text):
            return self._inequalities(passage)
        span = self._in_brackets(passage) or self._in_words(passage) or self._with_a_dash(passage)
        if span:
            return span
        inside = inside_brackets(passage)
        if inside and (span := self._in_words(inside) or self._with_a_dash(inside)) and passage.text[0] == "[":
            return span
        if inside and (span or (passage.text[0] == "{" and len(split_items(inside, self.reader)) > 1)):
            raise Unreadable(f"This is not clear as an interval. {_HOW}", passage.at)
        if len(ends := split(passage, _COMMA)) == 2 and self.reader.turns(Fork.ENDS):
            return self._between(ends[0], ends[1], True, True)
        try:
            only = read_item(whole_response, self.rules, self.reader, may_vary=False)
        except Unreadable as trouble:
            advice = _HOW if trouble.reason is Reason.NOT_UNDERSTOOD else ""
            feedback = f"{trouble.feedback.removesuffix(' Give one answer.')} {advice}".strip()
            raise Unreadable(feedback, trouble.position, trouble.reason) from None
        return Span(only, only, True, True)

    def _in_brackets(self, passage: Passage) -> Span | None:
        text = passage.text
        if len(text) < 3 or text[0] not in "([]" or text[-1] not in ")][":
            return None
        # ]3, 5[ is how French and German schools write an open interval.
        inside = inside_brackets(Passage(f"({text[1:-1]})", passage.places))
        ends = split_items(inside, self.reader) if inside else []
        if len(ends) > 2:
            raise Unreadable("An interval has two ends. Put `;` between them.", ends[2].at)
        if len(ends) < 2:
            return None
        span = self._between(ends[0], ends[1], text[0] == "[", text[-1] == "]")
        if (span.low_closed, span.high_closed) != (text[0] == "[", text[-1] == "]"):
            at = passage.at if text[0] == "[" and span.low is None else passage.places[-2]
            raise Unreadable("Infinity is not a number in the interval, so it takes a round bracket.", at)
        return span

    def _in_words(self, passage: Passage) -> Span | None:
        found = None if inside_brackets(passage) else _IN_WORDS.fullmatch(passage.text)
        if not found:
            return None
        first, second = (passage.group(found, name) for name in ("ab" if found["a"] else "cd"))
        span = self._between(first, second, True, True)
        return Span(span.high, span.low, True, True) if _is_backwards(span.low, span.high) else span

    def _with_a_dash(self, passage: Passage) -> Span | None:
        """`3-5` is a range, but `3-sqrt(2)` is a difference: a dash joins only two plain numbers."""
        dash = next(outside_brackets(_DASH, passage.text), None)
        if dash is None:
            return None
        at = dash.start(dash.lastindex or 0)
        try:
            span = self._between(passage.cut(0, at), passage.cut(at + 1), True, True)
        except Unreadable:
            return None
        trees = [side.tree for end in (span.low, span.high) if end for side in end.sides]
        if not all(is_one_number(tree) or unsigned(tree).op == "percent" for tree in trees):
            return None
        if _is_backwards(span.low, span.high):
            raise Unreadable("This could be a range or a subtraction. Put the lower end first.", passage.places[at])
        return span

    def _inequalities(self, passage: Passage) -> Span:
        ends: dict[bool, tuple[Passage, bool]] = {}  # by whether it is the high end
        names = set()
        for clause in split(passage, _AND):
            pieces = split(clause, _RELATION)
            signs = [found[0] for found in outside_brackets(_RELATION, clause.text)]
            place = self._place_of_name(pieces)
            if place is None:
                raise Unreadable(f"This is not an interval. {_HOW}", clause.at)
            names.add(pieces[place].text)
            for number, sign in enumerate(signs):
                is_after = number >= place
                is_high = ("<" in sign) == is_after
                if is_high in ends or len(names - {""}) > 1:
                    raise Unreadable(f"These don't make one interval. {_HOW}", pieces[number + is_after].at)
                ends[is_high] = pieces[number + is_after], "=" in sign
        low, high = (self._end(ends[is_high][0], is_high) if is_high in ends else None for is_high in (False, True))
        return Span(low, high, low is not None and ends[False][1], high is not None and ends[True][1])

    def _place_of_name(self, pieces: list[Passage]) -> int | None:
        named = [place for place, piece in enumerate(pieces) if _is_a_name(piece.text)]
        if len(pieces) == 3:
            return 1 if pieces[1].text and 1 in named else None
        named = [place for place in named if pieces[place].text != "e"] or named
        return named[0] if len(pieces) == 2 and len(named) == 1 and (named[0] == 0 or pieces[1].text) else None

    def _between(self, first: Passage, second: Passage, low_closed: bool, high_closed: bool) -> Span:
        low, high = self._end(first, False), self._end(second, True)
        return Span(low, high, low_closed and low is not None, high_closed and high is not None)

    def _end(self, passage: Passage, is_high: bool) -> Item | None:
        infinite = _INFINITY.fullmatch(passage.text)
        if not infinite:
            return read_item(passage, self.rules, self.reader, may_vary=False)
        if (infinite[1] == "-") == is_high:
            raise Unreadable("An interval can start at `-inf` and end at `inf`, but not the other way.", passage.at)
        return None


def _is_a_name(text: str) -> bool:
    is_value = _INFINITY.fullmatch(text) or re.match(r"\\?(?:pi$|π|sqrt|frac)", text) or _APPLIED.fullmatch(text)
    return bool(_NAME.fullmatch(text)) and not is_value


def _is_backwards(low: Item | None, high: Item | None) -> bool:
    first, second = (end and end.sides[-1].real for end in (low, high))
    return bool(first and second and first.near.low * second.near.scale > second.near.high * first.near.scale)
