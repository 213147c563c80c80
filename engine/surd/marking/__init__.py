"""Reading what learners type and marking it. Nothing here knows of exercises."""

from surd.marking.budget import MAX_LENGTH
from surd.marking.expected import Expected, expect
from surd.marking.kinds import KINDS
from surd.marking.kinds.kind import Kind
from surd.marking.kinds.options import letter
from surd.marking.marks import Mark, Reason, Shape, Verdict
from surd.marking.readings import Reading
from surd.marking.rules import FORMS, Rules
from surd.marking.tolerance import Absolute, Default, Exact, Figures, Places, Relative, Tolerance, read_tolerance

__all__ = [
    "FORMS",
    "KINDS",
    "MAX_LENGTH",
    "Absolute",
    "Default",
    "Exact",
    "Expected",
    "Figures",
    "Kind",
    "Mark",
    "Places",
    "Reading",
    "Reason",
    "Relative",
    "Rules",
    "Shape",
    "Tolerance",
    "Verdict",
    "expect",
    "letter",
    "read_tolerance",
]
