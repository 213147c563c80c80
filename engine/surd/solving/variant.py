"""One solved draw of an exercise. Its texts are Markdown, filled in when they are asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, overload

from surd.bank.exercise import Exercise, Part
from surd.exact import Rational, Value, decode, divide
from surd.marking import KINDS, Expected, Shape
from surd.solving.offers import Offer
from surd.solving.scope import Scope
from surd.solving.working import Forms, forms_of, shown_answer, working
from surd.text import Markdown, Template


class SolvedMistake(NamedTuple):
    name: str
    value: Value
    credit: Rational
    template: Template
    scope: Scope

    @property
    def feedback(self) -> Markdown:
        return self.template.fill(self.scope)


class Texts(Sequence[str]):
    """Options' texts in the order shown, each filled in only if it is read."""

    __slots__ = ("order", "part", "scope")

    def __init__(self, part: Part, order: Sequence[int], scope: Scope) -> None:
        self.part, self.order, self.scope = part, order, scope

    def __len__(self) -> int:
        return len(self.order)

    @overload
    def __getitem__(self, at: int) -> str: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[str]: ...
    def __getitem__(self, at: int | slice) -> str | Sequence[str]:
        if isinstance(at, slice):
            return Texts(self.part, self.order[at], self.scope)
        return self.part.options[self.order[at]].text.fill(self.scope)


class SolvedPart:
    """A part with its answer.

    `order` holds the author's place for each option as it is shown. `offer` is there when a number is presented as a
    choice. `slips` holds each declared mistake's encoded value, or None where the mistake doesn't apply.
    """

    __slots__ = ("_forms", "also", "answer", "expected", "name", "offer", "order", "part", "points", "scope", "slips")

    def __init__(
        self,
        part: Part,
        scope: Scope,
        points: Rational,
        answer: Any,
        also: Sequence[Value] = (),
        slips: Sequence[Any] = (),
        order: Sequence[int] = (),
        offer: Offer | None = None,
    ) -> None:
        self.part, self.name, self.scope, self.points = part, part.name, scope, points
        self.answer, self.also, self.slips, self.order, self.offer = answer, also, slips, order, offer
        self._forms: Forms | None = None
        if offer:
            self.expected = Expected(KINDS["choice"], offer.right, options=offer.texts(part.rules))
        elif order:
            options = Texts(part, order, scope)
            self.expected = Expected(part.kind, self.as_shown(answer), part.rules, (), options, self.targets)
        else:
            self.expected = Expected(part.kind, answer, part.rules, also)

    def __repr__(self) -> str:
        return f"SolvedPart({self.name!r}, {self.answer!r})"

    def as_shown(self, places: Sequence[int]) -> Value:
        """The marker's form of an answer that is given by the author's places of options."""
        shown = [self.order.index(place) for place in places]
        shape = self.part.kind.shape
        return shown[0] if shape is Shape.PICK_ONE else tuple(sorted(shown) if shape is Shape.PICK_SEVERAL else shown)

    @property
    def value(self) -> Value:
        """The exact answer; for a lettered part, the text of what is right."""
        return self.scope[self.name]

    @property
    def shape(self) -> Shape:
        return self.expected.shape

    @property
    def because(self) -> str | None:
        return self.part.because

    @property
    def mistakes(self) -> tuple[SolvedMistake, ...]:
        declared = zip(self.part.mistakes, self.slips, strict=False)
        return tuple(
            [
                SolvedMistake(m.name, decode(slip), m.credit, m.feedback, self.scope)
                for m, slip in declared
                if slip is not None
            ]
        )

    @property
    def mistake_values(self) -> list[Value | None]:
        """Each declared mistake's value, or None where it doesn't apply."""
        return [None if slip is None else decode(slip) for slip in self.slips]

    @property
    def ask(self) -> Markdown:
        return self.part.ask.fill(self.scope)

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(self.expected.options)

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple([target.fill(self.scope) for target in self.part.targets]) if self.part.targets else ()

    @property
    def rubric(self) -> tuple[str, ...]:
        return tuple([point.fill(self.scope) for point in self.part.rubric])

    @property
    def working(self) -> str:
        """The part's own solution, or else working generated from its formula. It may be empty."""
        if self.part.solution:
            return self.part.solution.fill(self.scope)
        return working(self.part, self._answer_forms(), self.scope)

    @property
    def shown_answer(self) -> str:
        """The answer for a solution page: exact and rounded, or the right letters with their texts."""
        return shown_answer(self.expected, self._answer_forms())

    def _answer_forms(self) -> Forms | None:
        self._forms = self._forms or forms_of(self.answer, self.part.rules)
        return self._forms


@dataclass(frozen=True, eq=False, slots=True)
class Variant:
    """`scaled_to` is the total that a quiz gave the exercise, if it gave one."""

    exercise: Exercise
    scenario: str | None
    parts: tuple[SolvedPart, ...]
    scope: Scope
    scaled_to: Rational | None = None

    def __repr__(self) -> str:
        return f"Variant({self.exercise.id!r}, {self.parameters!r})"

    def part(self, name: str) -> SolvedPart:
        for part in self.parts:
            if part.name == name:
                return part
        raise KeyError(name)

    @property
    def parameters(self) -> Mapping[str, Value]:
        return {name: self.scope[name] for name in self.exercise.parameters}

    @property
    def points(self) -> Rational:
        return self.exercise.points if self.scaled_to is None else self.scaled_to

    @property
    def prompt(self) -> Markdown:
        return self.exercise.prompt.fill(self.scope)

    @property
    def hints(self) -> tuple[str, ...]:
        return tuple([hint.fill(self.scope) for hint in self.exercise.hints])

    @property
    def solution(self) -> str:
        return self.exercise.solution.fill(self.scope) if self.exercise.solution else ""


def part_points(exercise: Exercise, part: Part, scaled_to: Rational | None) -> Rational:
    if scaled_to is None or not part.points:
        return part.points
    return divide(part.points * scaled_to, exercise.points)


def label(exercise_index: int, part_index: int) -> str:
    """A part's label on a sheet, from its places counted from 0: 1a, 1b, …, 1z, 1aa, 1ab."""
    return f"{exercise_index + 1}{part_letter(part_index)}"


def part_letter(part_index: int) -> str:
    """A label without its exercise's number."""
    return "a" * (part_index // 26) + chr(97 + part_index % 26)
