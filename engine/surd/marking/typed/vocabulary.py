"""The words that a part's responses may use: functions, constants, its variables and its unit."""

import re
from functools import lru_cache
from typing import NamedTuple

from surd.marking.typed.pasted import respelt

FUNCTIONS = {name: name for name in ("sin", "cos", "tan", "sec", "csc", "cot", "abs", "exp", "ln", "log", "sqrt")}
FUNCTIONS |= {"cosec": "csc", "cbrt": "cbrt"}
_GREEK_NAMES = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi chi psi "
    "omega Gamma Delta Theta Lambda Xi Sigma Phi Psi Omega"
)
GREEK = dict(zip(_GREEK_NAMES.split(), "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΣΦΨΩ", strict=True))
CURRENCIES = "$€£¥₹₩₽₺₪₦₱₫฿"

_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SHORT_SCALES = {"thousand": ("k",), "million": ("m", "mn"), "billion": ("b", "bn")}
_SAME_UNITS: tuple[tuple[str, ...], ...] = (
    ("dollar", "usd"),
    ("euro", "eur"),
    ("pound", "gbp"),
    ("degree", "deg", "°"),
)
_SAME_UNITS += (("hour", "hr", "hrs"), ("year", "yr", "yrs"), ("week", "wk", "wks"))
_SIGN_WORDS = {"$": "dollar", "€": "euro", "£": "pound"}


class Vocabulary(NamedTuple):
    """`names` matches the longest function, constant or variable; `variables` gives the name for each spelling."""

    names: re.Pattern[str]
    variables: dict[str, str]
    unit: re.Pattern[str] | None
    scale: int
    scale_word: re.Pattern[str] | None


@lru_cache(maxsize=256)
def vocabulary(variables: tuple[str, ...], unit: str | None) -> Vocabulary:
    spellings = {spelling: name for name in variables for spelling in _spellings(name)}
    spellings |= {name: name for name in variables}
    patterns = {word: f"(?ai:{word})" for word in (*FUNCTIONS, "pi", "percent", "per cent")}
    patterns |= {word: re.escape(word) for word in ("e", "E", "π", *spellings) if word}
    patterns["pi()"] = r"(?ai:pi)\(\)"  # as a spreadsheet has it
    names = re.compile("|".join(patterns[word] for word in sorted(patterns, key=len, reverse=True)))
    words = [_singular(word) for word in re.findall(r"[^\s()]+", respelt(unit or "").replace("/", " per "))]
    scales = [word.lower() for word in words if word.lower() in _SCALES]
    scale_words = [word for scale in scales[:1] for word in (scale, *_SHORT_SCALES.get(scale, ()))]
    scale_words += _beginnings(scales[:1])
    words += [word for word in _beginnings(words) if word.lower() != "per"]
    words += [word for sign, word in _SIGN_WORDS.items() if sign in words]
    words += [other for same in _SAME_UNITS if any(word.lower() in same for word in words) for other in same]
    words = [word for word in (*words, *scale_words) if word not in spellings and word not in ("%", *CURRENCIES)]
    scale = _SCALES[scales[0]] if scales else 1
    return Vocabulary(names, spellings, _any_of(words), scale, _any_of(scale_words))


def _spellings(name: str) -> list[str]:
    """θ for theta, and x1, x_1 and x_{1} for one another."""
    found = re.fullmatch(r"([^\W\d_]+)(?:_(\w+)|(\d+))", name)
    stem, index = (found[1], found[2] or found[3]) if found else (name, "")
    stems = [stem, *(other for pair in GREEK.items() if stem in pair for other in pair)]
    if not index:
        return stems
    endings = [f"_{index}", f"_{{{index}}}", *([index] if index.isdigit() else [])]
    return [stem + ending for stem in stems for ending in endings]


def _beginnings(words: list[str]) -> list[str]:
    """`min` for minutes and `thou` for thousands."""
    return [word[:end] for word in words if word.isalpha() for end in range(3, min(len(word), 8))]


def _singular(word: str) -> str:
    return re.sub(r"(?:(?<=ch|sh|ss)e|(?<=x)e)?s$", "", word) if len(word) > 3 else word


def _any_of(words: list[str]) -> re.Pattern[str] | None:
    if not words:
        return None
    patterns = []
    for word in sorted(set(words), key=len, reverse=True):
        # `m^2`, `m²` and `m2` are one unit.
        stem, power = re.subn(r"(?<=[^\W\d])\^?\{?([23])\}?$", r"\1", word)
        pattern = re.escape(stem[:-1]) + rf"\^?\{{?{stem[-1]}\}}?" if power else re.escape(word)
        patterns.append(pattern + ("(?:e?s)?" if len(word) > 2 else ""))
    slash = r"(?:/\s*)?" if "per" in words else ""
    return re.compile(rf"{slash}(?:{'|'.join(patterns)})(?![^\W\d])", re.IGNORECASE)
