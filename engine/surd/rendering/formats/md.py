"""Sheets as Markdown that GitHub renders."""

import re
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from pathlib import Path

import pyromark
from markupsafe import Markup

from surd.rendering.formats import Style
from surd.rendering.formats.html import Pages
from surd.rendering.layout import Page
from surd.rendering.templates import environment
from surd.text.markdown import OPTIONS, PLOT_SCHEME

_PLOT = re.compile(rf"(?<=\]\(){PLOT_SCHEME}[^)\s]*")
# GitHub reads Markdown inside $…$ first, so these would be eaten there.
_FRAGILE = re.compile(r"\\[^a-zA-Z]|[*<>\[`]|[^a-zA-Z0-9]_|_[^a-zA-Z0-9]")


def write(pages: Iterable[Page], folder: Path, style: Style) -> list[str]:
    html, template = Pages(style), environment(style.templates).get_template("worksheets/sheet.md")

    def written() -> Iterator[Markup]:
        for page in pages:
            for name, view in (("sheets", page.sheet), ("solutions", page.solution)):
                text = _PLOT.sub(lambda plot: _saved(plot[0], folder), for_github(template.render(sheet=view)))
                (folder / name / f"{view.code}.md").write_bytes(re.sub(r"\n{3,}", "\n\n", text).encode())
            yield html.body(page.sheet)

    html.write_class(written(), folder / "class.html")
    return []


def for_github(markdown: str) -> str:
    """The same Markdown, with its maths in the forms that GitHub's own parser leaves alone."""
    if "$" not in markdown:
        return markdown
    source, pieces, done = markdown.encode(), [], 0
    for event, span in pyromark.events_with_range(markdown, options=OPTIONS):
        match event:
            case {"InlineMath": str(tex)} | {"DisplayMath": str(tex)}:
                start, end = span["start"], span["end"]
                line = source[source.rfind(b"\n", 0, start) + 1 : start]
                is_alone = not line.strip(b" ") and source[end : end + 1] in (b"\n", b"")
                is_apart = line[-1:] in (b"", b" ", b"(") and not source[end : end + 1].isalnum()
                shown = _maths(tex, "DisplayMath" in event, is_apart, len(line) if is_alone else None)
                pieces += [source[done:start], (shown.replace("|", r"\vert ") if line[:1] == b"|" else shown).encode()]
                done = end
    return b"".join([*pieces, source[done:]]).decode()


def _maths(tex: str, display: bool, is_apart: bool, indent: int | None) -> str:
    tex = " ".join(tex.replace(r"\operatorname", r"\mathrm").split())  # GitHub refuses \operatorname
    if display and indent is not None:
        return f"```math\n{' ' * indent}{tex}\n{' ' * indent}```"
    tex = rf"\displaystyle {tex}" if display else tex
    return f"${tex}$" if is_apart and not _FRAGILE.search(tex) else f"$`{tex}`$"


def _saved(address: str, folder: Path) -> str:
    """GitHub shows no inline image, so each plot is a file."""
    from surd.rendering.plots import picture

    path = folder / "plots" / f"{blake2b(address.encode(), digest_size=10).hexdigest()}.svg"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(picture(address, "svg"))
    return f"../plots/{path.name}"
