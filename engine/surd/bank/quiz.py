"""A quiz: which exercises each sheet picks from."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from surd.errors import Place
from surd.exact import Rational

if TYPE_CHECKING:
    from surd.bank.exercise import Exercise


@dataclass(frozen=True, slots=True)
class Question:
    """`pick` different exercises from `among`, each scaled to `points` if that is given."""

    among: tuple["Exercise", ...]
    pick: int = 1
    points: Rational | None = None
    place: Place | None = None


@dataclass(frozen=True, slots=True)
class Quiz:
    title: str
    questions: tuple[Question, ...]
    minutes: int | None = None
    as_choice: bool = False

    @property
    def length(self) -> int:
        """How many exercises each sheet has."""
        return sum(question.pick for question in self.questions)

    @property
    def exercises(self) -> tuple["Exercise", ...]:
        """Every exercise that a sheet may hold."""
        return tuple({exercise.id: exercise for question in self.questions for exercise in question.among}.values())
