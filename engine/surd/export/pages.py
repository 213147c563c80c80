"""Markdown as the HTML that platforms take: LaTeX for their MathJax, and plots as files."""

import html
import re
from functools import lru_cache
from typing import Any

import pyromark
from markupsafe import Markup

from surd.marking import letter
from surd.rendering import environment
from surd.rendering.html import PLOT_IMAGE, unwrapped
from surd.rendering.printing.fitting import plot_name, plot_size
from surd.text.markdown import OPTIONS, PLOT_SCHEME, check

_PIECE = re.compile(
    r'<span class="math math-(?P<mode>inline|display)">(?P<tex>[^<]*)</span>|<code[^>]*>[^<]*|<[^>]*>|(?P<text>[^<]+)'
)
_CELL = re.compile(r'<(t[hd])(?: style="(text-align: \w+)")?>')
_WOULD_OPEN_MATHS = re.compile(r"\\(?=[()\[\]]|begin|end)|\$(?=\$)")
_WORDS_IN_MATHS = re.compile(r"\\text\{((?:\\text[a-z]+\{\}|\\.|[^{}\\])*)\}")
_SIGN_IN_WORDS = re.compile(r"\\text(backslash|asciitilde|asciicircum)\{\}|\\[#$%&_{}]")
_SIGNS = {"backslash": r"\backslash ", "asciitilde": r"{\sim}", "asciicircum": r"{\wedge}"}


class Pages:
    """The texts of one export. `pictures` gathers the plots, which the texts address as `folder` and a file name."""

    def __init__(self, folder: str) -> None:
        self.pictures: dict[str, bytes] = {}
        self._folder = folder
        shared = {"html": self.html, "inline": self.inline, "letter": letter}
        self.macros: Any = environment().get_template("export/question.html").make_module(shared)

    def html(self, markdown: str) -> Markup:
        page = self.protected(_converted(markdown))
        return Markup(PLOT_IMAGE.sub(self._picture, page) if PLOT_SCHEME in page else page)

    def protected(self, page: str) -> str:
        """The page with nothing that the platform would take for a code of its own."""
        return page

    def inline(self, markdown: str) -> Markup:
        return unwrapped(self.html(markdown))

    def pictures_in(self, page: str) -> dict[str, bytes]:
        names = re.findall(rf'<img src="{re.escape(self._folder)}([^"]+)"', page)
        return {name: self.pictures[name] for name in names}

    def _picture(self, image: re.Match[str]) -> str:
        from surd.rendering.plots import picture

        name = f"{plot_name(image[1])}.png"
        if name not in self.pictures:
            self.pictures[name] = picture(html.unescape(image[1]), "png")
        return str(self.macros.picture(self._folder + name, plot_size(self.pictures[name])[0]))


@lru_cache(maxsize=2048)
def _converted(markdown: str) -> str:
    check(markdown)
    page = pyromark.html(markdown, options=OPTIONS).rstrip()
    if "$" in markdown or "\\" in page or "$" in page:
        page = _PIECE.sub(_for_mathjax, page)
    if "<table>" in page:
        # Neither platform gives a bare table any room between its columns.
        page = _CELL.sub(lambda cell: f'<{cell[1]} style="padding: 2px 10px; {cell[2] or "text-align: left"}">', page)
    return page


def _for_mathjax(piece: re.Match[str]) -> str:
    if piece["text"]:
        # MathJax doesn't look across elements, so this keeps a sign in a sentence from opening a formula.
        return _WOULD_OPEN_MATHS.sub(r"<span>\g<0></span>", piece["text"])
    if not piece["mode"]:
        return piece[0]
    tex = _WORDS_IN_MATHS.sub(_signs_outside, " ".join(piece["tex"].split()))
    return rf"\[{tex}\]" if piece["mode"] == "display" else rf"\({tex}\)"


def _signs_outside(words: re.Match[str]) -> str:
    """MathJax prints the backslash of an escaped sign that is inside \\text."""
    inside = _SIGN_IN_WORDS.sub(
        lambda sign: rf"}}{_SIGNS[sign[1]] if sign[1] else sign[0]}\text{{", words[1].replace("\\&amp;", "\\&")
    )
    moved = html.escape(html.unescape(inside), quote=False)
    return words[0] if inside == words[1] else rf"{{\text{{{moved}}}}}"
