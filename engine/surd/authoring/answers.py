"""A variant's answers: whether the model ones are marked correct, whether their rules suit them, and their range."""

from collections import Counter
from collections.abc import Iterator

from surd.authoring.findings import AnswerRange, Finding, Problem
from surd.bank.exercise import Part
from surd.exact import Interval, Number, Rational, Value, approximate, is_number, is_symbolic, round_to
from surd.marking import Mark, Reason, Shape, Verdict
from surd.marking.tolerance import Absolute, Places, Relative
from surd.rendering import to_terminal
from surd.solving import SolvedPart, Variant, mark_example, mark_variant

_SHORT = 60


def model_answer_faults(variant: Variant) -> Iterator[Finding]:
    responses = {part.name: part.expected.model_answer() for part in variant.parts}
    for part, mark in zip(variant.parts, mark_variant(variant, responses).values(), strict=True):
        if mark.verdict is not Verdict.CORRECT and not _is_blocked(part, mark):
            message = (
                f"the model answer to '{part.name}', {_cut(responses[part.name])}, is marked {_told(mark)} "
                "Make the answer fit its 'kind', 'form' and 'tolerance'."
            )
            yield Finding(Problem.MODEL_ANSWER, message, part.part.place)


def example_faults(variant: Variant, name: str) -> Iterator[Finding]:
    given = variant.exercise.examples[name].answers
    for part_name, mark in mark_example(variant, name).items():
        part, (typed, place) = variant.part(part_name), given[part_name]
        if mark.verdict is not Verdict.CORRECT and not _is_blocked(part, mark):
            message = (
                f"the example '{name}' answers '{part_name}' with {_cut(typed)}, which is marked {_told(mark)} "
                f"The exercise gives {in_short(part)}: mend whichever is wrong."
            )
            yield Finding(Problem.EXAMPLE, message, place)


def _is_blocked(part: SolvedPart, mark: Mark) -> bool:
    """A right reason for a wrong answer earns nothing, and that answer has been reported already."""
    return part.because is not None and mark.reason is Reason.BECAUSE


def _told(mark: Mark) -> str:
    feedback = " ".join(to_terminal(mark.feedback).split())
    return f"{mark.verdict} ({feedback.rstrip('.')})." if feedback else f"{mark.verdict}."


def zero_warnings(variant: Variant) -> Iterator[Finding]:
    for part in variant.parts:
        tolerance = part.part.rules.tolerance
        sorts = set(map(type, tolerance.rules))
        for number in _numbers(part.answer) if part.part.answer and sorts & {Absolute, Places, Relative} else ():
            near = approximate(number, 30)
            if near == 0 and Relative in sorts and not sorts & {Absolute, Places}:
                message = (
                    f"an answer to '{part.name}' is 0, where a relative rule allows no slack at all. "
                    "Add an absolute rule, or rule 0 out under 'require'."
                )
                yield Finding(Problem.RELATIVE_ON_ZERO, message, part.part.place)
            elif near != 0 and _rounds_to_zero(near, part.part):
                message = (
                    f"an answer to '{part.name}' is {float(near):.2g}, which its rule rounds to 0. "
                    "Ask for more places or for figures, or rule it out under 'require'."
                )
                yield Finding(Problem.ROUNDS_TO_ZERO, message, part.part.place)


def _rounds_to_zero(number: Rational, part: Part) -> bool:
    places = (rule.places_for(number) for rule in part.rules.tolerance.rules)
    return any(round_to(number, count) == 0 for count in places if count is not None)


def _numbers(value: Value | None) -> Iterator[Number]:
    if isinstance(value, tuple | Interval):
        for item in value if isinstance(value, tuple) else (value.low, value.high):
            yield from _numbers(item)
    elif is_number(value) and not isinstance(value, bool) and not is_symbolic(value):
        yield value


def holds_numbers(value: Value) -> bool:
    return any(map(holds_numbers, value)) if isinstance(value, tuple) else not isinstance(value, str | bool)


def in_short(part: SolvedPart) -> str:
    """The answer in a few words of plain text."""
    if part.order or part.part.kind.in_words:
        texts = part.value if isinstance(part.value, tuple) else (part.value,)
        return _cut(" | ".join(to_terminal(str(text)) for text in texts) or "none")
    return _cut(part.expected.model_answer())


def _cut(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _SHORT else text[: _SHORT - 1] + "…"


class Answers:
    """One part's answers, gathered over the variants."""

    def __init__(self, part: Part) -> None:
        self.part = part
        self.counts: Counter[Value] = Counter()
        self.commonest: tuple[int, SolvedPart] | None = None
        self.ends: list[tuple[Rational, Number]] = []

    def add(self, solved: SolvedPart) -> None:
        self.counts[solved.value] += 1
        if self.commonest is None or self.counts[solved.value] > self.commonest[0]:
            self.commonest = self.counts[solved.value], solved
        if solved.shape is Shape.TYPED and self.counts[solved.value] == 1:
            sized = [*self.ends, *((approximate(number, 15), number) for number in _numbers(solved.answer))]
            self.ends = sized and [end(sized, key=lambda pair: pair[0]) for end in (min, max)]

    def range(self) -> AnswerRange:
        assert self.commonest
        times, solved = self.commonest
        least, greatest = [number for _, number in self.ends] or [None, None]
        return AnswerRange(
            self.part.name, self.part.kind.name, len(self.counts), least, greatest, in_short(solved), times
        )
