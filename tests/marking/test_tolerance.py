"""Each rule against a statement of it that shares no code with the marker."""

import math
from fractions import Fraction as F

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from surd.errors import Fault
from surd.exact import from_sympy
from surd.marking import Absolute, Exact, Expected, Places, Relative, Rules, expect, read_tolerance

TEN = F(10)


def rounded(value, places):
    return math.floor(abs(value) * TEN**places + F(1, 2)) * (1 if value > 0 else -1) / TEN**places


def is_a_rounding(answer, response, least):
    return any(
        (response * TEN**places).denominator == 1 and abs(response - answer) <= TEN**-places / 2
        for places in range(least, 60)
    )


def first_digit(value):
    return next(place for place in range(40, -40, -1) if abs(value) >= TEN**place)


def by_places(answer, response, places):
    alike = rounded(answer, places) == rounded(response, places)
    return answer * response >= 0 and (alike or is_a_rounding(answer, response, places))


def by_default(answer, response):
    twelfth = 11 - first_digit(answer)
    return (
        is_a_rounding(answer, response, max(0, 2 - first_digit(answer)))
        or abs(answer - response) <= TEN**-twelfth / 2
        or rounded(answer, twelfth) == rounded(response, twelfth)
        or math.trunc(answer * TEN**twelfth) == math.trunc(response * TEN**twelfth)
    )


def is_correct(answer, response, tolerance):
    expected = Expected("number", answer, Rules(read_tolerance(tolerance)))
    plain, parsed = (expected.mark(text).verdict for text in (str(response), f"({response})"))
    assert plain == parsed
    return plain == "correct"


@st.composite
def near_pairs(draw):
    """An answer, often on a half, and a response on or just off an edge of some decimal place."""
    answer = F(draw(st.integers(-99999, 99999)), draw(st.sampled_from([1, 2, 3, 7, 8, 200, 1000, 2000, 10**6])))
    places = draw(st.sampled_from([-2, -1, 0, 1, 2, 2, 3, 4, 9, 10, 11, 12]))
    start = draw(st.sampled_from([answer, rounded(answer, places), -answer]))
    return answer, start + F(draw(st.integers(-2, 2)), 2) * TEN**-places + F(draw(st.integers(-1, 1)), 10**20)


@settings(max_examples=600)
@given(near_pairs(), st.integers(0, 4))
def test_rounding_rules_agree_with_their_statements(pair, count):
    answer, response = pair
    assert is_correct(answer, response, "exact") == (answer == response)
    assert is_correct(answer, response, {"places": count}) == (answer == response or by_places(answer, response, count))
    by_figures = bool(answer) and by_places(answer, response, count - first_digit(answer))
    assert is_correct(answer, response, {"figures": count + 1}) == (answer == response or by_figures)
    assert is_correct(answer, response, None) == (answer == response or (bool(answer) and by_default(answer, response)))


@given(st.fractions(-1000, 1000, max_denominator=99), st.fractions(0, 2, max_denominator=99), st.sampled_from([-1, 1]))
def test_distance_rules_include_their_edges_and_nothing_beyond(answer, size, side):
    for rule, reach in (("absolute", size), ("relative", size * abs(answer))):
        assert is_correct(answer, answer + side * reach, {rule: size})
        assert not is_correct(answer, answer + side * (reach + F(1, 10**20)), {rule: size})


@given(st.integers(-(10**12), 10**12), st.integers(1, 10**4), st.integers(0, 6))
def test_any_value_in_any_supported_form_reads_back_equal(top, bottom, places):
    sign, (whole, rest) = "-" * (top < 0), divmod(abs(top), bottom)
    fractions = [
        f"{top}/{bottom}",
        rf"{sign}\frac{{{abs(top)}}}{{{bottom}}}",
        f"({top}) ÷ {bottom}",
        f"{top}*{bottom}^-1",
    ]
    fractions += [f"{sign}{whole} {rest}/{bottom}", rf"{sign}{whole}\frac{{{rest}}}{{{bottom}}}"] * bool(rest)
    whole, rest = divmod(abs(top), 10**places)
    grouped = f"{whole:,}.{rest:0{places}}0000"
    decimals = [
        f"{sign}{whole}.{rest:0{places}}",
        sign + grouped,
        f"{sign}${grouped}",
        sign + grouped.replace(",", "\u202f"),
    ]
    decimals += [sign + grouped.translate(str.maketrans(",.", ".,")), f"{top}e-{places}", f"{top}x10^-{places}"]
    decimals += [f"{top}e{2 - places}%"]
    full_width = {code: code + 0xFEE0 for code in range(0x21, 0x7F) if chr(code) != "\\"}
    for value, texts in ((F(top, bottom), fractions), (F(top, 10**places), decimals)):
        expected = Expected("number", value, Rules(read_tolerance("exact")))
        for text in texts:
            for typed in (
                text,
                f"x = {text}",
                "'" + text.replace("-", "−"),
                text if "\\" in text else text.translate(full_width),
            ):
                mark = expected.mark(typed)
                assert (mark.verdict, mark.value) == ("correct", value), typed


@given(st.integers(-40, 40).filter(bool), st.integers(1, 400), st.integers(1, 50), st.integers(1, 9))
def test_short_cuts_for_roots_agree_with_sympy_and_with_the_parser(times, top, bottom, over):
    value = times * sympy.sqrt(sympy.Rational(top, bottom)) / over
    text = f"{times}*sqrt({top}/{bottom})/{over}"
    exact = Expected("number", from_sympy(value), Rules(read_tolerance("exact")))
    for typed in (text, f"({text})", f"0 + {text}", f"{times}√{top * bottom}/{over * bottom}"):
        assert (exact.mark(typed).verdict, exact.mark(typed).value) == ("correct", value)
        assert expect(f"{value.evalf(40)}", tolerance={"figures": 30}).mark(typed).verdict == "correct"
    assert exact.mark(f"{times}*sqrt({top + 1}/{bottom})/{over}").verdict == "incorrect"


@pytest.mark.parametrize(
    ("answer", "tolerance", "right", "wrong"),
    [
        ("2.4449", {"places": 2}, ["2.44", "2.441", "2.445"], ["2.45", "2.4", "2.446"]),
        ("20.4", {"places": 2}, ["20.4", "20.40"], ["20"]),
        ("0.001", {"places": 2}, ["0", "0.004"], ["-0.001"]),
        (
            "sqrt(2)",
            None,
            ["1.41", "1.4142", "1.4142135623730951", "2/√2", "141/100"],
            ["1.4", "1.42", "1.4143", "99/70"],
        ),
        ("sqrt(2)", "exact", ["2^0.5", "√8/2", "2sin(pi/4)"], ["1.4142135623730951", "√2+10^-150"]),
        ("sqrt(2)", {"absolute": "0.1"}, ["√2+0.1", "√2-0.1", "1.5"], ["√2+0.1+10^-60", "1.52"]),
        ("pi", {"relative": "10%"}, ["1.1pi", "0.9π"], ["1.1000000000000000000000000000000000000000001pi"]),
        ("40/3", None, ["6.65*sqrt(2)^2"], ["6.67*sqrt(2)^2"]),
        ("sqrt(2)^2/16", {"places": 2}, ["0.12", "0.13"], ["0.121"]),
        ("0", "exact", ["sin(pi)", "√2√3-√6", "ln(e)-1"], ["e^-300", "sin(pi)+10^-90"]),
        ("262537412640768744", "exact", ["640320^3+744"], ["e^(pi*sqrt(163))"]),
        ("100/3", [{"places": 2}, {"relative": "2%"}], ["33.33", "34"], ["34.01"]),
        ("100/3", {"figures": 1, "absolute": 2}, ["30", "35.3"], ["36"]),
    ],
)
def test_worked_cases_of_the_rules(answer, tolerance, right, wrong):
    expected = expect(answer, tolerance=tolerance)
    verdicts = {text: expected.mark(text).verdict for text in right + wrong}
    assert verdicts == dict.fromkeys(right, "correct") | dict.fromkeys(wrong, "incorrect")


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        ("sqrt(2)", "√2+10^-300"),
        ("1", "cos(10^-200)"),
        ("sqrt(2)", f"{math.isqrt(2 * 10**600)}e-300"),
        ("1", "sqrt(1+10^-300)"),
    ],
    ids=range(4),
)
def test_a_difference_past_200_digits_is_never_called_equal(answer, text):
    assert expect(answer, tolerance="exact").mark(text).verdict in ("review", "incorrect")


def test_rules_are_data_that_an_exporter_can_read():
    tolerance = read_tolerance([{"places": "2", "relative": "1.5%"}, "exact", {"absolute": 0.1}])
    assert tolerance.rules == (Places(2), Relative(F(3, 200)), Exact(), Absolute(F(1, 10)))


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("0.01", "not a tolerance"),
        ({"place": 2}, "Did you mean 'places'"),
        ({"places": "two"}, "whole number"),
        ({"figures": 0}, "from 1"),
        ({"absolute": "-1"}, "isn't negative"),
        ({"absolute": "1%"}, "relative: 1%"),
        ([], "no rule"),
    ],
)
def test_a_bad_tolerance_says_how_to_mend_it(spec, message):
    with pytest.raises(Fault, match=message):
        read_tolerance(spec)
