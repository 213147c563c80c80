"""Marking a part of a variant: the marker's verdict, then named mistakes, follow-through and `because`."""

from collections.abc import Mapping
from typing import Any

from surd.exact import round_scaled
from surd.marking import Expected, Mark, Reading, Reason, Shape, Verdict, letter
from surd.solving.following import follow_through
from surd.solving.variant import SolvedPart, Variant

_WRONG = (Verdict.INCORRECT, Verdict.PARTIAL)


def mark_variant(variant: Variant, responses: Mapping[str, str], decimal_comma: bool = False) -> dict[str, Mark]:
    """Each part's mark, by name. A part with no response is blank."""
    marks: dict[str, Mark] = {}
    for part in variant.parts:
        marks[part.name] = _marked(variant, part, responses.get(part.name, ""), marks, decimal_comma)
    return marks


def mark_part(
    variant: Variant, name: str, response: str, earlier: Mapping[str, Mark], decimal_comma: bool = False
) -> Mark:
    """One part's mark, given the marks of the parts before it."""
    return _marked(variant, variant.part(name), response, earlier, decimal_comma)


def _marked(variant: Variant, part: SolvedPart, response: str, earlier: Mapping[str, Mark], comma: bool) -> Mark:
    reading = part.expected.read(response, comma)
    mark = part.expected.judge(reading)
    if part.offer and mark.verdict is Verdict.UNREADABLE and (picked := _offered_value(part, response, comma)):
        mark = part.expected.mark(picked)._replace(response=response)
    if mark.verdict in _WRONG:
        mark = _as_mistake(part, reading, mark)
    if part.part.uses and (mark.verdict in _WRONG or mark.verdict is Verdict.REVIEW):
        mark = follow_through(variant, part, reading, mark, earlier)
    because = part.part.because
    if because and (mark.score or mark.verdict is Verdict.REVIEW):
        mark = _as_reason(mark, earlier.get(because))
    return mark


def _offered_value(part: SolvedPart, response: str, comma: bool) -> str | None:
    """The letter of the option that a typed value rounds to.

    An exam says at once whether a response can be read, so this treats all options alike and never looks at the answer.
    """
    assert part.offer
    value = Expected(part.part.kind, 0, part.part.rules).mark(response, comma).value
    count = None if value is None else round_scaled(value, part.offer.places)
    return letter(part.offer.counts.index(count)) if count in part.offer.counts else None


def _as_mistake(part: SolvedPart, reading: Reading, mark: Mark) -> Mark:
    if part.order:
        return _as_wrong_pick(part, mark) if part.shape in (Shape.PICK_ONE, Shape.PICK_SEVERAL) else mark
    if not part.slips:
        return mark
    if part.offer:
        picked: Any = mark.value
        at = part.offer.mistakes[picked] if type(picked) is int else None
        matching = (m for m in part.mistakes if at is not None and m.template is part.part.mistakes[at].feedback)
    else:
        kind, rules = part.part.kind, part.part.mistake_rules
        matching = (
            m for m in part.mistakes if Expected(kind, m.value, rules).judge(reading).verdict is Verdict.CORRECT
        )
    made = next(matching, None)
    if made is None:
        return mark
    score = made.credit
    verdict = Verdict.PARTIAL if score else Verdict.INCORRECT
    return Mark(verdict, score, Reason.MISTAKE, made.feedback, None, made.name, True, mark.response, mark.understood)


def _as_wrong_pick(part: SolvedPart, mark: Mark) -> Mark:
    value: Any = mark.value
    picked = value if isinstance(value, tuple) else () if value is None else (value,)
    for place in (part.order[at] for at in picked):
        option = part.part.options[place]
        if place not in part.answer and (option.feedback or option.name):
            feedback = option.feedback.fill(part.scope) if option.feedback else mark.feedback
            return mark._replace(reason=Reason.MISTAKE, feedback=feedback, mistake=option.name)
    return mark


def _as_reason(mark: Mark, other: Mark | None) -> Mark:
    if other and other.verdict is Verdict.CORRECT:
        return mark
    if other and other.verdict in (Verdict.REVIEW, Verdict.UNREADABLE):
        feedback = "A reason earns its points once the answer that it explains is found right."
        return mark._replace(verdict=Verdict.REVIEW, score=0, reason=Reason.BECAUSE, feedback=feedback)
    feedback = "A reason earns points only when the answer that it explains is right."
    return mark._replace(
        verdict=Verdict.INCORRECT, score=0, reason=Reason.BECAUSE, feedback=feedback, costs_attempt=True
    )
