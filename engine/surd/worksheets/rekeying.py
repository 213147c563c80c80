"""Mending an exercise after its sheets went out: the issued numbers are solved again, and the old key is kept."""

import shutil
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from os import PathLike
from pathlib import Path

from surd.bank import Bank, Exercise, read_exercise
from surd.errors import Fault, Place
from surd.rendering import number
from surd.solving import SolvedPart, solve_again
from surd.worksheets.folders import key_guard, write_folder
from surd.worksheets.forms import MODEL_ANSWERS
from surd.worksheets.issuing import What, listed, own_templates
from surd.worksheets.key import KEY_FILE, Key, Sheet, read_key
from surd.worksheets.learners import Learner
from surd.worksheets.progress import Progress, silently
from surd.worksheets.staging import staged


@dataclass(frozen=True, slots=True)
class ChangedAnswer:
    """A part whose answer is now another. `old` and `new` are model answers."""

    sheet: str
    learner: Learner
    label: str
    exercise: str
    part: str
    old: str
    new: str


@dataclass(frozen=True)
class Rekeyed:
    """The ids of the exercises that were replaced, and where the old key is now. Both are empty if none differed."""

    exercises: tuple[str, ...] = ()
    changes: tuple[ChangedAnswer, ...] = ()
    old_key: Path | None = None
    warnings: tuple[str, ...] = ()


def rekey(
    folder: str | PathLike[str],
    what: What,
    *,
    templates: str | PathLike[str] | None = None,
    bank: Bank | None = None,
    progress: Progress = silently,
) -> Rekeyed:
    """Put mended exercises into a key, with new solutions and model answers. The learners' sheets stay as they are."""
    key = read_key(folder)
    home = key.path.parent
    if key.path.name != KEY_FILE:
        raise Fault(f"Only a folder's {KEY_FILE} can be mended. Name the folder.", Place(str(folder)))
    unchanged = key_guard(home)
    mended = _mended(key, (bank or Bank()).quiz(listed(what)).exercises)
    if not mended:
        return Rekeyed()
    quiz = key.plan.quiz
    questions = tuple(replace(one, among=tuple(mended.get(old.id, old) for old in one.among)) for one in quiz.questions)
    plan = replace(key.plan, quiz=replace(quiz, questions=questions))
    kept = next(name for n in count(1) if not (home / (name := f"key-{n}.json")).exists())
    changes: list[ChangedAnswer] = []
    noticed: dict[str, None] = {}
    with staged(home, unchanged) as new:
        whole = new / "whole"
        whole.mkdir()
        sheets = progress(_solved_again(key, mended, changes, noticed), len(key.learners), "Solving again")
        _, warnings = write_folder(
            whole, plan, sheets, namesakes=key.learners.values(), templates=own_templates(templates), previous=kept
        )
        for name in (KEY_FILE, MODEL_ANSWERS, "solutions", "plots"):
            if (whole / name).exists():
                (whole / name).rename(new / name)
        shutil.rmtree(whole)
        shutil.copyfile(key.path, new / kept)
    return Rekeyed(tuple(mended), tuple(changes), home / kept, (*noticed, *warnings))


def _mended(key: Key, named: tuple[Exercise, ...]) -> dict[str, Exercise]:
    """The named exercises that differ from the key's, under the key's ids."""
    found = {}
    for exercise in named:
        # A bank's exercise is mended in a loose copy, whose id is only its file's name, or the other way about.
        stem = exercise.id.rpartition("/")[2]
        alike = [id for id in key.exercises if id == stem or id.rpartition("/")[2] == exercise.id]
        if exercise.id in key.exercises:
            found[exercise.id] = exercise
        elif len(alike) == 1:
            found.setdefault(alike[0], read_exercise(exercise.source, alike[0], exercise.file))
    if not found:
        message = f"None of these exercises is in this key, which holds: {', '.join(key.exercises)}."
        raise Fault(f"{message} A mended file must keep its name.", Place(str(key.path)))
    return {id: exercise for id, exercise in found.items() if exercise.source != key.exercises[id].source}


def _solved_again(
    key: Key, mended: Mapping[str, Exercise], changes: list[ChangedAnswer], noticed: dict[str, None]
) -> Iterator[Sheet]:
    for old in key.sheets():
        variants = (solve_again(mended[v.exercise.id], v) if v.exercise.id in mended else v for v in old.variants)
        new = replace(old, variants=tuple(variants))
        for (label, variant, was), (_, _, now) in zip(old.parts(), new.parts(), strict=True):
            if was is now:
                continue
            for change in _other_changes(was, now):
                noticed[f"{variant.exercise.id}: {change}"] = None
            if was.expected.answer != now.expected.answer:
                answers = was.expected.model_answer(), now.expected.model_answer()
                changes.append(ChangedAnswer(old.code, old.learner, label, variant.exercise.id, now.name, *answers))
        for before, after in zip(old.variants, new.variants, strict=True):
            if before is not after and before.prompt != after.prompt:
                noticed[f"{before.exercise.id}: the prompt now differs from the one that learners were given."] = None
        yield new


def _other_changes(was: SolvedPart, now: SolvedPart) -> Iterator[str]:
    """What a mend changed, besides the answer, that bears on a score."""
    if was.points != now.points:
        yield f"'{now.name}' is now worth {number(now.points)}, not {number(was.points)}."
    if was.part.rules != now.part.rules:
        yield f"'{now.name}' now has another tolerance, form or unit than its sheets state."
    if (was.ask, was.options) != (now.ask, now.options):
        yield f"the wording of '{now.name}' now differs from what learners were given."
