"""Rosters, sheets and their codes, and the key that they are marked against."""

from surd.worksheets import titles
from surd.worksheets.codes import is_code, near_codes, new_code, tidy_code
from surd.worksheets.folders import write_folder
from surd.worksheets.forms import MODEL_ANSWERS, FormRow, write_answers
from surd.worksheets.issuing import Issued, add_worksheets, write_worksheets
from surd.worksheets.key import KEY_FILE, Key, Plan, Sheet, label_order, quiz_from, read_key, recorded, stored_quiz
from surd.worksheets.learners import Learner, name_words, pair_learners
from surd.worksheets.progress import Progress, silently
from surd.worksheets.rekeying import ChangedAnswer, Rekeyed, rekey
from surd.worksheets.rosters import Roster, read_roster
from surd.worksheets.staging import check_closed, staged

__all__ = [
    "KEY_FILE",
    "MODEL_ANSWERS",
    "ChangedAnswer",
    "FormRow",
    "Issued",
    "Key",
    "Learner",
    "Plan",
    "Progress",
    "Rekeyed",
    "Roster",
    "Sheet",
    "add_worksheets",
    "check_closed",
    "is_code",
    "label_order",
    "name_words",
    "near_codes",
    "new_code",
    "pair_learners",
    "quiz_from",
    "read_key",
    "read_roster",
    "recorded",
    "rekey",
    "silently",
    "staged",
    "stored_quiz",
    "tidy_code",
    "titles",
    "write_answers",
    "write_folder",
    "write_worksheets",
]
