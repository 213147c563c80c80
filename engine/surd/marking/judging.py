"""Marking one item against one value, and saying what is wrong without giving the answer away."""

from surd.exact import Number, absolute, is_rational
from surd.marking.budget import Budget
from surd.marking.decimals import last_place, within_half
from surd.marking.forms import has_form, is_decimal
from surd.marking.items import Item
from surd.marking.marks import CORRECT, INCORRECT, Mark, Reason, incorrect, review
from surd.marking.rules import Rules
from surd.marking.terms import Term, later, term_of
from surd.marking.tolerance import Exact, Tolerance
from surd.marking.tree import negated, unsigned

EXACT = Tolerance((Exact(),))

_WRONG_SIGN = incorrect(Reason.WRONG_SIGN, "Check the sign.")
_PERCENT_SCALE = incorrect(Reason.WRONG_SCALE, "Check the scale: is a percentage wanted here, or a plain number?")
_UNIT_SCALE = incorrect(Reason.WRONG_SCALE, "Check the scale: look at the unit, and at the decimal point.")
_TOO_FEW_DIGITS = incorrect(Reason.TOO_FEW_DIGITS, "This is rounded too far. Give more digits.")
_NOT_EXACT = incorrect(Reason.TOO_FEW_DIGITS, "This is rounded. Give the exact value.")
_UNDECIDED = review(Reason.UNDECIDED, "This could not be compared with the answer. Write it another way.")
_NARROWER = review(Reason.NARROWER_DOMAIN, "This is undefined for some values where it shouldn't be. Check its domain.")
_SIDES_DISAGREE = review(Reason.SIDES_DISAGREE, "The sides of this don't agree with each other. Give one answer.")


def judge_item(item: Item, answer: Term, tolerance: Tolerance, rules: Rules, budget: Budget) -> Mark:
    sides = item.sides
    if len(sides) == 1:
        return _judge_term(sides[0], answer, tolerance, rules, budget)
    marks = [_judge_term(side, answer, tolerance, rules, budget) for side in sides]
    any_correct = CORRECT in marks
    # A source is a side that all the others equal or are roundings of.
    sources = [
        mark
        for side, mark in zip(sides, marks, strict=True)
        if all(other is side or _follows_from(other, side, rules, budget) for other in sides)
    ]
    if any_correct and any(mark is CORRECT or mark.reason is Reason.WRONG_FORM for mark in sources):
        return CORRECT
    return sources[0] if sources and not any_correct else _SIDES_DISAGREE


def diagnose(a: int, b: int, c: int, d: int, tolerance: Tolerance, in_decimals: bool) -> Mark:
    """Why the response c/d, which doesn't pass, is not a/b."""
    wanted, given = a * d, c * b
    if not wanted or not given:
        return INCORRECT
    if (wanted < 0) != (given < 0):
        return _WRONG_SIGN if tolerance.passes(a, b, -c, d) else INCORRECT
    wanted, given = abs(wanted), abs(given)
    if given > 50 * wanted or wanted > 50 * given:
        for scale, mark in ((100, _PERCENT_SCALE), (1000, _UNIT_SCALE), (10**6, _UNIT_SCALE)):
            if given > wanted:
                is_scaled = tolerance.passes(a * scale, b, c, d) or tolerance.passes(a, b, c, d * scale)
            else:
                is_scaled = tolerance.passes(a, b * scale, c, d) or tolerance.passes(a, b, c * scale, d)
            if is_scaled and scale < 2 * max(given, wanted) // min(given, wanted) < 4 * scale:
                return mark
    elif in_decimals and 2 * abs(given - wanted) <= given:
        last = last_place(c, d)
        # 10 for 12 is more likely wrong than rounded, so a round number needs two figures to count.
        if last is not None and within_half(a, b, c, d, last if last >= 0 or abs(c) >= d * 10 ** (1 - last) else 0):
            return _NOT_EXACT if tolerance.is_exact else _TOO_FEW_DIGITS
    return INCORRECT


def are_equal(first: Term, second: Term, rules: Rules, budget: Budget) -> bool:
    return _judge_value(first, second, EXACT, rules, budget) is CORRECT


def could_pass(value: "Number | Term", answer: "Number | Term", tolerance: Tolerance, rules: Rules) -> bool:
    """Whether an author's value would pass for the answer, typed exactly or rounded as the rule asks."""
    if is_rational(value) and is_rational(answer):
        return any(tolerance.accepts(answer, typed) for typed in (value, *tolerance.roundings(value)))
    term, wanted = term_of(value), term_of(answer)
    typed = [term, *map(term_of, tolerance.roundings(term.real.approximately()))] if term.real else [term]
    return any(_judge_value(each, wanted, tolerance, rules, Budget()) is CORRECT for each in typed)


def _judge_term(term: Term, answer: Term, tolerance: Tolerance, rules: Rules, budget: Budget) -> Mark:
    mark = _judge_value(term, answer, tolerance, rules, budget)
    if mark is not CORRECT or rules.form is None:
        return mark
    is_plain = term.real is not None and any(real and real.rational is not None for real in (term.real, answer.real))
    fits = has_form(rules.form, term.tree, is_plain, answer.tree, budget)
    if fits is None:
        return _UNDECIDED
    return (
        CORRECT if fits else incorrect(Reason.WRONG_FORM, f"This is not in the form asked for. {rules.form_in_words()}")
    )


def _judge_value(term: Term, answer: Term, tolerance: Tolerance, rules: Rules, budget: Budget) -> Mark:
    if term.real is None or answer.real is None:
        return _judge_formula(term, answer, rules, budget)
    passes = later("values.reals").accepts(tolerance, answer.real, term.real, budget)
    if passes is not False:
        return CORRECT if passes else _UNDECIDED
    wanted, given = answer.real.near, term.real.near
    if wanted.low * given.low < 0 and tolerance.is_exact:
        opposite = Term(negated(term.tree), budget, rules.variables, False)
        return _WRONG_SIGN if are_equal(opposite, answer, rules, budget) else INCORRECT
    bare = unsigned(term.tree)
    in_decimals = is_decimal(bare.args[0] if bare.op == "percent" else term.tree)
    return diagnose(wanted.low, wanted.scale, given.low, given.scale, tolerance, in_decimals)


def _judge_formula(term: Term, answer: Term, rules: Rules, budget: Budget) -> Mark:
    formulas = later("values.formulas")
    outcomes = formulas.Agreement
    outcome = formulas.compare(answer.formula(), term.formula(), rules.variables, budget)
    if outcome is outcomes.OPPOSITE:
        opposite = formulas.Formula(negated(term.tree), budget)
        is_opposite = formulas.compare(answer.formula(), opposite, rules.variables, budget) is outcomes.EQUAL
        return _WRONG_SIGN if is_opposite else INCORRECT
    if outcome is outcomes.DIFFERENT:
        return INCORRECT
    return CORRECT if outcome is outcomes.EQUAL else _NARROWER if outcome is outcomes.NARROWER else _UNDECIDED


def _follows_from(side: Term, source: Term, rules: Rules, budget: Budget) -> bool:
    """Whether one side equals another or is a rounding of it."""
    if are_equal(side, source, rules, budget):
        return True
    if side.real is None or source.real is None or side.real.rational is None:
        return False
    rounded, near = side.real.near, source.real.near
    last = last_place(rounded.low, rounded.scale)
    is_rounded = last is not None and within_half(near.low, near.scale, rounded.low, rounded.scale, last)
    # A calculator's float is wrong in its last digits.
    return is_rounded or absolute(side.real.rational - source.real.approximately()) * 10**12 <= absolute(
        side.real.rational
    )
