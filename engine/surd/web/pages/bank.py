"""Browsing the bank, and downloading worksheets."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Self

from fastapi import APIRouter, Form, Response

from surd.bank import Summary
from surd.drills import Forbidden, Invalid, Role, Selection
from surd.drills.views import ask_of
from surd.solving import draw
from surd.web.downloads import download
from surd.web.showing import page
from surd.web.visits import Visiting
from surd.worksheets import write_worksheets

router = APIRouter()

MOST_COPIES = 100


@dataclass(frozen=True)
class Facets:
    """What a list of exercises can be narrowed by, each with its number of exercises."""

    folders: list[tuple[str, int]]
    topics: list[tuple[str, int]]

    @classmethod
    def of(cls, exercises: Sequence[Summary]) -> Self:
        folders = Counter(folder for each in exercises if (folder := folder_of(each)))
        topics = Counter(topic for each in exercises for topic in each.topics)
        return cls(sorted(folders.items()), sorted(topics.items()))


def folder_of(exercise: Summary) -> str:
    return exercise.id.rpartition("/")[0]


@router.get("/bank")
def browse(visit: Visiting, q: str = "", topic: str = "", difficulty: str = "") -> Response:
    everything, words = visit.practice.exercises(), q.casefold().split()[:20]
    wanted = Selection((), (topic,) if topic else (), (difficulty,) if difficulty else ())
    folders: dict[str, list[Summary]] = {}
    for each in filter(wanted.admits, everything):
        if all(word in " ".join((each.id, each.title, *each.topics)).casefold() for word in words):
            folders.setdefault(folder_of(each), []).append(each)
    return page(visit, "bank", folders=folders, facets=Facets.of(everything), q=q, topic=topic, difficulty=difficulty)


@router.get("/bank/{id:path}")
def show_exercise(visit: Visiting, id: str) -> Response:
    variant = draw(visit.practice.exercise(id), secrets.token_hex(16))
    asks = [ask_of(variant, index) for index in range(len(variant.parts))]
    return page(visit, "exercise", exercise=visit.school.catalogue.summaries[id], prompt=variant.prompt, asks=asks)


@router.get("/worksheets")
def choose_worksheet(visit: Visiting, what: str = "") -> Response:
    exercises = visit.practice.exercises()
    offered = {"quizzes": visit.exams.mock_exams(), "facets": Facets.of(exercises), "exercises": exercises}
    return page(visit, "worksheets", 200, **offered, what=what, formats=_formats(), most_copies=MOST_COPIES)


@router.post("/worksheet")
def download_worksheet(
    visit: Visiting,
    what: Annotated[str, Form()],
    format: Annotated[str, Form()] = "html",
    copies: Annotated[int, Form(ge=1, le=MOST_COPIES)] = 1,
    solutions: Annotated[bool, Form()] = False,
) -> Response:
    if visit.person.role is Role.LEARNER and (solutions or copies > 1):
        raise Forbidden("Only the teacher can download solutions, or several copies at once.")
    if format not in _formats():
        raise Invalid(f"This server can make worksheets as {', '.join(_formats())}.")
    quiz = visit.practice.quiz(what)

    def write(path: Path) -> Path | None:
        issued = write_worksheets(quiz, path, copies=copies, format=format)
        return None if solutions else issued.for_printing

    return download(f"{quiz.title} worksheet", ".zip" if solutions else f".{format}", write)


@cache
def _formats() -> dict[str, str]:
    printable = {"pdf": "PDF", "docx": "Word"} if find_spec("pypandoc") and find_spec("typst") else {}
    return {"html": "Web page", **printable}
