"""The file in which the teacher gets the learners' links."""

import os
from collections.abc import Sequence
from pathlib import Path
from tempfile import mkstemp

from surd.drills import NewLink
from surd.errors import Fault, Place
from surd.tables import heading, read_tables, write_csv
from surd.web.addresses import Address
from surd.web.guard import secret_in
from surd.worksheets import check_closed

_HEADER = ("learner", "link")


def secrets_in(path: Path) -> list[str]:
    header, *rows = _read(path)
    column = [heading(cell) for cell in header].index("link")
    return [secret_in(row[column]) for row in rows if row[column].strip()]


def add_links(path: Path, address: Address, links: Sequence[NewLink]) -> None:
    """Keeps the rows and columns that are there. A link is known only now, so the file is on disk when this returns."""
    check_closed(path)
    header, *rows = _read(path)
    added = [
        {
            "learner": new.learner.name,
            "link": address.link(new.secret),
            "email": new.learner.email,
            "id": new.learner.id,
        }
        for new in links
    ]
    header += [name for name in ("email", "id") if name not in map(heading, header) and any(row[name] for row in added)]
    rows = [row + [""] * (len(header) - len(row)) for row in rows]
    rows += ([row.get(heading(title), "") for title in header] for row in added)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Only its owner can read a file that mkstemp made.
        handle, draft = mkstemp(dir=path.parent, prefix=".surd-")
        try:
            with os.fdopen(handle, "wb") as file:
                write_csv(Path(draft), [header, *rows])
                os.fsync(file)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise Fault(f"The links can't be written, so nobody was added: {error.strerror}.", Place(str(path))) from None


def _read(path: Path) -> list[list[str]]:
    if path.suffix.lower() != ".csv":
        raise Fault("The links are written as CSV. Give --links a name that ends in .csv.", Place(str(path)))
    if not path.exists() or not path.stat().st_size:
        return [list(_HEADER)]
    rows = [list(row.cells) for row in read_tables(path)[0].rows]
    if not rows or not set(_HEADER) <= set(map(heading, rows[0])):
        message = "The first row is not 'learner, link', so this file was left as it is. Give --links another name."
        raise Fault(message, Place(str(path)))
    width = max(map(len, rows))
    return [row + [""] * (width - len(row)) for row in rows]
