"""Saying no: as JSON to the API and to the pages' script, and as a page to a person."""

import logging

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from surd.drills import Conflict, Forbidden, Invalid, NotFound, Role, Unavailable
from surd.errors import Fault
from surd.web.showing import page

TOO_LARGE = "That is too much to send at once, so it was not saved."

_STATUSES = {NotFound: 404, Forbidden: 403, Conflict: 409, Invalid: 422, Unavailable: 503}
_WORDS = {404: "There is no such page.", 405: "That can't be done from here.", 413: TOO_LARGE}
_log = logging.getLogger("surd")


def refusal(request: Request, cause: Fault | str, status: int = 422) -> Response:
    visit = request.scope.get("surd.visit")
    # A message may quote the request, and JSON can carry half of a surrogate pair.
    message = str(cause).encode(errors="replace").decode()
    if isinstance(cause, Fault):
        known = next((code for kind, code in _STATUSES.items() if isinstance(cause, kind)), None)
        status = known or status
        if known in (None, 503):
            _log.warning("%s", cause)
            # A faulty exercise's message quotes its formulas, and a database's gives its address.
            if visit is None or visit.person.role is Role.LEARNER:
                message = (
                    "The server is too busy or can't reach its database, so nothing was saved. Try again."
                    if known
                    else "The server could not prepare that. Tell your teacher: its log says why."
                )
    if request.scope["path"].startswith("/api/") or "application/json" in request.headers.get("accept", ""):
        return JSONResponse({"detail": message}, status)
    if status == 401:
        return page(None, "link", status, unknown=False)
    return page(visit, "refusal", status, message=message, code=status)


async def on_error(request: Request, error: Exception) -> Response:
    if isinstance(error, Fault):
        return refusal(request, error)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        field = next((step for step in reversed(first["loc"]) if isinstance(step, str)), "request")
        return refusal(request, f"The {ascii(field)[1:-1][:50]} can't be used. {first['msg']}.")
    if isinstance(error, HTTPException):
        response = refusal(request, _WORDS.get(error.status_code, error.detail), error.status_code)
        response.headers.update(error.headers or {})
        return response
    return refusal(request, "Surd has a bug. What you had saved is safe, and the server's log has the details.", 500)
