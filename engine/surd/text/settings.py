"""Where each {{ }} stands in the Markdown: in a sentence, in code, or in maths and beside what."""

import re
from enum import Enum
from typing import NamedTuple

import pyromark

from surd.errors import Fault, Place
from surd.formulas.tex import Binding
from surd.text.markdown import OPTIONS, check_event, mathml
from surd.text.neighbours import TAG, VALUE, Neighbour, neighbours

_BARE_PERCENT = re.compile(r"(?<!\\)(?:\\\\)*%")
_PRICES = re.compile(rf"\$[\d{VALUE}].*\$[\d{VALUE}]", re.DOTALL)
_AFTER = {
    Neighbour.SIGN: Binding.PRODUCT,
    Neighbour.TIMES: Binding.PRODUCT,
    Neighbour.FACTOR: Binding.PRODUCT,
    Neighbour.OVER: Binding.FRACTION,
    Neighbour.FUNCTION: Binding.ATOM,
}
_BEFORE = {
    **dict.fromkeys([Neighbour.TIMES, Neighbour.FACTOR, Neighbour.OVER, Neighbour.FUNCTION], Binding.NEGATIVE),
    Neighbour.POWER: Binding.ATOM,
}
_NOTABLE = re.compile(r"[$`<\]\ue000]")


class Mode(Enum):
    SENTENCE = "sentence"
    MATHS = "maths"
    CODE = "code"


class Setting(NamedTuple):
    """A value in maths is bracketed if it binds less tightly than `least`."""

    mode: Mode
    least: Binding = Binding.SUM
    left: Neighbour = Neighbour.NOTHING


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
                    if _PRICES.match(encoded[start : end + 3].decode(errors="ignore"), endpos=len(tex) + 3):
                        raise Fault(
                            "two prices here would be read as maths. Write \\$ for each, or use the filter money."
                        )
                    in_maths = (_in_maths(*beside) for beside in neighbours(tex))
                    found.update(zip(_offsets(encoded, start, end), in_maths, strict=False))
                case {"Start": "Emphasis"} if (
                    encoded[max(start - 3, 0) : start] == VALUE.encode() == encoded[end : end + 3]
                ):
                    raise Fault("Markdown takes these two * for emphasis, and drops them. Write × or put it in $…$.")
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


def _in_maths(left: Neighbour, right: Neighbour) -> Setting:
    return Setting(Mode.MATHS, max(_AFTER.get(left, Binding.SUM), _BEFORE.get(right, Binding.SUM)), left)
