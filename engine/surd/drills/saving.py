"""Saving one answer of a sitting. A whole class does this at once, so it is one statement, built once."""

from datetime import datetime
from functools import cache

from sqlalchemy import Connection, Executable, bindparam, exists, select

from surd.drills.archive import Asked
from surd.drills.refusals import Ended
from surd.drills.storage.database import Database, insert_into
from surd.drills.storage.schema import attempts, sittings
from surd.drills.tries import Action
from surd.marking import Mark

ENDED = "This has ended, so it takes no more answers."
_COLUMNS = [column for column in attempts.c if column.name != "id"]


def save(
    database: Database,
    sitting_id: int,
    asked: Asked,
    part: int,
    revision: int,
    response: str,
    mark: Mark,
    now: datetime,
) -> tuple[int, str]:
    """Logs the response unless a later one is there, and returns the revision and response that now stand."""
    values = {
        "sitting": sitting_id,
        "question_id": asked.id,
        "part": part,
        "sequence": revision,
        "at": now,
        "action": Action.ANSWER,
        "response": response,
        "verdict": mark.verdict,
        "score": mark.score,
        "reason": mark.reason,
        "mistake": mark.mistake,
        "counted": False,
    }

    def log(connection: Connection) -> tuple[int, str]:
        if connection.execute(_insert(connection.dialect.name), values).rowcount:
            return revision, response
        this_part = select(attempts.c.sequence, attempts.c.response).filter_by(question_id=asked.id, part=part)
        latest = connection.execute(this_part.order_by(attempts.c.sequence.desc()).limit(1)).first()
        # A resend of what was saved in time is answered as the first one was, even after the deadline.
        if latest is None or latest.sequence < revision:
            raise Ended(ENDED)
        return latest.sequence, latest.response

    return database.write_together(log)


@cache
def _insert(dialect: str) -> Executable:
    given = {column.name: bindparam(column.name, type_=column.type) for column in _COLUMNS}
    overtaken = exists().where(
        attempts.c.question_id == given["question_id"],
        attempts.c.part == given["part"],
        attempts.c.sequence >= given["sequence"],
    )
    # On PostgreSQL the shared lock makes handing in and closing wait for this answer, or this answer see them.
    while_running = (
        select(*given.values())
        .where(
            sittings.c.id == bindparam("sitting"),
            sittings.c.ended_at.is_(None),
            sittings.c.deadline.is_(None) | (sittings.c.deadline > given["at"]),
            ~overtaken,
        )
        .with_for_update(read=True, of=sittings)
    )
    statement = insert_into(dialect, attempts).from_select(_COLUMNS, while_running).on_conflict_do_nothing()
    return statement.execution_options(preserve_rowcount=True)
