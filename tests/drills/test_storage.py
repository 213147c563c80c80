import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import func, insert, select, text

from surd.drills import Database, Exams, School, Unavailable, owner
from surd.drills.storage.schema import REVISION, VERSION_TABLE, metadata, people
from surd.drills.storage.upgrade import MIGRATIONS
from surd.errors import Fault

ANSWERING = """
import itertools, sys
from surd.bank import Bank
from surd.drills import Catalogue, Database, Exams, School, owner
print("ready", flush=True)
input()
school = School(Database(sys.argv[1]), Catalogue(Bank([sys.argv[2]])))
exams = Exams(school, owner(school))
id = exams.start_mock("course/test").id
for revision in itertools.count(1):
    exams.save(id, 1, int(sys.argv[3]), str(revision), revision)
    print(id, revision, flush=True)
"""


def test_the_migrations_build_the_schema_that_the_code_uses(empty):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE}), metadata)

    assert ScriptDirectory(MIGRATIONS).get_current_head() == REVISION
    with Database(empty) as database:
        assert database.read(differences) == []


def test_two_processes_start_at_once_share_an_exam_and_lose_nothing_when_killed(empty, bank_folder, catalogue):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with (
        subprocess.Popen([sys.executable, "-c", ANSWERING, empty, bank_folder, "0"], **pipes) as one,
        subprocess.Popen([sys.executable, "-c", ANSWERING, empty, bank_folder, "1"], **pipes) as other,
    ):
        try:
            assert [process.stdout.readline() for process in (one, other)] == ["ready\n"] * 2
            for process in (one, other):
                print(file=process.stdin, flush=True)
            said = [[process.stdout.readline() for _ in range(20)] for process in (one, other)]
        finally:
            one.kill()
            other.kill()
        for lines, process in zip(said, (one, other), strict=True):
            lines += [line for line in process.stdout if line.endswith("\n")]
    (ids, acknowledged) = zip(*(map(int, lines[-1].split()) for lines in said), strict=True)
    assert ids[0] == ids[1]
    with Database(empty) as database:
        school = School(database, catalogue)
        parts = Exams(school, owner(school)).paper(ids[0]).questions[0].parts
    assert all(int(part.response) >= last for part, last in zip(parts, acknowledged, strict=True))


def test_a_write_that_fails_leaves_nothing(school):
    def half(connection):
        connection.execute(insert(people).values(role="learner", name="Sample"))
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        school.database.write(half)
    assert school.database.read(lambda connection: connection.scalar(select(func.count(people.c.id)))) == 0


def test_sqlite_is_durable_and_writes_on_one_thread(db):
    def settings(connection):
        names = ("journal_mode", "synchronous", "busy_timeout", "foreign_keys")
        return (threading.get_ident(), *(connection.scalar(text(f"PRAGMA {name}")) for name in names))

    with Database(db) as database, ThreadPoolExecutor(4) as pool:
        ((_, *values),) = set(pool.map(database.write, [settings] * 12))
    assert values == ["wal", 2, 30_000, 1]


def test_a_sqlite_write_holds_the_lock_from_its_start(db):
    def another_begins(connection):
        with closing(sqlite3.connect(db, timeout=0)) as other, pytest.raises(sqlite3.OperationalError, match="locked"):
            other.execute("BEGIN IMMEDIATE")

    with Database(db) as database:
        database.write(another_begins)


def test_a_newer_database_is_refused_and_left_alone(empty):
    with Database(empty) as database:
        database.write(lambda connection: connection.execute(text(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")))
        with pytest.raises(Fault, match="newer version of Surd"):
            Database(empty)
        assert database.read(lambda connection: connection.scalar(text(f"SELECT * FROM {VERSION_TABLE}"))) == "9999"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"name,score\n" * 200,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-4096] + b"\xff" * 4096,
    ],
    ids=["not a database", "cut short", "one bad page"],
)
def test_a_damaged_file_is_refused_and_left_alone(db, spoil):
    db.write_bytes(spoilt := spoil(db.read_bytes()))
    with pytest.raises(Fault, match="is damaged"):
        Database(db)
    assert db.read_bytes() == spoilt


def test_another_programs_database_is_left_alone(tmp_path):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(Fault, match="another program's"):
        Database(path)
    assert path.read_bytes() == before


def test_an_address_that_cannot_work_says_why(tmp_path):
    for where, cause in [(tmp_path, "is a folder"), ("sqlite://", "in memory"), ("mysql://db/x", "can't use a mysql")]:
        with pytest.raises(Fault, match=cause):
            Database(where)


def test_a_path_is_taken_as_it_is_written(tmp_path):
    path = tmp_path / "new folder" / "50% é#.db"
    Database(str(path)).close()
    assert path.stat().st_size


def test_a_missing_postgres_database_is_named_without_the_password(postgres):
    url = postgres[0].set(database="not_there", password=postgres[0].password or "open-sesame")
    with pytest.raises(Unavailable, match="not_there") as refusal:
        Database(url.render_as_string(hide_password=False))
    assert f":{url.password}@" not in str(refusal.value)


@pytest.mark.parametrize("empty", ["postgresql"], indirect=True)
def test_a_dropped_connection_is_replaced(empty, postgres):
    def backend(connection):
        return connection.scalar(select(func.pg_backend_pid()))

    with Database(empty) as database:
        postgres[1].execute("SELECT pg_terminate_backend(%s, 5000)", [first := database.read(backend)])
        assert database.read(backend) != first


def test_a_current_database_opens_without_alembic(db):
    code = "import sys; from surd.drills import Database; Database(sys.argv[1]); sys.exit('alembic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, db]).returncode == 0
