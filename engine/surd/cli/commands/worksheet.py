"""`surd worksheet`: a different sheet for each learner."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from surd.cli.app import app
from surd.cli.console import progress, say, warn
from surd.cli.options import Banks, What


class Format(StrEnum):
    HTML = "html"
    MD = "md"
    PDF = "pdf"
    DOCX = "docx"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@app.command()
def worksheet(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write.")],
    what: What = None,
    copies: Annotated[int | None, typer.Option(metavar="N", min=1, help="Write N sheets with no names.")] = None,
    roster: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="A sheet for each learner in a list of names, a table, or a Canvas or Moodle file."
        ),
    ] = None,
    seed: Annotated[
        str | None,
        typer.Option(metavar="S", help="Repeatable sheets. Whoever knows the seed can work out the answers."),
    ] = None,
    example: Annotated[str | None, typer.Option(metavar="NAME", help="Use the numbers of this example.")] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The heading of each sheet.")] = None,
    format: Annotated[Format | None, typer.Option(case_sensitive=False, help="[default: html]")] = None,
    paper: Annotated[Paper | None, typer.Option(case_sensitive=False, help="[default: a4]")] = None,
    templates: Annotated[Path | None, typer.Option(metavar="DIR", help="Your own page templates and CSS.")] = None,
    add: Annotated[bool, typer.Option("--add", help="Issue more sheets into a folder that has a key.")] = False,
    banks: Banks = None,
) -> None:
    """Write a different sheet for each learner, with solutions, answer forms and a key."""
    if copies is not None and roster is not None:
        raise typer.BadParameter("Give --copies or --roster, not both.")
    if not what and not add:
        raise typer.BadParameter("Name the exercises or the quiz. `surd list` shows the bank.", param_hint="WHAT")

    from surd.bank import Bank
    from surd.exact import counted
    from surd.worksheets import add_worksheets, write_worksheets

    bank = Bank(banks)
    if add:
        issued = add_worksheets(
            out,
            what or (),
            copies=copies,
            roster=roster,
            seed=seed,
            example=example,
            title=title,
            format=format and format.value,
            paper=paper and paper.value,
            templates=templates,
            bank=bank,
            progress=progress,
        )
    else:
        issued = write_worksheets(
            what or (),
            out,
            copies=copies,
            roster=roster,
            seed=seed,
            example=example,
            title=title,
            format=(format or Format.HTML).value,
            paper=(paper or Paper.A4).value,
            templates=templates,
            bank=bank,
            progress=progress,
        )
    for warning in issued.warnings:
        warn(warning)
    say(f"{'Added' if add else 'Wrote'} {counted(len(issued.sheets), 'sheet')} to {out / 'sheets'}")
    if issued.for_printing:
        say(f"  to print:         {issued.for_printing}")
    if issued.form:
        say(f"  for the answers:  {issued.form} (or {issued.form.with_suffix('.csv').name})")
    if not add:
        say("  keep to yourself: key.json, model-answers.csv and solutions")
