"""Writing a worksheet folder: the pages, the key and the forms, in one pass over the sheets."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from surd.errors import Fault, Place
from surd.rendering import Page, Style, lay_out, write_pages
from surd.rendering.runs import in_runs
from surd.worksheets.forms import MODEL_ANSWERS, FormRow, noted, write_answers, write_blank_forms, write_distribution
from surd.worksheets.key import KEY_FILE, Plan, Sheet, recorded
from surd.worksheets.learners import Learner


def write_folder(
    folder: Path,
    plan: Plan,
    sheets: Iterable[Sheet],
    *,
    namesakes: Iterable[Learner] = (),
    templates: Path | None = None,
    previous: str | None = None,
) -> tuple[list[FormRow], list[str]]:
    """Write every file of a worksheet folder into an empty one. Gives the model answers, and any warnings.

    Those among `namesakes` who share a name have their id or address printed beside it.
    """
    rows: list[FormRow] = []
    passing = in_runs(noted(recorded(in_runs(sheets), folder / KEY_FILE, plan, previous), rows))
    warnings = write_sheets(folder, plan, passing, namesakes, templates)
    write_answers(folder / MODEL_ANSWERS, rows)
    write_blank_forms(folder, "answers", rows)
    write_distribution(folder, rows, plan.format)
    return rows, warnings


def write_sheets(
    folder: Path, plan: Plan, sheets: Iterable[Sheet], namesakes: Iterable[Learner], templates: Path | None
) -> list[str]:
    names = Counter(learner.name for learner in namesakes)

    def pages() -> Iterator[Page]:
        for sheet in sheets:
            name = sheet.learner.name
            if names[name] > 1 and sheet.learner.detail:
                name = f"{name} ({sheet.learner.detail})"
            yield lay_out(plan.quiz.title, sheet.code, name, sheet.variants, plan.quiz.minutes)

    folder.mkdir(exist_ok=True)
    return write_pages(in_runs(pages()), folder, plan.format, Style(templates=templates, paper=plan.paper))


def key_guard(folder: Path) -> Callable[[], None]:
    """A check that the folder's key is still as it is now, so that two runs at once can't lose each other's sheets."""
    path = folder / KEY_FILE

    def state() -> tuple[int, int] | None:
        return (path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None

    def check() -> None:
        if state() != first:
            raise Fault("Another command wrote this key in the meantime. Nothing was written.", Place(str(path)))

    first = state()
    return check
