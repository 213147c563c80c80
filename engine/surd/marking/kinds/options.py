"""Lettered options, as the kinds that pick, order and pair them read them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from surd.errors import Fault
from surd.exact import Value
from surd.marking.marks import Unreadable, quoted
from surd.marking.typed.pasted import respelt

_ALPHABET = 26
_ONE_LETTER = re.compile(r"(?:(?:option|choice|answer)\b[\s:=]*)?[(\[]?\s*([a-z])\s*[)\]]?[.:]?", re.I | re.A)
_LETTER_AND_TEXT = re.compile(r"[(\[]?([a-z])(?:[)\].:]|\s+-)\s*(\S.*)", re.I | re.A | re.S)
_JOINING_WORDS = re.compile(r"\b(?:and|then|options?|choices?|answers?)\b", re.I)
_BETWEEN_LETTERS = re.compile(r"[-\s,;&+.:()\[\]{}<>→⇒–—]+")
_BETWEEN_TEXTS = (r"[;\n]", r",\s", r",|\band\b|\bthen\b|&|->|→|>|<")
_MARKUP = re.compile(r"[*_`$\s{}]|\\(?:left|right|text|mathrm|operatorname|[,;! ])|\\|\.\s*$")
_ARITHMETIC = re.compile(r"[-+<>]")
_FRACTION = re.compile(r"\\frac\{([\w.]+)\}\{([\w.]+)\}")
_THOUSANDS = re.compile(r"(?<![\d,.])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")
_NUMBERING = re.compile(r"(\d+)\s*[.):=-]?")


class Letters(NamedTuple):
    """Several options by index."""

    indices: tuple[int, ...]

    def plain(self) -> str:
        return spelt(self.indices)

    def latex(self) -> str:
        return rf"\text{{{self.plain()}}}"

    def value(self) -> Value:
        return self.indices


def letter(index: int) -> str:
    """The label of an option: A to Z, then AA, AB and so on."""
    before, last = divmod(index, _ALPHABET)
    return (letter(before - 1) if before else "") + chr(ord("A") + last)


def spelt(indices: Iterable[int]) -> str:
    return ", ".join(map(letter, indices)) or "none"


def tidy(text: str) -> str:
    """Text without what a keyboard or a spreadsheet adds to it."""
    if not text.isascii() or "\\" in text or "{" in text:
        text = respelt(unicodedata.normalize("NFC", text))
    return text.strip().removeprefix("'").removeprefix("=").strip()


def indices_in(answer: Value, what: str) -> tuple[int, ...]:
    if not isinstance(answer, tuple) or not all(type(index) is int and index >= 0 for index in answer):
        raise Fault(f"The answer of {what} must be a list of the options' positions.")
    return tuple(index for index in answer if isinstance(index, int))


def by_letter(word: str, options: Sequence[str]) -> int | None:
    """The option with this label. Where the options aren't known, any single letter names one."""
    if not (word.isascii() and word.isalpha() and len(word) <= 2):
        return None
    index = 0
    for character in word.upper():
        index = index * _ALPHABET + ord(character) - ord("A") + 1
    return index - 1 if index <= (len(options) or _ALPHABET) else None


def by_text(text: str, options: Sequence[str]) -> int | None:
    """The one option that reads like this. Case counts only where it tells options apart."""
    typed = _bare(text)
    shown = [_bare(option) for option in options]
    found = [index for index, option in enumerate(shown) if option == typed]
    found = found or [index for index, option in enumerate(shown) if option.casefold() == typed.casefold()]
    return found[0] if typed and len(found) == 1 else None


def one_option(text: str, options: Sequence[str]) -> int | None:
    """The option named by its letter, its text, or both."""
    text = text.strip()
    found = _ONE_LETTER.fullmatch(text)
    index = by_letter(found[1] if found else text, options)
    if index is None:
        index = by_text(text, options)
    if index is None and (found := _LETTER_AND_TEXT.fullmatch(text)):
        lettered = by_letter(found[1], options)
        if options and lettered is not None and _bare(found[2]).casefold() == _bare(options[lettered]).casefold():
            return lettered
    return index


def several_options(response: str, options: Sequence[str]) -> list[int]:
    """The options named, in the order typed."""
    text = tidy(response)
    words = [word for word in _BETWEEN_LETTERS.split(_JOINING_WORDS.sub(" ", text)) if word]
    lettered = _all_of(by_letter(word, options) for word in words)
    # `a > b` could be an option's text, but `a, b` is letters.
    if lettered and not _ARITHMETIC.search(text):
        return lettered
    if (index := one_option(text, options)) is not None:
        return [index]
    for separator in _BETWEEN_TEXTS:
        if indices := _all_of(one_option(piece, options) for piece in re.split(separator, text) if piece.strip()):
            return indices
    if lettered:
        return lettered
    numbers = _NUMBERING.findall(text)
    if len(numbers) > 1 and numbers == [str(number + 1) for number in range(len(numbers))]:
        words = [word for word in _BETWEEN_LETTERS.split(_NUMBERING.sub(" ", text)) if word]
    if indices := _all_of(by_letter(character, options) for character in "".join(words)):
        return indices
    raise no_such_option(response, next((word for word in words if by_letter(word, options) is None), text), options)


def no_such_option(response: str, word: str, options: Sequence[str]) -> Unreadable:
    last = letter((len(options) or _ALPHABET) - 1)
    return Unreadable(f"{quoted(word)} is not an option. Use the letters A to {last}.", max(0, response.find(word)))


def same_option(first: int, second: int, options: Sequence[str]) -> bool:
    """Two options that read the same can't be told apart, so either will do."""
    return first == second or (max(first, second) < len(options) and options[first] == options[second])


def _all_of(indices: Iterable[int | None]) -> list[int]:
    found = []
    for index in indices:
        if index is None:
            return []
        found.append(index)
    return found


def _bare(text: str) -> str:
    text = _THOUSANDS.sub(lambda found: found[0].replace(",", ""), _FRACTION.sub(r" \1/\2", tidy(text)))
    # Between digits a star multiplies and a space separates: `2*3` and `2 3` are not 23.
    text = re.sub(r"(?<=\d)\s+(?=\d)", "␣", re.sub(r"(?<=\d)\s*\*\s*(?=\d)", "×", text))
    return _MARKUP.sub("", text)
