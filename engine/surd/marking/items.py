"""An item is what stands for one value in a response: a label, then one term or several that are said to be equal."""

import re
from typing import NamedTuple

from surd.exact import Rational, Value
from surd.marking.display import as_latex, as_plain
from surd.marking.marks import Reason, Unreadable, quoted
from surd.marking.readings import Fork, Reader
from surd.marking.rules import Rules
from surd.marking.terms import Term, later
from surd.marking.tree import Node, quotient, walk, whole
from surd.marking.typed.pasted import Passage
from surd.marking.typed.splitting import EQUALS, split
from surd.marking.typed.vocabulary import vocabulary

_ROUGHLY = re.compile(r"(?:about|approx(?:imately|\.)?|roughly|around)\s", re.IGNORECASE)
_ONE_NAME = re.compile(r"[^\W\d][\w^{}()\[\]']*")
_ANOTHER_ANSWER = re.compile(r"\d.*\bor\b|[<>≠]", re.IGNORECASE)


class Item(NamedTuple):
    sides: tuple[Term, ...]

    def plain(self) -> str:
        return " = ".join(as_plain(side.tree) for side in self.sides)

    def latex(self) -> str:
        return " = ".join(as_latex(side.tree) for side in self.sides)

    def value(self) -> "Value | None":
        """Of `16/7 ≈ 2.29`, the last side, which is the one that a learner carries on with."""
        return self.sides[-1].value()

    def held(self) -> "Rational | Term":
        """The item as an answer to mark others against."""
        term = self.sides[0]
        rational = term.real.rational if term.real else None
        is_short = rational is not None and max(abs(rational.numerator), rational.denominator) < 10**100
        return rational if rational is not None and is_short else term


def read_item(passage: Passage, rules: Rules, reader: Reader, may_vary: bool) -> Item:
    if not EQUALS.search(passage.text):
        return Item((read_term(passage, rules, reader, may_vary),))
    *earlier, last = split(passage, EQUALS)
    final = read_term(last, rules, reader, may_vary)
    sides: list[Term] = []
    for place, piece in enumerate(earlier):
        met = reader.met, reader.named_unit, reader.named_scale
        try:
            side = read_term(piece, rules, reader, may_vary)
        except Unreadable as trouble:
            # After the first label only a single name is another, so `x = 1 or x = 2` is not the number 2.
            is_label = not sides and (not place or _ONE_NAME.fullmatch(piece.text))
            if not is_label or trouble.reason is not Reason.NOT_UNDERSTOOD or _ANOTHER_ANSWER.search(piece.text):
                raise
            reader.met, reader.named_unit, reader.named_scale = met
            continue
        if sides or not _is_a_name_for(side.tree, final.tree):
            sides.append(side)
    return Item((*sides, final))


def read_term(passage: Passage, rules: Rules, reader: Reader, may_vary: bool) -> Term:
    if roughly := _ROUGHLY.match(passage.text):
        passage = passage.cut(roughly.end())
    tree: Node = later("typed.parser").parse(passage, rules, reader)
    if rules.variables and not may_vary:
        for node in walk(tree):
            if node.op == "variable":
                raise Unreadable(f"Give a number here, with no {quoted(node.text)} in it.", node.at)
    if reader.named_unit and not reader.named_scale:
        scale = vocabulary(tuple(rules.variables), rules.unit).scale
        if scale != 1 and reader.turns(Fork.SCALE):
            tree = quotient(tree, whole(scale))
    return Term(tree, reader.budget, rules.variables, may_vary and bool(rules.variables))


def without_label(passage: Passage) -> Passage:
    """A list or an interval without the label before the whole of it."""
    label, *rest = split(passage, _LABEL_END)
    if not rest or not (not label.text or _LABEL.fullmatch(label.text)):
        return passage
    found = _LABEL_END.search(passage.text, len(label.text))
    return passage.cut(found.end()) if found else passage


_LABEL_END = re.compile(rf"{EQUALS.pattern}|∈|\s(?:is\s+)?in(?=\s*[\[\](\{{])")
_LABEL = re.compile(r"(?![^(]*[,;])(?!.*\b(?:or|to)\b)(?!pi\b).*[^\W\d][^<>]*", re.DOTALL)


def _is_a_name_for(name: Node, tree: Node) -> bool:
    """`e` and `y` are values, but in `e = 0.5` and `y = 2x` they are plainly labels."""
    if name.op == "variable":
        return all(node.op != "variable" or node.text != name.text for node in walk(tree))
    return name.op == "e" and tree.op != "e"
