import asyncio

import httpx
import pytest

from surd.errors import Fault
from surd.web.addresses import Address, public_url
from surd.web.limits import Allowance


@pytest.mark.parametrize(
    ("address", "host", "answers"),
    [
        (Address(), "127.0.0.1:8000", True),
        (Address(), "LocalHost:8000", True),
        (Address(), "[::1]:8000", True),
        (Address(), "elsewhere.example:8000", False),
        (Address(), "localhost.elsewhere.example", False),
        (Address(), "elsewhere.example@localhost", False),
        (Address(), "192.0.2.7", False),
        (Address(), "[", False),
        (Address(), "", False),
        (Address("0.0.0.0"), "192.0.2.7:8000", True),
        (Address("0.0.0.0"), "elsewhere.example", False),
        (Address(public="https://surd.example.org"), "surd.example.org", True),
    ],
)
def test_a_server_answers_only_to_its_own_names(address, host, answers):
    assert address.answers_to(host) == answers


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("https://Surd.Example.org/", "https://surd.example.org"),
        (" https://surd.example.org:443", "https://surd.example.org"),
        ("http://[2001:db8::1]:8080", "http://[2001:db8::1]:8080"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_public_address_is_written_as_a_browser_writes_it(typed, url):
    assert public_url(typed) == url


@pytest.mark.parametrize("typed", ["surd.example.org", "ftp://a.example", "https://a.example/surd", "https://a:b", ""])
def test_a_public_address_that_cannot_work_is_refused(typed):
    with pytest.raises(Fault, match="--url"):
        public_url(typed)


def test_a_foreign_host_is_refused(solo, connect):
    assert connect(solo.url).get("/api/me", headers={"host": "elsewhere.example"}).status_code == 400


def test_a_post_from_another_site_changes_nothing(solo, connect):
    client, exam = connect(solo.url), {"quiz": "course/test"}
    for headers in (
        {"origin": "https://elsewhere.example"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:1"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
    ):
        assert client.post("/exams", data=exam, headers=headers).status_code == 403
    assert client.get("/api/sittings").json() == []
    assert client.post("/exams", data=exam, headers={"origin": solo.url}).status_code == 303


def test_an_oversized_request_is_refused_and_not_acted_on(solo, connect):
    client = connect(solo.url)
    sitting = client.post("/api/sittings", json={"quiz": "course/test"}).json()["id"]
    part, too_much = f"/api/sittings/{sitting}/questions/2/parts/4", b" " * 300_000
    assert client.post(f"/api/sittings/{sitting}/hand-in", content=too_much).status_code == 413
    in_chunks = client.put(part, content=iter([too_much]), headers={"content-type": "application/json"})
    assert in_chunks.status_code == 413
    assert client.put(part, json={"response": "𝑥" * 10_001, "revision": 1}).status_code == 422
    assert client.put(part, json={"response": "𝑥" * 10_000, "revision": 1}).json()["kept"]


def test_a_link_becomes_a_cookie_and_leaves_the_address(classroom, connect):
    client = connect(classroom.url)
    opened = client.get(classroom.ana)
    assert (opened.status_code, opened.headers["location"]) == (303, "/")
    assert opened.headers["referrer-policy"] == "no-referrer"
    assert {"HttpOnly", "SameSite=lax"} <= set(opened.headers["set-cookie"].split("; "))
    home = client.get("/")
    assert "Hello, Sample Ana" in home.text
    assert classroom.ana[-40:] not in home.text
    assert home.headers["cache-control"] == "no-store"
    assert "frame-ancestors 'none'" in home.headers["content-security-policy"]


def test_a_link_works_as_mail_programs_and_people_pass_it_on(classroom, connect):
    for pasted in (f" {classroom.ana} ", f"<{classroom.ana}>", f"{classroom.ana}/?from=mail", classroom.ana.upper()):
        assert "Sample Ana" in connect(classroom.url).post("/link", data={"link": pasted}, follow_redirects=True).text
    assert "Sample Ana" in connect(classroom.url).get(f"{classroom.ana}).", follow_redirects=True).text
    cut_short = connect(classroom.url).get(classroom.ana[:-1], follow_redirects=True)
    assert (cut_short.status_code, cut_short.url.path) == (401, "/link")


def test_behind_a_proxy_the_cookie_is_secure_and_links_use_its_address(serve, connect):
    served = serve(for_class=True, public="https://surd.example.org")
    client = connect(served.url)
    cookie = client.get(served.teacher, headers={"host": "surd.example.org"}).headers["set-cookie"].split("; ")
    assert "Secure" in cookie
    headers = {"cookie": cookie[0], "origin": "https://surd.example.org"}
    learner = client.get("/api/teach/learners", headers=headers).json()[0]["person_id"]
    link = client.post(f"/api/teach/learners/{learner}/link", headers=headers).json()["link"]
    assert link.startswith("https://surd.example.org/link/")


def test_a_replaced_link_stops_at_once_and_the_new_one_has_the_work(classroom, connect):
    teacher, ana = connect(classroom.teacher), connect(classroom.ana)
    sitting = ana.post("/api/sittings", json={"quiz": "course/test"}).json()
    link = teacher.post(f"/api/teach/learners/{ana.get('/api/me').json()['id']}/link").json()["link"]
    assert ana.get("/api/sittings").status_code == 401
    assert connect(link).get("/api/sittings").json() == [sitting]


def replies(app, requests):
    """Straight into the application, so that a flood takes no time."""

    async def send():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as client:
            return [await client.get(path, headers={"cookie": cookie}) for path, cookie in requests]

    return asyncio.run(send())


def test_a_flood_is_slowed_and_others_at_its_address_are_not(classroom):
    ana, bjorn = (f"surd_link={link[-40:]}" for link in (classroom.ana, classroom.bjorn))
    for flood in ([(f"/link/{number:040}", "") for number in range(400)], [("/nothing.csv", ana)] * 60):
        first, *_, last = replies(classroom.app, flood)
        assert (first.status_code != 429, last.status_code) == (True, 429)
        assert int(last.headers["retry-after"]) >= 1
    good = replies(classroom.app, [(f"/link/{classroom.bjorn[-40:]}", ""), ("/api/me", bjorn)])
    assert [response.status_code for response in good] == [303, 200]


def test_a_whole_class_can_arrive_from_one_address_without_links(classroom):
    assert {response.status_code for response in replies(classroom.app, [("/api/me", "")] * 500)} == {401}


def test_an_allowance_comes_back_with_time_up_to_its_burst():
    now = [0.0]
    allowance = Allowance(burst=3, per_second=2, clock=lambda: now[0])
    assert [allowance.spend("a") for _ in range(4)] == [0, 0, 0, 0.5]
    assert allowance.spend("b") == 0
    now[0] = 100
    assert [allowance.spend("a", 3), allowance.spend("a", 2)] == [0, 1]
