import csv
import os
import re
import shutil
import subprocess
import sys
import threading
import uuid
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

import httpx
import pytest
import uvicorn
from sqlalchemy import make_url

from surd.bank import Bank
from surd.drills import Catalogue, Database, School, enrol, owner, teacher_link
from surd.web.addresses import Address
from surd.web.app import create_app
from surd.web.server import configured, listen
from surd.web.visits import Site
from surd.worksheets import Learner

BANK = Path(__file__).with_name("bank")
NAMES = ("Sample Ana", "Sample <b>Björn</b>")


class Clock:
    """The server's clock. It is years from the browser's, so that a page that trusts the wrong one shows it."""

    def __init__(self):
        self.now = datetime(2031, 3, 3, 12, tzinfo=UTC)

    def __call__(self):
        return self.now

    def wait(self, **time):
        self.now += timedelta(**time)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def closing():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def connect(closing):
    """A client for an address. If that is a link, the client has opened it."""

    def connect(address):
        url = address.partition("/link/")[0]
        client = closing.enter_context(httpx.Client(base_url=url, verify=False, trust_env=False, timeout=60))
        if url != address:
            assert client.get(address).headers["location"] == "/"
        return client

    return connect


@pytest.fixture
def total_of():
    """The answer to the first part of `course/sum`, worked out from its text."""
    return lambda text: sum(map(int, re.search(r"numbers are (\d+) and (\d+)", text).groups()))


@pytest.fixture(scope="session")
def bank_folder():
    return BANK


@pytest.fixture(scope="session")
def catalogue():
    return Catalogue(Bank([BANK]))


@pytest.fixture(scope="session")
def blank_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("blank") / "surd.db"
    Database(path).close()
    return path


class Served:
    """A real server on a thread of this process, so that a test can move its clock."""

    def __init__(self, school, for_class, public, closing):
        listener = closing.enter_context(listen("127.0.0.1", 0))
        address = Address("127.0.0.1", listener.getsockname()[1], public)
        self.school, self.url = school, f"http://127.0.0.1:{address.port}"
        if for_class:
            added = enrol(school, [Learner(name) for name in NAMES], lambda links: None).added
            secrets = (teacher_link(school), *(new.secret for new in added))
            self.teacher, self.ana, self.bjorn = (f"{self.url}/link/{secret}" for secret in secrets)
        self.app = create_app(Site(school, address, None if for_class else owner(school)))
        server = uvicorn.Server(configured(partial(lambda: self.app)))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        closing.callback(thread.join)
        closing.callback(setattr, server, "should_exit", True)


@pytest.fixture
def serve(blank_file, tmp_path, catalogue, clock, closing):
    def serve(for_class=False, public=None, catalogue=catalogue):
        database = closing.enter_context(Database(shutil.copy(blank_file, tmp_path / "surd.db")))
        return Served(School(database, catalogue, clock=clock), for_class, public, closing)

    return serve


@pytest.fixture
def solo(serve):
    return serve()


@pytest.fixture
def classroom(serve):
    return serve(for_class=True)


@pytest.fixture
def open_exam():
    def open_exam(teacher):
        id = teacher.post("/api/teach/exams", json={"quiz": "course/test"}).json()["id"]
        teacher.post(f"/api/teach/assignments/{id}/open").raise_for_status()
        return id

    return open_exam


class Process:
    """`surd serve` as a user starts it."""

    def __init__(self, folder, arguments):
        command = [sys.executable, "-m", "surd", "serve", "--bank", BANK, *arguments]
        self.folder, self.output = folder, ""
        self.process = subprocess.Popen(
            list(map(str, command)), cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
        )

    def ready(self):
        for line in self.process.stdout:
            self.output += line
            if found := re.match(r"Surd is at (\S+)/", line):
                self.url = found[1]
                return self
        raise AssertionError(self.output)

    def links(self):
        with (self.folder / "links.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row["learner"]: row["link"] for row in csv.DictReader(file)}

    def kill(self):
        """Returns all that it printed, once it and its workers have gone."""
        if not self.process.stdout.closed:
            self.process.kill()
            with self.process:
                self.output += self.process.stdout.read()
        return self.output


@pytest.fixture
def launch(tmp_path, closing):
    def launch(*arguments, port=0):
        server = Process(tmp_path, ("--port", port, *arguments))
        closing.callback(server.kill)
        return server

    return launch


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_database(request, tmp_path, closing):
    if request.param == "sqlite":
        return str(tmp_path / "surd.db")
    url = os.environ.get("SURD_TEST_POSTGRES") or pytest.skip("SURD_TEST_POSTGRES names no PostgreSQL database")
    import psycopg

    url, schema = make_url(url).set(drivername="postgresql"), f"test_{uuid.uuid4().hex}"
    connection = closing.enter_context(psycopg.connect(url.render_as_string(hide_password=False), autocommit=True))
    connection.execute(f"CREATE SCHEMA {schema}")
    closing.callback(connection.execute, f"DROP SCHEMA {schema} CASCADE")
    return url.update_query_dict({"options": f"-csearch_path={schema}"}).render_as_string(hide_password=False)
