"""`surd serve` as a command and as a process."""

import itertools
import re
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest

CLASS = ("--roster", "class.csv", "--links", "links.csv")
TEACHERS_LINK = re.compile(r"http\S+/link/\w+")


@pytest.fixture
def start_up(surd, tmp_path, monkeypatch):
    """Everything that the command does before it serves."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("surd.web.server.run", lambda *_: None)
    monkeypatch.setattr("surd.drills.Catalogue.quiz_ids", ())
    (tmp_path / "class.csv").write_text("name\nSample Ana\nSample Björn\n", encoding="utf-8")
    return lambda *arguments: surd("serve", "--port", 0, "--db", "surd.db", *arguments)


def test_every_acknowledged_answer_outlives_a_kill(launch, connect):
    server = launch("--db", "surd.db").ready()
    sitting = connect(server.url).post("/api/sittings", json={"quiz": "course/test"}).json()["id"]
    acknowledged, enough = set(), threading.Event()

    def answer(client, part):
        with suppress(httpx.TransportError):
            for revision in itertools.count(1):
                sent = {"response": f"{part}:{revision}", "revision": revision}
                client.put(f"/api/sittings/{sitting}/questions/2/parts/{part}", json=sent).raise_for_status()
                acknowledged.add(sent["response"])
                if len(acknowledged) >= 150:
                    enough.set()

    with ThreadPoolExecutor(5) as pool:
        answering = [pool.submit(answer, connect(server.url), part) for part in range(5)]
        enough.wait(60)
        server.kill()
    assert [each.result() for each in answering] == [None] * 5
    assert len(acknowledged) >= 150

    client = connect(launch("--db", "surd.db", port=httpx.URL(server.url).port).ready().url)
    assert acknowledged <= set(re.findall(r",answer,(\d+:\d+),", client.get("/history.csv").text))
    assert client.get(f"/api/sittings/{sitting}").json()["running"]


def test_two_servers_start_at_once_and_share_an_exam(launch, connect, empty_database, open_exam, total_of, tmp_path):
    (tmp_path / "class.csv").write_text("Sample Ana\nSample Björn\n", encoding="utf-8")
    servers = [launch(*CLASS, "--db", empty_database, "--workers", workers) for workers in (1, 2)]
    first, second = (server.ready() for server in servers)
    (teachers,) = TEACHERS_LINK.findall(first.output + second.output)
    assert len((tmp_path / "links.csv").read_text(encoding="utf-8").splitlines()) == 3
    secret = first.links()["Sample Ana"][-40:]
    teacher, here, there = map(connect, (teachers, f"{first.url}/link/{secret}", f"{second.url}/link/{secret}"))

    exam = open_exam(teacher)
    (id,) = {client.post(f"/api/assignments/{exam}/start").json()["id"] for client in (here, there)}
    total = total_of(there.get(f"/api/sittings/{id}/paper").text)
    for part, (client, response) in enumerate([(here, total), (there, 2 * total)]):
        client.put(f"/api/sittings/{id}/questions/1/parts/{part}", json={"response": str(response), "revision": 1})
    teacher.post(f"/api/teach/assignments/{exam}/release", json={"scores": True})
    teacher.post(f"/api/teach/assignments/{exam}/close")
    for client in (here, there):
        late = client.put(f"/api/sittings/{id}/questions/1/parts/0", json={"response": "0", "revision": 2})
        assert late.status_code == 409
        assert client.get(f"/api/sittings/{id}/result").json()["score"] is None
    teacher.post(f"/api/teach/assignments/{exam}/release", json={"scores": True})
    assert [client.get(f"/api/sittings/{id}/result").json()["score"] for client in (here, there)] == [2, 2]

    logs = first.kill() + second.kill()
    assert secret not in logs
    assert logs.count(teachers[-40:]) == 1
    assert "Traceback" not in logs


def test_a_port_in_use_is_named_and_nothing_is_made(start_up, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = start_up(*CLASS, "--port", port)
    assert (run.exit_code, f"Port {port} is in use" in run.stderr) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["class.csv"]


def test_a_damaged_or_newer_database_is_left_untouched(start_up, tmp_path):
    database = tmp_path / "surd.db"
    start_up()
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        (table,) = connection.execute("SELECT name FROM sqlite_master WHERE name LIKE '%version'").fetchone()
        connection.execute(f"UPDATE {table} SET version_num = 'future'")
    for content, cause in ((database.read_bytes(), "newer version"), (b"not a database" * 100, "damaged")):
        database.write_bytes(content)
        run = start_up()
        assert (run.exit_code, cause in run.stderr, database.read_bytes() == content) == (1, True, True)


@pytest.mark.parametrize(
    "arguments", [("--host", "0.0.0.0"), ("--host", ""), ("--url", "https://surd.example.org"), CLASS[:2], CLASS[2:]]
)
def test_serving_others_needs_a_roster_and_a_links_file(start_up, monkeypatch, arguments):
    monkeypatch.setattr("surd.web.server.listen", lambda *_: pytest.fail("It listened."))
    run = start_up(*arguments)
    assert (run.exit_code, "--roster" in run.stderr) == (2, True)


def test_a_changed_roster_adds_links_and_keeps_the_rest(start_up, tmp_path):
    links = tmp_path / "links.csv"
    assert TEACHERS_LINK.search(start_up(*CLASS).stdout)
    header, ana, bjorn = links.read_text(encoding="utf-8-sig").splitlines()
    assert header == "learner,link"
    assert ana[-40:].encode() not in (tmp_path / "surd.db").read_bytes()
    # As a spreadsheet saves it, with a column of the teacher's own.
    links.write_bytes(f"{header},sent\r\n{ana},yes\r\n{bjorn}\r\n".replace(",", ";").encode("cp1252"))
    (tmp_path / "class.csv").write_text("name,email\nSample Chi,chi@example.org\nSample Ana,\n", encoding="utf-8")
    again = start_up(*CLASS)
    assert not TEACHERS_LINK.search(again.stdout)
    assert "No longer on the roster: Sample Björn" in again.stderr
    *kept, added = links.read_text(encoding="utf-8-sig").splitlines()
    assert kept == ["learner,link,sent,email", f"{ana},yes,", f"{bjorn},,"]
    assert re.fullmatch(r"Sample Chi,http://127.0.0.1:\d+/link/\w{40},,chi@example.org", added)


def test_links_of_another_database_are_pointed_out(start_up):
    start_up(*CLASS)
    assert "2 of its links no longer work" in start_up(*CLASS, "--db", "other.db").stderr


def test_links_that_cannot_be_written_enrol_nobody_and_overwrite_nothing(start_up, tmp_path):
    roster = (tmp_path / "class.csv").read_bytes()
    for name in ("class.csv", "links.xlsx", "class.csv/links.csv"):
        run = start_up("--roster", "class.csv", "--links", name)
        assert (run.exit_code, run.stderr.startswith(name.partition("/")[0])) == (1, True)
    assert (tmp_path / "class.csv").read_bytes() == roster
    assert "New learners: 2" in start_up(*CLASS).stdout


def test_the_teachers_link_is_replaced_while_the_server_runs(classroom, connect, surd):
    old, port = connect(classroom.teacher), httpx.URL(classroom.url).port
    run = surd("serve", "--replace-teacher-link", "--db", classroom.school.database.name, "--port", port)
    assert old.get("/teach").status_code == 401
    assert connect(TEACHERS_LINK.search(run.stdout)[0]).get("/teach").status_code == 200
