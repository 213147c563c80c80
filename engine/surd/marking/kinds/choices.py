"""Any number of options out of several."""

import re
from typing import TYPE_CHECKING

from surd.exact import Value
from surd.marking.budget import Budget
from surd.marking.kinds.kind import Kind
from surd.marking.kinds.options import (
    Letters,
    indices_in,
    one_option,
    several_options,
    spelt,
    tidy,
)
from surd.marking.marks import Mark, Shape, tally
from surd.marking.readings import Reader
from surd.marking.rules import Rules

if TYPE_CHECKING:
    from surd.marking.expected import Expected

_NONE = re.compile(r"(?:none(?: of (?:them|these|the above))?|nothing|neither|\{\s*\}|∅)\.?", re.I)


class ChoicesKind(Kind):
    name = "choices"
    noun = "a choice of options"
    shape = Shape.PICK_SEVERAL

    def check(self, answer: Value, rules: Rules) -> Value:
        return tuple(sorted(set(indices_in(answer, self.noun))))

    def read(self, text: str, expected: "Expected", reader: Reader) -> Letters:
        if _NONE.fullmatch(tidy(text)) and one_option(tidy(text), expected.options) is None:
            return Letters(())
        return Letters(tuple(sorted(set(several_options(text, expected.options)))))

    def judge(self, response: Letters, answer: tuple[int, ...], expected: "Expected", budget: Budget) -> Mark:
        right = sum(index in answer for index in response.indices)
        return tally(right, len(response.indices) - right, len(answer))

    def model_answer(self, expected: "Expected") -> str:
        return spelt(expected.held)

    def how_to_answer(self, rules: Rules) -> str:
        return "Give the letters of all that apply, with commas between them, or write “none”."


KIND = ChoicesKind()
