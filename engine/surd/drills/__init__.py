"""Practice, timed exams and a class's homework: every rule that the terminal and the web app share.

A process makes one `School`. A request finds its `Person` (`owner`, or `identify` from a link) and acts through
`Practice`, `Exams`, `progress_of`, `write_history` or `Teaching`. These block, may be called from any thread, and keep
nothing between calls but the database. What they return holds only what that person may see at that moment, so a
face can show all of it. They refuse with the faults in `refusals`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from surd.drills.assignments import Assignment, Status
from surd.drills.batching import Batcher
from surd.drills.catalogue import Catalogue, Selection
from surd.drills.exams import Exams, Task
from surd.drills.history import history_of, write_history
from surd.drills.people import Person, Role, has_class, identify, identify_all, owner, teacher_link
from surd.drills.practice import Practice
from surd.drills.practice_question import PracticePart, PracticeQuestion, PracticeSolution, State
from surd.drills.progress import Accuracy, Progress, RecurringMistake, TopicProgress, progress_of
from surd.drills.refusals import Conflict, Ended, Forbidden, Invalid, NotFound, Unavailable
from surd.drills.scheduling import Why
from surd.drills.school import School
from surd.drills.sitting_views import (
    Kind,
    Paper,
    PaperPart,
    PaperQuestion,
    QuizSummary,
    Result,
    ResultPart,
    ResultQuestion,
    Saved,
    Sitting,
    TopicScore,
)
from surd.drills.storage.database import Database
from surd.drills.tries import Stage
from surd.drills.views import LONGEST_RESPONSE, Ask, Outcome, PartSolution, Reading

if TYPE_CHECKING:
    from surd.drills.enrolment import Enrolment, NewLink, enrol
    from surd.drills.overview import Attendance, ClassProgress, Member, Overview, Seat, TopicAccuracy
    from surd.drills.teaching import Teaching

__all__ = [
    "LONGEST_RESPONSE",
    "Accuracy",
    "Ask",
    "Assignment",
    "Attendance",
    "Batcher",
    "Catalogue",
    "ClassProgress",
    "Conflict",
    "Database",
    "Ended",
    "Enrolment",
    "Exams",
    "Forbidden",
    "Invalid",
    "Kind",
    "Member",
    "NewLink",
    "NotFound",
    "Outcome",
    "Overview",
    "Paper",
    "PaperPart",
    "PaperQuestion",
    "PartSolution",
    "Person",
    "Practice",
    "PracticePart",
    "PracticeQuestion",
    "PracticeSolution",
    "Progress",
    "QuizSummary",
    "Reading",
    "RecurringMistake",
    "Result",
    "ResultPart",
    "ResultQuestion",
    "Role",
    "Saved",
    "School",
    "Seat",
    "Selection",
    "Sitting",
    "Stage",
    "State",
    "Status",
    "Task",
    "Teaching",
    "TopicAccuracy",
    "TopicProgress",
    "TopicScore",
    "Unavailable",
    "Why",
    "enrol",
    "has_class",
    "history_of",
    "identify",
    "identify_all",
    "owner",
    "progress_of",
    "teacher_link",
    "write_history",
]


def __getattr__(name: str) -> Any:
    """A drill needs no rosters or worksheets, so the teacher's side is imported on first use."""
    if name not in __all__:
        raise AttributeError(name)
    modules = (import_module(f"{__name__}.{module}") for module in ("enrolment", "overview", "teaching"))
    return next(getattr(module, name) for module in modules if hasattr(module, name))
