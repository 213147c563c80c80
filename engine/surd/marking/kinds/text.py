"""Words: accepted phrases, or free writing that a person marks."""

import re
from typing import TYPE_CHECKING, NamedTuple

from surd.errors import Fault
from surd.exact import Value
from surd.marking.budget import MAX_LENGTH, Budget
from surd.marking.kinds.kind import Kind
from surd.marking.kinds.options import (
    tidy,
)
from surd.marking.marks import CORRECT, INCORRECT, Mark, Reason, review
from surd.marking.readings import Reader
from surd.marking.rules import Rules

if TYPE_CHECKING:
    from surd.marking.expected import Expected

_LATEX = {"\\": r"\backslash ", "^": r"\wedge ", "~": r"\sim "}
_FREE_WRITING = review(Reason.FREE_WRITING, "Compare your answer with the model answer.")
_NEARLY = review(Reason.UNDECIDED, "Check the punctuation, or write it another way.")


class Words(NamedTuple):
    text: str

    def plain(self) -> str:
        return " ".join(self.text.split())

    def latex(self) -> str:
        safe = re.sub(r"[{}$%&#_]|[\\^~]", _escaped, self.plain())
        return rf"\text{{{safe}}}"

    def value(self) -> Value:
        return self.text


class TextKind(Kind):
    name = "text"
    noun = "text"
    in_words = True

    def check(self, answer: Value, rules: Rules) -> Value:
        if not isinstance(answer, str) or not answer.strip():
            raise Fault("A text part needs words as its answer: give 'accept' or a model 'answer'.")
        if len(answer.strip()) > MAX_LENGTH:
            raise Fault(f"A learner can type at most {MAX_LENGTH:,} characters: shorten this answer.")
        return answer

    def read(self, text: str, expected: "Expected", reader: Reader) -> Words:
        return Words(text)

    def judge(self, response: Words, answer: str, expected: "Expected", budget: Budget) -> Mark:
        typed, wanted = _folded(response.text), _folded(answer)
        if typed == wanted:
            return CORRECT
        if not expected.also:
            return _FREE_WRITING
        return _NEARLY if _letters(typed) == _letters(wanted) != "" else INCORRECT

    def confuses(self, value: Value, expected: "Expected") -> bool:
        return _folded(str(value)) in [_folded(str(phrase)) for phrase in (expected.held, *expected.also)]

    def model_answer(self, expected: "Expected") -> str:
        return " ".join(expected.held.split())

    def how_to_answer(self, rules: Rules) -> str:
        return "Answer in words."


def _folded(text: str) -> str:
    """Without case, spacing or a closing full stop. A space between digits stays, since `1 2` is not 12."""
    spaced = " ".join(tidy(text).replace("{", "").replace("}", "").casefold().split())
    return re.sub(r"(?<!\d) | (?!\d)", "", spaced).removesuffix(".")


def _letters(text: str) -> str:
    return re.sub(r"""(?<!\d)[-,.;:!?"'*_`$](?!\d)""", "", text)


def _escaped(found: re.Match[str]) -> str:
    symbol = found[0]
    return rf"}}{_LATEX[symbol]}\text{{" if symbol in _LATEX else "\\" + symbol


KIND = TextKind()
