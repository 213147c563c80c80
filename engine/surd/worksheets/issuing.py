"""Issuing sheets: into a new folder, or for latecomers into one that has a key."""

import secrets
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from os import PathLike
from pathlib import Path

from surd.bank import Bank, Quiz
from surd.errors import Fault, Place
from surd.solving import draw_quiz
from surd.tables import heading, read_tables
from surd.worksheets.codes import new_code
from surd.worksheets.folders import key_guard, write_folder, write_sheets
from surd.worksheets.forms import DISTRIBUTION, MODEL_ANSWERS, FormRow, write_blank_forms
from surd.worksheets.key import KEY_FILE, Key, Plan, Sheet, read_key
from surd.worksheets.learners import Learner, pair_learners
from surd.worksheets.progress import Progress, silently
from surd.worksheets.rosters import MAX_LEARNERS, Roster, read_roster
from surd.worksheets.staging import staged

What = str | PathLike[str] | Sequence[str | PathLike[str]]
Class = Roster | str | PathLike[str]


@dataclass(frozen=True)
class Issued:
    """The sheets that a call wrote, as code → learner, and the files that it wrote for printing and for answers."""

    folder: Path
    sheets: dict[str, Learner]
    for_printing: Path | None = None
    form: Path | None = None
    warnings: tuple[str, ...] = ()


def write_worksheets(
    what: What | Quiz,
    out: str | PathLike[str],
    *,
    copies: int | None = None,
    roster: Class | None = None,
    seed: str | int | None = None,
    example: str | None = None,
    title: str | None = None,
    format: str = "html",
    paper: str = "a4",
    templates: str | PathLike[str] | None = None,
    bank: Bank | None = None,
    progress: Progress = silently,
) -> Issued:
    """Write a different sheet for each copy or learner into `out`, with solutions, answer forms and the key."""
    folder = Path(out)
    unchanged = key_guard(folder)
    _check_free(folder)
    learners, warnings = _learners(copies, roster)
    quiz = what if isinstance(what, Quiz) else (bank or Bank()).quiz(listed(what))
    quiz = replace(quiz, title=" ".join((title or quiz.title).split()))
    plan = Plan(quiz, secrets.token_hex(16) if seed is None else str(seed), example, format, paper)
    with staged(folder, unchanged) as new:
        sheets = progress(_draw(plan, learners, ()), len(learners), "Writing sheets")
        rows, noticed = write_folder(new, plan, sheets, namesakes=learners, templates=own_templates(templates))
        for_printing = next((folder / path.name for path in new.glob("class.*")), None)
    issued = {row.code: row.learner for row in rows}
    return Issued(folder, issued, for_printing, folder / "answers.xlsx", (*warnings, *noticed))


def add_worksheets(
    out: str | PathLike[str],
    what: What = (),
    *,
    copies: int | None = None,
    roster: Class | None = None,
    seed: str | int | None = None,
    example: str | None = None,
    title: str | None = None,
    format: str | None = None,
    paper: str | None = None,
    templates: str | PathLike[str] | None = None,
    bank: Bank | None = None,
    progress: Progress = silently,
) -> Issued:
    """Issue more copies, or sheets for those on the roster who have none. No sheet that was issued changes.

    They are made as the first ones were, from the key. So whatever said how to make those may be left out, and must
    otherwise be as it was.
    """
    folder = Path(out)
    unchanged = key_guard(folder)
    key = read_key(folder)
    was = {**vars(key.plan), "title": key.plan.quiz.title}
    for option, value in {"seed": seed, "example": example, "title": title, "format": format, "paper": paper}.items():
        if value is not None and str(value) != was[option]:
            message = f"The first sheets were made with another --{option}. With --add, leave it out."
            raise Fault(message, Place(str(key.path)))
    learners, warnings = _learners(copies, roster)
    if what:
        warnings += _compare(key, (bank or Bank()).quiz(listed(what)))
    earlier = list(key.learners.values())
    known = set(pair_learners(earlier, learners, in_order=True).values())
    if known:
        names = ", ".join(learners[at].name for at in sorted(known)[:5]) + (", …" if len(known) > 5 else "")
        warnings.append(f"{len(known)} on the roster already had a sheet: {names}")
    learners = [learner for at, learner in enumerate(learners) if at not in known]
    if not learners:
        return Issued(folder, {}, warnings=tuple(warnings))
    everyone = [*earlier, *learners]
    _check_count(len(everyone))

    own = own_templates(templates)
    batch = next(n for n in count(2) if not any(folder.glob(f"answers-{n}.*")) and not any(folder.glob(f"class-{n}.*")))
    with staged(folder, unchanged) as new:
        whole = new / "whole"
        whole.mkdir()
        # The class file and the tables cover everyone, so they are written afresh; the old pages are then dropped.
        sheets = progress(chain(key.sheets(), _draw(key.plan, learners, key.learners)), len(everyone), "Writing sheets")
        rows, noticed = write_folder(whole, key.plan, sheets, namesakes=everyone, templates=own, previous=key.previous)
        added = rows[len(earlier) :]
        write_sheets(new, key.plan, _draw(key.plan, learners, key.learners), everyone, own)
        for_printing = None
        for path in list(new.glob("class.*")):
            for_printing = folder / path.rename(path.with_stem(f"class-{batch}")).name
        form = _extend_forms(key, whole, new, added, batch)
        for path in (*whole.glob("class.*"), whole / KEY_FILE, whole / MODEL_ANSWERS, whole / DISTRIBUTION):
            if path.exists():
                path.rename(new / path.name)
        shutil.rmtree(whole)
    issued = {row.code: row.learner for row in added}
    return Issued(folder, issued, for_printing, folder / form, (*warnings, *noticed))


def listed(what: What) -> list[str]:
    return [str(what)] if isinstance(what, str | PathLike) else [str(one) for one in what]


def own_templates(templates: str | PathLike[str] | None) -> Path | None:
    if templates is not None and not Path(templates).is_dir():
        raise Fault("There is no such folder of templates.", Place(str(templates)))
    return None if templates is None else Path(templates)


def _learners(copies: int | None, roster: Class | None) -> tuple[list[Learner], list[str]]:
    if roster is None:
        copies = 1 if copies is None else copies
        _check_count(copies)
        return [Learner()] * copies, []
    if copies is not None:
        raise Fault("Give a number of copies or a roster, not both.")
    read = roster if isinstance(roster, Roster) else read_roster(roster)
    _check_count(len(read.learners))
    return list(read.learners), list(read.warnings)


def _check_count(sheets: int) -> None:
    if not 1 <= sheets <= MAX_LEARNERS:
        raise Fault(f"A folder holds from 1 to {MAX_LEARNERS:,} sheets, not {sheets:,}.")


def _check_free(folder: Path) -> None:
    if (folder / KEY_FILE).exists():
        message = (
            "This folder holds a key, which is never overwritten. Choose another --out, or use --add for more sheets."
        )
        raise Fault(message, Place(str(folder)))
    ours = ("sheets/*", "solutions/*", "answers.csv", "answers.xlsx", MODEL_ANSWERS, DISTRIBUTION)
    for pattern in (*ours, *(f"class.{suffix}" for suffix in ("html", "md", "pdf", "docx"))):
        if path := next(folder.glob(pattern), None):
            raise Fault("This file is in the way of the worksheets. Choose another --out.", Place(str(path)))


def _draw(plan: Plan, learners: Sequence[Learner], issued: Iterable[str]) -> Iterator[Sheet]:
    taken = set(issued)
    # With the exercises in it, one seed gives two worksheets different codes, and their answers can't be mixed up.
    code_seed = "\0".join([plan.seed, *(exercise.id for exercise in plan.quiz.exercises)])
    for number, learner in enumerate(learners, len(taken)):
        code = new_code(code_seed, number, taken)
        taken.add(code)
        yield Sheet(code, learner, draw_quiz(plan.quiz, plan.seed, number, plan.example))


def _compare(key: Key, quiz: Quiz) -> list[str]:
    named = {exercise.id: exercise for exercise in quiz.exercises}
    if different := sorted(named.keys() ^ key.exercises.keys()):
        message = (
            f"These sheets were made from other exercises ('{different[0]}' differs). With --add, you can name none."
        )
        raise Fault(message, Place(str(key.path)))
    return [
        f"{exercise.file}: This has changed since the first sheets. The new ones use it as it was; see `surd rekey`."
        for id, exercise in named.items()
        if exercise.source != key.exercises[id].source
    ]


def _extend_forms(key: Key, whole: Path, new: Path, added: Sequence[FormRow], batch: int) -> str:
    """Forms that are still blank grow; once the teacher has typed in one, latecomers get forms of their own."""
    names = ("answers.csv", "answers.xlsx")
    if all(_is_blank(key.path.parent / name, key) for name in names):
        for name in names:
            (whole / name).rename(new / name)
        return "answers.xlsx"
    write_blank_forms(new, f"answers-{batch}", added)
    return f"answers-{batch}.xlsx"


def _is_blank(form: Path, key: Key) -> bool:
    try:
        (table,) = read_tables(form)
    except (Fault, ValueError):
        return not form.exists()
    written = [[heading(code), heading(learner.name)] for code, learner in key.learners.items()]
    rows = table.rows[1:]
    return not any(any(row.cells[2:]) for row in rows) and written == [
        [heading(row.cell(0)), heading(row.cell(1))] for row in rows
    ]
