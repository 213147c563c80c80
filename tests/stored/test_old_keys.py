"""Keys as the first version wrote them. Later versions must pass this unchanged, so never write the files again."""

import json
import shutil
from pathlib import Path

import pytest

FIRST = Path(__file__).with_name("key-1")


@pytest.fixture
def grade(surd):
    def run(folder, *options):
        done = surd("grade", folder, folder / "answers.csv", "--json", *options)
        assert done.exit_code == 0, done.stderr
        graded = json.loads(done.stdout)
        assert graded["problems"] == []
        return graded["learners"]

    return run


def totals(learners):
    return [(learner["sheet"], learner["learner"], learner["score"], learner["out_of"]) for learner in learners]


def test_every_kind_is_marked_as_it_was(grade):
    zoe, ben, chi = learners = grade(FIRST / "kinds")
    assert totals(learners) == [
        ("FE4AU4Q", "Zoë Sample", 15, 17),
        ("GR9ZF4S", "Ben Sample", pytest.approx(13 / 6), 17),
        ("NN9DR4R", "Chi Sample", 13, 17),
    ]
    assert [part["verdict"] for part in zoe["parts"]] == ["correct"] * 14 + ["review"]
    assert [(part["label"], part["verdict"], part["score"]) for part in ben["parts"]] == [
        ("1a", "partial", 0.5),  # 4² + 18², not halved
        ("1b", "partial", 1),  # the root of that
        ("1c", "incorrect", 0),
        ("1d", "incorrect", 0),
        ("1e", "incorrect", 0),
        ("1f", "incorrect", 0),
        ("1g", "incorrect", 0),
        ("1h", "incorrect", 0),
        ("2a", "incorrect", 0),
        ("2b", "incorrect", 0),  # the right reason for a wrong answer
        ("2c", "incorrect", 0),
        ("2d", "partial", pytest.approx(1 / 3)),  # only C is in its place
        ("2e", "partial", pytest.approx(1 / 3)),
        ("2f", "blank", 0),
        ("2g", "blank", 0),
    ]
    assert ben["parts"][0]["mistake"] == "summed"
    assert {part["label"]: part["verdict"] for part in chi["parts"] if part["verdict"] != "correct"} == {
        "1c": "blank",
        "1d": "unreadable",
        "2g": "blank",
    }


def test_numbers_presented_as_choices_keep_their_letters(grade):
    learners = grade(FIRST / "options")
    assert totals(learners) == [
        ("WT8SZ2P", "Zoë Sample", 3, 3),
        ("TC7SH6X", "Ben Sample", 0, 3),
        ("PZ3DV8B", "Chi Sample", 0, 3),
    ]
    assert [learner["parts"][0]["mistake"] for learner in learners] == [None, "summed", None]


def test_feedback_shows_the_numbers_that_were_issued(grade, tmp_path):
    grade(FIRST / "kinds", "--out", tmp_path)
    page = (tmp_path / "feedback/GR9ZF4S.html").read_text("utf-8")
    assert "There were 4 visits on Monday and 18 on Tuesday." in page
    assert "Think of the number 59." in page


@pytest.mark.parametrize("name", ["kinds", "options"])
def test_adding_a_sheet_changes_no_mark(surd, grade, tmp_path, name):
    folder = shutil.copytree(FIRST / name, tmp_path / name)
    assert surd("worksheet", "--add", "--copies", "1", "--out", folder).exit_code == 0
    assert grade(folder) == grade(FIRST / name)
