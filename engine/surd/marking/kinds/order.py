"""Items to put in order. Each one in its right place earns its share."""

from collections import Counter
from typing import TYPE_CHECKING

from surd.errors import Fault
from surd.exact import Value
from surd.marking.budget import Budget
from surd.marking.kinds.kind import Kind
from surd.marking.kinds.options import Letters, indices_in, letter, same_option, several_options, spelt
from surd.marking.marks import Mark, Shape, Unreadable, tally
from surd.marking.readings import Reader
from surd.marking.rules import Rules

if TYPE_CHECKING:
    from surd.marking.expected import Expected


class OrderKind(Kind):
    name = "order"
    noun = "an order"
    shape = Shape.ORDER

    def check(self, answer: Value, rules: Rules) -> Value:
        indices = indices_in(answer, self.noun)
        if not indices or len(set(indices)) < len(indices):
            raise Fault("An order must name each item once.")
        return indices

    def read(self, text: str, expected: "Expected", reader: Reader) -> Letters:
        indices = several_options(text, expected.options)
        if len(set(indices)) < len(indices):
            again = letter(Counter(indices).most_common(1)[0][0])
            raise Unreadable(f"{again} is there twice. Use each letter once.", max(0, text.upper().rfind(again)))
        if len(indices) < len(expected.options):
            raise Unreadable(f"Put all {len(expected.options)} items in order.", len(text))
        return Letters(tuple(indices))

    def judge(self, response: Letters, answer: tuple[int, ...], expected: "Expected", budget: Budget) -> Mark:
        places = zip(response.indices, answer, strict=False)
        right = sum(same_option(given, wanted, expected.options) for given, wanted in places)
        return tally(right, max(0, len(response.indices) - len(answer)), len(answer))

    def model_answer(self, expected: "Expected") -> str:
        return spelt(expected.held)

    def how_to_answer(self, rules: Rules) -> str:
        return "Give all the letters in order, with commas between them."


KIND = OrderKind()
