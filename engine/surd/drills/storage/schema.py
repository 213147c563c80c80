"""The tables as they are today. `migrations/` builds them, and a test holds the two together.

`questions` and `attempts` are the log. `cards`, `tallies`, `mistakes` and `days` are running totals of it, written in
the same transactions, so that nothing a learner waits for grows with their history.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

from surd.drills.storage.columns import Id, Moment, Rational

REVISION = "0001"
VERSION_TABLE = "surd_version"

metadata = MetaData()


def _required(name: str, *details: Any) -> Column[Any]:
    return Column(name, *details, nullable=False)


def _owner() -> Column[int]:
    return Column("person_id", Id, ForeignKey("people.id"), primary_key=True)


people = Table(
    "people",
    metadata,
    Column("id", Id, primary_key=True),
    _required("role", Text),
    _required("name", Text),
    # What the roster says of a learner, which the gradebooks need.
    Column("roster_entry", JSON),
    Column("link_hash", Text, unique=True),
    Column("exam_date", Date),
)

# Every version of an exercise file that was ever asked or set.
sources = Table(
    "sources",
    metadata,
    Column("digest", Text, primary_key=True),
    _required("exercise", Text),
    _required("file", Text),
    _required("source", Text),
    _required("title", Text),
    _required("topics", JSON),
)

assignments = Table(
    "assignments",
    metadata,
    Column("id", Id, primary_key=True),
    Column("request", Text, unique=True),
    _required("kind", Text),
    _required("title", Text),
    _required("quiz", JSON),
    _required("seed", Text),
    Column("minutes", Integer),
    Column("due", Moment),
    _required("state", Text),
    _required("scores_released", Boolean),
    _required("solutions_released", Boolean),
    _required("set_at", Moment),
)

assigned_exercises = Table(
    "assigned_exercises",
    metadata,
    Column("assignment_id", Id, ForeignKey("assignments.id"), primary_key=True),
    Column("exercise", Text, primary_key=True),
)

extra_time = Table(
    "extra_time",
    metadata,
    Column("assignment_id", Id, ForeignKey("assignments.id"), primary_key=True),
    _owner(),
    _required("minutes", Integer),
)

# One person's go at a quiz: an assignment, or else a mock exam that they started themselves.
sittings = Table(
    "sittings",
    metadata,
    Column("id", Id, primary_key=True),
    _required("person_id", Id, ForeignKey("people.id")),
    Column("assignment_id", Id, ForeignKey("assignments.id")),
    Column("quiz", Text),
    _required("title", Text),
    _required("started_at", Moment),
    Column("deadline", Moment),
    Column("ended_at", Moment),
    _required("handed_in", Boolean),
    # Whether its final marks are in the log and the running totals.
    _required("settled", Boolean),
    _required("result_seen", Boolean),
    UniqueConstraint("assignment_id", "person_id"),
    Index("sittings_of_person", "person_id", "settled"),
)

# One variant, as it was put to one person: in a sitting, or else in practice.
questions = Table(
    "questions",
    metadata,
    Column("id", Id, primary_key=True),
    _required("person_id", Id, ForeignKey("people.id")),
    Column("sitting_id", Id, ForeignKey("sittings.id")),
    _required("number", Integer),
    _required("exercise", Text),
    _required("digest", Text, ForeignKey("sources.digest")),
    _required("variant", JSON),
    _required("parts", Integer),
    _required("decimal_comma", Boolean),
    _required("asked_at", Moment),
    Column("why", Text),
    _required("state", Text),
    _required("turn", Integer),
    _required("hints", Integer),
    _required("flagged", Boolean),
    Column("rating", Integer),
    UniqueConstraint("sitting_id", "number"),
    Index("questions_of_person", "person_id", "id"),
    Index("questions_by_state", "person_id", "state"),
)

attempts = Table(
    "attempts",
    metadata,
    Column("id", Id, primary_key=True),
    _required("question_id", Id, ForeignKey("questions.id")),
    _required("part", Integer),
    # The turn in practice and the revision in a sitting: the highest is the latest, whenever it arrived.
    _required("sequence", BigInteger),
    _required("at", Moment),
    _required("action", Text),
    _required("response", Text),
    _required("verdict", Text),
    _required("score", Rational),
    Column("reason", Text),
    Column("mistake", Text),
    _required("counted", Boolean),
    UniqueConstraint("question_id", "part", "sequence"),
)

cards = Table(
    "cards",
    metadata,
    _owner(),
    Column("exercise", Text, primary_key=True),
    _required("state", Integer),
    Column("step", Integer),
    _required("stability", Double),
    _required("difficulty", Double),
    _required("due", Moment),
    _required("last_seen", Moment),
    Column("seen_before", Date),
    _required("strength", Double),
    _required("times", Integer),
)

tallies = Table(
    "tallies",
    metadata,
    _owner(),
    Column("exercise", Text, primary_key=True),
    _required("digest", Text, ForeignKey("sources.digest")),
    _required("answered", Integer),
    _required("earned", Double),
)

mistakes = Table(
    "mistakes",
    metadata,
    _owner(),
    Column("exercise", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    _required("times", Integer),
    _required("last_made", Moment),
    _required("feedback", Text),
)

days = Table(
    "days",
    metadata,
    _owner(),
    Column("day", Date, primary_key=True),
    _required("answered", Integer),
    _required("earned", Double),
)
