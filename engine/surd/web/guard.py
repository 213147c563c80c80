"""The one gate before every route. It refuses by default, so that a new route can't be left open."""

from asyncio import wrap_future
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from math import ceil
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from surd.drills import Batcher, Role, Unavailable, identify_all
from surd.web.addresses import LINK_PATH
from surd.web.limits import Allowance
from surd.web.refusing import TOO_LARGE, refusal
from surd.web.visits import Site, Visit

COOKIE = "surd_link"
# The longest response, with every character escaped, is half of this.
LARGEST_BODY = 256 * 1024

_DOWNLOADS = (".csv", ".zip", "/worksheet")
_DOWNLOAD_COST = 20
_WRONG_LINK_COST = 5
_HEADERS = {
    # Tables and maths are aligned by style attributes, and plots are data: images.
    b"content-security-policy": b"default-src 'self'; img-src 'self' data:; font-src 'self' data:; "
    b"style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    # Under no-referrer, browsers would post forms with "Origin: null". No page's address holds a link.
    b"referrer-policy": b"same-origin",
    b"x-content-type-options": b"nosniff",
    b"cross-origin-resource-policy": b"same-origin",
    b"cache-control": b"no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site
        self._answers_to = lru_cache(maxsize=16)(site.address.answers_to)
        # A thread of its own, so that a refusal never queues behind the routes' work. Requests share a query, but
        # each query starts after its requests came, so a replaced link still stops working at once.
        self._door = Batcher(partial(identify_all, site.school), ThreadPoolExecutor(1, "surd-door"))
        # A good link counts against itself and never its address, so a class can share one, even with a flooder.
        self._links = Allowance(burst=400, per_second=20)
        self._strangers = Allowance(burst=600, per_second=20)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = {name for name, _ in message["headers"]}
                message["headers"] = [*message["headers"], *(each for each in _HEADERS.items() if each[0] not in own)]
            await send(message)

        # A body that comes in chunks has not said how long it is.
        async def within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > LARGEST_BODY:
                raise HTTPException(413)
            return message

        request = Request(scope)
        try:
            refused = self._screen(request) or await self._admit(request)
        except Unavailable as fault:
            refused = refusal(request, fault)
        await (refused or self._app)(scope, within_limit, with_headers)

    def _screen(self, request: Request) -> Response | None:
        headers = request.headers
        if not self._answers_to(headers.get("host", "")):
            remedy = "" if self._site.owner else " Behind a proxy, start it with --url."
            return refusal(request, f"This server doesn't answer to that name.{remedy}", 400)
        if request.method not in ("GET", "HEAD") and self._is_from_elsewhere(request):
            return refusal(request, "That request came from another site, so it was ignored.", 403)
        if int(headers.get("content-length", 0)) > LARGEST_BODY:
            return refusal(request, TOO_LARGE, 413)
        return None

    def _is_from_elsewhere(self, request: Request) -> bool:
        """Browsers send one header or both. A script sends neither, and carries no cookie that isn't its own."""
        if request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
            return True
        host = request.headers["host"].lower()
        return request.headers.get("origin") not in (None, self._site.address.url, f"http://{host}", f"https://{host}")

    async def _admit(self, request: Request) -> Response | None:
        site, path = self._site, request.scope["path"]
        if path.startswith("/static/"):
            return None
        person, by_link = site.owner, path.startswith(LINK_PATH)
        if person is None:
            secret = secret_in(path) if by_link else request.cookies.get(COOKIE, "")
            cost = _DOWNLOAD_COST if path.endswith(_DOWNLOADS) else 1
            if wait := self._links.wait(secret, cost):
                return _slow_down(request, wait)
            if secret:
                person = await wrap_future(self._door.submit(secret))
            if person is None:
                return self._meet_stranger(request, by_link)
            if wait := self._links.spend(secret, cost):
                return _slow_down(request, wait)
        request.scope["surd.visit"] = Visit(site, person)
        if path.startswith(("/teach", "/api/teach")) and person.role is not Role.TEACHER:
            return refusal(request, "This is for the teacher only.", 403)
        return None

    def _meet_stranger(self, request: Request, by_link: bool) -> Response | None:
        address = request.client.host if request.client else ""
        if wait := self._strangers.spend(address, _WRONG_LINK_COST if by_link else 1):
            return _slow_down(request, wait)
        if by_link or request.scope["path"] == "/link":
            return None
        return refusal(request, "Open your private link first.", 401)


def secret_in(link: str) -> str:
    """A link's secret, without what a mail program or a hasty selection leaves around it."""
    try:
        path = urlsplit(link.strip(" \t<>\"'")).path
    except ValueError:
        return ""
    return "".join(filter(str.isalnum, path.rstrip("/").rpartition("/")[2])).lower()[:100]


def _slow_down(request: Request, seconds: float) -> Response:
    response = refusal(request, "That is too many requests at once. Wait a moment and try again.", 429)
    response.headers["retry-after"] = str(ceil(seconds))
    return response
