"""All that is served without a link: the static files, and the way in."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from surd.drills import NotFound
from surd.web.addresses import LINK_PATH
from surd.web.guard import COOKIE, secret_in
from surd.web.showing import go_to, page, static_files

router = APIRouter()


@router.get("/static/{name}")
async def static_file(name: str) -> Response:
    if not (file := static_files().get(name)):
        raise NotFound("There is no such file.")
    return Response(file.content, media_type=file.media_type, headers={"cache-control": "max-age=31536000, immutable"})


@router.get(LINK_PATH + "{secret:path}")
async def follow_link(request: Request, secret: str) -> Response:
    """Good or bad, it redirects, so that no page ever has a link for its address."""
    visit = request.scope.get("surd.visit")
    response = go_to("/" if visit else "/link?unknown=true")
    response.headers["referrer-policy"] = "no-referrer"
    if visit and not visit.site.owner:
        secure = request.url.scheme == "https" or visit.site.address.url.startswith("https:")
        # A strict cookie is withheld after a click in an e-mail, and a lasting one would outstay a shared computer.
        response.set_cookie(COOKIE, secret_in(secret), httponly=True, samesite="lax", secure=secure)
    return response


@router.get("/link")
async def ask_for_link(unknown: bool = False) -> Response:
    return page(None, "link", 401 if unknown else 200, unknown=unknown)


@router.post("/link")
async def take_link(link: Annotated[str, Form()] = "") -> Response:
    response = go_to(LINK_PATH + secret_in(link))
    response.headers["referrer-policy"] = "no-referrer"
    return response


@router.post("/leave")
async def sign_out() -> Response:
    response = go_to("/link")
    response.delete_cookie(COOKIE, httponly=True)
    return response
