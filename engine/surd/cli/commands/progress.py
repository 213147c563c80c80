"""`surd progress`."""

from pathlib import Path
from typing import Annotated

import typer

from surd.cli.app import app
from surd.cli.console import print_json, warn
from surd.cli.options import AsJson, Banks, What
from surd.cli.terminal.options import Db, Topics


@app.command()
def progress(
    what: What = None,
    topic: Topics = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write your whole history as CSV.")] = None,
    as_json: AsJson = False,
    banks: Banks = None,
    db: Db = None,
) -> None:
    """Show your accuracy by topic, what is due, and the mistakes that recur."""
    from surd.bank import Bank
    from surd.cli.terminal.opening import catalogue_of, open_school
    from surd.cli.terminal.standing import progress_json, show_progress
    from surd.drills import Selection, owner, progress_of, write_history

    catalogue, within = catalogue_of(Bank(banks), what or ())
    selection = Selection(within, tuple(topic or ()))
    catalogue.select(selection)
    with open_school(db, catalogue) as school:
        learner = owner(school)
        if csv:
            write_history(school, learner, csv)
            warn(f"Wrote your history to {csv}.")
        standing = progress_of(school, learner, selection)
        if as_json:
            print_json(progress_json(standing))
        else:
            show_progress(standing, school.clock())
