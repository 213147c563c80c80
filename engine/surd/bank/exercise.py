"""An exercise once it is loaded: its formulas parsed, its texts compiled, and nothing drawn yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from surd.errors import Place
from surd.exact import Rational
from surd.formulas import Formula
from surd.marking import Kind, Rules
from surd.text import Template


@dataclass(frozen=True, eq=False, slots=True)
class Mistake:
    name: str
    answer: Formula
    feedback: Template
    credit: Rational
    when: Formula | None


@dataclass(frozen=True, eq=False, slots=True)
class Option:
    """Something lettered on the sheet: an option to pick, an item to order, or the right side of a pair."""

    text: Template
    right: Formula | None = None
    feedback: Template | None = None
    name: str | None = None


@dataclass(frozen=True, eq=False, slots=True)
class Part:
    """One thing to answer.

    A typed part has `answer`, or if it is in words `model` and `accept`. The others have `options`, and for pairs each
    of `targets` goes with the option at its place in `pairing`. `uses` names the earlier parts that its answer rests
    on, directly or through others, in order. `mistake_rules` has no `form`, which a mistake need not keep to.
    """

    name: str
    place: Place
    kind: Kind
    rules: Rules
    mistake_rules: Rules
    ask: Template
    points: Rational
    follow_through: Rational
    because: str | None
    constant: bool
    answer: Formula | None
    also: tuple[Formula, ...]
    mistakes: tuple[Mistake, ...]
    options: tuple[Option, ...]
    shuffle: bool
    targets: tuple[Template, ...]
    pairing: tuple[int, ...]
    model: Template | None
    accept: tuple[Template, ...]
    rubric: tuple[Template, ...]
    solution: Template | None
    names: frozenset[str]
    uses: tuple[str, ...]


@dataclass(frozen=True, eq=False, slots=True)
class Example:
    """A pinned variant. `answers` holds each response with the line that it is on."""

    name: str
    place: Place
    scenario: str | None
    parameters: Mapping[str, Formula]
    answers: Mapping[str, tuple[str, Place]]


@dataclass(frozen=True, eq=False, slots=True)
class Exercise:
    """`require` holds each condition under the last name that it needs, or under "" if it needs no formula's."""

    id: str
    file: str
    source: str = field(repr=False)
    title: str
    topics: tuple[str, ...]
    difficulty: str | None
    symbols: Mapping[str, str] = field(repr=False)
    scenarios: Mapping[str, Mapping[str, str]] = field(repr=False)
    parameters: Mapping[str, Formula] = field(repr=False)
    values: Mapping[str, Formula] = field(repr=False)
    require: Mapping[str, tuple[Formula, ...]] = field(repr=False)
    prompt: Template = field(repr=False)
    parts: Mapping[str, Part] = field(repr=False)
    solution: Template | None = field(repr=False)
    hints: tuple[Template, ...] = field(repr=False)
    examples: Mapping[str, Example] = field(repr=False)
    places: Mapping[str, Place] = field(repr=False)

    @property
    def points(self) -> Rational:
        return sum(part.points for part in self.parts.values())
