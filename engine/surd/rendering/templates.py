"""The Jinja environment over Surd's own templates, and a teacher's in their place."""

import base64
from functools import cache, lru_cache
from importlib import resources
from pathlib import Path

import jinja2
from markupsafe import Markup

from surd.errors import Fault
from surd.exact import Rational, decimal_places, fixed
from surd.rendering.html import to_html, to_inline_html
from surd.text import escaped

ROOT = Path(str(resources.files("surd.templates")))
WORKSHEETS = "worksheets"


def number(value: Rational) -> str:
    """Points or a score, to at most two decimal places."""
    places = decimal_places(value)
    return fixed(value, 2 if places is None else min(places, 2))


@lru_cache(maxsize=256)
def points(value: Rational) -> Markup:
    return Markup("1 point" if value == 1 else f"{number(value)} points")


@cache
def maths_font_css() -> Markup:
    """The maths font, inline. Without one, Chromium draws a root sign over only the numerator of a fraction."""
    font = base64.b64encode((ROOT / "fonts" / "maths.woff2").read_bytes()).decode()
    return Markup(environment().get_template("fonts/maths.css").render(font=font))


@cache
def environment(templates: Path | None = None) -> jinja2.Environment:
    """A file in the folder `templates` replaces the worksheet template of the same name."""
    loaders: list[jinja2.BaseLoader] = [jinja2.FileSystemLoader(ROOT)]
    if templates is not None:
        names = sorted(path.name for path in (ROOT / WORKSHEETS).iterdir())
        if not any((templates / name).is_file() for name in names):
            raise Fault(f"{templates} holds none of {', '.join(names)}. Run 'surd templates DIR' for copies to edit.")
        loaders.insert(0, jinja2.PrefixLoader({WORKSHEETS: jinja2.FileSystemLoader(templates, "utf-8-sig")}))
    jinja = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders),
        autoescape=jinja2.select_autoescape(["html", "xml"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters.update(markdown=to_html, inline=to_inline_html, number=number, points=points, escaped=escaped)
    jinja.globals.update(maths_font_css=maths_font_css)
    return jinja
