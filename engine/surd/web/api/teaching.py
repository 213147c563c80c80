"""What the teacher does."""

from fastapi import APIRouter
from pydantic import AwareDatetime, BaseModel, Field

from surd.drills import Assignment, ClassProgress, Member, Overview
from surd.web.api.shapes import Count, Sent, published
from surd.web.visits import Id, Visiting

router = APIRouter(prefix="/api/teach", tags=["teaching"])
_ASSIGNMENT = published(Assignment)


class Setting(Sent):
    quiz: str = Field(description="The id of a quiz, a folder or an exercise.")
    title: str = ""
    request: str | None = Field(None, description="Any unique text. Requests that share it set one assignment.")


class Due(Sent):
    due: AwareDatetime


class Homework(Setting, Due):
    pass


class Exam(Setting):
    minutes: Count | None = Field(None, description="By default, the quiz's own.")


class ExtraTime(Sent):
    minutes: Count = Field(description="In all, in place of any that was granted before.")


class Release(Sent):
    """True shows, false hides, and null leaves as it is."""

    scores: bool | None = None
    solutions: bool | None = None


class Link(BaseModel):
    link: str


@router.get("/assignments", response_model=published(list[Assignment]))
def list_assignments(visit: Visiting) -> list[Assignment]:
    return visit.teaching.assignments()


@router.post("/homework", response_model=_ASSIGNMENT)
def set_homework(visit: Visiting, sent: Homework) -> Assignment:
    """It is a draft until it is opened."""
    return visit.teaching.set_homework(sent.quiz, sent.due, title=sent.title, request=sent.request)


@router.post("/exams", response_model=_ASSIGNMENT)
def set_exam(visit: Visiting, sent: Exam) -> Assignment:
    """It is a draft until it is opened."""
    return visit.teaching.set_exam(sent.quiz, sent.minutes, title=sent.title, request=sent.request)


@router.get("/assignments/{id}", response_model=published(Overview))
def get_overview(visit: Visiting, id: Id) -> Overview:
    """Who has started, how far they are, and how the topics are going."""
    return visit.teaching.overview(id)


@router.delete("/assignments/{id}", status_code=204)
def discard_assignment(visit: Visiting, id: Id) -> None:
    """Only while nobody has started it."""
    visit.teaching.discard(id)


@router.post("/assignments/{id}/open", response_model=_ASSIGNMENT)
def open_assignment(visit: Visiting, id: Id) -> Assignment:
    return visit.teaching.open(id)


@router.post("/assignments/{id}/close", response_model=_ASSIGNMENT)
def close_assignment(visit: Visiting, id: Id) -> Assignment:
    return visit.teaching.close(id)


@router.put("/assignments/{id}/due", response_model=_ASSIGNMENT)
def move_due_date(visit: Visiting, id: Id, sent: Due) -> Assignment:
    return visit.teaching.move_due_date(id, sent.due)


@router.put("/assignments/{id}/extra-time/{learner}", response_model=_ASSIGNMENT)
def grant_extra_time(visit: Visiting, id: Id, learner: Id, sent: ExtraTime) -> Assignment:
    return visit.teaching.grant_extra_time(id, learner, sent.minutes)


@router.post("/assignments/{id}/release", response_model=_ASSIGNMENT)
def release(visit: Visiting, id: Id, sent: Release) -> Assignment:
    """Only what is closed can be released."""
    return visit.teaching.release(id, scores=sent.scores, solutions=sent.solutions)


@router.get("/learners", response_model=published(list[Member]))
def list_learners(visit: Visiting) -> list[Member]:
    return visit.teaching.learners()


@router.post("/learners/{learner}/link")
def replace_link(visit: Visiting, learner: Id) -> Link:
    """The old link stops working at once. Each call makes another."""
    return Link(link=visit.site.address.link(visit.teaching.replace_link(learner).secret))


@router.get("/progress", response_model=published(ClassProgress))
def get_class_progress(visit: Visiting) -> ClassProgress:
    return visit.teaching.progress()
