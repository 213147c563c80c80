"""Writing an export, whole or not at all."""

import pkgutil
import secrets
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from surd.bank import Bank, Quiz
from surd.errors import Fault, Place
from surd.export import formats
from surd.export.pools import pool, slots
from surd.export.questions import Change, Platform, Pool
from surd.worksheets.progress import Progress, silently
from surd.worksheets.staging import staged

FORMATS = tuple(module.name for module in pkgutil.iter_modules(formats.__path__))
MAX_QUESTIONS = 100_000


class Exported(NamedTuple):
    """`changes` lists the parts that the platform can't mark as Surd does, and `notes` what the teacher must do."""

    path: Path
    exercises: tuple[str, ...]
    copies: int
    changes: tuple[Change, ...]
    notes: tuple[str, ...]


def export_questions(
    what: Quiz | Sequence[str | Path] | str | Path,
    out: Path | str,
    format: str,
    *,
    copies: int = 20,
    seed: str | int | None = None,
    bank: Bank | None = None,
    progress: Progress = silently,
) -> Exported:
    """Write `copies` variants of each exercise. With a worksheet's seed, they are the variants of its sheets."""
    if format not in FORMATS:
        raise Fault(f"'{format}' is not a platform. Use one of {', '.join(FORMATS)}.")
    writer = import_module(f"{formats.__name__}.{format}")
    platform: Platform = writer.PLATFORM
    path = Path(out)
    if path.is_dir() or (path.exists() and path.suffix.lower() != platform.suffix):
        raise Fault(
            f"This exists, and is no export. Give --out a file name ending in {platform.suffix}.", Place(str(path))
        )
    quiz = what if isinstance(what, Quiz) else (bank or Bank()).quiz(what)
    seed = secrets.token_hex(16) if seed is None else str(seed)
    chosen = slots(quiz, seed, platform)
    most = MAX_QUESTIONS // sum(len(slot.exercise.parts) for slot in chosen)
    if not 1 <= copies <= most:
        raise Fault(f"An export holds up to {MAX_QUESTIONS:,} parts in all, so ask for 1 to {most:,} copies of these.")
    # A platform knows an import again by its id, so other questions must have another.
    made_from = (quiz.title, quiz.as_choice, seed, copies, [(slot.exercise.source, slot.points) for slot in chosen])
    id = "surd" + blake2b(ascii(made_from).encode(), digest_size=14).hexdigest()
    changes: list[Change] = []

    def pools() -> Iterator[Pool]:
        for slot in progress(chosen, len(chosen), "Exporting"):
            drawn = pool(slot, seed, copies, quiz.as_choice, platform)
            changes.extend(drawn.changes)
            yield drawn

    with staged(path.parent) as folder, (folder / path.name).open("wb") as file:
        writer.write(quiz, pools(), file, id)
    ids = tuple(slot.exercise.id for slot in chosen)
    return Exported(path, ids, copies, tuple(dict.fromkeys(changes)), tuple(_notes(quiz, platform, path)))


def _notes(quiz: Quiz, platform: Platform, path: Path) -> Iterator[str]:
    yield platform.advice
    if path.suffix.lower() != platform.suffix:
        yield f"{platform.name} expects the file's name to end in {platform.suffix}."
    if any(len(question.among) > question.pick for question in quiz.questions):
        if platform.is_bank:
            yield "The quiz picks among exercises: all of them are here, for you to choose from."
        else:
            yield f"{platform.name} can't pick whole exercises, so the quiz's picks were made once, for every learner."
