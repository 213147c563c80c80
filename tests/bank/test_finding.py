import pytest

from surd.bank import Bank
from surd.errors import Fault
from surd.solving import draw_quiz


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "unit").mkdir()
    for name, topic in zip("abcd", ["odd", "even", "odd", "even"], strict=True):
        parts = "{p: {ask: q, answer: 1}, r: {ask: q, answer: 2, points: 2}}"
        source = f"title: {name}\ntopics: [{topic}]\nprompt: x\nparts: {parts}"
        (tmp_path / "unit" / f"{name}.yaml").write_text(source, "utf-8")
    return tmp_path


def quiz(folder, questions):
    (folder / "unit" / "test.quiz.yaml").write_text(f"title: Quiz\nminutes: 5\nquestions:\n{questions}", "utf-8")
    return Bank([folder]).quiz("unit/test")


def test_ids_folders_and_paths_find_exercises_and_leave_quizzes_out(folder):
    quiz(folder, "  - unit/a")
    bank = Bank([folder])
    assert [exercise.id for exercise in bank.exercises(["unit"])] == ["unit/a", "unit/b", "unit/c", "unit/d"]
    assert bank.exercise(folder / "unit" / "b.yaml").id == bank.exercise("unit\\b.yaml").id == "unit/b"
    assert Bank().exercise(folder / "unit" / "b.yaml").id == "b"
    assert "unit/test.quiz" in bank.quiz_ids()
    assert "unit/test.quiz" not in [summary.id for summary in bank.summaries()]


def test_a_bank_of_ones_own_hides_a_bundled_exercise_of_the_same_id(folder):
    (folder / "unit").rename(folder / "algebra")
    (folder / "algebra" / "a.yaml").rename(folder / "algebra" / "break-even.yaml")
    assert Bank([folder]).exercise("algebra/break-even").title == "a"


def test_an_unknown_id_suggests_the_near_one():
    with pytest.raises(Fault, match="Did you mean 'algebra/break-even'"):
        Bank().exercise("break-even")


def test_two_different_files_cannot_share_an_id(folder):
    (folder / "a.yaml").write_text((folder / "unit" / "b.yaml").read_text("utf-8"), "utf-8")
    with pytest.raises(Fault, match="one id"):
        Bank().quiz([folder / "a.yaml", folder / "unit" / "a.yaml"])


def test_picks_differ_between_sheets_never_repeat_and_are_scaled(folder):
    made = quiz(
        folder, "  - {pick: 2, from: unit, points: 6}\n  - {pick: 1, from: unit, topic: ODD, points: 6}\n  - a.yaml"
    )
    sheets = [draw_quiz(made, "seed", sheet) for sheet in range(30)]
    assert {tuple(variant.exercise.title for variant in sheet) for sheet in sheets} == {tuple("bdca"), tuple("dbca")}
    assert [[part.points for part in variant.parts] for variant in sheets[0]] == [[2, 4], [2, 4], [2, 4], [1, 2]]


@pytest.mark.parametrize(
    "questions", ["  - {pick: 5, from: unit}", "  - unit/z", "  - {pick: 4, from: unit}\n  - unit/a"]
)
def test_a_quiz_that_cannot_be_met_names_its_line(folder, questions):
    with pytest.raises(Fault, match=r"test\.quiz\.yaml:4: "):
        draw_quiz(quiz(folder, questions), "seed")


def test_a_folder_of_only_quizzes_names_them():
    with pytest.raises(Fault, match=r"only quizzes. Name one: mock-exams/exam-pa-1"):
        Bank().quiz("mock-exams")
