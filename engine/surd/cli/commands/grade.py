"""`surd grade`: answer files in, marks out."""

import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from surd.cli.app import app
from surd.cli.console import print_table, progress, say, warn
from surd.cli.options import AsJson, DecimalComma

if TYPE_CHECKING:
    from surd.grading import Grades

_MOST_JOBS = 2  # unless more are asked for: each takes about 100 MB


class Keep(StrEnum):
    FIRST = "first"
    LAST = "last"
    BEST = "best"


@app.command()
def grade(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder that `surd worksheet` wrote.")],
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", help="Answers as CSV, TSV, xlsx, xls, ods, YAML or JSON, or folders of them."
        ),
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write gradebooks, review.csv, feedback pages and a report here.")
    ] = None,
    decisions: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Apply the scores in a file like review.csv. May be repeated."),
    ] = None,
    keep: Annotated[
        Keep, typer.Option(case_sensitive=False, help="Which counts, of a sheet handed in twice.")
    ] = Keep.LAST,
    codes: Annotated[
        list[str] | None,
        typer.Option(
            "--code", metavar="TYPED=CODE", help="The right code for a mistyped one or a name. May be repeated."
        ),
    ] = None,
    swapped: Annotated[
        bool, typer.Option("--swapped", help="A learner who gives another's code worked on that sheet: credit them.")
    ] = False,
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Today's roster. The gradebooks leave out whoever isn't on it.")
    ] = None,
    out_of: Annotated[str | None, typer.Option(metavar="N", help="Scale the gradebooks' scores to this total.")] = None,
    jobs: Annotated[
        int, typer.Option("--jobs", "-j", min=1, max=60, metavar="N", help="Processes for a large class's feedback.")
    ] = min(os.cpu_count() or 1, _MOST_JOBS),
    decimal_comma: DecimalComma = False,
    as_json: AsJson = False,
) -> None:
    """Mark answer files against a folder's key."""
    if not all("=" in pair for pair in codes or ()):
        raise typer.BadParameter("Write it as TYPED=CODE.", param_hint="--code")

    from surd import grading

    grades = grading.grade(
        folder,
        files,
        out=out,
        decisions=decisions or (),
        keep=keep.value,
        decimal_comma=decimal_comma,
        codes=dict(pair.rpartition("=")[::2] for pair in codes or ()),
        swapped=swapped,
        roster=roster,
        out_of=out_of,
        jobs=jobs,
        progress=progress,
    )
    if as_json:
        grades.write_json(sys.stdout)
    else:
        _show(grades, out)
    for line in (*grades.problems, *grades.notes):
        warn(str(line))


def _show(grades: "Grades", out: Path | None) -> None:
    from surd.grading import rounded

    rows = []
    for result in grades.results:
        out_of = grades.out_of or result.out_of
        scores = (rounded(result.scaled(out_of)), rounded(out_of), f"{rounded(result.scaled(100), 0)}%")
        rows.append(
            (result.sheet, result.learner.name, *(scores if result.handed_in else [""] * 3), result.open_parts or "")
        )
    print_table(("Sheet", "Learner", "Score", "Out of", "Percent", "To review"), rows)
    say()
    handed_in = sum(result.handed_in for result in grades.results)
    say(f"Sheets handed in: {handed_in:,} of {grades.issued:,}. Problems: {len(grades.problems):,}.")
    if waiting := sum(result.open_parts for result in grades.results):
        where = f"Score them in {out / 'review.csv'} and grade again." if out else "--out lists them in review.csv."
        say(f"Responses that score 0 until you decide: {waiting:,}. {where}")
    if grades.changes:
        say("\nThe last rekey changed these scores:")
        changes = [
            (one.sheet, one.learner.name, rounded(one.before), rounded(one.after), ", ".join(one.labels))
            for one in grades.changes
        ]
        print_table(("Sheet", "Learner", "Before", "After", "Parts"), changes)
    elif grades.changes is not None:
        say("The last rekey changed no score.")
    if grades.written:
        say(f"Wrote to {out}: {', '.join(path.name for path in grades.written)}")
