from fractions import Fraction as F

import pytest

from surd.exact import Interval
from surd.marking import Reason, expect

SPANS = {
    Interval(3, 5): ["[3, 5]", "[3,5]", "[3;5]", "3 to 5", "from 3 to 5", "3 through 5", "between 3 and 5",
                     "Between 5 and 3", "3-5", "3 – 5", "3..5", "[3-5]", "[3..5]",
                     "a is between 3 and 5", "3...5", "3 <= a <= 5", "5 ≥ a ≥ 3", r"3 \le a \leq 5",
                     "a ∈ [3, 5]", "a in [3,5]", "a = [3, 5]", "a: 3 to 5",
                     "a >= 3 and a <= 5", r"\left[3, 5\right]", "［３，５］", "$3 to $5", "$3-$5",
                     "any value between 3 and 5, inclusive",
                     "{x | 3 <= x <= 5}", "[6/2, √25]", "'3-5", "3=<x=<5", "[3, 5]."],
    Interval(3, 5, False, False): ["(3, 5)", "]3, 5[", "3 < x < 5", "5>x>3"],
    Interval(3, 5, False, True): ["(3, 5]", "3 < x ≤ 5"],
    Interval(3, None, False, False): ["(3, inf)", "(3, oo)", "(3,∞)", r"(3, +\infty)", "a > 3", "3 < a", "> 3",
        "3 < x < inf", "(3, Infinity)"],
    Interval(None, -3, False, True): ["(-inf, -3]", "x <= -3", "−3 ≥ x", "-inf to -3"],
    Interval(None, None, False, False): ["(-oo, oo)", "ℝ", "all real numbers"],
    Interval(4, 4): ["4", "[4, 4]", "a = 4", "{4}", "8/2", "4 to 4", "2+2"],
    Interval(-5, -3): ["-5--3", "-5 - -3", "-5 to -3", "-5..-3"],
    Interval(-5, 3): ["-5-3", "[-5,3]"],
    Interval(F(3, 2), F(5, 2)): ["[1,5; 2,5]", "[1,5, 2,5]", "1.5-2.5", "1.5..2.5", "1 1/2 to 2 1/2", "3/2-5/2",
        "1,5-2,5", "[1.5,2.5]"],
    Interval(1, 250): ["[1,250]"],
    Interval(1000, 2500): ["[1,000, 2,500]", "1,000-2,500", "between 1,000 and 2,500"],
    Interval(F(1, 1000), 5): ["1e-3-5"],
}  # fmt: skip


@pytest.mark.parametrize(("span", "text"), [(span, text) for span, texts in SPANS.items() for text in texts])
def test_an_interval_is_read_however_it_is_typed(span, text):
    mark = expect("[0, 1]", "interval", "exact").with_answer(span).mark(text)
    assert (mark.verdict, mark.value) == ("correct", span)


@pytest.mark.parametrize(
    ("text", "verdict", "reason"),
    [
        ("[3.33, 6.67]", "correct", None),
        ("3.33 dollars to 6.67 dollars", "correct", None),
        ("[3.33, 6.67] dollars", "correct", None),
        ("x not in [3.33, 6.67]", "unreadable", Reason.NOT_UNDERSTOOD),
        ("3.33 <= lnx <= 6.67", "unreadable", Reason.NOT_UNDERSTOOD),
        ("(3.33, 6.67]", "incorrect", Reason.WRONG_ENDS),
        ("[3.3, 6.67]", "incorrect", Reason.TOO_FEW_DIGITS),
        ("[3.33, 8]", "incorrect", None),
        ("[6.67, 3.33]", "incorrect", None),
        ("5", "incorrect", None),
        ("x >= 3.33", "incorrect", None),
        ("10/3,20/3", "review", Reason.OTHER_READING),
        ("6.67-3.33", "unreadable", Reason.NOT_UNDERSTOOD),
        ("3.33, 6.67", "unreadable", Reason.NOT_UNDERSTOOD),
        ("(3.33-6.67)", "unreadable", Reason.NOT_UNDERSTOOD),
        ("{3,6}", "unreadable", Reason.NOT_UNDERSTOOD),
        ("any value not between 3.33 and 6.67", "unreadable", Reason.NOT_UNDERSTOOD),
        ("[3, 4, 5]", "unreadable", Reason.NOT_UNDERSTOOD),
        ("[3, inf]", "unreadable", Reason.NOT_UNDERSTOOD),
        ("3.33 <= x >= 6.67", "unreadable", Reason.NOT_UNDERSTOOD),
        ("x >= 3.33 or x <= 6.67", "unreadable", Reason.NOT_UNDERSTOOD),
        ("x >= 3.33 and y <= 6.67", "unreadable", Reason.NOT_UNDERSTOOD),
        ("[3.33, 6.67] or [1, 2]", "unreadable", Reason.NOT_UNDERSTOOD),
        ("[1/0, 2]", "unreadable", Reason.UNDEFINED),
    ],
)
def test_each_end_of_an_interval_is_marked_by_the_rule(text, verdict, reason):
    mark = expect("[10/3, 20/3]", "interval", {"places": 2}, unit="dollars").mark(text)
    assert (mark.verdict, mark.reason) == (verdict, reason)


def test_a_dash_between_other_than_plain_numbers_subtracts():
    assert expect("[1-sqrt(2), 1-sqrt(2)]", "interval").mark("1-√2").verdict == "correct"


@pytest.mark.parametrize(
    ("answer", "text", "score"),
    [
        *[("{1, 2}", text, 1) for text in ("{1, 2}", "2, 1", "1,2", "1; 2", "x = 1 or x = 2", "x=1,x=2", "x = 1, 2",
                                           "1 and 2", "1, 2, 2/2", "[1, 2]", r"\{1, 2\}", "x ∈ {1, 2}", "S = {2, 1}",
                                           "x1, x2 = 1, 2", "1\n2", "1, 2,", "x₁ = 1; x₂ = 2", "x = 2/2 = 1, x = 2")],
        ("{1, 2, 3}", "1, 2, and 3", 1),
        ("{1.5, 2.5}", "1,5; 2,5", 1),
        ("{1.5, 2.5}", "1,5, 2,5", 1),
        ("{1000, 2}", "1,000, 2", 1),
        ("{1, 250}", "1,250", 1),
        ("{3, 1}", "log(8, 2), 1", 1),
        ("{-2, 2}", "x = ±2", 1),
        ("{-2, 2}", "x = +-2", 1),
        ("{1+sqrt(2), 1-sqrt(2)}", r"1 \pm \sqrt2", 1),
        ("{sqrt(2)}", "√2, 2/√2", 1),
        ("{5}", "(2+3)", 1),
        ("{1/3}", "1/3, log_8(2)", 1),
        ("{1/3}", "log_8(2), 1/3", 1),
        ("{5, 6}", "(2+3), (2*3)", 1),
        *[("{}", text, 1) for text in ("{}", "∅", "none", "no real solutions")],
        ("{}", "0", 0),
        ("{0}", "{}", 0),
        ("{1, 2, 3}", "1, 2", F(2, 3)),
        ("{1, 2, 3}", "1, 2, 3, 4", F(2, 3)),
        ("{1, 2, 3}", "1, 2, 4", F(1, 3)),
        ("{1, 2, 3}", "1, 1, 1", F(1, 3)),
        ("{1, 2}", "0, 1, 2, 3, 4, 5", 0),
        ("{1/3, 5}", "0.333, 0.3333", 0),
        ("{1/3, 0.3334}", "0.333, 0.333", 1),
    ],
)  # fmt: skip
def test_a_set_ignores_order_and_repeats_and_hedging_gains_nothing(answer, text, score):
    mark = expect(answer, "set").mark(text)
    assert (mark.score, mark.verdict) == (score, {0: "incorrect", 1: "correct"}.get(score, "partial"))


def test_items_pair_one_to_one_where_tolerances_overlap():
    expected = expect("{1, 2}", "set", {"absolute": 1})
    assert expected.mark("1.5, 0.5").verdict == "correct"
    assert expected.mark("1.5").score == expected.mark("1.5, 1.5").score == F(1, 2)


@pytest.mark.parametrize(
    ("answer", "text"), [("{1250}", "1,250"), ("{1.5}", "1,5"), ("{1, 3}", "2+-1"), ("{1, 2, 3}", "1,2, 3")]
)
def test_commas_that_are_right_only_when_split_the_other_way_are_for_review(answer, text):
    assert expect(answer, "set").mark(text).verdict == "review"


@pytest.mark.parametrize("text", ["x=1 x=2", "x not in {1, 2}", "{{1}, {2}}", "[1, [2]]"])
def test_what_only_looks_like_the_right_items_is_unreadable(text):
    assert expect("{1, 2}", "set").mark(text).verdict == "unreadable"


@pytest.mark.parametrize("kind", ["set", "list", "interval"])
@pytest.mark.parametrize(
    ("unit", "text"), [("thousand dollars", "x = [3, 5] thousand dollars"), ("percent", "[3, 5]%")]
)
def test_a_unit_may_follow_the_closing_bracket(kind, unit, text):
    assert expect("[3, 5]", kind, unit=unit).mark(text).verdict == "correct"


def test_a_set_can_hold_expressions():
    expected = expect("{a, -2*a}", "set", variables=["a", "x"])
    assert [expected.mark(text).score for text in ("x = -2a or x = a", "a, 2a-a")] == [1, F(1, 2)]


@pytest.mark.parametrize(
    ("text", "score", "reason"),
    [
        *[(text, 1, None) for text in ("2, 2, -0.333", "[2, 2, -1/3]", "(2,2,-1/3)", "r = 2; 2; −0,333",
            "a = 2, b = 2, c = -1/3")],
        ("2, 2, 7", F(2, 3), Reason.SOME_RIGHT),
        ("2, 2", F(2, 3), Reason.SOME_RIGHT),
        ("2, 2, -1/3, 9", F(2, 3), Reason.SOME_RIGHT),
        ("2, 2, -0.3", F(2, 3), Reason.TOO_FEW_DIGITS),
        ("-1/3, 2, 2", F(1, 3), Reason.WRONG_ORDER),
        ("-2, -2, 1/3", 0, Reason.WRONG_SIGN),
        ("2 2 -1/3", 0, Reason.NOT_UNDERSTOOD),
        ("2, , -1/3", 0, Reason.NOT_UNDERSTOOD),
    ],
)  # fmt: skip
def test_a_list_keeps_order_and_repeats(text, score, reason):
    mark = expect("2, 2, -1/3", "list").mark(text)
    assert (mark.score, mark.reason) == (score, reason)


def test_a_unit_after_the_last_item_serves_them_all():
    expected = expect("1.5, 2", "list", unit="thousand dollars")
    verdicts = [
        expected.mark(text).verdict for text in ("1.5, 2 thousand dollars", "1500, 2000 dollars", "1.5, 2 dollars")
    ]
    assert verdicts == ["correct", "review", "review"]
