"""PDF and Word files, beside running pandoc (and typst) once for each file."""

import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pypandoc
import typst

from measure import HERE, SURD, Cost, Row, process
from surd.bank import Bank
from surd.rendering import Page, environment, lay_out, write_pages
from surd.solving import draw_quiz

PAYMENTS = str(HERE / "payments.yaml")
LESSON = str(HERE / "lessons.quiz.yaml")


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        yield _converting("200 copies of payments.yaml", PAYMENTS, 200, "pdf", 5, folder / "pdf")
        yield _converting("200 copies of payments.yaml", PAYMENTS, 200, "docx", 2, folder / "docx")
        yield _converting("20 copies of the 16-exercise sheet", LESSON, 20, "pdf", 2, folder / "lesson")
        for format in ("pdf", "docx"):
            command = (
                *SURD,
                "worksheet",
                PAYMENTS,
                "--copies",
                200,
                "--format",
                format,
                "--out",
                folder / f"all-{format}",
            )
            yield Row(f"`surd worksheet --format {format}`, 200 copies of payments.yaml", process(command))


def _converting(work: str, what: str, copies: int, format: str, goal: float, folder: Path) -> Row:
    """Both start from sheets that are drawn and laid out. Only Surd also writes the file for the whole class."""
    quiz = Bank().quiz(what)
    pages = [lay_out(quiz.title, f"S{sheet}", "", draw_quiz(quiz, "1", sheet)) for sheet in range(copies)]
    ours = _wall(lambda: write_pages(pages, folder / "surd", format))
    sources = _as_markdown(pages, folder / "markdown")
    theirs = _wall(lambda: [_convert(source, format) for source in sources])
    tools = "pandoc and typst" if format == "pdf" else "pandoc"
    return Row(f"{work} with solutions, to {format}", ours, f"{tools} once per file", theirs, goal)


def _as_markdown(pages: list[Page], folder: Path) -> list[Path]:
    """Plots are drawn beforehand, so the other side isn't charged for them."""
    from surd.rendering.plots import picture

    folder.mkdir(parents=True)
    template, sources = environment().get_template("worksheets/sheet.md"), []
    for at, view in enumerate(view for page in pages for view in page):
        text, *plots = template.render(sheet=view).split("](plot:")
        for number, rest in enumerate(plots):
            address, _, after = rest.partition(")")
            (folder / f"{at}-{number}.svg").write_bytes(picture(f"plot:{address}", "svg"))
            text += f"]({at}-{number}.svg){after}"
        sources.append(folder / f"{at}.md")
        sources[-1].write_text(text, encoding="utf-8")
    return sources


def _convert(source: Path, format: str) -> None:
    target = source.with_suffix(".typ" if format == "pdf" else ".docx")
    command = [pypandoc.get_pandoc_path(), "--standalone", "--from", "gfm", source, "--output", target]
    subprocess.run([*command, "--variable", "mainfont=Libertinus Serif"], check=True, capture_output=True)
    if format == "pdf":
        typst.compile(target, source.with_suffix(".pdf"))


def _wall(work: Callable[[], object]) -> Cost:
    start = time.perf_counter()
    work()
    return Cost(time.perf_counter() - start)
