import json
import re
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest
from fastapi.testclient import TestClient

from surd.authoring.previews import Preview
from surd.web.preview import preview_app

SOURCE = """\
title: Doubling
parameters:
  n: integer(1000, 9999)
prompt: Take the number {{ n | ungrouped }}.
parts:
  double:
    ask: Double it.
    answer: 2 * n
    mistakes:
      - {name: halved, answer: n / 2, feedback: That is half.}
hints: [Add it to itself.]
solution: Twice it is {{ double | ungrouped }}.
examples:
  round: {parameters: {n: 1000}, answers: {double: 2000}}
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "double.yaml").write_text(SOURCE, "utf-8")
    return tmp_path / "double.yaml"


def client_of(path):
    return TestClient(preview_app(Preview(path)), base_url="http://127.0.0.1:8000")


def edit(file, old, new):
    file.write_text(SOURCE.replace(old, new), "utf-8")


def numbers(page):
    return list(map(int, re.findall(r"Take the number (\d+)", page)))


def test_several_variants_come_with_solutions_hints_and_feedback(file, surd):
    page = client_of(file).get("/?seed=5").text
    shown = [json.loads(surd("show", file, "--seed", seed, "--json").stdout)["parameters"]["n"] for seed in (5, 6, 7)]
    assert numbers(page) == shown
    assert all(f"Twice it is {2 * n}." in page for n in shown)
    assert page.count("Add it to itself.") == page.count("That is half.") == 3
    assert numbers(client_of(file).get("/?example=round").text)[0] == 1000


@pytest.mark.parametrize(("old", "new"), [("2 * n", "2 * m"), ("2 * n", "[2"), ("2 * n", "n / 0")])
def test_an_error_is_shown_on_its_line_even_at_the_start_and_goes_when_mended(file, old, new):
    edit(file, old, new)
    client = client_of(file)
    broken = client.get("/version").text
    assert f"<mark><i>8</i>    answer: {new}</mark>" in client.get("/").text
    edit(file, old, old)
    assert client.get("/version").text != broken
    assert "<mark>" not in client.get("/").text


def test_the_check_finds_what_the_variants_on_the_page_miss(file):
    client = client_of(file)
    assert "No faults or warnings in 200 variants" in client.get("/check").text
    edit(file, "2 * n", "2 * n + 0 / (n % 50 - 1)")
    seed = re.search(r'href="(/\?seed=\d+)"', client.get("/check").text)[1]
    assert "Division by zero" in client.get(seed).text


def test_a_file_that_goes_missing_for_a_moment_is_waited_for(file):
    client = client_of(file)
    file.unlink()
    assert "is missing" in client.get("/").text
    assert client.get("/check").status_code == client.get("/version").status_code == 200
    file.write_text(SOURCE, "utf-8")
    assert len(numbers(client.get("/").text)) == 3


def test_a_quiz_follows_edits_to_its_exercises(file):
    quiz = file.with_name("test.quiz.yaml")
    quiz.write_text("title: Test\npresent: choice\nquestions: [double.yaml, double.yaml]", "utf-8")
    client = client_of(quiz)
    assert len(numbers(client.get("/").text)) == 6
    before = client.get("/version").text
    edit(file, "Double it", "Treble it")
    assert client.get("/version").text != before


def test_the_files_text_stays_text(file):
    edit(file, "Double it.", "<script>alert(1)</script>")
    page = client_of(file).get("/").text
    assert "<script>alert" not in page
    assert "<script>alert(1)</script>" in unescape(page)


@pytest.mark.parametrize("path", ["/", "/check", "/version"])
def test_a_foreign_host_header_is_refused(file, path):
    client = client_of(file)
    for host in ("other.example", "localhost.other.example:8000", ""):
        assert client.get(path, headers={"Host": host}).status_code == 400
    assert client.get(path, headers={"Host": "localhost:8000"}).status_code == 200


def test_a_missing_file_a_folder_and_a_busy_port_get_a_message(surd, file):
    assert "names no exercise" in surd("preview", file.with_name("gone.yaml"), "--no-open").stderr
    assert "is a folder" in surd("preview", "error-objectives", "--no-open").stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = surd("preview", file, "--no-open", "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert "Leave out --port" in result.stderr


@pytest.fixture
def served(file):
    command = [sys.executable, "-m", "surd", "preview", file, "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0], server
        finally:
            server.terminate()


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_a_browser_follows_edits_without_reloading(file, served):
    # In a thread of its own, since another test's Playwright may still hold this one's event loop.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(follow_edits, file, *served).result()


def follow_edits(file, address, server):
    from axe_playwright_python.sync_playwright import Axe
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(address)
        page.wait_for_selector("#check:not(.stale) .passed")
        assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []
        page.evaluate("window.kept = true")
        edit(file, "2 * n", "2 * m")
        assert "answer: 2 * m" in page.inner_text("#fault mark")
        assert "Double it." in page.inner_text("#variants.stale")
        edit(file, "Double it", "Multiply it by two")
        page.wait_for_selector("#variants:not(.stale) >> text=Multiply it by two")
        assert page.inner_text("#fault") == ""
        assert page.evaluate("window.kept")
        server.terminate()
        page.wait_for_selector("text=surd preview has stopped")
