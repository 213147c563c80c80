import csv
import io
import re
import zipfile

import pytest

from surd.bank import Bank
from surd.drills import Catalogue


def test_practice_sends_no_answer_before_it_is_earned(solo, connect, total_of):
    client = connect(solo.url)
    page = client.post("/practice", data={"within": "course/sum"}, follow_redirects=True)
    total, here = total_of(page.text), page.url.path

    def seen():
        return (client.get(here).text + client.get(f"/api{here}").text).replace(",", "")

    client.post(f"{here}/answer", data={"turn": 0, "response": "1"})
    client.post(f"{here}/hint", data={"shown": 0})
    assert "Start with the units" in seen()
    assert not re.search(f"{total}|{2 * total}|Then carry|twice|seed", seen())
    client.post(f"{here}/answer", data={"turn": 1, "response": total})
    assert str(2 * total) not in seen()
    client.post(f"{here}/give-up", data={"turn": 2})
    assert f"doubling gives {2 * total}" in seen()


def test_a_form_that_is_posted_twice_counts_once(solo, connect):
    client = connect(solo.url)
    here = client.post("/practice", data={"within": "course/sum"}).headers["location"].partition("?")[0]
    for _ in range(2):
        assert (
            "2 tries left" in client.post(f"{here}/answer", data={"turn": 0, "response": 7}, follow_redirects=True).text
        )
    assert client.post(f"{here}/answer", data={"turn": 0, "response": 8}).status_code == 409
    assert [row["response"] for row in csv.DictReader(io.StringIO(client.get("/history.csv").text))] == ["7"]


def test_what_a_learner_types_stays_text(classroom, connect):
    bjorn, typed = connect(classroom.bjorn), '"><img src=x>`</textarea><b>$\\href{x}{y}$'
    question = bjorn.post("/api/practice", json={"within": ["course/sum"]}).json()["id"]
    bjorn.post(f"/practice/{question}/answer", data={"turn": 0, "response": typed})
    sitting = bjorn.post("/api/sittings", json={"quiz": "course/test"}).json()["id"]
    shown = [bjorn.get(f"/practice/{question}").text, connect(classroom.teacher).get("/teach/learners").text]
    for part in ("1/parts/0", "2/parts/0", "2/parts/4"):
        saved = bjorn.put(f"/api/sittings/{sitting}/questions/{part}", json={"response": typed, "revision": 1})
        shown.append(saved.json()["reading"]["html"])
    shown.append(bjorn.get(f"/sittings/{sitting}").text)
    bjorn.post(f"/api/sittings/{sitting}/hand-in")
    shown += [bjorn.get(f"/sittings/{sitting}").text, bjorn.get("/bank", params={"q": typed}).text]
    assert "&lt;img src=x&gt;" in shown[-2]
    assert not any("<img src=x" in html or "<b>Björn" in html for html in shown)


def test_an_early_finisher_has_nothing_to_pass_on(classroom, connect, open_exam, total_of):
    teacher, ana = connect(classroom.teacher), connect(classroom.ana)
    exam = open_exam(teacher)
    here = f"/sittings/{ana.post(f'/api/assignments/{exam}/start').json()['id']}"
    total = total_of(ana.get(here).text)
    saved = ana.put(f"/api{here}/questions/1/parts/0", json={"response": f"{total - 1} + 1", "revision": 1})

    def seen(*paths):
        paths += (here, f"/api{here}/paper", f"/api{here}/result", "/history.csv", "/api/progress", "/")
        return "".join(ana.get(path).text for path in paths).replace(",", "")

    assert "correct" not in saved.text
    assert str(2 * total) not in seen()
    assert ana.get("/bank/course/sum").status_code == 403
    assert ana.post("/worksheet", data={"what": "course"}).status_code == 403
    assert "course/sum" not in ana.get("/bank").text
    ana.post(f"/api{here}/hand-in")
    teacher.post(f"/api/teach/assignments/{exam}/close")
    assert not re.search(f"{2 * total}|[Cc]orrect", seen())
    teacher.post(f"/api/teach/assignments/{exam}/release", json={"scores": True})
    assert ana.get(f"/api{here}/result").json()["score"] == 1
    assert str(2 * total) not in seen()
    teacher.post(f"/api/teach/assignments/{exam}/release", json={"solutions": True})
    assert f"doubling gives {2 * total}" in seen()


def test_no_answer_counts_after_the_deadline(solo, connect, clock):
    client = connect(solo.url)
    here = f"/api/sittings/{client.post('/api/sittings', json={'quiz': 'course/test'}).json()['id']}"
    part = f"{here}/questions/1/parts/0"
    clock.wait(minutes=29, seconds=59)
    assert client.get(here).json()["seconds_left"] == 1
    assert client.put(part, json={"response": "1", "revision": 1}).status_code == 200
    clock.wait(seconds=1)
    assert client.put(part, json={"response": "2", "revision": 2}).status_code == 409
    assert client.get(f"{here}/result").json()["questions"][0]["parts"][0]["response"] == "1"


def test_points_are_json_numbers(solo, connect):
    client = connect(solo.url)
    here = f"/api/sittings/{client.post('/api/sittings', json={'quiz': 'course/shapes'}).json()['id']}"
    options = client.get(f"{here}/paper").json()["questions"][0]["parts"][1]["ask"]["options"]
    client.put(f"{here}/questions/1/parts/1", json={"response": "ABC"[options.index("Two")], "revision": 1})
    client.post(f"{here}/hand-in")
    result = client.get(f"{here}/result").json()
    assert (result["score"], result["out_of"]) == (0.5, 5)


def test_a_due_date_is_on_the_teachers_clock_and_a_form_sets_one_assignment(classroom, connect):
    teacher = connect(classroom.teacher)
    form = {"kind": "homework", "quiz": "course/test", "due": "2031-03-09T17:00", "offset": -300, "request": "r"}
    for each in (form, form, {**form, "title": "Second"}):
        teacher.post("/teach/assignments", data={**each, "minutes": ""})
    listed = [(each["title"], each["due"]) for each in teacher.get("/api/teach/assignments").json()]
    assert listed == [("Second", "2031-03-09T22:00:00Z"), ("Class test", "2031-03-09T22:00:00Z")]
    for due in ("", "0001-01-01T00:00", "9999-12-31T23:59", "soon"):
        assert teacher.post("/teach/assignments", data={**form, "due": due}).status_code == 422


def test_a_learners_worksheet_has_no_solution_and_a_teachers_has_its_key(classroom, connect, total_of):
    ana, form = connect(classroom.ana), {"what": "course/sum", "solutions": "true", "copies": 3}
    sheet = ana.post("/worksheet", data={"what": "course/sum"})
    assert sheet.headers["content-disposition"].startswith("attachment")
    assert str(total_of(sheet.text)) not in sheet.text.replace(",", "")
    assert ana.post("/worksheet", data=form).status_code == 403
    names = zipfile.ZipFile(io.BytesIO(connect(classroom.teacher).post("/worksheet", data=form).content)).namelist()
    assert "key.json" in names
    assert sum(name.startswith("solutions/") and name.endswith(".html") for name in names) == 3


def test_a_name_in_a_request_is_never_opened_as_a_path(solo, connect, bank_folder):
    client, path = connect(solo.url), str(bank_folder / "course" / "sum.yaml")
    assert client.post("/worksheet", data={"what": path}).status_code == 404
    assert client.post("/api/sittings", json={"quiz": path}).status_code == 404
    assert client.get(f"/bank/{path}").status_code == 404


@pytest.mark.parametrize("who", ["ana", "teacher"])
def test_a_faulty_exercise_is_explained_to_the_teacher_only(serve, connect, tmp_path, who):
    (tmp_path / "bank").mkdir()
    source = "title: Faulty\nprompt: Well?\nparts:\n  x:\n    ask: What?\n    answer: secret_name + 1\n"
    (tmp_path / "bank" / "faulty.yaml").write_text(source, encoding="utf-8")
    served = serve(for_class=True, catalogue=Catalogue(Bank([tmp_path / "bank"])))
    page = connect(getattr(served, who)).get("/bank/faulty")
    assert (page.status_code, "secret_name" in page.text) == (422, who == "teacher")


def test_the_bank_is_searched_by_words_topic_and_difficulty(solo, connect):
    def found(**query):
        return re.findall(r'href="/bank/(course/\w+)"', connect(solo.url).get("/bank", params=query).text)

    assert found(q="DOUBLE sum") == found(topic="adding") == found(difficulty="easy") == ["course/sum"]
    assert found(q="double", difficulty="hard") == []


def test_every_bundled_exercise_has_its_pages(solo, connect, catalogue):
    client = connect(solo.url)
    for id in catalogue.summaries:
        assert client.get(f"/bank/{id}").status_code == 200, id


def test_the_pages_say_what_is_held_and_what_more_time_and_hiding_do(classroom, connect, open_exam):
    teacher, ana = connect(classroom.teacher), connect(classroom.ana)
    id = open_exam(teacher)
    here, sitting = f"/teach/assignments/{id}", ana.post(f"/api/assignments/{id}/start").json()["id"]

    def after(action, **form):
        return teacher.post(f"{here}/{action}", data=form, follow_redirects=True).text

    assert "Its exercises are out of practice" in teacher.get(here).text
    assert "can be practised one by one" in after("close")
    extra = f"extra-time/{ana.get('/api/me').json()['id']}"
    assert '"notice" data-say>This is closed, so extra minutes let nobody go on' in after(extra, minutes=30)

    after("release", scores="true")
    assert "is hidden until" not in ana.get(f"/sittings/{sitting}").text
    draft = teacher.post("/api/teach/exams", json={"quiz": "course/shapes", "minutes": 5}).json()["id"]
    assert "Your own exercises in it" in teacher.get(f"/teach/assignments/{draft}").text
    assert "Question 2 counts in your score, but is hidden until" in ana.get(f"/sittings/{sitting}").text

    hidden = after("release", scores="false")
    assert "the marks stay in learners" in hidden
    assert "Open again" not in hidden
    assert teacher.post(f"{here}/{extra}", data={"minutes": 60}).status_code == 409
