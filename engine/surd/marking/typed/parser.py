"""One number or expression, parsed. Importing this module builds the grammar, so it is imported on first use."""

from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from lark import Lark, Token, UnexpectedToken
from lark.lexer import Lexer

from surd.marking.marks import Unreadable, quoted
from surd.marking.readings import Reader
from surd.marking.rules import Rules
from surd.marking.tree import Node
from surd.marking.typed.pasted import Passage
from surd.marking.typed.phrases import Builder
from surd.marking.typed.tokens import Scanner
from surd.marking.typed.vocabulary import vocabulary


class _Scanned(Lexer):
    """Hands the parser the tokens that the Scanner has made."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, tokens: list[Token]) -> Iterator[Token]:  # type: ignore[override]
        return iter(tokens)


_GRAMMAR = files(__package__).joinpath("grammar.lark").read_text("utf-8")
_PARSER: Any = Lark(_GRAMMAR, start="sum", parser="lalr", lexer=_Scanned, transformer=Builder())


def parse(passage: Passage, rules: Rules, reader: Reader) -> Node:
    reader.budget.spend(20 + 6 * len(passage.text), passage.at)
    words = vocabulary(tuple(rules.variables), rules.unit)
    tokens = Scanner(passage, words, rules.in_percent, reader, lambda piece: parse(piece, rules, reader)).scan()
    if not tokens:
        raise Unreadable("Something is missing here.", passage.at)
    try:
        tree: Node = _PARSER.parse(tokens).node()
    except UnexpectedToken as error:
        if error.token.type == "$END":
            raise Unreadable("Something is missing at the end.", passage.places[-1]) from None
        advice = " Give one answer." if error.token.type == "COMMA" else ""
        raise Unreadable(f"{quoted(error.token)} is out of place.{advice}", error.token.start_pos or 0) from None
    return tree
