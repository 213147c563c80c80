import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from surd.marking import Reason, expect

TOO_MUCH = [
    "9^9^9", "2e-800000000", "1000000!", "sin(10^99999)", "sin(10^999)", "0.5^10^9", "exp(exp(exp(9)))", "(9!)!",
    "10^9999*10^9999", "pi^pi^pi^pi", "1e" + "9" * 900, "2^(10^9999)", "sqrt(2)^10^50", "1" * 1001,
    "1*" + "(" * 51 + "1" + ")" * 51, "-" * 51 + "1", "1" + "^1" * 51, "√" * 51 + "1", "sin " * 51 + "1",
    "1" + "%" * 51, "-(" * 26 + "1" + ")" * 26, "(" * 499 + "1" + ")" * 499,
]  # fmt: skip


@pytest.mark.parametrize("kind", ["number", "expression", "set", "interval"])
@pytest.mark.parametrize("text", TOO_MUCH, ids=lambda text: text[:20])
def test_a_response_past_a_limit_is_unreadable(kind, text):
    mark = expect("3", kind, variables=["x"]).mark(text)
    assert (mark.verdict, mark.reason) == ("unreadable", Reason.PAST_LIMIT)


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        ("1", "(" * 50 + "1" + ")" * 50),
        ("1", "-" * 50 + "1"),
        ("1", "0-1/(" * 50 + "1" + ")^1" * 50),
        ("500", "+".join("1" * 500)),
        ("1", "*".join("1" * 500)),
        ("1", "0" * 999 + "1"),
        ("4.48", "(1+0.05/8760)^(8760*30)"),
        ("2.72", "(1+10^-12)^(10^12)"),
        ("999000", "1000!/998!"),
        ("1", "1^(10^100)"),
        ("2", "2^10000/2^9999"),
    ],
    ids=lambda text: text[:20],
)
def test_a_large_but_fair_response_is_marked_and_shown(answer, text):
    mark = expect(answer, tolerance={"places": 2}).mark(text)
    assert mark.verdict == "correct"
    assert mark.read_as
    assert mark.read_as_latex
    assert mark.value > 0


@pytest.mark.parametrize("separator", "=,")
def test_comparing_many_huge_numbers_is_paid_for(separator):
    text = separator.join(f"e^{20000 + count}" for count in range(120))
    assert expect("{1, 2, 3}", "set").mark(text).reason == Reason.PAST_LIMIT


def test_all_the_answers_that_a_reading_is_judged_against_share_one_budget():
    expected = expect("abs(x)", "expression", variables=["x"])
    reading = expected.read("sqrt(x^2)" + "+sin(x)-sin(x)" * 10)
    verdicts = [expected.judge(reading).verdict for _ in range(40)]
    assert (verdicts[0], verdicts[-1]) == ("correct", "unreadable")


def test_a_value_too_involved_for_sympy_is_given_rounded_or_not_at_all():
    assert float(expect("1").mark("ln(e^1000 - 1e-300)").value) == pytest.approx(1000)
    assert expect("x", "expression", variables=["x"]).mark("abs(e^1000 - 2e-300)x").value is None


def test_marking_works_in_any_thread():
    expected = expect("sqrt(2)*pi", tolerance="exact")
    texts = ["9^9^9", "2pi/√2", "4.44", "1000000!"] * 25
    with ThreadPoolExecutor(4) as pool:
        verdicts = [mark.verdict for mark in pool.map(expected.mark, texts)]
    assert verdicts == ["unreadable", "correct", "incorrect", "unreadable"] * 25


def test_a_plain_number_needs_no_heavy_library_and_no_response_needs_sympy():
    script = """
import sys, surd
surd.expect("40/3").mark("13.3")
print(sorted({"sympy", "lark", "mpmath"} & set(sys.modules)))
surd.expect("sqrt(2)*x", "expression", variables=["x"]).mark("2x/sqrt 2")
print("sympy" in sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=True)
    assert run.stdout.split() == ["[]", "False"]
