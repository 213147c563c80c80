"""Loading one part of an exercise."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from surd.bank.exercise import Mistake, Option, Part
from surd.bank.names import Names
from surd.bank.reading import Fields, Text
from surd.bank.schema import PartFields, place_of
from surd.errors import Fault, suggestion
from surd.marking import KINDS, Kind, Rules, Shape, Tolerance, read_tolerance

MOST_OPTIONS = 26

_FOR_ALL = {"ask", "kind", "points", "because", "constant", "solution"}
_FOR_PICKS = ("options", "shuffle", "follow_through")
# The fields that suit each way of answering. The first is required.
_FIELDS: dict[Shape, tuple[str, ...]] = {
    Shape.TYPED: ("answer", "also", "tolerance", "form", "unit", "mistakes", "follow_through"),
    Shape.PICK_ONE: _FOR_PICKS,
    Shape.PICK_SEVERAL: _FOR_PICKS,
    Shape.ORDER: ("items",),
    Shape.PAIR: ("pairs",),
}


def tolerance_of(node: Any, otherwise: Tolerance) -> Tolerance:
    try:
        return otherwise if node is None else read_tolerance(node)
    except Fault as fault:
        is_run_together = re.search(r"\w:\S", getattr(node, "text", ""))
        raise (Fault("put a space after the colon, as in {places: 2}.") if is_run_together else fault).at(
            node.place
        ) from None


def read_part(
    name: Text, fields: PartFields, root: Fields, names: Names, shared: Rules, earlier: Mapping[str, Part]
) -> Part:
    kind = KINDS[fields.kind or "number"]
    _check_fields(name, fields, kind, root)
    if fields.because is not None and fields.because not in earlier:
        hint = suggestion(fields.because, earlier) or " Name a part above this one."
        raise Fault(f"'because' names '{fields.because}', which is not an earlier part.{hint}", fields.because.place)
    try:
        unit = fields.unit and str(fields.unit).strip()
        form = fields.form and str(fields.form)
        rules = Rules(tolerance_of(fields.tolerance, shared.tolerance), form, unit, shared.variables)
    except Fault as fault:
        raise fault.at(name.place) from None
    answer = names.formula(fields.answer) if fields.answer and not kind.in_words else None
    also = tuple(map(names.formula, fields.also))
    options, pairing = _options(fields, names)
    if kind.shape is not Shape.TYPED and not 2 <= len(options) <= MOST_OPTIONS:
        raise Fault(f"'{name}' has {len(options)} different things to choose among. Give 2 to 26.", name.place)
    used = frozenset().union(*(f.names for f in (answer, *also, *(option.right for option in options)) if f))
    rests_on = used.union(*(earlier[other].uses for other in used & earlier.keys()))
    names.define(name)  # a mistake may be written from the right answer
    return Part(
        name=str(name),
        place=name.place,
        kind=kind,
        rules=rules,
        mistake_rules=replace(rules, form=None) if rules.form else rules,
        ask=names.question(fields.ask),
        points=fields.points,
        follow_through=Fraction(1, 2) if fields.follow_through is None else fields.follow_through,
        because=fields.because and str(fields.because),
        constant=fields.constant,
        answer=answer,
        also=also,
        mistakes=_mistakes(fields, names),
        options=options,
        shuffle=fields.shuffle,
        targets=tuple(names.question(left) for left, _ in fields.pairs),
        pairing=pairing,
        model=names.explanation(fields.answer) if fields.answer and kind.in_words else None,
        accept=tuple(map(names.question, fields.accept)),
        rubric=tuple(map(names.explanation, fields.rubric)),
        solution=names.explanation(fields.solution) if fields.solution else None,
        names=used,
        uses=tuple(other for other in earlier if other in rests_on),
    )


def _check_fields(name: Text, fields: PartFields, kind: Kind, root: Fields) -> None:
    suited = ("answer", "accept", "rubric") if kind.in_words else _FIELDS[kind.shape]
    for field in sorted(fields.model_fields_set - _FOR_ALL - set(suited)):
        remedy = f"Use '{suited[0]}', or set another 'kind'." if field != "tolerance" else "Delete it."
        raise Fault(f"a part of kind {kind.name} has no '{field}'. {remedy}", place_of(root, "parts", name, field))
    if not getattr(fields, suited[0]) and not fields.accept:
        raise Fault(f"the part '{name}' is missing '{suited[0]}'. Add it.", name.place)
    if kind.shape is Shape.PICK_ONE and not any(option.right for option in fields.options):
        raise Fault(f"no option of '{name}' is right. Give one of them 'right: true', or a condition.", name.place)


def _options(fields: PartFields, names: Names) -> tuple[tuple[Option, ...], tuple[int, ...]]:
    sides = list(dict.fromkeys(right for _, right in fields.pairs))  # several left sides may share a right one
    picks = [
        Option(
            names.question(option.text),
            names.condition(option.right) if option.right else None,
            names.explanation(option.feedback) if option.feedback else None,
            option.name and str(option.name),
        )
        for option in fields.options
    ]
    others = [Option(names.question(text)) for text in (*fields.items, *sides)]
    return (*picks, *others), tuple(sides.index(right) for _, right in fields.pairs)


def _mistakes(fields: PartFields, names: Names) -> tuple[Mistake, ...]:
    for mistake in fields.mistakes:
        if mistake.credit == 1:
            raise Fault("a mistake can't earn all the points. List a right answer under 'also'.", mistake.name.place)
    return tuple(
        Mistake(
            str(mistake.name),
            names.formula(mistake.answer),
            names.explanation(mistake.feedback),
            mistake.credit,
            names.condition(mistake.when) if mistake.when else None,
        )
        for mistake in fields.mistakes
    )
