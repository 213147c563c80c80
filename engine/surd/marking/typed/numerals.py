"""Numbers as people write their digits: grouped, with a decimal comma, mixed, repeating or with an exponent."""

import re
from fractions import Fraction

from surd.exact import unscaled
from surd.marking.budget import MAX_DIGITS, TooLarge
from surd.marking.marks import Unreadable
from surd.marking.readings import Fork, Reader
from surd.marking.tree import Node, fraction, multiple_of_root, quotient, whole

# A lone decimal or fraction has one reading, and can skip the parser.
LONE = re.compile(r" *([-+]?[0-9]{1,30})(?:\.([0-9]{0,30})|/([1-9][0-9]{0,29}))? *")
# So has a lone square root, such as 10*sqrt(2), √(808/49) or 2√3/7.
_WHOLE_NUMBER = "[1-9][0-9]{0,14}"
_LONE_ROOT = re.compile(
    rf"(-?)(?:({_WHOLE_NUMBER}) ?\*? ?)?"
    rf"(?:(?:sqrt|√)\(({_WHOLE_NUMBER})(?:/({_WHOLE_NUMBER}))?\)|√({_WHOLE_NUMBER}))(?:/({_WHOLE_NUMBER}))?"
)

_DIGITS = re.compile(
    r"""
    (?: (?P<point> \d+ (?!\ \d{3}(?!\d)) (?:\.\d*)? | \.\d+ )
      | (?P<either> [1-9]\d{0,2} , \d{3} )
      | (?P<comma> (?: \d+ | [1-9]\d{0,2} (?: (?:\.\d{3})+ | (?:\ \d{3})+ | (?:'\d{3})+ ) ) , \d+
                 | [1-9]\d{0,2} (?:\.\d{3}){2,} )
      | (?P<grouped> [1-9]\d{0,2} (?: (?:,\d{3})+ | (?:,\d\d)+,\d{3} | (?:\ \d{3})+ | (?:'\d{3})+ ) (?:\.\d*)? )
      | (?P<alone> \d+ )
    ) (?! [.,']?\d )
    """,
    re.VERBOSE,
)
_POINT_OR_GROUP = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_EXPONENT = re.compile(r"[eE]([-+]?\d+)(?![.,]?\d)")
_REPEATING = re.compile(r"\\(?:overline|bar)\s*(?:\{(\d+)\}|(\d))|\((\d+)\)|\.{3}(?!\d)")
_AND_A_FRACTION = re.compile(
    r"""(?: \ +(?:and\ +)? (\d+) \ */\ * (\d+) (?![.,]?\d|[eE][-+]?\d)
          | \ *\\frac\ * (?:\{\ *(\d+)\ *\}|(\d)) \ * (?:\{\ *(\d+)\ *\}|(\d))
        ) (?!\ *(?:\^|\*\*|!))""",
    re.VERBOSE,
)
_WHOLE = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+|\d+")


def lone_root(text: str) -> Node | None:
    found = _LONE_ROOT.fullmatch(text)
    if not found:
        return None
    sign, times, top, bottom, bare, over = found.groups()
    radicand = whole(int(top or bare))
    radicand = quotient(radicand, whole(int(bottom))) if bottom else radicand
    return multiple_of_root(int(sign + (times or "1")), radicand, int(over or 1))


def read_numeral(text: str, start: int, at: int, reader: Reader, e_is_variable: bool) -> tuple[Node, int]:
    """The number that starts here, and where it ends."""
    found = _DIGITS.match(text, start)
    if not found:
        raise Unreadable("This number has a point or a comma out of place.", at)
    digits, end = _with_a_point(found, reader), found.end()
    if text.startswith("...", end - 1):
        digits, end = digits[:-1], end - 1
    before, point, after = digits.partition(".")
    count, shown = int(before + after), f"{int(before or 0)}.{after}".rstrip(".")
    if end < len(text):
        if point and (tail := _REPEATING.match(text, end)):
            if endless := _endless(count, after, tail, at, reader):
                return endless, tail.end()
            end = end if tail[3] else tail.end()
        elif (power := _EXPONENT.match(text, end)) and _is_exponent(power[0], at, reader, e_is_variable):
            exponent = int(power[1])
            if abs(exponent) > MAX_DIGITS:
                raise TooLarge(at)
            reader.budget.spend(abs(exponent) // 20, at)
            return Node("number", (), at, f"{shown}e{exponent}", unscaled(count, len(after) - exponent)), power.end()
    return Node("number", (), at, shown, unscaled(count, len(after))), end


def read_mixed(text: str, start: int, at: int, reader: Reader) -> tuple[Node, int] | None:
    """The whole number and proper fraction that start here, if there are any, and where they end."""
    first = _WHOLE.match(text, start)
    found = first and _AND_A_FRACTION.match(text, first.end())
    if not first or not found:
        return None
    top, bottom = filter(None, found.groups())
    if not 0 < int(top) < int(bottom):
        return None
    could_be_grouped = len(first[0]) <= 3 and len(top) == 3 and found[0].startswith(f" {top}")
    if could_be_grouped and (top.startswith("0") or reader.turns(Fork.MIXED, at)):
        return None
    parts = tuple(whole(int(digits.replace(",", "")), at) for digits in (first[0], top, bottom))
    return Node("mixed", parts, at, "", parts[0].value + Fraction(int(top), int(bottom))), found.end()


def has_decimal_comma(text: str, start: int) -> bool:
    found = _DIGITS.match(text, start)
    return found is not None and found.lastgroup == "comma"


def _with_a_point(found: re.Match[str], reader: Reader) -> str:
    digits, style = found[0], found.lastgroup
    if style == "point":
        # Those who write a decimal comma group with points.
        could_be_grouped = reader.decimal_comma and _POINT_OR_GROUP.fullmatch(digits)
        return digits.replace(".", "") if could_be_grouped and reader.turns(Fork.POINT) else digits
    if style == "either":
        style = "comma" if reader.turns(Fork.COMMA) != reader.decimal_comma else "grouped"
    if style == "comma":
        return re.sub(r"[. ']", "", digits).replace(",", ".")
    return re.sub(r"[, ']", "", digits)


def _is_exponent(text: str, at: int, reader: Reader, e_is_variable: bool) -> bool:
    """`2e+1` is 20, though it could be 2e + 1."""
    if text[0] == "E" or text[1].isdigit():
        return True
    return reader.turns(Fork.EXPONENT, at) == e_is_variable


def _endless(count: int, after: str, tail: re.Match[str], at: int, reader: Reader) -> Node | None:
    """A bar makes digits repeat. Brackets or dots may, as their less usual reading."""
    period = tail[1] or tail[2]
    if not period:
        if not reader.turns(Fork.REPEATING, at):
            return None
        period = tail[3] or (after[-1] if after[-2:-1] == after[-1:] != "" else "9")
    return fraction((count + Fraction(int(period), 10 ** len(period) - 1)) / 10 ** len(after), at)
