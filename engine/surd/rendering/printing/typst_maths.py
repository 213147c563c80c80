"""Formulas in typst's notation, from the MathML that the web pages show.

pandoc's own translation can't be used: it prints {\\frac12}^2 as 1/2², names symbols that typst has dropped, and
passes the inside of \\phantom on as code. Here every character of a formula is escaped or quoted.
"""

import re
from functools import lru_cache
from html.entities import html5
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from surd.rendering.printing.breaking import breakable
from surd.text import mathml

# typst needs something between two names, and would print a space that stands beside a word.
_JOIN = "/**/"
_NOTHING = "#none;"
_INVISIBLE = "\u2061\u2062\u2063\u2064"
_BREAKS = set("+−=≈<>≤≥×⋅·")
_LARGE = set("∑∏∐∫∬∭∮⋀⋁⋂⋃⨀⨁⨂⨄⨆")
_FENCES = set("()[]{}|‖∥⌊⌋⌈⌉⟨⟩⟦⟧\u2063")
_ACCENTS = dict(zip("ˆ¯˜˙¨ˇ˘´`˚", "\u0302\u0304\u0303\u0307\u0308\u030c\u0306\u0301\u0300\u030a", strict=True))
_BRACES = {"⏞": "overbrace", "⏟": "underbrace", "⎴": "overbracket", "⎵": "underbracket"}
_LINES = "\u0332\u0305‾_"
_FACES = {"b": "bold", "i": "italic", "code": "mono"}
_SCRIPTS = {"msub": "b", "msup": "t", "msubsup": "bt", "munder": "b", "mover": "t", "munderover": "bt"}
_UNQUOTED = re.compile(r'["\\\x00-\x1f\x7f-\x9f\u2028\u2029]')
_LONG = 36


class Formula(NamedTuple):
    """If it may be too long for a line, `pieces` holds the stretches that can't be broken."""

    source: str
    pieces: tuple[str, ...]


def quoted(text: object) -> str:
    """A typst string that holds this text, with a space for any control character but a line break or a tab."""
    return f'"{_UNQUOTED.sub(_in_string, str(text))}"'


@lru_cache(maxsize=4096)
def formula(tex: str, display: bool = False) -> Formula:
    markup = re.sub(r"&(?!amp;|lt;|gt;)(\w+;)", lambda entity: html5[entity[1]], mathml(breakable(tex), display))
    root = ElementTree.fromstring(re.sub(r"[\x00-\x1f\ufffe\uffff]", " ", markup))
    is_long = sum(map(len, root.itertext())) > _LONG
    return Formula(_row(list(root)), tuple(_pieces(root, display)) if is_long else ())


def _in_string(found: re.Match[str]) -> str:
    return {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}.get(found[0], " ")


def _pieces(row: Element, display: bool) -> list[str]:
    while len(row) == 1 and row[0].tag in ("mrow", "mstyle") and not _is_fenced(row[0]):
        row = row[0]
        display = display or row.get("displaystyle") == "true"
    runs: list[list[Element]] = [[]]
    for child in row:
        runs[-1].append(child)
        if child.text in _BREAKS:
            runs.append([])
    return [f"display({_row(run)})" if display else _row(run) for run in runs]


def _row(elements: list[Element]) -> str:
    return _JOIN.join(filter(None, map(_element, elements))) or _NOTHING


def _one(element: Element) -> str:
    return _element(element) or _NOTHING


def _element(element: Element) -> str:
    source = _unstyled(element)
    if colour := re.search(r"color: ?(#[0-9A-Fa-f]{6})", element.get("style", "")):
        source = f'#text(fill: rgb("{colour[1]}"), ${source}$);'
    if element.tag != "mtable" and (style := element.get("displaystyle")):
        return f"{'display' if style == 'true' else 'inline'}({source or _NOTHING})"
    return source


def _unstyled(element: Element) -> str:
    inside, text = list(element), element.text or ""
    match element.tag:
        case "mi" if len(text.rstrip("\ufe00\ufe01")) == 1:
            return f"upright({_sign(text)})" if element.get("mathvariant") == "normal" else _sign(text)
        case "mn" if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text):
            return text
        case "mi" | "mn" | "mtext":
            words = f"upright({quoted(''.join(element.itertext()))})"
            face = _FACES.get(inside[0].tag) if inside else None
            return f"{face}({words})" if face else words
        case "mo":
            return _operator(element, text)
        case "mspace":
            return _space(element.get("width") or element.get("style", "").removeprefix("margin-left:"))
        case "mfrac" if element.get("linethickness") == "0":
            return f"vec(delim: #none, {_one(inside[0])}, {_one(inside[1])})"
        case "mfrac":
            return f"frac({_one(inside[0])}, {_one(inside[1])})"
        case "msqrt":
            return f"sqrt({_row(inside)})"
        case "mroot":
            return f"root({_one(inside[1])}, {_one(inside[0])})"
        case "mphantom":
            return f"#hide(${_row(inside)}$);"
        case "menclose":
            return _enclosed(element.get("notation", ""), _row(inside))
        case "mtable":
            return _table(element)
        case "mmultiscripts":
            corners = ["br", "tr"] if inside[1].tag != "mprescripts" else []
            scripts = [script for script in inside[1:] if script.tag != "mprescripts"]
            return _attached(_one(inside[0]), [*corners, "bl", "tl"], scripts)
        case tag if tag in _SCRIPTS:
            return _scripted(element)
    if _is_fenced(element):
        left, right = (_operator(end, end.text or "", is_fence=True) for end in (inside[0], inside[-1]))
        return f"lr({_JOIN.join(filter(None, [left, _row(inside[1:-1]), right]))})"
    return _JOIN.join(filter(None, map(_element, inside)))


def _sign(text: str) -> str:
    if len(text) != 1:
        return f"#symbol({quoted(text)});" if len(text.rstrip("\ufe00\ufe01")) == 1 else f"upright({quoted(text)})"
    return text if text.isascii() and text.isalpha() else f"\\u{{{ord(text):x}}}"


def _space(length: str) -> str:
    found = re.fullmatch(r"(-?[0-9]*\.?[0-9]+)(em|pt|mm|cm|in);?", length)
    return f"#h({float(found[1]):f}{found[2]});" if found else ""


def _operator(element: Element, text: str, is_fence: bool = False) -> str:
    if text in _INVISIBLE:
        return _space(element.get("lspace", ""))
    sign = _sign(text)
    if is_fence or text in _LARGE:
        return sign
    if size := re.fullmatch(r"[0-9.]+em", element.get("minsize", "")):
        return f"lr({sign}, size: #{size[0]})"
    if element.get("stretchy") == "true" and text in _FENCES:
        return f"mid({sign})"
    if text == "|" and element.get("form"):
        return f'class("{"opening" if element.get("form") == "prefix" else "closing"}", {sign})'
    if element.get("lspace") == element.get("rspace") == "0" or text in "′″‴":
        return f'class("normal", {sign})'
    return sign


def _is_fenced(row: Element) -> bool:
    ends = [row[0], row[-1]] if row.tag == "mrow" and len(row) > 1 else []
    return bool(ends) and all(
        end.text in _FENCES and end.get("stretchy") != "false" and not end.get("minsize") for end in ends
    )


def _scripted(element: Element) -> str:
    base, *scripts = element
    is_above_or_below = element.tag.startswith(("munder", "mover"))
    mark = scripts[0].text or ""
    if is_above_or_below and len(scripts) == 1 and scripts[0].tag == "mo" and len(mark) == 1:
        if mark in _BRACES:
            return f"{_BRACES[mark]}({_one(base)})"
        if mark in _LINES:
            return f"{'overline' if element.tag == 'mover' else 'underline'}({_one(base)})"
        if element.get("accent") == "true":
            return f"accent({_one(base)}, #{quoted(_ACCENTS.get(mark, mark))})"
    source = _one(base)
    if base.text not in _LARGE:
        source = f"{'limits' if is_above_or_below else 'scripts'}({source})"
    return _attached(source, list(_SCRIPTS[element.tag]), scripts)


def _attached(base: str, corners: list[str], scripts: list[Element]) -> str:
    placed = [
        f"{corner}: {primes}" if (primes := _primes(script)) else f"{corner}: {_one(script)}"
        for corner, script in zip(corners, scripts, strict=False)
    ]
    return f"attach({base}, {', '.join(placed)})"


def _primes(script: Element) -> str:
    count = {"′": 1, "″": 2, "‴": 3}.get(script.text or "")
    return f"primes(#{count})" if count else ""


def _enclosed(notation: str, source: str) -> str:
    if "diagonal" in notation:
        down, up = ("#true" if way in notation else "#false" for way in ("down", "up"))
        return f"cancel({source}, {f'cross: {down}' if up == '#true' else 'inverted: #true'})"
    return f"#{'strike' if 'strike' in notation else 'boxed'}(${source}$);"


def _table(table: Element) -> str:
    """Rows that line up at a sign are lines of one formula. Others are a matrix, which may have rules."""
    rows = [[cell for cell in row if len(cell) or "width: 50%" not in cell.get("style", "")] for row in table]
    cells = [[_row(list(cell)) for cell in row] for row in rows]
    styles = [[cell.get("style", "") for cell in row] for row in rows if row]
    if not styles:
        return ""
    if table.get("displaystyle") == "true":
        lines = "; ".join(" & ".join(f"display({cell})" for cell in row) or _NOTHING for row in cells)
        return f"mat(delim: #none, row-gap: #0.6em, {lines})"
    upright = "".join(f"{at + 1}," for at, style in enumerate(styles[0][:-1]) if "border-right" in style)
    level = "".join(f"{at}," for at, row in enumerate(styles) if at and "border-top" in row[0])
    side = next((side for side in ("left", "right") if all(f"align: {side}" in s for s in styles[0])), "center")
    settings = f"delim: #none, align: #{side}, column-gap: #0.9em, augment: #(vline: ({upright}), hline: ({level}))"
    return f"mat({settings}, {'; '.join(', '.join(row) or _NOTHING for row in cells)})"
