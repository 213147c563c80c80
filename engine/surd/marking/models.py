"""Model answers: one value as a learner would type it, rounded and written as the rules ask."""

import re

from surd.errors import Fault
from surd.exact import (
    Number,
    Rational,
    approximate,
    as_root,
    decimal_places,
    fixed,
    is_number,
    is_rational,
    is_symbolic,
    magnitude,
    plain,
    ratio,
    round_scaled,
    round_to,
    to_sympy,
)
from surd.marking.budget import Budget
from surd.marking.display import as_plain
from surd.marking.forms import has_form
from surd.marking.rules import Rules
from surd.marking.terms import Term, held_value, later, term_of
from surd.marking.tolerance import Figures, Places, Tolerance
from surd.marking.tree import walk
from surd.marking.values.conversion import tree_of

_LONGEST_PLAIN_DECIMAL = 20
_FRACTION = re.compile(r"-?(\d+)/(\d+)")
_TOO_LONG_TO_TYPE = 10**100
_NOT_DECIMAL = ("lowest-terms", "expanded", "factored")
_MONTHS = 12


def model_of(answer: "Number | Term", tolerance: Tolerance, rules: Rules) -> str:
    if is_rational(answer):
        return _decimal(answer, answer, tolerance, rules) or _exactly(answer, rules)
    if as_root(answer) and not rules.form:  # common, and exact/ rounds a root with integers
        places = tolerance.places_for(approximate(answer, _LONGEST_PLAIN_DECIMAL))
        return plain(answer) if places is None else _digits(round_to(answer, places), places)
    real = term_of(answer).real
    if real is None:
        return _in_form(answer, rules)
    if real.rational is not None and max(abs(real.near.low), real.near.scale) < _TOO_LONG_TO_TYPE:
        return model_of(real.rational, tolerance, rules)
    near = real.approximately()
    if magnitude(near) + (tolerance.places_for(near) or 0) > _LONGEST_PLAIN_DECIMAL:
        fine = real.fine(Budget())
        near = ratio(fine.low, fine.scale)
    return _decimal(near, None, tolerance, rules) or _in_form(answer, rules)


def safe_from_spreadsheets(model: str) -> str:
    """A spreadsheet takes 1/3 for a date and -1/3 for a formula, but leaves (1/3) alone."""
    found = _FRACTION.fullmatch(model)
    return f"({model})" if found and (model[0] == "-" or min(int(found[1]), int(found[2])) <= _MONTHS) else model


def checked(answer: object, tolerance: Tolerance, rules: Rules, may_vary: bool) -> Number:
    """An author's value, if it is one that a learner can give under these rules."""
    if not is_number(answer):
        raise Fault(f"The answer {plain(answer)[:60]} is not a single value. Check the part's kind.")
    if is_rational(answer):
        answer = int(answer) if type(answer) is bool else answer
    elif is_symbolic(answer) and not may_vary:
        raise Fault(f"The answer {plain(answer)[:60]} holds a symbol. Give the part 'kind: expression'.")
    elif (tolerance.is_exact or rules.form in _NOT_DECIMAL or is_symbolic(answer)) and _is_beyond_learners(answer):
        raise Fault(f"Learners can't type {plain(answer)[:60]} exactly. Ask for a number with {{places: 3}}.")
    if rules.form in ("integer", "decimal"):
        pattern = r"-?\d+" if rules.form == "integer" else r"-?[\d.]+(e-?\d+)?"
        if not re.fullmatch(pattern, model_of(answer, tolerance, rules)):
            raise Fault(
                f"No {rules.form} passes for the answer {plain(answer)[:60]}. Change the form or the tolerance."
            )
    return answer


def _is_beyond_learners(answer: Number) -> bool:
    return not as_root(answer) and any(node.op == "held" for node in walk(term_of(answer).tree))


def _decimal(near: Rational, exact: Rational | None, tolerance: Tolerance, rules: Rules) -> str | None:
    """The rounded value, unless the rules want the exact one."""
    places = tolerance.places_for(near)
    if places is None or rules.form in _NOT_DECIMAL:
        return None
    if rules.form == "integer":
        choices = [round_to(near, 0), *tolerance.roundings(near)]
        return next((str(each) for each in choices if type(each) is int and tolerance.accepts(near, each)), None)
    own = None if exact is None else decimal_places(exact)
    asks_for_digits = isinstance(tolerance.rules[0], Places | Figures)
    return _digits(near, own if own is not None and own <= places + 2 and not asks_for_digits else places)


def _exactly(value: Rational, rules: Rules) -> str:
    places = decimal_places(value)
    if places is None or (places and rules.form == "lowest-terms"):
        return str(value)
    is_long = places > _LONGEST_PLAIN_DECIMAL and len(str(value)) < places and rules.form != "decimal"
    return str(value) if is_long or rules.form == "integer" else _digits(value, places)


def _digits(value: Rational, places: int) -> str:
    first = magnitude(value)
    if abs(first) <= _LONGEST_PLAIN_DECIMAL or first + places < 0:
        return fixed(value, places)
    count = round_scaled(value, places)
    digits = str(abs(count))
    mantissa = f"{digits[0]}.{digits[1:]}".rstrip("0").rstrip(".")
    return f"{'-' * (count < 0)}{mantissa}e{len(digits) - 1 - places}"


def _in_form(answer: "Number | Term", rules: Rules) -> str:
    """sympy multiplies out 2(x - 1) by itself, so even an author's factored answer may need factoring again."""
    tree = answer.tree if isinstance(answer, Term) else tree_of(answer, ordered=True)
    form = rules.form
    if form and form in _NOT_DECIMAL and has_form(form, tree, False, tree, Budget()) is False:
        import sympy

        value = to_sympy(held_value(answer))
        if form != "lowest-terms":
            if not later("values.factors").is_small_enough(tree, Budget()):
                raise Fault(f"This answer is too large to be {form} for a model answer. Write it in that form.")
            value = sympy.expand(value) if form == "expanded" else sympy.factor(value)
        tree = tree_of(value, ordered=True)
    return as_plain(tree)
