"""Grading a class: from a key and answer files to every learner's result."""

import gc
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from os import PathLike
from pathlib import Path

from surd.errors import Fault, Place
from surd.exact import Rational
from surd.grading.collecting import collect
from surd.grading.decisions import Decisions, read_decisions
from surd.grading.enrolment import enrol
from surd.grading.matching import Attempt, corrected, match_submissions
from surd.grading.problems import Problem, Trouble, quote
from surd.grading.results import Grades, Result, ScoreChange, rounded
from surd.grading.review import earlier_review
from surd.grading.scoring import score_submission
from surd.marking import Reason
from surd.worksheets import MODEL_ANSWERS, Key, Learner, Progress, Roster, Sheet, read_key, read_roster, silently

File = str | PathLike[str]

_TWO_READINGS = re.compile(r"\d[,.]\d{3}(?!\d)|\d,\d")


class Keep(StrEnum):
    """Which counts, where one sheet is handed in more than once."""

    FIRST = "first"
    LAST = "last"
    BEST = "best"


def grade(
    folder: File,
    files: File | Sequence[File],
    *,
    out: File | None = None,
    decisions: File | Sequence[File] = (),
    keep: Keep | str = Keep.LAST,
    decimal_comma: bool = False,
    codes: Mapping[str, str] | None = None,
    swapped: bool = False,
    roster: Roster | File | None = None,
    out_of: Rational | str | None = None,
    jobs: int = 1,
    progress: Progress = silently,
) -> Grades:
    """Mark answer files and folders against the key in `folder`. Files are written only if `out` is given.

    `codes` gives the right code for a mistyped one, or for a name. Decisions in an earlier `out/review.csv` stay there,
    and stay in force. A large class's feedback pages are written in up to `jobs` processes.
    """
    scale = _scale(out_of)
    current = read_roster(roster) if roster is not None and not isinstance(roster, Roster) else roster
    answers, others = _paths(files), [*_paths(decisions), *_paths(current.file if current else ())]
    problems: list[Problem] = []
    with _collector_paused():
        key = read_key(folder)
        review = earlier_review(Path(out), key) if out is not None else []
        entries = [entry for path in _paths(decisions) for entry in read_decisions(path, key)]
        submissions = corrected(collect(answers, key, problems, others), codes or {}, key)
        attempts = match_submissions(submissions, key, problems, swapped=swapped)
        grader = _Grader(key, Decisions([*review, *entries]), Keep(keep), decimal_comma, problems)
        handed_in = [code for code in key.learners if attempts.get(code)]
        counted = [grader.counted(code, attempts[code]) for code in progress(handed_in, len(handed_in), "Marking")]
    notes = [*(current.warnings if current else ()), *_model_answers(answers)]
    changes = _changes(grader, counted, notes)
    results = [result for result, _ in counted]
    problems += [*grader.decisions.problems(results), *_decimal_commas(results, decimal_comma)]
    places = enrol(key, results, current, problems)
    by_code = {one.result.sheet: one.learner for one in places if one.result}
    results = [replace(result, learner=by_code.get(result.sheet, result.learner)) for result in results]

    grades = Grades(key.plan.quiz.title, len(key.learners), tuple(results), tuple(problems), changes, scale)
    if out is None:
        return replace(grades, notes=tuple(notes))
    from surd.grading.outputs import check_inputs_safe, write_results

    check_inputs_safe(Path(out), [*answers, *others])
    written = write_results(
        Path(out), grades, key, places, review, _paths(decisions), notes, jobs=jobs, progress=progress
    )
    return replace(grades, written=tuple(written), notes=tuple(notes))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A key and its marks are a million objects that all stay, so looking for garbage among them only costs time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():
            # This makes them all old without a look at any, or the next collection would be over all of them.
            gc.freeze()
            gc.unfreeze()
        if was_on:
            gc.enable()


def _paths(files: File | Sequence[File]) -> list[Path]:
    return [Path(files)] if isinstance(files, str | PathLike) else [Path(file) for file in files]


def _model_answers(files: list[Path]) -> Iterator[str]:
    """Alone, they are a trial run. Among other files they have probably come in by a wildcard."""
    for path in files:
        if path.name == MODEL_ANSWERS and len(files) > 1:
            yield f"{path}: The model answers were graded as the learners' own. For real marks, leave this file out."


def _scale(out_of: Rational | str | None) -> Rational | None:
    if out_of is None:
        return None
    if not re.fullmatch(r"\d{1,9}([./]\d{1,9})?", text := str(out_of)) or re.fullmatch(r"[0.]+(/\d+)?|.*/0+", text):
        raise Fault(f"Scores can be out of a number above 0, such as 10 or 12.5, and not out of {quote(text)}.")
    return Fraction(text)


@dataclass(frozen=True)
class _Grader:
    key: Key
    decisions: Decisions
    keep: Keep
    decimal_comma: bool
    problems: list[Problem]

    def score(self, code: str, attempt: Attempt, sheet: Sheet, problems: list[Problem]) -> Result:
        learner, names = self.key.learners[code], attempt.submission.names
        if not learner.name and names:
            learner = Learner(names[0], next((name for name in names if "@" in name), ""))
        return score_submission(attempt.submission, sheet, code, learner, self.decisions, self.decimal_comma, problems)

    def counted(self, code: str, attempts: list[Attempt]) -> tuple[Result, Attempt]:
        # A row of the blank form is not a second try.
        attempts = [attempt for attempt in attempts if not attempt.submission.is_empty] or attempts[-1:]
        tries = []
        for attempt in attempts:
            problems: list[Problem] = []
            tries.append((self.score(code, attempt, self.key.sheet(attempt.worked), problems), attempt, problems))
        own = [one for one in tries if not one[1].stranger] or tries
        if self.keep is Keep.BEST:
            kept = max(reversed(own), key=lambda one: one[0].score)
        else:
            kept = own[0 if self.keep is Keep.FIRST else -1]
        result, attempt, problems = kept
        self.problems.extend(problems)
        rule = f"--keep {self.keep}" if len(own) == len(tries) else "it bears the learner's own name"
        for other, other_attempt, _ in tries:
            if other is not result:
                message = (
                    f"Sheet {code} was handed in more than once. This one, {_described(other, other_attempt)}, "
                    f"doesn't count. The one at {result.place}, {_described(result, attempt)}, counts ({rule})."
                )
                self.problems.append(Problem(Trouble.HANDED_IN_TWICE, message, other.place, code))
        return result, attempt


def _described(result: Result, attempt: Attempt) -> str:
    signed = "".join(f"from {quote(name)} " for name in attempt.submission.names[:1])
    return f"{signed}with {rounded(result.score)} out of {rounded(result.out_of)}"


def _changes(
    grader: _Grader, counted: list[tuple[Result, Attempt]], notes: list[str]
) -> tuple[ScoreChange, ...] | None:
    """Mark the same responses against the key that the last rekey set aside."""
    if not grader.key.previous:
        return None
    if not (path := grader.key.path.with_name(grader.key.previous)).exists():
        notes.append(f"{path}: The old key is gone, so the scores that the rekey changed can't be listed.")
        return None
    old = read_key(path)
    changes = []
    for now, attempt in counted:
        if attempt.worked in old.learners:
            was = grader.score(now.sheet, attempt, old.sheet(attempt.worked), [])
            labels = tuple(new.label for one, new in zip(was.parts, now.parts, strict=True) if one.score != new.score)
            if labels:
                changes.append(ScoreChange(now.sheet, now.learner, was.score, now.score, labels))
    return tuple(changes)


def _decimal_commas(results: list[Result], decimal_comma: bool) -> Iterator[Problem]:
    found: dict[str, list[tuple[Place, str]]] = {}
    for result in results:
        for part in result.parts:
            if part.mark.reason is Reason.OTHER_READING and part.is_open and _TWO_READINGS.search(part.response):
                found.setdefault(result.place.file, []).append((result.place, part.response))
    for (place, response), *others in found.values():
        which = f"{quote(response)} and {len(others)} more are" if others else f"{quote(response)} is"
        advice = (
            "If learners write a decimal point, grade without"
            if decimal_comma
            else "If learners write 13,3 for 13.3, use"
        )
        message = f"{which} right only if the comma or point is read the other way. {advice} --decimal-comma."
        yield Problem(Trouble.DECIMAL_COMMA, message, place)
