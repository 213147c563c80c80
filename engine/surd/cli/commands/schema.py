"""`surd schema`."""

from pathlib import Path
from typing import Annotated

import typer

from surd.cli.app import app
from surd.cli.console import say
from surd.errors import Fault


@app.command()
def schema(
    quiz: Annotated[bool, typer.Option("--quiz", help="The schema of quizzes instead.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it to this .json file.")] = None,
) -> None:
    """Print the JSON Schema of exercise files, for editors."""
    from surd.authoring.schemas import schema_text

    if out is None:
        print(schema_text(quiz), end="")
        return
    if out.suffix.lower() != ".json":  # or a slip of the hand would overwrite an exercise
        raise Fault(f"{out} doesn't end in .json, and was left as it is. Name a file such as exercise.schema.json.")
    out.write_text(schema_text(quiz), encoding="utf-8")
    say(f"Wrote {out}.")
