"""Who is asking. A link's secret is shown once, when it is made, and only its hash is stored."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256

from sqlalchemy import Connection, bindparam, insert, select, update

from surd.drills.school import School
from surd.drills.storage.database import exclude_other_servers
from surd.drills.storage.schema import people

_PERSON = select(people.c.id, people.c.name, people.c.role)
_BY_LINK = _PERSON.add_columns(people.c.link_hash).where(people.c.link_hash.in_(bindparam("hashes", expanding=True)))


class Role(StrEnum):
    OWNER = "owner"
    """The one learner on their own machine, who has no link."""
    LEARNER = "learner"
    TEACHER = "teacher"


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    role: Role


def owner(school: School) -> Person:
    """The learner whom the terminal serves, and the browser when there is no roster."""
    found = school.database.read(lambda connection: _the_one(connection, Role.OWNER))
    return found or school.database.write(lambda connection: _the_one_made(connection, Role.OWNER, "You")[0])


def identify(school: School, secret: str) -> Person | None:
    """Whose link this is. Ask on every request, so that a replaced link stops working at once."""
    return identify_all(school, [secret])[0]


def identify_all(school: School, secrets: Sequence[str]) -> list[Person | None]:
    """The same for several links, in one query."""
    hashes = list(map(hashed, secrets))
    rows = school.database.read(lambda connection: connection.execute(_BY_LINK, {"hashes": hashes}).all())
    found = {row.link_hash: Person(row.id, row.name, Role(row.role)) for row in rows}
    return list(map(found.get, hashes))


def teacher_link(school: School, *, replace: bool = False) -> str | None:
    """The secret of the teacher's link if this call made it: the first time, or with `replace`."""

    def issue(connection: Connection) -> str | None:
        teacher, is_new = _the_one_made(connection, Role.TEACHER, "Teacher")
        return issue_link(connection, teacher.id) if is_new or replace else None

    return school.database.write(issue)


def has_class(school: School) -> bool:
    """Whether a roster was ever enrolled in this database."""
    return school.database.read(lambda connection: _the_one(connection, Role.LEARNER)) is not None


def issue_link(connection: Connection, person_id: int) -> str:
    # Hexadecimal, so that no mail program takes its last character for punctuation.
    secret = secrets.token_hex(20)
    connection.execute(update(people).where(people.c.id == person_id).values(link_hash=hashed(secret)))
    return secret


def hashed(secret: str) -> str:
    # 160 random bits can't be guessed, so a slow or salted hash would add nothing.
    return sha256(secret.encode("utf-8", "replace")).hexdigest()


def take_turn(connection: Connection, person_id: int) -> None:
    """Makes one person's writes wait for each other. On SQLite every write already does."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(people.c.id).where(people.c.id == person_id).with_for_update(key_share=True))


def _the_one(connection: Connection, role: Role) -> Person | None:
    row = connection.execute(_PERSON.where(people.c.role == role).limit(1)).first()
    return None if row is None else Person(row.id, row.name, role)


def _the_one_made(connection: Connection, role: Role, name: str) -> tuple[Person, bool]:
    exclude_other_servers(connection)
    if found := _the_one(connection, role):
        return found, False
    id = connection.execute(insert(people).values(role=role, name=name).returning(people.c.id)).scalar_one()
    return Person(id, name, role), True
