from fractions import Fraction as F

import pytest

from surd.marking import Reason, expect


def each(table):
    return [(key, text) for key, texts in table.items() for text in texts]


READS_AS = {
    F(1, 2): [".5", "0.50", "+.5", "½", r"$\frac12$", r"\(\dfrac{1}{2}\)", r"\frac 1 2", "1⁄2", "¹⁄₂", "1÷2", "0,5",
              r"\boxed{\tfrac{1}{2}}", "50%", "50 %", r"50\%", "50 percent", "５０％", "sin(pi/6)", "cos(π/3)", "2^-1",
              "2⁻¹",
              r"$$0.5$$", '"0.5"', "0.5.", "5e-1", "5E−1", "0{,}5", "٠٫٥", "ln 2/ln 4", "log_4 2", "log(2, 4)",
              "log(2,4)"],
    5: ["5.", "005", "5.000", "'5", "=5", "'=5", "≈5", "~5", "about 5", "\u200b5\ufeff", "\t5\r\n", "--5", "|−5|",
        "√25", "𝟓", r"\left|-5\right|",
        r"\sqrt[3]{125}", "∛125", "cbrt(125)", "SQRT(25)", "Abs(-5)", "[2+3]", "{2+3}", "（２＋３）",
        "e^ln 5", "exp(ln(5))", "log10(100000)", r"\log_{2}32", "log₂ 32", "sqrt(5)^2", "√5√5", r"\text{5}", "+ 5"],
    -3: ["-3", "−3", "–3", "—3", "‐3", "‑3", "‒3", "﹣3", "－3", "- 3", "'-3", "’-3", "-$3", "$-3", "-3 €",
        "(-27)^(1/3)", "-3^1", "-√9"],
    F(5, 2): ["2 1/2", "2½", "2 ½", r"2\frac{1}{2}", r"2\frac12", "2 and 1/2", "2\u00a01/2", "2 2/4", "2,5", "2,50",
              "1 1/4 + 1 1/4", "3 3/4 ÷ 1 1/2", "3 3/4 / 1 1/2", "2 1 / 2"],
    F(-5, 2): ["-2 1/2", "−2½", r"-2\frac{1}{2}", "-(2 1/2)"],
    F(808, 49): ["808/49", "16 24/49", "16 240/490", r"\frac{808}{49}", "808 / 49"],
    22760: ["22,760", "22 760", "22\u202f760", "22\u2009760", "22'760", r"22\,760", r"22,\! 760", "22{,}760",
        "$22,760.00", "22.760,00"],
    F(2469, 2): ["1,234.50", "1.234,50", "1 234,5", "1 234.5", "1234,500", "1,234 1/2", "£1,234.5"],
    F(123456789, 100): ["1 234 567,89", "1.234.567,89", "1 234 567.89"],
    F(3, 2): [r"{1+2\over 2}", "log_(1/4)(1/8)", r"\log_{\sqrt{4}}\sqrt8"],
    1234567: ["1,234,567", "1.234.567", "1 234 567", "12,34,567"],
    F(1, 8): ["0,125", "1/2^3", "2^-3", "12.5%", "12 1/2%", "12½%"],
    3 * 10**8: ["3e8", "3E+8", "3x10^8", "3 X 10^8", "3×10⁸", "3*10**8", r"3\times10^{8}", r"3 \cdot 10^8", "3·10^(8)"],
    512: ["2^3^2", "2**3**2", "8³", "2^(3^2)"],
    -4: ["-2^2", "-2²", "2*-2", "2(-2)", "-8/2"],
    120: ["5!", "(2+3)!", "5·4!", "3!*20", "5!=120", "√25*4!"],
    9: ["6/2(1+2)", "(3)(3)", "3(3)", "(3)3", "3 x 3"],
    3: [r"2\frac{3}{2}", "||-1|-4|", "|-1||-3|", "|1|+|2|", "sec^2(pi/3)-1", "tan²(π/3)", "cot^2(pi/6)", "3 csc(pi/2)",
        "3+sin(pi)"],
    F(1, 3): [r"\frac13", r"0.\overline{3}", "0.3\u0305", "33 1/3%"],
    F(1, 6): [r"0.1\overline6", r"\frac{1}{\frac{12}{2}}", r"\frac{\frac12}3"],
}  # fmt: skip


@pytest.mark.parametrize(("value", "text"), each(READS_AS))
def test_a_typed_number_is_read_as_its_value(value, text):
    mark = expect(str(value), tolerance="exact").mark(text)
    assert (mark.verdict, mark.score, mark.value, mark.response) == ("correct", 1, value, text)
    assert expect(str(value + 1), tolerance="exact").mark(text).verdict == "incorrect"


UNREADABLE = {
    (Reason.NOT_UNDERSTOOD, 0): ["mean(1, 2)", "(1+2", "*3", "1.2.3", "1,23,4", "x", "inf", "nan", "#DIV/0!", "?", "|3",
                                 "__import__('os')", "sin^-1(1)", "%", "asin(1)", "①"],
    (Reason.NOT_UNDERSTOOD, 1): ["3)", "3, 4", "3;4", "3!!", "3°", "3±1", "3<4", "3¢"],
    (Reason.NOT_UNDERSTOOD, 2): ["5 6", "3+", "3 or 4", "2 3/2", "1+*2", "(3]", "2 1.5/2", "3 cats", "3\n4", "½ y",
        "3-Jan"],
    (Reason.NOT_UNDERSTOOD, 3): ["5% 6", "10 20", "12 3456"],
    (Reason.NOT_UNDERSTOOD, 4): ["2^3 000", "1/2 1/4", "2^3 4", "3.5 1/2", "MAE="],
    (Reason.UNDEFINED, 0): ["sqrt(-4)", "ln(0)", "ln(-1)", "tan(pi/2)", "0^0", "0^-1", "log(8, 1)", "0.5!", "csc(pi)"],
    (Reason.UNDEFINED, 1): ["1/0", "0/0", "1/(3-3)", "1/sin(pi)", "(-8)^0.5", "(-1)!", "1/(sqrt(2)^2-2)", "1/0 = 3"],
}  # fmt: skip


@pytest.mark.parametrize(("why", "text"), each(UNREADABLE))
def test_what_is_not_a_number_is_unreadable_at_its_place(why, text):
    mark = expect("3").mark(text)
    assert (mark.verdict, mark.reason, mark.position) == ("unreadable", *why)
    assert (mark.score, mark.costs_attempt, mark.response) == (0, False, text)


@pytest.mark.parametrize("text", ["", "  ", "\t\n", "\u00a0", "\u200b", "'"])
def test_nothing_typed_is_blank(text):
    assert expect("0").mark(text).verdict == "blank"


@pytest.mark.parametrize(
    ("text", "usual", "other"),
    [
        ("1,250", "1250", "1.25"),
        ("1/2pi", "pi/2", "1/(2*pi)"),
        ("e^2pi", "pi*exp(2)", "exp(2*pi)"),
        ("√2π", "pi*sqrt(2)", "sqrt(2*pi)"),
        ("1/√(2)π", "pi/sqrt(2)", "1/(pi*sqrt(2))"),
        ("log(1000)", "ln(1000)", "3"),
        ("log 2 + log 5", "ln(10)", "1"),
        ("13·3", "39", "13.3"),
        ("($10)", "10", "-10"),
        ("2e+1", "20", "2*e+1"),
        ("1 234/567", "801/567", "1234/567"),
        ("0.1(6)", "0.6", "1/6"),
        ("0.666...", "0.666", "2/3"),
        ("log(1,250)/2pi", "pi*ln(1250)/2", "log10(1.25)/(2*pi)"),
    ],
)
def test_only_the_less_usual_reading_being_right_is_for_review(text, usual, other):
    assert expect(usual, tolerance="exact").mark(text).verdict == "correct"
    mark = expect(other, tolerance="exact").mark(text)
    assert (mark.verdict, mark.reason, mark.score, mark.costs_attempt) == ("review", Reason.OTHER_READING, 0, False)
    assert expect("77", tolerance="exact").mark(text).verdict == "incorrect"


@pytest.mark.parametrize(
    ("answer", "text", "verdict"),
    [
        ("1.25", "1,250", "correct"),
        ("1250", "1,250", "review"),
        ("1.25", "1.250", "correct"),
        ("1250", "1.250", "review"),
        ("1250000", "1,250,000", "correct"),
        ("1234.5", "1,234.5", "correct"),
    ],
)
def test_decimal_comma_swaps_the_usual_reading(answer, text, verdict):
    assert expect(answer).mark(text, decimal_comma=True).verdict == verdict


LABELS = {
    "correct": ["MAE = 16.49", "R^2: 16.49", "R² ≈ 16.49", "≈ 16.49", "E[X] = 808/49", "1a: 16.49",
                "P(X > 1 or X = 0) = 16.49", "e = 16.49", "Answer: a = 16.49", "808/49 ≈ 16.5", "808/49 = 16.49",
                "16.49 = 808/49", "MSE = 808/49 ≈ 16.49", "808/49 = 16 24/49", r"\hat{y} \approx 16.49",
                "808/49 = 16.489795918367346", "the mean of 3 and 4 is: 16.49", "808/49 ≈ 16"],
    "review": ["808/49 = 17.49", "17.49 = 808/49", "808/49 = 16.4", "3 = 4", "16.49 = 16.4 = 16"],
    "incorrect": ["MAE = 17", "35/2 = 17.5", "53/3 ≈ 17.67"],
    "unreadable": ["x >= 16.49", "x <= 16.49", "x != 16.49", "x ≠ 16.49", "x = 3 or x = 16.49", "3 or x = 16.49",
        "16.49 = MSE", "="],
}  # fmt: skip


@pytest.mark.parametrize(("verdict", "text"), each(LABELS))
def test_labels_are_ignored_and_sides_must_agree(verdict, text):
    mark = expect("808/49", tolerance={"places": 2}).mark(text)
    assert (mark.verdict, mark.costs_attempt) == (verdict, verdict != "unreadable")


UNITS = {
    "correct": ["2.29", "2.29 thousand dollars", "2.29 thousand", "2.29 Thousand Dollars.", "$2.29 thousand", "2.29k",
                "$2.29K", "16/7 thousand", "MAE = 16/7 ≈ 2.29 thousand dollars", "2.29 thousands",
                r"2.29\text{ thousand dollars}", "2.29 thousand $"],
    "review": ["2290 dollars", "2.29 dollars", "2,286 dollars", "$2,290", "2290 USD"],
    "incorrect": ["2290", "2290 thousand dollars", "5 dollars", "5 thousand"],
    "unreadable": ["2.29 million dollars", "2.29 euros", "2 thousand 290", "thousand"],
}  # fmt: skip


@pytest.mark.parametrize(("verdict", "text"), each(UNITS))
def test_words_of_the_unit_are_allowed_and_its_scale_is_watched(verdict, text):
    assert expect("16/7", tolerance={"places": 2}, unit="thousand dollars").mark(text).verdict == verdict


@pytest.mark.parametrize(
    ("unit", "text"),
    [
        ("percent", "12.5%"),
        ("percent", "12.5 per cent"),
        ("percent", "12 1/2 percent"),
        ("%", "12,5 %"),
        ("percentage points", "12.5 percentage points"),
        ("m^2", "12.5 m²"),
        ("m²", "12.5m^2"),
        ("km/h", "12.5 km/h"),
        ("degrees", "12.5°"),
        ("degrees", r"12.5^\circ"),
        ("m/s/s", "12.5 m/s/s"),
        ("km/h", "12.5 KM per H"),
        ("(thousands of dollars) squared", "12.5 thousand dollars squared"),
        ("°C", "12.5 °C"),
        ("dollars per year", "$12.50 per year"),
        ("dollars per year", "12.50 dollars/year"),
        ("seconds", "12.5 seconds"),
        ("seconds", "12.5 secs"),
        ("seconds", "12.5 sec(0) sec"),
        ("minutes", "12.5 min."),
        ("hours", "12.5hrs"),
        ("thousand claims", "12.5 thou"),
        ("dollars squared", "12.5 squared dollars"),
        ("euros", "12,50 EUR"),
        ("inches", "12.5 inch"),
        ("dollars", "US$12.50"),
    ],
)
def test_a_number_may_carry_its_own_unit(unit, text):
    assert expect("12.5", tolerance="exact", unit=unit).mark(text).verdict == "correct"


@pytest.mark.parametrize(
    ("unit", "text"),
    [("km/h", "4 h/km"), ("m/s", "4 m/s/s"), ("mW", "4 MW"), ("thousand", "4 thousand thousand"), ("percentile", "4%")],
)
def test_another_unit_does_not_get_the_mark(unit, text):
    assert expect("4", unit=unit).mark(text).score == 0


def test_x_is_not_a_times_sign_where_it_is_a_variable():
    assert expect("3*10^8*x", "expression", variables=["x"]).mark("3x10^8").verdict == "correct"
    assert expect("3*10^8", variables=["x"]).mark("3x10^8").verdict == "unreadable"


@pytest.mark.parametrize(
    ("answer", "options", "text", "reason", "costs_attempt"),
    [
        ("40/3", {}, "-13.3", Reason.WRONG_SIGN, True),
        ("sqrt(2)", {"tolerance": "exact"}, "-2/√2", Reason.WRONG_SIGN, True),
        ("0.35", {}, "35", Reason.WRONG_SCALE, True),
        ("35", {"unit": "percent"}, "0.35", Reason.WRONG_SCALE, True),
        ("16/7", {"tolerance": {"places": 2}}, "2286", Reason.WRONG_SCALE, True),
        ("16000/7", {"tolerance": {"places": 2}}, "2.29", Reason.WRONG_SCALE, True),
        ("40/3", {}, "13", Reason.TOO_FEW_DIGITS, False),
        ("22761", {}, "22,760", Reason.TOO_FEW_DIGITS, False),
        ("sqrt(2)", {"tolerance": {"places": 3}}, "1.41", Reason.TOO_FEW_DIGITS, False),
        ("1/3", {"tolerance": "exact"}, "0.333", Reason.TOO_FEW_DIGITS, False),
        ("1/3", {}, "33%", Reason.TOO_FEW_DIGITS, False),
        ("1/2", {"form": "lowest-terms"}, "2/4", Reason.WRONG_FORM, False),
        ("1/2", {"form": "lowest-terms"}, "2/6", None, True),
        ("40/3", {}, "13.34", None, True),
        ("12", {}, "10", None, True),
        ("0.3", {}, "0", None, True),
    ],
)
def test_feedback_names_the_slip_and_keeps_the_answer_back(answer, options, text, reason, costs_attempt):
    mark = expect(answer, **options).mark(text)
    assert (mark.verdict, mark.reason, mark.costs_attempt) == ("incorrect", reason, costs_attempt)
    assert not any(character.isdigit() for character in mark.feedback)


@pytest.mark.parametrize(
    ("text", "plain", "latex"),
    [
        ("1,250", "1250", "1250"),
        ("16,49", "16.49", "16.49"),
        ("-007.50", "-7.50", "-7.50"),
        ("-2/4", "-2/4", r"-\frac{2}{4}"),
        ("16 24/49", "16 24/49", r"16\frac{24}{49}"),
        ("10√2", "10*sqrt(2)", r"10 \sqrt{2}"),
        ("1/2pi", "1/2*pi", r"\frac{1}{2} \pi"),
        ("log 7", "ln(7)", r"\ln\left(7\right)"),
        ("(-2)³", "(-2)^3", r"\left(-2\right)^{3}"),
        ("1.2e-3", "1.2e-3", r"1.2 \times 10^{-3}"),
    ],
)
def test_a_mark_says_how_the_response_was_read(text, plain, latex):
    mark = expect("1").mark(text)
    assert (mark.read_as, mark.read_as_latex) == (plain, latex)


def test_another_answer_can_be_fully_correct():
    expected = expect("1.959964", tolerance={"places": 3}, also=["2"])
    assert [expected.mark(text).verdict for text in ("1.96", "2", "2.1")] == ["correct", "correct", "incorrect"]
    assert expected.with_answer(3).mark("2").verdict == "incorrect"
