"""Checking files: a fault in one never stops the check of the others."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from surd.authoring.exercise_check import VARIANTS, check_exercise
from surd.authoring.findings import Problem, Report, found
from surd.authoring.quiz_check import check_quiz
from surd.bank import Bank, Entry
from surd.errors import Fault


def check(
    what: Sequence[str | Path] | str | Path = (), variants: int = VARIANTS, *, seed: int = 1, bank: Bank | None = None
) -> list[Report]:
    """Check these ids, files and folders, or else the whole bank. A quiz brings its exercises with it."""
    bank = bank or Bank()
    entries = entries_to_check(bank, [what] if isinstance(what, str | Path) else what)
    return list(check_entries(bank, entries, variants, seed))


def entries_to_check(bank: Bank, what: Sequence[str | Path]) -> list[Entry]:
    """Each file once, under the id that it has when it is named alone, since its draws depend on its id."""
    entries: dict[Path, Entry] = {}
    names: Sequence[str | Path | None] = what or [None]
    for name in names:
        for entry in entries_named(bank, name):
            entry = entries_named(bank, entry.path)[0]
            entries.setdefault(entry.path.resolve(), entry)
    for entry in [entry for entry in entries.values() if entry.is_quiz]:
        with suppress(Fault):  # the quiz's own check reports it
            for exercise in bank.load_quiz(entry).exercises:
                entries.setdefault(Path(exercise.file).resolve(), entries_named(bank, exercise.file)[0])
    return list(entries.values())


def entries_named(bank: Bank, name: str | Path | None) -> list[Entry]:
    try:
        return bank.find([] if name is None else [name], quizzes_in_folders=True)
    except Fault as fault:
        if fault.place is None:
            raise
        path = Path(fault.place.file)  # it exists but isn't YAML, which its own check reports
        return [Entry(path.stem, path)]


def check_entries(
    bank: Bank, entries: Sequence[Entry], variants: int = VARIANTS, seed: int = 1, jobs: int = 1
) -> Iterator[Report]:
    """The reports in the order of the entries, made in up to `jobs` processes."""
    if min(jobs, len(entries)) < 2:
        yield from (_checked(bank, entry, variants, seed) for entry in entries)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(min(jobs, len(entries)), get_context("spawn"))
    try:
        # A bank that has loaded an exercise can't be sent to another process.
        yield from pool.map(partial(_checked, Bank(bank.folders), variants=variants, seed=seed), entries)
    finally:
        pool.shutdown(cancel_futures=True)


def _checked(bank: Bank, entry: Entry, variants: int, seed: int) -> Report:
    file = str(entry.path)
    try:
        quiz = bank.load_quiz(entry)
    except Fault as fault:
        return Report(entry.id, file, (found(Problem.LOAD, fault, file),), entry.is_quiz)
    if entry.is_quiz:
        return check_quiz(quiz, entry, variants, seed)
    return check_exercise(bank.load(entry), variants, seed)
