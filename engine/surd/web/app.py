"""The web application."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from surd.errors import Fault
from surd.web.api import exams as exams_api
from surd.web.api import practice as practice_api
from surd.web.api import teaching as teaching_api
from surd.web.api.shapes import Refusal
from surd.web.guard import Guard
from surd.web.pages import bank, entrance, exams, practice, progress, teaching
from surd.web.refusing import on_error
from surd.web.visits import Site

_DESCRIPTION = """Practice, timed exams and a class's homework.

In a class, open your link first and send back the cookie that it sets. Texts are Markdown with `$…$` maths.
Questions are numbered from 1, and parts from 0. Sending a request twice counts once.
"""


def create_app(site: Site) -> FastAPI:
    app = FastAPI(
        title="Surd",
        version=version("surd"),
        description=_DESCRIPTION,
        # FastAPI's viewers load from a CDN.
        docs_url=None,
        redoc_url=None,
        # A trace would record a link's path.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        responses={status: {"model": Refusal, "description": "Refused"} for status in ("4XX", 503)},
        exception_handlers=dict.fromkeys((Fault, RequestValidationError, HTTPException, Exception), on_error),
    )
    app.add_middleware(Guard, site=site)
    # Routes are tried in order, and saving an answer is what a whole class does at once.
    for api in (exams_api, practice_api, teaching_api):
        app.include_router(api.router)
    for pages in (entrance, practice, exams, progress, bank, teaching):
        app.include_router(pages.router, include_in_schema=False)
    return app
