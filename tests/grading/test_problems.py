"""Whatever can't be settled is listed with its file and row, and the rest is graded."""

import datetime
import re
import shutil

import pytest
import xlsxwriter

HEADER = ["sheet", "learner", "1a", "1b", "1c"]


def test_a_mistyped_code_is_not_guessed_and_the_near_one_is_named(grade, save, class_):
    table = class_.table()
    table[2][0] = class_.codes[1][:-1] + "0"
    graded = grade(path := save(table))
    (problem,) = graded.problems("unknown-code")
    assert (problem["file"], problem["row"]) == (str(path), 3)
    assert f"{class_.codes[1]} (José Núñez)" in problem["message"]
    assert graded.scores == [("Zoë Müller", 4), ("Ada King", 1)]


@pytest.mark.parametrize("typed", ["slip", "none", "another's"])
def test_the_option_that_a_problem_offers_gets_the_row_graded(grade, save, class_, typed):
    table = class_.table()
    table[2][0] = {"slip": class_.codes[1][1:], "none": "", "another's": class_.codes[0]}[typed]
    option = re.search(r'--code "?([\w ]+=\w+)', grade(save(table)).stderr)[1]
    graded = grade(save(table), "--code", option)
    assert ([score for _, score in graded.scores], graded.data["problems"]) == ([4, 2, 1], [])


def test_a_row_with_no_code_is_listed_with_the_code_of_its_name(grade, save, class_):
    (problem,) = grade(save([HEADER, ["", "king, ada", "1", "", ""]])).problems("unknown-code")
    assert class_.codes[2] in problem["message"]


def test_another_learners_code_never_replaces_their_work(grade, save, class_):
    graded = grade(save([HEADER, class_.row(0), [class_.codes[0], "Ada King", "1", "2", "3"]]))
    assert graded.scores == [("Zoë Müller", 4)]
    (problem,) = graded.problems("other-learner")
    assert problem["row"] == 3
    assert class_.codes[2] in problem["message"]


def test_swapped_sheets_are_marked_as_worked_and_credited_as_signed(grade, save, class_):
    rows = [
        [class_.codes[0], "Ada King", *class_.right(0)],
        [class_.codes[2], "Zoë Müller", class_.right(2)[0], "", ""],
    ]
    assert grade(save([HEADER, *rows]), "--swapped").scores == [("Zoë Müller", 1), ("Ada King", 4)]


@pytest.mark.parametrize(
    "name", ["zoe muller", "Müller, Zoë", "Zoë", "Z. Müller", "Zoë A. Müller", "ZOE@example.org", ""]
)
def test_a_learner_may_sign_in_many_ways(grade, save, class_, name):
    graded = grade(save([HEADER, [class_.codes[0], name, *class_.right(0)]]))
    assert graded.scores == [("Zoë Müller", 4)]
    assert {problem["kind"] for problem in graded.data["problems"]} == {"nothing-handed-in"}


def test_a_strangers_row_is_listed_and_gives_way_to_the_owners(grade, save, class_):
    graded = grade(save([HEADER, class_.row(0), [class_.codes[0], "Max Müller", "1", "2", "3"]]))
    assert graded.scores == [("Zoë Müller", 4)]
    assert [problem["row"] for problem in graded.problems("other-name")] == [3]


def test_stray_and_missing_columns_are_listed(grade, save, class_):
    graded = grade(save([["sheet", "learner", "1a", "1b", "1d", "1. A note"], [*class_.row(0), "hello"]]))
    assert ["'1d'" in one["message"] for one in graded.problems("unknown-column")] == [True, False]
    (missing,) = graded.problems("missing-column")
    assert "1c" in missing["message"]
    assert graded.verdicts == [["correct", "correct", "blank"]]


def test_two_columns_for_one_part_that_disagree_go_to_review(grade, save, class_):
    graded = grade(save([[*HEADER, "1a"], [*class_.row(0), "5"], [*class_.row(1), ""]]))
    assert [verdicts[0] for verdicts in graded.verdicts] == ["review", "correct"]
    assert len(graded.problems("two-responses")) == 1


@pytest.mark.parametrize("text", ["4-Mar", "3/4/2026", "2026-03-04", "#NAME?"])
def test_a_date_in_a_csv_file_goes_to_review(grade, save, class_, text):
    graded = grade(save([HEADER, class_.row(0, "", text, "")]))
    assert graded.verdicts == [["blank", "review", "blank"]]
    assert [problem["row"] for problem in graded.problems("converted-cell")] == [2]


def test_what_a_workbook_did_to_dates_percentages_and_fractions_goes_to_review(grade, issue, tmp_path):
    parts = {
        "date": "answer: 3/4",
        "percent": "answer: 7, unit: percent",
        "fraction": "answer: 808/49, tolerance: exact",
        "grouped": "answer: 40/3",
        "wrong": "answer: 9, unit: percent",
    }
    lines = "".join(f"  {name}: {{ask: Which, {fields}}}\n" for name, fields in parts.items())
    sheets = issue(exercise=f"title: T\nprompt: P\nparts:\n{lines}", copies=1)
    with xlsxwriter.Workbook(tmp_path / "a.xlsx", {"default_date_format": "d-mmm"}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["sheet", "1a", "1b", "1c", "1d", "1e"])
        sheet.write_row(1, 0, [sheets.codes[0], datetime.date(2026, 3, 4), 0.07, 808 / 49, 13333, 0.07])
    graded = grade(tmp_path / "a.xlsx", of=sheets)
    assert graded.verdicts == [["review"] * 4 + ["incorrect"]]
    assert len(graded.problems("converted-cell")) == 4


def test_a_comma_with_two_readings_names_the_option(grade, save, class_):
    path = save([HEADER, class_.row(0, "", f"{sum(class_.bills[0]) / 7:.3f}".replace(".", ","), "")], delimiter=";")
    graded = grade(path)
    assert graded.verdicts[0][1] == "review"
    assert "--decimal-comma" in graded.stderr
    assert grade(path, "--decimal-comma").verdicts[0][1] == "correct"


def test_a_row_split_by_an_unquoted_comma_earns_nothing_until_a_person_looks(grade, tmp_path, class_):
    rows = [HEADER, class_.row(0), [cell.replace(".", ",") for cell in class_.row(1)]]
    (tmp_path / "a.csv").write_text("\n".join(map(",".join, rows)), "utf-8")
    graded = grade(tmp_path / "a.csv")
    assert graded.verdicts == [["correct"] * 3, ["review"] * 3]
    assert [problem["row"] for problem in graded.problems("broken-row")] == [3]


def test_a_row_swallowed_by_stray_quotes_is_found_and_kept_out_of_feedback(grade, tmp_path, class_):
    rows = [HEADER, class_.row(0, '"1', "2", "3"), class_.row(1, '4"', "505.05", "6")]
    (tmp_path / "a.csv").write_text("\n".join(map(",".join, rows)), "utf-8")
    (problem,) = grade(tmp_path / "a.csv", "--out", tmp_path / "out").problems("broken-row")
    assert class_.codes[1] in problem["message"]
    page = (tmp_path / "out/feedback" / f"{class_.codes[0]}.html").read_text("utf-8")
    assert "José" not in page
    assert "505.05" not in page
    assert class_.codes[1] not in page


def test_learners_who_handed_in_nothing_are_named(grade, save, class_):
    graded = grade(save([HEADER, class_.row(0), class_.row(1, "", "", "")]))
    assert [(one["sheet"], one["row"]) for one in graded.problems("nothing-handed-in")] == [
        (class_.codes[1], 3),
        (class_.codes[2], None),
    ]


@pytest.mark.parametrize(("options", "score"), [((), 2), (("--keep", "first"), 1), (("--keep", "best"), 4)])
def test_of_a_sheet_handed_in_twice_one_counts_and_the_others_are_shown(grade, save, class_, options, score):
    total, share, _ = class_.right(0)
    first = save([HEADER, class_.row(0, total, "", ""), class_.row(0)], "in/answers.csv")
    save([HEADER, class_.row(0, "", share, ""), class_.row(0, "", "", "")], "in/answers (1).csv")
    graded = grade(first.parent, *options)
    assert graded.scores == [("Zoë Müller", score)]
    assert [f"with {score} out of 4, counts" in one["message"] for one in graded.problems("handed-in-twice")] == [
        True
    ] * 2


def test_a_corrected_row_per_answer_keeps_the_other_answers(grade, save, class_):
    answers = [("1a", "0"), *zip(["1b", "1c", "1a"], class_.right(0)[1:] + class_.right(0)[:1], strict=True)]
    path = save([["sheet", "part", "answer"], *([class_.codes[0], *answer] for answer in answers)])
    assert grade(path).scores == [("Zoë Müller", 4)]
    assert grade(path, "--keep", "first").scores == [("Zoë Müller", 3)]


def test_files_that_hold_different_parts_of_a_sheet_are_joined(grade, save, class_):
    table = class_.table()
    graded = grade(save([row[:3] for row in table], "a.csv"), save([[row[0], *row[3:]] for row in table], "b.csv"))
    assert [score for _, score in graded.scores] == [4, 2, 1]


def test_a_second_try_at_one_question_keeps_the_other_questions(grade, save, class_):
    total, share, gap = class_.right(0)
    first = save([["sheet", "1a"], [class_.codes[0], "0"], [class_.codes[0], total]], "a.csv")
    second = save([["sheet", "1b", "1c"], [class_.codes[0], "0", gap], [class_.codes[0], share, gap]], "b.csv")
    assert grade(first, second).scores == [("Zoë Müller", 4)]


def test_a_name_misspelt_in_one_row_per_answer_loses_no_answer(grade, save, class_):
    rows = zip(["Zeo Muler", "Zoë Müller", "Zoë"], HEADER[2:], class_.right(0), strict=True)
    path = save([["sheet", "learner", "part", "answer"], *([class_.codes[0], *row] for row in rows)])
    assert grade(path).scores == [("Zoë Müller", 4)]


def test_the_keys_own_folder_never_hands_in_the_model_answers(grade, save, class_, tmp_path):
    shutil.copytree(class_.folder, tmp_path / "quiz")
    save(class_.table(), "quiz/answers.csv")
    (tmp_path / "quiz/scan.jpg").write_bytes(b"")
    graded = grade(tmp_path / "quiz")
    assert [score for _, score in graded.scores] == [4, 2, 1]
    assert [problem["kind"] for problem in graded.data["problems"]] == ["not-read"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "Dear teacher,\nmy dog ate it.\n", "not a table of answers"),
        ("a.csv", "learner,1a\nAda,3\n", "not a table of answers"),
        ("a.json", '{"sheet": ', "not valid JSON"),
        ("a.json", "[" * 100_000, "not a learner's answers"),
        ("a.yaml", "just words", "not a learner's answers"),
        ("a.yaml", "sheet: X\nanswers:\n  1a: [3, 5)\n  1b: 2\n", ":3: This can't be read as YAML"),
        ("a.yaml", "[" * 100_000, "can't be read as YAML"),
        ("a.yaml", "a: &a [1]\nb: [*a, *a]", "can't be read as YAML"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_not_answers_stops_everything(surd, save, class_, tmp_path, name, text, cause):
    (tmp_path / name).write_text(text, "utf-8")
    done = surd("grade", class_.folder, save(class_.table()), tmp_path / name, "--out", tmp_path / "out")
    assert done.exit_code == 1
    assert done.stderr.startswith(str(tmp_path / name))
    assert cause in done.stderr
    assert not (tmp_path / "out").exists()


def test_a_list_that_a_workbook_made_one_number_of_goes_to_review(grade, issue, tmp_path):
    parts = {"a": "list, answer: '[8, 20]'", "b": "set, answer: '[100, 200]'", "c": "set, answer: '[3, 4]'"}
    lines = "".join(f"  {name}: {{ask: Which, kind: {fields}}}\n" for name, fields in parts.items())
    sheets = issue(exercise=f"title: T\nprompt: P\nparts:\n{lines}", copies=1)
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["sheet", "1a", "1b", "1c"])
        sheet.write_row(1, 0, [sheets.codes[0], 8.2, 100200, 3.5])
    assert grade(tmp_path / "a.xlsx", of=sheets).verdicts == [["review", "review", "incorrect"]]


def test_results_decisions_and_the_roster_may_lie_among_the_answers(grade, save, class_, tmp_path):
    save(class_.table(), "in/answers.csv")
    roster = save([["name"], *([name] for name in class_.names)], "in/class.csv")
    decisions = save([["sheet", "part", "score", "comment"], [class_.codes[2], "1b", "1", "Close"]], "in/decided.csv")
    for _ in range(2):
        graded = grade(tmp_path / "in", "--decisions", decisions, "--roster", roster, "--out", tmp_path / "in/results")
        assert [score for _, score in graded.scores] == [4, 2, 2]
        assert graded.data["problems"] == []


@pytest.mark.parametrize("name", ["out/gradebook.csv", "out/gradebook.xlsx", "out/review.csv", "decided.csv"])
def test_marks_are_never_taken_for_answers(surd, grade, save, class_, tmp_path, name):
    save([["sheet", "part", "score", "comment"], [class_.codes[2], "1b", "1", "Close"]], "decided.csv")
    grade(answers := save(class_.table()), "--out", tmp_path / "out")
    done = surd("grade", class_.folder, answers, tmp_path / name)
    assert (done.exit_code, done.stdout) == (1, "")
    assert "not a table of answers" in done.stderr


def test_model_answers_that_come_in_among_the_learners_are_pointed_out(grade, save, class_):
    model = class_.folder / "model-answers.csv"
    assert "The model answers were graded" in grade(model, save([HEADER, class_.row(0)])).stderr
    assert grade(model).stderr == ""
