"""Sheets as PDF, with one typst compiler for a whole run."""

import re
import shutil
from collections.abc import Mapping
from functools import cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from surd.rendering.layout import SheetView
from surd.rendering.printing import fitting
from surd.rendering.printing.extra import needed
from surd.rendering.printing.tree import blocks, height
from surd.rendering.printing.typst_maths import formula, quoted
from surd.rendering.templates import ROOT, environment

_UNUSUAL = re.compile(r"\\\\|\\u\{([0-9a-f]+)\}|[^\x00-\xff]")


class Typesetter:
    """`root` is an empty folder: the plots go there, and typst can read nothing else."""

    def __init__(self, root: Path, paper: str) -> None:
        self._typst, self._root = needed("typst"), root
        self._paper = "us-letter" if paper == "letter" else paper
        self._own = self._compiler(ignore_system_fonts=True)
        self._printable: dict[tuple[Any, str], bool] = {}
        self._plots: dict[str, str] = {}
        jinja = environment()
        shared = {"quoted": quoted, "formula": formula, "fitting": fitting, "height": height, "plot": self._plot}
        self._blocks: Any = jinja.get_template("print/blocks.typ").make_module(shared)
        self._shared = {**shared, "paper": self._paper, "body": lru_cache(maxsize=512)(self._body)}
        self._sheet = jinja.get_template("print/sheet.typ")
        shutil.copy(ROOT / "print" / "style.typ", root)

    def source(self, view: SheetView) -> str:
        return self._sheet.render(sheet=view, **self._shared)

    def pdf(self, view: SheetView) -> tuple[bytes, set[str]]:
        """The file, and the characters that no font has. Each of those is printed as a question mark."""
        source = self.source(view)
        unusual = set(map(_character, _UNUSUAL.finditer(source))) - {"\\"}
        unusual.update(*(letters for name, letters in self._plots.items() if letters and name in source))
        # The machine's fonts come in only where ours fall short, so that other sheets look the same everywhere.
        compiler = self._with_system_fonts if self._lacking(self._own, unusual) else self._own
        if missing := self._lacking(compiler, unusual):
            source = _UNUSUAL.sub(lambda found: _replaced(found) if _character(found) in missing else found[0], source)
        return compiler.compile(source.encode(errors="replace"), format="pdf"), missing

    def join(self, folder: Path, pages: Mapping[str, int], output: Path) -> None:
        """Put the folder's files, of so many pages each, into one in which each starts on a front page."""
        source = environment().get_template("print/class.typ").render(pages=pages, paper=self._paper, quoted=quoted)
        self._typst.compile(source.encode(), output, root=folder, ignore_system_fonts=True, pdf_tags=False)

    @cached_property
    def _with_system_fonts(self) -> Any:
        return self._compiler(ignore_system_fonts=False)

    def _compiler(self, ignore_system_fonts: bool) -> Any:
        # Plots are lettered in matplotlib's DejaVu Sans. Finding its folder this way saves importing matplotlib.
        spec = find_spec("matplotlib")
        assert spec and spec.origin
        folder = Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf"
        fonts = [str(folder / name) for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf")]
        return self._typst.Compiler(root=self._root, font_paths=fonts, ignore_system_fonts=ignore_system_fonts)

    def _lacking(self, compiler: Any, characters: set[str]) -> set[str]:
        for character in characters:
            if (compiler, character) not in self._printable:
                self._printable[compiler, character] = self._can_print(compiler, character)
        return {character for character in characters if not self._printable[compiler, character]}

    def _can_print(self, compiler: Any, character: str) -> bool:
        """typst prints an empty box in silence, except in the archival kind of PDF, which forbids one."""
        try:
            compiler.compile(f"#{quoted(character)}".encode(errors="replace"), format="pdf", pdf_standards="a-2b")
        except self._typst.TypstError as error:
            return "could not be displayed" not in str(error)
        return True

    def _body(self, markdown: str) -> str:
        return str(self._blocks.body(blocks(markdown)))

    def _plot(self, address: str) -> str:
        from surd.rendering.plots import picture

        name = f"{fitting.plot_name(address)}.svg"
        if name not in self._plots:
            drawing = picture(address, "svg")
            (self._root / name).write_bytes(drawing)
            self._plots[name] = "".join({letter for letter in drawing.decode() if letter > "\xff"})
        return name


def page_count(pdf: bytes) -> int:
    """For a file that typst wrote, whose first object lists the pages."""
    found = re.search(rb"/Type ?/Pages\s*/Count (\d+)", pdf)
    assert found
    return int(found[1])


def _character(found: re.Match[str]) -> str:
    return chr(int(found[1], 16)) if found[1] else found[0][0]


def _replaced(found: re.Match[str]) -> str:
    return "\\u{3f}" if found[1] else "?"
