"""What goes on a sheet, in any format. Texts are Markdown, except titles and the learner's name."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from surd.bank.exercise import Part
from surd.exact import Rational
from surd.marking import KINDS, Shape, letter
from surd.solving import SolvedPart, Variant, label

_Told = tuple[tuple[tuple[str, str], ...], ...]


class PartView(NamedTuple):
    """`room` is the lines left for working, and `unit` goes after the answer line."""

    label: str
    points: Rational
    ask: str
    shape: Shape
    options: tuple[tuple[str, str], ...]
    targets: tuple[str, ...]
    note: str
    unit: str
    room: int
    in_words: bool
    answer: str = ""
    working: str = ""
    rubric: tuple[str, ...] = ()


class ExerciseView(NamedTuple):
    number: int
    title: str
    points: Rational
    prompt: str
    notes: tuple[str, ...]
    parts: tuple[PartView, ...]
    solution: str = ""


class SheetView(NamedTuple):
    """A sheet or its solutions. The sheet's view holds no answer, so no template can print one."""

    title: str
    code: str
    name: str
    minutes: int | None
    points: Rational
    notes: tuple[str, ...]
    exercises: tuple[ExerciseView, ...]
    is_solution: bool = False


class Page(NamedTuple):
    sheet: SheetView
    solution: SheetView


def lay_out(title: str, code: str, name: str | None, variants: Sequence[Variant], minutes: int | None = None) -> Page:
    on_top, outlines = _outline(tuple([tuple(map(instructions, variant.parts)) for variant in variants]))
    blank, solved = [], []
    for at, (variant, (labels, notes, own)) in enumerate(zip(variants, outlines, strict=True)):
        parts = tuple(map(_part, variant.parts, labels, own))
        view = ExerciseView(at + 1, variant.exercise.title, variant.points, variant.prompt, notes, parts)
        blank.append(view)
        solved.append(ExerciseView(*view[:5], tuple(map(_solved, parts, variant.parts)), variant.solution))
    points = sum([view.points for view in blank])
    sheet = SheetView(title, code, name or "", minutes, points, on_top, tuple(blank))
    return Page(sheet, SheetView(*sheet[:6], tuple(solved), True))


def instructions(part: SolvedPart) -> tuple[str, str]:
    """How to answer, and the rounding rule."""
    return _instructions(part.expected.kind.name, part.part)


@lru_cache(maxsize=1024)
def _instructions(kind: str, part: Part) -> tuple[str, str]:
    """`kind` is the part's own, unless its number is offered as a choice."""
    return KINDS[kind].how_to_answer(part.rules), KINDS[kind].rule(part.rules)


@lru_cache(maxsize=64)  # most sheets of a class have the same one
def _outline(told: _Told) -> tuple[tuple[str, ...], list[tuple[list[str], tuple[str, ...], list[str]]]]:
    """The notes at the top, and for each exercise its labels, its notes and each part's own note."""
    on_top, outlines = _for_whole_sheet(told), []
    for at, said in enumerate(told):
        labels = [label(at, place) for place in range(len(said))]
        outlines.append((labels, *_shared(labels, [[line for line in lines if line not in on_top] for lines in said])))
    return tuple(on_top.values()), outlines


def _for_whole_sheet(told: _Told) -> dict[str, str]:
    """On a sheet of several exercises, the rule that most of them share is said once, at the top."""
    rules = [rule for parts in told for _, rule in parts if rule] if len(told) > 1 else []
    usual = max(dict.fromkeys(rules), key=rules.count, default="")
    if 2 * rules.count(usual) <= max(len(rules), 2):
        return {}
    opening = "For numbers" if rules.count(usual) == len(rules) else "For numbers, unless a question says otherwise"
    return {usual: f"{opening}: {_continued(usual)}"}


def _shared(labels: list[str], said: list[list[str]]) -> tuple[tuple[str, ...], list[str]]:
    """Notes for what several parts share, and for each part what is its own."""
    holders: dict[str, list[str]] = {}
    for part, lines in zip(labels, said, strict=True):
        for line in filter(None, lines):
            holders.setdefault(line, []).append(part)
    groups: dict[tuple[str, ...], list[str]] = {}
    for line, parts in holders.items():
        if len(parts) > 1:
            groups.setdefault(tuple(parts), []).append(line)
    notes = [
        " ".join(lines) if len(parts) == len(labels) else f"In {_listed(parts, labels)}: {_continued(' '.join(lines))}"
        for parts, lines in groups.items()
    ]
    return tuple(notes), [" ".join([line for line in lines if line and len(holders[line]) == 1]) for lines in said]


def _listed(parts: tuple[str, ...], labels: list[str]) -> str:
    if len(parts) > 2 and labels.index(parts[-1]) - labels.index(parts[0]) == len(parts) - 1:
        return f"{parts[0]} to {parts[-1]}"
    return f"{', '.join(parts[:-1])} and {parts[-1]}"


def _continued(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


def _part(part: SolvedPart, label: str, note: str) -> PartView:
    rules, in_words, shape = part.part.rules, part.part.kind.in_words, part.shape
    is_typed = shape is Shape.TYPED
    options = () if is_typed else tuple([(letter(at), text) for at, text in enumerate(part.options)])
    unit = rules.shown_unit if is_typed else ""
    room = (1 if part.also else 6) if in_words else 3 if is_typed else 2 if part.offer else 0
    return PartView(label, part.points, part.ask, shape, options, part.targets, note, unit, room, in_words)


def _solved(view: PartView, part: SolvedPart) -> PartView:
    return PartView(*view[:10], part.shown_answer, part.working, part.rubric)
