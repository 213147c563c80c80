"""What practice and sittings alike show of a part. A view holds only what its reader may see at that moment.

Parts are numbered from 0 and never named, since a name such as `median` can be the answer.
"""

from dataclasses import dataclass
from fractions import Fraction

from surd.drills.refusals import Invalid, NotFound
from surd.drills.storage.columns import storable
from surd.marking import Mark, Shape, Verdict
from surd.solving import SolvedPart, Variant, mark_part, part_letter

Points = int | Fraction

# Well past the marker's own limit, so that a long response is kept and told why it can't be read.
LONGEST_RESPONSE = 10_000


@dataclass(frozen=True)
class Ask:
    """One part as it is put to a learner. `text`, `options` and `targets` are Markdown."""

    index: int
    letter: str
    text: str
    points: Points
    shape: Shape
    in_words: bool
    options: tuple[str, ...]
    targets: tuple[str, ...]
    rule: str
    how_to_answer: str


@dataclass(frozen=True)
class Reading:
    """How a response is read. It says nothing of whether the response is right."""

    plain: str = ""
    latex: str = ""
    problem: str = ""
    """Why it can't be read, in Markdown; empty if it can."""
    position: int | None = None


@dataclass(frozen=True)
class Outcome:
    """A response's mark. `score` is the share of the part, and `feedback` is Markdown."""

    verdict: Verdict
    score: Points
    feedback: str
    reading: Reading


@dataclass(frozen=True)
class PartSolution:
    """Both are Markdown."""

    answer: str
    working: str


def ask_of(variant: Variant, index: int) -> Ask:
    part = variant.parts[index]
    return Ask(
        index=index,
        letter=part_letter(index),
        text=part.ask,
        points=part.points,
        shape=part.shape,
        in_words=part.expected.kind.in_words,
        options=tuple(part.options),
        targets=tuple(part.targets),
        rule=part.expected.rule(),
        how_to_answer=part.expected.how_to_answer(),
    )


def outcome_of(mark: Mark) -> Outcome:
    return Outcome(mark.verdict, mark.score, mark.feedback, reading_in(mark))


def reading_in(mark: Mark) -> Reading:
    if mark.verdict is Verdict.UNREADABLE:
        return Reading(problem=mark.feedback, position=mark.position)
    return Reading(mark.read_as, mark.read_as_latex)


def reading_of(variant: Variant, index: int, response: str, decimal_comma: bool) -> Reading:
    """Reads with the answer taken out of the part, so that the reading can't depend on it."""
    part = part_of(variant, index)
    read = part.expected.with_answer(()).read(response, decimal_comma)
    if read.refusal and part.offer:
        # A typed value stands for the option that it rounds to, by one rule for all five.
        return reading_in(mark_part(variant, part.name, response, {}, decimal_comma))
    return reading_in(read.refusal) if read.refusal else Reading(read.understood.plain(), read.understood.latex())


def part_of(variant: Variant, index: int) -> SolvedPart:
    if not 0 <= index < len(variant.parts):
        raise NotFound("There is no such part.")
    return variant.parts[index]


def checked_response(response: str) -> str:
    if len(response) > LONGEST_RESPONSE:
        raise Invalid(f"That answer has more than {LONGEST_RESPONSE:,} characters, so it was not saved.")
    return storable(response)
