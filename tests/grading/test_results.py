"""What --out writes."""

import csv

import pytest
from python_calamine import CalamineWorkbook

CANVAS = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Essay (101)"],
    ["    Points Possible", "", "", "", "", "10"],
    ["King, Ada", "13", "073", "aking", "Stats 2", "9"],
    ["Müller, Zoë", "11", "071", "zmuller", "Stats 1", "8"],
    ["Late, Noor", "14", "074", "nlate", "Stats 1", ""],
    ["Student, Test", "99", "", "", "Stats 1", ""],
]


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_nothing_is_written_without_out(surd, save, class_, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    answers = save(class_.table())
    before = contents(tmp_path), contents(class_.folder)
    done = surd("grade", class_.folder, answers)
    assert [class_.codes[1], "José", "Núñez", "2", "4", "50%"] in [line.split() for line in done.stdout.splitlines()]
    assert (contents(tmp_path), contents(class_.folder)) == before


def test_the_gradebook_has_everyone_and_no_zero_for_nothing(grade, save, load, class_, out):
    grade(save(class_.table()[:3]), "--out", out)
    assert [[row[title] for title in ("learner", "score", "out_of", "1b")] for row in load(out / "gradebook.csv")] == [
        ["Zoë Müller", "4", "4", "2"],
        ["José Núñez", "2", "4", "1"],
        ["Ada King", "", "", ""],
    ]
    sheet = CalamineWorkbook.from_path(out / "gradebook.xlsx").get_sheet_by_index(0, load_merged_cells=False)
    assert sheet.to_python()[2][:7] == [class_.codes[1], "José Núñez", "jose@example.org", "", 2, 4, 50]


def test_scaling_starts_from_the_exact_total_and_rounds_halves_up(grade, save, load, class_, out):
    decisions = save([["sheet", "part", "score"], [class_.codes[2], "1b", "1/3"]], "decisions.csv")
    grade(save(class_.table()), "--out", out, "--out-of", "300", "--decisions", decisions)
    assert [row["score"] for row in load(out / "gradebook.csv")] == ["300", "150", "100"]
    grade(save(class_.table()), "--out", out, "--out-of", "0.5")
    assert [row["score"] for row in load(out / "gradebook.csv")] == ["0.5", "0.25", "0.13"]


@pytest.mark.parametrize("total", ["0", "-1", "ten", "1e999999999", "1/0"])
def test_a_total_that_is_not_a_positive_number_is_refused(surd, save, class_, total):
    assert surd("grade", class_.folder, save(class_.table()), "--out-of", total).exit_code == 1


def test_moodle_gets_addresses_and_scores_of_those_who_handed_in(grade, save, class_, out):
    grade(save(class_.table()[:3]), "--out", out, "--out-of", "10")
    assert [row[:2] for row in rows_of(out / "moodle.csv")] == [
        ["Email address", "Two bills - quiz"],
        ["zoe@example.org", "10"],
        ["jose@example.org", "5"],
    ]


def test_todays_canvas_roster_gives_the_ids_and_leaves_out_whoever_left(grade, save, load, class_, out):
    graded = grade(save(class_.table()), "--out", out, "--roster", save(CANVAS, "canvas.csv"))
    assert rows_of(out / "canvas.csv") == [
        [*CANVAS[0][:5], "Two bills - quiz"],
        [*CANVAS[1][:5], "4"],
        [*CANVAS[2][:5], "1"],
        [*CANVAS[3][:5], "4"],
    ]
    assert [row["learner"] for row in load(out / "gradebook.csv")] == ["King, Ada", "Müller, Zoë", "Late, Noor"]
    assert "José Núñez" in graded.problems("roster")[0]["message"]
    assert "Late, Noor" in graded.problems("nothing-handed-in")[0]["message"]
    grade(save(class_.table()), "--out", out)
    assert not (out / "canvas.csv").exists()


def test_namesakes_keep_their_own_canvas_rows(grade, issue, save, out):
    roster = 'Student,ID,Section\n"Lee, Sam",1,A\n"Lee, Sam",2,B\n"King, Ada",3,A\n'
    sheets = issue(roster, issue.exercise.replace("Two bills", "Final Score"))
    grade(save(sheets.table()), "--out", out, of=sheets)
    assert [[row[1], row[3]] for row in rows_of(out / "canvas.csv")] == [
        *(["ID", "Final-Score - quiz"], ["", "4"], ["1", "4"], ["2", "2"], ["3", "1"])
    ]


def test_a_namesake_who_left_is_left_out(grade, issue, save, load, out):
    sheets = issue("name,id\nSam Lee,71\nSam Lee,72\nAda King,73\n")
    roster = save([["name", "id"], ["Sam Lee", 72], ["Ada King", 73]], "c.csv")
    grade(save(sheets.table()), "--out", out, "--roster", roster, of=sheets)
    assert [(row["id"], row["score"]) for row in load(out / "gradebook.csv")] == [("72", "2"), ("73", "1")]


def test_a_namesake_is_never_given_the_others_grade(grade, issue, save, load, out):
    sheets = issue("Sam Lee\nSam Lee\nAda King\n")
    roster = save(
        [["Student", "ID", "Section"], ["Lee, Sam", 1, "A"], ["Lee, Sam", 2, "A"], ["King, Ada", 3, "A"]], "c.csv"
    )
    graded = grade(save(sheets.table()), "--out", out, "--roster", roster, of=sheets)
    assert [row[0] for row in rows_of(out / "canvas.csv")[2:]] == ["King, Ada"]
    assert len(graded.problems("roster")) == 2
    assert len(load(out / "gradebook.csv")) == 3


def test_feedback_shows_the_response_its_reading_the_mistake_and_the_solution(grade, save, class_, out):
    a, b = class_.bills[1]
    table = class_.table()
    table[2][2] = f"total = {b - a}"
    grade(save(table), "--out", out)
    page = (out / "feedback" / f"{class_.codes[1]}.html").read_text("utf-8")
    for text in (
        "José Núñez",
        f"total = {b - a}",
        "Read as",
        "Incorrect",
        "That is the difference.",
        f"to get {a + b}.",
    ):
        assert text in page
    for text in ("Zoë", "Ada King", class_.codes[0], class_.codes[2], "<script"):
        assert text not in page


def test_names_and_responses_stay_text_everywhere(surd, issue, save, load, out):
    sheets = issue("=1+2\n<b>Ada</b> [red]\n../../up\n")
    rows = [
        ["sheet", "learner", "1a"],
        sheets.row(0, "=cmd|x"),
        sheets.row(1, "<script>\x1b[2J"),
        sheets.row(2, "-2.5"),
    ]
    done = surd("grade", sheets.folder, save(rows), "--out", out)
    assert "<b>Ada</b> [red]" in done.stdout
    assert [row["learner"] for row in load(out / "gradebook.csv")] == ["'=1+2", "<b>Ada</b> [red]", "../../up"]
    assert load(out / "review.csv")[0]["response"] == "'=cmd|x"
    assert sorted(path.stem for path in (out / "feedback").iterdir()) == sorted(sheets.codes)
    for page in out.rglob("*.html"):
        assert "<b>Ada" not in page.read_text("utf-8")
        assert "<script" not in page.read_text("utf-8")


@pytest.mark.parametrize("lock", ["~$gradebook.xlsx", ".~lock.review.csv#"])
def test_an_output_that_is_open_in_a_spreadsheet_stops_all_writing(surd, grade, save, class_, out, lock):
    grade(save(class_.table()[:2]), "--out", out)
    (out / lock).write_bytes(b"")
    before = contents(out)
    done = surd("grade", class_.folder, save(class_.table()), "--out", out)
    assert done.exit_code == 1
    assert "is open in a spreadsheet" in done.stderr
    assert contents(out) == before


def test_results_never_replace_a_file_that_was_read(surd, save, class_, out):
    answers = save(class_.table(), "out/gradebook.csv")
    before = answers.read_bytes()
    assert surd("grade", class_.folder, answers, "--out", out).exit_code == 1
    assert answers.read_bytes() == before


def test_feedback_is_the_same_from_several_processes_as_from_one(grade, save, class_, tmp_path, monkeypatch):
    monkeypatch.setattr("surd.grading.feedback._PARTS_PER_PROCESS", 1)
    pages = []
    for jobs in ("1", "2"):
        grade(save(class_.table()), "--out", tmp_path / jobs, "--jobs", jobs)
        pages.append({path.name: path.read_bytes() for path in (tmp_path / jobs / "feedback").iterdir()})
    assert len(pages[0]) == 3
    assert pages[0] == pages[1]
