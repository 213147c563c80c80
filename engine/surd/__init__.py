"""Surd: randomized exercises, solved exactly. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from surd.errors import Fault

if TYPE_CHECKING:
    from surd.authoring import check
    from surd.bank import Bank, Exercise, Quiz, read_exercise
    from surd.export import export_questions
    from surd.grading import Grades, grade
    from surd.marking import Expected, Mark, Reason, Shape, Verdict, expect
    from surd.rendering import to_html, to_terminal
    from surd.solving import Variant, draw, draw_quiz, mark_variant
    from surd.worksheets import add_worksheets, rekey, write_worksheets

# Each layer is imported when one of its names is first used, so that marking a number doesn't load the rest.
_LAYERS = {
    "authoring": ("check",),
    "export": ("export_questions",),
    "bank": ("Bank", "Exercise", "Quiz", "read_exercise"),
    "grading": ("Grades", "grade"),
    "marking": ("Expected", "Mark", "Reason", "Shape", "Verdict", "expect"),
    "rendering": ("to_html", "to_terminal"),
    "solving": ("Variant", "draw", "draw_quiz", "mark_variant"),
    "worksheets": ("add_worksheets", "rekey", "write_worksheets"),
}
__all__ = [
    "Bank",
    "Exercise",
    "Expected",
    "Fault",
    "Grades",
    "Mark",
    "Quiz",
    "Reason",
    "Shape",
    "Variant",
    "Verdict",
    "add_worksheets",
    "check",
    "draw",
    "draw_quiz",
    "expect",
    "export_questions",
    "grade",
    "mark_variant",
    "read_exercise",
    "rekey",
    "to_html",
    "to_terminal",
    "write_worksheets",
]


def __getattr__(name: str) -> Any:
    for layer, names in _LAYERS.items():
        if name in names:
            value = globals()[name] = getattr(import_module(f"surd.{layer}"), name)
            return value
    raise AttributeError(f"module 'surd' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
