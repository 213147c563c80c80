"""What marking gives back: a verdict, its reason, and how the response was read."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, Protocol

from surd.exact import Value


class Verdict(StrEnum):
    CORRECT = "correct"
    PARTIAL = "partial"
    INCORRECT = "incorrect"
    BLANK = "blank"
    UNREADABLE = "unreadable"
    REVIEW = "review"


class Shape(StrEnum):
    """How an answer is put in. Sheets, drills and exporters depend on this, never on the kind."""

    TYPED = "typed"
    PICK_ONE = "pick-one"
    PICK_SEVERAL = "pick-several"
    ORDER = "order"
    PAIR = "pair"


class Reason(StrEnum):
    # Given by those who know the exercise.
    MISTAKE = "mistake"
    FOLLOW_THROUGH = "follow-through"
    ROUNDED_EARLIER = "rounded-earlier"
    BECAUSE = "because"
    # Incorrect or partial.
    WRONG_SIGN = "wrong-sign"
    WRONG_SCALE = "wrong-scale"
    TOO_FEW_DIGITS = "too-few-digits"
    WRONG_FORM = "wrong-form"
    WRONG_ENDS = "wrong-ends"
    WRONG_ORDER = "wrong-order"
    SOME_RIGHT = "some-right"
    # Unreadable.
    NOT_UNDERSTOOD = "not-understood"
    UNDEFINED = "undefined"
    PAST_LIMIT = "past-limit"
    # Review.
    OTHER_READING = "other-reading"
    SIDES_DISAGREE = "sides-disagree"
    UNIT_SCALE = "unit-scale"
    NARROWER_DOMAIN = "narrower-domain"
    UNDECIDED = "undecided"
    FREE_WRITING = "free-writing"


class Understood(Protocol):
    """A response once it has been read. Its displays are made only when somebody asks."""

    def plain(self) -> str: ...

    def latex(self) -> str: ...

    def value(self) -> "Value | None": ...


class Mark(NamedTuple):
    """The outcome for one response. `score` is a share of the part, and `feedback` is Markdown.

    `position` is the index in `response` at which reading stopped.
    """

    verdict: Verdict
    score: int | Fraction = 0
    reason: Reason | None = None
    feedback: str = ""
    position: int | None = None
    mistake: str | None = None
    costs_attempt: bool = True
    response: str = ""
    understood: Understood | None = None

    @property
    def read_as(self) -> str:
        """How the response was read, in plain text; empty if it wasn't."""
        return "" if self.understood is None else self.understood.plain()

    @property
    def read_as_latex(self) -> str:
        return "" if self.understood is None else self.understood.latex()

    @property
    def value(self) -> "Value | None":
        """What the response was read as, in the representation of `Expected.answer`."""
        return None if self.understood is None else self.understood.value()


CORRECT = Mark(Verdict.CORRECT, 1)
INCORRECT = Mark(Verdict.INCORRECT)


def incorrect(reason: Reason, feedback: str) -> Mark:
    """A response that only needs writing another way costs no attempt."""
    costs_attempt = reason not in (Reason.TOO_FEW_DIGITS, Reason.WRONG_FORM)
    return Mark(Verdict.INCORRECT, 0, reason, feedback, costs_attempt=costs_attempt)


def review(reason: Reason, feedback: str) -> Mark:
    """Two answers at once cost an attempt, or they would be a free guess."""
    costs_attempt = reason in (Reason.SIDES_DISAGREE, Reason.FREE_WRITING)
    return Mark(Verdict.REVIEW, 0, reason, feedback, costs_attempt=costs_attempt)


def tally(right: int, extra: int, wanted: int) -> Mark:
    """The mark for several items, where each extra item cancels a right one."""
    if right == wanted and not extra:
        return CORRECT
    if right <= extra:
        return INCORRECT
    feedback = "Some of this is right, but something doesn't belong." if extra else "Some of this is right, not all."
    return Mark(Verdict.PARTIAL, Fraction(right - extra, wanted), Reason.SOME_RIGHT, feedback)


class Unreadable(Exception):
    """Unwinds a reading that can't go on. It becomes a mark and never leaves this package."""

    def __init__(self, feedback: str, position: int = 0, reason: Reason = Reason.NOT_UNDERSTOOD) -> None:
        super().__init__(feedback)
        self.feedback = feedback
        self.position = position
        self.reason = reason

    def mark(self) -> Mark:
        return Mark(Verdict.UNREADABLE, 0, self.reason, self.feedback, self.position, costs_attempt=False)


def quoted(text: str) -> str:
    """A short piece of a response as Markdown code, in which nothing is markup."""
    shown = "".join(character if character.isprintable() and character != "`" else "?" for character in text[:60])
    return f"`{shown.strip() or '?'}{'…' if len(text) > 60 else ''}`"
