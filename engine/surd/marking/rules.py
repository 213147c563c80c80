"""The rules that all variants of a part share."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from surd.errors import Fault, suggestion
from surd.exact import DOMAINS
from surd.marking.tolerance import Tolerance

FORM_IN_WORDS = {
    "integer": "Use whole numbers only.",
    "decimal": "Use decimals, with no fractions or arithmetic.",
    "lowest-terms": "Write fractions in lowest terms.",
    "expanded": "Multiply out all brackets.",
    "factored": "Factor fully.",
}
_PERCENT = re.compile(r"%|per ?cent(?:age)?s?\b", re.IGNORECASE)
FORMS = tuple(FORM_IN_WORDS)


@dataclass(frozen=True, slots=True)
class Rules:
    """`variables` gives each name that may appear in an answer its domain."""

    tolerance: Tolerance = field(default_factory=Tolerance)
    form: str | None = None
    unit: str | None = None
    variables: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        if self.form is not None and self.form not in FORMS:
            raise Fault(f"'{self.form}' is not a form: use one of {', '.join(FORMS)}.{suggestion(self.form, FORMS)}")
        for name, domain in self.variables.items():
            if domain not in DOMAINS:
                raise Fault(f"The variable '{name}' can be {', '.join(DOMAINS)}, not '{domain}'.")

    @property
    def in_percent(self) -> bool:
        return self.unit is not None and _PERCENT.match(self.unit) is not None

    @property
    def shown_unit(self) -> str:
        """What stands after the space for an answer, as plain text."""
        return "%" if self.in_percent else self.unit or ""

    def form_in_words(self) -> str:
        return FORM_IN_WORDS[self.form] if self.form else ""

    def unit_in_words(self) -> str:
        from surd.text import escaped

        return f" (unit: {escaped(self.unit)})" if self.unit else ""

    def in_words(self, several: bool = False) -> str:
        """The rounding rule and the form, for numbers."""
        what = "each value" if several else "your answer"
        ways = " or ".join(words for rule in self.tolerance.rules if (words := rule.in_words()))
        if self.form == "integer" and self.tolerance == Tolerance():
            return self.form_in_words()
        rounding = f"Give {what} exactly or {ways}." if ways else f"Give {what} exactly."
        return f"{rounding} {self.form_in_words()}".strip()
