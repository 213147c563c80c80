"""Markdown as plain text for a terminal, with its maths spelt out in Unicode."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from html import unescape
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from surd.text import mathml
from surd.text.markdown import events

_RAISED = str.maketrans("0123456789+−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ")
_LOWERED = str.maketrans("0123456789ij", "₀₁₂₃₄₅₆₇₈₉ᵢⱼ")
_ACCENTS = {
    "¯": "\u0304",
    "‾": "\u0304",
    "\u0332": "\u0304",
    "ˆ": "\u0302",
    "^": "\u0302",
    "˜": "\u0303",
    "˙": "\u0307",
    "¨": "\u0308",
}
_HTML_ENTITY = re.compile(r"&(?!lt;|gt;|amp;|quot;)\w+;")
_SPACED = frozenset("=≈≠<>≤≥+−×÷±→⇒∈·⋅")
_WHOLE = re.compile(r"√?[\w.,\u0300-\u036f]+|\([^()]*\)[²³]?|\|[^|]*\|")
_SINGLE = re.compile(r"[\d.,]+|(?:[^\W\d]|[A-Z]{3,})[\u0300-\u036f]?[²³₀-₉ᵢ]*|√\d+|\([^()]*\)|\|[^|]*\|")


def to_terminal(markdown: str, width: int | None = None) -> str:
    """The text, with paragraphs wrapped to `width` if it is given."""
    return "\n\n".join(_blocks(events(markdown), width))


def _blocks(stream: Iterator[Any], width: int | None) -> list[str]:
    """The blocks up to the end of the enclosing one."""
    blocks: list[str] = []
    line: list[str] = []

    def flush() -> None:
        if text := "".join(line).strip():
            wrapped = (textwrap.fill(row, width, break_on_hyphens=False) if width else row for row in text.split("\n"))
            blocks.append("\n".join(wrapped))
        line.clear()

    for event in stream:
        match event:
            case {"Text": text} | {"Code": text} | {"InlineHtml": text} | {"Html": text}:
                line.append(text)
            case {"InlineMath": tex}:
                line.append(_maths(tex))
            case {"DisplayMath": tex}:
                flush()
                blocks.append(textwrap.indent(_maths(tex, display=True), "    "))
            case "SoftBreak" | "HardBreak":
                line.append(" " if event == "SoftBreak" else "\n")
            case {"Start": "Emphasis" | "Strong" | {"Link": _}}:
                line.append(" ".join(_blocks(stream, None)))
            case {"Start": tag}:
                flush()
                blocks.extend(_container(tag, stream, width))
            case {"End": _}:
                break
    flush()
    return blocks


def _container(tag: Any, stream: Iterator[Any], width: int | None) -> list[str]:
    match tag:
        case {"Table": sides}:
            return [
                _table([[" ".join(_blocks(stream, None)) for _ in _children(stream)] for _ in _children(stream)], sides)
            ]
        case {"List": first}:
            items = ["\n".join(_blocks(stream, width and width - 3)) for _ in _children(stream)]
            marks = (" - " if first is None else f"{first + at}. " for at in range(len(items)))
            return ["\n".join(mark + item.replace("\n", "\n   ") for mark, item in zip(marks, items, strict=True))]
        case {"CodeBlock": _}:
            return [textwrap.indent("".join(event["Text"] for event in _children(stream)).rstrip(), "    ")]
        case {"Image": {"dest_url": address}}:
            from surd.rendering.plots import data_table

            return [f"[Plot: {' '.join(_blocks(stream, width))}]", to_terminal(data_table(address), width)]
    return _blocks(stream, width)


def _children(stream: Iterator[Any]) -> Iterator[Any]:
    for event in stream:
        if "End" in event:
            return
        yield event


def _table(rows: list[list[str]], sides: tuple[str, ...]) -> str:
    def shown(text: str) -> int:
        return sum(not unicodedata.combining(character) for character in text)

    widths = [max(map(shown, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in [rows[0], ["─" * width for width in widths], *rows[1:]]:
        gaps = [" " * (width - shown(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = (
            gap + cell if side == "Right" else cell + gap for cell, gap, side in zip(row, gaps, sides, strict=True)
        )
        lines.append(("    " + "  ".join(cells)).rstrip())
    return "\n".join(lines)


def _maths(tex: str, display: bool = False) -> str:
    text = _linear(fromstring(_HTML_ENTITY.sub(lambda entity: unescape(entity[0]), mathml(tex, display))))
    return "\n".join("   ".join(" ".join(cell.split()) for cell in row.split("\t")) for row in text.strip().split("\n"))


def _linear(element: Element) -> str:
    parts = [_linear(child) for child in element]
    match element.tag, parts:
        case "mfrac", [top, bottom] if element.get("linethickness") == "0":
            return f"{top} choose {bottom}"
        case "mfrac", [top, bottom]:
            return f"{_grouped(top)}/{_grouped(bottom, _SINGLE)}"
        case "msqrt", _:
            return f"√{_grouped(_row(element, parts), _SINGLE)}"
        case "mroot", [radicand, degree]:
            return f"({_grouped(radicand, _SINGLE)}^(1/{_grouped(degree, _SINGLE)}))"
        case "mover", [base, accent] if accent.strip() in _ACCENTS or unicodedata.combining(accent[:1] or " "):
            return _grouped(base) + _ACCENTS.get(accent.strip(), accent)
        case "msup" | "mover", [base, up]:
            base = f"({base})" if _inside(element[0]).tag == "msup" else base
            return base + _script(up, _RAISED, "^")
        case "msub" | "munder", [base, down]:
            return base + _script(down, _LOWERED, "_") + " " * (element[0].tag == "mo" and base in "∑∏∫")
        case "msubsup" | "munderover", [base, down, up]:
            return base + _script(down, _LOWERED, "_") + _script(up, _RAISED, "^") + " " * (element[0].tag == "mo")
        case "mtable", _:
            return ";\n".join(parts)
        case "mtr", _:
            return "\t".join(part for part in parts if part.strip())
        case "mspace", _:
            return "" if element.get("width", "0").startswith(("0e", "-")) or "width" not in element.attrib else " "
        case "mphantom", _:
            return ""
        case "mi" | "mn" | "mtext" | "mo", _:
            return _token(element)
    return _row(element, parts)


def _token(element: Element) -> str:
    # Styled letters, such as bold ones, lie outside what most terminal fonts hold.
    text = "".join(unicodedata.normalize("NFKC", c) if c > "\uffff" else c for c in element.text or "")
    text = text.replace("\xa0", " ").replace("\u2061", "")
    if element.tag != "mo" or element.get("rspace") == "0":
        return text
    return f" {text} " if text in _SPACED else text + " " * (text in ",;")


def _row(element: Element, parts: list[str]) -> str:
    """Side by side, a fraction gets brackets and a function's name a space, so that nothing reads as something else."""
    pieces = list(parts)
    for at, child in enumerate(element):
        before, after = "".join(parts[:at])[-1:], "".join(parts[at + 1 :])[:1]
        is_fraction = _inside(child).tag == "mfrac" and _inside(child).get("linethickness") != "0"
        is_divisor = "".join(parts[:at]).rstrip().endswith(("/", "÷"))
        is_before_factor = after.isalnum() or (after != "" and after in "(√∑|")
        is_open_power = re.search(r"\^[\w.]+\Z", parts[at]) and after.isalnum()
        if is_open_power or (is_fraction and (before.isalnum() or before == ")" or is_divisor or is_before_factor)):
            pieces[at] = f"({parts[at]})"
        elif after.isalnum() and (child.tag == "msqrt" or (len(parts[at]) > 1 and parts[at][-2:].isalpha())):
            pieces[at] += " "
    return "".join(pieces)


def _inside(element: Element) -> Element:
    """What a chain of groups holds, if it is one thing."""
    return _inside(element[0]) if element.tag == "mrow" and len(element) == 1 else element


def _grouped(text: str, whole: re.Pattern[str] = _WHOLE) -> str:
    text = text.strip()
    return text if whole.fullmatch(text.removeprefix("−") if whole is _WHOLE else text) else f"({text})"


def _script(text: str, small: dict[int, int], sign: str) -> str:
    text = text.replace(" ", "")
    if text in ("′", "″", "∗", "*"):
        return text
    return (
        text.translate(small) if all(ord(character) in small for character in text) else sign + _grouped(text, _SINGLE)
    )
