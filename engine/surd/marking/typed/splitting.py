"""Finding the pieces of a response: what is inside its brackets, its items, and its label."""

import re
from collections.abc import Iterator

from surd.marking.readings import Fork, Reader
from surd.marking.typed.pasted import Passage

# `<=`, `>=` and `!=` are not labels' ends, though `5!=120` is a factorial's.
EQUALS = re.compile(r"(?:(?<=\d!)|(?<![<>!=/]))(?::=|~=|=~|==|[=≈:~])(?![<>=])")
_SEMICOLON = re.compile(r"[;\n]")
_SPACED = re.compile(r",?\s*(?:\b(?:or|and)\b|&)|,\s", re.IGNORECASE)
_SEMICOLON_OR_WORD = re.compile(r"[;\n]?\s*\b(?:or|and)\b|[;\n]", re.IGNORECASE)
_ANY_COMMA = re.compile(rf"{_SPACED.pattern}|,", re.IGNORECASE)
_BRACKET = re.compile(r"[()\[\]{}]")
_COMMA_IN_DIGITS = re.compile(r"\d,\d")


def outside_brackets(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    depth = done = 0
    for found in pattern.finditer(text):
        for bracket in _BRACKET.findall(text, done, found.start()):
            depth += 1 if bracket in "([{" else -1
        done = found.start()
        if depth <= 0:
            yield found


def split(passage: Passage, pattern: re.Pattern[str]) -> list[Passage]:
    pieces, start = [], 0
    for found in outside_brackets(pattern, passage.text):
        pieces.append(passage.cut(start, found.start()))
        start = found.end()
    return [*pieces, passage.cut(start)] if pieces else [passage]


def inside_brackets(passage: Passage) -> Passage | None:
    """What is between a bracket at the start and the one at the end, if they are a pair."""
    text, depth = passage.text, 0
    if not text.startswith(("(", "[", "{")):
        return None
    for found in _BRACKET.finditer(text):
        depth += 1 if found[0] in "([{" else -1
        if depth == 0:
            return passage.cut(1, -1) if found.end() == len(text) else None
    return None


def split_items(passage: Passage, reader: Reader) -> list[Passage]:
    """Split at `;` if there is one, else at comma and space, else at commas. `or` and `and` always split."""
    if passage.text.endswith(","):
        passage = passage.cut(0, -1)
    if len(split(passage, _SEMICOLON)) > 1:
        pieces = split(passage, _SEMICOLON_OR_WORD)
    else:
        pieces = split(passage, _SPACED)
        is_in_doubt = any(outside_brackets(_COMMA_IN_DIGITS, passage.text))
        if (len(pieces) == 1) != (is_in_doubt and reader.turns(Fork.ITEMS)):
            pieces = split(passage, _ANY_COMMA)
    return pieces[:-1] if len(pieces) > 1 and not pieces[-1].text else pieces
