import json
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from surd import exact
from surd.errors import Fault
from surd.exact import Interval

fractions = st.fractions(-(10**6), 10**6, max_denominator=5000).map(exact.bounded)
positives = st.fractions(Fraction(1, 5000), 10**7, max_denominator=5000).map(exact.bounded)
x = exact.symbol("x")


def as_decimal(value):
    return Decimal(str(sympy.N(sympy.sympify(value), 80)))


@given(positives)
def test_a_root_is_the_very_expression_that_sympy_makes(value):
    expected = sympy.sqrt(sympy.Rational(value))
    assert exact.to_sympy(exact.sqrt(value)) == expected
    assert exact.plain(exact.sqrt(value)) == str(expected)


@given(fractions, positives, st.integers(-3, 8))
def test_rationals_and_roots_round_as_decimal_does(coefficient, radicand, places):
    for value in (coefficient, exact.bounded(exact.to_sympy(coefficient) * exact.sqrt(radicand))):
        with localcontext(prec=100):
            expected = as_decimal(value).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
        assert exact.round_to(value, places) == Fraction(expected)
        assert exact.floor_scaled(value, places) == sympy.floor(sympy.sympify(value) * sympy.Integer(10) ** places)
        if value != 0:
            assert exact.magnitude(value) == as_decimal(value).adjusted()


@pytest.mark.parametrize(
    ("value", "places", "text"),
    [("5/2", 0, "3"), ("-5/2", 0, "-3"), ("1/8", 2, "0.13"), ("-1/1000", 2, "0.00"), ("1250", -2, "1300")],
)
def test_halves_round_away_from_zero(value, places, text):
    assert exact.fixed(Fraction(value), places) == text


@given(positives, positives, fractions)
def test_comparison_agrees_with_sympy(first, second, third):
    left, right = exact.sqrt(first), exact.bounded(exact.sqrt(second) + exact.to_sympy(third))
    assert exact.compare(left, right) == sympy.sign(sympy.sympify(left) - right)


def test_values_that_are_equal_in_disguise_compare_and_round_as_equal():
    half = (sympy.log(6) - sympy.log(2)) / sympy.log(9)
    assert exact.compare(half, Fraction(1, 2)) == 0
    assert exact.round_to(half, 0) == 1
    assert exact.sign(sympy.log(6) - sympy.log(2) - sympy.log(3)) == 0
    assert exact.compare(sympy.pi + sympy.Rational(1, 10**150), sympy.pi) == 1


def test_a_long_power_is_kept_as_a_power_and_gives_all_its_digits():
    value = exact.power(Fraction(201, 200), 360)
    assert exact.latex(value) == "1.005^{360}"
    assert exact.round_to(value, 60) == round(Fraction(201, 200) ** 360, 60)


@pytest.mark.parametrize(
    ("base", "exponent", "value"),
    [(-8, "1/3", -2), (4, "-1/2", "1/2"), (-1, "-3", -1), (0, "0", 1), ("2/3", "-2", "9/4"), (27, "2/3", 9)],
)
def test_powers_stay_real_and_rational(base, exponent, value):
    assert exact.power(exact.bounded(Fraction(base)), exact.bounded(Fraction(exponent))) == Fraction(value)


@pytest.mark.parametrize(
    ("base", "exponent"),
    [(9, 9**9), (Fraction(1, 9), 10**20), (0, -1), (0, x), (-4, Fraction(1, 2)), (x, 10**6), (2, x + 10**9)],
)
def test_huge_and_undefined_powers_are_faults(base, exponent):
    with pytest.raises(Fault):
        exact.power(base, exponent)


@pytest.mark.parametrize(
    ("value", "written", "latex"),
    [
        (Fraction(5, 2), "2.5", "2.5"),
        (Fraction(-808, 49), "−808/49", r"-\frac{808}{49}"),
        (22760, "22,760", "22{,}760"),
        ((1200, 5), "1,200; 5", r"1{,}200;\ 5"),
        (exact.sqrt(Fraction(3800, 3)), "10√114/3", r"\frac{10\sqrt{114}}{3}"),
        (Interval(0, None, False, False), "(0, ∞)", r"\left(0,\ \infty\right)"),
    ],
)
def test_values_are_shown_as_people_write_them(value, written, latex):
    assert (exact.written(value), exact.latex(value)) == (written, latex)


def test_a_decimal_inside_an_expression_stays_a_decimal():
    assert exact.latex(sympy.exp(sympy.Rational("2.83"))) == "e^{2.83}"
    assert exact.latex(x**2 / 2 - sympy.Rational("14.8") * x) == r"\frac{x^{2}}{2} - 14.8 x"


@pytest.mark.parametrize(
    "value",
    [
        7,
        True,
        Fraction(-1, 3),
        "1/3",
        (1, ("a", ())),
        Interval(None, 2, False),
        exact.sqrt(8),
        sympy.factor(2 * x + 2),
        sympy.exp(x) / sympy.pi + abs(x),
        exact.power(Fraction(21, 20), 100) - 1,
    ],
    ids=str,
)
def test_a_value_survives_json(value):
    back = exact.decode(json.loads(json.dumps(exact.encode(value))))
    assert (back, type(back)) == (value, type(value))


@pytest.mark.parametrize(
    "data", ["x", "1/0", None, 1.5, {"eval": [1]}, {"Add": [{"text": "__import__('os')"}, 1]}, {"Pow": [9, 9**9]}]
)
def test_damaged_stored_values_are_faults(data):
    with pytest.raises(Fault):
        exact.decode(data)
