"""Cutting a passage into the grammar's tokens. What a character means often depends on what came before it."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from lark import Token

from surd.marking.marks import Unreadable, quoted
from surd.marking.readings import Fork, Reader
from surd.marking.tree import Node, whole
from surd.marking.typed.numerals import has_decimal_comma, read_mixed, read_numeral
from surd.marking.typed.pasted import CLOSE_BAR, OPEN_BAR, Passage
from surd.marking.typed.units import CURRENCIES, Unit
from surd.marking.typed.vocabulary import FUNCTIONS, Vocabulary

_OPERATORS = {"+": "PLUS", "-": "MINUS", "*": "TIMES", "/": "DIVIDE", "÷": "DIVIDE", "^": "POWER", ",": "COMMA"}
_OPERATORS["·"] = "TIMES"
_CLOSERS = {"(": ")", "[": "]", "{": "}", OPEN_BAR: CLOSE_BAR, "|": "|"}
_SIDE_BY_SIDE = "There are two numbers side by side. Give one, or put a sign between them."
_ROOTS = {"√": 2, "∛": 3, "∜": 4}
_ENDS_AN_OPERAND = ("ATOM", "CLOSE", "CLOSE_BAR", "POSTFIX")
_CURRENCY = re.compile(rf"(?:US|CA|AU|NZ|HK)\$|[{CURRENCIES}]")
_RAISED_POINT = re.compile(r"(?<![.,])\d+·\d+(?![\d.,^·])")
_WORD = re.compile(r"\\?[^\W\d]+")
# A base in brackets is short and has no base of its own, so that parsing it never goes deep.
_BASE = re.compile(
    r"\s*_\s*(?:(\([^_()]{1,40}\)|\{(?:[^_{}]{1,40}+|\{[^_{}]{1,40}\}){1,8}\})|(\d+|[^\W\d]))|(10|2)(?=\s*\(|\s+[\w\\])"
)
_RAISED = re.compile(r"\s*(?:\^|\*\*)\s*(?:[{(]\s*(-?\d+)\s*[})]|(-?\d+)(?!\.\d))")
_INDEX = re.compile(r"\s*\[([^\[\]_]{1,40})\]")
_BRACKET_NEXT = re.compile(r"\s*[(\[{]")
_STARTS_A_FACTOR = re.compile(r"\s*[\w(√\\]")
_BARRED_FACTOR = re.compile(rf"\|(?={_STARTS_A_FACTOR.pattern})[^|]*[\w)}}!]\s*\|")
_NUMBER_NEXT = re.compile(rf"[\s{CURRENCIES}]*[-(]?\.?\d")
_AFTER_A_UNIT = re.compile(rf"[\s.{CURRENCIES}]*(?:$|[-+*/÷)\]}}]|[^\W\d])")


class Head(NamedTuple):
    """A function before its argument. `extra` is a root's index or a logarithm's base."""

    name: str
    extra: Node | None
    power: int
    reader: Reader


class Scanner:
    """One pass over one passage. Each token's `value` is a Node, a Head, the Reader or the text."""

    def __init__(
        self, passage: Passage, words: Vocabulary, in_percent: bool, reader: Reader, parse: Callable[[Passage], Node]
    ) -> None:
        self.passage, self.parse = passage, parse
        self.unit_words: list[tuple[str, bool]] = []  # those typed since the last number
        self.text = passage.text
        self.places = passage.places
        self.words = words
        self.in_percent = in_percent
        self.reader = reader
        self.tokens: list[Token] = []
        self.last = ""
        self.open: list[tuple[str, int, bool]] = []  # the closer wanted, where it opened, and whether it is log's
        self.number_before = False
        self.parts_wanted: list[list[int]] = []  # for each \frac: its depth in brackets, and the parts it lacks

    def scan(self) -> list[Token]:
        text, index = self.text, 0
        while index < len(text):
            character = text[index]
            if character in " \n":
                index += 1
            elif self.parts_wanted and self._wants_a_part() and character.isdecimal():
                self._emit("ATOM", index, whole(int(character), self.places[index]))
                index += 1
            elif character == "/" and (unit := self.words.unit) and (found := unit.pattern.match(text, index)):
                index = self._unit(unit, found)
            elif character in _OPERATORS:
                is_power = text.startswith("**", index)
                self._emit("POWER" if is_power else _OPERATORS[character], index, self.reader)
                index += 1 + is_power
            elif character.isdecimal() or (character == "." and text[index + 1 : index + 2].isdecimal()):
                index = self._number(index)
            elif character in "()[]{}|" or character in (OPEN_BAR, CLOSE_BAR):
                self._bracket(character, index)
                index += 1
            else:
                index = self._other(character, index)
        if self.open:
            raise Unreadable("This bracket is never closed.", self.places[self.open[-1][1]])
        return self.tokens

    def _emit(self, kind: str, index: int, value: Any) -> None:
        if self.parts_wanted and kind in ("ATOM", "CLOSE") and self._wants_a_part():
            self.parts_wanted[-1][1] -= 1
            if not self.parts_wanted[-1][1]:
                self.parts_wanted.pop()
        token = Token(kind, self.text[index], self.places[index])
        token.value = value
        self.tokens.append(token)
        self.last = kind
        self.number_before = False

    def _wants_a_part(self) -> bool:
        return self.parts_wanted[-1][0] == len(self.open)

    def _number(self, index: int) -> int:
        text, at, reader = self.text, self.places[index], self.reader
        if self.number_before:
            raise Unreadable(_SIDE_BY_SIDE, at)
        if self.last == "ATOM" and text[index - 1].isalpha() and reader.turns(Fork.RAISED, at):
            self._emit("POWER", index, reader)
        if self.open and self.open[-1][2] and self._is_before_a_base(index):
            text = text[: text.index(",", index)]
        if "·" in text and _RAISED_POINT.match(text, index) and reader.turns(Fork.DOT):
            text = text[:index] + text[index:].replace("·", ".", 1)
        mixed = read_mixed(text, index, at, reader) if self._may_be_mixed(index) else None
        node, end = mixed or read_numeral(text, index, at, reader, "e" in self.words.variables)
        if self.last == "POWER" and " " in text[index:end]:
            raise Unreadable(_SIDE_BY_SIDE, self.places[text.index(" ", index) + 1])
        self._emit("ATOM", index, node)
        self.number_before, self.unit_words = True, []
        return end

    def _may_be_mixed(self, index: int) -> bool:
        """In `x^2 1/2` and `1/2 1/4` the first number already belongs to something."""
        if self.last == "DIVIDE":
            return self.text[index - 1] in " ÷"
        before = self.tokens[-2].type if self.last == "MINUS" and len(self.tokens) > 1 else self.last
        return before not in ("POWER", "ROOT")

    def _is_before_a_base(self, index: int) -> bool:
        """`log(8,2)` has a base, unless decimal commas are usual."""
        if not has_decimal_comma(self.text, index) or "," not in self.text[index:]:
            return False
        return self.reader.turns(Fork.BASE, self.places[index]) == self.reader.decimal_comma

    def _bracket(self, character: str, index: int) -> None:
        wanted = self.open[-1][0] if self.open else ""
        is_bar = character in ("|", OPEN_BAR, CLOSE_BAR)
        if character == wanted and (character != "|" or self._bar_closes(index)):
            self.open.pop()
            self._emit("CLOSE_BAR" if is_bar else "CLOSE", index, character)
        elif character in _CLOSERS:
            is_log = self.last == "CALL" and self.tokens[-1].value[:2] in (("log", None), ("log10", None))
            self.open.append((_CLOSERS[character], index, is_log))
            self._emit("OPEN_BAR" if is_bar else "OPEN", index, character)
        else:
            raise Unreadable(f"This {quoted(character)} has no bracket of its kind to close.", self.places[index])

    def _bar_closes(self, index: int) -> bool:
        """After an operand a bar closes, unless it may start a factor, as the second does in |2|x| - 1|."""
        if self.last not in _ENDS_AN_OPERAND:
            return False
        inner = _BARRED_FACTOR.match(self.text, index)
        still_open = sum(closer == "|" for closer, _, _ in self.open)
        if not inner or self.text.count("|", inner.end()) < still_open:
            return True
        looks_closed = not _STARTS_A_FACTOR.match(self.text, inner.end())
        return looks_closed == self.reader.turns(Fork.BARS, self.places[index])

    def _other(self, character: str, index: int) -> int:
        unit = self.words.unit
        found = unit.pattern.match(self.text, index) if unit and self.last in _ENDS_AN_OPERAND else None
        # With seconds as the unit, `2 sec` is a time and `2 sec(1)` a secant.
        if unit and found and (found[0].lower() not in FUNCTIONS or _AFTER_A_UNIT.match(self.text, found.end())):
            return self._unit(unit, found)
        if found := _CURRENCY.match(self.text, index):
            self.reader.named_unit = True
            return found.end()
        if character in _ROOTS:
            self._root(whole(_ROOTS[character]), index, index + 1)
        elif character == "!" and not self.text.startswith("!!", index):
            self._emit("POSTFIX", index, "factorial")
        elif character == "%":
            self._percent(index)
        else:
            return self._word(index)
        return index + 1

    def _percent(self, index: int) -> None:
        if not self.in_percent or self.last not in _ENDS_AN_OPERAND:
            self._emit("POSTFIX", index, "percent")
        self.number_before = True

    def _unit(self, unit: Unit, found: re.Match[str]) -> int:
        if not _AFTER_A_UNIT.match(self.text, found.end()):
            raise Unreadable("Put the unit after the whole number.", self.places[found.start()])
        self.reader.named_unit = self.number_before = True
        if not unit.with_word(self.unit_words, found):
            raise Unreadable("This is not the unit that the question asks for.", self.places[found.start()])
        self.reader.named_scale |= unit.is_scale(found)
        return found.end()

    def _word(self, start: int) -> int:
        text, at = self.text, self.places[start]
        if text.startswith(r"\frac", start):
            self._emit("FRACTION", start, None)
            self.parts_wanted.append([len(self.open), 2])
            return start + len(r"\frac")
        is_command = text[start] == "\\"
        found = self.words.names.match(text, start + is_command)
        if not found:
            if text[start] in "xX" and self.last in _ENDS_AN_OPERAND and self._is_times(start):
                self._emit("TIMES", start, self.reader)
                return start + 1
            raise self._unknown(start)
        word = found[0]
        if word in self.words.variables:
            self._emit("ATOM", start, Node("variable", (), at, self.words.variables[word]))
        elif word.lower() in FUNCTIONS:
            return self._function(FUNCTIONS[word.lower()], start, found.end(), is_command)
        elif word.lower().startswith("per"):
            self._percent(start)
        else:
            self._emit("ATOM", start, Node("e" if word in "eE" else "pi", (), at))
        return found.end()

    def _is_times(self, index: int) -> bool:
        return "x" not in self.words.variables and bool(_NUMBER_NEXT.match(self.text, index + 1))

    def _function(self, name: str, start: int, end: int, is_command: bool) -> int:
        text, extra, power = self.text, None, 1
        if name in ("sqrt", "cbrt"):
            name, extra = "root", whole(2 if name == "sqrt" else 3)
            if is_command:
                if found := _INDEX.match(text, end):
                    extra, end = self.parse(self.passage.group(found, 1)), found.end()
                self._root(extra, start, end)
                return end
        if name == "log":
            found = _BASE.match(text, end)
            # `log2(x)` has a base, though it could be the logarithm of 2(x).
            if found and not (found[3] and self.reader.turns(Fork.BASE, self.places[start])):
                extra, end = self.parse(self.passage.group(found, found.lastindex or 0)), found.end()
            elif self.reader.turns(Fork.LOG):
                name = "log10"
        if found := _RAISED.match(text, end):
            power, end = int(found[1] or found[2]), found.end()
            if power < 0:
                raise Unreadable(
                    f"Inverse functions can't be used. For a reciprocal, write `1/{name}(x)`.", self.places[start]
                )
        self._emit("CALL" if _BRACKET_NEXT.match(text, end) else "PREFIX", start, Head(name, extra, power, self.reader))
        return end

    def _root(self, degree: Node, start: int, end: int) -> None:
        self._emit(
            "CALL" if _BRACKET_NEXT.match(self.text, end) else "ROOT", start, Head("root", degree, 1, self.reader)
        )

    def _unknown(self, index: int) -> Unreadable:
        while index and self.text[index].isalpha() and (self.text[index - 1].isalpha() or self.text[index - 1] == "\\"):
            index -= 1
        found = _WORD.match(self.text, index)
        word = found[0] if found else self.text[index]
        names = sorted(set(self.words.variables.values()))
        advice = ""
        if word.lower() in ("or", "and"):
            advice = " Give one answer."
        elif found and names:
            advice = f" The variables here are {', '.join(map(quoted, names))}, and their case matters."
        return Unreadable(f"{quoted(word)} can't be used here.{advice}", self.places[index])
