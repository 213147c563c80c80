"""Surd's Markdown: CommonMark with tables and $…$ maths, and with no raw HTML, scripts or outside images."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

import pyromark
from math_core import LatexError, LatexToMathML

from surd.errors import Fault, Place

OPTIONS = pyromark.Options.ENABLE_MATH | pyromark.Options.ENABLE_TABLES
PLOT_SCHEME = "plot:"

_SPECIAL = re.compile(r"[\\`*_\[\]<>$|#~&]|^[-+=]|(?<=^\d)[.)](?!\d)|(?<=^\d\d)[.)](?!\d)")
_MAY_BE_UNSAFE = re.compile(r"<[^\s=]|\][(:]")
_SAFE_LINK = re.compile(r"https?://|mailto:|#", re.IGNORECASE)


class Markdown(str):
    """Text that is Markdown already, so that a template prints it as it is."""

    __slots__ = ()


def escaped(text: str) -> str:
    """Markdown that shows exactly this text, on one line."""
    return _SPECIAL.sub(r"\\\g<0>", text.replace("\r", " ").replace("\n", " "))


def events(markdown: str) -> Iterator[Any]:
    return pyromark.events(markdown, options=OPTIONS)


def check(markdown: str) -> None:
    if _MAY_BE_UNSAFE.search(markdown):
        for event in events(markdown):
            check_event(event)


def maths_in(markdown: str) -> Iterator[tuple[str, bool, int]]:
    """Each piece of maths, whether it is displayed on a line of its own, and its offset in bytes."""
    for event, span in pyromark.events_with_range(markdown, options=OPTIONS):
        match event:
            case {"InlineMath": str(tex)} | {"DisplayMath": str(tex)}:
                yield tex, "DisplayMath" in event, span["start"]


def check_maths(markdown: str, place: Place) -> None:
    try:
        for tex, display, _ in maths_in(markdown):
            mathml(tex, display)
    except Fault as fault:
        raise fault.at(place) from None


def check_event(event: Any) -> None:
    match event:
        case {"Html": html} | {"InlineHtml": html}:
            raise Fault(
                f"raw HTML ({html.strip()[:40]}) isn't allowed. Use Markdown, or write \\< for the sign itself."
            )
        case {"Start": {"Link": {"dest_url": address, "link_type": kind}}}:
            if kind != "Email" and not _SAFE_LINK.match(address):
                raise Fault(f"the link '{address[:40]}' isn't allowed. Start it with https://, http:// or mailto:.")
        case {"Start": {"Image": {"dest_url": address}}} if not address.startswith(PLOT_SCHEME):
            raise Fault("a sheet can't fetch an image, since it must work alone. Draw it with a plot helper.")


@lru_cache(maxsize=4096)
def mathml(tex: str, display: bool = False) -> str:
    try:
        # math-core takes the braces in 22{,}760 for punctuation, and sets a space after the comma.
        return _converter().convert_with_local_state(tex.replace("{,}", r"\mathord{,}"), displaystyle=display)
    except LatexError as error:
        reason = str(error).partition(": ")[2].rstrip(".")
        raise Fault(f"the maths ${tex.strip()[:80]}$ doesn't typeset: {reason}. Mend its LaTeX.") from None


@cache
def _converter() -> LatexToMathML:
    return LatexToMathML(fancy_error=False, max_expansions=0)
