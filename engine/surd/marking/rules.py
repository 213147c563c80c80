"""The rules that all variants of a part share."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from surd.errors import Fault, suggestion
from surd.exact import DOMAINS
from surd.marking.tolerance import Tolerance

FORM_IN_WORDS = {
    "integer": "Write it as a whole number.",
    "decimal": "Write it as a single decimal number, with no arithmetic.",
    "lowest-terms": "Write fractions in lowest terms.",
    "expanded": "Multiply out all brackets.",
    "factored": "Factor it fully.",
}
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
        return self.unit is not None and self.unit.casefold().startswith(("percent", "per cent", "%"))

    def form_in_words(self) -> str:
        return FORM_IN_WORDS[self.form] if self.form else ""
