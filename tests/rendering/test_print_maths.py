"""Formulas on paper: what typst makes of them, and how long ones are broken."""

import json

import pytest
import typst
from matplotlib._mathtext_data import tex2uni

from surd.errors import Fault
from surd.marking import expect
from surd.rendering.printing.breaking import breakable, lines
from surd.rendering.printing.typst_maths import formula
from surd.rendering.templates import ROOT

CONSTRUCTS = r"""
\boxed{x} ; \phantom{x}y ; \big( x \Big) ; \color{red} x ; \cancel{x} \bcancel{x} \xcancel{x} ; \underbrace{a+b}_{c}
\begin{cases} a & x<0 \\ b & \text{else} \end{cases} ; \begin{array}{l|r}1&2\\ \hline 3\end{array} ; \binom{n}{k}
\begin{align}a&=b\tag{1}\\&=c\end{align} ; \begin{matrix}\end{matrix} ; \left\{a\right. ; \left(a \middle| b\right)
\overset{a}{=} \xrightarrow{b} ; \operatorname*{arg\,min}_a f ; \mathbb{R}\boldsymbol\beta\mathcal{N}\mathrm{d}
\widehat{ab} \overline{xy} \vec x \ddot x \underline x \overrightarrow{ab} \check x \mathring x
f'' x'^2 {}^{2}x ; a\,b\;c\!d\ e\hspace{3mm} ; \text{"a" // /* b} ; {} ; \frac{}{} ; \sqrt{} ; x^{} ; \sqrt[3]{a,b;c}
"""
SUM = " + ".join(f"({at} - 2.5)^{{2}}" for at in range(12))


@pytest.fixture(scope="module")
def compiler():
    return typst.Compiler(root=ROOT / "print", ignore_system_fonts=True)


def is_valid(tex):
    try:
        return bool(formula(tex))
    except Fault:
        return False


def test_every_construct_and_symbol_that_a_web_page_shows_compiles(compiler):
    constructs = [tex for line in CONSTRUCTS.strip().splitlines() for tex in line.split(" ; ")]
    symbols = list(filter(is_valid, (rf"a \{name} b" for name in tex2uni)))
    assert r"a \cap b" in symbols
    sources = [formula(tex, display).source for tex in constructs + symbols for display in (False, True)]
    document = '#import "style.typ": *\n' + "\n\n".join(f"${source}$" for source in sources)
    assert compiler.compile(document.encode(), format="pdf").startswith(b"%PDF")


def structure(tex, tmp_path):
    path = tmp_path / "formula.typ"
    path.write_text(f"#metadata(${formula(tex).source}$.body) <it>", encoding="utf-8")
    return json.loads(typst.query(path, "<it>", field="value", one=True, ignore_system_fonts=True))


def test_a_power_of_a_fraction_is_not_a_fraction_of_a_power(tmp_path):
    power = structure(r"{\frac13}^2", tmp_path)
    assert (power["t"]["text"], power["base"]["body"]["denom"]["text"]) == ("2", "3")


def test_a_root_covers_the_whole_fraction(tmp_path):
    root = structure(r"\sqrt[3]{\frac{808}{49}}", tmp_path)
    assert [part["text"] for part in (root["index"], root["radicand"]["num"], root["radicand"]["denom"])] == [
        "3",
        "808",
        "49",
    ]


@pytest.mark.parametrize(
    ("tex", "value"),
    [
        (rf"\frac{{{SUM}}}{{12}}", "251/12"),
        (rf"1 - \frac{{{SUM}}}{{2 + 10}} \cdot 2", "1 - 251/6"),
        (rf"3 \sqrt{{\frac{{{SUM}}}{{12}}}}", "3 sqrt(251/12)"),
        (rf"\frac{{1}}{{4}} \left({SUM}\right)", "251/4"),
    ],
)
def test_a_long_formula_is_broken_into_lines_of_the_same_value(tex, value):
    broken = lines(tex)
    assert len(broken) > 1
    assert all(map(is_valid, broken))
    typed = "".join(line.removeprefix("{}") for line in broken).replace("[", "(").replace("]", ")")
    assert expect(value, tolerance="exact").mark(typed).verdict == "correct"


@pytest.mark.parametrize(
    "tex", [rf"1 / \frac{{{SUM}}}{{12}}", rf"\sqrt{{{SUM}}}^3", rf"\sqrt[3]{{{SUM}}}", r"\frac{1}{2}"]
)
def test_a_formula_stays_as_it_is_where_rewriting_could_change_it(tex):
    assert breakable(tex) == tex
