import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from surd.exact import plain, symbol
from surd.marking import KINDS, Expected, Reason, Rules, expect

X, Y = symbol("x"), symbol("y")


def mark(answer, text, variables=("a", "b", "n", "x", "y", "z"), **options):
    return expect(answer, "expression", variables=variables, **options).mark(text)


EQUAL = [
    ("x-1", "(x^2-1)/(x+1)"), ("2*x", "2x"), ("x^2+x", "x(x+1)"), ("a*b", "ab"), ("exp(x)", "e^x"),
    ("sin(x)^2", "sin^2 x"), ("sin(2*x)^2", "sin^2 2x"), ("sin(x)^2", "sin²x"), ("sin(2*x)", "2 sin x cos x"),
    ("sin(x^2)", "sin x^2"), ("sin(x)^2", "sin(x)^2"), ("sin(x)/2", "sin x/2"), ("2*sin(x)", "sin x*2"),
    ("y*sin(x)", "sin(x)y"), ("-sin(x)", "sin -x"), ("ln(x)+1", "ln x + 1"), ("ln(2*x)", "ln 2x"),
    ("ln(x)*sqrt(y)", "ln x √y"), ("x^(y^z)", "x^y^z"), ("x*exp(-x)", "xe^-x"), ("exp(sin(2*x))", "e^sin 2x"),
    ("exp(-x^2/2)", r"e^{-\frac{x^2}{2}}"), ("x/2", r"\frac x2"), ("a/b", r"\frac ab"), ("x/2", "½x"), ("5*x/2", "2½x"),
    ("pi*x/2", r"\frac\pi2x"), ("x^2/2", r"x^2\frac{1}{2}"), ("x^n", "xⁿ"), ("x^(n+1)", "xⁿ⁺¹"),
    ("abs(x)", "sqrt(x^2)"), ("abs(x)", "√x^2"), ("x", "∛(x^3)"), ("ln(x)", "ln|x|"), ("ln(x^2)", "2ln|x|"),
    ("abs(x-2000)", "|2000-x|"), ("(a-x)^6000", "(x-a)^6000"), ("(a-x)^6000+1", "1+(x-a)^6000"),
    ("n*(n-1)", "n!/(n-2)!"), ("n!/(a!*(n-a)!)", "n(n-1)!/a!/(n-a)!"), ("(-1)^n", "-(-1)^(n+1)"),
    ("sqrt(x-2000)", "(x-2000)^0.5"), ("sqrt(1-x^2)", "sqrt((1-x)(1+x))"),
    ("sqrt((2*x-7)*(4-x))", "sqrt(-2x^2+15x-28)"), ("ln(x)+ln(y)+ln(z)", "ln(xyz)"),
    ("sqrt(0.0001-x^2)", "sqrt(1-10000x^2)/100"), ("sqrt(1-x^2-y^2)", "sqrt(1-(x^2+y^2))"), ("x^x", "exp(x ln x)"),
    ("2^x", "e^(x ln 2)"), ("0", "sin(x)^2+cos(x)^2-1"), ("1/(1+exp(-x))", "e^x/(e^x+1)"), ("2*x", "y = 2x"),
    ("2*x", "f'(x) = 2x"), ("2*x", "dy/dx = 2x"), ("x^2-1", "(x-1)(x+1) = x^2-1"), ("log(x)/log(2)", "log_2 x"),
    ("x", "𝑥"), ("1000*x", "1,000x"), ("x/20", "5%x"), ("1+exp(-1000*x^2)", "e^(-1000x^2)+1"),
    ("1000*1.05^n", "1000(1+0.05)^n"), ("sqrt(2)*x", "2x/√2"), ("exp(2*x)*sin(x)", "e^(2x)sinx"),
    ("x^(1/3)", r"\sqrt[3]{x}"), ("x^(1/n)", r"\sqrt[n]{x}"), ("x^2+1", "x**2 + 1"),
    ("abs(2*abs(x)-1)", "|2|x|-1|"), ("abs(3-2*abs(x+1))", "|3-2|x+1||"), ("abs(a)*b*abs(x)", "|a|b|x|"),
    ("abs(x)*y+abs(y)*x", "|x|y+|y|x"), ("sqrt(x-8)+sqrt(y-8)", "(x-8)^0.5+sqrt(y-8)"), ("e^(x+500)", "e^x e^500"),
    ("ln(x-10)+ln(y-10)+ln(z-10)", "ln((x-10)(y-10)(z-10))"), ("sqrt(-x^2+101x-2550)", "sqrt(101x-x*x-2550)"),
    ("(n-13)!", "(n-13)(n-14)!"), ("n!/(a!*(n-a)!)", "(n-1)!/((a-1)!(n-a)!)+(n-1)!/(a!(n-a-1)!)"),
    ("n!/(x!*(n-x)!)", "(n/x)(n-1)!/((x-1)!(n-x)!)"), ("-ln(x)/ln(2)", "log_(1/2) x"),
]  # fmt: skip
DIFFERENT = [
    ("abs(x-20)*x!", "(20-x)x!"), ("abs(x-2000)*(-1)^x", "(2000-x)(-1)^x"), ("x!*abs(y-2000)", "x!(2000-y)"),
    ("abs(x-2000)*sqrt(y-5)", "(2000-x)sqrt(y-5)"), ("x!*sqrt(1-y^2)", "x!(1-y^2)"), ("x!+y", "x!+y+sin(pi y)"),
    ("cos(x)+0.9999", "|cos(x)+0.9999|"), ("(x-5)^2+(y-7)^2-1", "|(x-5)^2+(y-7)^2-1|"), ("0", "sin(2^40 pi x)"),
    ("x", "sqrt(x^2)"), ("abs(x-2000)", "2000-x"), ("2000-x", "abs(x-2000)"), ("x+2000", "abs(x+2000)"),
    ("5-x/1000", "|0.001x-5|"), ("10^12-x", "|x-10^12|"), ("abs(x)", "abs(abs(x)-0.0001)+0.0001"),
    ("abs(x-3)+abs(x-3.001)", "abs(2x-6.001)"), ("abs(x*y)", "xy"), ("abs(x-y)", "x-y"), ("abs(x)*y", "x|y|"),
    ("abs(x+y)", "|x|+|y|"), ("abs(x-y-2000)", "2000+y-x"), ("abs(x^2-4000000)", "4000000-x^2"),
    ("abs(sqrt(x)-2000)", "2000-sqrt(x)"), ("abs(ln(x)-50)", "50-ln x"), ("abs(x*y*z)", "|xy|z"), ("0", "sin(pi x)"),
    ("0", "sin(16384 pi x)"), ("x/3", "0.333333333333333333333333333333333333x"),
    ("pi*x", "3.14159265358979323846264338327950288419716939937510582x"), ("sin(x)", "sin x + 10^-100"),
    ("sin(x)", "sin x + e^-200"), ("(a-x)^6000", "(x-a)^6000+1"), ("(a-x)^5999", "(x-a)^5999"),
    ("x", "x+(x-3)(x-2)(x+2)(x-5)"), ("1", "1+e^(-1000x^2)"), ("n!", "n(n-2)!"), ("x", "x^(9^9)"), ("x", "y"),
    ("1/3", "0.333"), ("abs(sin(x))", "sin x"), ("sqrt(x^2+0)", "x"), ("sqrt((x-9)^2+0*x^2)", "9-x"),
    ("abs(cos(x/100))", "cos(x/100)"), ("sin(x)", "sqrt(1-cos^2 x)"),
    ("abs(ln(x+20))", "ln(x+20)"), ("abs((x+150)^2-2997)", "(x+150)^2-2997"), ("abs(9+1/(x+y))", "9+1/(x+y)"),
]  # fmt: skip


@pytest.mark.parametrize(("answer", "text"), EQUAL)
def test_expressions_that_agree_wherever_both_are_defined_are_equal(answer, text):
    assert mark(answer, text).verdict == "correct"


@pytest.mark.parametrize(("answer", "text"), DIFFERENT)
def test_expressions_that_differ_anywhere_are_not(answer, text):
    assert mark(answer, text).verdict == "incorrect"


@pytest.mark.parametrize(
    ("answer", "text", "reason"),
    [
        ("ln(abs(x))", "ln x", Reason.NARROWER_DOMAIN),
        ("sqrt((x+20)*(y+20))", "sqrt(x+20)sqrt(y+20)", Reason.NARROWER_DOMAIN),
        ("ln(abs(x+100))+ln(y-2)", "ln(x+100)+ln(y-2)", Reason.NARROWER_DOMAIN),
        ("ln(abs(y))/x!", "ln(y)/x!", Reason.NARROWER_DOMAIN),
        ("abs(a*b*x)", "|a|b|x|", Reason.OTHER_READING),
        ("ln(x^2)", "2 ln x", Reason.NARROWER_DOMAIN),
        ("x", "sqrt(x)^2", Reason.NARROWER_DOMAIN),
        ("sqrt(x*y)", "√x√y", Reason.NARROWER_DOMAIN),
        ("x", "x+0*sqrt(2000-x)", Reason.NARROWER_DOMAIN),
        ("sqrt(x)", "sqrt(-x)", Reason.NARROWER_DOMAIN),
        ("pi*exp(x)+pi", "pi e^x + pi + 10^-300", Reason.UNDECIDED),
        ("1/(2*x)", "1/2x", Reason.OTHER_READING),
        ("exp(2*x)", "e^2x", Reason.OTHER_READING),
        ("exp(-2*x)", "e^-2x", Reason.OTHER_READING),
        ("x^2*exp(3*x)", "x^2e^3x", Reason.OTHER_READING),
        ("sqrt(2*x)", "√2x", Reason.OTHER_READING),
        ("1/(2*sqrt(x))", "1/2√x", Reason.OTHER_READING),
        ("x/2+1/(3*y)", "1/2x+1/3y", Reason.OTHER_READING),
        ("x*sqrt(2)", "sqrt 2x", Reason.OTHER_READING),
        ("log10(x)", "log x", Reason.OTHER_READING),
        ("ln(2*x+2)", "log2(x+1)", Reason.OTHER_READING),
        ("x^2", "x2", Reason.OTHER_READING),
        ("(x+1)*sin(2*x)", "sin 2x (x+1)", Reason.OTHER_READING),
        ("x", "x = 2x", Reason.SIDES_DISAGREE),
    ],
)
def test_what_cannot_be_settled_is_for_review(answer, text, reason):
    result = mark(answer, text)
    assert (result.verdict, result.reason) == ("review", reason)


@pytest.mark.parametrize(
    "text", ["X", "t", "x/0", "x/(x-x)", "x+sqrt(-4)", "sqrt(-1-x^2)", "diff(x)", "x+", "x, y", "sinh(x)"]
)
def test_what_is_not_an_expression_in_the_variables_is_unreadable(text):
    assert mark("x", text).verdict == "unreadable"


@pytest.mark.parametrize(
    ("domain", "answer", "text", "verdict"),
    [
        ("positive", "x", "sqrt(x^2)", "correct"),
        ("positive", "ln(abs(x))", "ln x", "correct"),
        ("positive", "abs(x-1)", "x-1", "incorrect"),
        ("integer", "0", "sin(pi x)", "correct"),
        ("integer", "cos(pi*x)", "(-1)^x", "correct"),
        ("integer", "x+1", "(x^2-1)/(x-1)", "correct"),
        ("integer", "0", "sin(pi x/2)", "incorrect"),
        ("integer", "abs(x-2000)", "2000-x", "incorrect"),
    ],
)
def test_a_variable_keeps_to_its_domain(domain, answer, text, verdict):
    assert mark(answer, text, {"x": domain}).verdict == verdict


@pytest.mark.parametrize(
    ("names", "answer", "text"),
    [
        (["theta"], "2*theta", "2θ"),
        (["phi"], "2*phi", r"2\varphi"),
        (["lambda", "t"], "exp(-lambda*t)", r"e^{-\lambda t}"),
        (["x_1", "x_2"], "x_1*x_2", "x₁x2"),
        (["e"], "2*e+1", "2e+1"),
        (["rate", "r"], "rate*r", "r rate"),
        (["t", "T"], "t/T", "tT^-1"),
    ],
)
def test_declared_names_are_read_in_their_usual_spellings(names, answer, text):
    assert mark(answer, text, names).verdict == "correct"


def test_bars_round_a_quadratic_matter_however_close_its_roots_are():
    for root in range(-40, 40, 3):
        quadratic = f"x^2 + {-2 * root - 1}x + {root * (root + 1)}"
        assert mark(quadratic, f"|{quadratic}|").verdict == "incorrect", root


def test_a_long_sum_of_absolute_errors_is_within_the_budget():
    terms = [f"|{7 * count}-a|" for count in range(40)]
    assert mark("+".join(terms), "+".join(reversed(terms))).verdict == "correct"


def test_the_opposite_expression_is_a_wrong_sign():
    assert mark("x-1", "1-x").reason == Reason.WRONG_SIGN
    assert mark("x^2+1", "-x^2-2").reason is None


def test_a_mark_holds_the_expression_for_following_through():
    assert mark("x", "2x(y+1)").value == 2 * X * (Y + 1)
    assert mark("x", "0^x").value in (None, 0**X)


FORMS = {
    "integer": (["12", "+12", "012", "$12"], ["12.0", "24/2", "3*4", "1.2e1", "--12"], "12"),
    "decimal": (["-0.25", "-.25", "-0,25", "-2.5e-1", "-2.5x10^-1", "-1/4 = -0.25"],
        ["-1/4", "0-0.25", "-25%", "-0.5^2"], "-1/4"),
    "lowest-terms": (["7/2", "3 1/2", "3.5", "(7/2)", "14/4 = 7/2"],
        ["14/4", "3 2/4", "3+1/2", "-7/-2", "3.5/1", "7*(1/2)", "sqrt(49)/2"], "7/2"),
}  # fmt: skip
EXPRESSION_FORMS = [
    ("lowest-terms", "x/2+sqrt(x)", ["x/2+x^(1/2)", "(1/2)x+√x", "0.5x+x^0.5"],
        ["2x/4+√x", "x/2+x^(2/4)", r"\frac{3x}{6}+√x", "3(x/6)+√x"]),
    ("expanded", "x^2+2*x+1", ["1+2x+x^2", "x*x+x+x+1", "(x^2+2x)+1"],
        ["(x+1)^2", "(x+1)^(1+1)",
     "x(x+2)+1", "x^2+2(x+1/2)", "x^2-(-2x-1)"]),
    ("expanded", "sqrt(x+1)+1/(x+2)", ["(x+1)^(1/2)+1/(x+2)"], ["sqrt(x+1)+2/(2(x+2))"]),
    ("factored", "4*x^2-4", ["4(x-1)(x+1)", "2*2(1-x)(-1-x)", "-4(1-x)(x+1)"],
        ["4(x^2-1)", "(2x-2)(2x+2)", "4x^2-4", "8(x/2-1/2)(x+1)"]),
    ("factored", "x^4-y^4", ["(x-y)(x+y)(x^2+y^2)"], ["(x^2-y^2)(x^2+y^2)"]),
    ("factored", "(x^2-1)^2", ["((x-1)(x+1))^2"], ["(x^2-1)^(1+1)"]),
    ("factored", "2*a*b*n*x*y+2", ["2(abnxy+1)"], ["2abnxy+2"]),
    ("factored", "x^2-1", ["(x-1)(x+1)"], ["x(x-1/x)", "x^2-x^0", "((x^2-1)^3)^(1/3)", "x(x-1)(x+1)/x"]),
    ("factored", "x^2-3", ["x^2-3"], ["(x-3^(1/2))(x+3^(1/2))"]),
    ("factored", "x^30-y^30", [], ["x^30-y^30"]),
    ("expanded", "(x+1)^2", [], ["(x+1)^(2+0x)"]),
    ("lowest-terms", "x*y/3", ["(2/3)x(1/2)y"], ["(2/6)xy", "(2/3)xy/2"]),
    ("lowest-terms", "1/3", ["1/3"], ["ln(2)/ln(8)", "pi/(3pi)"]),
    ("factored", "x^4+4", ["(x^2+2x+2)(x^2-2x+2)"], ["x^4+4"]),
    ("factored", "x^2-2", ["x^2-2"], ["(x-√2)(x+√2)"]),
    ("factored", "x^2-1/4", ["(2x-1)(2x+1)/4", "(x-1/2)(x+1/2)"], ["x^2-1/4"]),
    ("factored", "(x^2+2*x+1)/(x^2-4)", ["(x+1)^2/((x-2)(x+2))", "(x+1)(x+1)/(x-2)/(x+2)"], ["(x+1)^2/(x^2-4)"]),
    ("factored", "x*exp(x)+exp(x)", ["e^x(x+1)"], ["xe^x+e^x", "x exp(x)+e^x"]),
    ("factored", "exp(2*x)-1", ["(e^x-1)(e^x+1)"], ["e^(2x)-1"]),
    ("factored", "x^100+x^99", ["x^99(x+1)"], ["x^100+x^99", "x(x^99+x^98)"]),
]  # fmt: skip


@pytest.mark.parametrize("form", FORMS)
def test_a_number_must_be_written_in_the_form_asked_for(form):
    good, bad, answer = FORMS[form]
    expected = expect(answer, form=form)
    assert {text: expected.mark(text).verdict for text in good} == dict.fromkeys(good, "correct")
    assert {text: expected.mark(text).reason for text in bad} == dict.fromkeys(bad, Reason.WRONG_FORM)


@pytest.mark.parametrize(("form", "answer", "good", "bad"), EXPRESSION_FORMS)
def test_an_expression_must_be_written_in_the_form_asked_for(form, answer, good, bad):
    assert {text: mark(answer, text, form=form).verdict for text in good} == dict.fromkeys(good, "correct")
    assert {text: mark(answer, text, form=form).reason for text in bad} == dict.fromkeys(bad, Reason.WRONG_FORM)


small = st.integers(-9, 9)
linear = st.tuples(small.filter(bool), small, small).map(lambda c: c[0] * X + c[1] * Y + c[2])
products = st.lists(linear, min_size=1, max_size=4).map(sympy.prod)


def expecting(value, form=None):
    rules = Rules(form=form, variables={"x": "real", "y": "real"})
    return Expected("expression", KINDS["expression"].check(value, rules), rules)


@settings(max_examples=60)
@given(products, linear, st.integers(0, 40), st.integers(0, 3))
def test_an_expression_equals_its_expanded_and_factored_forms_and_no_perturbed_one(top, bottom, tiny, degree):
    expected = expecting(top / bottom)
    for same in (sympy.expand(top) / bottom, sympy.factor(top / bottom)):
        assert expected.mark(plain(same)).verdict == "correct"
        assert expected.mark(sympy.latex(same)).verdict == "correct"
        assert expected.mark(f"{plain(same)} + x^{degree}/10^{tiny}").verdict == "incorrect"


@settings(max_examples=30)
@given(products, st.sampled_from(["expanded", "factored", "lowest-terms"]))
def test_a_model_answer_is_put_in_the_form_asked_for(value, form):
    for written in (value, sympy.expand(value) / 6):
        expected = expecting(written, form)
        assert expected.mark(expected.model_answer()).verdict == "correct"


trees = st.recursive(
    st.sampled_from([X, Y, X, sympy.pi, sympy.Integer(2), sympy.Rational(-3, 7)]),
    lambda inner: st.one_of(
        st.tuples(inner, inner).map(lambda pair: pair[0] + pair[1]),
        st.tuples(inner, inner).map(lambda pair: pair[0] * pair[1]),
        inner.map(lambda each: 1 / (each**2 + 1)),
        inner.map(lambda each: sympy.sqrt(each**2 + 2)),
        inner.map(lambda each: sympy.log(each**2 + 1)),
        st.tuples(st.sampled_from([sympy.sin, sympy.cos, sympy.Abs, sympy.exp]), inner).map(
            lambda pair: pair[0](pair[1])
        ),
    ),
    max_leaves=6,
)


@settings(max_examples=100)
@given(trees)
def test_any_expression_reads_back_equal_from_sympys_text_and_latex_and_from_our_own(value):
    expected = expecting(value)
    first = expected.mark(plain(value))
    for text in (plain(value), sympy.latex(value), expected.model_answer(), first.read_as, first.read_as_latex):
        assert expected.mark(text).verdict == "correct", text
    assert expected.mark(f"{plain(value)} + 1/1000").verdict != "correct"
