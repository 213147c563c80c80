from fractions import Fraction
from html import unescape

import pyromark
import pytest
from hypothesis import given
from hypothesis import strategies as st

from surd.errors import Fault, Place
from surd.exact import sqrt, symbol
from surd.text import escaped, read_template
from surd.text.markdown import OPTIONS

NAMES = {
    "half": Fraction(5, 2),
    "mse": Fraction(808, 49),
    "big": 22760,
    "neg": -3,
    "root": sqrt(200),
    "few": (1, -2, 3),
    "many": tuple(range(5000)),
    "sum": symbol("x") + 1,
    "word": "a_b <i>$5 & *c*",
    "tag": "script",
}


def filled(source):
    return read_template(source, Place("t.yaml", 10), NAMES, {"secret": None}).fill(NAMES)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{{ half }}, {{ mse }}, {{ big }}, {{ neg }}", "2.5, 808/49, 22,760, −3"),
        ("{{ few }} or {{ [big, 1] }}", "1, −2, 3 or 22,760; 1"),
        ("{{ root }} or {{ mse | tex }}", r"$10\sqrt{2}$ or $\frac{808}{49}$"),
        (
            "{{ mse | places(2) }} {{ root | money }} {{ big | money }} {{ neg | money }}",
            r"16.49 \$14.14 \$22,760 −\$3",
        ),
        (
            "{{ half | percent }} {{ mse | percent(1) }} {{ half | signed }} {{ big | ungrouped }}",
            "250% 1,649.0% \\+2.5 22760",
        ),
        (r"$\frac{{ neg }}{{ big }} x^{{ neg }}$", r"$\frac{-3}{22{,}760} x^{-3}$"),
        ("${{ neg }}^2 - {{ neg }} + {{ mse }}^2$", r"${(-3)}^2 - {(-3)} + {\left(\frac{808}{49}\right)}^2$"),
        ("$2{{ sum }} = {{ sum }}$", "$2{(x + 1)} = {x + 1}$"),
        ("$x {{ neg | signed }} = {{ few | join('+') }}$", "$x -3 = {1 + (-2) + 3}$"),
        ("${{ half | money }} + {{ half | percent }}$", r"${\$2.50} + {250\%}$"),
        (r"${{ big }}{{ neg }} + {{ sum }}{{ sum }}$", "${22{,}760}{(-3)} + {(x + 1)}{(x + 1)}$"),
        (r"$\frac12{{ neg }} = x^{2}{{ sum }} = \pi\,{{ sum }}$", r"$\frac12{(-3)} = x^{2}{(x + 1)} = \pi\,{(x + 1)}$"),
        (r"${{ sum }} \ln x = 5 − {{ sum }} = {{ neg }}²$", r"${(x + 1)} \ln x = 5 − {(x + 1)} = {(-3)}²$"),
        ("$2{{ half }} = 1/{{ root }}$", r"$2{(2.5)} = 1/{\left(10\sqrt{2}\right)}$"),
        (r"$\ln {{ half }}$ $\log_2 {{ neg }}$", r"$\ln \,{2.5}$ $\log_2 {(-3)}$"),
        (r"${{ neg | signed }} + x^{{ half | signed }}$", "${-3} + x^{+2.5}$"),
        (r"$\text{ about }{{ half }} \le \${{ big }}$", r"$\text{ about }{2.5} \le \${22{,}760}$"),
        ("Pay ${{ half }} or ${{ big }}.", "Pay $2.5 or $22,760."),
        ("```\n{{ neg | pad(4) }} {{ big }} {{ word }}\n```", "```\n  -3 22760 a_b <i>$5 & *c*\n```"),
        ("{% if root > 14.1 and neg in [-3] %}yes{% else %}no{% endif %}\nnext", "yes\nnext"),
        ("{% for n in few %}\n{{ loop.index }}. {{ n }}\n{% endfor %}", "1. 1\n2. −2\n3. 3"),
        ("{{ few[2] }}. That is all.", "3\\. That is all."),
        ("{{ table(Mean_error=few[:1], B=['x|y']) }}", "| Mean error | B |\n| --: | :-- |\n| 1 | x\\|y |"),
    ],
)
def test_values_print_to_suit_where_they_stand(source, expected):
    assert filled(source) == expected


@given(st.text(st.sampled_from("ab1 .#$@_<>&~{}[]()\\*`|!-+=:"), min_size=1).map(str.strip).filter(bool))
def test_escaped_text_comes_out_as_that_text(text):
    assert unescape(pyromark.html(escaped(text), options=OPTIONS)) == f"<p>{text}</p>\n"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("{{ hlaf }}", "Did you mean 'half'"),
        ("{{ secret }}", "shown before marking"),
        ("{% if secret > 1 %}x{% endif %}", "shown before marking"),
        ("{{ 9 ** (9 ** 9) }}", "arithmetic"),
        ("{{ 1/3 }}", "arithmetic"),
        ("{{ root.subs('1') }}", "dot after a name"),
        ("{{ root['subs'] }}", "needs a list"),
        ("{{ root | attr('subs') }}", "unknown filter"),
        ("{{ range(9) }}", "unknown helper"),
        ("{% set a = 1 %}", "allows only"),
        ("{% include 'x' %}", "allows only"),
        ("{{ mse | places(999999) }}", "whole number up to"),
        ("{{-3}}", "minus sign"),
        ("{{ half", "doesn't parse"),
        ("a <b>bold</b>", "raw HTML"),
        ("[x](javascript:alert(1))", "link"),
        ("![x](/etc/passwd)", "image"),
        ("$5% off$", "bare %"),
        ("Pay ${{ half }}-${{ big }} each", "two prices"),
        ("{{ half }}*{{ big }}*{{ half }}", "emphasis"),
        (r"$\frca{1}{2}$", "doesn't typeset"),
    ],
)
def test_a_slip_in_text_is_explained_at_its_line(source, words):
    with pytest.raises(Fault) as caught:
        filled("First line.\n" + source)
    assert str(caught.value).startswith("t.yaml:11: ")
    assert words in str(caught.value)


@pytest.mark.parametrize(
    "source",
    [
        "<{{ tag }}>alert(1)",
        "<{% if neg > 0 %} {% endif %}script>",
        r"$x{% if neg < 0 %}\badcmd{% endif %}$",
        "[x](java{{ tag }}:alert(1))",
        "{% for a in many %}{% for b in many %}{% endfor %}{% endfor %}",
        "{% for a in many %}{{ many }}{% endfor %}",
        "{% if neg %}" * 300,
    ],
    ids=lambda source: source[:40],
)
def test_html_or_endless_work_cannot_be_put_together_from_pieces(source):
    with pytest.raises(Fault, match=r"^t\.yaml:10: "):
        filled(source)
