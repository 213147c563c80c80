"""Grading a class: submissions in; results, decisions, gradebooks and reports out."""

from surd.grading.analysis import ClassStatistics, PartStatistics, analyse
from surd.grading.enrolment import Enrolled
from surd.grading.gradebooks import gradebook
from surd.grading.grader import Keep, grade
from surd.grading.problems import Problem, Trouble
from surd.grading.results import Grades, MarkedPart, Result, ScoreChange, rounded

__all__ = [
    "ClassStatistics",
    "Enrolled",
    "Grades",
    "Keep",
    "MarkedPart",
    "PartStatistics",
    "Problem",
    "Result",
    "ScoreChange",
    "Trouble",
    "analyse",
    "grade",
    "gradebook",
    "rounded",
]
