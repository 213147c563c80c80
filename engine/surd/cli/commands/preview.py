"""`surd preview`."""

from typing import Annotated

import typer

from surd.cli.app import app
from surd.cli.options import Banks


@app.command()
def preview(
    file: Annotated[str, typer.Argument(metavar="FILE", help="An exercise or quiz file, or its id.")],
    variants: Annotated[int, typer.Option(min=1, max=20, metavar="N", help="Variants on a page.")] = 3,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="P", help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option("--open/--no-open", help="Open the page in a browser.")] = True,
    banks: Banks = None,
) -> None:
    """Show variants with their solutions in a browser, following your edits."""
    import sys
    import threading
    import webbrowser

    from surd.authoring.previews import Preview
    from surd.cli.console import say
    from surd.web.preview import serve_preview

    def announce(address: str) -> None:
        say(f"Previewing {file} at {address} (Ctrl+C stops it)")
        sys.stdout.flush()
        if browser:  # a browser that runs in the terminal would wait for a page that this thread has yet to serve
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve_preview(Preview(file, banks or (), variants), port, announce)
