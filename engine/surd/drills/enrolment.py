"""Taking a roster in, and giving its new learners their links."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, insert, select, update

from surd.drills.people import Role, issue_link
from surd.drills.school import School
from surd.drills.storage.database import exclude_other_servers
from surd.drills.storage.schema import people
from surd.worksheets.learners import Learner, pair_learners


@dataclass(frozen=True)
class NewLink:
    """The only time that this secret is known."""

    person_id: int
    learner: Learner
    secret: str


@dataclass(frozen=True)
class Enrolment:
    added: tuple[NewLink, ...]
    kept: int
    unlisted: tuple[Learner, ...]
    """Enrolled before but not in this roster. Their links and work are kept."""


def enrol(school: School, roster: Sequence[Learner], deliver: Callable[[Sequence[NewLink]], None]) -> Enrolment:
    """Adds the learners who are new, and brings the others' details up to date.

    `deliver` puts the new links somewhere safe, and is not called if there are none. It runs inside the transaction,
    so it must not use the database; if it raises, nobody is added, so no learner is left with a link that nobody has.
    """

    def take_in(connection: Connection) -> Enrolment:
        exclude_other_servers(connection)
        enrolled = read_learners(connection)
        ids, before = list(enrolled), list(enrolled.values())
        pairs = pair_learners(before, roster, in_order=True)
        for old, new in pairs.items():
            # A plainer roster, such as a list of names, takes away nothing that a gradebook needs.
            known = asdict(before[old]) | {field: value for field, value in asdict(roster[new]).items() if value}
            if known != asdict(before[old]):
                connection.execute(update(people).filter_by(id=ids[old]).values(name=known["name"], roster_entry=known))
        paired = set(pairs.values())
        added = tuple(_add(connection, learner) for at, learner in enumerate(roster) if at not in paired)
        if added:
            deliver(added)
        return Enrolment(added, len(pairs), tuple(each for at, each in enumerate(before) if at not in pairs))

    return school.database.write(take_in)


def read_learners(connection: Connection) -> dict[int, Learner]:
    """By person, in the order of enrolment."""
    query = select(people.c.id, people.c.roster_entry).filter_by(role=Role.LEARNER).order_by(people.c.id)
    return {id: _learner(entry) for id, entry in connection.execute(query)}


def _add(connection: Connection, learner: Learner) -> NewLink:
    row = {"role": Role.LEARNER, "name": learner.name, "roster_entry": asdict(learner)}
    id = connection.execute(insert(people).returning(people.c.id), row).scalar_one()
    return NewLink(id, learner, issue_link(connection, id))


def _learner(entry: dict[str, Any]) -> Learner:
    return Learner(entry["name"], entry["email"], entry["id"], tuple(map(tuple, entry["canvas"])))
