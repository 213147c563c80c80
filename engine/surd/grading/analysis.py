"""The class's statistics, by exercise and part: a label means different parts on different sheets of a quiz.

Floats are enough here, since no mark depends on them.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import correlation, fmean, median, stdev, variance

from surd.grading.results import MarkedPart, Result
from surd.marking import Verdict

FEWEST_FOR_DISCRIMINATION = 5
FEWEST_FOR_FLAGS = 10
FEWEST_FOR_RELIABILITY = 20


@dataclass(frozen=True)
class PartStatistics:
    """`difficulty` is the mean share of the part's points earned, so a low one is a hard part.

    `discrimination` is the correlation of that share with the share earned on the rest of the sheet. `strong` is the
    mean share among the third of the learners who did best on the rest. `label` is there if every sheet has it alike.
    """

    exercise: str
    part: str
    label: str | None
    count: int
    difficulty: float
    discrimination: float | None
    strong: float | None
    flagged: bool
    blank: int
    open: int
    mistakes: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class ClassStatistics:
    """Scores are percentages. `reliability` is Cronbach's alpha, over the `shared_parts` that every sheet had."""

    percentages: tuple[float, ...]
    mean: float | None
    median: float | None
    deviation: float | None
    reliability: float | None
    shared_parts: int
    parts: tuple[PartStatistics, ...]


def analyse(results: Sequence[Result]) -> ClassStatistics:
    """Void parts, and sheets with nothing on them, are left out."""
    results = [result for result in results if result.handed_in and result.out_of]
    seen: dict[tuple[str, str], list[tuple[Result, MarkedPart]]] = defaultdict(list)
    for result in results:
        for part in result.parts:
            if part.out_of:
                seen[part.exercise, part.part].append((result, part))
    percentages = tuple(float(result.scaled(100)) for result in results)
    shared = [_points(answers) for answers in seen.values()]
    shared = [points for points in shared if len(points) == len(results)]
    order = {exercise: at for at, exercise in enumerate(dict.fromkeys(exercise for exercise, _ in seen))}
    return ClassStatistics(
        percentages,
        fmean(percentages) if results else None,
        median(percentages) if results else None,
        stdev(percentages) if len(results) > 1 else None,
        _alpha(shared) if len(results) >= FEWEST_FOR_RELIABILITY else None,
        len(shared),
        tuple(_part(seen[name], len(results)) for name in sorted(seen, key=lambda name: order[name[0]])),
    )


def _points(answers: list[tuple[Result, MarkedPart]]) -> list[float]:
    by_sheet: dict[str, float] = defaultdict(float)
    for result, part in answers:
        by_sheet[result.sheet] += float(part.score)
    return list(by_sheet.values())


def _alpha(parts: list[list[float]]) -> float | None:
    totals = [round(sum(points), 9) for points in zip(*parts, strict=True)]
    if len(parts) < 2 or len(set(totals)) < 2:
        return None
    return len(parts) / (len(parts) - 1) * (1 - sum(map(variance, parts)) / variance(totals))


def _part(answers: list[tuple[Result, MarkedPart]], sheets: int) -> PartStatistics:
    parts = [part for _, part in answers]
    pairs = [
        (float((result.score - part.score) / (result.out_of - part.out_of)), float(part.score / part.out_of))
        for result, part in answers
        if result.out_of > part.out_of
    ]
    rest, own = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    discrimination = strong = None
    if len(pairs) >= FEWEST_FOR_DISCRIMINATION and len(set(rest)) > 1 and len(set(own)) > 1:
        discrimination = correlation(own, rest)
    flagged = False
    if len(pairs) >= FEWEST_FOR_FLAGS:
        bar = sorted(rest, reverse=True)[len(rest) // 3 - 1]
        strong = fmean(share for others, share in pairs if others >= bar)
        # Two standard errors below zero, which chance seldom gives.
        against = discrimination is not None and discrimination < -2 / sqrt(len(pairs))
        flagged = (strong < 1 / 2 or against) and 2 * sum(part.is_open for part in parts) < len(parts)
    labelled_alike = len(parts) == sheets and len({part.label for part in parts}) == 1
    marks = (part.decision.before if part.decision else part.mark for part in parts)
    return PartStatistics(
        exercise=parts[0].exercise,
        part=parts[0].part,
        label=parts[0].label if labelled_alike else None,
        count=len(parts),
        difficulty=fmean(float(part.score / part.out_of) for part in parts),
        discrimination=discrimination,
        strong=strong,
        flagged=flagged,
        blank=sum(part.verdict is Verdict.BLANK for part in parts),
        open=sum(part.is_open for part in parts),
        mistakes=tuple(Counter(mark.mistake for mark in marks if mark.mistake).most_common()),
    )
