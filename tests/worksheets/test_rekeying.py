from pathlib import Path

import pytest

from surd.worksheets import read_key, rekey, write_worksheets

QUIZ = Path("quiz")


@pytest.fixture
def mend(exercise):
    write_worksheets(exercise, QUIZ, copies=3, seed=1)

    def edit(old, new):
        exercise.write_text(exercise.read_text("utf-8").replace(old, new), "utf-8")
        return exercise

    return edit


def test_the_issued_numbers_are_solved_again_and_the_old_key_is_kept(mend, contents, load):
    before = contents(QUIZ)
    drawn = [sheet.variants[0].parameters for sheet in read_key(QUIZ).sheets()]
    mend("integer(101, 999)", "integer(1, 9)")
    done = rekey(QUIZ, mend("a / 3", "a * 3"))
    assert [(change.label, float(change.new)) for change in done.changes] == [("1b", one["a"] * 3) for one in drawn]
    assert [float(row["1b"]) for row in load(QUIZ / "model-answers.csv")] == [one["a"] * 3 for one in drawn]
    after = contents(QUIZ)
    assert after["key-1.json"] == before["key.json"]
    changed = {name.partition("/")[0] for name in before if after[name] != before[name]}
    assert changed == {"key.json", "model-answers.csv", "solutions"}


def test_every_old_key_is_kept(surd, mend):
    surd("rekey", QUIZ, mend("a / 3", "a / 4"))
    assert "key-2.json" in surd("rekey", QUIZ, mend("a / 4", "a / 5")).stdout
    assert "a / 4" in (QUIZ / "key-2.json").read_text("utf-8")
    assert "a / 3" in (QUIZ / "key-1.json").read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "status"), [("", "", 0), ("third", "quarter", 1), ("a / 3", "a / (b - b)", 1), ("title", "titel", 1)]
)
def test_nothing_changes_unless_a_sound_mended_exercise_fits_the_sheets(surd, mend, contents, old, new, status):
    before = contents(QUIZ)
    assert surd("rekey", QUIZ, mend(old, new)).exit_code == status
    assert contents(QUIZ) == before


def test_an_exercise_that_is_not_in_the_key_is_refused(surd, mend):
    assert "which holds: product" in surd("rekey", QUIZ, mend("a / 3", "a").rename("other.yaml")).stderr


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("answer: a * b", "answer: a * b\n    points: 2.5", "'area' is now worth 2.5, not 1."),
        ("places: 1", "places: 2", "'third' now has another tolerance, form or unit than its sheets state."),
        ("the area?", "the product?", "the wording of 'area' now differs from what learners were given."),
        ("The sides", "Its sides", "the prompt now differs from the one that learners were given."),
    ],
)
def test_a_mend_that_changes_what_learners_were_told_is_pointed_out_once(surd, mend, old, new, warning):
    done = surd("rekey", QUIZ, mend(old, new))
    assert " ".join(done.stderr.split()) == f"product: {warning}"
    assert "Answers that changed: 0." in done.stdout


def test_a_mended_answer_alone_brings_no_warning(mend):
    assert rekey(QUIZ, mend("a / 3", "a / 4")).warnings == ()
