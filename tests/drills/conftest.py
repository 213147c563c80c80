import os
import re
import shutil
import uuid
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest
from sqlalchemy import make_url

from surd.bank import Bank
from surd.drills import Catalogue, Database, Exams, Practice, School, Teaching, enrol, identify, owner, teacher_link
from surd.worksheets import Learner

BANK = Path(__file__).with_name("bank")


class Clock:
    """Far from UTC, so that a day counted in the wrong zone shows."""

    def __init__(self):
        self.now = datetime(2031, 3, 3, 18, tzinfo=timezone(timedelta(hours=-8)))

    def __call__(self):
        return self.now

    def wait(self, **time):
        self.now += timedelta(**time)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def numbers():
    """The numbers in a question's prompt, from which a test works out the answer for itself."""
    return lambda question: [int(digits) for digits in re.findall(r"\d+", question.prompt)]


@pytest.fixture
def bank_folder():
    return BANK


@pytest.fixture(scope="session")
def catalogue():
    return Catalogue(Bank([BANK]))


@pytest.fixture(scope="session")
def postgres():
    url = os.environ.get("SURD_TEST_POSTGRES") or pytest.skip("SURD_TEST_POSTGRES names no PostgreSQL database")
    import psycopg

    url = make_url(url).set(drivername="postgresql")
    with psycopg.connect(url.render_as_string(hide_password=False), autocommit=True) as connection:
        yield url, connection


@pytest.fixture(params=["sqlite", "postgresql"])
def empty(request, tmp_path):
    """The address of a database with nothing in it."""
    if request.param == "sqlite":
        yield str(tmp_path / "surd.db")
        return
    url, connection = request.getfixturevalue("postgres")
    schema = f"test_{uuid.uuid4().hex}"
    connection.execute(f"CREATE SCHEMA {schema}")
    yield url.update_query_dict({"options": f"-csearch_path={schema}"}).render_as_string(hide_password=False)
    connection.execute(f"DROP SCHEMA {schema} CASCADE")


@pytest.fixture(scope="session")
def blank_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("blank") / "surd.db"
    Database(path).close()
    return path


@pytest.fixture
def db(blank_file, tmp_path):
    """A SQLite file with the schema already in it, which is quicker than upgrading one."""
    return shutil.copy(blank_file, tmp_path / "surd.db")


@pytest.fixture
def school(empty, request, catalogue, clock):
    with Database(empty if "://" in empty else request.getfixturevalue("db")) as database:
        yield School(database, catalogue, clock=clock)


@pytest.fixture
def another_worker(school, empty, catalogue, clock):
    """A second process's view: the same database and nothing else."""
    with Database(empty) as database:
        yield School(database, catalogue, clock=clock)


@pytest.fixture
def practice(school):
    return Practice(school, owner(school))


@pytest.fixture
def exams(school):
    return Exams(school, owner(school))


@pytest.fixture
def teaching(school):
    return Teaching(school, identify(school, teacher_link(school)))


@pytest.fixture
def learners(school):
    roster = [Learner(f"Sample {name}", f"{name[0].lower()}@example.org") for name in ("Ana", "Björn", "Chi")]
    return [identify(school, link.secret) for link in enrol(school, roster, lambda links: None).added]
