"""The words of a part's unit, and the ways in which people shorten them."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from surd.marking.typed.pasted import Passage, respelt

CURRENCIES = "$€£¥₹₩₽₺₪₦₱₫฿"

_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_OTHER_NAMES = {
    "thousand": "k",
    "million": "m mn",
    "billion": "b bn",
    "dollar": "usd",
    "$": "dollar usd",
    "euro": "eur",
    "€": "euro eur",
    "pound": "gbp",
    "£": "pound gbp",
    "degree": "°",
    "°": "degree deg",
    "hour": "hr hrs",
    "year": "yr yrs",
    "week": "wk wks",
    "square": "squared",
}
_AFTER_BRACKETS = re.compile(r"[(\[\]{].*([)\[\]}])([^()\[\]{}]+)", re.DOTALL)


class Unit(NamedTuple):
    """Each group of `pattern` matches one of `words`. `allowed` counts each word, and whether it follows `per`."""

    pattern: re.Pattern[str]
    words: tuple[str, ...]
    allowed: Counter[tuple[str, bool]]
    scale: int

    def with_word(self, used: list[tuple[str, bool]], found: re.Match[str]) -> bool:
        """Add a word to those typed so far, and say whether they still fit: km/h is not h/km, nor km/h/h."""
        for word in ["per"] * found[0].startswith("/") + [self.word(found)]:
            used.append((word, ("per", False) in used))
        return Counter(used) <= self.allowed

    def word(self, found: re.Match[str]) -> str:
        return self.words[(found.lastindex or 1) - 1]

    def is_scale(self, found: re.Match[str]) -> bool:
        return self.word(found).lower() in _SCALES


@lru_cache(maxsize=256)
def unit_of(name: str | None, variables: tuple[str, ...]) -> Unit | None:
    words = [_singular(word) for word in re.findall(r"[^\s()%]+", respelt(name or "").replace("/", " per "))]
    if not words:
        return None
    allowed = Counter((word, "per" in words[:place]) for place, word in enumerate(words))
    distinct = sorted(set(words), key=lambda word: (-len(word), word))
    groups = "|".join(f"({_any_of(word, variables)})" for word in distinct)
    slash = r"(?:/\s*)?" if "per" in words else ""
    scale = next((_SCALES[word.lower()] for word in words if word.lower() in _SCALES), 1)
    if re.search(r"\)\s*(?:squared|\^\{?2)", respelt(name or "")):
        scale *= scale
    return Unit(re.compile(rf"{slash}(?:{groups})(?![^\W\d])", re.IGNORECASE), tuple(distinct), allowed, scale)


def with_unit_inside(passage: Passage, unit: Unit | None, in_percent: bool) -> Passage:
    """`[3, 5] days` as `[3, 5 days]`, where the unit serves all the items."""
    found = _AFTER_BRACKETS.fullmatch(passage.text)
    if not found or (unit.pattern.sub("", found[2]) if unit else found[2]).strip(f" {CURRENCIES}{'%' * in_percent}"):
        return passage
    at, places = found.start(1), passage.places
    moved = [*places[:at], *places[at + 1 : -1], places[at], places[-1]]
    return Passage(passage.text[:at] + found[2] + found[1], moved)


def _singular(word: str) -> str:
    return re.sub(r"(?:(?<=ch|sh|ss)e|(?<=x)e)?s$", "", word) if len(word) > 3 else word


def _any_of(word: str, variables: tuple[str, ...]) -> str:
    # `min` for minutes and `thou` for thousands.
    beginnings = [word[:end] for end in range(3, min(len(word), 8)) if word.isalpha() and word[:end] != "per"]
    names = [word, *_OTHER_NAMES.get(word.lower(), "").split(), *beginnings]
    patterns = []
    for name in names:
        if name in variables or name in CURRENCIES:
            continue
        # `m^2`, `m²` and `m2` are one unit.
        stem, power = re.subn(r"(?<=[^\W\d])\^?\{?([23])\}?$", r"\1", name)
        pattern = re.escape(stem[:-1]) + rf"\^?\{{?{stem[-1]}\}}?" if power else re.escape(name)
        is_milli_or_mega = re.fullmatch("[mM][A-Z][a-z]?", name)
        patterns.append(f"(?-i:{pattern})" if is_milli_or_mega else pattern + "(?:e?s)?" * (len(name) > 2))
    return "|".join(patterns) or "(?!)"
