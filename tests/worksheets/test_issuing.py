import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from surd.errors import Fault
from surd.worksheets import write_worksheets

QUIZ = Path("quiz")


def sides(code):
    page = (QUIZ / "sheets" / f"{code}.html").read_text("utf-8")
    return map(int, re.search(r"The sides are (\d+) and (\d+)", page).groups())


def test_the_folder_has_a_sheet_and_a_solution_for_each_copy(surd, exercise, load, contents):
    assert surd("worksheet", exercise, "--out", QUIZ, "--copies", 3).exit_code == 0
    form = load(QUIZ / "answers.csv")
    assert [list(row.items())[1:] for row in form] == [[("learner", ""), ("1a", ""), ("1b", "")]] * 3
    pages = [f"{folder}/{row['sheet']}.html" for folder in ("sheets", "solutions") for row in form]
    assert set(contents(QUIZ)) == {*pages, "class.html", "answers.csv", "answers.xlsx", "model-answers.csv", "key.json"}
    assert sorted(path.name for path in Path().iterdir()) == ["product.yaml", "quiz"]


def test_the_model_answers_fit_the_numbers_on_each_sheet(surd, exercise, load):
    surd("worksheet", exercise, "--out", QUIZ, "--copies", 5)
    for row in load(QUIZ / "model-answers.csv"):
        a, b = sides(row["sheet"])
        assert (float(row["1a"]), float(row["1b"])) == (a * b, round(a / 3, 1))


def test_grading_needs_only_the_key(surd, exercise):
    surd("worksheet", exercise, "--out", QUIZ, "--copies", 4)
    exercise.unlink()
    Path("alone").mkdir()
    (QUIZ / "key.json").rename("alone/key.json")
    learners = json.loads(surd("grade", "alone", QUIZ / "model-answers.csv", "--json").stdout)["learners"]
    assert [(one["score"], one["out_of"]) for one in learners] == [(2, 2)] * 4


def test_no_sheet_holds_an_answer_or_the_seed(surd, exercise, load):
    surd("worksheet", exercise, "--out", QUIZ, "--copies", 3)
    seed = json.loads((QUIZ / "key.json").read_text("utf-8"))["seed"]
    assert len(seed) >= 32
    for row in load(QUIZ / "model-answers.csv"):
        for path in (QUIZ / "class.html", QUIZ / "sheets" / f"{row['sheet']}.html"):
            page = path.read_text("utf-8")
            assert not any(secret in page for secret in (seed, row["1a"], f"{int(row['1a']):,}"))


def test_with_no_seed_every_run_differs(exercise):
    assert write_worksheets(exercise, "one").sheets != write_worksheets(exercise, "two").sheets


def test_one_seed_gives_the_same_bytes_under_any_hash_seed(exercise, contents):
    for name in ("1", "2"):
        command = [sys.executable, "-m", "surd", "worksheet", exercise, "--out", name, "--copies", "3", "--seed", "7"]
        subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": name}, capture_output=True)
    assert contents(Path("1")) == contents(Path("2"))


def test_one_seed_gives_other_exercises_other_codes(exercise):
    first = write_worksheets(exercise, "one", seed=1)
    assert write_worksheets(exercise.rename("other.yaml"), "two", seed=1).sheets != first.sheets


def test_an_example_pins_the_numbers_and_markdown_is_a_format(surd, exercise):
    surd("worksheet", exercise, "--out", QUIZ, "--example", "square", "--format", "md", "--title", "Week 3")
    (sheet,) = (QUIZ / "sheets").iterdir()
    assert sheet.suffix == ".md"
    assert sheet.read_text("utf-8").startswith("# Week 3")
    assert "The sides are 200 and 200" in sheet.read_text("utf-8")


def test_a_roster_names_the_sheets_and_serves_a_mail_merge(surd, exercise, load):
    roster = "name,email\nZoë Müller,zoe@example.org\nSam Lee,one@example.org\nSam Lee,two@example.org\n"
    Path("class.csv").write_text(roster, "cp1252")
    surd("worksheet", exercise, "--out", QUIZ, "--roster", "class.csv")
    rows = load(QUIZ / "distribution.csv")
    assert [row["email"] for row in rows] == ["zoe@example.org", "one@example.org", "two@example.org"]
    for row, name in zip(rows, ["Zoë Müller", "Sam Lee (one@example.org)", "Sam Lee (two@example.org)"], strict=True):
        assert name in (QUIZ / row["file"]).read_text("utf-8")


def test_the_workbook_form_keeps_whatever_is_typed_as_text(surd, exercise):
    surd("worksheet", exercise, "--out", QUIZ)
    with zipfile.ZipFile(QUIZ / "answers.xlsx") as book:
        sheet, styles = (book.read(name).decode() for name in ("xl/worksheets/sheet1.xml", "xl/styles.xml"))
    formats = re.findall(r'<xf numFmtId="(\d+)"', styles.partition("<cellXfs")[2])
    columns = re.findall(r'<col min="\d+" max="(\d+)"[^>]* style="(\d+)"', sheet)
    assert columns[-1][0] == "4"
    assert {formats[int(style)] for _, style in columns} == {"49"}  # the built-in number of the format "@"


@pytest.mark.parametrize("name", ["key.json", "answers.csv"])
def test_a_key_or_a_teachers_file_is_never_overwritten(surd, exercise, contents, name):
    QUIZ.mkdir()
    (QUIZ / name).write_bytes(b"mine")
    assert surd("worksheet", exercise, "--out", QUIZ).exit_code == 1
    assert contents(QUIZ) == {name: b"mine"}


def test_a_key_that_appears_meanwhile_is_not_overwritten(exercise, contents):
    def another_run(sheets, total, label):
        QUIZ.mkdir()
        (QUIZ / "key.json").write_bytes(b"theirs")
        return sheets

    with pytest.raises(Fault, match="in the meantime"):
        write_worksheets(exercise, QUIZ, progress=another_run)
    assert contents(QUIZ) == {"key.json": b"theirs"}


def test_an_interruption_leaves_nothing(exercise):
    def interrupted(sheets, total, label):
        yield next(iter(sheets))
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_worksheets(exercise, "term/quiz", copies=3, progress=interrupted)
    assert [path.name for path in Path().iterdir()] == ["product.yaml"]


@pytest.mark.parametrize(
    ("options", "status"),
    [
        (["--copies", "0"], 2),
        (["--copies", "2", "--roster", "class.csv"], 2),
        (["--copies", "50001"], 1),
        (["--roster", "none.csv"], 1),
        (["--templates", "none"], 1),
        (["--example", "none"], 1),
        (["--add"], 1),
    ],
)
def test_wrong_options_write_nothing(surd, exercise, options, status):
    assert surd("worksheet", exercise, "--out", QUIZ, *options).exit_code == status
    assert [path.name for path in Path().iterdir()] == ["product.yaml"]


def test_latecomers_get_the_sheets_they_would_have_had_and_no_other_changes(surd, exercise, contents):
    Path("class.txt").write_text("Ada King\nSam Lee\n", "utf-8")
    surd("worksheet", exercise, "--out", QUIZ, "--roster", "class.txt", "--seed", 1)
    Path("class.txt").write_text("Ada King\nSam Lee\nSam Lee\n", "utf-8")
    surd("worksheet", exercise, "--out", "whole", "--roster", "class.txt", "--seed", 1)
    exercise.unlink()
    assert "Added 1 sheet" in surd("worksheet", "--out", QUIZ, "--roster", "class.txt", "--add").stdout
    after = contents(QUIZ)
    assert after.pop("class-2.html").count(b"The sides are") == 1
    assert after == contents(Path("whole"))
    assert "Added 0 sheets" in surd("worksheet", "--out", QUIZ, "--roster", "class.txt", "--add").stdout


def test_adding_never_touches_a_form_that_was_typed_in(surd, exercise, load, contents):
    surd("worksheet", exercise, "--out", QUIZ, "--copies", 2)
    (QUIZ / "answers.csv").write_bytes((QUIZ / "model-answers.csv").read_bytes())
    before = contents(QUIZ)
    surd("worksheet", exercise, "--out", QUIZ, "--add")
    changed = {name for name, data in before.items() if contents(QUIZ)[name] != data}
    assert changed == {"key.json", "class.html", "model-answers.csv"}
    assert [row["sheet"] for row in load(QUIZ / "answers-2.csv")] == [load(QUIZ / "model-answers.csv")[2]["sheet"]]


def test_adding_other_exercises_or_another_seed_is_refused(surd, exercise):
    surd("worksheet", exercise, "--out", QUIZ, "--seed", 1)
    assert "another --seed" in surd("worksheet", exercise, "--out", QUIZ, "--add", "--seed", 2).stderr
    assert "other exercises" in surd("worksheet", exercise.rename("other.yaml"), "--out", QUIZ, "--add").stderr


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:300], "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: text.replace('"version":1', '"version":99'), "version 99"),
        (lambda text: text.replace('"sheet":"', '"sheet":"../'), "damaged"),
        (lambda text: text.replace('"answers"', '"other"'), "damaged"),
    ],
)
def test_a_damaged_key_is_refused(surd, exercise, damage, cause):
    surd("worksheet", exercise, "--out", QUIZ)
    (QUIZ / "key.json").write_text(damage((QUIZ / "key.json").read_text("utf-8")), "utf-8")
    done = surd("grade", QUIZ, QUIZ / "model-answers.csv")
    assert (done.exit_code, cause in done.stderr) == (1, True)
