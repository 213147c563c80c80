"""What a preview shows of a file as it is now: a few variants with everything behind them, or what is wrong."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from markupsafe import Markup

from surd.authoring.checking import check_entries, entries_named
from surd.authoring.exercise_check import variant_faults
from surd.authoring.findings import Finding, Problem, Report, found
from surd.bank import Bank, Entry, Quiz
from surd.bank.reading import read_source
from surd.errors import Fault, Place
from surd.exact import written
from surd.marking import Expected, letter
from surd.rendering import environment, lay_out
from surd.solving import SolvedPart, Variant, draw_quiz, label

_LINES_AROUND = 3


@dataclass(frozen=True, slots=True)
class Shown:
    """One variant, or one sheet of a quiz: its HTML, or the fault that it has instead."""

    heading: str
    html: Markup
    fault: Finding | None = None


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A file that doesn't load has a fault and nothing else."""

    version: str
    shown: tuple[Shown, ...] = ()
    examples: tuple[str, ...] = ()
    fault: Finding | None = None


class Preview:
    """Each call reads the file again, so none is stale."""

    def __init__(self, name: str | Path, banks: Sequence[Path] = (), variants: int = 3) -> None:
        self.banks, self.variants = banks, variants
        entry, *others = entries_named(Bank(banks), name)
        if others:
            raise Fault(f"'{name}' is a folder. Name one exercise or quiz.")
        self.path = entry.path
        self._watched: tuple[Path, ...] = ()

    def version(self) -> str:
        """This changes with the file, and for a quiz with its exercises. A file's time is too coarse to tell."""
        digest = blake2b(digest_size=8)
        for path in (self.path, *self._watched):
            try:
                digest.update(read_source(path).encode())
            except (Fault, OSError) as error:
                digest.update(ascii(error).encode())
        return digest.hexdigest()

    def snapshot(self, seed: int = 1, example: str | None = None) -> Snapshot:
        """The variants of the seeds from `seed` on, after the example if one is named."""
        version, watched = self.version(), self._watched  # taken first, so that an edit meanwhile shows as a change
        try:
            bank = Bank(self.banks)
            entry = self._entry(bank)
            quiz = bank.load_quiz(entry)
        except Fault as fault:
            finding = found(Problem.LOAD, fault, str(self.path))
            if (other := Path(finding.place.file)) not in (self.path, *watched):
                self._watched = (*watched, other)
            return Snapshot(version, fault=finding)
        self._watched = tuple(Path(exercise.file) for exercise in quiz.exercises if entry.is_quiz)
        examples = () if entry.is_quiz else tuple(quiz.exercises[0].examples)
        wanted = [(0, example)] * (example in examples) + [(seed + at, None) for at in range(self.variants)]
        return Snapshot(version, tuple(self._shown(quiz, *one) for one in wanted), examples)

    def report(self) -> Report | None:
        """The file's check, unless the file has gone."""
        with suppress(Fault):
            bank = Bank(self.banks)
            return next(check_entries(bank, [self._entry(bank)]))
        return None

    def _entry(self, bank: Bank) -> Entry:
        if not self.path.is_file():
            raise Fault("this file is missing. It shows again once it is saved.", Place(str(self.path)))
        return entries_named(bank, self.path)[0]

    def _shown(self, quiz: Quiz, seed: int, example: str | None) -> Shown:
        heading = f"Example {example}" if example else f"Seed {seed}"
        try:
            variants = draw_quiz(quiz, seed, example=example)
            faults = (fault for variant in variants for fault in variant_faults(variant))
            if fault := next((fault for fault in faults if fault.problem is not Problem.MODEL_ANSWER), None):
                return Shown(heading, Markup(), fault)
            return Shown(heading, _html(quiz, str(example or seed), variants))
        except Fault as error:
            return Shown(heading, Markup(), found(Problem.DRAW, error, str(self.path)))


def _html(quiz: Quiz, code: str, variants: Sequence[Variant]) -> Markup:
    sheet = lay_out(quiz.title, code, "", variants, quiz.minutes).solution
    feedback = [
        (label(number, at), *row)
        for number, variant in enumerate(variants)
        for at, part in enumerate(variant.parts)
        for row in _wrong_answers(part)
    ]
    names = [
        (name, written(variant.scope[name], grouped=False))
        for variant in variants
        for name in (*variant.exercise.parameters, *variant.exercise.values)
    ]
    hints = [hint for variant in variants for hint in variant.hints]
    template = environment().get_template("authoring/variant.html")
    return Markup(template.render(sheet=sheet, hints=hints, feedback=feedback, names=names))


def _wrong_answers(part: SolvedPart) -> Iterator[tuple[str, str, str]]:
    """Each one's name, what a learner would type for it, and its feedback."""
    for mistake in part.mistakes:
        typed = Expected(part.part.kind, mistake.value, part.part.rules).model_answer()
        yield mistake.name, typed, mistake.feedback
    for at, place in enumerate(part.order):
        option = part.part.options[place]
        if option.feedback and place not in part.answer:
            yield option.name or "", letter(at), option.feedback.fill(part.scope)


def excerpt(place: Place) -> list[tuple[int, str]]:
    """The numbered lines around a place."""
    with suppress(Fault, OSError):
        lines = list(enumerate(read_source(Path(place.file)).split("\n"), 1))
        return lines[max(0, place.line - 1 - _LINES_AROUND) : place.line + _LINES_AROUND] if place.line else []
    return []
