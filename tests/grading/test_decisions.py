import json

import pytest

HEADER = ["sheet", "learner", "1a", "1b", "1c"]
DECISIONS = ["sheet", "part", "score", "comment"]


@pytest.fixture
def answers(save, class_):
    table = class_.table()
    table[3][3:] = ["about twenty", "4-Mar"]
    return save(table)


@pytest.fixture
def decide(save, load, tmp_path):
    """Fill in review.csv as a teacher would."""

    def fill(part, **cells):
        rows = [{**row, **(cells if row["part"] == part else {})} for row in load(tmp_path / "out/review.csv")]
        titles = list(dict.fromkeys(title for row in rows for title in row))
        return save([titles, *([row.get(title, "") for title in titles] for row in rows)], "out/review.csv")

    return fill


def test_review_lists_each_open_response_beside_its_question_and_answer(grade, answers, load, tmp_path, class_):
    grade(answers, "--out", tmp_path / "out")
    rows = {row["part"]: row for row in load(tmp_path / "out/review.csv")}
    assert {part: row["verdict"] for part, row in rows.items()} == {"1b": "unreadable", "1c": "review"}
    assert [rows["1b"][title] for title in ("sheet", "question", "response", "model answer", "score", "out of")] == [
        *(class_.codes[2], "Seven people share it. What does each pay?", "about twenty", class_.right(2)[1], "", "2")
    ]


def test_a_decision_counts_and_survives_every_later_grading(grade, answers, decide, load, tmp_path):
    out = ("--out", tmp_path / "out")
    grade(answers, *out)
    review = decide("1b", score="1,5", comment="Nearly", asked="on Monday")
    assert grade(answers, "--decisions", review).scores[2] == ("Ada King", 2.5)
    for options in (("--decisions", review), (), ()):
        assert grade(answers, *out, *options).verdicts[2] == ["correct", "partial", "review"]
    kept = [(row["score"], row["comment"], row["asked"]) for row in load(review) if row["part"] == "1b"]
    assert kept == [("1,5", "Nearly", "on Monday")]


def test_a_decision_does_not_carry_over_to_a_new_response(grade, answers, decide, save, load, tmp_path, class_):
    grade(answers, "--out", tmp_path / "out")
    review = decide("1b", score="2")
    graded = grade(save([HEADER, class_.row(2, "", "no idea", "")], "late.csv"), "--out", tmp_path / "out")
    assert graded.scores == [("Ada King", 0)]
    assert "no idea" in graded.problems("decision")[0]["message"]
    assert [(row["response"], row["score"]) for row in load(review)] == [("no idea", ""), ("about twenty", "2")]


def test_no_response_can_spoil_the_review_file_for_the_next_grading(grade, tmp_path, class_):
    answers = {"1a": "x\0y\ud800", "1b": "long " * 100_000, "1c": '"a;b\n' * 40}
    (path := tmp_path / "a.json").write_text(json.dumps({"sheet": class_.codes[0], "answers": answers}), "utf-8")
    for _ in range(2):
        assert grade(path, "--out", tmp_path / "out").verdicts == [["unreadable"] * 3]


def test_any_mark_can_be_overridden(grade, answers, save, class_):
    path = save([DECISIONS, [class_.codes[0].lower(), "1B", "0"], [class_.codes[1], "1a", "full"]], "decisions.csv")
    assert [score for _, score in grade(answers, "--decisions", path).scores] == [2, 3, 1]


@pytest.mark.parametrize("part", ["1b", "bills:share"])
@pytest.mark.parametrize(("word", "scores", "out_of"), [("void", [2, 1, 1], 2), ("Full", [4, 3, 3], 4)])
def test_a_part_is_voided_or_given_to_the_whole_class(grade, answers, save, part, word, scores, out_of):
    graded = grade(answers, "--decisions", save([DECISIONS, ["all", part, word]], "decisions.csv"))
    assert [(one["score"], one["out_of"]) for one in graded.data["learners"]] == [(score, out_of) for score in scores]


@pytest.mark.parametrize("part", ["1a", "1b"])
def test_leaving_out_last_times_decisions_is_noticed(grade, save, class_, tmp_path, part):
    answers = save([["sheet", "1a", "1b"], [class_.codes[0], "1", "about thirty"]])
    path = save([DECISIONS, [class_.codes[0], part, "full"]], "decisions.csv")
    for _ in range(2):
        assert "last time" not in grade(answers, "--out", tmp_path / "out", "--decisions", path).stderr
    assert f"{path}: Its decisions counted last time" in grade(answers, "--out", tmp_path / "out").stderr


def test_a_why_earns_its_points_once_the_part_before_is_decided_right(grade, issue, save):
    why = "  why: {ask: Why, because: total, answer: 5}\nsolution:"
    sheets = issue(exercise=issue.exercise.replace("solution:", why))
    answers = save([["sheet", "1a", "1d"], [sheets.codes[0], "4-Mar", "5"]])
    assert grade(answers, of=sheets).scores == [("Zoë Müller", 0)]
    decisions = save([DECISIONS, [sheets.codes[0], "1a", "1"]], "decisions.csv")
    assert grade(answers, "--decisions", decisions, of=sheets).scores == [("Zoë Müller", 2)]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([["CODE", "1a", "2"]], "is out of 1"),
        ([["CODE", "1a", "-1"]], "not a score"),
        ([["CODE", "1a", "2-Jan"]], "not a score"),
        ([["CODE", "1a", "0", "5"]], "was split"),
        ([["CODE", "7a", "1"]], "No sheet has a part"),
        ([["XX", "1a", "1"]], "No sheet has the code"),
        ([["", "1a", "void"]], "`all` for the whole class"),
        ([["all", "1a", "0.5"]], "`full` or `void`"),
        ([["all", "bills:shore", "void"]], "Did you mean 'bills:share'"),
        ([["CODE", "1a", "1"], ["CODE", "1a", "0"]], "decides the same part otherwise"),
    ],
)
def test_a_decision_that_cannot_be_followed_is_refused_at_its_row(surd, answers, save, class_, rows, cause):
    rows = [[cell.replace("CODE", class_.codes[0]) for cell in row] for row in rows]
    done = surd("grade", class_.folder, answers, "--decisions", path := save([DECISIONS, *rows], "decisions.csv"))
    assert done.exit_code == 1
    assert done.stderr.startswith(f"{path}:{len(rows) + 1}: ")
    assert cause in done.stderr


def test_grading_after_a_rekey_says_whose_scores_changed(surd, grade, issue, save, tmp_path):
    sheets = issue(exercise=issue.exercise.replace("answer: a - b", "answer: a * b"))
    answers = save(sheets.table())
    assert [score for _, score in grade(answers, of=sheets).scores] == [3, 1, 1]
    (tmp_path / "bills.yaml").write_text(issue.exercise, "utf-8")
    assert surd("rekey", sheets.folder, tmp_path / "bills.yaml").exit_code == 0
    changes = grade(answers, of=sheets).data["changes"]
    assert [(one["learner"], one["before"], one["after"], one["labels"]) for one in changes] == [
        ("Zoë Müller", 3, 4, ["1c"]),
        ("José Núñez", 1, 2, ["1c"]),
    ]
    assert "The last rekey changed these scores" in surd("grade", sheets.folder, answers).stdout


def test_a_review_saved_as_a_workbook_is_not_passed_over_in_silence(grade, save, class_, tmp_path):
    answers = save(class_.table())
    copy = save([["sheet", "part", "score"], [class_.codes[2], "1b", "1"]], "out/review.xlsx")
    assert f"{copy}: This was not read" in grade(answers, "--out", copy.parent).stderr
    assert "was not read" not in grade(answers, "--out", copy.parent, "--decisions", copy).stderr
