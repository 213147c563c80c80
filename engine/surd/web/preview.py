"""The server behind `surd preview`. It shows answers, so it listens and answers only on this machine."""

import os
import socket
import threading
from collections.abc import Callable
from typing import Annotated

import uvicorn
from fastapi import FastAPI, Query
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import HTMLResponse, PlainTextResponse, Response

from surd.authoring.previews import Preview, excerpt
from surd.errors import Fault
from surd.rendering import environment
from surd.rendering.templates import ROOT

LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; img-src data:; "
        "font-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def preview_app(preview: Preview) -> FastAPI:
    app = FastAPI(openapi_url=None)
    # Another site could point its own name at this address, and so read the page.
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"], www_redirect=False)
    working = threading.Lock()  # mpmath's precision is one setting for the whole process

    def html(template: str, **values: object) -> HTMLResponse:
        page = environment().get_template(f"authoring/{template}").render(excerpt=excerpt, **values)
        return HTMLResponse(page, headers=_HEADERS)

    @app.get("/")
    def page(seed: Annotated[int, Query(ge=0, le=10**12)] = 1, example: str | None = None) -> HTMLResponse:
        with working:
            snapshot = preview.snapshot(seed, example)
        return html("preview.html", snapshot=snapshot, file=preview.path.name, seed=seed, step=preview.variants)

    @app.get("/check")
    def check() -> HTMLResponse:
        with working:
            report = preview.report()
        return html("check.html", report=report)

    @app.get("/version")
    def version() -> PlainTextResponse:
        return PlainTextResponse(preview.version(), headers=_HEADERS)

    @app.get("/preview.js")
    def script() -> Response:
        return Response(
            (ROOT / "authoring" / "preview.js").read_bytes(), headers=_HEADERS, media_type="text/javascript"
        )

    return app


def serve_preview(preview: Preview, port: int, announce: Callable[[str], None]) -> None:
    """Serve until interrupted. `announce` gets the address once it can be opened."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise Fault(f"port {port} can't be used: {reason}. Leave out --port to take a free one.") from None
    with listener:
        server = uvicorn.Server(uvicorn.Config(preview_app(preview), log_level="warning", access_log=False))
        announce(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")
        server.run(sockets=[listener])
