"""Several values in order. Each one in its right place earns its share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from surd.marking.budget import Budget
from surd.marking.items import Item
from surd.marking.judging import could_pass, judge_item
from surd.marking.kinds.several import Items, SeveralKind, added_up, read_items
from surd.marking.marks import CORRECT, Mark, Reason, Verdict
from surd.marking.models import model_of
from surd.marking.readings import Reader
from surd.marking.rules import Rules
from surd.marking.terms import Term, term_of

if TYPE_CHECKING:
    from surd.marking.expected import Expected


class ListKind(SeveralKind):
    name = "list"
    noun = "a list"

    def read(self, text: str, expected: "Expected", reader: Reader) -> Items:
        return Items(tuple(read_items(text, expected.rules, reader, both_signs=False)), "[]")

    def judge(self, response: Items, answer: tuple[Any, ...], expected: "Expected", budget: Budget) -> Mark:
        rules, items = expected.rules, response.items
        terms = [term_of(value) for value in answer]
        marks = [
            judge_item(item, term, rules.tolerance, rules, budget) for item, term in zip(items, terms, strict=False)
        ]
        others = [mark for mark in marks if mark is not CORRECT]
        extra = max(0, len(items) - len(terms))
        mark = added_up(len(marks) - len(others), extra, len(terms), others)
        if len(items) != len(terms):
            advice = f"This list is too {'long' if extra else 'short'}."
            return mark._replace(feedback=f"{mark.feedback} {advice}".strip(), costs_attempt=True)
        if len(others) > 1 and mark.verdict is not Verdict.REVIEW and _is_shuffled(items, terms, rules):
            return mark._replace(reason=Reason.WRONG_ORDER, feedback="Check the order.", costs_attempt=True)
        return mark

    def confuses(self, value: Any, expected: "Expected") -> bool:
        rules = expected.rules
        return any(
            len(value) == len(answer)
            and all(could_pass(*pair, rules.tolerance, rules) for pair in zip(value, answer, strict=True))
            for answer in (expected.held, *expected.also)
        )

    def model_answer(self, expected: "Expected") -> str:
        # Without the brackets, a spreadsheet can take 1, 2, 3 for a date.
        return f"[{', '.join(model_of(value, expected.rules.tolerance, expected.rules) for value in expected.held)}]"

    def how_to_answer(self, rules: Rules) -> str:
        return f"List the values in order, with a comma and a space between them{rules.unit_in_words()}."


def _is_shuffled(items: Sequence[Item], terms: Sequence[Term], rules: Rules) -> bool:
    given = [item.sides[-1].real for item in items]
    wanted = [term.real for term in terms]
    if not all(given) or not all(wanted):
        return False
    in_order = (sorted(real.approximately() for real in reals if real) for reals in (wanted, given))
    return all(rules.tolerance.accepts(*pair) for pair in zip(*in_order, strict=True))


KIND = ListKind()
