"""Pasted text and LaTeX, brought to one spelling. Each character remembers where it was in the response."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

OPEN_BAR, CLOSE_BAR = "⎢", "⎥"
INVISIBLE = (
    "\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2061\u2066\u2067\u2068\u2069\ufeff\ufe0f"
)

_SPELLINGS = {
    "": INVISIBLE,
    "-": "−˗⁃➖‒",
    "+": "➕",
    "*": "×⋅∙•∗✕✖⨯\u2062",
    "/": "⁄∕⧸",
    "÷": "➗",
    "^": "ˆ∧",
    "'": "‘’′ʼ´",
    '"': "“”",
    "|": "∣│",
    "≈": "≃≅∼≒",
    "<=": "≤⩽≦",
    ">=": "≥⩾≧",
    "...": "…",
    ".": "。٫",
    ",": "、",
    "[": "【",
    "]": "】",
    "μ": "µ",
    "φ": "ϕ",
    "ε": "ϵ",
    "θ": "ϑ",
}
_CHARACTERS = {character: spelling for spelling, characters in _SPELLINGS.items() for character in characters}
_COMMAND_SPELLINGS = {
    "": "left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr displaystyle textstyle boxed",
    " ": "quad qquad",
    "*": "cdot times ast",
    "÷": "div",
    r"\frac": "dfrac tfrac cfrac",
    "<=": "le leq leqslant",
    ">=": "ge geq geqslant",
    "<": "lt",
    ">": "gt",
    "≠": "ne neq",
    "≈": "approx sim simeq",
    "∞": "infty",
    "±": "pm",
    "∈": "in",
    "∅": "emptyset varnothing",
    "...": "dots ldots cdots",
    "|": "vert mid",
    OPEN_BAR: "lvert",
    CLOSE_BAR: "rvert",
    "{": "lbrace",
    "}": "rbrace",
    "£": "pounds",
    "φ": "varphi",
    "ε": "varepsilon",
    "θ": "vartheta",
    "°": "degree",
}
_COMMANDS = {name: spelling for spelling, names in _COMMAND_SPELLINGS.items() for name in names.split()}
_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_ODD = re.compile(
    rf"""
      (?P<small_fraction> [{_RAISED}]+ [⁄/] [{_LOWERED}]+ )
    | (?P<raised> [{_RAISED}⁺⁻⁽⁾ⁿⁱˣʸᵗᵏ]+ )
    | (?P<lowered> [{_LOWERED}]+ )
    | (?P<barred> (?:\d[\u0305\u0304])+ )
    | (?P<degrees> \^\s*(?:\\circ|\{{\\circ\}}) )
    | (?P<over> \{{ (?P<above>[^{{}}]{{1,40}}?) \\over(?![a-z]) (?P<below>[^{{}}]{{1,40}}) \}} )
    | (?P<bar> \\(?:left|right)\s*\| )
    | (?P<nothing> \\!\s* | \\[()\[\]] )
    | (?P<words> \\(?:text|textrm|textbf|mathrm|mathbf|mathit|mathbb|operatorname|mbox)\s*\{{ (?P<said>[^{{}}\\]*) \}} )
    | (?P<command> \\[A-Za-z]+ )
    | (?P<space> \\[,;:\ ] )
    | (?P<escaped> \\[{{}}%$] | \{{,\}} )
    | (?P<character> [^\n\x20-\x7e] )
    """,
    re.VERBOSE,
)
# A spreadsheet's leading quote, quotes or maths signs round the whole, and a sentence's full stop.
_WRAPPING = re.compile(r"""\s*(?:'(?P<a>.*)'|"(?P<b>.*)"|\$\$?(?P<c>[^$]+)\$\$?|`(?P<d>.*)`|'(?P<e>.*))\s*""", re.S)
_FULL_STOP = re.compile(r"(?:\.\d+|[^\d.\s])\.$")


class Passage:
    """A stretch of a response in the one spelling, with no space at either end."""

    __slots__ = ("places", "text")

    def __init__(self, text: str, places: Sequence[int]) -> None:
        """`places` has one more entry than `text`, for its end."""
        self.text = text.strip()
        start = len(text) - len(text.lstrip())
        self.places = places[start : start + len(self.text) + 1]

    @property
    def at(self) -> int:
        return self.places[0]

    def cut(self, start: int, end: int | None = None) -> "Passage":
        return Passage(self.text[start:end], self.places[start:])

    def group(self, found: re.Match[str], name: str | int) -> "Passage":
        return self.cut(*found.span(name))


def passage_of(response: str) -> Passage:
    if response.isascii() and response.isprintable() and "\\" not in response and "{,}" not in response:
        passage = Passage(response, range(len(response) + 1))
    else:
        passage = _respelt(response)
    if passage.text.endswith(".") and _FULL_STOP.search(passage.text):
        passage = passage.cut(0, -1)
    while passage.text[:1] in "'\"$`" and (found := _WRAPPING.fullmatch(passage.text)):
        # Dollar signs round plain digits may be money, which the unit has a say in.
        if found["c"] and not re.search(r"[^\d.,\s]", found["c"]):
            break
        passage = passage.group(found, found.lastgroup or 0)
    return passage


def respelt(text: str) -> str:
    return _ODD.sub(_spelling, text)


def _respelt(response: str) -> Passage:
    pieces: list[str] = []
    places: list[int] = []
    done = 0
    for found in _ODD.finditer(response):
        spelling = _spelling(found)
        pieces += (response[done : found.start()], spelling)
        places += range(done, found.start())
        places += [found.start()] * len(spelling)
        done = found.end()
    return Passage("".join(pieces) + response[done:], [*places, *range(done, len(response) + 1)])


def _spelling(found: re.Match[str]) -> str:
    text = found[0]
    match found.lastgroup:
        case "small_fraction":
            return _as_fraction(text.replace("/", "⁄"))
        case "raised":
            return "^{" + unicodedata.normalize("NFKC", text).replace("−", "-") + "}"
        case "lowered":
            return "_{" + unicodedata.normalize("NFKC", text) + "}"
        case "barred":
            return rf"\overline{{{respelt(text[::2])}}}"
        case "degrees":
            return "°"
        case "over":
            return rf"\frac{{{respelt(found['above'])}}}{{{respelt(found['below'])}}}"
        case "bar":
            return OPEN_BAR if text.startswith(r"\left") else CLOSE_BAR
        case "words":
            return respelt(found["said"])
        case "command":
            return _COMMANDS.get(text[1:], text)
        case "space":
            return " "
        case "escaped":
            return text[1]
        case "character":
            return _character(text)
    return ""


@lru_cache(maxsize=1024)
def _character(character: str) -> str:
    if character in _CHARACTERS:
        return _CHARACTERS[character]
    if character.isspace():
        return " "
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) == "Pd" and character not in "〜〰⹀゠":
        return "-"
    # Only these styles keep their meaning when flattened: NFKC at large would turn 2³ into 23.
    style = unicodedata.decomposition(character).partition(" ")[0]
    if style == "<fraction>" and character != "⅟":
        return _as_fraction(character)
    if style in ("<wide>", "<narrow>", "<small>", "<font>"):
        flat = unicodedata.normalize("NFKC", character)
        return _CHARACTERS.get(flat, flat)
    return character


def _as_fraction(text: str) -> str:
    top, bottom = unicodedata.normalize("NFKC", text).split("⁄")
    return rf"\frac{{{top}}}{{{bottom}}}"
