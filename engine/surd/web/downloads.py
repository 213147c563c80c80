"""Files to download. They are written by the code that writes them for the command line."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from urllib.parse import quote

from starlette.responses import Response

from surd.drills import Unavailable

_MEDIA_TYPES = {
    ".csv": "text/csv",
    ".html": "text/html",
    ".pdf": "application/pdf",
    ".zip": "application/zip",
    ".docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}
_LONGEST_WAIT = 20
# One at a time, so that a rush of downloads leaves the processor to those who are sitting an exam.
_WRITING = Lock()


def download(title: str, suffix: str, write: Callable[[Path], Path | None]) -> Response:
    """`write` makes a file or a folder at the path that it is given, or else returns the file that it made."""
    if not _WRITING.acquire(timeout=_LONGEST_WAIT):
        raise Unavailable("The server is busy with other downloads. Try again in a minute.")
    try:
        with TemporaryDirectory() as scratch:
            path = Path(scratch) / ("folder" if suffix == ".zip" else f"file{suffix}")
            path = write(path) or path
            data = Path(shutil.make_archive(str(path), "zip", path) if path.is_dir() else path).read_bytes()
    finally:
        _WRITING.release()
    name = ("-".join(re.findall(r"\w+", title.lower()))[-80:] or "surd") + suffix
    plain = re.sub(r"[^a-z0-9.-]", "_", name)
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
    return Response(data, media_type=_MEDIA_TYPES[suffix], headers={"content-disposition": disposition})
