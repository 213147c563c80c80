"""The names of an exercise, as they come to exist, and the formulas and texts that may use them."""

import unicodedata

from surd.bank.reading import Text
from surd.errors import Fault, Place
from surd.formulas import Formula, read_formula
from surd.formulas.parsing import OPERATOR_WORDS, TRUTHS
from surd.text import Template, read_template

_RESERVED = OPERATOR_WORDS | TRUTHS.keys() | {"none", "None", "loop"}
# Parsing costs some microseconds for each character, and this keeps the largest file under a second.
_MOST_PARSED = 100_000


class Names:
    """`known` is what exists so far. `parts` is every part, which only a solution or feedback may print."""

    def __init__(self, parts: dict[str, Place]) -> None:
        self.known: dict[str, Place] = {}
        self.parts = parts
        self._parsed = 0

    def define(self, name: Text) -> str:
        if not name.isidentifier() or name.startswith("_") or unicodedata.normalize("NFKC", name) != name:
            raise Fault(f"'{name}' can't be a name. Use letters, digits and _, starting with a letter.", name.place)
        if name in _RESERVED:
            raise Fault(f"'{name}' is a word of the formula or text language. Choose another name.", name.place)
        if name in self.known:
            line = self.known[name].line
            raise Fault(f"the name '{name}' is defined on line {line} already. Rename one of them.", name.place)
        self.known[str(name)] = name.place
        return str(name)

    def formula(self, source: Text, may_draw: bool = False) -> Formula:
        self._count(len(source), source.place)
        return read_formula(source, source.place, self.known, may_draw)

    def condition(self, source: Text) -> Formula:
        word = {"yes": "true", "no": "false"}.get(source.lower()) if source not in self.known else None
        return read_formula(word, source.place, self.known) if word else self.formula(source)

    def question(self, source: Text) -> Template:
        """Text that is shown before marking."""
        self._count_text(source)
        return read_template(source, source.place, self.known, self.parts)

    def explanation(self, source: Text) -> Template:
        """Text that is shown after marking."""
        self._count_text(source)
        return read_template(source, source.place, self.known | self.parts, {})

    def _count_text(self, source: Text) -> None:
        self._count(len(source) // 2 + 20, source.place)

    def _count(self, characters: int, place: Place) -> None:
        self._parsed += characters
        if self._parsed > _MOST_PARSED:
            raise Fault("this exercise has too much text and too many formulas. Split it into several.", place)
