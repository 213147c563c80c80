"""One number."""

from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from surd.exact import Value, fixed, ratio
from surd.marking.budget import Budget
from surd.marking.display import as_latex, as_plain
from surd.marking.items import Item, read_item
from surd.marking.judging import could_pass, diagnose, judge_item
from surd.marking.kinds.kind import Kind
from surd.marking.marks import CORRECT, Mark
from surd.marking.models import checked, model_of, safe_from_spreadsheets
from surd.marking.readings import Reader
from surd.marking.rules import Rules
from surd.marking.terms import Term, held_value, term_of
from surd.marking.tree import Node, negated, quotient, whole
from surd.marking.typed.numerals import LONE, lone_root
from surd.marking.typed.pasted import passage_of

if TYPE_CHECKING:
    from surd.marking.expected import Expected

_new = tuple.__new__


class Lone(NamedTuple):
    """A plain decimal or fraction, which is most of what is ever typed."""

    numerator: int
    denominator: int
    text: str

    def plain(self) -> str:
        return as_plain(self.tree())

    def latex(self) -> str:
        return as_latex(self.tree())

    def value(self) -> Value:
        return ratio(self.numerator, self.denominator)

    def tree(self) -> Node:
        size = abs(self.numerator)
        if "/" in self.text:
            return quotient(negated(whole(size)) if self.numerator < 0 else whole(size), whole(self.denominator))
        value = ratio(size, self.denominator)
        node = Node("number", (), 0, fixed(value, len(str(self.denominator)) - 1), value)
        return negated(node) if self.numerator < 0 else node


class NumberKind(Kind):
    name = "number"
    noun = "a number"
    is_one_number = True

    def check(self, answer: Value, rules: Rules) -> Value:
        return checked(answer, rules.tolerance, rules, may_vary=False)

    def glance(self, text: str, rules: Rules, decimal_comma: bool) -> Lone | None:
        found = LONE.fullmatch(text)
        if found is None or rules.form:
            return None
        before, after, below = found.groups()
        if not after:
            return _new(Lone, (int(before), int(below) if below else 1, text))
        if decimal_comma and len(after) == 3:
            return None
        return _new(Lone, (int(before + after), 10 ** len(after), text))

    def read(self, text: str, expected: "Expected", reader: Reader) -> Item:
        rules = expected.rules
        if not rules.form and (root := lone_root(text)):
            return Item((Term(root, reader.budget, rules.variables, False),))
        return read_item(passage_of(text), rules, reader, may_vary=False)

    def judge(self, response: Item | Lone, answer: Any, expected: "Expected", budget: Budget) -> Mark:
        rules = expected.rules
        tolerance = rules.tolerance
        if type(response) is Lone:
            if type(answer) is Fraction or type(answer) is int:
                a, b = answer.as_integer_ratio()
                c, d, text = response
                return CORRECT if tolerance.passes(a, b, c, d) else diagnose(a, b, c, d, tolerance, "/" not in text)
            response = Item((Term(response.tree(), budget, rules.variables, False),))
        return judge_item(response, term_of(answer), tolerance, rules, budget)  # type: ignore[arg-type]

    def confuses(self, value: Any, expected: "Expected") -> bool:
        rules = expected.rules
        return any(could_pass(value, answer, rules.tolerance, rules) for answer in (expected.held, *expected.also))

    def hold(self, response: Item | Lone, rules: Rules) -> Any:
        return response.value() if isinstance(response, Lone) else response.held()

    def value_of(self, held: Any, rules: Rules) -> Value:
        return held_value(held)

    def model_answer(self, expected: "Expected") -> str:
        return safe_from_spreadsheets(model_of(expected.held, expected.rules.tolerance, expected.rules))

    def rule(self, rules: Rules) -> str:
        return rules.in_words()

    def how_to_answer(self, rules: Rules) -> str:
        return f"Give one number{rules.unit_in_words()}."


KIND = NumberKind()
