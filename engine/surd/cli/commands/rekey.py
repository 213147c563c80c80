"""`surd rekey`: mend an exercise after its sheets went out."""

from pathlib import Path
from typing import Annotated

import typer

from surd.cli.app import app
from surd.cli.console import print_table, progress, say, warn
from surd.cli.options import Banks, What


@app.command()
def rekey(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder that `surd worksheet` wrote.")],
    what: What = None,
    templates: Annotated[Path | None, typer.Option(metavar="DIR", help="Your own page templates and CSS.")] = None,
    banks: Banks = None,
) -> None:
    """Solve the issued sheets again with mended exercises. The old key is kept."""
    if not what:
        raise typer.BadParameter("Name the mended exercises.", param_hint="WHAT")

    from surd import worksheets
    from surd.bank import Bank

    done = worksheets.rekey(folder, what, templates=templates, bank=Bank(banks), progress=progress)
    for warning in done.warnings:
        warn(warning)
    if not done.exercises:
        say("These exercises are the same as those in the key. Nothing changed.")
        return
    if done.changes:
        rows = [(one.sheet, one.learner.name, one.label, one.old, one.new) for one in done.changes]
        print_table(("Sheet", "Learner", "Part", "Old answer", "New answer"), rows)
        say()
    say(f"Mended {', '.join(done.exercises)}. Answers that changed: {len(done.changes):,}.")
    say(f"The old key is {done.old_key}. Grade again to see whose scores changed.")
