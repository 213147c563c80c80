"""What a check finds."""

from dataclasses import dataclass, replace
from enum import StrEnum

from surd.errors import Fault, Place
from surd.exact import Number


class Problem(StrEnum):
    LOAD = "load"
    DRAW = "draw"
    TEXT = "text"
    HIDDEN_TEXT = "hint-or-feedback"
    EXAMPLE = "example"
    MODEL_ANSWER = "model-answer"
    MISTAKE_IS_RIGHT = "mistake-is-right"
    QUIZ = "quiz"

    FEW_VARIANTS = "few-variants"
    REJECTIONS = "rejections"
    FIXED_ANSWERS = "fixed-answers"
    ROUNDED_PROMPT = "rounded-prompt"
    RELATIVE_ON_ZERO = "relative-on-zero"
    ROUNDS_TO_ZERO = "rounds-to-zero"
    MISTAKES_ALIKE = "mistakes-alike"
    UNEVEN_TOTALS = "uneven-totals"
    UNUSED_NAME = "unused-name"

    @property
    def is_fault(self) -> bool:
        order = list(Problem)
        return order.index(self) < order.index(Problem.FEW_VARIANTS)


@dataclass(frozen=True, slots=True)
class Finding:
    """A fault or a warning. `seed` or `example` is the first variant that shows it, and `times` is how many do."""

    problem: Problem
    message: str
    place: Place
    seed: int | None = None
    example: str | None = None
    times: int | None = None

    def __str__(self) -> str:
        return f"{self.place}: {'' if self.problem.is_fault else 'warning: '}{self.message}"


@dataclass(frozen=True, slots=True)
class AnswerRange:
    """A part's answers over the variants: how many differ, the least and greatest number, and the commonest."""

    part: str
    kind: str
    different: int
    least: Number | None
    greatest: Number | None
    commonest: str
    commonest_times: int


@dataclass(frozen=True, slots=True)
class Report:
    """The check of one file. `variants` were tried, and `rejected` draws were thrown away to get them."""

    id: str
    file: str
    findings: tuple[Finding, ...]
    is_quiz: bool = False
    variants: int = 0
    different: int = 0
    rejected: int = 0
    answers: tuple[AnswerRange, ...] = ()

    @property
    def faults(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.problem.is_fault)

    @property
    def warnings(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if not finding.problem.is_fault)


def found(problem: Problem, fault: Fault, file: str) -> Finding:
    return Finding(problem, fault.message, fault.place or Place(file, 1))


class Tally:
    """Findings over many variants: one for each problem and line, with the first variant that shows it."""

    def __init__(self) -> None:
        self._first: dict[tuple[Problem, Place], Finding] = {}

    def add(self, findings: list[Finding], seed: int | None = None, example: str | None = None) -> None:
        for key, finding in {(finding.problem, finding.place): finding for finding in reversed(findings)}.items():
            first = self._first.setdefault(key, replace(finding, seed=seed, example=example))
            if first.seed is not None and seed is not None:
                self._first[key] = replace(first, times=(first.times or 0) + 1)

    def findings(self) -> list[Finding]:
        return list(self._first.values())


def share(times: int, total: int) -> str:
    """A percentage that is 0% or 100% only when it is so exactly."""
    percent = round(100 * times / total)
    return f"{min(max(percent, 1), 99) if 0 < times < total else percent}%"
