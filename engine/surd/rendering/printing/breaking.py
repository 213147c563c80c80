"""Formulas that are longer than a line, such as the working for the mean of twenty squares."""

import re
from collections.abc import Iterator

_LINE = 62
_TOKEN = re.compile(r"\\(?:left|right)(?![a-zA-Z])\s*(?:\\[a-zA-Z]+|\\?.)|\\[a-zA-Z]+|\\.|\S", re.DOTALL)
_SIZED = re.compile(r"\\(left|right)(?![a-zA-Z])")
_SILENT = re.compile(r"\\(?:left|right|displaystyle|operatorname|mathrm|text|frac)\b|[{}^_\s]")
_SIGN = re.compile(r"[-+=]|\\(?:approx|qquad|times|cdot)\b")
_GLUE = ("^", "_", "/", r"\div", "!", "'")


def seen_length(tex: str) -> int:
    """About how many digits would be as wide. A sign counts twice, for the space around it."""
    return len(re.sub(r"\\[a-zA-Z]+|\\.", "m", _SILENT.sub("", tex))) + len(_SIGN.findall(tex))


def breakable(tex: str) -> str:
    """The same value without a fraction bar, a root or sized brackets that would be longer than a line."""
    if len(tex) <= _LINE or r"\begin" in tex:
        return tex
    units, done = list(_units(tex)), []
    for at, unit in enumerate(units):
        name = unit.strip()
        if name in (r"\frac", r"\dfrac") and _is_long_argument(units, at, 2):
            done.append(rf"{unit}{{1}}{units[at + 2]}[{breakable(units[at + 1].strip()[1:-1])}]")
            units[at + 1 : at + 3] = "", ""
        elif name == r"\sqrt" and _is_long_argument(units, at, 1):
            done.append(f"[{breakable(units[at + 1].strip()[1:-1])}]^{{1/2}}")
            units[at + 1] = ""
        elif (
            name.startswith(r"\left")
            and seen_length(unit) > _LINE
            and not re.search(r"\\(left|right)\.|\\middle", unit)
        ):
            done.append(breakable(_SIZED.sub("", unit)))
        else:
            done.append(unit)
    return "".join(done)


def lines(tex: str) -> list[str]:
    """The formula in stretches that each fit a line, for programs that won't break one. They part before a sign."""
    if len(tex) <= _LINE or r"\begin" in tex:
        return [tex]
    terms, depth = [""], 0
    for unit in _units(breakable(tex)):
        depth += {"(": 1, ")": -1}.get(unit.strip(), 0)
        may_part = depth <= 0 or seen_length(terms[-1]) > _LINE // 2
        if _SIGN.fullmatch(unit.strip()) and may_part and not terms[-1].rstrip().endswith(_GLUE):
            terms.append("")
        terms[-1] += unit
    found = terms[:1]
    for term in terms[1:]:
        if seen_length(found[-1] + term) > _LINE and seen_length(found[-1]) > 1:
            found.append("{}")
        found[-1] += term
    return found


def _is_long_argument(units: list[str], at: int, arguments: int) -> bool:
    """Whether the command's first argument is too long, and nothing beside it would bind to the rewritten form."""
    before, after = "".join(units[:at]).rstrip(), "".join(units[at + arguments + 1 :]).lstrip()
    braced = [unit for unit in units[at + 1 : at + 1 + arguments] if unit.strip().startswith("{")]
    is_bound = (
        before.endswith(_GLUE) or after.startswith(("^", "_", "!", "'")) or (arguments > 1 and before[-1:].isdigit())
    )
    return len(braced) == arguments and seen_length(braced[0]) > _LINE and not is_bound


def _units(tex: str) -> Iterator[str]:
    """The tokens, each with the space before it. A group in braces or sized brackets is one."""
    start = depth = 0
    for token in _TOKEN.finditer(tex):
        sized = _SIZED.match(token[0])
        depth += {"{": 1, "left": 1, "}": -1, "right": -1}.get(sized[1] if sized else token[0], 0)
        if depth == 0:
            yield tex[start : token.end()]
            start = token.end()
