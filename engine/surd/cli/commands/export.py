"""`surd export`: question banks for learning platforms."""

from pathlib import Path
from typing import Annotated

import typer

from surd.cli.app import app
from surd.cli.console import print_json, progress, say
from surd.cli.options import AsJson, Banks, What


@app.command()
def export(
    format: Annotated[str, typer.Option(metavar="moodle|canvas", help="The platform.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The file to write: .xml for Moodle, .zip for Canvas.")],
    what: What = None,
    copies: Annotated[int, typer.Option(metavar="N", min=1, help="Variants of each exercise.")] = 20,
    seed: Annotated[
        str | None,
        typer.Option(metavar="S", help="Repeatable variants. Whoever knows the seed can work out the answers."),
    ] = None,
    banks: Banks = None,
    as_json: AsJson = False,
) -> None:
    """Write exercises as questions for Moodle or Canvas, and list what the platform can't mark as Surd does."""
    if not what:
        raise typer.BadParameter("Name the exercises or the quiz. `surd list` shows the bank.", param_hint="WHAT")

    from surd.bank import Bank
    from surd.exact import counted
    from surd.export import FORMATS, export_questions

    if format.lower() not in FORMATS:
        raise typer.BadParameter(f"Use one of {', '.join(FORMATS)}.", param_hint="--format")
    done = export_questions(what, out, format.lower(), copies=copies, seed=seed, bank=Bank(banks), progress=progress)
    if as_json:
        print_json({**done._asdict(), "path": str(out), "changes": [change._asdict() for change in done.changes]})
        return
    say(f"Wrote {counted(copies, 'variant')} of {counted(len(done.exercises), 'exercise')} to {out}")
    for note in done.notes:
        say(note)
    if done.changes:
        say("\nNot marked as Surd marks them:")
    for change in done.changes:
        some = f" in {change.variants:,} of {copies:,} variants" if change.variants < copies else ""
        say(f"  {change.exercise}, {change.part}: {change.outcome}{some} ({change.reason})")
