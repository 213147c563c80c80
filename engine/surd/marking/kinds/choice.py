"""One option out of several."""

from typing import TYPE_CHECKING, NamedTuple

from surd.errors import Fault
from surd.exact import Value
from surd.marking.budget import Budget
from surd.marking.kinds.kind import Kind
from surd.marking.kinds.options import letter, one_option, several_options, tidy
from surd.marking.marks import CORRECT, INCORRECT, Mark, Shape, Unreadable
from surd.marking.readings import Reader
from surd.marking.rules import Rules

if TYPE_CHECKING:
    from surd.marking.expected import Expected


class Picked(NamedTuple):
    option: int

    def plain(self) -> str:
        return letter(self.option)

    def latex(self) -> str:
        return rf"\text{{{self.plain()}}}"

    def value(self) -> Value:
        return self.option


class ChoiceKind(Kind):
    name = "choice"
    noun = "a choice"
    shape = Shape.PICK_ONE

    def check(self, answer: Value, rules: Rules) -> Value:
        if type(answer) is not int or answer < 0:
            raise Fault("The answer of a choice must be the position of one option.")
        return answer

    def read(self, text: str, expected: "Expected", reader: Reader) -> Picked:
        index = one_option(tidy(text), expected.options)
        if index is None:
            index, *others = several_options(text, expected.options)
            if others:
                raise Unreadable("Choose one option only, by its letter.")
        return Picked(index)

    def judge(self, response: Picked, answer: int, expected: "Expected", budget: Budget) -> Mark:
        return CORRECT if response.option == answer else INCORRECT

    def model_answer(self, expected: "Expected") -> str:
        return letter(expected.held)

    def how_to_answer(self, rules: Rules) -> str:
        return "Give the letter of one option."


KIND = ChoiceKind()
