"""Tools for authors: checking exercises and quizzes, the starter file, and schemas for editors."""

from surd.authoring.checking import check, check_entries, entries_to_check
from surd.authoring.exercise_check import check_exercise
from surd.authoring.findings import AnswerRange, Finding, Problem, Report

__all__ = [
    "AnswerRange",
    "Finding",
    "Problem",
    "Report",
    "check",
    "check_entries",
    "check_exercise",
    "entries_to_check",
]
