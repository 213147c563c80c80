"""What every kind must do."""

import re
from fractions import Fraction as F

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from math_core import LatexToMathML

from surd.errors import Fault
from surd.exact import Interval, power, sqrt, symbol
from surd.marking import KINDS, Expected, Rules, Shape, Verdict, expect, read_tolerance

X = symbol("x")
OPTIONS = ("red", "green", "blue")
# For each kind: its shape, an answer, a wrong one, and something that can't be one.
SAMPLES = {
    "number": (Shape.TYPED, F(808, 49), sqrt(2), "words"),
    "interval": (Shape.TYPED, Interval(F(1, 3), None, True, False), Interval(1, 2), (1, 2, 3)),
    "set": (Shape.TYPED, (F(-1, 3), sqrt(2), 1250), (7, 8), ("a",)),
    "list": (Shape.TYPED, (1, 250, F(2, 3)), (7, 8, 9), Interval(1, 2)),
    "expression": (Shape.TYPED, (X - 1) ** 2 / 3 - sympy.exp(-X) * sympy.log(X), X + 1, sympy.erf(X)),
    "choice": (Shape.PICK_ONE, 1, 2, -1),
    "choices": (Shape.PICK_SEVERAL, (0, 2), (1,), 1),
    "order": (Shape.ORDER, (2, 0, 1), (0, 1, 2), (0, 0)),
    "match": (Shape.PAIR, (1, 2, 0), (0, 1, 2), "1A"),
    "text": (Shape.TYPED, "the median", "the mean", 3),
}
TOLERANCES = [None, "exact", {"places": 2}, {"figures": 2}, {"absolute": "0.05"}, {"relative": "1%"}]
every_kind = pytest.mark.parametrize("name", KINDS)


def expecting(name, answer, tolerance=None, form=None):
    rules = Rules(read_tolerance(tolerance), form, variables={"x": "real"})
    return Expected(name, KINDS[name].check(answer, rules), rules, options=OPTIONS, targets=("1st", "2nd", "3rd"))


@every_kind
@pytest.mark.parametrize("tolerance", TOLERANCES, ids=str)
def test_the_model_answer_is_correct_and_anothers_is_not(name, tolerance):
    shape, answer, wrong, _ = SAMPLES[name]
    expected, other = expecting(name, answer, tolerance), expecting(name, wrong, tolerance)
    assert expected.shape == shape
    for decimal_comma in (False, True):
        mark = expected.mark(expected.model_answer(), decimal_comma)
        assert (mark.verdict, mark.score) == ("correct", 1)
    assert expected.mark(mark.read_as).verdict == "correct"
    assert expected.mark(other.model_answer()).score == 0
    assert expected.confuses(expected.answer)
    assert not expected.confuses(other.answer)


@every_kind
def test_a_marks_value_is_in_the_terms_of_the_answer(name):
    expected = expecting(name, SAMPLES[name][1], "exact")
    assert expected.mark(expected.model_answer()).value == expected.answer
    assert expect(expected.model_answer(), name, "exact", variables=["x"]).answer == expected.answer


@every_kind
def test_one_reading_can_be_judged_against_several_answers(name):
    expected, other = (expecting(name, answer) for answer in SAMPLES[name][1:3])
    reading = expected.read(other.model_answer())
    assert expected.judge(reading).verdict != "correct"
    assert expected.with_answer(other.answer).judge(reading).verdict == "correct"


@every_kind
def test_what_the_sheet_says_does_not_depend_on_the_answer(name):
    first, second = (expecting(name, answer, {"places": 2}) for answer in SAMPLES[name][1:3])
    assert first.how_to_answer().endswith(".")
    assert (first.how_to_answer(), first.rule()) == (second.how_to_answer(), second.rule())
    assert ("2 decimal places" in first.rule()) == (name in ("number", "interval", "set", "list"))


@every_kind
def test_a_value_that_cannot_be_an_answer_is_the_authors_fault(name):
    with pytest.raises(Fault):
        expecting(name, SAMPLES[name][3])


@every_kind
def test_blank_and_overlong_responses_score_nothing(name):
    expected = expecting(name, SAMPLES[name][1])
    assert [expected.mark(text).verdict for text in (" ", "1" * 1001)] == ["blank", "unreadable"]


PIECES = [
    *"0123456789 .,;:=+-*/^!%|()[]{}<>$'\\_xeab½²√±≈−∞\n`",
    " or ",
    " to ",
    "sin",
    "log",
    "sqrt",
    r"\frac",
    r"\left|",
    "inf",
    "pi",
]
texts = st.one_of(st.text(max_size=30), st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
TO_MATHML = LatexToMathML()


@every_kind
@settings(max_examples=150)
@given(text=texts, decimal_comma=st.booleans())
def test_no_text_raises_an_exception(name, text, decimal_comma):
    mark = expecting(name, SAMPLES[name][1]).mark(text, decimal_comma)
    assert mark.response == text
    assert isinstance(mark.score, int | F)
    assert (mark.score == 1) == (mark.verdict is Verdict.CORRECT)
    assert (0 < mark.score < 1) == (mark.verdict is Verdict.PARTIAL)
    assert (mark.position is not None and 0 <= mark.position <= len(text)) == (mark.verdict is Verdict.UNREADABLE)
    assert not re.search(r"[<$\[*]", re.sub("`[^`]*`", "", mark.feedback))
    assert mark.value is None or mark.read_as
    if mark.read_as and name != "text":
        assert TO_MATHML.convert_with_local_state(mark.read_as_latex, displaystyle=False).startswith("<math")


@pytest.mark.parametrize(
    ("answer", "tolerance", "form", "model"),
    [
        (F(40, 3), None, None, "13.3"),
        (F(49, 4), None, None, "12.25"),
        (F(70000, 3), None, None, "23333"),
        (F(1, 8), {"places": 2}, None, "0.13"),
        (3, {"places": 2}, None, "3.00"),
        (22761, {"figures": 2}, None, "23000"),
        (sqrt(200), {"places": 2}, None, "14.14"),
        (sqrt(200), "exact", None, "10*sqrt(2)"),
        (sympy.pi, {"places": 40}, None, "3.1415926535897932384626433832795028841972"),
        (F(3, 4), "exact", None, "0.75"),
        (F(1, 3), "exact", None, "(1/3)"),
        (F(808, 49), "exact", None, "808/49"),
        (F(3, 4), None, "lowest-terms", "(3/4)"),
        (F(40, 3), {"places": 0}, "integer", "13"),
        (10**30, None, "integer", "1" + "0" * 30),
        (F(1, 3 * 10**40), None, None, "3.33e-41"),
        (power(F(201, 200), 360), {"places": 2}, None, "6.02"),
        (power(F(201, 200), 360), "exact", None, "(201/200)^360"),
        (sympy.erf(1), {"places": 4}, None, "0.8427"),
    ],
    ids=str,
)
def test_a_model_answer_is_rounded_as_asked_and_is_no_date_to_a_spreadsheet(answer, tolerance, form, model):
    expected = expecting("number", answer, tolerance, form)
    assert (expected.model_answer(), expected.mark(model).verdict) == (model, "correct")


@pytest.mark.parametrize(
    ("answer", "tolerance", "form"),
    [(F(1, 3), "exact", "decimal"), (F(40, 3), None, "integer"), (sympy.erf(1), "exact", None), (X, None, None)],
    ids=str,
)
def test_an_answer_that_no_learner_could_give_is_the_authors_fault(answer, tolerance, form):
    with pytest.raises(Fault):
        expecting("number", answer, tolerance, form)


def test_an_author_may_give_an_interval_as_its_two_ends_or_as_one_number():
    assert [expecting("interval", answer).answer for answer in ((1, 2), 4)] == [Interval(1, 2), Interval(4, 4)]


def test_a_mistake_is_confused_with_the_answer_if_its_rounding_would_pass():
    expected = expecting("number", F(40, 3))
    assert [expected.confuses(value) for value in (F(1331, 100), F(1336, 100), sqrt(177))] == [True, False, True]
    assert expecting("number", 1, {"absolute": "0.005"}).confuses(F(10052, 10000))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kind": "nubmer"}, "Did you mean 'number'"),
        ({"form": "factorised"}, "Did you mean 'factored'"),
        ({"variables": {"x": "complex"}}, "real, positive, integer"),
        ({"answer": "1/0"}, "divides by zero"),
        ({"answer": ""}, "can't be read as a number"),
    ],
)
def test_expect_says_what_is_wrong_with_its_arguments(options, message):
    with pytest.raises(Fault, match=message):
        expect(**{"answer": "1", **options})
