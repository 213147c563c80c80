"""The set kind."""

from typing import Any

from surd.exact import plain
from surd.marking.kinds.kind import Kind
from surd.marking.kinds.number import Typed
from surd.marking.marks import CORRECT, INCORRECT, Mark
from surd.marking.rules import Rules


class SetKind(Kind):
    name = "set"
    noun = "set"

    def check(self, answer: Any, rules: Rules) -> Any:
        return answer if isinstance(answer, tuple) else (answer,)

    def read(self, text: str, expected: Any, reader: Any) -> Typed:
        return Typed("".join(text.split()))

    def judge(self, response: Any, answer: Any, expected: Any, budget: Any) -> Mark:
        return CORRECT if response.number == "".join(plain(answer).split()) else INCORRECT

    def model_answer(self, expected: Any) -> str:
        return plain(expected.held)

    def how_to_answer(self, rules: Rules) -> str:
        return "Give the set."
