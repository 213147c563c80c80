"""PDF and Word files, read back as their readers would see them."""

import re
import shutil
import subprocess
import sys
import textwrap
import unicodedata
import zipfile
from xml.etree import ElementTree

import pypdf
import pytest
import yaml

from surd.bank import Bank, read_exercise
from surd.rendering import Style, lay_out, write_pages
from surd.solving import draw
from surd.text import escaped

AWKWARD = r"""#read("/x") $5 @x a_b_ <b> &amp; ~ {a} \n ]]> // /* "q" it's `c` ![i](x) --"""
both = pytest.mark.parametrize("format", ["pdf", "docx"])


def variant(prompt="P", parts=None, title="T", **fields):
    parts = parts or {"a": {"ask": "Q", "answer": "4321 + 1/8"}}
    fields = yaml.safe_dump({"title": title, "parts": parts, **fields}, allow_unicode=True, sort_keys=False)
    source = f"{fields}prompt: |\n" + textwrap.indent(f"{{% raw %}}\n{prompt}\n{{% endraw %}}\n", "  ")
    return draw(read_exercise(source, "own", "own.yaml"), "1")


@pytest.fixture
def printed(tmp_path):
    """Write one sheet, and give its file and the warnings."""

    def write(format, *variants, name="", paper="a4"):
        page = lay_out(variants[0].exercise.title, "K7M2", name, variants)
        warnings = write_pages([page], tmp_path, format, Style(paper=paper))
        return tmp_path / "sheets" / f"K7M2.{format}", warnings

    return write


def solution_of(sheet):
    return sheet.parent.parent / "solutions" / sheet.name


def pages_of(path):
    return [unicodedata.normalize("NFKC", page.extract_text()) for page in pypdf.PdfReader(path).pages]


def document_of(path):
    with zipfile.ZipFile(path) as package:
        parts = {name: ElementTree.fromstring(package.read(name)) for name in package.namelist() if ".png" not in name}
        targets = {f"word/{link.get('Target')}" for link in parts["word/_rels/document.xml.rels"]}
        assert targets <= set(package.namelist())
    document = parts["word/document.xml"]
    assert all(cell[-1].tag.endswith("}p") for cell in document.iterfind(".//{*}tc")), "Word refuses such a cell"
    return document


def text_of(path):
    """Without white space, which neither format's reader gives back faithfully."""
    text = "".join(pages_of(path) if path.suffix == ".pdf" else document_of(path).itertext())
    return "".join(unicodedata.normalize("NFKC", text).split())


def places_of(path):
    """Where each stretch of text starts, in points from the left and from the bottom, and the size of its page."""
    found = []
    for page in pypdf.PdfReader(path).pages:

        def note(text, matrix, text_matrix, font, size, box=page.mediabox):
            if text.strip():
                found.append((text.strip(), *pypdf.mult(text_matrix, matrix)[4:], float(box.width), float(box.height)))

        page.extract_text(visitor_text=note)
    return found


@both
def test_every_exercise_of_the_bank_prints_with_its_solution(printed, format):
    variants = [draw(exercise, "1") for exercise in Bank().exercises()]
    sheet, warnings = printed(format, *variants)
    assert not warnings
    for path in (sheet, solution_of(sheet)):
        text = text_of(path)
        titles = [unicodedata.normalize("NFKC", drawn.exercise.title) for drawn in variants]
        assert [title for title in titles if "".join(title.split()) not in text] == []
        assert "\\" not in text


@both
def test_only_the_solutions_hold_the_answer(printed, format):
    sheet, _ = printed(format, variant(solution="Add them up."))
    for secret in ("4,321.125", "Addthemup."):
        assert secret in text_of(solution_of(sheet))
        assert secret not in text_of(sheet)


@both
def test_awkward_text_comes_out_as_that_text(printed, format):
    raw = f"{{% raw %}}{escaped(AWKWARD)}{{% endraw %}}"
    parts = {"a": {"kind": "choice", "ask": raw, "options": [{"text": raw, "right": True}, {"text": "Other"}]}}
    prompt = f"{escaped(AWKWARD)}\n\n| H |\n|--|\n| {escaped(AWKWARD)} |\n\n```\n{AWKWARD}\n```"
    sheet, warnings = printed(format, variant(prompt, parts, AWKWARD), name=AWKWARD + "\x07")
    assert text_of(sheet).count("".join(AWKWARD.split())) == 7
    assert not warnings


@both
def test_text_in_a_formula_is_never_run(printed, format):
    sheet, _ = printed(format, variant(r"$\phantom{\text{\#panic()}} \operatorname{std}.x \text{\#panic()} a//b$ end"))
    assert "#panic()" in text_of(sheet)
    assert "end" in text_of(sheet)


@both
def test_accented_greek_and_cyrillic_names_print(printed, format):
    sheet, warnings = printed(format, variant(), name="Zoë Łęcka Nguyễn Ψαρά Жуков")
    assert "ZoëŁęckaNguyễnΨαράЖуков" in text_of(sheet)
    assert not warnings


def test_a_character_that_no_font_has_is_reported(printed):
    sheet, (in_name, elsewhere) = printed("pdf", variant("a \U0005abce b"), name="Li \U0005abcd")
    assert "K7M2" in in_name
    assert "U+5ABCD" in in_name
    assert "U+5ABCE" in elsewhere
    assert "Li?" in text_of(sheet)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_both_papers(printed, paper, size):
    box = pypdf.PdfReader(printed("pdf", variant(), paper=paper)[0]).pages[0].mediabox
    assert (round(box.width), round(box.height)) == size
    in_twentieths = document_of(printed("docx", variant(), paper=paper)[0]).find(".//{*}pgSz").attrib.values()
    assert tuple(round(int(length) / 20) for length in in_twentieths) == size


def long_variant(parts=14):
    return variant(parts={f"p{at}": {"ask": f"Question {at}?\n\nMore.", "answer": "1"} for at in range(parts)})


def check_pages(pages):
    assert len(pages) > 1
    for number, page in enumerate(pages, 1):
        assert re.search(rf"Sheet K7M2\W+Page {number} of {len(pages)}", page)
        assert page.count("Question") == page.count("Answer") > 0
    assert "".join(pages).count("Question") == 14


def test_a_long_exercise_flows_on_and_each_part_keeps_its_answer_line(printed):
    check_pages(pages_of(printed("pdf", long_variant())[0]))


def test_a_part_that_is_taller_than_a_page_loses_nothing(printed):
    ask = "\n\n".join(f"Line {at}." for at in range(90))
    places = places_of(printed("pdf", variant(parts={"a": {"ask": ask, "answer": "1"}}))[0])
    assert len([text for text, _, up, *_ in places if "Line" in text and up > 50]) == 90


def test_wide_tables_formulas_and_code_stay_on_the_page(printed):
    numbers = [f"{at},234.5" for at in range(1, 31)]
    table = f"| Year | {' | '.join(numbers)} |\n{'|--:' * 31}|\n| Paid | {' | '.join(numbers)} |"
    terms = " + ".join(f"({at} - 12.5)^2" for at in range(100, 120))
    prompt = f"{table}\n\n$$\\sqrt{{\\frac{{{terms}}}{{20}}}}$$\n\n${'9' * 150}$\n\n```\n{'Estimate  ' * 11}\n```"
    sheet, _ = printed("pdf", variant(prompt))
    assert all(0 < across < width - 50 for _, across, _, width, _ in places_of(sheet))
    assert all(text_of(sheet).count(number) >= 2 for number in numbers)
    assert text_of(sheet).count("12.5") == 20
    for grid in document_of(printed("docx", variant(prompt))[0]).iterfind(".//{*}tblGrid"):
        assert sum(int(*column.attrib.values()) for column in grid) <= 11906 - 2 * 1020


def test_each_sheet_of_the_class_starts_on_a_front_page(tmp_path):
    sizes = {"AAA": 1, "BBB": 11, "CCC": 1, "DDD": 1}
    write_pages([lay_out("T", code, "", [long_variant(size)]) for code, size in sizes.items()], tmp_path, "pdf")
    codes = ["".join(set(re.findall("|".join(sizes), page))) for page in pages_of(tmp_path / "class.pdf")]
    assert codes == ["AAA", "", "BBB", "BBB", "CCC", "", "DDD"]


def test_word_gets_its_own_equations_tables_and_pictures(tmp_path):
    source = r"""
title: T
prompt: |
  $\sqrt{\frac{808}{49}}$ and $90\degree$

  {{ table(A=[1, 2]) }} {{ plot.scatter([1, 2], [3, 4], alt="Two points") }}
parts:
  a: {ask: Q, answer: 1}
"""
    page = lay_out("T", "K7M2", "", [draw(read_exercise(source, "own", "own.yaml"), "1")])
    assert not write_pages([page], tmp_path, "docx")
    document = document_of(tmp_path / "sheets" / "K7M2.docx")
    root, angle = document.iterfind(".//{*}oMath")
    assert [root.findtext(f"{{*}}rad//{{*}}f/{{*}}{half}//{{*}}t") for half in ("num", "den")] == ["808", "49"]
    assert "".join(angle.itertext()).startswith("90")
    assert document.find(".//{*}docPr").get("descr") == "Two points"
    assert "".join("".join(document.find(".//{*}tbl").itertext()).split()) == "A12"
    assert "K7M2" in (tmp_path / "class.html").read_text(encoding="utf-8")


def test_a_formula_that_word_has_no_form_for_is_shown_as_latex_and_reported(printed):
    sheet, (warning,) = printed("docx", variant('$5"$ and $90\\degree$'))
    assert '$5"$' in warning
    assert '5"and90' in text_of(sheet)


def test_each_word_file_of_several_batches_has_its_own_formulas(tmp_path):
    source = "title: T\nparameters: {n: 'integer(100, 999)'}\nprompt: $x_{{ n }}$\nparts:\n  a: {ask: Q, answer: n}\n"
    drawn = [draw(read_exercise(source, "own", "own.yaml"), "1", sheet=sheet) for sheet in range(120)]
    write_pages((lay_out("T", f"S{at}", "", [one]) for at, one in enumerate(drawn)), tmp_path, "docx")
    for at, one in enumerate(drawn):
        assert f"x{one.parameters['n']}" in text_of(tmp_path / "sheets" / f"S{at}.docx")


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_shows_a_word_file_with_every_formula_and_page_number(printed, tmp_path):
    formulas = r"$|y - 3|$ $(a - b)^2$ ${}= 2$ $x^*$ $[0, 1)$ $\underbrace{a + b}_c$"
    formulas += r" $$\begin{aligned} a &= b \\ &= c \end{aligned}$$"
    sheet, _ = printed("docx", variant(formulas), long_variant())
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", tmp_path, sheet]
    subprocess.run(command, check=True, capture_output=True, timeout=120)
    pages = pages_of(tmp_path / "K7M2.pdf")
    assert "¿" not in "".join(pages), "LibreOffice's sign for a formula that it can't read"
    check_pages([pages[0].replace("Answer", "", 1), *pages[1:]])


@pytest.mark.parametrize(("format", "package"), [("pdf", "typst"), ("docx", "pypandoc")])
def test_without_the_extra_the_message_says_how_to_install_it(surd, tmp_path, monkeypatch, format, package):
    monkeypatch.setitem(sys.modules, package, None)
    ended = surd("worksheet", Bank().summaries()[0].id, "--copies", 1, "--format", format, "--out", tmp_path / "out")
    assert ended.exit_code == 1
    assert "pip install pypandoc-binary typst" in ended.stderr
    assert not list(tmp_path.iterdir())
