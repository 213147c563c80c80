"""The values of an exercise's names in one variant."""

from collections.abc import Mapping
from typing import Any

from surd.bank.exercise import Exercise, Part
from surd.errors import Fault
from surd.exact import Value, decode, symbol
from surd.formulas import Budget, Formula
from surd.marking import Rules, Shape


class Scope(dict[str, Value]):
    """Names that aren't here yet are worked out when they are first read, so marking pays only for what it uses.

    `stored` holds encoded values, from a key or a database, that stand in place of their formulas.
    """

    __slots__ = ("exercise", "stored")

    def __init__(self, exercise: Exercise, scenario: str | None, stored: Mapping[str, Any]) -> None:
        self.exercise = exercise
        self.stored = stored
        if scenario is not None:
            self.update(exercise.scenarios[scenario], scenario=scenario)

    def __missing__(self, name: str) -> Value:
        exercise = self.exercise
        if name in self.stored:
            value = decode(self.stored[name])
        elif name in exercise.values:
            value = self._worked_out(name)
        elif name in exercise.parts:
            value = value_of(exercise.parts[name], self, solved(exercise.parts[name], self))
        else:
            value = symbol(name, exercise.symbols[name])
        self[name] = value
        return value

    def _worked_out(self, name: str) -> Value:
        """A value, after those that it rests on. They are taken in turn, since a chain may be too long to recurse."""
        values, pending = self.exercise.values, [name]
        while True:
            formula = values[pending[-1]]
            if missing := [other for other in formula.names if other in values and other not in self]:
                pending.append(missing[0])
                continue
            value = self[pending.pop()] = formula.evaluate(self)
            if not pending:
                return value


def checked(
    formula: Formula, part: Part, scope: Mapping[str, Value], budget: Budget | None = None, rules: Rules | None = None
) -> Value:
    """A formula's value as an answer of the part's kind."""
    value = formula.evaluate(scope, budget)
    try:
        return part.kind.check(value, rules or part.rules)
    except Fault as fault:
        raise fault.at(formula.place) from None


def solved(part: Part, scope: Mapping[str, Value], budget: Budget | None = None) -> Any:
    """The part's answer. For a lettered part, it is the places of the right options in the author's order."""
    if part.answer:
        return checked(part.answer, part, scope, budget)
    if part.kind.in_words:
        return (part.model or part.accept[0]).fill(scope)
    if part.kind.shape in (Shape.ORDER, Shape.PAIR):
        return part.pairing or tuple(range(len(part.options)))
    right = tuple([at for at, option in enumerate(part.options) if option.right and option.right.holds(scope, budget)])
    if part.kind.shape is Shape.PICK_ONE and len(right) != 1:
        raise Fault(
            f"'{part.name}' has {len(right) or 'no'} right options in this draw, and a choice needs exactly one. "
            "Mend their conditions, or rule the case out under 'require'.",
            part.place,
        )
    return right


def value_of(part: Part, scope: Mapping[str, Value], answer: Any) -> Value:
    """What the part's name stands for in later formulas and in solutions: for a lettered part, the options' text."""
    if not part.options:
        return answer
    texts = tuple([part.options[at].text.fill(scope) for at in answer])
    return texts[0] if part.kind.shape is Shape.PICK_ONE else texts
