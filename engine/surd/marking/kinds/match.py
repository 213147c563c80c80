"""Numbered items to pair with lettered options."""

import re
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from surd.errors import Fault
from surd.exact import Value
from surd.marking.budget import Budget
from surd.marking.kinds.kind import Kind
from surd.marking.kinds.options import (
    by_letter,
    indices_in,
    letter,
    no_such_option,
    same_option,
    several_options,
    tidy,
)
from surd.marking.marks import Mark, Shape, Unreadable, quoted, tally
from surd.marking.readings import Reader
from surd.marking.rules import Rules

if TYPE_CHECKING:
    from surd.marking.expected import Expected

_GAP = r"[-\s:=.>→()]*"
_NUMBER_FIRST = re.compile(rf"(?P<number>\d+){_GAP}(?P<letter>[a-z]+)", re.I | re.A)
_LETTER_FIRST = re.compile(rf"(?<![a-z])(?P<letter>[a-z]+){_GAP}(?P<number>\d+)", re.I | re.A)
_STRAY = re.compile(r"[^\s,;&.()\[\]{}]+")


class Pairs(NamedTuple):
    """Each pair is the index of a numbered item and the index of an option."""

    pairs: tuple[tuple[int, int], ...]

    def plain(self) -> str:
        return ", ".join(f"{target + 1}{letter(option)}" for target, option in self.pairs)

    def latex(self) -> str:
        return rf"\text{{{self.plain()}}}"

    def value(self) -> "Value | None":
        in_order = all(target == place for place, (target, _) in enumerate(self.pairs))
        return tuple(option for _, option in self.pairs) if in_order else None


class MatchKind(Kind):
    name = "match"
    noun = "a set of pairs"
    shape = Shape.PAIR

    def check(self, answer: Value, rules: Rules) -> Value:
        if not answer:
            raise Fault("A match needs a letter for each number, from 1 on.")
        return indices_in(answer, self.noun)

    def read(self, text: str, expected: "Expected", reader: Reader) -> Pairs:
        typed = re.sub(r"(?i)\b(?:and|with|to|is)\b", " ", tidy(text))
        for pattern in (_NUMBER_FIRST, _LETTER_FIRST):
            if pattern.search(typed) and not _STRAY.search(pattern.sub(" ", typed)):
                return Pairs(tuple(sorted({_pair(found, text, expected) for found in pattern.finditer(typed)})))
        if _NUMBER_FIRST.search(typed) and (stray := _STRAY.search(_NUMBER_FIRST.sub(" ", typed))):
            raise Unreadable(f"{quoted(stray[0])} is not a pair like 1B.", max(0, text.rfind(stray[0])))
        options = several_options(text, expected.options)
        if expected.targets and len(options) != len(expected.targets):
            raise Unreadable("Write each number with its letter, like 1B.")
        return Pairs(tuple(enumerate(options)))

    def judge(self, response: Pairs, answer: tuple[int, ...], expected: "Expected", budget: Budget) -> Mark:
        given = response.pairs
        right = {
            target: option
            for target, option in given
            if target < len(answer) and same_option(option, answer[target], expected.options)
        }
        # A wrong pair is a hedge if its number has another letter, or its letter is on more numbers than it can be.
        spare_numbers = len(given) - len({target for target, _ in given if target < len(answer)})
        uses = Counter(option for _, option in given)
        spare_letters = sum(max(0, count - max(1, answer.count(option))) for option, count in uses.items())
        return tally(len(right), min(len(given) - len(right), max(spare_numbers, spare_letters)), len(answer))

    def hold(self, response: Pairs, rules: Rules) -> Value:
        return self.check(response.value() or (), rules)

    def model_answer(self, expected: "Expected") -> str:
        return Pairs(tuple(enumerate(expected.held))).plain()

    def how_to_answer(self, rules: Rules) -> str:
        return "Write each number followed by its letter, with commas between the pairs."


def _pair(found: re.Match[str], text: str, expected: "Expected") -> tuple[int, int]:
    option = by_letter(found["letter"], expected.options)
    if option is None:
        raise no_such_option(text, found["letter"], expected.options)
    target = int(found["number"]) - 1
    if target < 0 or (expected.targets and target >= len(expected.targets)):
        raise Unreadable(f"No item has the number {quoted(found['number'])}.", max(0, text.find(found["number"])))
    return target, option


KIND = MatchKind()
