"""Follow-through: solving a part again with the learner's own earlier answers put in."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any

from surd.errors import Fault
from surd.exact import Value
from surd.formulas import Budget
from surd.marking import Expected, Mark, Reading, Reason, Verdict
from surd.solving.scope import checked, solved, value_of
from surd.solving.variant import SolvedPart, Variant

_ANSWERED = (Verdict.CORRECT, Verdict.PARTIAL, Verdict.INCORRECT)
# One response has one budget, a small share of an author's: a learner's huge number just gets no follow-through.
_STEPS = 50_000
_MOST_MIXED = 4


class _Theirs(dict[str, Value]):
    """A variant's names, with some parts' answers replaced and the parts that rest on them solved again."""

    __slots__ = ("budget", "replaced", "variant")

    def __init__(self, variant: Variant, replaced: Mapping[str, Value], budget: Budget) -> None:
        super().__init__(replaced)
        self.variant, self.replaced, self.budget = variant, replaced.keys(), budget

    def __missing__(self, name: str) -> Value:
        part = self.variant.exercise.parts.get(name)
        if part is None or self.replaced.isdisjoint(part.uses):
            return self.variant.scope[name]
        value = self[name] = value_of(part, self, solved(part, self, self.budget))
        return value


def follow_through(
    variant: Variant, part: SolvedPart, reading: Reading, mark: Mark, earlier: Mapping[str, Mark]
) -> Mark:
    """A better mark for a response that follows from the learner's earlier answers, or else the one that it has."""
    if part.offer:
        return mark
    rounded: dict[str, Value] = {}
    wrong: dict[str, Value] = {}
    for name in part.part.uses:
        given = earlier.get(name)
        if given and given.verdict in _ANSWERED:
            value = _value_given(variant.part(name), given)
            if value is not None and value != variant.scope[name]:
                (rounded if given.verdict is Verdict.CORRECT else wrong)[name] = value
    if not rounded and not wrong:
        return mark
    budget = Budget(_STEPS)
    followed = [name for name in wrong if earlier[name].reason is Reason.FOLLOW_THROUGH]
    for replaced in _mixes(rounded, wrong, followed):
        try:
            again = _expected(part, _Theirs(variant, replaced, budget), budget).judge(reading)
        except Fault:  # their values break the formula
            continue
        slips = [wrong[name] for name in replaced if name in wrong]
        if again.verdict is Verdict.REVIEW and again.reason is Reason.OTHER_READING and not mark.score:
            mark = again
        if again.verdict is not Verdict.CORRECT:
            continue
        if not slips:
            return again._replace(
                reason=Reason.ROUNDED_EARLIER, feedback="This follows from your rounded earlier answer."
            )
        if mark.verdict is Verdict.REVIEW or part.part.follow_through <= mark.score or _repeats(part, reading, slips):
            return mark
        feedback = "Your method is right, but it starts from an earlier answer that is wrong."
        return again._replace(
            verdict=Verdict.PARTIAL, score=part.part.follow_through, reason=Reason.FOLLOW_THROUGH, feedback=feedback
        )
    return mark


def _value_given(part: SolvedPart, mark: Mark) -> Value | None:
    value: Any = mark.value
    if value is None or part.part.kind.in_words:
        return None
    if part.offer:
        return part.offer.value(value) if type(value) is int else None
    if not part.order:
        return value
    if mark.verdict is Verdict.CORRECT:
        return None
    picked = value if isinstance(value, tuple) else (value,)
    if not all(type(at) is int for at in picked) or isinstance(value, tuple) != isinstance(part.expected.answer, tuple):
        return None
    return value_of(part.part, part.scope, [part.order[at] for at in picked])


def _mixes(rounded: dict[str, Value], wrong: dict[str, Value], followed: list[str]) -> Iterator[Mapping[str, Value]]:
    """The ways in which a learner may have carried answers forward, those with no wrong one first.

    One who writes down a rounded value often goes on with the calculator's. So each answer that was right, or that
    `followed` from a wrong one, is tried both as it was written and solved again.
    """
    given = rounded | wrong
    yield from filter(None, _leaving_out(rounded, list(rounded)))
    if wrong:
        yield from _leaving_out(given, [*rounded, *followed])


def _leaving_out(values: Mapping[str, Value], optional: list[str]) -> Iterator[dict[str, Value]]:
    for size in range(len(optional) + 1) if len(optional) <= _MOST_MIXED else (0, len(optional)):
        for left_out in combinations(optional, size):
            yield {name: value for name, value in values.items() if name not in left_out}


def _expected(part: SolvedPart, theirs: _Theirs, budget: Budget) -> Expected:
    answer = solved(part.part, theirs, budget)
    if part.order:
        return part.expected.with_answer(part.as_shown(answer))
    also = [checked(formula, part.part, theirs, budget) for formula in part.part.also]
    return Expected(part.part.kind, answer, part.part.rules, also)


def _repeats(part: SolvedPart, reading: Reading, slips: list[Value]) -> bool:
    """Whether the response is only an earlier wrong answer, written again."""
    for value in slips if not part.order else ():
        try:
            same = part.expected.with_answer(part.part.kind.check(value, part.part.rules))
        except Fault:
            continue
        if same.judge(reading).verdict is Verdict.CORRECT:
            return True
    return False
