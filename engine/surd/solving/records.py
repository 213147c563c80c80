"""A variant as JSON, for keys and drill databases. With the exercise's source, it is all that marking needs."""

from collections.abc import Mapping
from typing import Any

from surd.bank.exercise import Exercise, Part
from surd.errors import Fault, Place
from surd.exact import decode, encode, round_scaled
from surd.formulas import Budget
from surd.marking import Expected
from surd.solving.drawing import Solution, encoded, solve_part, with_mistakes
from surd.solving.offers import OPTIONS, Offer
from surd.solving.scope import Scope
from surd.solving.variant import SolvedPart, Variant, part_points
from surd.solving.working import places_shown
from surd.text import Markdown

_NOTHING: Mapping[str, Any] = {}


def record(variant: Variant) -> dict[str, Any]:
    """A lettered part's answer and order are stored as the places of options in the exercise's source."""
    parts = variant.parts
    try:
        fields = {
            "scenario": variant.scenario,
            "parameters": {name: encode(value) for name, value in variant.parameters.items()},
            "points": None if variant.scaled_to is None else encode(variant.scaled_to),
            "answers": {part.name: encode(part.answer) for part in parts},
            "also": {part.name: encode(tuple(part.also)) for part in parts if part.also},
            "mistakes": {part.name: list(part.slips) for part in parts if part.slips},
            "order": {part.name: list(part.order) for part in parts if part.order},
            "offers": {part.name: _offer_fields(part.offer) for part in parts if part.offer},
        }
    except Fault as fault:
        raise fault.at(Place(variant.exercise.file, 1)) from None
    return {name: value for name, value in fields.items() if value is not None and value != {}}


def restore(exercise: Exercise, stored: Mapping[str, Any]) -> Variant:
    try:
        scenario = stored.get("scenario")
        scope = Scope(exercise, scenario, stored.get("parameters", _NOTHING))
        if scope.stored.keys() != exercise.parameters.keys():
            raise KeyError("parameters")
        total: Any = decode(stored["points"]) if "points" in stored else None
        answers, also, slips = stored["answers"], stored.get("also", _NOTHING), stored.get("mistakes", _NOTHING)
        orders, offers = stored.get("order", _NOTHING), stored.get("offers", _NOTHING)
        parts = []
        for name, part in exercise.parts.items():
            answer: Any = answers[name]
            answer = answer if type(answer) is int else decode(answer)
            points = part.points if total is None else part_points(exercise, part, total)
            if part.options:
                parts.append(SolvedPart(part, scope, points, answer, order=orders[name]))
                continue
            scope[name] = answer = Markdown(answer) if part.kind.in_words else answer
            others: Any = decode(also[name]) if name in also else ()
            offer = _offer(offers[name]) if name in offers else None
            parts.append(SolvedPart(part, scope, points, answer, others, slips.get(name, ()), (), offer))
    except (AttributeError, IndexError, KeyError, TypeError, ValueError) as error:
        raise Fault(f"a stored variant of '{exercise.id}' is damaged: it doesn't fit the exercise ({error}).") from None
    return Variant(exercise, scenario, tuple(parts), scope, total)


def solve_again(mended: Exercise, issued: Variant) -> Variant:
    """The issued numbers and option orders under a mended exercise. Nothing is drawn, and nothing is rejected."""
    start = Place(mended.file, 1)
    if list(mended.parts) != list(issued.exercise.parts):
        names = ", ".join(issued.exercise.parts)
        raise Fault(f"the sheets were issued with the parts {names}. Keep those, in that order.", start)
    if (issued.scenario is not None or mended.scenarios) and issued.scenario not in mended.scenarios:
        raise Fault("the sheets were issued with other scenarios. Keep their names as they were.", start)
    scope, budget = Scope(mended, issued.scenario, {}), Budget()
    redone: set[str] = set()
    for name, formula in mended.parameters.items():
        before = issued.exercise.parameters.get(name)
        is_mended = not before or before.source != formula.source or not redone.isdisjoint(formula.names)
        if before and (formula.random or not is_mended):
            scope[name] = issued.scope[name]
        elif formula.random:
            raise Fault(
                f"'{name}' wasn't drawn when the sheets were issued. Keep the parameters' names.", formula.place
            )
        else:
            scope[name] = formula.evaluate(scope, budget)
            redone.add(name)
    parts = []
    for part, old in zip(mended.parts.values(), issued.parts, strict=True):
        if (part.kind.shape, len(part.options), len(part.targets)) != (
            old.part.kind.shape,
            len(old.order),
            len(old.part.targets),
        ):
            raise Fault(f"'{part.name}' must keep the options that were printed, in their order.", part.place)
        answer, also, mistakes = solution = with_mistakes(solve_part(part, scope, budget), part, scope, budget)
        points = part_points(mended, part, issued.scaled_to)
        offer = old.offer and _offered_again(old.offer, part, solution)
        parts.append(
            SolvedPart(part, scope, points, answer, also, encoded(mistakes), _order_again(part, old, scope), offer)
        )
    return Variant(mended, issued.scenario, tuple(parts), scope, issued.scaled_to)


def _order_again(part: Part, old: SolvedPart, scope: Scope) -> tuple[int, ...]:
    """Each printed letter keeps its text, even where the mend moved the options about, as a mend of an order must."""
    texts: list[str] = [option.text.fill(scope) for option in part.options]
    kept = {at: texts.index(text) for at, text in enumerate(old.options if old.order else ()) if text in texts}
    reworded = sorted((at for at in range(len(old.order)) if at not in kept), key=old.order.__getitem__)
    kept.update(zip(reworded, (place for place in range(len(texts)) if place not in list(kept.values())), strict=False))
    targets = [target.fill(scope) for target in part.targets]
    if any(target != printed and target in old.targets for target, printed in zip(targets, old.targets, strict=True)):
        raise Fault(f"'{part.name}' must keep its left sides in the order that was printed.", part.place)
    return tuple(kept[at] for at in range(len(old.order)))


def _offered_again(offer: Offer, part: Part, solution: Solution) -> Offer:
    if not part.kind.is_one_number:
        raise Fault(f"'{part.name}' was printed as five numbers to choose among. Keep its kind.", part.place)
    expected = Expected(part.kind, solution.answer, part.rules, solution.also)
    is_fine_enough = offer.places >= places_shown(solution.answer, part.rules)
    count = round_scaled(solution.answer, offer.places) if is_fine_enough else None
    right = [at for at in range(OPTIONS) if offer.counts[at] == count or expected.confuses(offer.value(at))]
    if len(right) != 1:
        raise Fault(
            f"on some sheets, {len(right) or 'none'} of the five printed options of '{part.name}' would now be right. "
            "Leave its answer as it was, and void the part with a decision.",
            part.place,
        )
    slips = {round_scaled(value, offer.places): at for at, value in enumerate(solution.mistakes) if value is not None}
    return Offer(offer.counts, offer.places, right[0], tuple(map(slips.get, offer.counts)))


def _offer_fields(offer: Offer) -> dict[str, Any]:
    return {**offer._asdict(), "counts": list(offer.counts), "mistakes": list(offer.mistakes)}


def _offer(fields: Mapping[str, Any]) -> Offer:
    return Offer(tuple(fields["counts"]), fields["places"], fields["right"], tuple(fields["mistakes"]))
