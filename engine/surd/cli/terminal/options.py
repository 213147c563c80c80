"""Options of the commands that keep a learner's history."""

from typing import Annotated

import typer

Db = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        envvar="SURD_DB",
        help="A SQLite file or a postgresql:// address. By default, a file in your data folder.",
        show_default=False,
    ),
]
Topics = Annotated[
    list[str] | None,
    typer.Option("--topic", metavar="TOPIC", help="Only this topic. May be repeated.", show_default=False),
]
Seed = Annotated[
    str | None,
    typer.Option("--seed", metavar="SEED", help="Draw the same numbers every time.", show_default=False),
]
