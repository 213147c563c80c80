"""Putting one solved part as a question, by its shape and its value."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from surd.exact import Value, is_number, is_symbolic
from surd.export.decimals import FIGURES, decimal_rule
from surd.export.questions import Field, Numbers, Option, Outcome, Pairing, Phrases, Pick, Platform, Writing
from surd.formulas import Dice
from surd.marking import Shape, letter
from surd.solving import SolvedPart
from surd.solving.offers import Offer, make_offer
from surd.text import escaped, in_sentence

_PLAIN = "Type a plain decimal such as 1234.5: no fraction, comma or words."
_FEWEST_OPTIONS = 3
_NONE = "None of these"


class Posed(NamedTuple):
    """`losses` says how the platform's marking differs from Surd's, and `outcome` what became of the part."""

    field: Field
    note: str
    answer: str
    outcome: Outcome = Outcome.KEPT
    losses: tuple[str, ...] = ()


def pose(part: SolvedPart, platform: Platform, dice: Dice, offers_none: bool) -> Posed:
    """With `offers_none`, a part with several right options also has one that says that none is."""
    if not part.points:
        return Posed(Writing(), "", part.shown_answer, Outcome.LEFT_OUT, ("it earns no points",))
    if part.offer:
        posed = _picked(_offered(part, part.offer))
    elif part.shape in (Shape.PICK_ONE, Shape.PICK_SEVERAL):
        posed = _picked(_options(part, offers_none), part.shape is Shape.PICK_SEVERAL)
    elif part.shape is not Shape.TYPED:
        posed = _paired(part)
    elif part.part.kind.in_words:
        posed = _in_words(part, platform)
    else:
        posed = _typed(part, platform, dice)
    if posed.outcome is Outcome.PERSON:
        return posed
    return posed._replace(losses=(*posed.losses, *_lost(part, posed, platform)))


def for_a_person(part: SolvedPart, reason: str) -> Posed:
    note = f"{part.expected.how_to_answer()} {part.expected.rule()}".strip()
    return Posed(Writing(), note, part.shown_answer, Outcome.PERSON, (reason,))


def _lost(part: SolvedPart, posed: Posed, platform: Platform) -> Iterator[str]:
    if part.part.uses and not part.offer:
        yield "no follow-through"
    if part.because:
        yield f"it earns its points even when '{part.because}' is wrong"
    credits = [mistake.credit for mistake in part.mistakes if mistake.credit]
    if credits and not platform.gives_credit:
        yield "its mistakes earn no partial credit"
    elif any(100 * credit % 1 for credit in credits):
        yield "partial credit is rounded to a whole percentage"
    if isinstance(posed.field, Numbers) and part.part.rules.form not in (None, "decimal", "integer"):
        yield f"it asks for a decimal, so the form '{part.part.rules.form}' isn't tested"


def _picked(options: Sequence[Option], several: bool = False) -> Posed:
    answer = "; ".join(option.text for option in options if option.credit == 1)
    return Posed(Pick(tuple(options), several), "Tick all that apply." if several else "", answer)


def _options(part: SolvedPart, offers_none: bool) -> list[Option]:
    options = []
    for place, text in zip(part.order, part.options, strict=True):
        feedback = part.part.options[place].feedback
        is_right = place in part.answer
        options.append(Option(text, int(is_right), feedback.fill(part.scope) if feedback and not is_right else ""))
    return [*options, Option(_NONE, int(not part.answer))] if offers_none else options


def _offered(part: SolvedPart, offer: Offer) -> list[Option]:
    options = []
    for at, (text, slip) in enumerate(zip(offer.texts(part.part.rules), offer.mistakes, strict=True)):
        mistake = None if slip is None else part.part.mistakes[slip]
        feedback = mistake.feedback.fill(part.scope) if mistake else ""
        options.append(Option(text, mistake.credit if mistake else int(at == offer.right), feedback))
    return options


def _paired(part: SolvedPart) -> Posed:
    right: Any = part.expected.answer
    is_order = part.shape is Shape.ORDER
    rows = tuple(f"{'Place' if is_order else 'Item'} {at + 1}" for at in range(len(right)))
    note = (
        "Choose the letter that goes in each place, from first to last." if is_order else "Choose each item's letter."
    )
    answer = "; ".join(f"{row}: {letter(option)}" for row, option in zip(rows, right, strict=True))
    loss = "choosing one letter several times isn't penalised"
    return Posed(Pairing(rows, part.targets, part.options, right), note, answer, losses=(loss,))


def _in_words(part: SolvedPart, platform: Platform) -> Posed:
    if not part.also:
        return for_a_person(part, "it is free writing")
    phrases = [" ".join(str(phrase).split()) for phrase in (part.answer, *part.also)]
    if not all(map(platform.can_match, phrases)):
        return for_a_person(part, f"{platform.name} can't compare a sign in its phrases")
    endings = [phrase.removesuffix(".") + ending for phrase in phrases for ending in ("", ".")]
    field = Phrases(tuple(dict.fromkeys(filter(None, [*phrases, *endings]))))
    return Posed(field, "Answer in words.", part.shown_answer, losses=("spacing inside a phrase must match",))


def _typed(part: SolvedPart, platform: Platform, dice: Dice) -> Posed:
    answer = part.answer
    if all(map(_is_constant, [answer, *part.also, *(mistake.value for mistake in part.mistakes)])):
        return _number(part, platform) or _number_as_choice(part, platform, dice)
    if platform.several_gaps and _is_sequence(part) and (posed := _numbers(part, platform)):
        return posed
    reason = f"{platform.name} can't mark {part.part.kind.noun}"
    options = {_shown(answer): Option(_shown(answer), 1)}
    for mistake in part.mistakes:
        options.setdefault(_shown(mistake.value), Option(_shown(mistake.value), mistake.credit, mistake.feedback))
    if len(options) < _FEWEST_OPTIONS:
        return for_a_person(part, f"{reason}, and with fewer than two mistakes it makes no fair choice")
    return _picked(dice.shuffled(list(options.values())))._replace(outcome=Outcome.CHOICE, losses=(reason,))


def _number(part: SolvedPart, platform: Platform) -> Posed | None:
    mistakes = part.mistakes
    slips: Any = [mistake.value for mistake in mistakes]
    answers: Any = [part.answer, *part.also]
    rule = decimal_rule(part.part.rules, answers, slips, platform.places)
    if rule is None:
        return None
    replies = [rule.reply(answer, platform.places) for answer in answers]
    for mistake, slip in zip(mistakes, slips, strict=True):
        replies.append(rule.reply(slip, platform.places, mistake.credit, mistake.feedback))
    note = f"{_PLAIN} {_in_unit(part)}{rule.in_words()}"
    return Posed(Numbers((tuple(replies),), part.part.rules.shown_unit), note, part.shown_answer)


def _number_as_choice(part: SolvedPart, platform: Platform, dice: Dice) -> Posed:
    is_too_long = platform.places is None or _number(part, platform._replace(places=None)) is None
    reason = f"{platform.name} keeps only " + (f"{FIGURES} digits" if is_too_long else f"{platform.places} decimals")
    offer = make_offer(part.expected, part.mistake_values, dice)
    return _picked(_offered(part, offer))._replace(outcome=Outcome.CHOICE, losses=(reason,))


def _numbers(part: SolvedPart, platform: Platform) -> Posed | None:
    rule = decimal_rule(part.part.rules, part.answer, (), platform.places)
    if rule is None:
        return None
    gaps = tuple((rule.reply(item, platform.places),) for item in part.answer)
    note = f"Fill the boxes in order. {_PLAIN} {_in_unit(part)}{rule.in_words().replace(' it ', ' each ', 1)}"
    losses = ["the boxes show how long the list is", *["its mistakes aren't recognised"] * bool(part.mistakes)]
    return Posed(Numbers(gaps, part.part.rules.shown_unit), note, part.shown_answer, losses=tuple(losses))


def _is_constant(value: Value) -> bool:
    return is_number(value) and not is_symbolic(value)


def _is_sequence(part: SolvedPart) -> bool:
    """Whether the answer is some numbers, and their order counts."""
    items = part.answer
    if not isinstance(items, tuple) or not items or part.also or not all(map(_is_constant, items)):
        return False
    return not part.expected.with_answer((1, 10**6)).confuses((10**6, 1))


def _shown(value: Value) -> str:
    return "None" if value == () else in_sentence(value)


def _in_unit(part: SolvedPart) -> str:
    rules = part.part.rules
    if rules.in_percent:
        return "Answer as a percentage, without the % sign. "
    return f"Unit: {escaped(rules.unit)}. " if rules.unit else ""
