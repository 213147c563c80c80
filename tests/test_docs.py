"""The docs' examples run as tests, page by page, each page in a folder of its own."""

import doctest
import re
import runpy
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r'^(`{3,})(\w*)(?: title="([^"]+)")?\n(.*?)^\1$', re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_do_what_the_page_says(page, surd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for _, language, file, body in BLOCK.findall(page.read_text("utf-8")):
        if file:
            Path(file).parent.mkdir(parents=True, exist_ok=True)
            Path(file).write_text(body, "utf-8")
        elif language == "pycon":
            example, report = doctest.DocTestParser().get_doctest(body, names, page.name, str(page), 0), []
            doctest.DocTestRunner(optionflags=FLAGS).run(example, out=report.append, clear_globs=False)
            assert not report, "".join(report)
            names = example.globs
        elif language == "console":
            for line, shown in COMMAND.findall(body):
                program, *arguments = shlex.split(line, comments=True)
                assert program == "surd"
                result = surd(*arguments)
                assert result.exit_code == 0, result.stderr
                outputs = (result.stdout, result.stdout + result.stderr, result.stderr + result.stdout)
                checker = doctest.OutputChecker()
                assert not shown or any(checker.check_output(shown, got, FLAGS) for got in outputs), outputs[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
        assert (page.parent / target).exists(), target


def test_the_function_reference_is_current():
    made = runpy.run_path(str(ROOT / "docs" / "functions.py"))["reference"]()
    assert (ROOT / "docs" / "functions.md").read_text("utf-8") == made, "Run: python docs/functions.py"
