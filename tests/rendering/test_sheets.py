import re

import pytest

from surd.errors import Fault
from surd.rendering import Style, lay_out, to_terminal, write_pages
from surd.rendering.formats.md import for_github
from surd.solving import draw

SOURCE = """
    title: Costs <b> & more
    parameters: {n: 7}
    tolerance: {places: 2}
    prompt: Share $\\sqrt{{ n }}$ out.
    parts:
      a: {ask: First, answer: 86415 / n, solution: Divide carefully.}
      b: {ask: Second, answer: 808 / n^2, unit: dollars <u>}
      c: {ask: Third, kind: choice, options: [{text: Left, right: true, feedback: Hidden praise}, Right]}
    solution: The long story.
    hints: [A nudge.]
"""


@pytest.fixture
def written(exercise, tmp_path):
    def write(format="html", templates=None):
        variant = draw(exercise(SOURCE), "the-seed")
        pages = [lay_out(variant.exercise.title, code, "Zoë <i>", [variant]) for code in ("AAA", "BBB")]
        write_pages(pages, tmp_path / "out", format, Style(templates))
        files = (path for path in (tmp_path / "out").rglob("*") if path.is_file())
        return {path.relative_to(tmp_path / "out").as_posix(): path.read_text("utf-8") for path in files}

    return write


@pytest.mark.parametrize("format", ["html", "md"])
def test_a_sheet_holds_no_answer_and_its_solution_holds_them_all(written, format):
    files = written(format)
    for secret in ("12,345", "808/49", "16.49", "Divide carefully", "The long story"):
        assert secret in files[f"solutions/AAA.{format}"]
        assert secret not in files[f"sheets/AAA.{format}"] + files["class.html"]
    assert not re.search("the-seed|Hidden praise|A nudge", files[f"sheets/AAA.{format}"])


def test_a_sheet_stands_alone_and_keeps_text_as_text(written):
    files = written()
    sheet = files["sheets/AAA.html"]
    assert "Costs &lt;b&gt; &amp; more" in sheet
    assert "Zoë &lt;i&gt;" in sheet
    assert "<u>" not in sheet + files["solutions/AAA.html"]
    assert "<msqrt>" in sheet
    assert re.findall(r"url\((\w+)|<script|<link|src=", sheet) == ["data"]
    assert sheet.count("2 decimal places") == 1
    assert files["class.html"].count('<article class="sheet">') == 2


def test_a_rule_that_a_whole_sheet_shares_is_said_once(exercise):
    variants = [draw(exercise(SOURCE), seed) for seed in (1, 2)]
    assert str(lay_out("Two", "AAA", "", variants).sheet).count("2 decimal places") == 1


def test_a_teachers_templates_replace_the_bundled_ones(written, tmp_path):
    (tmp_path / "sheet.css").write_text("h1 > b { color: teal }", "utf-8")
    (tmp_path / "page.html").write_text(
        "<style>{{ css }}</style>School{% for s in sheets %}{{ s }}{% endfor %}", "utf-8"
    )
    assert written(templates=tmp_path)["sheets/BBB.html"].startswith("<style>h1 > b { color: teal }</style>School")


@pytest.mark.parametrize("format", ["html", "md"])
def test_every_sheet_is_written_though_a_teachers_page_shows_only_the_first(written, tmp_path, format):
    (tmp_path / "page.html").write_text("{{ sheets | first }}", "utf-8")
    assert {f"sheets/BBB.{format}", f"solutions/BBB.{format}"} <= written(format, tmp_path).keys()


@pytest.mark.parametrize("template", ["\n{{ sheet.titel }}", "\n{% if %}"])
def test_a_slip_in_a_teachers_template_names_its_line(written, tmp_path, template):
    (tmp_path / "sheet.html").write_text(template, "utf-8")
    with pytest.raises(Fault, match=r"sheet\.html:2: "):
        written(templates=tmp_path)


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("Let $x^2$ be.", "Let $x^2$ be."),
        (r"A $5\%$ rise in the $n$th.", r"A $`5\%`$ rise in the $`n`$th."),
        ("So\n$$\\operatorname{MAE} = 1$$\nthen", "So\n```math\n\\mathrm{MAE} = 1\n```\nthen"),
    ],
)
def test_maths_is_written_as_github_needs_it(markdown, expected):
    assert for_github(markdown) == expected


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        (r"$\sqrt{\frac{808}{49}}$", "√(808/49)"),
        (r"$\frac{a + b}{2c}$", "(a+b)/(2c)"),
        (r"$\frac{1}{2}x^{10} - e^{-x}$", "(1/2)x¹⁰ − e^(−x)"),
        (r"$2\sqrt[3]{8} + 6/{\frac13} + \frac{1}{xy}$", "2(8^(1/3)) + 6/(1/3) + 1/(xy)"),
        (r"$e^{xy} - e^{x}y + {x^2}^3 + \frac12|x|$", "e^(xy) − (e^x)y + (x²)³ + (1/2)|x|"),
        (r"$\begin{pmatrix}1&2\\3&4\end{pmatrix} \overline{x}$", "(1   2;\n3   4)x\u0304"),
        (r"$\sqrt{2}x = \ln x \le \bar y$", "√2 x = ln x ≤ y\u0304"),
        ("**Pay** \\$5\nnow.\n\n- one\n- two", "Pay $5 now.\n\n - one\n - two"),
        ("| A | Bee |\n|:--|--:|\n| xy | 1 |", "    A   Bee\n    ──  ───\n    xy    1"),
    ],
)
def test_the_terminal_shows_maths_readably_and_without_ambiguity(markdown, expected):
    assert to_terminal(markdown) == expected
