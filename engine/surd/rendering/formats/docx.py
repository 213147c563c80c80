"""Sheets as Word files, with equations that Word can edit."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from markupsafe import Markup

from surd.rendering.formats import Style
from surd.rendering.formats.html import Pages
from surd.rendering.layout import Page
from surd.rendering.printing.equations import Pandoc
from surd.rendering.printing.word import Batch

# Enough exercises to make pandoc's start-up cheap, and few enough to keep its memory small.
_EXERCISES_IN_A_BATCH = 100


def write(pages: Iterable[Page], folder: Path, style: Style) -> list[str]:
    pandoc, html, waiting = Pandoc(), Pages(style), iter(pages)
    unset: list[str] = []

    def written() -> Iterator[Markup]:
        for first in waiting:
            together = [first, *islice(waiting, _EXERCISES_IN_A_BATCH // max(len(first.sheet.exercises), 1))]
            views, batch = [view for page in together for view in page], Batch(pandoc, style.paper)
            for view, file in zip(views, batch.files(views), strict=True):
                (folder / ("solutions" if view.is_solution else "sheets") / f"{view.code}.docx").write_bytes(file)
            unset.extend(batch.unset)
            yield from (html.body(page.sheet) for page in together)

    html.write_class(written(), folder / "class.html")
    warnings = ["--templates shapes class.html only: the Word files have Surd's layout."] * bool(style.templates)
    if unset:
        warnings.append(f"Word has no equation for ${unset[0][:80]}$, so it is shown as LaTeX. Write it another way.")
    return warnings
