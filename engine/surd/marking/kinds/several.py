"""What sets and lists share: reading several items, and adding up their marks."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from surd.exact import Value
from surd.marking.items import Item, read_item, unwrapped
from surd.marking.kinds.kind import Kind
from surd.marking.marks import Mark, Unreadable, Verdict, tally
from surd.marking.models import checked
from surd.marking.readings import Fork, Reader
from surd.marking.rules import Rules
from surd.marking.terms import held_value
from surd.marking.typed.pasted import Passage, passage_of
from surd.marking.typed.splitting import inside_brackets, split_items

if TYPE_CHECKING:
    pass

_EMPTY = re.compile(
    r"∅|Ø|ø|none|nothing|(?:the\s+)?empty(?:\s+(?:set|list))?|no\s+(?:real\s+)?(?:solution|root)s?", re.I
)
_PLUS_OR_MINUS = re.compile(r"±|\+/?-")


class Items(NamedTuple):
    items: tuple[Item, ...]
    brackets: str

    def plain(self) -> str:
        return self.brackets[0] + ", ".join(item.plain() for item in self.items) + self.brackets[1]

    def latex(self) -> str:
        left, right = (rf"\{bracket}" if bracket in "{}" else bracket for bracket in self.brackets)
        return rf"\left{left}" + r",\ ".join(item.latex() for item in self.items) + rf"\right{right}"

    def value(self) -> "Value | None":
        values = [item.value() for item in self.items]
        return None if any(value is None for value in values) else tuple(values)


class SeveralKind(Kind):
    """A kind whose answer is a tuple of values."""

    def check(self, answer: Value, rules: Rules) -> Value:
        values = answer if isinstance(answer, tuple) else (answer,)
        return tuple(checked(value, rules.tolerance, rules, may_vary=True) for value in values)

    def hold(self, response: Items, rules: Rules) -> Any:
        return tuple(item.held() for item in response.items)

    def value_of(self, held: Any, rules: Rules) -> Value:
        return tuple(map(held_value, held))

    def rule(self, rules: Rules) -> str:
        return rules.in_words(several=True)


def read_items(text: str, rules: Rules, reader: Reader, both_signs: bool) -> list[Item]:
    passage = passage_of(text)
    bare = unwrapped(passage, rules, reader)
    inside = inside_brackets(bare)
    if inside is not None:
        if bare.text[0] + bare.text[-1] not in ("()", "[]", "{}"):
            raise Unreadable("These brackets are not a pair.", bare.places[-2])
        bare = inside
    if not bare.text or _EMPTY.fullmatch(bare.text):
        if inside is None and not bare.text:
            raise Unreadable("Something is missing at the end.", passage.places[-1])
        return []
    pieces = split_items(bare, reader)
    for piece in pieces:
        if piece.text.startswith(("{", "[")) and inside_brackets(piece):
            raise Unreadable("Each item is one value, with no braces or square brackets round it.", piece.at)
    if both_signs:
        pieces = [signed for piece in pieces for signed in _with_each_sign(piece, reader)]
    return [read_item(piece, rules, reader, may_vary=True) for piece in pieces]


def added_up(right: int, extra: int, wanted: int, others: Sequence[Mark]) -> Mark:
    """The mark for all the items. `others` has the best mark of each one that isn't right."""
    mark = tally(right, extra, wanted)
    if unsure := [other for other in others if other.verdict is Verdict.REVIEW]:
        return unsure[0]
    if others and right + len(others) == wanted and others[0].reason and len({other.reason for other in others}) == 1:
        slip = others[0]
        return mark._replace(reason=slip.reason, feedback=slip.feedback, costs_attempt=slip.costs_attempt)
    return mark


def _with_each_sign(piece: Passage, reader: Reader) -> list[Passage]:
    found = list(_PLUS_OR_MINUS.finditer(piece.text))
    if len(found) != 1:
        return [piece]
    start, end = found[0].span()
    could_be_a_sum = found[0][0] == "+-" and piece.text[:start].strip()[-1:] not in "="
    if could_be_a_sum and not reader.turns(Fork.BOTH_SIGNS):
        return [piece]
    return [Passage(piece.text[:start] + sign.ljust(end - start) + piece.text[end:], piece.places) for sign in "+-"]
