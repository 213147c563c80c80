"""How sittings stand before their marks are released, by the same rules as the gradebook."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Row, select

from surd.drills.answer_sheet import IS_LATEST, end_of
from surd.drills.progress import Accuracy
from surd.drills.school import School
from surd.drills.storage.schema import attempts, questions, sittings
from surd.drills.tries import marks_of
from surd.marking import Mark, Verdict

_LATEST = select(
    *questions.c["sitting_id", "number", "digest", "parts"],
    *sittings.c["ended_at", "deadline"],
    *attempts.c["part", "response", "action", "verdict", "score"],
).select_from(sittings.join(questions).outerjoin(attempts, (attempts.c.question_id == questions.c.id) & IS_LATEST))
_BLANK = Mark(Verdict.BLANK)


def standings(school: School, which: ColumnElement[bool]) -> list[tuple[str, Accuracy]]:
    """The accuracy in these sittings, by the exercise's digest. A blank counts once its sitting has ended."""
    now = school.clock()
    by_question: dict[tuple[int, int], list[Row[Any]]] = defaultdict(list)
    for row in school.database.read(lambda connection: connection.execute(_LATEST.where(which)).all()):
        by_question[row.sitting_id, row.number].append(row)
    scores: dict[str, list[float]] = defaultdict(list)
    for rows in by_question.values():
        left_out = (Verdict.REVIEW,) if end_of(rows[0], now) else (Verdict.REVIEW, Verdict.BLANK)
        scores[rows[0].digest] += [float(mark.score) for mark in _marks(school, rows) if mark.verdict not in left_out]
    return [(key, Accuracy(len(each), sum(each))) for key, each in scores.items() if each]


def _marks(school: School, rows: Sequence[Row[Any]]) -> Sequence[Mark | Row[Any]]:
    """A saved mark is of its part alone, so a question is marked again where one part's mark can hang on another's."""
    question, given = rows[0], {row.part: row for row in rows if row.part is not None}
    saved: list[Mark | Row[Any]] = [given.get(index, _BLANK) for index in range(question.parts)]
    parts = list(school.archive.exercise(question.digest).parts.values())
    is_linked = any(parts[index].because or parts[index].uses for index in given)
    if not is_linked or all(mark.verdict == Verdict.CORRECT for mark in saved):
        return saved
    return list(marks_of(school.archive.in_sitting(question.sitting_id, question.number), given).values())
