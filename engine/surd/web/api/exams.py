"""Sitting mock exams, homework and exams."""

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from surd.drills import Paper, QuizSummary, Result, Sitting, Task
from surd.web.api.shapes import Count, Sent, ShownReading, Typed, published, shown
from surd.web.visits import Id, Visiting, visit_of

router = APIRouter(prefix="/api", tags=["exams"])
_PART = "/sittings/{id}/questions/{number}/parts/{part}"


class Revised(Typed):
    revision: int = Field(ge=1, description="Higher for each change to this part. The highest stands.")


class SavedResponse(BaseModel):
    """What the database now holds for the part."""

    kept: bool = Field(description="False if a response with the same or a higher revision was there first.")
    revision: int
    response: str
    reading: ShownReading


class MockExam(Sent):
    quiz: str = Field(description="The id of a quiz, a folder or an exercise.")


class Flag(Sent):
    flagged: bool


class Ticks(Sent):
    ticked: list[Count] = Field(description="The points of the rubric that the response makes, from 0.")


@router.put(_PART)
async def save_response(request: Request, id: Id, number: Id, part: Id, sent: Revised) -> SavedResponse:
    """Replies once the response is on disk, and with 409 once the sitting has ended. An empty one takes it back."""
    # A whole class does this at once, so it is spared a dependency, and the second thread that a plain `def` takes.
    visit = await visit_of(request)
    saved = await run_in_threadpool(visit.exams.save, id, number, part, sent.response, sent.revision)
    return SavedResponse(
        kept=saved.kept, revision=saved.revision, response=saved.response, reading=shown(saved.reading)
    )


@router.get("/sittings/{id}", response_model=published(Sitting))
def get_sitting(visit: Visiting, id: Id) -> Sitting:
    """The server's clock and the deadline. Quick enough to poll."""
    return visit.exams.sitting(id)


@router.get("/quizzes", response_model=published(list[QuizSummary]))
def list_mock_exams(visit: Visiting) -> list[QuizSummary]:
    return visit.exams.mock_exams()


@router.get("/assignments", response_model=published(list[Task]))
def list_tasks(visit: Visiting) -> list[Task]:
    """The homework and exams that the teacher has opened."""
    return visit.exams.tasks()


@router.post("/assignments/{id}/start", response_model=published(Sitting))
def start_assignment(visit: Visiting, id: Id) -> Sitting:
    """Starts the one attempt, or returns it."""
    return visit.exams.start(id)


@router.get("/sittings", response_model=published(list[Sitting]))
def list_sittings(visit: Visiting) -> list[Sitting]:
    return visit.exams.sittings()


@router.post("/sittings", response_model=published(Sitting))
def start_mock_exam(visit: Visiting, sent: MockExam) -> Sitting:
    """Starts a quiz, or returns the sitting of it that is running."""
    return visit.exams.start_mock(sent.quiz)


@router.get("/sittings/{id}/paper", response_model=published(Paper))
def get_paper(visit: Visiting, id: Id) -> Paper:
    """The questions and the saved responses, while the sitting runs."""
    return visit.exams.paper(id)


@router.post(f"{_PART}/reading")
def read_exam_response(visit: Visiting, id: Id, number: Id, part: Id, sent: Typed) -> ShownReading:
    """Nothing is stored."""
    return shown(visit.exams.read(id, number, part, sent.response))


@router.put("/sittings/{id}/questions/{number}/flag")
def flag_question(visit: Visiting, id: Id, number: Id, sent: Flag) -> Flag:
    visit.exams.flag(id, number, sent.flagged)
    return sent


@router.post("/sittings/{id}/hand-in", response_model=published(Sitting))
def hand_in(visit: Visiting, id: Id) -> Sitting:
    return visit.exams.hand_in(id)


@router.get("/sittings/{id}/result", response_model=published(Result))
def get_result(visit: Visiting, id: Id) -> Result:
    """As much of the marked paper as has been released."""
    return visit.exams.result(id)


@router.post(f"{_PART}/self-mark", status_code=204)
def mark_own_exam_writing(visit: Visiting, id: Id, number: Id, part: Id, sent: Ticks) -> None:
    """After a mock exam, the learner's own mark for free writing."""
    visit.exams.self_mark(id, number, part, sent.ticked)
