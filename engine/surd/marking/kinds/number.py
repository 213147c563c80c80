"""One number."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

from surd.errors import Fault
from surd.exact import Value, approximate, fixed, is_number, is_symbolic, latex, plain, ratio, round_to
from surd.marking.kinds.kind import Kind
from surd.marking.marks import CORRECT, INCORRECT, Mark, Unreadable
from surd.marking.rules import Rules


class Typed(NamedTuple):
    number: Any

    def plain(self) -> str:
        return plain(self.number)

    def latex(self) -> str:
        return latex(self.number)

    def value(self) -> Any:
        return self.number


def read_number(text: str) -> Any:
    if not re.fullmatch(r"\(?[-+]?(\d+\.?\d*|\.\d+|\d+/[1-9]\d*)\)?", text.strip()):
        raise Unreadable("This is not a number.")
    return ratio(*Fraction(text.strip(" ()")).as_integer_ratio())


def accepts(answer: Any, response: Any, rules: Rules) -> bool:
    return rules.tolerance.accepts(approximate(answer, 40), approximate(response, 40))


def model(answer: Any, rules: Rules) -> str:
    places = rules.tolerance.places_for(approximate(answer, 40))
    return plain(answer) if places is None or type(answer) is int else fixed(answer, places)


class NumberKind(Kind):
    name = "number"
    noun = "a number"

    def check(self, answer: Value, rules: Rules) -> Value:
        if not is_number(answer) or is_symbolic(answer):
            raise Fault(f"The answer {plain(answer)} is not a number.")
        return int(answer) if isinstance(answer, bool) else answer

    def read(self, text: str, expected: Any, reader: Any) -> Typed:
        return Typed(read_number(text))

    def judge(self, response: Any, answer: Any, expected: Any, budget: Any) -> Mark:
        return CORRECT if accepts(answer, response.number, expected.rules) else INCORRECT

    def confuses(self, value: Any, expected: Any) -> bool:
        places = expected.rules.tolerance.places_for(approximate(value, 40))
        typed = [value] if places is None else [value, round_to(value, places)]
        return any(accepts(a, v, expected.rules) for a in (expected.held, *expected.also) for v in typed)

    def model_answer(self, expected: Any) -> str:
        return model(expected.held, expected.rules)

    def rule(self, rules: Rules) -> str:
        return f"{rules.tolerance.in_words()} {rules.form_in_words()}".strip()

    def how_to_answer(self, rules: Rules) -> str:
        return "Give a number."
