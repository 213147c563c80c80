"""Sheets as Word files."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from io import BytesIO
from itertools import count
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from markupsafe import Markup

from surd.rendering.layout import SheetView
from surd.rendering.printing import fitting
from surd.rendering.printing.breaking import lines
from surd.rendering.printing.equations import Pandoc
from surd.rendering.printing.tree import blocks, height
from surd.rendering.printing.xml import well_formed
from surd.rendering.templates import environment

_PARTS = {
    "[Content_Types].xml": "types.xml",
    "_rels/.rels": "package.xml",
    "word/styles.xml": "styles.xml",
    "word/settings.xml": "settings.xml",
}
_OWN_PARTS = {
    "word/_rels/document.xml.rels": "relationships.xml",
    "word/footer.xml": "footer.xml",
    "docProps/core.xml": "properties.xml",
}
# Text can't hold a "<", so only the templates can write these.
_EQUATION = re.compile(r"<equation (\d+)/>")
_PLOT = re.compile(r'<a:blip r:embed="(\w+)"')
_PICTURE_ID = re.compile(r'(?<=<wp:docPr id=")')


class Batch:
    """Some sheets whose formulas go through pandoc together. `unset` gathers those that stayed as LaTeX."""

    def __init__(self, pandoc: Pandoc, paper: str) -> None:
        self.unset: list[str] = []
        self._pandoc = pandoc
        self._formulas: dict[tuple[str, bool], int] = {}
        self._pictures: dict[str, bytes] = {}
        shared = {"fitting": fitting, "height": height, "lines": lines, "equation": self._equation, "plot": self._plot}
        self._blocks: Any = environment().get_template("print/docx/blocks.xml").make_module(shared)
        self._shared = {**shared, "paper": paper, "body": cache(self._body)}

    def files(self, views: Sequence[SheetView]) -> Iterator[bytes]:
        template = environment().get_template("print/docx/document.xml")
        documents = [template.render(sheet=view, run=self._blocks.run, **self._shared) for view in views]
        equations = []
        for (tex, display), equation in zip(self._formulas, self._pandoc.equations(list(self._formulas)), strict=True):
            equations.append(str(self._blocks.finished(Markup(equation or ""), tex, display)))
            self.unset += [] if equation else [tex]
        for view, document in zip(views, documents, strict=True):
            yield self._package(view, _EQUATION.sub(lambda found: equations[int(found[1])], document))

    def _package(self, view: SheetView, document: str) -> bytes:
        plots, numbers = list(dict.fromkeys(_PLOT.findall(document))), count(1)
        parts = {path: _fixed(name) for path, name in _PARTS.items()}
        parts["word/document.xml"] = _PICTURE_ID.sub(lambda _: str(next(numbers)), document) if plots else document
        for path, name in _OWN_PARTS.items():
            parts[path] = environment().get_template(f"print/docx/{name}").render(sheet=view, plots=plots)
        file = BytesIO()
        with ZipFile(file, "w") as package:
            for path, part in parts.items():
                package.writestr(ZipInfo(path), well_formed(part), ZIP_DEFLATED, 3)
            for plot in plots:
                package.writestr(ZipInfo(f"word/media/{plot}.png"), self._pictures[plot], ZIP_STORED)
        return file.getvalue()

    def _body(self, markdown: str, style: str = "Normal", marker: str = "") -> Markup:
        return Markup(self._blocks.body(blocks(markdown), style, marker))

    def _equation(self, tex: str, display: bool) -> Markup:
        return Markup(f"<equation {self._formulas.setdefault((tex, display), len(self._formulas))}/>")

    def _plot(self, address: str) -> tuple[str, float, float]:
        from surd.rendering.plots import picture

        name = fitting.plot_name(address)
        self._pictures[name] = picture(address, "png")
        return name, *fitting.plot_size(self._pictures[name])


@cache
def _fixed(name: str) -> str:
    return environment().get_template(f"print/docx/{name}").render()
