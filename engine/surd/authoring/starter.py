"""Writing a starter exercise or quiz."""

from contextlib import suppress
from importlib import resources
from pathlib import Path

from surd.authoring.schemas import schema_text
from surd.errors import Fault


def write_starter(name: Path | str, quiz: bool = False) -> Path:
    """Write a commented file that passes `check`, and beside it the schema that it names. Nothing is overwritten."""
    path = Path(name)
    if path.name in ("", "..") or path.name.startswith(".") or path.is_dir():
        raise Fault(f"'{name}' is a folder or a hidden file. Give the new file's name, such as claims.yaml.")
    stem, suffix = (path.stem, path.suffix) if path.suffix.lower() in (".yaml", ".yml") else (path.name, ".yaml")
    if quiz and not stem.lower().endswith(".quiz"):
        stem += ".quiz"
    quiz = stem.lower().endswith(".quiz")
    path, sort = path.with_name(stem + suffix), "quiz" if quiz else "exercise"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        _create(path, (resources.files("surd.templates") / "authoring" / f"{sort}.yaml").read_text("utf-8"))
    except FileExistsError:
        raise Fault(f"{path} exists already, and was left as it is. Choose another name.") from None
    with suppress(FileExistsError):
        _create(path.with_name(f"{sort}.schema.json"), schema_text(quiz))
    return path


def _create(path: Path, text: str) -> None:
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
