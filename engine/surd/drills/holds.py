"""What the teacher's assignments keep out of practice, mock exams and downloads."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import select

from surd.bank import Quiz
from surd.drills.assignments import Status
from surd.drills.people import Person, Role
from surd.drills.refusals import Forbidden
from surd.drills.school import School
from surd.drills.sitting_views import Kind
from surd.drills.storage.schema import assigned_exercises, assignments

HELD = "That is part of an exam, so it is out of practice until the exam closes."
SET = "That quiz is set for the class, so it is not on offer until its solutions are released."

_ASSIGNED = select(assigned_exercises.c.exercise, *assignments.c["id", "kind", "state"]).join(assignments)
_UNRELEASED = _ASSIGNED.where(~assignments.c.solutions_released)
_IN_EXAMS = _ASSIGNED.where(assignments.c.kind == Kind.EXAM, assignments.c.state != Status.CLOSED)


def held_exercises(school: School, person: Person) -> frozenset[str]:
    """The ids of those that an open exam may ask, and of the teacher's own in a draft exam.

    A bundled exercise is public, so holding it early would only tell the class what is coming. The teacher may still
    try a draft.
    """
    rows = school.database.read(lambda connection: connection.execute(_IN_EXAMS).all())
    drafts_too = person.role is not Role.TEACHER
    return frozenset(
        row.exercise
        for row in rows
        if row.state == Status.OPEN or (drafts_too and not school.catalogue.is_bundled(row.exercise))
    )


@dataclass(frozen=True)
class QuizHolds:
    exercises: frozenset[str]
    set_quizzes: frozenset[frozenset[str]]
    """Each as the ids of its exercises, so that it is known under any name."""

    def refusal(self, quiz: Quiz) -> str | None:
        ids = frozenset(exercise.id for exercise in quiz.exercises)
        return HELD if ids & self.exercises else SET if ids in self.set_quizzes else None

    def allow(self, quiz: Quiz) -> Quiz:
        if refusal := self.refusal(quiz):
            raise Forbidden(refusal)
        return quiz


def quiz_holds(school: School, person: Person) -> QuizHolds:
    by_assignment: dict[int, set[str]] = defaultdict(set)
    if person.role is not Role.TEACHER:
        for row in school.database.read(lambda connection: connection.execute(_UNRELEASED).all()):
            by_assignment[row.id].add(row.exercise)
    return QuizHolds(held_exercises(school, person), frozenset(map(frozenset, by_assignment.values())))
