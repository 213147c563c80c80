"""The words that a part's responses may use: functions, constants, its variables and its unit."""

import re
from functools import lru_cache
from typing import NamedTuple

from surd.marking.typed.units import Unit, unit_of

FUNCTIONS = {name: name for name in ("sin", "cos", "tan", "sec", "csc", "cot", "abs", "exp", "ln", "log", "sqrt")}
FUNCTIONS |= {"cosec": "csc", "cbrt": "cbrt"}
_GREEK_NAMES = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi chi psi "
    "omega Gamma Delta Theta Lambda Xi Sigma Phi Psi Omega"
)
GREEK = dict(zip(_GREEK_NAMES.split(), "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΣΦΨΩ", strict=True))


class Vocabulary(NamedTuple):
    """`names` matches the longest function, constant or variable; `variables` gives the name for each spelling."""

    names: re.Pattern[str]
    variables: dict[str, str]
    unit: Unit | None


@lru_cache(maxsize=256)
def vocabulary(variables: tuple[str, ...], unit: str | None) -> Vocabulary:
    spellings = {spelling: name for name in variables for spelling in _spellings(name)}
    spellings |= {name: name for name in variables}
    patterns = {word: f"(?ai:{word})" for word in (*FUNCTIONS, "pi", "percent", "per cent")}
    patterns |= {word: re.escape(word) for word in ("e", "E", "π", *spellings) if word}
    patterns["pi()"] = r"(?ai:pi)\(\)"  # as a spreadsheet has it
    names = re.compile("|".join(patterns[word] for word in sorted(patterns, key=len, reverse=True)))
    return Vocabulary(names, spellings, unit_of(unit, variables))


def _spellings(name: str) -> list[str]:
    """θ for theta, and x1, x_1 and x_{1} for one another."""
    found = re.fullmatch(r"([^\W\d_]+)(?:_(\w+)|(\d+))", name)
    stem, index = (found[1], found[2] or found[3]) if found else (name, "")
    stems = [stem, *(other for pair in GREEK.items() if stem in pair for other in pair)]
    if not index:
        return stems
    endings = [f"_{index}", f"_{{{index}}}", *([index] if index.isdigit() else [])]
    return [stem + ending for stem in stems for ending in endings]
