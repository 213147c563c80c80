"""A Canvas quiz as a QTI 1.2 package: a group for each part, which draws one of its variants."""

from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from surd.bank import Quiz
from surd.exact import Rational
from surd.export.decimals import decimal
from surd.export.pages import Pages
from surd.export.questions import Platform, Pool
from surd.marking import letter
from surd.rendering import environment
from surd.rendering.printing.xml import well_formed

PLATFORM = Platform(
    "Canvas",
    ".zip",
    "Import it under Settings, Import Course Content, QTI .zip file. It arrives unpublished, with results hidden.",
    places=4,
    is_bank=False,
    several_gaps=False,
    gives_credit=False,
)


def write(quiz: Quiz, pools: Iterable[Pool], file: BinaryIO, id: str) -> None:
    pages = Pages("%24IMS-CC-FILEBASE%24/images/")
    points: list[Rational] = []

    def counted() -> Iterator[Pool]:
        for pool in pools:
            points.append(pool.copies[0].variant.points)
            yield pool

    with ZipFile(file, "w") as package:

        def add(path: str, template: str, **values: Any) -> None:
            entry = ZipInfo(path)
            entry.compress_type = ZIP_DEFLATED
            shared = {"id": id, "quiz": quiz, "pages": pages, "decimal": decimal, "letter": letter}
            with package.open(entry, "w") as member:
                for piece in environment().get_template(f"export/{template}").generate(**shared, **values):
                    member.write(well_formed(piece))

        add(f"{id}/{id}.xml", "canvas.xml", pools=counted())
        add(f"{id}/assessment_meta.xml", "canvas-settings.xml", points=sum(points))
        add("imsmanifest.xml", "canvas-manifest.xml")
        for name, picture in pages.pictures.items():
            package.writestr(ZipInfo(f"images/{name}"), picture)
