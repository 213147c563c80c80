"""Moodle XML: a category for each exercise, with a cloze question for each variant."""

import base64
import re
from collections.abc import Iterable
from fractions import Fraction
from math import lcm
from typing import BinaryIO

from markupsafe import Markup

from surd.bank import Quiz
from surd.exact import Rational, magnitude, round_scaled, unscaled
from surd.export.decimals import decimal
from surd.export.pages import Pages
from surd.export.questions import Copy, Numbers, Pairing, Platform, Pool, Question, Span, Writing
from surd.marking import letter
from surd.rendering import environment
from surd.rendering.printing.xml import well_formed

# A phrase is compared as it is stored, and these can't be stored in a gap.
_UNMATCHABLE = re.compile(r"~|\\|&\.?$|^[=%]")
_ENDS_A_GAP = re.compile(r"[~\n]|^[=%]|\\$")
_OPENS_A_GAP = re.compile(r"\{(?=\d*:|#)|@(?=@PLUGINFILE)")
_IMAGE = re.compile(r'<img [^>]*?alt="([^"]*)"[^>]*>')

PLATFORM = Platform(
    "Moodle",
    ".xml",
    "Import it into the question bank as Moodle XML, then add a random question from each category to a quiz.",
    places=None,
    is_bank=True,
    several_gaps=True,
    gives_credit=True,
    can_match=lambda phrase: not _UNMATCHABLE.search(phrase),
)


class MoodlePages(Pages):
    def protected(self, page: str) -> str:
        return _OPENS_A_GAP.sub(_entity, page)

    def in_gap(self, markdown: str) -> Markup:
        """Moodle decodes a gap's entities once and then drops the backslashes of `\\}` and `\\#`, leaving HTML."""
        page = _IMAGE.sub(r"\1", self.inline(markdown))
        return _gap_escaped(_ENDS_A_GAP.sub(_entity, page))


def write(quiz: Quiz, pools: Iterable[Pool], file: BinaryIO, id: str) -> None:
    pages = MoodlePages("@@PLUGINFILE@@/")
    for piece in (
        environment()
        .get_template("export/moodle.xml")
        .generate(
            pools=pools,
            pages=pages,
            weights=weights,
            centred=centred,
            decimal=decimal,
            letter=letter,
            phrase=_phrase,
            name=_name,
            percent=lambda credit: round_scaled(100 * credit, 0),
            base64=lambda data: base64.b64encode(data).decode(),
        )
    ):
        file.write(well_formed(piece))


def weights(copy: Copy) -> dict[str, int]:
    """The weight of each of a part's gaps, by its label. Weights are whole numbers, so points may be multiplied."""
    shares = {
        question.label: Fraction(question.part.points) / _gaps(question)
        for question in copy.questions
        if not isinstance(question.field, Writing)
    }
    scale = lcm(*(share.denominator for share in shares.values()))
    return {label: int(share * scale) for label, share in shares.items()}


def centred(span: Span) -> tuple[Rational, Rational]:
    """The middle and the tolerance, with a hair more so that floating point can't lose either end."""
    hair = unscaled(1, 13 - magnitude(max(-span.low, span.high)))
    return Fraction(span.low + span.high, 2), Fraction(span.high - span.low, 2) + hair * (span.low != span.high)


def _gaps(question: Question) -> int:
    field = question.field
    return len(field.gaps) if isinstance(field, Numbers) else len(field.rows) if isinstance(field, Pairing) else 1


def _phrase(phrase: str) -> Markup:
    return _gap_escaped(phrase.replace("*", r"\*"))  # a bare star matches anything


def _gap_escaped(text: str) -> Markup:
    return Markup(text.replace("&", "&amp;").replace("}", r"\}").replace("#", r"\#"))


def _name(text: str) -> str:
    """Moodle strips what looks like a tag from a name."""
    return re.sub(r"<(?=\S)", "&lt;", text)


def _entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[0])};"
