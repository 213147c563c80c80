"""What a platform accepts for a number."""

from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surd.export.decimals import decimal_rule
from surd.marking import Rules, expect, read_tolerance

both = pytest.mark.parametrize("format", ["moodle", "canvas"])


@pytest.fixture
def number(exported):
    """The exported part's marker, its text and its changes."""

    def export(format, fields):
        read, done = exported(f"title: T\nprompt: P\nparts:\n  a: {{ask: Q, {fields}}}\n", format)
        marker = read[0].gaps[0] if format == "moodle" else read[0].items[0]
        return marker, (read[0] if format == "moodle" else marker).text, done.changes

    return export


@both
@pytest.mark.parametrize(
    ("fields", "rule", "right", "wrong"),
    [
        ("answer: 808/49, tolerance: {places: 2}", "to 2 decimal places",
         "16.49 16.4898 16.489795918", "16.484 16.496 16.5 16.48"),
        ("answer: -808/49, tolerance: {places: 2}", "to 2 decimal places", "-16.49 -16.4898", "16.49 -16.484 -16.496"),
        ("answer: 2.445, tolerance: {places: 2}", "to 2 decimal places", "2.44 2.45 2.445", "2.441 2.444 2.451 2.43"),
        ("answer: -2.445, tolerance: {places: 2}", "to 2 decimal places", "-2.44 -2.45 -2.445", "-2.441 -2.451"),
        ("answer: 2.4449, tolerance: {places: 2}", "to 2 decimal places", "2.44 2.445 2.4449", "2.45 2.446 2.439"),
        ("answer: 40/3", "to 1 decimal place", "13.3 13.33 13.333333333333", "13 13.34 13.29"),
        ("answer: 22760.4", "to the nearest whole number", "22760 22760.4", "22800 22761 22759.9"),
        ("answer: 22760, tolerance: {figures: 2}", "to the nearest 1,000", "23000 22800 22760", "22000 22700 23001"),
        ("answer: sqrt(2), tolerance: {figures: 3}", "to 2 decimal places", "1.41 1.414 1.41421356", "1.4 1.42 1.415"),
        ("answer: 2/3, tolerance: exact", "to 3 decimal places", "0.667 0.6667 0.66666667", "0.67 0.666"),
        ("answer: 3/8, tolerance: exact", "exactly", "0.375 0.3750", "0.38 0.3751 0.3749"),
        ("answer: 0", "to 2 decimal places", "0 0.00", "0.001 -0.001"),
        ("answer: 12, form: integer", "exactly", "12", "12.01 13"),
        ("answer: 1.1, tolerance: {absolute: 0.3}", "to within 0.3", "0.8 1.4 1.23", "0.7999 1.4001"),
        ("answer: -200, tolerance: {relative: 1%}", "to within 1%", "-202 -198", "-202.001 -197.999 200"),
        ("answer: 1234567.891, tolerance: {places: 2}", "to 2 decimal places",
         "1234567.89 1234567.891", "1234567.9 1234567.892"),
        ("answer: 1.96, also: [2], tolerance: {places: 2}", "to 2 decimal places", "1.96 2", "1.98"),
        ("answer: 35, unit: percent", "without the % sign", "35", "0.35"),
    ],
)  # fmt: skip
def test_a_number_is_marked_by_the_rule_that_it_states(number, format, fields, rule, right, wrong):
    marker, text, changes = number(format, fields)
    assert "plain decimal" in text
    assert rule in text
    assert [typed for typed in f"{right} {wrong}".split() if marker.score(typed)] == right.split()
    assert not changes


@settings(max_examples=300)
@given(st.integers(-(10**7), 10**7), st.sampled_from([1, 3, 7, 8, 49, 200, 2000, 9973]), st.integers(0, 4))
def test_a_range_holds_every_correct_rounding_and_nothing_that_surd_would_refuse(top, bottom, places):
    answer = Fraction(top, bottom)
    rules = Rules(read_tolerance({"places": places}))
    spans = decimal_rule(rules, [answer], [], None).reply(answer, None).spans
    for deeper in range(places, 14):
        for halves in (ROUND_HALF_UP, ROUND_HALF_DOWN):
            rounded = Fraction((Decimal(top) / bottom).quantize(Decimal(10) ** -deeper, halves))
            assert any(low <= rounded <= high for low, high in spans)
    marker = expect(str(answer), tolerance={"places": places})
    for low, high in spans:
        for inside in (low, high, Fraction(low + high, 2)):
            assert marker.mark(str(inside)).verdict == "correct"


def test_moodle_gives_a_mistake_its_credit_and_feedback_and_shows_the_rounded_answer(number):
    mistake = "{name: m, answer: 808/42, feedback: Divide by n., credit: 0.25}"
    gap, _, _ = number("moodle", f"answer: 808/49, tolerance: {{places: 2}}, mistakes: [{mistake}]")
    assert gap.answers[0] == "16.49:0"
    assert [gap.score(typed) for typed in ("19.24", "19.238", "19.25")] == [0.25, 0.25, 0]
    assert gap.feedback[gap.match("19.24")] == "Divide by n."


def test_canvas_gets_no_mistake_since_it_would_give_it_full_marks(number):
    item, _, (change,) = number("canvas", "answer: 3, mistakes: [{name: m, answer: 4, feedback: F, credit: 0.5}]")
    assert (item.score("3"), item.score("4")) == (1, 0)
    assert "no partial credit" in change.reason


@both
def test_an_exact_answer_gets_enough_places_to_tell_it_from_a_mistake(number, format):
    marker, text, _ = number(format, "answer: 1/3, tolerance: exact, mistakes: [{name: m, answer: 0.333, feedback: F}]")
    assert "to 4 decimal places" in text
    assert (marker.score("0.3333"), marker.score("0.333")) == (1, 0)


def test_a_number_that_needs_five_decimals_is_a_choice_on_canvas_only(number):
    item, _, (change,) = number("canvas", "answer: 1/810, unit: m")
    assert [text for at, text in enumerate(item.options) if item.score(at)] == ["0.00123 m"]
    assert len(set(item.options)) == 5
    assert (change.outcome, change.reason) == ("became a choice", "Canvas keeps only 4 decimals")
    gap, _, changes = number("moodle", "answer: 1/810")
    assert (gap.score("0.00123"), gap.score("0.0012"), changes) == (1, 0, ())


@both
def test_a_number_with_more_digits_than_a_float_is_a_choice(number, format):
    _, _, (change,) = number(format, "answer: 3^40, tolerance: exact")
    assert change.outcome == "became a choice"
    assert change.reason.endswith("keeps only 13 digits")
