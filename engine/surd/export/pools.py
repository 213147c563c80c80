"""Drawing an exercise's variants, and posing each part in the same way in all of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from surd.bank import Quiz
from surd.bank.exercise import Exercise
from surd.exact import Rational
from surd.export.posing import Posed, for_a_person, pose
from surd.export.questions import Change, Copy, Outcome, Platform, Pool, Question
from surd.formulas import Dice
from surd.marking import Shape
from surd.solving import SolvedPart, draw, draw_quiz, part_letter


class Slot(NamedTuple):
    """An exercise, with the place and the points that it has on a sheet."""

    exercise: Exercise
    place: int
    points: Rational | None


def slots(quiz: Quiz, seed: str, platform: Platform) -> list[Slot]:
    """For a bank, every exercise that the quiz may pick. For a quiz, those of its first sheet."""
    if not platform.is_bank:
        return [Slot(drawn.exercise, at, drawn.scaled_to) for at, drawn in enumerate(draw_quiz(quiz, seed))]
    found: dict[str, Slot] = {}
    place = 0
    for question in quiz.questions:
        for exercise in question.among:
            found.setdefault(exercise.id, Slot(exercise, place, question.points))
        place += question.pick
    return list(found.values())


def pool(slot: Slot, seed: str, copies: int, as_choice: bool, platform: Platform) -> Pool:
    exercise, place, points = slot
    variants = [
        draw(exercise, seed, sheet=sheet, place=place, as_choice=as_choice, points=points) for sheet in range(copies)
    ]
    columns = []
    changes: list[Change] = []
    for at, parts in enumerate(zip(*(variant.parts for variant in variants), strict=True)):
        posed = _alike(parts, platform, f"{seed}\x1f{place}\x1f{exercise.id}")
        columns.append([_question(part_letter(at), *pair) for pair in zip(parts, posed, strict=True)])
        changes += _changes(exercise.id, parts[0].name, posed)
    rows = zip(variants, zip(*columns, strict=True), strict=True)
    return Pool(exercise.id, exercise.title, tuple(Copy(at, *row) for at, row in enumerate(rows, 1)), tuple(changes))


def _alike(parts: Sequence[SolvedPart], platform: Platform, purpose: str) -> list[Posed]:
    """If a person must mark the part in one variant, they do in all, so that every variant has the same points."""
    # An option that came only when it was right would give itself away.
    offers_none = any(part.shape is Shape.PICK_SEVERAL and not part.answer for part in parts)
    posed = [pose(part, platform, Dice(purpose, at, part.name), offers_none) for at, part in enumerate(parts)]
    reason = next((one.losses[0] for one in posed if one.outcome is Outcome.PERSON), None)
    return posed if reason is None else [for_a_person(part, reason) for part in parts]


def _question(label: str, part: SolvedPart, posed: Posed) -> Question:
    rests_on_others = part.part.uses and posed.outcome is not Outcome.LEFT_OUT
    note = f"{posed.note} Use unrounded values from earlier parts.".strip() if rests_on_others else posed.note
    return Question(label, part, posed.field, note, posed.answer)


def _changes(exercise: str, part: str, posed: Sequence[Posed]) -> Iterator[Change]:
    for (outcome, losses), count in Counter((one.outcome, one.losses) for one in posed if one.losses).items():
        yield Change(exercise, part, outcome, "; ".join(losses), count)
