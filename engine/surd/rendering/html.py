"""Markdown to HTML that stands alone: MathML for maths, and plots inside the page."""

import base64
import re
from functools import lru_cache
from html import unescape

import pyromark
from markupsafe import Markup

from surd.text import mathml
from surd.text.markdown import OPTIONS, PLOT_SCHEME, check

_MATHS = re.compile(r'<span class="math math-(inline|display)">([^<]*)</span>')
PLOT_IMAGE = re.compile(rf'<img src="({PLOT_SCHEME}[^"]*)"')


def to_html(markdown: str) -> Markup:
    html = _converted(markdown)
    return Markup(PLOT_IMAGE.sub(_embedded, html)) if PLOT_SCHEME in markdown else html


def to_inline_html(markdown: str) -> Markup:
    return unwrapped(to_html(markdown)) if PLOT_SCHEME in markdown else _converted_inline(markdown)


@lru_cache(maxsize=2048)
def _converted(markdown: str) -> Markup:
    check(markdown)
    html = pyromark.html(markdown, options=OPTIONS).rstrip()
    return Markup(_MATHS.sub(_typeset, html) if "$" in markdown else html)


@lru_cache(maxsize=2048)
def _converted_inline(markdown: str) -> Markup:
    return unwrapped(_converted(markdown))


def unwrapped(html: Markup) -> Markup:
    """The HTML without the paragraph around a text that has only one."""
    return html[3:-4] if html.startswith("<p>") and html.find("</p>") == len(html) - 4 else html


def _typeset(span: re.Match[str]) -> str:
    return mathml(unescape(span[2]), span[1] == "display")


def _embedded(image: re.Match[str]) -> str:
    from surd.rendering.plots import picture

    return f'<img class="plot" src="data:image/svg+xml;base64,{base64.b64encode(picture(image[1], "svg")).decode()}"'
