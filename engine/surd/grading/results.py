"""What grading gives back. Scores are exact until something writes them."""

import json
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple, TextIO

from surd.errors import Place
from surd.exact import Rational, round_scaled
from surd.grading.problems import Problem
from surd.marking import Mark, Verdict
from surd.worksheets import Learner

PLACES = 2


@dataclass(frozen=True, slots=True)
class Decision:
    """A person's word on a part: its points, or None where the part is void. `before` is the mark that it replaces."""

    points: Rational | None
    comment: str
    place: Place
    before: Mark


class MarkedPart(NamedTuple):
    """`score` and `out_of` are points. A void part is out of 0."""

    label: str
    exercise: str
    part: str
    response: str
    mark: Mark
    score: Rational
    out_of: Rational
    decision: Decision | None = None

    @property
    def verdict(self) -> Verdict:
        return self.mark.verdict

    @property
    def is_void(self) -> bool:
        return self.decision is not None and self.decision.points is None

    @property
    def is_open(self) -> bool:
        """Whether it scores 0 only until a person decides."""
        return self.decision is None and needs_person(self.mark)


@dataclass(frozen=True, slots=True)
class Result:
    """One learner's marks. `sheet` is the code issued to them, and `worked` another only if sheets were swapped."""

    sheet: str
    learner: Learner
    parts: tuple[MarkedPart, ...]
    score: Rational
    out_of: Rational
    place: Place
    worked: str

    @property
    def handed_in(self) -> bool:
        """False for a row of the form that nobody filled in."""
        return any(part.response or part.score for part in self.parts)

    @property
    def open_parts(self) -> int:
        return sum(part.is_open for part in self.parts)

    def scaled(self, out_of: Rational) -> Rational:
        return Fraction(self.score * out_of, self.out_of) if self.out_of else 0


@dataclass(frozen=True, slots=True)
class ScoreChange:
    """A score that the last rekey changed."""

    sheet: str
    learner: Learner
    before: Rational
    after: Rational
    labels: tuple[str, ...]


@dataclass(frozen=True)
class Grades:
    """A result for each sheet handed in, in the order issued. `changes` is None unless the key has been mended."""

    title: str
    issued: int
    results: tuple[Result, ...]
    problems: tuple[Problem, ...]
    changes: tuple[ScoreChange, ...] | None = None
    out_of: Rational | None = None
    written: tuple[Path, ...] = ()
    notes: tuple[str, ...] = ()

    def as_json(self) -> dict[str, object]:
        data: dict[str, object] = {
            "learners": [_result_json(result, self.out_of) for result in self.results],
            "problems": [
                {
                    "kind": one.kind,
                    "file": one.place.file,
                    "row": one.place.line,
                    "sheet": one.sheet,
                    "message": one.message,
                }
                for one in self.problems
            ],
        }
        if self.changes is not None:
            data["changes"] = [
                {
                    "learner": one.learner.name,
                    "sheet": one.sheet,
                    "before": _number(one.before),
                    "after": _number(one.after),
                    "labels": list(one.labels),
                }
                for one in self.changes
            ]
        return data

    def write_json(self, file: TextIO) -> None:
        """The same as text, a learner to a line, without holding a large class's all at once."""
        start, end = json.dumps(replace(self, results=()).as_json()).split("]", 1)
        file.write(start)
        for number, result in enumerate(self.results):
            file.write(f"{',' if number else ''}\n{json.dumps(_result_json(result, self.out_of))}")
        file.write(f"\n]{end}\n")


def needs_person(mark: Mark) -> bool:
    return mark.verdict is Verdict.REVIEW or mark.verdict is Verdict.UNREADABLE


def rounded(points: Rational, places: int = PLACES) -> Decimal:
    """Points as they are written: halves away from zero, and no zeros at the end."""
    if points.denominator == 1:
        return Decimal(points.numerator)
    count = round_scaled(points, places)
    while places and count % 10 == 0:
        count, places = count // 10, places - 1
    return Decimal(count).scaleb(-places)


def _number(points: Rational) -> int | float:
    return points.numerator if points.denominator == 1 else float(points)


def _result_json(result: Result, out_of: Rational | None) -> dict[str, object]:
    return {
        "learner": result.learner.name,
        "sheet": result.sheet,
        "score": _number(result.score),
        "out_of": _number(result.out_of),
        **({} if out_of is None else {"scaled": float(rounded(result.scaled(out_of)))}),
        "parts": [
            {
                "label": part.label,
                "response": part.response,
                "verdict": part.mark.verdict,
                "score": _number(part.score),
                "out_of": _number(part.out_of),
                "exercise": part.exercise,
                "part": part.part,
                "reason": part.mark.reason,
                "mistake": part.mark.mistake,
                "decided": part.decision is not None,
            }
            for part in result.parts
        ],
    }
