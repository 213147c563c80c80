"""A formula's text as a Python syntax tree, which is never run by Python."""

import ast
import keyword
import re

from surd.errors import Fault
from surd.exact import Rational, bounded, ratio
from surd.exact.arithmetic import MAX_DIGITS, too_large

LONGEST_FORMULA = 20_000
OPERATOR_WORDS = frozenset({"and", "or", "not", "if", "else", "for", "in", "is"})
TRUTHS = {"true": True, "false": False, "True": True, "False": False, "TRUE": True, "FALSE": False}

# Python's other keywords, such as lambda and yield, are good names in an exercise. They are parsed under a disguise.
_DISGUISE = "_keyword_"
_KEYWORDS = frozenset(keyword.kwlist) - OPERATOR_WORDS
_SPELLINGS = {"^": "**", "\n": " ", "−": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "\xa0": " "}
THOUSANDS = re.compile(r"(?<![\w.])\d{1,3},[1-9]\d\d(?!\d)")
_FLAT_LIST = re.compile(r"\[[-\d., ]*\]")
_TOKEN = re.compile(
    r"""(?P<text>"[^"\n]*"|'[^'\n]*')|(?P<comment>\#.*)|(?P<name>[^\W\d]\w*)"""
    r"""|(?P<number>(?:\d[\d_]*\.?[\d_]*|\.\d+)(?:[eE][-+]?\d+)?)(?P<glued>\w)?|[\^\n−×÷≤≥≠\xa0]"""
)


def parse(source: str) -> tuple[ast.expr, bytes]:
    """The tree, and the text that its column offsets count in."""
    if len(source) > LONGEST_FORMULA:
        raise Fault(f"this formula has more than {LONGEST_FORMULA:,} characters. Split it into several values.")
    for listed in _FLAT_LIST.findall(source):
        if ", " in listed and (grouped := THOUSANDS.search(listed)):
            raise Fault(
                f"'{grouped[0]}' in a list is two numbers. Leave the comma out of one, or put a space after it."
            )
    python = _TOKEN.sub(_respelt, source).strip()
    try:
        tree = ast.parse(python, mode="eval").body
        encoded = python.encode()
    except (SyntaxError, ValueError) as error:
        raise Fault(f"'{source.strip()[:80]}' is not a formula. {_remedy(python, error)}") from None
    except (RecursionError, MemoryError):
        raise too_deep() from None
    if isinstance(tree, ast.Tuple) and python.startswith("("):
        raise Fault(
            """round brackets make no list or interval. Write [3, 5], or interval(3, 5, "()") for an open one."""
        )
    if isinstance(tree, ast.Tuple):
        raise Fault(
            "this formula has a stray comma. Write 1250 or 1.25 with no comma, and a list in [square brackets]."
        )
    return tree, encoded


def too_deep() -> Fault:
    return Fault("this formula is nested too deeply. Split it into several values.")


def name_of(identifier: str) -> str:
    return identifier.removeprefix(_DISGUISE)


def decimal(text: str) -> Rational:
    """The exact value of a decimal such as 0.1 or 2.5e-3."""
    mantissa, _, exponent = text.replace("_", "").lower().partition("e")
    whole, _, fraction = mantissa.partition(".")
    if len(text) > MAX_DIGITS or abs(int(exponent or 0)) > MAX_DIGITS:
        raise too_large()
    shift = int(exponent or 0) - len(fraction)
    return bounded(ratio(int(whole + fraction) * 10 ** max(shift, 0), 10 ** max(-shift, 0)))


def _respelt(token: re.Match[str]) -> str:
    if token["comment"]:
        return ""
    if token["text"]:
        return token[0].replace("\\", "\\\\")
    if token["name"]:
        return _DISGUISE + token[0] if token[0] in _KEYWORDS else token[0]
    if token["glued"]:
        raise Fault(f"'{token[0][:30]}' runs a number into a name. Write a product with *, as in 2*x.")
    if token["number"] and re.match(r"0\d", token[0]):
        raise Fault(f"the number {token[0][:30]} has a leading zero. Write 1000 with no comma, and 7 with no zeros.")
    return _SPELLINGS.get(token[0], token[0])


def _remedy(python: str, error: Exception) -> str:
    if not python:
        return "Write one, such as 2 * n."
    if re.search(r"%\s*($|[),\]])", python):
        return "Write a percentage as a decimal, such as 0.05."
    if re.search(r"(?<![=!<>])=(?!=)", python) and "(" not in python:
        return "Compare with ==."
    if "{{" in python or "$" in python:
        return "Use names as they are, with no {{ }} or $."
    if re.search(r"\d!(?!=)|[)\w]!(?!=)", python):
        return "Write a factorial as factorial(n)."
    detail = str(getattr(error, "msg", error)).partition(". ")[0]
    return f"Check its brackets, quotes and operators ({detail})."
