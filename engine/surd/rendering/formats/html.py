"""Sheets as web pages that need no network and no script."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from markupsafe import Markup

from surd.rendering.formats import Style
from surd.rendering.layout import Page, SheetView
from surd.rendering.runs import in_runs
from surd.rendering.templates import environment, maths_font_css


class Pages:
    """The templates for one run: `sheet.html` makes each sheet, and `page.html` puts one or all of them in a file."""

    def __init__(self, style: Style) -> None:
        jinja = environment(style.templates)
        self.page, self.sheet = jinja.get_template("worksheets/page.html"), jinja.get_template("worksheets/sheet.html")
        for template in (self.page, self.sheet):  # Jinja would copy its chain of globals key by key for each page
            template.globals = dict(template.globals)
        self.css = Markup(jinja.get_template("worksheets/sheet.css").render())

    def body(self, view: SheetView) -> Markup:
        return Markup(self.sheet.render(sheet=view))

    def document(self, view: SheetView, body: Markup) -> str:
        title = f"{view.title}: {'solutions' if view.is_solution else 'sheet'} {view.code}"
        font = maths_font_css() if "<math" in body else ""
        return self.page.render(title=title, css=self.css, font=font, sheets=[body])

    def write_class(self, bodies: Iterator[Markup], path: Path) -> None:
        """Takes every body, since making one is what writes that sheet's own files."""
        with path.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(self.page.generate(title="All sheets", css=self.css, font=maths_font_css(), sheets=bodies))
        for _ in bodies:  # a teacher's page template may not have asked for them all
            pass


def write(pages: Iterable[Page], folder: Path, style: Style) -> list[str]:
    html = Pages(style)
    sheets, solutions = folder / "sheets", folder / "solutions"

    def written() -> Iterator[Markup]:
        for page, body, solved in in_runs((page, html.body(page.sheet), html.body(page.solution)) for page in pages):
            (sheets / f"{page.sheet.code}.html").write_bytes(html.document(page.sheet, body).encode())
            (solutions / f"{page.sheet.code}.html").write_bytes(html.document(page.solution, solved).encode())
            yield body

    html.write_class(written(), folder / "class.html")
    return []
