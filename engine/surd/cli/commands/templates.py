"""`surd templates`."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from surd.cli.app import app
from surd.cli.console import say
from surd.errors import Fault


@app.command()
def templates(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder.")]) -> None:
    """Copy the sheet templates, to edit for worksheet --templates."""
    from surd.rendering.templates import ROOT, WORKSHEETS

    if folder.exists() and any(folder.iterdir()):
        raise Fault(f"{folder} isn't empty, and nothing in it was changed. Name a new folder.")
    shutil.copytree(ROOT / WORKSHEETS, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    say(f"Copied {', '.join(sorted(path.name for path in folder.iterdir()))} to {folder}. Keep those that you change.")
