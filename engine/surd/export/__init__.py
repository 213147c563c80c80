"""Question banks for learning platforms."""

from surd.export.exporting import FORMATS, MAX_QUESTIONS, Exported, export_questions
from surd.export.questions import Change, Outcome

__all__ = ["FORMATS", "MAX_QUESTIONS", "Change", "Exported", "Outcome", "export_questions"]
