"""The home page, and drills."""

from datetime import date
from typing import Annotated, Self
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Query, Response
from pydantic import BaseModel, Field

from surd.drills import Role, Selection, State, progress_of
from surd.web.pages.bank import Facets
from surd.web.showing import GAP, go_to, page
from surd.web.visits import Id, Visit, Visiting

router = APIRouter()

Number = Annotated[int, Form(ge=0)]


class Round(BaseModel):
    """What is being practised, and how far it has got. It travels in the address, so the server keeps nothing."""

    within: list[str] = []
    topic: list[str] = []
    difficulty: list[str] = []
    count: int = Field(0, ge=0, le=1000)
    done: int = Field(0, ge=0, le=10**6)

    @property
    def query(self) -> str:
        query = urlencode(self.model_dump(exclude_defaults=True), doseq=True)
        return query and f"?{query}"

    @property
    def selection(self) -> Selection:
        return Selection(*(tuple(filter(None, names)) for names in (self.within, self.topic, self.difficulty)))

    def advanced(self) -> Self:
        return self.model_copy(update={"done": self.done + 1})


InRound = Annotated[Round, Query()]


@router.get("/")
def home(visit: Visiting) -> Response:
    if visit.person.role is Role.TEACHER:
        return go_to("/teach")
    running = [sitting for sitting in visit.exams.sittings() if sitting.running and sitting.assignment is None]
    progress = progress_of(visit.school, visit.person)
    return page(visit, "home", progress=progress, tasks=visit.exams.tasks(), running=running)


@router.get("/practice")
def choose_practice(visit: Visiting) -> Response:
    facets = Facets.of(visit.practice.exercises())
    return page(visit, "practice", facets=facets, progress=progress_of(visit.school, visit.person))


@router.post("/practice")
def start_round(visit: Visiting, round: Annotated[Round, Form()]) -> Response:
    return _ask(visit, round)


@router.post("/exam-date")
def plan_for_exam(visit: Visiting, day: Annotated[date | None, Form()] = None) -> Response:
    visit.practice.set_exam_date(day)
    return go_to("/practice")


@router.get("/practice/{id}")
def show_question(visit: Visiting, id: Id, round: InRound) -> Response:
    return page(visit, "question", question=visit.practice.question(id), round=round)


@router.post("/practice/{id}/answer")
def answer(
    visit: Visiting, id: Id, round: InRound, turn: Number, response: Annotated[list[str] | None, Form()] = None
) -> Response:
    # Ticked boxes and menus each send a letter or a pair, which together read as they would be typed.
    values = list(filter(None, response or ()))
    no_place_filled = len(values) > 1 and set(values) == {GAP}
    visit.practice.answer(id, turn, "" if no_place_filled else ", ".join(values))
    return _back(id, round)


@router.post("/practice/{id}/hint")
def hint(visit: Visiting, id: Id, round: InRound, shown: Number) -> Response:
    visit.practice.hint(id, shown)
    return _back(id, round)


@router.post("/practice/{id}/give-up")
def give_up(visit: Visiting, id: Id, round: InRound, turn: Number) -> Response:
    visit.practice.give_up(id, turn)
    return _back(id, round)


@router.post("/practice/{id}/self-mark")
def self_mark(
    visit: Visiting, id: Id, round: InRound, turn: Number, ticked: Annotated[list[int] | None, Form()] = None
) -> Response:
    visit.practice.self_mark(id, turn, ticked or ())
    return _back(id, round)


@router.post("/practice/{id}/next")
def move_on(visit: Visiting, id: Id, round: InRound) -> Response:
    """A question that isn't finished is skipped, and doesn't count towards the round."""
    if visit.practice.question(id).state is State.FINISHED:
        return _ask(visit, round.advanced())
    visit.practice.skip(id)
    return _ask(visit, round)


def _ask(visit: Visit, round: Round) -> Response:
    if 0 < round.count <= round.done:
        return go_to(f"/progress?practised={round.done}")
    return _back(visit.practice.next(round.selection).id, round)


def _back(id: int, round: Round) -> Response:
    return go_to(f"/practice/{id}{round.query}")
