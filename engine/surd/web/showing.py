"""Filling in the pages' templates, and the files that they load."""

from datetime import date
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

import jinja2
from markupsafe import Markup
from starlette.responses import HTMLResponse, RedirectResponse

from surd.drills import Reading
from surd.drills.sitting_views import NO_TOPIC
from surd.errors import Fault
from surd.exact import counted
from surd.marking import letter
from surd.rendering import environment, maths_font_css
from surd.rendering.templates import ROOT
from surd.text import mathml
from surd.web.visits import Visit

# What the menu of an empty place in an order sends. pages.js has the same.
GAP = "–"
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class StaticFile(NamedTuple):
    content: bytes
    media_type: str
    address: str
    """It changes with the content, so a browser may keep the file for good."""


def page(visit: Visit | None, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    person, now = (visit.person, visit.school.clock()) if visit else (None, None)
    return HTMLResponse(_jinja().get_template(f"web/{template}.html").render(values, person=person, now=now), status)


def go_to(address: str) -> RedirectResponse:
    return RedirectResponse(address, 303)


def reading_html(reading: Reading) -> str:
    macros: Any = _jinja().get_template("web/parts.html").module
    return str(macros.reading(reading)).strip()


@cache
def static_files() -> dict[str, StaticFile]:
    folder = ROOT / "web" / "static"
    styles = [ROOT / "base.css", *sorted(folder.glob("*.css"))]
    contents = {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix in (".js", ".svg")}
    contents["surd.css"] = b"\n".join([maths_font_css().encode(), *(path.read_bytes() for path in styles)])
    return {
        name: StaticFile(data, _MEDIA_TYPES[name[name.rindex(".") :]], f"/static/{name}?{sha256(data).hexdigest()[:8]}")
        for name, data in contents.items()
    }


def _typeset(reading: Reading) -> str:
    try:
        return Markup(mathml(reading.latex)) if reading.latex else reading.plain
    except Fault:
        return reading.plain


def _day(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


@cache
def _jinja() -> jinja2.Environment:
    jinja = environment().overlay()
    # An overlay shares these two with the worksheets' environment until it is given its own.
    jinja.filters = {**jinja.filters, "typeset": _typeset, "day": _day, "counted": counted, "letter": letter}
    jinja.globals = {**jinja.globals, "static": lambda name: static_files()[name].address, "no_topic": NO_TOPIC}
    jinja.globals["gap"] = GAP
    return jinja
