"""The `surd` command, to which each module in commands/ adds its own."""

from typing import Annotated

import typer

app = typer.Typer(
    name="surd",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    # Plain help spares every run of --help the import of rich.
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"surd {version('surd')}")
        raise typer.Exit


@app.callback()
def surd(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Randomized exercises, solved exactly: worksheets, marking and exam drills."""
