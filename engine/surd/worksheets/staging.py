"""Writing a folder's files whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from surd.errors import Fault, Place


@contextmanager
def staged(folder: Path, before_moving: Callable[[], Iterable[Path] | None] = lambda: None) -> Iterator[Path]:
    """An empty folder to write into. If the block ends well its files move into `folder`; if not, nothing changes.

    `before_moving` has the last word: it may raise, or name files of `folder` that go when the new ones come.
    """
    target = folder.resolve()
    # On the same disk as the target, so that moving is renaming.
    home = next(path for path in (target, *target.parents) if path.exists())
    if not home.is_dir():
        raise Fault("This is a file, where a folder is needed. Choose another name for --out.", Place(str(home)))
    scratch = home / f".surd-{secrets.token_hex(4)}"
    try:
        (scratch / "new").mkdir(parents=True)
        yield scratch / "new"
        stale = list(before_moving() or ())
        if target.exists():
            _merge(scratch / "new", folder, stale, scratch)
        else:
            target.parent.mkdir(parents=True, exist_ok=True)
            (scratch / "new").rename(target)
    except OSError as error:
        raise Fault(f"Nothing was written: {error.strerror or error}.", Place(str(folder))) from None
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def check_closed(path: Path) -> None:
    """Refuse to replace a file that a spreadsheet has open: saving it there would undo what we write."""
    if not path.exists():
        return
    # Only Windows enforces a lock. Elsewhere, Excel and LibreOffice leave a file beside the one they have open.
    for lock in (f"~${path.name}", f".~lock.{path.name}#"):
        if path.with_name(lock).exists():
            message = (
                f"This file is open in a spreadsheet. Close it (or, if it is closed, delete {lock}) and try again."
            )
            raise Fault(f"{message} Nothing was written.", Place(str(path)))
    try:
        path.open("r+b").close()
    except OSError:
        raise _locked(path) from None


def _locked(path: Path) -> Fault:
    message = "This file can't be replaced. If it is open in Excel, close it and try again. Nothing was written."
    return Fault(message, Place(str(path)))


def _merge(new: Path, folder: Path, stale: list[Path], spare: Path) -> None:
    arrivals = list(_arrivals(new, folder))
    leaving = list(dict.fromkeys([*stale, *(target for _, target in arrivals if target.exists())]))
    for path in leaving:
        check_closed(path)
    moves = [(path, spare / str(number)) for number, path in enumerate(leaving)]
    done: list[tuple[Path, Path]] = []
    try:
        # Copies are set aside, so that even if the power fails no file is missing from its place.
        for path, aside in moves:
            _set_aside(path, aside)
        for path in stale:
            path.unlink()
        for source, target in arrivals:
            done.append((source, target))
            try:
                source.replace(target)
            except PermissionError:
                raise _locked(target) from None
    except BaseException:
        for source, target in done:
            if not source.exists():
                target.replace(source)
        for path, aside in moves:
            if aside.exists() and not path.exists():
                aside.replace(path)
        raise


def _set_aside(path: Path, aside: Path) -> None:
    try:
        os.link(path, aside)
    except OSError:  # memory sticks and network drives have no hard links
        shutil.copy2(path, aside)


def _arrivals(new: Path, folder: Path) -> Iterator[tuple[Path, Path]]:
    for source in sorted(new.iterdir()):
        target = folder / source.name
        if source.is_dir() and target.is_dir():
            yield from _arrivals(source, target)
        else:
            yield source, target
