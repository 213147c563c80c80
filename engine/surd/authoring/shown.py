"""Solving a variant from the values that its questions show, where those are rounded."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import jinja2
from jinja2 import nodes

from surd.authoring.findings import Finding, Problem
from surd.bank.exercise import Exercise
from surd.errors import Fault, Place
from surd.exact import Value, compare, is_number
from surd.marking import Verdict
from surd.solving import SolvedPart, Variant
from surd.solving.scope import Scope, solved
from surd.text import Template
from surd.text.expressions import Filling
from surd.text.printing import Joined, Styled

_ROUNDING = ("places", "money", "percent")


@dataclass(frozen=True, slots=True)
class _Question:
    """A prompt or an ask, with the names that it prints through a rounding filter, and those it prints in full."""

    template: Template
    rounded: Mapping[str, Place]
    in_full: frozenset[str]


class RoundedPrompts:
    def __init__(self, exercise: Exercise) -> None:
        self.prompt = _question(exercise.prompt)
        self.asks = [_question(part.ask) for part in exercise.parts.values()]

    def warnings(self, variant: Variant) -> Iterator[Finding]:
        """A part is worked from the prompt and from the asks up to its own."""
        shown: dict[str, Value] = {}
        sources: dict[str, _Question] = {}
        seen: set[str] = set()
        in_full: set[str] = set()
        for question, part in zip((self.prompt, *self.asks), (None, *variant.parts), strict=True):
            seen.update(question.rounded, question.in_full)
            in_full |= question.in_full
            for name, value in _as_shown(question, variant.scope).items():
                shown[name], sources[name] = value, question
            shown = {name: value for name, value in shown.items() if name not in in_full}
            if part is None or not shown or part.part.kind.in_words:
                continue
            if outcome := _marked_wrong(variant, part, shown, seen):
                alone = (name for name in shown if _marked_wrong(variant, part, {name: shown[name]}, seen))
                name = next(alone, next(iter(shown)))
                message = (
                    f"this shows '{name}' rounded, and working '{part.name}' from what is shown {outcome}. "
                    "Round the value itself under 'values', or show more places."
                )
                yield Finding(Problem.ROUNDED_PROMPT, message, sources[name].rounded[name])


def _marked_wrong(variant: Variant, part: SolvedPart, shown: Mapping[str, Value], seen: set[str]) -> str | None:
    exercise, changed = variant.exercise, set(shown)
    scope = Scope(exercise, variant.scenario, {})
    try:
        for name, formula in (*exercise.parameters.items(), *exercise.values.items()):
            if name in seen or formula.random or changed.isdisjoint(formula.names):
                scope[name] = shown.get(name, variant.scope[name])
                continue
            changed.add(name)
            if name in exercise.parameters:  # a value waits until it is read
                scope[name] = formula.evaluate(scope)
        if changed.isdisjoint(part.part.names.union(*(exercise.parts[name].names for name in part.part.uses))):
            return None
        answer = solved(part.part, scope)
    except Fault:
        return "gives no answer"
    typed = part.expected.with_answer(part.as_shown(answer) if part.order else answer).model_answer()
    if part.expected.mark(typed).verdict is Verdict.CORRECT:
        return None
    return f"gives {typed}, which is marked wrong: the key has {part.expected.model_answer()}"


class _Watching(Filling):
    """Notes each number that is rounded on its way to the page, with what it becomes."""

    __slots__ = ("roundings",)

    def __init__(self, scope: Mapping[str, Value]) -> None:
        super().__init__(scope)
        self.roundings: dict[Value, Value] = {}

    def pay(self, value: Any) -> None:
        super().pay(value)
        self._note(value)

    def _note(self, value: Any) -> None:
        if isinstance(value, tuple | Joined):
            for item in value if isinstance(value, tuple) else value.items:
                self._note(item)
        elif isinstance(value, Styled) and value.places is not None and compare(value.value, value.shown_value):
            self.roundings[value.value] = value.shown_value


def _as_shown(question: _Question, scope: Mapping[str, Value]) -> dict[str, Value]:
    if not question.rounded or not question.template.writer:
        return {}
    watching = _Watching(scope)
    question.template.writer(watching, [])

    def shown(value: Value) -> Value:
        if isinstance(value, tuple):
            return tuple(map(shown, value))
        return watching.roundings.get(value, value) if is_number(value) else value

    names = sorted(question.rounded) if watching.roundings else ()
    return {name: value for name in names if (value := shown(scope[name])) != scope[name]}


def _question(template: Template) -> _Question:
    printed = list(_printed(jinja2.Environment().parse(template.source), {}, False)) if template.writer else []
    lines = {name: line for name, rounds, line in reversed(printed) if rounds and name in template.names}
    rounded = {name: template.place.down(line - 1) for name, line in lines.items()}
    return _Question(template, rounded, template.names & {name for name, rounds, _ in printed if not rounds})


def _printed(node: nodes.Node, loops: Mapping[str, list[str]], rounds: bool) -> Iterator[tuple[str, bool, int]]:
    """Each name whose value reaches the page, also by a loop or an index: whether a filter rounds it, and its line."""
    children: list[nodes.Node | None] = []
    match node:
        case nodes.Name(name=name):
            yield from ((source, rounds, node.lineno) for source in loops.get(name, [name]))
        case nodes.For(target=target, iter=source, body=body, else_=otherwise):
            loops, children = {**loops, **_bound(target, source, loops)}, [*body, *otherwise]
        case nodes.Filter(node=subject, name=name):
            rounds, children = rounds or name in _ROUNDING, [subject]
        case nodes.If(body=body, elif_=others, else_=otherwise):
            children = [*body, *others, *otherwise]
        case nodes.CondExpr(expr1=yes, expr2=no):
            children = [yes, no]
        case nodes.Getitem(node=collection):
            children = [collection]
        case nodes.Call(node=nodes.Getattr(node=nodes.Name(name="plot"))):
            pass  # a plot is read by eye, and gives a value neither in full nor to so many places
        case _:
            children = list(node.iter_child_nodes())
    for child in filter(None, children):
        yield from _printed(child, loops, rounds)


def _bound(target: nodes.Node, source: nodes.Node, loops: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """For each of a loop's own names, the exercise's names that its values come from."""
    match target, source:
        case nodes.Tuple(items=targets), nodes.Call(node=nodes.Name(name="zip"), args=lists):
            pairs = zip(targets, lists, strict=False)
        case nodes.Tuple(items=targets), _:
            pairs = zip(targets, [source] * len(targets), strict=True)  # type: ignore[list-item]
        case _:
            return {getattr(target, "name", ""): [name for name, *_ in _printed(source, loops, False)]}
    return {name: sources for pair in pairs for name, sources in _bound(*pair, loops).items()}
