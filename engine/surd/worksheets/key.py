"""The key file: the exercises' own text, and every sheet's numbers, option order and answers.

Grading reads nothing else, so editing or deleting an exercise never changes what an issued sheet is marked against.
"""

import json
import marshal
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from os import PathLike
from pathlib import Path, PurePath
from typing import Any, NamedTuple, cast

from surd.bank import Exercise, Question, Quiz, read_exercise
from surd.errors import Fault, Place
from surd.exact import Rational, decode, encode
from surd.solving import SolvedPart, Variant, label, record, restore
from surd.worksheets.learners import Learner

KEY_FILE = "key.json"
KEY_VERSION = 1

_DAMAGE = (KeyError, IndexError, TypeError, ValueError, AttributeError, ZeroDivisionError, RecursionError)
_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode
_label = cache(label)


@dataclass(frozen=True, slots=True)
class Sheet:
    """One learner's questions."""

    code: str
    learner: Learner
    variants: tuple[Variant, ...]

    def parts(self) -> Iterator[tuple[str, Variant, SolvedPart]]:
        """Every part in order, with its label."""
        for place, variant in enumerate(self.variants):
            for index, part in enumerate(variant.parts):
                yield _label(place, index), variant, part


@dataclass(frozen=True)
class Plan:
    """How the sheets were made, which is what it takes to make more."""

    quiz: Quiz
    seed: str
    example: str | None = None
    format: str = "html"
    paper: str = "a4"


class _Packed(NamedTuple):
    """A sheet's exercise ids and its variants' records. As dictionaries, a class's would take ten times the memory."""

    layout: tuple[str, ...]
    records: bytes


@dataclass(frozen=True)
class Key:
    """`learners` has every sheet's code, in the order issued. `previous` is the key that a rekey set aside."""

    path: Path
    plan: Plan
    exercises: Mapping[str, Exercise]
    learners: Mapping[str, Learner]
    variants: Mapping[str, _Packed]
    previous: str | None = None

    def sheet(self, code: str) -> Sheet:
        records = marshal.loads(self.variants[code].records)
        try:
            variants = tuple(restore(self.exercises[stored["exercise"]], stored) for stored in records)
        except (Fault, *_DAMAGE):
            raise _damaged(self.path, f"sheet {code} doesn't fit its exercises") from None
        return Sheet(code, self.learners[code], variants)

    def sheets(self) -> Iterator[Sheet]:
        return map(self.sheet, self.learners)

    def layouts(self) -> set[tuple[str, ...]]:
        """The ids of each sheet's exercises. The sheets of a quiz differ in this."""
        return {packed.layout for packed in self.variants.values()}

    def labels(self, layout: Iterable[str]) -> dict[str, tuple[str, str]]:
        """Label → exercise id and part name, on sheets with this layout."""
        return {
            _label(place, index): (exercise, part)
            for place, exercise in enumerate(layout)
            for index, part in enumerate(self.exercises[exercise].parts)
        }


def label_order(label: str) -> tuple[int, int, str]:
    """Sorts 2a before 10a, and 1z before 1aa."""
    letters = label.lstrip("0123456789")
    return int(label.removesuffix(letters)), len(letters), letters


def stored_quiz(quiz: Quiz, name: Callable[[Exercise], str] = lambda exercise: exercise.id) -> dict[str, Any]:
    """A quiz as JSON, with each exercise under its `name`."""
    questions = [
        {
            "among": [name(exercise) for exercise in question.among],
            "pick": question.pick,
            "points": None if question.points is None else encode(question.points),
        }
        for question in quiz.questions
    ]
    return {"title": quiz.title, "minutes": quiz.minutes, "as_choice": quiz.as_choice, "questions": questions}


def quiz_from(stored: Mapping[str, Any], exercise: Callable[[str], Exercise]) -> Quiz:
    questions = tuple(
        Question(
            tuple(map(exercise, question["among"])),
            question["pick"],
            None if question["points"] is None else cast("Rational", decode(question["points"])),
        )
        for question in stored["questions"]
    )
    return Quiz(stored["title"], questions, stored["minutes"], stored["as_choice"])


def recorded(sheets: Iterable[Sheet], path: Path, plan: Plan, previous: str | None = None) -> Iterator[Sheet]:
    """Pass the sheets on, writing each into a key at `path` as it goes by: one line a sheet, and none is held."""
    quiz = plan.quiz
    exercises = {exercise.id: exercise for exercise in quiz.exercises}
    head = {
        "version": KEY_VERSION,
        "previous": previous,
        **stored_quiz(quiz),
        "seed": plan.seed,
        "example": plan.example,
        "format": plan.format,
        "paper": plan.paper,
    }
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(_json(head)[:-1] + ',\n"sheets":[')
        for number, sheet in enumerate(sheets):
            for variant in sheet.variants:
                known = exercises.setdefault(variant.exercise.id, variant.exercise)
                if known.source != variant.exercise.source:
                    raise Fault(f"Two different exercises have the id '{known.id}'. Rename one of the files.")
            file.write((",\n" if number else "\n") + _json(_stored_sheet(sheet)))
            yield sheet
        sources = {id: {"source": one.source} for id, one in exercises.items()}
        file.write(f'\n],\n"exercises":{json.dumps(sources, ensure_ascii=False, indent=1)}}}\n')


def _stored_sheet(sheet: Sheet) -> dict[str, object]:
    learner = sheet.learner
    details = {"email": learner.email, "id": learner.id, "canvas": dict(learner.canvas)}
    return {
        "sheet": sheet.code,
        "learner": learner.name,
        **{field: value for field, value in details.items() if value},
        "variants": [{"exercise": variant.exercise.id, **record(variant)} for variant in sheet.variants],
    }


def read_key(where: str | PathLike[str]) -> Key:
    """Read a key, given its file or the folder that holds it."""
    path = Path(where)
    if not (path.is_file() and path.suffix == ".json"):
        path /= KEY_FILE
    if not path.is_file():
        raise Fault(f"There is no {KEY_FILE} here. Name the folder that `surd worksheet` wrote.", Place(str(where)))
    try:
        stored = json.loads(path.read_text(encoding="utf-8-sig"), object_hook=_packed)
        if (version := stored["version"]) != KEY_VERSION:
            message = f"This key has format version {version}, and this Surd reads version {KEY_VERSION}."
            raise Fault(f"{message} Upgrade Surd.", Place(str(path)))
        return _key(path, stored)
    except json.JSONDecodeError as error:
        raise _damaged(path, f"it stops being JSON at line {error.lineno}") from None
    except _DAMAGE:
        raise _damaged(path, "it doesn't hold what a key holds") from None


def _packed(stored: dict[str, Any]) -> dict[str, Any]:
    """Packs each sheet as soon as it is parsed."""
    if "variants" in stored and {"sheet", "learner"} <= stored.keys():
        layout = tuple(record["exercise"] for record in stored["variants"])
        stored["variants"] = _Packed(layout, marshal.dumps(stored["variants"]))
    return stored


def _key(path: Path, stored: dict[str, Any]) -> Key:
    exercises = {id: read_exercise(kept["source"], id, f"{path} ({id})") for id, kept in stored["exercises"].items()}
    quiz = quiz_from(stored, exercises.__getitem__)
    learners, variants = {}, {}
    for sheet in stored["sheets"]:
        code = sheet["sheet"]
        # A code becomes a file's name, and a key may come from somebody else.
        if not (code.isascii() and code.isalnum()) or code in learners:
            raise ValueError(code)
        if not all(id in exercises for id in sheet["variants"].layout):
            raise KeyError(code)
        canvas = tuple(sheet.get("canvas", {}).items())
        learners[code] = Learner(sheet["learner"], sheet.get("email", ""), sheet.get("id", ""), canvas)
        variants[code] = sheet["variants"]
    plan = Plan(quiz, stored["seed"], stored["example"], stored["format"], stored["paper"])
    previous = stored["previous"] and PurePath(stored["previous"]).name
    return Key(path, plan, exercises, learners, variants, previous)


def _damaged(path: Path, cause: str) -> Fault:
    return Fault(f"This key is damaged: {cause}. Restore it from a copy.", Place(str(path)))
