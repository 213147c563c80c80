"""Exercise and quiz files: their schema, loading them with line numbers, and finding them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from surd.bank.finding import Bank, Entry
from surd.bank.quiz import Question, Quiz
from surd.bank.summary import Summary

if TYPE_CHECKING:
    from surd.bank.exercise import Example, Exercise, Mistake, Option, Part
    from surd.bank.loading import read_exercise

__all__ = [
    "Bank",
    "Entry",
    "Example",
    "Exercise",
    "Mistake",
    "Option",
    "Part",
    "Question",
    "Quiz",
    "Summary",
    "read_exercise",
]


def __getattr__(name: str) -> Any:
    """Listing a bank needs neither pydantic nor Jinja, so what does is imported on first use."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("surd.bank.loading" if name == "read_exercise" else "surd.bank.exercise"), name)
