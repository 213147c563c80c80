"""The formats of sheets. Each is a module here with `write(pages, folder, style)`, which returns its warnings."""

import pkgutil
import traceback
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import jinja2

from surd.errors import Fault, Place
from surd.rendering.layout import Page

FORMATS = tuple(module.name for module in pkgutil.iter_modules(__path__))
PAPERS = ("a4", "letter")


class Style(NamedTuple):
    """`templates` is a folder of the teacher's own. A web page fits either `paper`."""

    templates: Path | None = None
    paper: str = "a4"


def write_pages(pages: Iterable[Page], folder: Path, format: str = "html", style: Style | None = None) -> list[str]:
    """Write sheets/CODE, solutions/CODE and the file for the whole class into the folder, a page at a time."""
    style = style or Style()
    if format not in FORMATS:
        raise Fault(f"'{format}' is not a format. Use one of {', '.join(FORMATS)}.")
    for name in ("sheets", "solutions"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    try:
        return list(import_module(f"{__name__}.{format}").write(pages, folder, style))
    except (jinja2.TemplateError, TypeError, UnicodeDecodeError) as error:
        if style.templates is None:
            raise
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [Place(f.filename, f.lineno) for f in frames if Path(f.filename).parent == style.templates]
        if not theirs and isinstance(error, TypeError):
            raise
        place = theirs[-1] if theirs else Place(str(style.templates))
        raise Fault(f"this template doesn't work: {error}. Mend it, and save it as UTF-8.", place) from None
