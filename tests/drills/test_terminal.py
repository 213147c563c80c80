import builtins
import csv
import json
import re

import pytest

from surd.bank import Bank
from surd.drills import School
from surd.solving import draw_quiz


@pytest.fixture
def run(surd, db, bank_folder):
    return lambda *words, input="": surd(*words, "--db", db, "--bank", bank_folder, input=input)


def numbers_shown(output):
    return [int(n) for line in re.findall(r"The numbers? (?:is|are) .*", output) for n in re.findall(r"\d+", line)]


def verdicts(output):
    return re.findall(r"^(correct|partial|incorrect|blank|unreadable|review)\b", output, re.MULTILINE)


def test_a_drill_is_taken_up_where_the_input_ended(run):
    first = run("drill", "course/sum")
    a, b = numbers_shown(first.stdout)
    second = run("drill", "course/sum", input=f"\ufeff\r\n2 +\n{a - b}\n?\n{a + b}\n")
    assert verdicts(second.stdout) == ["blank", "unreadable", "incorrect", "correct"]
    assert "That is their difference." in second.stdout
    assert "Start with the units." in second.stdout
    assert "Then carry." not in second.stdout
    third = run("drill", "course/sum", "--count", 1, input=f"{2 * (a + b)}\nnever read\n")
    assert verdicts(third.stdout) == ["correct"]
    assert "Adding gives" in third.stdout
    assert [each.exit_code for each in (first, second, third)] == [0, 0, 0]


def test_maths_is_not_shown_as_latex(run):
    output = run("drill", "course/third", "-n", 1, input=":show\n").stdout
    assert f"{numbers_shown(output)[0]}/3" in output
    assert not re.search(r"[\\$]", output)


def test_ctrl_c_exits_0_with_the_answers_kept(run, monkeypatch):
    typed = ["1"]

    def keyboard(prompt):
        if not typed:
            raise KeyboardInterrupt
        return typed.pop()

    monkeypatch.setattr(builtins, "input", keyboard)
    assert run("drill", "course/sum").exit_code == 0
    assert json.loads(run("progress", "--json").stdout)["answered"] == 1
    typed.append("77")
    assert run("exam", "course/test").exit_code == 0
    monkeypatch.setattr(builtins, "input", lambda prompt: ":submit")
    assert "You gave: 77" in run("exam").stdout


def test_a_written_answer_is_never_taken_for_a_command(run):
    output = run("drill", "course/explain", "-n", 1, input="skip\n4\n1, 3\n").stdout
    assert verdicts(output) == ["review", "partial"]
    assert "Type numbers from 1 to 3" in output


def test_a_file_outside_any_bank_can_be_drilled(surd, db, bank_folder):
    output = surd("drill", bank_folder / "course/parity.yaml", "--db", db, "-n", 1, input="a\na\n").stdout
    assert verdicts(output) == ["correct", "correct"]


def test_an_exam_is_left_resumed_changed_and_handed_in(run):
    first = run("exam", "course/test", input="5\n:flag\n\n")
    a, b, c = numbers_shown(first.stdout)
    second = run("exam", input=f"{2 * (a + b)}\n{c}/3\n:1\n{a + b}\n:list\n")
    assert "flagged" in second.stdout
    assert verdicts(first.stdout + second.stdout) == []
    last = run("exam", "course/test", input=":submit\n").stdout
    assert verdicts(last) == ["correct"] * 3
    assert "Score: 4 of 4" in last
    assert re.search(r"adding +2 +2 +100%", last)
    assert "Score: 4 of 4" in run("exam", "--result").stdout


def test_an_exam_that_ran_out_meanwhile_shows_its_result_before_a_new_one_starts(run, monkeypatch, clock):
    monkeypatch.setitem(School.__init__.__kwdefaults__, "clock", clock)
    run("exam", "course/test", input="5\n")
    clock.wait(hours=1)
    output = run("exam", "course/test", input="6\n").stdout
    assert "You gave: 5" in output
    assert "Score: 0 of 4" in output
    assert "[30:00 left] 1a>" in run("exam", "course/test").stdout


def test_progress_shows_topics_recurring_mistakes_and_the_whole_history(run, tmp_path):
    for _ in range(2):
        a, b = numbers_shown(run("drill", "course/sum").stdout)
        run("drill", "course/sum", "-n", 1, input=f"@SUM(1)\n{a - b}\n{a - b}\n{a + b}\n{2 * (a + b)}\n")
    output = run("progress", "--csv", tmp_path / "history.csv").stdout
    assert re.search(r"adding +50% +4 +1 +1 +0", output)
    assert "subtracted, 2 times" in output
    rows = list(csv.DictReader((tmp_path / "history.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [row["verdict"] for row in rows] == ["unreadable", "incorrect", "incorrect", "correct", "correct"] * 2
    assert rows[0]["response"] == "'@SUM(1)"


def test_the_history_is_never_written_over_the_database(run, db):
    assert run("progress", "--csv", db).exit_code == 1
    assert run("progress").exit_code == 0


def test_the_exam_date_is_remembered_until_it_is_taken_back(run):
    run("drill", "course", "--exam-date", "2999-01-31")
    assert "on 2999-01-31" in run("progress").stdout
    run("drill", "course", "--exam-date", "none")
    assert "exam" not in run("progress").stdout


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["drill", "--exam-date", "1/2/2031"], 2, "year-month-day"),
        (["drill", "--exam-date", "2001-01-01"], 1, "has passed"),
        (["drill", "--topic", "addin"], 1, "Did you mean 'adding'"),
        (["drill", "course/summ"], 1, "course/sum"),
        (["exam", "--result"], 1, "not finished"),
    ],
)
def test_a_slip_gets_a_message(run, words, status, cause):
    outcome = run(*words)
    assert outcome.exit_code == status
    assert cause in outcome.stderr


def test_every_bundled_exercise_can_be_drilled_to_its_solution(surd, db):
    ids = [summary.id for summary in Bank().summaries()]
    output = surd("drill", "--db", db, "--seed", 1, "-n", len(ids), input=":show\n" * 20 * len(ids)).stdout
    assert sorted(re.findall(r"── Solution: (\S+)", output)) == sorted(ids)
    assert re.findall(r"\\[a-zA-Z]+|plot:", output) == []


@pytest.mark.parametrize("quiz", Bank().quiz_ids())
def test_the_model_answers_get_full_marks_in_every_bundled_exam(surd, db, quiz):
    variants = draw_quiz(Bank().quiz(quiz), "1")
    typed = [" ".join(part.expected.model_answer().split()) for variant in variants for part in variant.parts]
    output = surd("exam", quiz, "--db", db, "--seed", 1, input="\n".join([*typed, ":submit\n"])).stdout
    assert verdicts(output) == ["correct"] * len(typed)
    assert "(100%)" in output
