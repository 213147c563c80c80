"""An item is what stands for one value in a response: a label, then one term or several that are said to be equal."""

import re
from typing import NamedTuple

from surd.exact import Rational, Value
from surd.marking.display import as_latex, as_plain
from surd.marking.marks import Reason, Unreadable, quoted
from surd.marking.readings import Fork, Reader
from surd.marking.rules import Rules
from surd.marking.terms import Term, later
from surd.marking.tree import Node, negated, quotient, walk, whole
from surd.marking.typed.pasted import Passage
from surd.marking.typed.splitting import EQUALS, outside_brackets, split, split_items
from surd.marking.typed.units import unit_of, with_unit_inside

_ROUGHLY = re.compile(r"(?:about|approx(?:imately|\.)?|roughly|around)\s", re.IGNORECASE)
_IN_ACCOUNTS = re.compile(r"\(\D ?[\d., ]+\)|[^\d-] ?\([\d., ]+\)")
_ONE_NAME = re.compile(r"[^\W\d][\w^{}()\[\]']*")
_ANOTHER_ANSWER = re.compile(r"[^(\d]*\d[^(]*\bor\b|[-+]?[\d.,/]+\s+[^\W\d]\w?$", re.IGNORECASE)
_LABEL_END = re.compile(rf"{EQUALS.pattern}|∈|\s(?:is\s+)?in(?=\s*[\[\]({{])")
_NEVER_IN_A_LABEL = re.compile(r"[<>]|\bnot$", re.IGNORECASE)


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
        met = reader.met
        try:
            side = read_term(piece, rules, reader, may_vary)
        except Unreadable as trouble:
            # After the first label only a single name is another, so `x = 1 or x = 2` is not the number 2.
            is_label = not sides and (not place or _ONE_NAME.fullmatch(piece.text))
            if not is_label or trouble.reason is not Reason.NOT_UNDERSTOOD or _ANOTHER_ANSWER.match(piece.text):
                raise
            reader.met = met
            continue
        if sides or not _is_a_name_for(side.tree, final.tree):
            sides.append(side)
    return Item((*sides, final))


def read_term(passage: Passage, rules: Rules, reader: Reader, may_vary: bool) -> Term:
    if passage.text.isdecimal() and not reader.unusual:
        return Term(whole(int(passage.text), passage.at), reader.budget, rules.variables, False)
    if roughly := _ROUGHLY.match(passage.text):
        passage = passage.cut(roughly.end())
    reader.named_unit = reader.named_scale = False
    tree: Node = later("typed.parser").parse(passage, rules, reader)
    if reader.named_unit and _IN_ACCOUNTS.fullmatch(passage.text) and reader.turns(Fork.ACCOUNTS):
        tree = negated(tree)
    if rules.variables and not may_vary:
        for node in walk(tree):
            if node.op == "variable":
                raise Unreadable(f"Give a number here, with no {quoted(node.text)} in it.", node.at)
    # A unit after the last item of several serves them all.
    if (reader.named_unit or (Fork.SCALE, 0) in reader.unusual) and not reader.named_scale:
        unit = unit_of(rules.unit, tuple(rules.variables))
        if unit and unit.scale != 1 and reader.turns(Fork.SCALE):
            tree = quotient(tree, whole(unit.scale))
    return Term(tree, reader.budget, rules.variables, may_vary and bool(rules.variables))


def unwrapped(passage: Passage, rules: Rules, reader: Reader) -> Passage:
    """A list or an interval without the label before it, and with any unit after it moved inside its brackets."""
    unit = unit_of(rules.unit, tuple(rules.variables))
    return with_unit_inside(_without_label(passage, rules, reader), unit, rules.in_percent)


def _without_label(passage: Passage, rules: Rules, reader: Reader) -> Passage:
    found = next(outside_brackets(_LABEL_END, passage.text), None)
    if not found:
        return passage
    label, apart = passage.cut(0, found.start()), reader.apart()
    # `x in` is a label, but `x not in` says the opposite.
    is_membership = not EQUALS.fullmatch(found[0])
    if any(outside_brackets(_NEVER_IN_A_LABEL, label.text)) or (
        is_membership and not _ONE_NAME.fullmatch(label.text.lstrip("\\"))
    ):
        return passage
    try:
        is_label = later("typed.parser").parse(split_items(label, apart)[0], rules, apart).op in ("variable", "e")
    except Unreadable as trouble:
        is_label = trouble.reason is Reason.NOT_UNDERSTOOD
    return passage.cut(found.end()) if is_label else passage


def _is_a_name_for(name: Node, tree: Node) -> bool:
    """`e` and `y` are values, but in `e = 0.5` and `y = 2x` they are plainly labels."""
    if name.op == "variable":
        return all(node.op != "variable" or node.text != name.text for node in walk(tree))
    return name.op == "e" and tree.op != "e"
