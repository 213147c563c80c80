import json

import pytest


@pytest.mark.parametrize(
    ("arguments", "first_line"),
    [
        (["40/3", "13.33", "--places", "2"], "correct"),
        (["--figures", "2", "-40/3", "-13"], "correct"),
        (["-2.5", "-2 1/2", "--exact"], "correct"),
        (["3", "--3"], "correct"),
        (["-h/2", "-0.5h", "--kind", "expression", "--variables", "h"], "correct"),
        (["x", "sqrt(x^2)", "--kind", "expression", "--variables", "x:positive,y"], "correct"),
        (["1.25", "1,250", "--decimal-comma"], "correct"),
        (["1.25", "1,250"], "review"),
        (["20", "21", "--relative", "5%"], "correct"),
        (["35", "35%", "--unit", "percent"], "correct"),
        (["1.96", "2", "--also", "2"], "correct"),
        (["1/2", "2/4", "--form", "lowest-terms"], "incorrect"),
        (["1, 2", "2", "--kind", "set"], "partial (1/2)"),
        (["1", ""], "blank"),
    ],
)
def test_the_verdict_comes_first_and_the_command_succeeds(surd, arguments, first_line):
    run = surd("mark", *arguments)
    assert (run.exit_code, run.stdout.splitlines()[0]) == (0, first_line)


def test_an_unreadable_response_is_pointed_at(surd):
    assert surd("mark", "3", "1+*2").stdout.splitlines()[:3] == ["unreadable", "  1+*2", "    ^"]


def test_json_has_the_whole_mark(surd):
    mark = json.loads(surd("mark", "1/2", "-½", "--json").stdout)
    assert (mark["verdict"], mark["score"], mark["reason"]) == ("incorrect", 0, "wrong-sign")
    assert (mark["response"], mark["read_as"]) == ("-½", "-1/2")


@pytest.mark.parametrize("arguments", [["1/0", "1"], ["1", "1", "--places", "two"], ["1", "1", "--plaecs", "2"], ["1"]])
def test_bad_arguments_are_wrong_usage(surd, arguments):
    run = surd("mark", *arguments)
    assert (run.exit_code, run.stdout) == (2, "")
    assert "Error" in run.stderr
