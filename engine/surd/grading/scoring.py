"""Marking one submission against its sheet."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from surd.exact import Rational, is_number
from surd.grading.decisions import Decisions
from surd.grading.problems import Problem, Trouble, quote
from surd.grading.results import MarkedPart, Result
from surd.grading.submissions import Doubted, Submission
from surd.marking import Expected, Mark, Shape, Tolerance, Verdict
from surd.solving import SolvedPart, mark_part
from surd.tables import Converted, Numeric, looks_converted
from surd.worksheets import Learner, Sheet

_GROUPED = re.compile(r"-?[1-9]\d{2,4}[1-9]")


def score_submission(
    submission: Submission,
    sheet: Sheet,
    code: str,
    learner: Learner,
    decisions: Decisions,
    decimal_comma: bool,
    problems: list[Problem],
) -> Result:
    """Mark the responses against `sheet`, for the learner who was issued `code`."""
    responses, handed_in, is_decided = submission.responses, not submission.is_empty, decisions.touch(code)
    parts: list[MarkedPart] = []
    current, correct = None, Verdict.CORRECT
    for label, variant, part in sheet.parts():
        if variant is not current:
            # Follow-through goes by what the learner wrote, and a "why" by the verdict that stands.
            current, exercise = variant, variant.exercise.id
            as_marked: dict[str, Mark] = {}
            as_decided: dict[str, Mark] = {}
        name, text = part.name, responses.get(label, "")
        plain = type(text) is str
        comma = decimal_comma and (plain or not isinstance(text, Numeric))
        earlier = as_marked | as_decided if as_decided and part.because else as_marked
        mark = mark_part(variant, name, text, earlier, comma)
        if (mark.verdict is not correct or not plain) and (why := _doubt(text, mark, part)):
            mark = Mark(Verdict.REVIEW, feedback=why, response=text)
            if not isinstance(text, Doubted):
                message = f"{label} on sheet {code} holds {quote(text)}, and goes to review. {why}"
                problems.append(Problem(Trouble.CONVERTED_CELL, message, submission.place, code))
        points = part.points
        score = points if mark.score == 1 else mark.score and mark.score * points
        marked = MarkedPart(label, exercise, name, text, mark, score, points)
        as_marked[name] = mark
        if is_decided and (marked := decisions.apply(code, marked, handed_in)).decision:
            as_decided[name] = Mark(correct, 1) if marked.is_void else marked.mark
        parts.append(marked)

    labels = {part.label for part in parts}
    for label in sorted(responses.keys() - labels):
        if responses[label]:
            message = f"Sheet {sheet.code} has no part {label}, so {quote(responses[label])} was not marked."
            problems.append(Problem(Trouble.UNKNOWN_PART, message, submission.place, code))
    score, out_of = _total([part.score for part in parts]), _total([part.out_of for part in parts])
    return Result(code, learner, tuple(parts), score, out_of, submission.place, sheet.code)


def _total(points: list[Rational]) -> Rational:
    """The whole numbers first, since adding anything to a fraction takes many times as long."""
    fractions = [one for one in points if type(one) is not int]
    return sum(fractions, sum([one for one in points if type(one) is int]))


def _doubt(text: str, mark: Mark, part: SolvedPart) -> str | None:
    """Why the response may not be what the learner typed, if a spreadsheet or a broken file could have changed it."""
    if isinstance(text, Doubted):
        return text.why
    if mark.verdict is Verdict.CORRECT and not isinstance(text, Converted):
        return None
    if looks_converted(text):
        return "A spreadsheet seems to have turned what was typed, such as 3/4, into a date, a time or an error."
    if type(text) is not Numeric or part.shape is not Shape.TYPED:
        return None
    expected = part.expected
    if expected.rules.in_percent and _is_right(percent := f"{Decimal(text).scaleb(2):f}", expected):
        return f"A spreadsheet stores {percent}% as this number."
    if _GROUPED.fullmatch(text) and _is_right(f"{text[:-3]}.{text[-3:]}", expected):
        return f"A spreadsheet may have made this number of {text[:-3]},{text[-3:]} or {text[:-3]}.{text[-3:]}."
    if not is_number(expected.answer) and (
        items := next((one for one in _lists(text) if _is_right(one, expected)), "")
    ):
        return f"A spreadsheet may have made this one number of {items.replace(' ', '')}."
    if len(text.strip("-0.")) > 12:
        loose = replace(expected.rules, tolerance=Tolerance(), form=None)
        if _is_right(text, Expected(expected.kind, expected.answer, loose)):
            return "A spreadsheet may have worked out a fraction or a formula that was typed."
    return None


def _lists(number: str) -> Iterator[str]:
    """What could have been typed, where the comma is a decimal sign (8,20) or parts the thousands (100,200)."""
    whole, point, decimals = number.partition(".")
    if point:
        yield from (f"{whole}, {decimals}{zeros}" for zeros in ("", "0", "00"))
    elif len(whole.lstrip("-")) > 3:
        yield f"{int(whole):,}".replace(",", ", ")


def _is_right(text: str, expected: Expected) -> bool:
    return expected.mark(text).verdict is Verdict.CORRECT
