"""Each fault that `surd check` finds, in an exercise made for it."""

import json
import shlex

import pytest

RARE = """
    parameters:
      n: integer(1, 60)
      m: integer(1, 500)
    parts:
      share:
        ask: Work it out.
        answer: m / (n - 17)
"""


def only(report, problem, line):
    assert [(fault["problem"], fault["line"]) for fault in report["faults"]] == [(problem, line)]
    return report["faults"][0]


def again(surd, fault):
    return surd(*shlex.split(fault["command"].replace("\\", "/"))[1:])


def test_a_rare_division_by_zero_is_found_with_a_seed_that_shows_it(checked, surd, write):
    fault = only(checked(RARE), "draw", 7)
    assert 1 <= fault["times"] < 10
    shown = surd("show", "made.yaml", "--seed", fault["seed"])
    assert shown.exit_code == 1
    assert shown.stderr.startswith("made.yaml:7: division by zero")
    write(RARE.replace("m / (n - 17)", "m * n"))
    assert json.loads(surd("show", "made.yaml", "--seed", fault["seed"], "--json").stdout)["parameters"]["n"] == 17


def test_a_condition_guards_the_same_division(checked):
    assert checked(RARE + "    require: [n != 17]")["faults"] == []


@pytest.mark.parametrize("what", [["mine"], ["mine/week 1/rare.yaml"], ["week 1", "--bank", "mine"]])
def test_the_command_shows_the_fault_however_the_file_was_named(write, surd, what):
    write(RARE, "mine/week 1/rare.yaml")
    (fault,) = json.loads(surd("check", *what, "--json").stdout)["files"][0]["faults"]
    assert "rare.yaml:7: division by zero" in again(surd, fault).stderr


def test_a_fault_is_printed_with_file_line_and_seed_and_exits_with_1(write, surd):
    result = surd("check", write(RARE))
    assert result.exit_code == 1
    assert result.stderr.startswith("made.yaml:7: division by zero")
    assert "of 200 variants. To see it: surd show made.yaml --seed " in result.stderr
    assert result.stdout.endswith("Checked 1 file: 1 fault, 0 warnings.\n")


def test_an_example_that_disagrees(checked):
    report = checked("""
        parameters: {n: 'integer(1, 500)'}
        parts:
          double: {ask: Double it., answer: 2 * n}
          why: {ask: Why, kind: choice, because: double, options: [{text: Twice, right: true}, Once]}
        examples:
          good: {parameters: {n: 4}, answers: {double: 8}}
          bad:
            parameters: {n: 21}
            answers:
              double: 24
              why: Twice
    """)
    fault = only(report, "example", 10)
    assert fault["example"] == "bad"
    assert "with 24" in fault["message"]
    assert "gives 42" in fault["message"]


def test_a_model_answer_that_is_not_marked_correct(checked):
    # No learner can type a sum this long, so nobody could be right.
    report = checked("""
        parameters: {n: 'integer(1, 500)'}
        parts:
          all: {ask: List them., kind: list, answer: 'range(n, n + 3000)'}
    """, "--variants", 3)  # fmt: skip
    assert only(report, "model-answer", 3)["times"] == 3


def test_a_mistake_that_is_always_right(checked):
    report = checked("""
        parameters: {n: 'integer(1, 500)'}
        parts:
          double:
            ask: Double it.
            answer: 2 * n
            mistakes:
              - {name: added, answer: n + n, feedback: No.}
    """)
    assert "'added'" in only(report, "draw", 7)["message"]
    assert report["variants"] == 10


def test_a_mistake_that_is_right_wherever_it_applies(checked):
    report = checked("""
        parameters: {n: 'integer(-500, 500)'}
        parts:
          size:
            ask: How large?
            answer: abs(n)
            mistakes:
              - {name: kept-sign, answer: -n, when: n < 0, feedback: No.}
    """)
    assert "'kept-sign'" in only(report, "mistake-is-right", 7)["message"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("[{text: A, right: a < b}, {text: B, right: b < a}]", "no right options"),
        ("[{text: A, right: a <= b}, {text: B, right: b <= a}]", "2 right options"),
        ("[{text: '{{ a }}', right: true}, '{{ b }}']", "alike"),
    ],
)
def test_a_choice_with_no_right_option_several_or_two_alike(checked, surd, options, words):
    report = checked(f"""
        parameters: {{a: 'integer(1, 30)', b: 'integer(1, 30)'}}
        parts:
          less: {{ask: Which is less, kind: choice, options: {options}}}
    """)
    assert words in again(surd, only(report, "draw", 3)).stderr


def test_maths_that_never_typesets(checked):
    assert (
        "typeset" in only(checked("prompt: $\\frak1 \\oops$\nparts: {a: {ask: So, answer: 1}}"), "load", 1)["message"]
    )


def test_maths_that_fails_only_in_a_rare_branch(checked, surd):
    report = checked(r"""
        parameters: {n: 'integer(1, 500)'}
        parts: {a: {ask: So, answer: n}}
        solution: |
          First this.

          Then $x {% if n < 20 %} \lessish {% endif %} y$.
    """)
    assert "doesn't typeset" in again(surd, only(report, "text", 6)).stderr


def test_latex_that_a_space_or_an_open_brace_has_left_outside_maths(checked):
    source = "prompt: '%s'\nparts: {a: {ask: So, answer: 1, constant: true}}"
    assert "\\frac" in only(checked(source % r"Take $ \frac12 $."), "text", 1)["message"]
    only(checked(source % "Take $x^{2$."), "text", 1)
    assert checked(source % r"Open C:\Users, and type `\frac`.")["faults"] == []


@pytest.mark.parametrize(
    "text",
    [
        "hints: ['{{ items[n] }}']\nparts: {a: {ask: So, answer: n}}",
        "parts: {a: {ask: So, answer: n, mistakes: [{name: m, answer: n + 1, feedback: '{{ items[n] }}'}]}}",
    ],
)
def test_a_hint_or_feedback_that_fails_comes_with_a_command_that_repeats_it(checked, surd, text):
    fault = only(checked("parameters: {n: 'integer(0, 20)', items: range(20)}\n" + text), "hint-or-feedback", 2)
    assert fault["message"] in again(surd, fault).stderr


def test_feedback_may_rest_on_its_mistakes_condition(checked):
    report = checked("""
        parameters: {n: 'integer(0, 200)', items: range(20)}
        parts: {a: {ask: So, answer: n, mistakes: [{name: m, answer: n + 1, when: n < 20, feedback: '{{ items[n] }}'}]}}
    """)
    assert report["faults"] == []


def test_a_plot_whose_range_hides_a_point_now_and_then(checked, surd):
    report = checked("""
        parameters: {y: 'integers(3, 0, 101)'}
        prompt: '{{ plot.scatter([1, 2, 3], y, y_range=[0, 100]) }}'
        parts: {a: {ask: So, answer: sum(y)}}
    """)
    assert "leaves out the value 101" in again(surd, only(report, "text", 2)).stderr


def test_a_plot_address_that_was_typed_by_hand(checked):
    only(checked("prompt: '![A plot](plot:scatter)'\nparts: {a: {ask: So, answer: 1}}"), "text", 1)


@pytest.mark.parametrize(
    ("questions", "problem", "line"),
    [("- {pick: 3, from: pool}", "load", 2), ("- {pick: 2, from: pool}\n- {pick: 1, from: pool}", "quiz", 3)],
)
def test_a_quiz_that_asks_for_more_exercises_than_match(checked, write, questions, problem, line):
    for name in "ab":
        write("parts: {a: {ask: So, answer: 1, constant: true}}", f"pool/{name}.yaml")
    assert "match" in only(checked(f"questions:\n{questions}", name="test.quiz.yaml"), problem, line)["message"]


def test_a_quiz_brings_its_exercises_with_it(write, surd):
    write(RARE, "rare.yaml")
    result = surd("check", write("questions: [rare.yaml]", "test.quiz.yaml"))
    assert result.exit_code == 1
    assert "rare.yaml:7: division by zero" in result.stderr


def test_a_broken_file_does_not_hide_the_others(write, surd):
    write("parts: [", "mine/a.yaml")
    write(RARE, "mine/b.yaml")
    for what in (["mine"], ["mine/a.yaml", "mine/b.yaml", "mine"]):
        files = json.loads(surd("check", *what, "--json").stdout)["files"]
        assert [(file["id"], file["faults"][0]["problem"]) for file in files] == [("a", "load"), ("b", "draw")]


def test_several_processes_give_the_same_report_as_one(write, surd):
    write(RARE, "mine/a.yaml")
    write(RARE.replace("m / (n - 17)", "sqrt(m) + n"), "mine/b.yaml")
    write("parts: [", "mine/c.yaml")
    assert surd("check", "mine", "--json", "--jobs", 2) == surd("check", "mine", "--json")


def test_a_name_that_matches_nothing_is_refused(surd):
    result = surd("check", "no-such-exercise")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "names no exercise" in result.stderr
