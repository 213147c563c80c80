"""The bank, practice and progress."""

from datetime import date

from fastapi import APIRouter
from pydantic import Field

from surd.bank import Summary
from surd.drills import Person, PracticeQuestion, Progress, Selection, progress_of
from surd.web.api.exams import Ticks
from surd.web.api.shapes import Count, Sent, ShownReading, Typed, published, shown
from surd.web.visits import Id, Visiting

router = APIRouter(prefix="/api", tags=["practice"])
_QUESTION = published(PracticeQuestion)


class Filters(Sent):
    within: tuple[str, ...] = Field((), description="Ids of exercises and folders.")
    topics: tuple[str, ...] = ()
    difficulties: tuple[str, ...] = ()


class Turn(Sent):
    turn: Count = Field(description="The question's `turn` as last seen, so that a repeat counts once.")


class Answer(Turn, Typed):
    pass


class OwnMark(Turn, Ticks):
    pass


class Hints(Sent):
    shown: Count = Field(description="How many hints the learner has already.")


class ExamDate(Sent):
    day: date | None


@router.get("/me", response_model=published(Person))
def get_person(visit: Visiting) -> Person:
    return visit.person


@router.get("/exercises", response_model=published(list[Summary]))
def list_exercises(visit: Visiting) -> list[Summary]:
    """All but those of an open exam."""
    return visit.practice.exercises()


@router.post("/practice", response_model=_QUESTION)
def next_question(visit: Visiting, sent: Filters | None = None) -> PracticeQuestion:
    """The unfinished question that fits, or else a new one."""
    return visit.practice.next(Selection(**dict(sent)) if sent else None)


@router.get("/practice/{id}", response_model=_QUESTION)
def get_question(visit: Visiting, id: Id) -> PracticeQuestion:
    return visit.practice.question(id)


@router.post("/practice/{id}/reading")
def read_practice_response(visit: Visiting, id: Id, sent: Typed) -> ShownReading:
    """Nothing is stored."""
    return shown(visit.practice.read(id, sent.response))


@router.post("/practice/{id}/answer", response_model=_QUESTION)
def answer_part(visit: Visiting, id: Id, sent: Answer) -> PracticeQuestion:
    return visit.practice.answer(id, sent.turn, sent.response)


@router.post("/practice/{id}/hint", response_model=_QUESTION)
def take_hint(visit: Visiting, id: Id, sent: Hints) -> PracticeQuestion:
    return visit.practice.hint(id, sent.shown)


@router.post("/practice/{id}/give-up", response_model=_QUESTION)
def give_up_part(visit: Visiting, id: Id, sent: Turn) -> PracticeQuestion:
    """Shows the answer of the part in hand, which counts as missed."""
    return visit.practice.give_up(id, sent.turn)


@router.post("/practice/{id}/self-mark", response_model=_QUESTION)
def mark_own_writing(visit: Visiting, id: Id, sent: OwnMark) -> PracticeQuestion:
    return visit.practice.self_mark(id, sent.turn, sent.ticked)


@router.post("/practice/{id}/skip", status_code=204)
def skip_question(visit: Visiting, id: Id) -> None:
    visit.practice.skip(id)


@router.put("/exam-date")
def set_exam_date(visit: Visiting, sent: ExamDate) -> ExamDate:
    """Practice is then planned for that day. Null forgets it."""
    visit.practice.set_exam_date(sent.day)
    return sent


@router.get("/progress", response_model=published(Progress))
def get_progress(visit: Visiting) -> Progress:
    return progress_of(visit.school, visit.person)
