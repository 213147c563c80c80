"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

What = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="WHAT...",
        help="Bank ids, bank folders, and paths to exercise files, folders or a quiz.",
        show_default=False,
    ),
]
Banks = Annotated[
    list[Path] | None,
    typer.Option("--bank", metavar="DIR", help="Add a bank of your own. May be repeated.", show_default=False),
]
DecimalComma = Annotated[bool, typer.Option("--decimal-comma", help="Read 1,250 as 1.25, and not as 1250.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
