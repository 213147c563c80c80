"""Markdown to HTML that stands alone: MathML for maths, and plots inside the page."""

import base64
import re
from functools import lru_cache

import pyromark
from markupsafe import Markup

from surd.text import mathml
from surd.text.markdown import OPTIONS, PLOT_SCHEME, check

_MATHS = re.compile(r'<span class="math math-(inline|display)">([^<]*)</span>')
_PLOT = re.compile(rf'<img src="({PLOT_SCHEME}[^"]*)"')


def to_html(markdown: str) -> Markup:
    return Markup(_html(markdown))


def to_inline_html(markdown: str) -> Markup:
    """The same, without the paragraph around a text that has only one."""
    html = _html(markdown)
    if html.startswith("<p>") and html.find("</p>") == len(html) - 4:
        html = html[3:-4]
    return Markup(html)


def _html(markdown: str) -> str:
    html = _converted(markdown)
    return _PLOT.sub(_embedded, html) if PLOT_SCHEME in html else html


@lru_cache(maxsize=2048)
def _converted(markdown: str) -> str:
    check(markdown)
    html = pyromark.html(markdown, options=OPTIONS).rstrip()
    return _MATHS.sub(_typeset, html) if "$" in markdown else html


def _typeset(span: re.Match[str]) -> str:
    tex = span[2]
    if "&" in tex:
        tex = tex.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", '"').replace("&#39;", "'")
    return mathml(tex.replace("&amp;", "&"), span[1] == "display")


def _embedded(image: re.Match[str]) -> str:
    from surd.rendering.plots import picture

    return f'<img class="plot" src="data:image/svg+xml;base64,{base64.b64encode(picture(image[1], "svg")).decode()}"'
