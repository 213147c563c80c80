"""The tables in a worksheet folder: the answer forms, the model answers and the list for a mail merge."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from surd.tables import write_csv, write_xlsx
from surd.worksheets.key import Sheet, label_order
from surd.worksheets.learners import Learner

MODEL_ANSWERS = "model-answers.csv"
DISTRIBUTION = "distribution.csv"


class FormRow(NamedTuple):
    """One sheet's line in an answer form. `responses` maps a label to text."""

    code: str
    learner: Learner
    responses: Mapping[str, str]


def noted(sheets: Iterable[Sheet], rows: list[FormRow]) -> Iterator[Sheet]:
    """Pass the sheets on, adding each one's model answers to `rows`."""
    for sheet in sheets:
        answers = {label: part.expected.model_answer() for label, _, part in sheet.parts()}
        rows.append(FormRow(sheet.code, sheet.learner, answers))
        yield sheet


def write_answers(path: Path, rows: Sequence[FormRow]) -> None:
    """Write responses as Surd's own answer form."""
    labels = _labels(rows)
    body = ([row.code, row.learner.name, *(row.responses.get(label, "") for label in labels)] for row in rows)
    write_csv(path, [["sheet", "learner", *labels], *body])


def write_blank_forms(folder: Path, stem: str, rows: Sequence[FormRow]) -> None:
    header = ["sheet", "learner", *_labels(rows)]
    body = [[row.code, row.learner.name] for row in rows]
    write_csv(folder / f"{stem}.csv", [header, *(row + [""] * (len(header) - 2) for row in body)])
    write_xlsx(folder / f"{stem}.xlsx", header, body, tab="Answers", form=True)


def write_distribution(folder: Path, rows: Sequence[FormRow], suffix: str) -> None:
    if any(row.learner.name for row in rows):
        body = ([one.name, one.email, one.id, code, f"sheets/{code}.{suffix}"] for code, one, _ in rows)
        write_csv(folder / DISTRIBUTION, [["learner", "email", "id", "sheet", "file"], *body])


def _labels(rows: Sequence[FormRow]) -> list[str]:
    return sorted({label for row in rows for label in row.responses}, key=label_order)
