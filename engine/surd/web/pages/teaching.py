"""The teacher's pages."""

import secrets
from datetime import datetime, timedelta, timezone
from functools import partial
from hashlib import sha256
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response
from pydantic import BaseModel, Field, NaiveDatetime

from surd.drills import Invalid
from surd.web.downloads import download
from surd.web.pages.bank import Facets
from surd.web.showing import go_to, page
from surd.web.visits import Id, Visit, Visiting

router = APIRouter(prefix="/teach")


class Due(BaseModel):
    """A time on the teacher's own clock. The page's script adds how many minutes that is then ahead of UTC."""

    due: NaiveDatetime | None = None
    offset: int | None = Field(None, gt=-24 * 60, lt=24 * 60)

    def moment(self, visit: Visit) -> datetime:
        if self.due is None:
            raise Invalid("Say when the homework is due.")
        zone = visit.school.clock().tzinfo if self.offset is None else timezone(timedelta(minutes=self.offset))
        return self.due.replace(tzinfo=zone)


class Setting(Due):
    kind: Literal["homework", "exam"]
    quiz: str
    title: str = ""
    minutes: int | None = None
    request: str | None = None


@router.get("")
def show_assignments(visit: Visiting) -> Response:
    teaching, exercises = visit.teaching, list(visit.school.catalogue.summaries.values())
    return page(
        visit,
        "teach/assignments",
        assignments=teaching.assignments(),
        quizzes=teaching.quizzes(),
        facets=Facets.of(exercises),
        exercises=exercises,
        request=secrets.token_hex(16),
    )


@router.post("/assignments")
def set_assignment(visit: Visiting, form: Annotated[Setting, Form()]) -> Response:
    # A form that the Back button brought up again sets a second assignment only if it was changed.
    request = form.request and f"{form.request[:32]}:{_fingerprint(form)}"
    if form.kind == "exam":
        return _back(visit.teaching.set_exam(form.quiz, form.minutes, title=form.title, request=request).id)
    return _back(visit.teaching.set_homework(form.quiz, form.moment(visit), title=form.title, request=request).id)


@router.get("/assignments/{id}")
def show_assignment(visit: Visiting, id: Id) -> Response:
    overview = visit.teaching.overview(id)
    return page(visit, "teach/assignment", overview=overview, assignment=overview.assignment)


@router.post("/assignments/{id}/open")
def open_it(visit: Visiting, id: Id) -> Response:
    return _back(visit.teaching.open(id).id)


@router.post("/assignments/{id}/close")
def close_it(visit: Visiting, id: Id) -> Response:
    return _back(visit.teaching.close(id).id)


@router.post("/assignments/{id}/discard")
def discard_it(visit: Visiting, id: Id) -> Response:
    visit.teaching.discard(id)
    return go_to("/teach")


@router.post("/assignments/{id}/due")
def move_it(visit: Visiting, id: Id, form: Annotated[Due, Form()]) -> Response:
    return _back(visit.teaching.move_due_date(id, form.moment(visit)).id)


@router.post("/assignments/{id}/extra-time/{learner}")
def extend_it(visit: Visiting, id: Id, learner: Id, minutes: Annotated[int, Form()] = 0) -> Response:
    return _back(visit.teaching.grant_extra_time(id, learner, minutes).id)


@router.post("/assignments/{id}/release")
def release_it(
    visit: Visiting,
    id: Id,
    scores: Annotated[bool | None, Form()] = None,
    solutions: Annotated[bool | None, Form()] = None,
) -> Response:
    return _back(visit.teaching.release(id, scores=scores, solutions=solutions).id)


@router.get("/assignments/{id}/gradebook.csv")
def download_gradebook(visit: Visiting, id: Id) -> Response:
    return download(f"{_title(visit, id)} gradebook", ".csv", partial(visit.teaching.write_gradebook, id))


@router.get("/assignments/{id}/results.zip")
def download_results(visit: Visiting, id: Id) -> Response:
    return download(f"{_title(visit, id)} results", ".zip", partial(visit.teaching.write_results, id))


@router.get("/learners")
def show_learners(visit: Visiting) -> Response:
    return page(visit, "teach/learners", members=visit.teaching.learners(), new=None)


@router.post("/learners/{learner}/link")
def give_new_link(visit: Visiting, learner: Id) -> Response:
    new = visit.teaching.replace_link(learner)
    link = visit.site.address.link(new.secret)
    return page(visit, "teach/learners", members=visit.teaching.learners(), new=new.learner, link=link)


@router.get("/progress")
def show_class_progress(visit: Visiting) -> Response:
    return page(visit, "teach/progress", progress=visit.teaching.progress())


def _title(visit: Visit, id: int) -> str:
    return next((each.title for each in visit.teaching.assignments() if each.id == id), "")


def _fingerprint(form: Setting) -> str:
    return sha256(ascii(form).encode()).hexdigest()


def _back(id: int) -> Response:
    return go_to(f"/teach/assignments/{id}")
