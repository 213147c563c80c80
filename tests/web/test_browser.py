"""Journeys in Chromium. Every page is checked by axe-core, on a light desktop and on a dark phone by turns."""

import csv
import json
import re
import shutil
import zipfile
from importlib import resources

import pytest
from playwright.sync_api import expect, sync_playwright

WCAG_21_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]
LOOKS = {"light": {"width": 1100, "height": 800}, "dark": {"width": 320, "height": 640}}
WORDS = "Two divides\nall the others."
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Opens an address in a browser of its own, which must meet no script error and ask no other server."""
    contexts, troubles = [], []

    def visit(address):
        contexts.append(context := browser.new_context(timezone_id="America/New_York", locale="en-GB"))
        ours = re.match(r"http://[^/]+/", f"{address}/")[0]
        context.on("weberror", lambda error: troubles.append(error.error))
        context.on("request", lambda request: request.url.startswith(ours) or troubles.append(request.url))
        context.on("request", lambda sent: "/link/" in sent.headers.get("referer", "") and troubles.append(sent.url))
        context.on("console", lambda line: "Content Security Policy" in line.text and troubles.append(line.text))
        context.on("dialog", lambda dialog: dialog.accept())
        page = context.new_page()
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert troubles == []


def check(page):
    page.wait_for_load_state()
    if not page.evaluate("'axe' in window"):
        page.evaluate((resources.files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8"))
    for scheme, size in reversed(LOOKS.items()):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size(size)
        found = page.evaluate(
            "tags => axe.run({runOnly: tags, resultTypes: ['violations'], preload: false}).then(r => r.violations)",
            WCAG_21_AA,
        )
        assert [(each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in found] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], page.url


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def tab_to(page, name):
    for _ in range(40):
        if page.evaluate("document.activeElement.textContent.trim()") == name:
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard can't reach {name}.")


def shows(page, text):
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()


def answer_every_shape(page, then=lambda: None):
    def letter(text):
        return page.locator("li.option", has_text=text).locator(".key").inner_text()

    page.get_by_label("Four").check()
    then()
    for option in ("None of these", "Two", "Three"):
        page.get_by_role("checkbox", name=option).check()
    then()
    for place, item in enumerate(("Ten", "Twenty", "Thirty"), 1):
        page.get_by_label(f"Place {place}").select_option(label=letter(re.compile(rf"(?<![a-z]){item}")))
    then()
    for whole, half in (("Twelve", "Six"), ("Sixteen", "Eight")):
        page.get_by_label(whole).select_option(label=letter(half))
    then()
    page.locator("textarea").fill(WORDS)
    then()


def hand_in(page):
    press(page, "Hand in")
    press(page, "Yes, hand in")
    shows(page, "Handed in")


def test_a_drill_from_the_keyboard_alone(solo, visit, total_of):
    page = visit(solo.url)
    check(page)
    tab_to(page, "Practice")
    page.wait_for_url("**/practice")
    check(page)
    page.goto(f"{solo.url}/bank/course/sum")
    tab_to(page, "Practise this")
    shows(page, "Part 1 of 2")
    total = total_of(page.content())

    def enter(response, outcome):
        expect(page.locator(".response")).to_be_focused()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type(response)
        page.keyboard.press("Enter")
        shows(page, outcome)

    page.keyboard.type("3/4")
    expect(page.locator("[data-reading] mfrac")).to_have_text("34")
    tab_to(page, "Hint")
    shows(page, "Start with the units.")
    expect(page.locator(".response")).to_have_value("3/4")
    enter("3 +* 4", "That cost no try")
    check(page)
    enter("5", "2 tries left")
    expect(page.locator("#spoken")).to_contain_text("Incorrect")

    page.context.set_offline(True)
    enter(str(total), "The server can't be reached")
    check(page)
    page.context.set_offline(False)
    page.keyboard.press("Enter")
    shows(page, "Part 2 of 2")
    enter(f"2 * {total}", f"doubling gives {2 * total}")
    shows(page, "1 of 2 points")
    check(page)
    finished = page.url
    page.keyboard.press("Enter")
    shows(page, "Question 2")
    assert page.url != finished
    for path in ("/progress", "/bank?q=sum", "/bank/course/shapes", "/worksheets", "/nothing"):
        page.goto(solo.url + path)
        check(page)


def test_a_drill_takes_every_shape_of_answer_and_stops_at_its_count(solo, visit):
    page = visit(f"{solo.url}/practice")
    page.get_by_label("Exam date").fill("2031-04-01")
    press(page, "Save the date")
    shows(page, "Your exam is on Tue 1 Apr")
    page.get_by_label("Course", exact=True).check()
    page.get_by_label("hard", exact=True).check()
    page.get_by_label("3", exact=True).check()
    press(page, "Start practising")
    shows(page, "Question 1 of 3")
    page.goto(page.url + "&done=2")

    def check_answer():
        turn = page.locator("[data-turn]").get_attribute("data-turn")
        press(page, "Check")
        expect(page.locator(f"[data-turn='{turn}']")).to_have_count(0)

    answer_every_shape(page, check_answer)
    shows(page, "Every other even number")
    check(page)
    page.get_by_label("Says that two divides them").check()
    press(page, "Mark my answer")
    shows(page, "4.5 of 5 points")
    press(page, "Finish")
    shows(page, "round done: 3 questions")


def test_an_exam_outlives_a_reload_and_a_lost_connection(solo, visit, clock, total_of):
    page = visit(f"{solo.url}/exams")
    check(page)
    press(page, "Start Class test")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"30:00|29:\d\d"))
    total, saved = total_of(page.content()), page.locator(".saved")
    page.get_by_label("What is their sum?").fill(str(total))
    expect(saved.nth(0)).to_have_text("Saved")
    with page.expect_response("**/flag"):
        press(page, "Flag")

    clock.wait(minutes=10)
    page.reload()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"20:00|19:\d\d"))
    expect(page.get_by_label("What is their sum?")).to_have_value(str(total))
    expect(page.get_by_role("link", name="Question 1, 1 of 2 answered, flagged")).to_be_visible()

    page.context.set_offline(True)
    page.get_by_label("What is twice that?").fill(str(2 * total))
    shows(page, "The connection is lost")
    expect(saved.nth(1)).to_have_text("Not saved yet")
    check(page)
    press(page, "Hand in")
    press(page, "Yes, hand in")
    shows(page, "1b could not be saved, so nothing was handed in")
    check(page)
    press(page, "Keep working")
    page.context.set_offline(False)
    expect(saved.nth(1)).to_have_text("Saved")
    expect(page.locator("#connection")).to_be_empty()

    # Answers that never left the browser are still there after a reload, and are sent then.
    page.route("**/api/**", lambda route: route.abort())
    press(page, "Next")
    answer_every_shape(page)
    page.reload()
    expect(page.locator("textarea")).to_have_value(WORDS)
    expect(saved.nth(6)).to_have_text("Not saved yet")
    page.unroute("**/api/**")
    expect(saved).to_have_text(["Saved"] * 7)
    page.reload()
    expect(page.get_by_role("link", name="Question 2, 5 of 5 answered")).to_be_visible()
    check(page)
    assert "Correct" not in page.content()

    hand_in(page)
    shows(page, "6 of 7 points")
    check(page)
    for point in page.get_by_role("checkbox").all():
        point.check()
    press(page, "Mark my answer")
    shows(page, "7 of 7 points")


def test_answers_that_were_typed_in_the_terminal_show_in_the_menus_and_boxes(solo, visit, connect):
    client = connect(solo.url)
    id = client.post("/api/sittings", json={"quiz": "course/shapes"}).json()["id"]

    def save(part, response, revision=1):
        sent = {"response": response, "revision": revision}
        client.put(f"/api/sittings/{id}/questions/1/parts/{part}", json=sent).raise_for_status()

    def chosen():
        return page.locator("input:checked, option:checked").evaluate_all("all => all.map(each => each.value)")

    for part, response in enumerate(["(b)", "ac", "B A C", "2a 1b"]):
        save(part, response)
    page = visit(f"{solo.url}/sittings/{id}")
    expect(page.locator(".saved")).to_have_text(["Saved"] * 4 + [""])
    assert chosen() == ["B", "A", "C", "B", "A", "C", "1B", "2A"]

    save(2, "cba", 2**52)
    page.get_by_label("Place 1").select_option("A")
    shows(page, "came from another window")
    assert chosen()[3:6] == ["C", "B", "A"]

    save(0, "the second", 2)
    page.reload()
    shows(page, "Saved as “the second”")
    check(page)
    press(page, "Hand in")
    shows(page, "You have answered 4 of 5. Blank: 1e.")


def test_a_partly_filled_order_keeps_its_places(solo, visit, connect):
    id = connect(solo.url).post("/api/sittings", json={"quiz": "course/shapes"}).json()["id"]
    page = visit(f"{solo.url}/sittings/{id}")

    def choose(*labels):
        for place, label in enumerate(labels, 1):
            page.get_by_label(f"Place {place}").select_option(label=label)

    def keeps(*labels):
        expect(page.locator(".places option:checked")).to_have_text(list(labels))

    choose("–", "B", "C")
    expect(page.locator(".saved").nth(2)).to_have_text("Saved")
    page.reload()
    keeps("–", "B", "C")
    shows(page, "Put all 3 items in order.")
    page.route("**/api/**", lambda route: route.abort())
    choose("A", "–", "C")
    page.reload()
    keeps("A", "–", "C")
    choose("–", "–", "–")
    expect(page.get_by_role("link", name="Question 1, 0 of 5 answered")).to_be_visible()

    client = connect(solo.url)
    question = client.post("/api/practice", json={"within": ["course/shapes"]}).json()["id"]
    for turn in range(2):
        client.post(f"/api/practice/{question}/give-up", json={"turn": turn})
    page = visit(f"{solo.url}/practice/{question}")
    press(page, "Check")
    shows(page, "Nothing was typed")
    choose("–", "C", "A")
    press(page, "Check")
    shows(page, "Unreadable")
    keeps("–", "C", "A")


def test_what_was_typed_last_stands_whichever_window_sends_last(solo, visit, clock):
    old = visit(f"{solo.url}/exams")
    press(old, "Start Class test")
    shows(old, "Question 1 of 2")
    old.context.set_offline(True)
    old.get_by_label("What is their sum?").press_sequentially("1111")
    clock.wait(minutes=5)
    new = visit(old.url)
    new.get_by_label("What is their sum?").fill("2")
    shows(new, re.compile("^Saved$"))
    old.context.set_offline(False)
    shows(old, "came from another window")
    expect(old.get_by_label("What is their sum?")).to_have_value("2")

    old.get_by_label("What is twice that?").focus()
    clock.wait(minutes=25)
    old.keyboard.insert_text("4")
    shows(old, "did not reach the server before the end, so they don't count: 1b: “4”")


def test_a_teacher_and_two_learners_go_from_homework_to_a_graded_exam(
    classroom, visit, clock, total_of, surd, tmp_path
):
    teacher, ana, bjorn = visit(classroom.teacher), visit(classroom.ana), visit(classroom.url)
    check(bjorn)
    bjorn.get_by_label("Your link").fill(classroom.bjorn)
    press(bjorn, "Continue")
    shows(bjorn, "Hello, Sample <b>Björn</b>")

    def set_and_start(title):
        teacher.get_by_label("Questions").select_option("course/test.quiz")
        teacher.get_by_label("Title").fill(title)
        press(teacher, "Save as a draft")
        press(teacher, "Open to the class")
        shows(teacher, "Close now")
        for page in (ana, bjorn):
            page.goto(classroom.url)
            press(page, f"Start {title}")
            shows(page, "Question 1 of 2")

    def give(page, ask, times):
        with page.expect_response(lambda response: response.request.method == "PUT" and response.ok):
            page.get_by_label(ask).fill(str(times * total_of(page.content())))

    def download(name):
        with teacher.expect_download() as downloading:
            press(teacher, name)
        downloading.value.save_as(path := tmp_path / downloading.value.suggested_filename)
        return path

    def gradebook():
        with download("Gradebook").open(encoding="utf-8-sig", newline="") as file:
            return {row["learner"]: float(row["score"]) for row in csv.DictReader(file)}

    check(teacher)
    teacher.get_by_label("Due").fill("2031-03-04T17:00")
    set_and_start("Week 1")
    shows(ana, re.compile("Due Tue,? 4 Mar, 17:00"))
    give(ana, "What is their sum?", 1)
    give(bjorn, "What is their sum?", 3)
    hand_in(ana)
    check(ana)
    teacher.reload()
    expect(teacher.get_by_role("row", name="Björn")).to_contain_text(re.compile(r"Working\s+1 of 7"))
    check(teacher)
    clock.wait(days=2)
    teacher.reload()
    assert gradebook() == {"Sample Ana": 1, "Sample <b>Björn</b>": 0}

    press(teacher, "Assignments")
    teacher.get_by_label("Timed exam").check()
    teacher.get_by_label("Minutes").fill("20")
    set_and_start("Midterm")
    give(ana, "What is their sum?", 1)
    give(ana, "What is twice that?", 2)
    press(ana, "Next")
    answer_every_shape(ana)
    hand_in(ana)
    assert "points" not in ana.inner_text("main")

    teacher.get_by_label("Extra minutes for Sample <b>Björn").fill("15")
    press(teacher, "Set extra time for Sample <b>Björn")
    shows(teacher, "+15 min")
    # Björn's tab has not heard of the extra time, and its countdown runs out.
    clock.wait(minutes=21)
    bjorn.evaluate("serverAhead += 21 * 60_000")
    expect(bjorn.get_by_role("timer")).to_have_text(re.compile(r"14:00|13:\d\d"))
    clock.wait(minutes=14)
    bjorn.evaluate("serverAhead += 14 * 60_000")
    shows(bjorn, "This has ended")
    teacher.get_by_label("Extra minutes for Sample <b>Björn").fill("25")
    press(teacher, "Set extra time for Sample <b>Björn")
    shows(teacher, "+25 min")
    bjorn.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    shows(bjorn, "Question 1 of 2")
    give(bjorn, "What is their sum?", 1)

    press(teacher, "Close now")
    shows(teacher, "extra minutes let nobody go on")
    check(teacher)
    press(teacher, "Release scores")
    shows(teacher, "Hide scores")
    check(teacher)
    ana.goto(classroom.url)
    check(ana)
    press(ana, "See your result for Midterm")
    shows(ana, "6 of 7 points")
    assert "Worked solution" not in ana.content()
    press(teacher, "Release solutions")
    shows(teacher, "Hide solutions")
    bjorn.reload()
    shows(bjorn, "1 of 7 points")
    shows(bjorn, "Worked solution")
    check(bjorn)

    assert gradebook() == {"Sample Ana": 6, "Sample <b>Björn</b>": 1}
    zipfile.ZipFile(download("Results")).extractall(folder := tmp_path / "midterm")
    graded = json.loads(surd("grade", folder, folder / "answers.csv", "--json").stdout)
    assert {each["learner"]: each["score"] for each in graded["learners"]} == gradebook()

    press(teacher, "Progress")
    shows(teacher, "sorting")
    check(teacher)
    press(teacher, "Learners")
    press(teacher, "Replace link of Sample Ana")
    link = teacher.get_by_label("The new link for Sample Ana").input_value()
    check(teacher)
    ana.reload()
    shows(ana, "Open your link")
    ana.goto(link)
    shows(ana, "Hello, Sample Ana")
