"""Finding exercises and quizzes by id, folder or path."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from surd.bank.quiz import Question, Quiz
from surd.bank.reading import read_fields, read_source
from surd.bank.summary import Summary, read_summary
from surd.errors import Fault, Place, suggestion

if TYPE_CHECKING:
    from surd.bank.exercise import Exercise
    from surd.bank.schema import QuestionFields

_SUFFIXES = (".yaml", ".yml")
_QUIZ = ".quiz"


class Entry(NamedTuple):
    """An exercise or quiz file. A quiz's id ends in `.quiz`."""

    id: str
    path: Path

    @property
    def is_quiz(self) -> bool:
        return self.id.lower().endswith(_QUIZ)


class Bank:
    """The bundled exercises, and those in `folders`, which hide bundled ones of the same id."""

    def __init__(self, folders: Iterable[Path | str] | None = None) -> None:
        self.folders = [Path(folder) for folder in folders or ()]
        for folder in self.folders:
            if not folder.is_dir():
                raise Fault(f"the bank '{folder}' is not a folder. Give the folder that holds your exercise files.")
        self._loaded: dict[Entry, Exercise] = {}
        self._summaries: dict[Entry, Summary] = {}

    @cached_property
    def entries(self) -> dict[str, Entry]:
        bundled = Path(str(resources.files("surd.exercises")))
        found = {entry.id: entry for folder in (bundled, *reversed(self.folders)) for entry in _walk(folder)}
        return dict(sorted(found.items()))

    def quiz_ids(self) -> list[str]:
        return [entry.id for entry in self.entries.values() if entry.is_quiz]

    def summaries(self, what: Sequence[str] = (), quizzes: bool = False) -> list[Summary]:
        """The exercises named, or else the quizzes, without loading any whole."""
        return [self._summary(entry) for entry in self.find(what, quizzes) if entry.is_quiz == quizzes]

    def find(self, what: Sequence[str | Path] = (), quizzes_in_folders: bool = False) -> list[Entry]:
        """The files that these ids, folders and paths name; with none, the whole bank."""
        if not what:
            return [entry for entry in self.entries.values() if quizzes_in_folders or not entry.is_quiz]
        return [entry for name in what for entry in self._named(str(name), Path(), quizzes_in_folders)]

    def exercise(self, name: str | Path) -> "Exercise":
        first, *others = self.find([name])
        if others or first.is_quiz:
            raise Fault(f"'{name}' is a {'folder' if others else 'quiz'}. Name one exercise; 'surd list' shows them.")
        return self.load(first)

    def exercises(self, what: Sequence[str | Path] = ()) -> list["Exercise"]:
        """The exercises named, each once; with none, all. A quiz stands for every exercise that it may pick."""
        return list(self.quiz(what).exercises)

    def quiz(self, what: Sequence[str | Path] | str | Path) -> Quiz:
        """Any mix of exercises, folders and quizzes as one quiz."""
        entries = self.find([what] if isinstance(what, str | Path) else what)
        quizzes = [self.load_quiz(entry) for entry in entries]
        whole = [quiz for quiz, entry in zip(quizzes, entries, strict=True) if entry.is_quiz]
        folders = {entry.id.rpartition("/")[0] for entry in entries}
        title = folders.pop().rpartition("/")[2].replace("-", " ").capitalize() if len(folders) == 1 else ""
        quiz = Quiz(
            quizzes[0].title if len(quizzes) == 1 else title or "Worksheet",
            tuple(question for quiz in quizzes for question in quiz.questions),
            sum(quiz.minutes or 0 for quiz in quizzes) if all(quiz.minutes for quiz in quizzes) else None,
            any(quiz.as_choice for quiz in whole),
        )
        if len({quiz.as_choice for quiz in whole}) > 1:
            raise Fault("these quizzes differ in 'present'. Issue them one at a time.")
        files: dict[str, Exercise] = {}
        for exercise in (exercise for question in quiz.questions for exercise in question.among):
            if files.setdefault(exercise.id, exercise).source != exercise.source:
                raise Fault(f"{files[exercise.id].file} and {exercise.file} have one id, '{exercise.id}'. Rename one.")
        return quiz

    def load(self, entry: Entry) -> "Exercise":
        from surd.bank.loading import read_exercise

        if entry not in self._loaded:
            self._loaded[entry] = read_exercise(read_source(entry.path), entry.id, str(entry.path))
        return self._loaded[entry]

    def load_quiz(self, entry: Entry) -> Quiz:
        from surd.bank.schema import QuizFields, checked, place_of

        if not entry.is_quiz:
            exercise = self.load(entry)
            return Quiz(exercise.title, (Question((exercise,)),))
        root = read_fields(read_source(entry.path), str(entry.path))
        fields = checked(QuizFields, root)
        questions = [
            question
            for at, wanted in enumerate(fields.questions)
            for question in self._questions(wanted, entry.path.parent, place_of(root, "questions", at))
        ]
        return Quiz(" ".join(fields.title.split()), tuple(questions), fields.minutes, fields.present == "choice")

    def _questions(self, wanted: "QuestionFields", beside: Path, place: Place) -> list[Question]:
        names = [wanted.exercise, *wanted.folders] if wanted.exercise else wanted.folders
        try:
            entries = [entry for name in names for entry in self._named(name, beside)] if names else self.find()
        except Fault as fault:
            raise fault.at(place) from None
        if any(entry.is_quiz for entry in entries):
            raise Fault("a quiz can't hold another quiz. Name exercises or folders.", place)
        summaries = {entry: self._summary(entry) for entry in entries}
        among = tuple(
            self.load(entry)
            for entry, summary in summaries.items()
            if (not wanted.topic or any(map(summary.has_topic, wanted.topic)))
            and wanted.difficulty in (None, summary.difficulty)
        )
        topics = {topic for summary in summaries.values() for topic in summary.topics}
        for topic in wanted.topic if not among else ():
            if not any(summary.has_topic(topic) for summary in summaries.values()):
                raise Fault(
                    f"no exercise here has the topic '{topic}'.{suggestion(topic, topics) or ' See surd list.'}", place
                )
        if wanted.pick > len(among):
            raise Fault(
                f"this asks for {wanted.pick} exercises, but {len(among)} match. Pick fewer, or widen it.", place
            )
        if wanted.exercise and "pick" not in wanted.model_fields_set:
            return [Question((exercise,), 1, wanted.points, place) for exercise in among]
        return [Question(among, wanted.pick, wanted.points, place)]

    def _summary(self, entry: Entry) -> Summary:
        if entry not in self._summaries:
            self._summaries[entry] = read_summary(read_source(entry.path), entry.id, str(entry.path))
        return self._summaries[entry]

    def _named(self, name: str, beside: Path, quizzes_in_folders: bool = False) -> list[Entry]:
        """A file that exists comes first, then an id, then a folder that holds exercises, then one of the bank."""
        path = beside / name
        if path.is_file():
            return [self._file(path)]
        id = name.replace("\\", "/").strip("/ ")
        id = id.rpartition(".")[0] if id.endswith(_SUFFIXES) else id
        if entry := self.entries.get(id) or self.entries.get(id + _QUIZ):
            return [entry]
        inside = [entry for entry in self.entries.values() if entry.id.startswith(id + "/")]
        if path.is_dir() and name.strip():
            inside = [self._file(entry.path, entry.id) for entry in _walk(path)] or inside
        if found := [entry for entry in inside if quizzes_in_folders or not entry.is_quiz]:
            return found
        if inside:
            raise Fault(f"'{name}' holds only quizzes. Name one: {', '.join(entry.id for entry in inside)}.")
        for file in (beside / (name + ending + suffix) for ending in ("", _QUIZ) for suffix in _SUFFIXES):
            if file.is_file():
                return [self._file(file)]
        known = [*self.entries, *(id.rpartition("/")[0] for id in self.entries)]
        hint = suggestion(next((other for other in known if other.endswith("/" + id)), id), known)
        raise Fault(f"'{name}' names no exercise, quiz or folder of exercises.{hint or ' See surd list.'}")

    def _file(self, path: Path, id: str | None = None) -> Entry:
        """A file's id is its path in a bank, or if it is loose its stem, under any folders below the one named."""
        resolved = path.resolve()
        if resolved in self._by_path:
            return Entry(self._by_path[resolved].id, path)
        entry = Entry(id or path.stem, path)
        if id is None and not entry.is_quiz and "questions" in read_fields(read_source(path), str(path)):
            return Entry(entry.id + _QUIZ, path)
        return entry

    @cached_property
    def _by_path(self) -> dict[Path, Entry]:
        return {entry.path.resolve(): entry for entry in self.entries.values()}


def _walk(folder: Path) -> list[Entry]:
    files = ((path.relative_to(folder), path) for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES)
    return sorted(
        Entry(inside.with_suffix("").as_posix(), path)
        for inside, path in files
        if not any(name.startswith(".") for name in inside.parts) and path.is_file()
    )
