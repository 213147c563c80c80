"""Sheets as PDF files, and all of them in one for two-sided printing."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from surd.rendering.formats import Style
from surd.rendering.layout import Page, SheetView
from surd.rendering.printing.typesetting import Typesetter, page_count

_REMEDY = "Install a font that has them and issue the sheets again, or use --format docx or html."


def write(pages: Iterable[Page], folder: Path, style: Style) -> list[str]:
    lengths: dict[str, int] = {}
    warnings = ["--templates shapes HTML and Markdown only: the PDF files have Surd's layout."] * bool(style.templates)
    elsewhere: set[str] = set()
    with TemporaryDirectory(prefix="surd-") as root:
        typesetter = Typesetter(Path(root), style.paper)
        for page in pages:
            sheet, missing = typesetter.pdf(page.sheet)
            solution, also_missing = typesetter.pdf(page.solution)
            (folder / "sheets" / f"{page.sheet.code}.pdf").write_bytes(sheet)
            (folder / "solutions" / f"{page.sheet.code}.pdf").write_bytes(solution)
            lengths[f"{page.sheet.code}.pdf"] = page_count(sheet)
            if in_name := missing.intersection(page.sheet.name):
                warnings.append(_about_name(page.sheet, in_name))
            elsewhere |= (missing | also_missing) - in_name
        typesetter.join(folder / "sheets", lengths, folder / "class.pdf")
    if elsewhere:
        warnings.append(f"No font here has these characters of the exercises: {_listed(elsewhere)}. {_REMEDY}")
    return warnings


def _about_name(sheet: SheetView, missing: set[str]) -> str:
    return (
        f"Sheet {sheet.code}: the name {sheet.name} is printed with question marks, "
        f"since no font here has {_listed(missing)}. {_REMEDY}"
    )


def _listed(characters: set[str]) -> str:
    listed = [f"{character} (U+{ord(character):04X})" for character in sorted(characters)]
    return ", ".join(listed[:10]) + (f" and {len(listed) - 10} more" if listed[10:] else "")
