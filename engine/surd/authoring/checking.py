"""Checking files: a fault in one never stops the check of the others."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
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


def check_entries(bank: Bank, entries: Iterable[Entry], variants: int = VARIANTS, seed: int = 1) -> Iterator[Report]:
    for entry in entries:
        file = str(entry.path)
        try:
            quiz = bank.load_quiz(entry)
        except Fault as fault:
            yield Report(entry.id, file, (found(Problem.LOAD, fault, file),), entry.is_quiz)
            continue
        yield (
            check_quiz(quiz, entry, variants, seed)
            if entry.is_quiz
            else check_exercise(bank.load(entry), variants, seed)
        )
