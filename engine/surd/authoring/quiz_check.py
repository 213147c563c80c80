"""Checking a quiz: that every sheet can be filled, and that all are out of the same total."""

from collections import Counter
from collections.abc import Iterator

from surd.authoring.exercise_check import variant_faults
from surd.authoring.findings import Finding, Problem, Report, Tally, found, share
from surd.bank import Entry, Quiz
from surd.errors import Fault, Place
from surd.exact import Rational
from surd.rendering import number
from surd.solving import draw_quiz
from surd.solving.quizzes import picks

# Its exercises have a check of their own, so a few whole sheets are enough to try what the quiz adds to them.
_WHOLE_SHEETS = 20


def check_quiz(quiz: Quiz, entry: Entry, sheets: int, seed: int) -> Report:
    file, tally = str(entry.path), Tally()
    totals: list[list[Rational]] = []
    try:
        for at in range(sheets):
            totals.append(
                [
                    sum(e.points if q.points is None else q.points for e in picked)
                    for q, picked in picks(quiz, seed + at, 0)
                ]
            )
    except Fault as fault:
        return Report(entry.id, file, (found(Problem.QUIZ, fault, file),), is_quiz=True)
    for at in range(min(sheets, _WHOLE_SHEETS) if quiz.as_choice else 0):
        try:
            faults = [fault for variant in draw_quiz(quiz, seed + at) for fault in variant_faults(variant)]
        except Fault as fault:
            faults = [found(Problem.QUIZ, fault, file)]
        tally.add([Finding(Problem.QUIZ, fault.message, fault.place) for fault in faults], seed + at)
    return Report(entry.id, file, (*tally.findings(), *_uneven(quiz, totals, file)), is_quiz=True, variants=sheets)


def _uneven(quiz: Quiz, totals: list[list[Rational]], file: str) -> Iterator[Finding]:
    counts = Counter(map(sum, totals))
    if len(counts) > 1:
        usual, times = counts.most_common(1)[0]
        varying = next(
            q for q, points in zip(quiz.questions, zip(*totals, strict=True), strict=True) if len(set(points)) > 1
        )
        message = (
            f"sheets are out of {number(min(counts))} to {number(max(counts))} points, and only "
            f"{share(times, len(totals))} are out of {number(usual)}. Give each 'pick' its 'points'."
        )
        yield Finding(Problem.UNEVEN_TOTALS, message, varying.place or Place(file, 1))
