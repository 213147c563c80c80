"""Markdown to pages, documents and the terminal."""

from surd.rendering.formats import FORMATS, PAPERS, Style, write_pages
from surd.rendering.html import to_html, to_inline_html
from surd.rendering.layout import ExerciseView, Page, PartView, SheetView, lay_out
from surd.rendering.templates import environment, maths_font_css, number
from surd.rendering.terminal import to_terminal

__all__ = [
    "FORMATS",
    "PAPERS",
    "ExerciseView",
    "Page",
    "PartView",
    "SheetView",
    "Style",
    "environment",
    "lay_out",
    "maths_font_css",
    "number",
    "to_html",
    "to_inline_html",
    "to_terminal",
    "write_pages",
]
