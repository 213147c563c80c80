"""What a learner sees of an exam or a homework, while sitting it and afterwards."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Self

from surd.bank import Quiz
from surd.drills.answer_sheet import Marked, Stored
from surd.drills.tries import rubric_of
from surd.drills.views import Ask, Outcome, PartSolution, Points, Reading, ask_of, outcome_of, reading_of
from surd.marking import Mark, Reason, Verdict
from surd.solving import Variant

NO_TOPIC = "(no topic)"


class Kind(StrEnum):
    MOCK = "mock"
    """An exam that learners start for themselves."""
    HOMEWORK = "homework"
    EXAM = "exam"


@dataclass(frozen=True)
class QuizSummary:
    id: str
    title: str
    minutes: int | None
    questions: int

    @classmethod
    def of(cls, id: str, quiz: Quiz) -> Self:
        return cls(id, quiz.title, quiz.minutes, quiz.length)


@dataclass(frozen=True)
class Sitting:
    id: int
    kind: Kind
    title: str
    quiz: str | None
    assignment: int | None
    started_at: datetime
    deadline: datetime | None
    now: datetime
    """The server's time when this was read. Count down from the difference, never from another clock."""
    ended_at: datetime | None
    """None while it takes answers. Extra time can make an ended sitting run again, unless it was handed in."""
    handed_in: bool
    scores_shown: bool
    solutions_shown: bool
    result_seen: bool

    @property
    def running(self) -> bool:
        return self.ended_at is None

    @property
    def seconds_left(self) -> float | None:
        if not self.running:
            return 0
        return None if self.deadline is None else (self.deadline - self.now).total_seconds()


@dataclass(frozen=True)
class PaperPart:
    ask: Ask
    response: str
    revision: int
    """Of the saved response, or 0 if there is none."""
    reading: Reading
    """Of the saved response. However options were typed, it spells them as `A, C` or `1B, 2A`."""


@dataclass(frozen=True)
class PaperQuestion:
    number: int
    """From 1."""
    title: str
    prompt: str
    points: Points
    flagged: bool
    parts: tuple[PaperPart, ...]


@dataclass(frozen=True)
class Paper:
    sitting: Sitting
    questions: tuple[PaperQuestion, ...]
    """Empty once the sitting has ended: the questions come back with the result."""


@dataclass(frozen=True)
class Saved:
    """What the database holds for a part after a save."""

    kept: bool
    """False if another response with the same or a later revision was there first; these fields are then that one's."""
    revision: int
    response: str
    reading: Reading


@dataclass(frozen=True)
class ResultPart:
    ask: Ask
    response: str
    outcome: Outcome | None
    """None unless scores are shown. Its feedback is empty unless solutions are too."""
    solution: PartSolution | None
    rubric: tuple[str, ...]
    """With the solution of a written part, the points that a good answer makes, in Markdown."""
    can_self_mark: bool
    """Whether `Exams.self_mark` would take ticks for those points."""


@dataclass(frozen=True)
class ResultQuestion:
    number: int
    exercise: str
    title: str
    prompt: str
    points: Points
    earned: Points | None
    missed: bool
    """Whether it joined the practice queue. False unless scores are shown."""
    solution: str | None
    parts: tuple[ResultPart, ...]


@dataclass(frozen=True)
class TopicScore:
    topic: str
    earned: Points
    out_of: Points


@dataclass(frozen=True)
class Result:
    sitting: Sitting
    score: Points | None
    out_of: Points
    undecided: Points
    """The points of the parts marked `review`, which the score leaves out."""
    topics: tuple[TopicScore, ...]
    """Weakest first. A question counts under each of its topics."""
    questions: tuple[ResultQuestion, ...]
    """Empty while nothing is released. Leaves out those whose exercise an exam holds."""
    withheld: tuple[int, ...]
    """The numbers of the questions that are left out for that reason. The score counts them."""


def paper_question(stored: Stored, variant: Variant) -> PaperQuestion:
    parts = tuple(
        PaperPart(
            ask_of(variant, i),
            stored.response(i),
            stored.latest[i].revision if i in stored.latest else 0,
            reading_of(variant, i, stored.response(i), stored.row.decimal_comma) if i in stored.latest else Reading(),
        )
        for i in range(len(variant.parts))
    )
    row = stored.row
    return PaperQuestion(row.number, variant.exercise.title, variant.prompt, variant.points, row.flagged, parts)


def result_of(sitting: Sitting, marked: Sequence[Marked], held: frozenset[str]) -> Result:
    out_of = sum(question.asked.variant.points for question in marked)
    visible = marked if sitting.scores_shown or sitting.solutions_shown else ()
    shown = tuple(_result_question(sitting, each) for each in visible if each.stored.row.exercise not in held)
    withheld = tuple(each.stored.row.number for each in visible if each.stored.row.exercise in held)
    if not sitting.scores_shown:
        return Result(sitting, None, out_of, 0, (), shown, withheld)
    score, waiting = sum(map(earned, marked)), sum(map(undecided, marked))
    return Result(sitting, score, out_of, waiting, by_topic(marked), shown, withheld)


def awaits_own_mark(mark: Mark) -> bool:
    return mark.verdict is Verdict.REVIEW and mark.reason is Reason.FREE_WRITING


def earned(question: Marked) -> Points:
    return sum(
        mark.score * part.points for mark, part in zip(question.marks, question.asked.variant.parts, strict=True)
    )


def undecided(question: Marked) -> Points:
    pairs = zip(question.marks, question.asked.variant.parts, strict=True)
    return sum(part.points for mark, part in pairs if mark.verdict is Verdict.REVIEW)


def by_topic(marked: Iterable[Marked]) -> tuple[TopicScore, ...]:
    got: dict[str, Points] = defaultdict(int)
    possible: dict[str, Points] = defaultdict(int)
    for question in marked:
        for topic in question.asked.variant.exercise.topics or (NO_TOPIC,):
            got[topic] += earned(question)
            possible[topic] += question.asked.variant.points
    scores = (TopicScore(topic, got[topic], possible[topic]) for topic in got)
    return tuple(sorted(scores, key=lambda score: (score.earned / score.out_of if score.out_of else 1, score.topic)))


def _result_question(sitting: Sitting, question: Marked) -> ResultQuestion:
    variant, scores, solutions = question.asked.variant, sitting.scores_shown, sitting.solutions_shown
    parts = tuple(
        ResultPart(
            ask_of(variant, index),
            question.stored.response(index),
            outcome_of(mark if solutions or mark.verdict is Verdict.UNREADABLE else mark._replace(feedback=""))
            if scores
            else None,
            PartSolution(part.shown_answer, part.working) if solutions else None,
            (rubric_of(part) if mark.reason is Reason.FREE_WRITING else tuple(part.rubric)) if solutions else (),
            sitting.kind is Kind.MOCK and awaits_own_mark(mark),
        )
        for index, (part, mark) in enumerate(zip(variant.parts, question.marks, strict=True))
    )
    return ResultQuestion(
        number=question.stored.row.number,
        exercise=variant.exercise.id,
        title=variant.exercise.title,
        prompt=variant.prompt,
        points=variant.points,
        earned=earned(question) if scores else None,
        missed=scores and question.missed,
        solution=(variant.solution or "") if solutions else None,
        parts=parts,
    )
