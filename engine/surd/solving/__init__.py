"""Seeded draws, exact answers, named mistakes, follow-through and generated working."""

from surd.solving.drawing import Rejection, draw
from surd.solving.examples import mark_example
from surd.solving.marking import mark_part, mark_variant
from surd.solving.quizzes import draw_quiz
from surd.solving.records import record, restore, solve_again
from surd.solving.variant import SolvedMistake, SolvedPart, Variant, label, part_letter

__all__ = [
    "Rejection",
    "SolvedMistake",
    "SolvedPart",
    "Variant",
    "draw",
    "draw_quiz",
    "label",
    "mark_example",
    "mark_part",
    "mark_variant",
    "part_letter",
    "record",
    "restore",
    "solve_again",
]
