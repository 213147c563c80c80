import json
import os
import subprocess
import sys

import pytest


def python(*arguments, **environment):
    return subprocess.run([sys.executable, *arguments], capture_output=True, env={**os.environ, **environment})


def test_list_gives_summaries_and_filters_by_topic(surd):
    found = json.loads(surd("list", "--topic", "Annuities", "--json").stdout)
    assert found == [
        {
            "id": "interest/loan-repayment",
            "title": "Paying off a loan",
            "topics": ["interest", "annuities"],
            "difficulty": "hard",
        }
    ]
    assert "error-objectives/zero-payments" in surd("list").stdout


def test_show_gives_the_exact_answers_only_when_asked(surd):
    arguments = ("show", "error-objectives/zero-payments", "--example", "original")
    assert "808/49" not in surd(*arguments).stdout
    assert all(value in surd(*arguments, "--solution").stdout for value in ("808/49", "136/49"))


def test_show_as_json_uses_plain_notation(surd):
    shown = json.loads(surd("show", "algebra/cheapest-batch", "--example", "original", "--json").stdout)
    assert shown["parameters"] == {"demand": 1200, "order_cost": 50, "holding": 6}
    assert shown["parts"][2] == {"name": "best", "kind": "number", "answer": "100*sqrt(2)"}


def test_a_fault_exits_1_and_wrong_usage_2(surd, tmp_path):
    (tmp_path / "bad.yaml").write_text("title: T\npromt: x\n", "utf-8")
    result = surd("show", tmp_path / "bad.yaml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"{tmp_path / 'bad.yaml'}:2: ")
    assert surd("show").exit_code == 2


def test_templates_are_copied_but_never_over_a_teachers_own(surd, tmp_path):
    assert surd("templates", tmp_path).exit_code == 0
    (tmp_path / "sheet.css").write_text("mine", "utf-8")
    assert surd("templates", tmp_path).exit_code == 1
    assert (tmp_path / "sheet.css").read_text("utf-8") == "mine"


def test_a_cp1252_console_spells_out_what_it_lacks():
    ended = python(
        "-m", "surd", "show", "algebra/cheapest-batch", "--example", "original", "--solution", PYTHONIOENCODING="cp1252"
    )
    assert "100sqrt2 ~ 141.4" in ended.stdout.decode("cp1252")
    assert "3 - 60000/q²" in ended.stdout.decode("cp1252")


@pytest.mark.parametrize("command", ["--help", "list"])
def test_help_and_list_import_nothing_heavy(command):
    imported = {
        line.rpartition("|")[2].strip()
        for line in python("-X", "importtime", "-m", "surd", command).stderr.decode().splitlines()
    }
    assert "typer" in imported
    assert not imported & {"sympy", "jinja2", "lark", "matplotlib", "sqlalchemy", "fastapi"}
