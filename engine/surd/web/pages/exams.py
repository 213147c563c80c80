"""Starting, sitting and looking back at an exam or a homework. The paper saves its answers through the API."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from surd.web.showing import go_to, page
from surd.web.visits import Id, Visiting

router = APIRouter()


@router.get("/exams")
def show_exams(visit: Visiting) -> Response:
    sittings = [sitting for sitting in visit.exams.sittings() if sitting.assignment is None]
    return page(visit, "exams", quizzes=visit.exams.mock_exams(), sittings=sittings)


@router.post("/exams")
def start_mock(visit: Visiting, quiz: Annotated[str, Form()]) -> Response:
    return go_to(f"/sittings/{visit.exams.start_mock(quiz).id}")


@router.post("/assignments/{id}/start")
def start(visit: Visiting, id: Id) -> Response:
    return go_to(f"/sittings/{visit.exams.start(id).id}")


@router.get("/sittings/{id}")
def show_sitting(visit: Visiting, id: Id) -> Response:
    paper = visit.exams.paper(id)
    if paper.sitting.running:
        return page(visit, "paper", sitting=paper.sitting, questions=paper.questions)
    result = visit.exams.result(id)
    return page(visit, "result", sitting=result.sitting, result=result)


@router.post("/sittings/{id}/questions/{number}/parts/{part}/self-mark")
def mark_writing(
    visit: Visiting, id: Id, number: Id, part: Id, ticked: Annotated[list[int] | None, Form()] = None
) -> Response:
    visit.exams.self_mark(id, number, part, ticked or ())
    return go_to(f"/sittings/{id}")
