"""Collecting submissions from any number of files and folders."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from surd import tables
from surd.errors import Fault, Place
from surd.grading import answer_documents
from surd.grading.answer_tables import table_submissions
from surd.grading.columns import Expectations
from surd.grading.problems import Problem, Trouble
from surd.grading.submissions import Submission
from surd.worksheets import KEY_FILE, MODEL_ANSWERS, Key

_CLUTTER = re.compile(r"[.~].*|__MACOSX|Thumbs\.db|desktop\.ini", re.IGNORECASE)
_WRITTEN_WITH_KEY = re.compile(
    r"key(-\d+)?\.json|model-answers\.csv|distribution\.csv|sheets|solutions|plots|class(-\d+)?\.\w+"
)
_WRITTEN_WITH_RESULTS = re.compile(
    r"(gradebook|canvas|moodle|review|problems)\.(csv|xlsx)|decisions-used\.txt|feedback|report\.html"
)


def collect(paths: Iterable[Path], key: Key, problems: list[Problem], others: Iterable[Path] = ()) -> list[Submission]:
    """Every submission in file order: the paths as given, and a folder's files by name.

    `others` are the roster and the decisions, which may lie in a folder among the answers.
    """
    not_answers = {path.resolve() for path in others}
    expected = Expectations(key)
    files: dict[Path, Path] = {}
    for path in paths:
        found = [path]
        if path.is_dir():
            found = [file for file in _files_in(path, problems) if file.resolve() not in not_answers]
        if not found:
            raise Fault("This folder holds no answer files (CSV, TSV, xlsx, xls, ods, YAML or JSON).", Place(str(path)))
        for file in found:
            files.setdefault(file.resolve(), file)
    return [submission for file in files.values() for submission in _submissions(file, expected, problems)]


def _files_in(folder: Path, problems: list[Problem]) -> Iterator[Path]:
    # Were the model answers taken for a learner's, everyone would get full marks.
    ours = [_CLUTTER]
    ours += [_WRITTEN_WITH_KEY] if (folder / KEY_FILE).exists() else []
    ours += [_WRITTEN_WITH_RESULTS] if (folder / "gradebook.csv").exists() else []
    for path in sorted(folder.iterdir(), key=_natural_order):
        if any(pattern.fullmatch(path.name) for pattern in ours):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _files_in(path, problems)
        elif path.name == MODEL_ANSWERS:
            problems.append(Problem(Trouble.NOT_READ, "Not read: these are the model answers.", Place(str(path))))
        elif path.is_file() and path.suffix.lower() in tables.SUFFIXES | answer_documents.SUFFIXES:
            yield path
        else:
            message = "Not read: answers come as CSV, TSV, xlsx, xls, ods, YAML or JSON."
            problems.append(Problem(Trouble.NOT_READ, message, Place(str(path))))


def _natural_order(path: Path) -> tuple[list[str], str]:
    """Puts `answers` before `answers (1)`, and that before `answers (10)`."""
    return [part.zfill(20) for part in re.findall(r"\d+|\D", path.stem.casefold())], path.name


def _submissions(path: Path, expected: Expectations, problems: list[Problem]) -> list[Submission]:
    if path.suffix.lower() in answer_documents.SUFFIXES:
        return answer_documents.document_submissions(path, expected, problems)
    submissions: list[Submission] = []
    refusals = []
    for table in (tabs := tables.read_tables(path)):
        try:
            submissions += table_submissions(table, expected, problems)
        except Fault as fault:
            refusals.append(fault)
            problems.append(
                Problem(Trouble.NOT_READ, "Not read: this tab is not a table of answers.", Place(table.file))
            )
    if len(refusals) == len(tabs):
        raise refusals[0]
    return submissions
