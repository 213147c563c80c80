"""Sheet codes, such as `KM4TP7X`: two letters, a digit, two letters, a digit and a check letter.

No spreadsheet reads that shape as a number or a date, it spells no word, and it leaves out I, L, O, 0 and 1.
"""

import hashlib
import re
import unicodedata
from collections.abc import Container, Iterator
from itertools import count

_LETTERS, _DIGITS = "ABCDEFGHJKMNPQRSTUVWXYZ", "23456789"
_ALPHABET = _LETTERS + _DIGITS
_PLACES = (_LETTERS, _LETTERS, _DIGITS, _LETTERS, _LETTERS, _DIGITS)
_SHAPE = re.compile(r"[A-Z]{2}[2-9][A-Z]{2}[2-9][A-Z]")


def new_code(seed: str, number: int, taken: Container[str] = ()) -> str:
    """The code of a sheet. It comes from a hash, so it tells nothing of the seed or of the other codes."""
    return next(code for code in _candidates(seed, number) if code[-1] in _LETTERS and code not in taken)


def _candidates(seed: str, number: int) -> Iterator[str]:
    for attempt in count():
        digest = hashlib.sha256(f"code\0{seed}\0{number}\0{attempt}".encode()).digest()
        body = "".join(choices[byte % len(choices)] for choices, byte in zip(_PLACES, digest, strict=False))
        yield body + _check(body)


def _check(body: str) -> str:
    # Different weights modulo a prime (31) catch every wrong character and every swap of two.
    return _ALPHABET[sum(weight * _ALPHABET.index(char) for weight, char in enumerate(body, 1)) % len(_ALPHABET)]


def is_code(text: str) -> bool:
    """Whether this could be the code of some sheet, in this key or another."""
    return bool(_SHAPE.fullmatch(text)) and set(text) <= set(_ALPHABET) and text[-1] == _check(text[:-1])


def tidy_code(typed: str) -> str:
    """A code as it is printed, however it was cased, spaced or hyphenated."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed[:100])).upper()


def near_codes(code: str, issued: Container[str]) -> list[str]:
    """The issued codes that are one slip away: a character wrong, missing or extra, or two swapped."""
    if not len(_PLACES) <= len(code) <= len(_PLACES) + 2:
        return []
    slips = set()
    for at in range(len(code) + 1):
        before, after = code[:at], code[at:]
        slips |= {before + after[1:], before + after[1:2] + after[:1] + after[2:]}
        slips |= {before + char + rest for char in _ALPHABET for rest in (after, after[1:])}
    return sorted(slip for slip in slips if slip in issued)
