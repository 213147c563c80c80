from fractions import Fraction

import pytest

from surd.errors import Fault, Place
from surd.exact import plain
from surd.formulas import read_formula, with_numbers


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("0.1 + 0.2 == 0.3", "true"),
        ("1 + 2^3 * 2", "17"),
        ("-2^2", "-4"),
        ("2^3^2", "512"),
        ("2.5e-3", "1/400"),
        ("7 // 2 + 7 % 2 + -7 // 2", "0"),
        ("[1, 2, 3] * 2 - [1, 1, 1]", "[1, 3, 5]"),
        ("[[1, 2], [3, 4]] / 2", "[[1/2, 1], [3/2, 2]]"),
        ("sum([1, -2, 3] > 0)", "2"),
        ("[1, 2, 3] > 1 and not [1, 2, 3] == 3", "[false, true, false]"),
        ("1 < [1, 2, 3] <= 2", "[false, true, false]"),
        ("0 != 0 and 1/0 > 1", "false"),
        ("[p - q for p, q in zip([5, 1], [2, 3]) if p > q]", "[3]"),
        ("[[i * j for j in range(i)] for i in [1, 3]]", "[[0], [0, 3, 6]]"),
        ("[4, 5, 6][1:][-1] + [4, 5, 6][[2, 0]][1]", "10"),
        ("'a^b' if 2 in [1, 2] else 'no'", "a^b"),
        ("5 in interval(3, 5, '[)')", "false"),
        ("[0, 57, 68][[0, 57, 68] > 0]", "[57, 68]"),
        ("[n for n in integers(3, 5, 5) if 2 < n < 8]", "[5, 5, 5]"),
        ("interval(-inf, ln(1))", "(-oo, 0]"),
        ("3 × 4 − 1  # a comment", "11"),
        ("sqrt(2) * sqrt(8) + log(e)", "5"),
    ],
)
def test_formulas_are_exact_and_go_through_lists(value, source, expected):
    assert plain(value(source)) == expected


def test_an_author_may_use_the_name_of_a_constant_a_function_or_a_keyword(value):
    assert value("mean([e, mean, lambda])", e=1, mean=2, **{"lambda": 6}) == 3


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("paymnts", "Did you mean 'payments'"),
        ("meen(payments)", "Did you mean 'mean'"),
        ("payments.count", "dot after a name"),
        ("__import__('os')", "unknown function"),
        ("(lambda: 1)()", "not a formula"),
        ("f'{1}'", "not part of the formula language"),
        ("[1,000, 2]", "leading zero"),
        ("1,250", "stray comma"),
        ("[1,500, 2,600]", "two numbers"),
        ("(3, 5)", "open one"),
        ("inf + 1", "needs a number"),
        ("2x", "2*x"),
        ("5%", "decimal"),
        ("mean()", "Write mean(x, weights=)"),
        ("mean([])", "empty list"),
        ("round('a')", "the text 'a'"),
        ("1/(2 - 2)", "division by zero"),
        ("1/(log(6) - log(2) - log(3))", "division by zero"),
        ("sqrt(-4)", "negative"),
        ("log(0)", "isn't positive"),
        ("tan(pi/2)", "undefined"),
        ("[1, 2] + [1]", "lists of 1 and 2"),
        ("payments[9]", "no item 9"),
        ("1 if payments > 1 else 2", "all(…)"),
        ("x > 1", "holds the symbol x"),
        ("'1' == 1", "can never equal"),
    ],
)
def test_a_slip_is_explained_at_its_line(value, source, words):
    with pytest.raises(Fault) as caught:
        value(source, payments=(1, 2, 3))
    assert str(caught.value).startswith("f.yaml:3: ")
    assert words in str(caught.value)


@pytest.mark.parametrize(
    "source",
    [
        "9^9^9^2",
        "1e999999999",
        "repeat(1, 10^10)",
        "range(10^100)",
        "integers(10^9, 1, 2)",
        "repeat(repeat(repeat(1, 9999), 9999), 9999)",
        "[[a for b in range(9999)] for a in range(9999)]",
        "[1 for a in range(9999) for b in range(9999) if false]",
        "product(repeat(10^2000, 999))",
        "sum(1 / range(1, 9999))",
        "sum(sqrt(range(9999)))",
        "exp(10^9)",
        "exp(exp(exp(9)))",
        "exp(10^9 * log(9) + x)",
        "factorial(10^6)",
        "choose(10^9, 10^8)",
        "(x + 1)^10^6",
        "expand((x + y + 1)^900)",
        "factor(x^999 - 1)",
        "subs(2^x, x, 10^12)",
        "sin(10^2000)",
        "(" * 500 + "1" + ")" * 500,
        "-" * 5000 + "1",
        "+".join("1" * 9000),
    ],
    ids=lambda source: source[:40],
)
def test_a_formula_that_asks_too_much_is_refused(value, source):
    with pytest.raises(Fault, match=r"^f\.yaml:3: "):
        value(source)


def test_only_parameters_may_draw():
    with pytest.raises(Fault, match="only under 'parameters'"):
        read_formula("integer(1, 6)", Place("f.yaml", 1), {})


@pytest.mark.parametrize(
    ("source", "latex"),
    [
        ("a - b", "3 - (-2)"),
        ("b^2 * (a + 1)", r"(-2)^{2} \times (3 + 1)"),
        ("third^2", r"\left(\frac{1}{3}\right)^{2}"),
        ("-(a - 1) / 2", r"\frac{-(3 - 1)}{2}"),
        ("mean(r^2)", r"\frac{1^{2} + (-4)^{2}}{2}"),
        ("rmse(r)", r"\sqrt{\frac{1^{2} + (-4)^{2}}{2}}"),
        ("a * 2 if a > 5 else a / 2", r"\frac{3}{2}"),
    ],
)
def test_working_puts_the_numbers_in_with_the_brackets_that_they_need(source, latex):
    names = {"a": 3, "b": -2, "third": Fraction(1, 3), "r": (1, -4)}
    assert with_numbers(read_formula(source, Place("f"), names), names) == latex
