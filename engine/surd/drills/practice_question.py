"""A practice question: its stored state, and what the learner may see of it."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from surd.drills.archive import Asked
from surd.drills.scheduling import Why
from surd.drills.tries import Attempt, Stage, Tries, marks_of, rubric_of
from surd.drills.views import Ask, Outcome, PartSolution, Points, ask_of, outcome_of
from surd.marking import Mark, Reason, Verdict


class State(StrEnum):
    OPEN = "open"
    FINISHED = "finished"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class PracticePart:
    ask: Ask
    stage: Stage
    tries_left: int
    response: str
    """The last thing typed."""
    outcome: Outcome | None
    """Of that response, or of the learner's own marking. None before the first."""
    cost_a_try: bool
    gave_up: bool
    answer: str | None
    """The right answer in Markdown, once the part is over or is being self-marked."""
    rubric: tuple[str, ...]
    """While self-marking, the points to tick off, in Markdown. There is always at least one."""


@dataclass(frozen=True)
class PracticeSolution:
    text: str
    """The exercise's worked solution in Markdown, which may be empty where the parts have their own working."""
    parts: tuple[PartSolution, ...]
    first_try_points: Points
    out_of: Points
    rating: str
    """`again`, `hard` or `good`."""
    due: datetime | None
    """When the exercise comes back."""


@dataclass(frozen=True)
class PracticeQuestion:
    id: int
    turn: int
    """Send this back with the next action, so that a repeat of it counts once."""
    state: State
    why: Why
    exercise: str
    title: str
    topics: tuple[str, ...]
    prompt: str
    parts: tuple[PracticePart, ...]
    """The parts that are over, then the one in hand. Later ones stay hidden."""
    part_count: int
    hints: tuple[str, ...]
    hints_left: int
    solution: PracticeSolution | None

    @property
    def current(self) -> PracticePart | None:
        return self.parts[-1] if self.state is State.OPEN else None


@dataclass(frozen=True)
class Worked:
    """A question with everything that was done to it."""

    asked: Asked
    why: Why
    state: State
    hints: int
    attempts: tuple[Attempt, ...]
    rating: str = ""
    due: datetime | None = None

    @property
    def turn(self) -> int:
        return len(self.attempts)

    @cached_property
    def parts(self) -> list[Tries]:
        return [
            Tries(part, [attempt for attempt in self.attempts if attempt.part == index])
            for index, part in enumerate(self.asked.variant.parts)
        ]

    @property
    def index(self) -> int | None:
        """Which part is in hand."""
        return next((index for index, tries in enumerate(self.parts) if tries.stage is not Stage.OVER), None)

    @cached_property
    def marks(self) -> dict[str, Mark]:
        return marks_of(self.asked, {index: tries.last_answer for index, tries in enumerate(self.parts)})

    def view(self) -> PracticeQuestion:
        variant = self.asked.variant
        reached = len(self.parts) if self.index is None else self.index + 1
        hints = variant.hints
        return PracticeQuestion(
            id=self.asked.id,
            turn=self.turn,
            state=self.state,
            why=self.why,
            exercise=variant.exercise.id,
            title=variant.exercise.title,
            topics=tuple(variant.exercise.topics),
            prompt=variant.prompt,
            parts=tuple(self._part(index) for index in range(reached)),
            part_count=len(self.parts),
            hints=tuple(hints[: self.hints]),
            hints_left=len(hints) - self.hints if self.state is State.OPEN else 0,
            solution=self._solution() if self.state is State.FINISHED else None,
        )

    def _part(self, index: int) -> PracticePart:
        tries = self.parts[index]
        answered, mark = tries.last_answer, self.marks[tries.part.name]
        if mark.reason is Reason.BECAUSE and tries.part.expected.mark(mark.response).verdict is Verdict.CORRECT:
            mark = mark._replace(feedback=f"That is the right reason. {mark.feedback}")
        return PracticePart(
            ask=ask_of(self.asked.variant, index),
            stage=tries.stage,
            tries_left=tries.left if tries.stage is Stage.ANSWERING else 0,
            response=answered.response if answered else "",
            outcome=outcome_of(mark) if answered else None,
            cost_a_try=bool(answered and answered.counted),
            gave_up=tries.gave_up,
            answer=None if tries.stage is Stage.ANSWERING else tries.part.shown_answer,
            rubric=rubric_of(tries.part) if tries.stage is Stage.SELF_MARKING else (),
        )

    def _solution(self) -> PracticeSolution:
        variant = self.asked.variant
        return PracticeSolution(
            text=variant.solution or "",
            parts=tuple(PartSolution(part.shown_answer, part.working) for part in variant.parts),
            first_try_points=sum(tries.counted[0].score * tries.part.points for tries in self.parts if tries.counted),
            out_of=variant.points,
            rating=self.rating,
            due=self.due,
        )
