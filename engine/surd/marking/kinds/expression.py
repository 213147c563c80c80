"""An expression in the part's variables. It must be equal to the answer: no tolerance applies."""

from typing import TYPE_CHECKING, Any

from surd.exact import Value
from surd.marking.budget import Budget
from surd.marking.items import Item, read_item
from surd.marking.judging import EXACT, could_pass, judge_item
from surd.marking.kinds.kind import Kind
from surd.marking.marks import Mark
from surd.marking.models import checked, model_of, safe_from_spreadsheets
from surd.marking.readings import Reader
from surd.marking.rules import Rules
from surd.marking.terms import held_value, term_of
from surd.marking.typed.pasted import passage_of

if TYPE_CHECKING:
    from surd.marking.expected import Expected


class ExpressionKind(Kind):
    name = "expression"
    noun = "an expression"

    def check(self, answer: Value, rules: Rules) -> Value:
        return checked(answer, EXACT, rules, may_vary=True)

    def read(self, text: str, expected: "Expected", reader: Reader) -> Item:
        return read_item(passage_of(text), expected.rules, reader, may_vary=True)

    def judge(self, response: Item, answer: Any, expected: "Expected", budget: Budget) -> Mark:
        return judge_item(response, term_of(answer), EXACT, expected.rules, budget)

    def confuses(self, value: Any, expected: "Expected") -> bool:
        return any(could_pass(value, answer, EXACT, expected.rules) for answer in (expected.held, *expected.also))

    def hold(self, response: Item, rules: Rules) -> Any:
        return response.held()

    def value_of(self, held: Any, rules: Rules) -> Value:
        return held_value(held)

    def model_answer(self, expected: "Expected") -> str:
        return safe_from_spreadsheets(model_of(expected.held, EXACT, expected.rules))

    def rule(self, rules: Rules) -> str:
        return rules.form_in_words()

    def how_to_answer(self, rules: Rules) -> str:
        return "Give an expression, with ^ for powers."


KIND = ExpressionKind()
