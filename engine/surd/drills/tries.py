"""The rules of one practice question: how many tries a part has, when it is over, and the rating. Pure."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from statistics import fmean
from typing import NamedTuple, Protocol

from fsrs import Rating

from surd.drills.archive import Asked
from surd.drills.refusals import Invalid
from surd.drills.views import Points
from surd.exact import ratio
from surd.marking import Mark, Reason, Shape, Verdict
from surd.solving import SolvedPart, mark_part

TRIES = 3
# Free writing that makes less of its rubric than this is a miss.
ENOUGH_OF_A_RUBRIC = Fraction(1, 2)
SAYS_THE_SAME = "My answer says what the model answer says."
SELF_MARKED = "You marked this yourself."


class Action(StrEnum):
    ANSWER = "answer"
    SELF_MARK = "self-mark"
    GIVE_UP = "give-up"


class Stage(StrEnum):
    ANSWERING = "answering"
    SELF_MARKING = "self-marking"
    """Free writing was handed in, and the learner compares it with the model answer."""
    OVER = "over"


class Attempt(NamedTuple):
    """A row of the log."""

    part: int
    sequence: int
    action: str
    response: str
    verdict: str
    score: Points
    reason: str | None
    mistake: str | None
    counted: bool


@dataclass(frozen=True)
class Tries:
    """One part and the attempts at it, oldest first."""

    part: SolvedPart
    attempts: Sequence[Attempt]

    @property
    def counted(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.counted]

    @property
    def left(self) -> int:
        # With as many tries as options, anyone would end up right.
        picks_one = self.part.shape is Shape.PICK_ONE
        allowed = max(min(2, len(self.part.expected.options) - 1), 1) if picks_one else TRIES
        return max(allowed - len(self.counted), 0)

    @property
    def stage(self) -> Stage:
        if not self.attempts:
            return Stage.ANSWERING
        last = self.attempts[-1]
        # The right reason for a wrong answer earns nothing, and no other try could do better.
        if last.action != Action.ANSWER or last.verdict == Verdict.CORRECT or last.reason == Reason.BECAUSE:
            return Stage.OVER
        if last.reason == Reason.FREE_WRITING:
            return Stage.SELF_MARKING
        return Stage.ANSWERING if self.left else Stage.OVER

    @property
    def last_answer(self) -> Attempt | None:
        """The response that stands. After giving up, one that cost no try does not."""
        standing = self.counted if self.gave_up else self.attempts
        return next((attempt for attempt in reversed(standing) if attempt.action != Action.GIVE_UP), None)

    @property
    def gave_up(self) -> bool:
        return bool(self.attempts) and self.attempts[-1].action == Action.GIVE_UP

    @property
    def missed(self) -> bool:
        last = self.attempts[-1] if self.attempts else None
        if last is None:
            return False
        if last.action == Action.SELF_MARK:
            return last.score < ENOUGH_OF_A_RUBRIC
        return bool(self.counted) and last.verdict != Verdict.CORRECT


class Given(Protocol):
    """A logged response."""

    @property
    def response(self) -> str: ...
    @property
    def action(self) -> str: ...
    @property
    def verdict(self) -> str: ...
    @property
    def score(self) -> Points: ...


def marks_of(asked: Asked, given: Mapping[int, Given | None]) -> dict[str, Mark]:
    """Each part's mark by name, from the response that stands at each index. A learner's own mark is taken as it is."""
    marks: dict[str, Mark] = {}
    for index, part in enumerate(asked.variant.parts):
        last = given.get(index)
        mark = mark_part(asked.variant, part.name, last.response if last else "", marks, asked.decimal_comma)
        if last and last.action == Action.SELF_MARK:
            mark = mark._replace(verdict=Verdict(last.verdict), score=last.score, feedback=SELF_MARKED)
        marks[part.name] = mark
    return marks


def rubric_of(part: SolvedPart) -> tuple[str, ...]:
    return tuple(part.rubric) or (SAYS_THE_SAME,)


def own_mark(part: SolvedPart, ticked: Collection[int]) -> tuple[Verdict, Points]:
    """The mark for free writing that makes these points of the rubric."""
    points = len(rubric_of(part))
    if not all(0 <= point < points for point in ticked):
        raise Invalid("The rubric has no such point.")
    score = ratio(len(set(ticked)), points)
    return Verdict.CORRECT if score == 1 else Verdict.PARTIAL if score else Verdict.INCORRECT, score


def rating_of(parts: Sequence[Tries], hints: int) -> Rating:
    """Again for a part that was never got right, Hard for a second try or a hint, and otherwise Good."""
    if any(tries.missed for tries in parts):
        return Rating.Again
    return Rating.Hard if hints or accuracy_of(parts) < 1 else Rating.Good


def accuracy_of(parts: Sequence[Tries]) -> float:
    """The mean score of the first tries, of which there is at least one."""
    return fmean(tries.counted[0].score for tries in parts if tries.counted)
