"""`surd new`."""

from pathlib import Path
from typing import Annotated

import typer

from surd.cli.app import app
from surd.cli.console import say


@app.command()
def new(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="The new file; .yaml may be left off.")] = None,
    quiz: Annotated[bool, typer.Option("--quiz", help="Write a quiz instead.")] = False,
) -> None:
    """Write a commented starter exercise, and its schema for editors."""
    from surd.authoring.starter import write_starter

    path = write_starter(file or ("new" if quiz else "exercise"), quiz)
    say(f"Wrote {path}. Edit it beside 'surd preview', and test it with 'surd check'.")
