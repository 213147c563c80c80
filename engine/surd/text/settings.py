"""Where each {{ }} stands in the Markdown: in a sentence, in code, or in maths and beside what."""

import re
from enum import Enum
from typing import NamedTuple

import pyromark

from surd.errors import Fault, Place
from surd.formulas.tex import Binding
from surd.text.markdown import OPTIONS, check_event, mathml

# In a template's skeleton these stand for a printed value and for a {% %} tag.
VALUE, TAG = "\ue000", "\ue001"

_BARE_PERCENT = re.compile(r"(?<!\\)(?:\\\\)*%")
_AFTER_OPERATOR = re.compile(r"(?:\\(?:cdot|times|div|pm)|[-+*/)\d]|(?<![\\a-zA-Z])[a-zA-Z])\s*\Z")
_AFTER_FUNCTION = re.compile(r"\\(?:ln|log|exp|sin|cos|tan)\s*\Z")
_BEFORE_PRODUCT = re.compile(r"\s*(?:\\(?:cdot|times|div|left|sqrt)|[(*/a-zA-Z])")
_NOTABLE = re.compile(r"[$`<\]\ue000]")


class Mode(Enum):
    SENTENCE = "sentence"
    MATHS = "maths"
    CODE = "code"


class Setting(NamedTuple):
    """A value in maths is bracketed if it binds less tightly than `least`."""

    mode: Mode
    least: Binding = Binding.SUM
    braced: bool = True


def settings(skeleton: str, place: Place) -> list[Setting]:
    """The setting of each VALUE in the skeleton, as the Markdown parser itself sees it. It also finds faults."""
    if not _NOTABLE.search(skeleton):
        return []
    encoded = skeleton.encode("utf-8", "replace")
    found: dict[int, Setting] = {}
    for event, span in pyromark.events_with_range(encoded.decode(), options=OPTIONS):
        start, end = span["start"], span["end"]
        try:
            check_event(event)
            match event:
                case {"InlineMath": str(tex)} | {"DisplayMath": str(tex)}:
                    _check_maths(tex, "DisplayMath" in event)
                    in_maths = (_in_maths(tex, at.start()) for at in re.finditer(VALUE, tex))
                    found.update(zip(_offsets(encoded, start, end), in_maths, strict=False))
                case {"Code": _} | {"Start": {"CodeBlock": _}}:
                    found.update(dict.fromkeys(_offsets(encoded, start, end), Setting(Mode.CODE)))
        except Fault as fault:
            raise fault.at(place.down(encoded.count(b"\n", 0, start))) from None
    return [found.get(offset, Setting(Mode.SENTENCE)) for offset in _offsets(encoded, 0, len(encoded))]


def _offsets(encoded: bytes, start: int, end: int) -> list[int]:
    return [found.start() for found in re.compile(VALUE.encode()).finditer(encoded, start, end)]


def _check_maths(tex: str, display: bool) -> None:
    if _BARE_PERCENT.search(tex):
        raise Fault("a bare % in maths hides the rest of the line. Write \\% for a percent sign.")
    if TAG not in tex:  # with tags, both branches of an `if` are here at once
        mathml(tex.replace(VALUE, "{…}"), display)


def _in_maths(tex: str, at: int) -> Setting:
    before, after = tex[max(0, at - 20) : at].replace(TAG, ""), tex[at + 1 : at + 20].replace(TAG, "")
    if before.rstrip().endswith(("^", "_")):
        return Setting(Mode.MATHS)
    if _AFTER_FUNCTION.search(before):  # braces would close up the space after the function's name
        return Setting(Mode.MATHS, Binding.ATOM, braced=False)
    if after.lstrip().startswith(("^", "!")):
        return Setting(Mode.MATHS, Binding.ATOM)
    if _AFTER_OPERATOR.search(before):
        return Setting(Mode.MATHS, Binding.PRODUCT)
    is_argument = before.endswith((VALUE, "}", "frac", "sqrt"))
    return Setting(Mode.MATHS, Binding.NEGATIVE if _BEFORE_PRODUCT.match(after) and not is_argument else Binding.SUM)
