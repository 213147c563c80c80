"""Every route, as nobody, as another learner and as its owner. A route that is not listed here fails the walk."""

import json
import re
import sqlite3
from contextlib import closing

from fastapi.routing import iter_route_contexts

ANYONE, SIGNED_IN, LEARNER, OWNER, TEACHER = "anyone", "signed in", "learner", "owner", "teacher"
DUE = "2031-03-09T17:00"
PART = "/sittings/{id}/questions/{number}/parts/{part}"

# In an order in which the owner's requests all succeed: (route, who may use it, a good body).
WALK = [
    ("GET /static/{name}", ANYONE, None),
    ("GET /link", ANYONE, None),
    ("POST /link", ANYONE, {"link": "x"}),
    ("GET /link/{secret:path}", ANYONE, None),
    *[
        (f"GET {path}", SIGNED_IN, None)
        for path in (
            *("/", "/practice", "/exams", "/progress", "/history.csv", "/bank", "/bank/{id:path}", "/worksheets"),
            *("/openapi.json", "/api/me", "/api/exercises", "/api/progress"),
            *("/api/quizzes", "/api/assignments", "/api/sittings"),
        )
    ],
    ("POST /worksheet", SIGNED_IN, {"what": "course/sum"}),
    ("POST /exam-date", SIGNED_IN, {"day": "2031-04-01"}),
    ("PUT /api/exam-date", SIGNED_IN, {"day": None}),
    ("POST /exams", SIGNED_IN, {"quiz": "course/sum"}),
    ("POST /api/sittings", SIGNED_IN, {"quiz": "course/sum"}),
    ("POST /practice", SIGNED_IN, {"within": "course/sum"}),
    ("POST /api/practice", SIGNED_IN, {"within": ["course/sum"]}),
    ("GET /practice/{id}", OWNER, None),
    ("GET /api/practice/{id}", OWNER, None),
    ("POST /api/practice/{id}/reading", OWNER, {"response": "A"}),
    ("POST /practice/{id}/hint", OWNER, {"shown": 0}),
    ("POST /api/practice/{id}/hint", OWNER, {"shown": 0}),
    ("POST /practice/{id}/give-up", OWNER, {"turn": 4}),
    ("POST /api/practice/{id}/give-up", OWNER, {"turn": 4}),
    ("POST /practice/{id}/answer", OWNER, {"turn": 5, "response": "It has no smaller even factor."}),
    ("POST /api/practice/{id}/answer", OWNER, {"turn": 5, "response": "It has no smaller even factor."}),
    ("POST /practice/{id}/self-mark", OWNER, {"turn": 6, "ticked": [0]}),
    ("POST /api/practice/{id}/self-mark", OWNER, {"turn": 6, "ticked": [0]}),
    ("POST /api/practice/{id}/skip", OWNER, None),
    ("POST /practice/{id}/next", OWNER, None),
    ("GET /sittings/{id}", OWNER, None),
    ("GET /api/sittings/{id}", OWNER, None),
    ("GET /api/sittings/{id}/paper", OWNER, None),
    (f"PUT /api{PART}", OWNER, {"response": "Two divides the others.", "revision": 1}),
    (f"POST /api{PART}/reading", OWNER, {"response": "Two"}),
    ("PUT /api/sittings/{id}/questions/{number}/flag", OWNER, {"flagged": True}),
    ("POST /api/sittings/{id}/hand-in", OWNER, None),
    ("GET /api/sittings/{id}/result", OWNER, None),
    (f"POST {PART}/self-mark", OWNER, {"ticked": [0]}),
    (f"POST /api{PART}/self-mark", OWNER, {"ticked": [0]}),
    *[
        (f"GET {path}", TEACHER, None)
        for path in (
            *("/teach", "/teach/learners", "/teach/progress", "/teach/assignments/{id}"),
            *("/api/teach/assignments", "/api/teach/learners", "/api/teach/progress", "/api/teach/assignments/{id}"),
        )
    ],
    ("POST /teach/assignments", TEACHER, {"kind": "homework", "quiz": "course/test", "due": DUE}),
    ("POST /api/teach/homework", TEACHER, {"quiz": "course/test", "due": f"{DUE}Z"}),
    ("POST /api/teach/exams", TEACHER, {"quiz": "course/test"}),
    ("POST /teach/assignments/{id}/open", TEACHER, None),
    ("POST /api/teach/assignments/{id}/open", TEACHER, None),
    ("POST /assignments/{id}/start", LEARNER, None),
    ("POST /api/assignments/{id}/start", LEARNER, None),
    ("POST /teach/assignments/{id}/due", TEACHER, {"due": DUE}),
    ("PUT /api/teach/assignments/{id}/due", TEACHER, {"due": f"{DUE}Z"}),
    ("POST /teach/assignments/{id}/extra-time/{learner}", TEACHER, {"minutes": 5}),
    ("PUT /api/teach/assignments/{id}/extra-time/{learner}", TEACHER, {"minutes": 9}),
    ("POST /teach/assignments/{id}/close", TEACHER, None),
    ("POST /api/teach/assignments/{id}/close", TEACHER, None),
    ("POST /teach/assignments/{id}/release", TEACHER, {"scores": True}),
    ("POST /api/teach/assignments/{id}/release", TEACHER, {"solutions": True}),
    ("GET /teach/assignments/{id}/gradebook.csv", TEACHER, None),
    ("GET /teach/assignments/{id}/results.zip", TEACHER, None),
    ("POST /teach/assignments/{id}/discard", TEACHER, None),
    ("DELETE /api/teach/assignments/{id}", TEACHER, None),
    ("POST /teach/learners/{learner}/link", TEACHER, None),
    ("POST /api/teach/learners/{learner}/link", TEACHER, None),
    ("POST /leave", SIGNED_IN, None),
]


def contents(school):
    with closing(sqlite3.connect(school.database.name)) as database:
        return list(database.iterdump())


def test_every_route_serves_whom_it_is_for_and_nobody_else(classroom, connect):
    routes = {
        f"{method} {route.path}" for route in iter_route_contexts(classroom.app.routes) for method in route.methods
    }
    assert {route for route in routes if not route.startswith("HEAD ")} == {route for route, _, _ in WALK}

    nobody, teacher, ana, bjorn = map(connect, (classroom.url, classroom.teacher, classroom.ana, classroom.bjorn))
    forger = connect(classroom.url)
    forger.cookies["surd_link"] = "0" * 40
    question = ana.post("/api/practice", json={"within": ["course/shapes"]}).json()["id"]
    for turn in range(3):
        ana.post(f"/api/practice/{question}/give-up", json={"turn": turn})
    ana.post(f"/api/practice/{question}/answer", json={"turn": 3, "response": ""})
    sitting = ana.post("/api/sittings", json={"quiz": "course/test"}).json()["id"]
    homework, *spare = (
        teacher.post("/api/teach/homework", json={"quiz": "course/test", "due": f"{DUE}Z"}).json()["id"]
        for _ in range(3)
    )
    names = {"name": "surd.css", "secret": "x", "number": 2, "part": 4, "learner": bjorn.get("/api/me").json()["id"]}
    allowed = {ANYONE: nobody, SIGNED_IN: ana, LEARNER: ana, OWNER: ana, TEACHER: teacher}
    refused = {LEARNER: [(teacher, 403)], OWNER: [(bjorn, 404), (teacher, 404)], TEACHER: [(ana, 403)]}

    for route, whose, body in WALK:
        method, path = route.replace(":path", "").split()
        ids = {"/bank/": "course/sum", "/practice/": question, "/sittings/": sitting, "/assignments/": homework}
        id = spare.pop() if method == "DELETE" or "discard" in path else next((ids[k] for k in ids if k in path), 0)
        address, sent = path.format(id=id, **names), {"json" if path.startswith("/api/") else "data": body}
        before = contents(classroom.school)
        for client, status in [] if whose == ANYONE else [(nobody, 401), (forger, 401), *refused.get(whose, [])]:
            response = client.request(method, address, **sent)
            assert response.status_code == status, route
            assert "Every way to answer" not in response.text, route
        assert contents(classroom.school) == before, route
        assert allowed[whose].request(method, address, **sent).status_code in (200, 204, 303), route


def test_an_address_that_is_no_route_also_asks_for_a_link(classroom, connect):
    nobody = connect(classroom.url)
    for path in ("/nothing", "/docs", "/static", "/api/nothing"):
        assert nobody.get(path).status_code == 401
    assert nobody.get("/static/%2e%2e/layout.html").status_code == 404


def test_without_a_roster_there_are_no_teachers_pages(solo, connect):
    assert connect(solo.url).get("/teach").status_code == 403


def test_odd_values_in_any_field_are_never_a_server_error(classroom, connect, monkeypatch):
    monkeypatch.setattr("surd.web.limits.Allowance.spend", lambda *_: 0)
    teacher, ana = connect(classroom.teacher), connect(classroom.ana)
    ana.post("/api/practice", json={"within": ["course/sum"]})
    ana.post("/api/sittings", json={"quiz": "course/sum"})
    teacher.post("/api/teach/homework", json={"quiz": "course/test", "due": f"{DUE}Z"})
    for route, whose, body in WALK:
        method, path = route.split()
        client, address = teacher if whose == TEACHER else ana, re.sub(r"{.*?}", "1", path)
        for field in body or ():
            for odd in ("", "\0", "\ud800", -1, 10**30, "9999-12-31", "9999-12-31T23:59-23:00"):
                sent = {**body, **({"turn": 0} if "turn" in body else {}), field: odd}
                if path.startswith("/api/"):
                    sent = {"content": json.dumps(sent), "headers": {"content-type": "application/json"}}
                else:
                    sent = {"data": {**sent, field: str(odd).encode(errors="replace").decode()}}
                assert client.request(method, address, **sent).status_code < 500, (route, field, odd)
