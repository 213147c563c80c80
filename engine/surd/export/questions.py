"""Exercises as questions that a platform can mark. Texts are Markdown, and nothing here belongs to one platform."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from surd.exact import Rational
from surd.solving import SolvedPart, Variant


class Platform(NamedTuple):
    """What a platform can do.

    `places` is how many decimals it keeps of a typed number, if it drops any. With `is_bank`, it stores questions for
    the teacher to pick from, and not a quiz. With `several_gaps`, one question can take several numbers.
    """

    name: str
    suffix: str
    advice: str
    places: int | None
    is_bank: bool
    several_gaps: bool
    gives_credit: bool
    can_match: Callable[[str], bool] = lambda phrase: True


class Span(NamedTuple):
    """The decimals from `low` to `high`, both included."""

    low: Rational
    high: Rational


class Reply(NamedTuple):
    """The numbers that earn one share of the points. `shown` is the one that a learner would most likely type."""

    shown: Rational
    spans: tuple[Span, ...]
    credit: Rational = 1
    feedback: str = ""


class Option(NamedTuple):
    text: str
    credit: Rational
    feedback: str = ""


@dataclass(frozen=True, slots=True)
class Numbers:
    """A gap for each number, with its replies. The first reply that holds the response counts."""

    form: ClassVar[str] = "numbers"
    gaps: tuple[tuple[Reply, ...], ...]
    unit: str


@dataclass(frozen=True, slots=True)
class Pick:
    """With `several`, each wrong option that is ticked cancels a right one."""

    form: ClassVar[str] = "pick"
    options: tuple[Option, ...]
    several: bool = False


@dataclass(frozen=True, slots=True)
class Pairing:
    """A letter to choose for each row. `right` holds the options' indices, and `targets` the numbered items."""

    form: ClassVar[str] = "pairing"
    rows: tuple[str, ...]
    targets: tuple[str, ...]
    options: tuple[str, ...]
    right: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Phrases:
    form: ClassVar[str] = "phrases"
    accepted: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Writing:
    """For a person to mark."""

    form: ClassVar[str] = "writing"


Field = Numbers | Pick | Pairing | Phrases | Writing


class Question(NamedTuple):
    """One part of one variant. `note` says how to answer, and `answer` is the right one as a solution shows it."""

    label: str
    part: SolvedPart
    field: Field
    note: str
    answer: str


class Copy(NamedTuple):
    number: int
    variant: Variant
    questions: tuple[Question, ...]


class Outcome(StrEnum):
    KEPT = "marked by the platform"
    CHOICE = "became a choice"
    PERSON = "left for a person"
    LEFT_OUT = "left out"


class Change(NamedTuple):
    """A part that the platform can't mark as Surd does, in this many of its variants."""

    exercise: str
    part: str
    outcome: Outcome
    reason: str
    variants: int


class Pool(NamedTuple):
    """The variants of one exercise."""

    id: str
    title: str
    copies: tuple[Copy, ...]
    changes: tuple[Change, ...]
