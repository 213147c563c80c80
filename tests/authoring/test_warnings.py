"""Each warning of `surd check`, in an exercise made for it and beside one that doesn't earn it."""

import re

import pytest

from surd.authoring import check

N = "parameters: {n: 'integer(1, 900)'}\n"


def warned(report):
    assert report["faults"] == []
    return [(warning["problem"], warning["line"]) for warning in report["warnings"]]


def message(report):
    return report["warnings"][0]["message"]


@pytest.mark.parametrize(("most", "expected"), [(12, True), (99, True), (100, False)])
def test_fewer_than_100_variants_are_counted_though_a_sample_misses_some(checked, most, expected):
    report = checked(f"parameters: {{n: 'integer(1, {most})'}}\nparts: {{a: {{ask: So, answer: 2 * n}}}}")
    assert warned(report) == [("few-variants", 1)] * expected
    assert not expected or f"only {most} different" in message(report)


def test_an_exercise_that_draws_no_numbers_may_have_few_variants(checked):
    report = checked("""
        parameters: {word: 'pick("mean", "median", "mode")'}
        parts: {a: {ask: 'Type {{ word }}.', kind: text, accept: '{{ word }}'}}
    """)
    assert warned(report) == []


def test_a_high_rejection_rate_names_the_condition(checked):
    source = "parameters: {n: 'integer(1, 2000)'}\nrequire:\n- n > 5\n- n <= %d\nparts: {a: {ask: So, answer: n}}"
    report = checked(source % 200)
    assert warned(report) == [("rejections", 4)]
    assert 88 <= int(re.match(r"(\d+)% of", message(report))[1]) <= 92
    assert warned(checked(source % 1000)) == []


def choice(yes, more=""):
    return f"{{ask: So, kind: choice, {more} options: [{{text: Up, right: {yes}}}, {{text: Down, right: not {yes}}}]}}"


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (["{ask: So, answer: n}", "{ask: So, answer: n - n, points: 2}"], True),
        (["{ask: So, answer: n}", "{ask: So, answer: n - n}"], False),  # just half
        (["{ask: So, answer: n}", "{ask: So, answer: n - n, points: 2, constant: true}"], False),
        (["{ask: So, answer: 10000 + n, tolerance: {relative: 10%}}"], True),
        ([choice("n > 100")], True),
        ([choice("n > 450")], False),
        ([choice("n > 100", "shuffle: false,")], True),
        (["{ask: So, answer: n}", choice("true", "points: 3,")], True),
        (["{ask: So, answer: n}", choice("true", "points: 3, because: p0,")], False),
        (["{ask: So, kind: choice, options: [{text: '{{ n }}', right: true}, '0']}"], False),
        (["{ask: 'Order {{ n }}', kind: order, items: [One, Two, Three]}"], True),
        (["{ask: 'Pair {{ n }}', kind: match, pairs: {a: One, b: Two, c: Three}}"], True),
        (["{ask: 'Explain {{ n }}', kind: text, answer: Because., points: 5}"], False),
    ],
)
def test_one_fixed_set_of_answers_that_earns_over_half(checked, parts, expected):
    report = checked(N + "parts:\n" + "".join(f"  p{at}: {part}\n" for at, part in enumerate(parts)))
    assert warned(report) == [("fixed-answers", 2 + len(parts))] * expected


def test_the_fixed_answers_are_named_with_how_often_they_win(checked):
    found = re.search(
        r"\(p: Up\) earns .* in (\d+)% of 200", message(checked(N + f"parts: {{p: {choice('n > 180')}}}"))
    )
    assert 72 <= int(found[1]) <= 88


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        ("{{ rates | places(2) }}", True),
        ("{{ rates | percent(0) }}", True),
        ("{{ rates | money | join }}", True),
        ("{{ rates[0] | places(2) }}", True),
        ("{% for name, rate in zip(names, rates) %}{{ name }}: {{ rate | places(2) }} {% endfor %}", True),
        ("{{ table(Name=names, Rate=rates | places(2)) }}", True),
        ("{% if rates[0] > 0 %}{{ rates | places(2) }}{% endif %}", True),
        ("{{ rates }}", False),
        ("{{ rates }}, or about {{ rates | places(2) }}", False),
        ("{{ rates | places(20) }}", False),
        ("{{ rates | places(2) }}, which make {{ costs }}", False),
    ],
)
def test_a_prompt_that_rounds_what_the_answer_needs(checked, prompt, expected):
    report = checked(f"""
        parameters: {{n: 'integer(1, 900)'}}
        values: {{rates: '[n / 7, 1]', costs: 1000 * rates, names: '["a", "b"]'}}
        prompt: '{prompt}'
        parts: {{total: {{ask: '{{{{ names }}}}', answer: sum(costs), tolerance: {{places: 2}}}}}}
    """, "--variants", 30)  # fmt: skip
    assert warned(report) == [("rounded-prompt", 3)] * expected


def test_the_rounding_warning_gives_both_answers(checked):
    report = checked("""
        values: {rate: 2/3}
        parts:
          first: {ask: So, answer: 300 * rate, constant: true}
          second: {ask: 'The rate is {{ rate | places(2) }}.', answer: 600 * rate, constant: true}
    """)
    assert warned(report) == [("rounded-prompt", 4)]
    assert re.search(r"'second' .* gives 402, .* has 400", message(report))


def test_rounding_that_turns_a_choice_into_a_tie(checked):
    report = checked("""
        values: {a: 0.121, b: 0.124}
        prompt: |
          Two errors:
          {{ a | places(2) }} and {{ b | places(2) }}
        parts:
          less: {ask: So, kind: choice, constant: true, options: [{text: A, right: a < b}, {text: B, right: b < a}]}
    """)
    assert warned(report) == [("rounded-prompt", 4)]


@pytest.mark.parametrize(
    ("answer", "tolerance", "problem"),
    [
        ("n % 10", "{relative: 1%}", "relative-on-zero"),
        ("n % 10", "{relative: 1%, absolute: 0.01}", None),
        ("n % 10 + 1", "{relative: 1%}", None),
        ("n / 10000", "{places: 2}", "rounds-to-zero"),
        ("n / 10000", "{figures: 2}", None),
        ("n % 10", "{places: 2}", None),
    ],
)
def test_a_rule_that_does_not_suit_zero(checked, answer, tolerance, problem):
    report = checked(N + f"parts: {{a: {{ask: So, answer: {answer}, tolerance: {tolerance}}}}}")
    assert warned(report) == ([(problem, 2)] if problem else [])
    assert not problem or 3 <= report["warnings"][0]["times"] <= 35


def test_a_mistake_that_an_earlier_one_always_hides(checked):
    report = checked("""
        parameters: {n: 'integer(1, 900)'}
        parts:
          a:
            ask: So
            answer: n
            mistakes:
              - {name: doubled, answer: 2 * n, feedback: No.}
              - {name: added, answer: n + n, feedback: No.}
              - {name: squared, answer: n * n, feedback: No.}
    """)
    assert warned(report) == [("mistakes-alike", 8)]


@pytest.mark.parametrize(("pick", "expected"), [("pick: 1", True), ("pick: 1, points: 2", False), ("pick: 2", False)])
def test_quiz_sheets_with_different_totals(checked, write, pick, expected):
    for points in (1, 3):
        write(f"parts: {{a: {{ask: So, answer: 1, constant: true, points: {points}}}}}", f"pool/{points}.yaml")
    report = checked(f"present: choice\nquestions:\n- {{{pick}, from: pool}}", name="test.quiz.yaml")
    assert warned(report) == [("uneven-totals", 3)] * expected
    assert not expected or "out of 1 to 3 points" in message(report)


def test_unused_names_of_every_sort(checked):
    report = checked("""
        symbols: [x]
        scenarios: {one: {said: a, unsaid: b}}
        parameters:
          n: integer(1, 900)
          spare: integer(1, 9)
        values:
          guard: n - 1
          hinted: 1
          left_over: 2
        require: [guard > 0]
        prompt: '{{ said }}'
        hints: ['{{ hinted }}']
        parts: {a: {ask: So, answer: n}}
    """)
    assert warned(report) == [("unused-name", line) for line in (1, 2, 5, 9)]


def test_a_warning_fails_the_check_only_if_it_is_strict(write, surd):
    name = write(N + "values: {spare: 1}\nparts: {a: {ask: So, answer: n}}")
    result = surd("check", name)
    assert (result.exit_code, result.stderr) == (
        0,
        "made.yaml:2: warning: no formula or text uses 'spare'. Use it, or delete it.\n",
    )
    assert surd("check", name, "--strict").exit_code == 1


def test_each_parts_range_of_answers_is_shown(checked, surd):
    report = checked(f"""
        parameters: {{n: 'integer(1, 4)', m: 'integer(1, 900)'}}
        parts:
          root: {{ask: '{{{{ m }}}}', answer: sqrt(n + 1)}}
          both: {{ask: So, kind: list, answer: '[-n, n / 3]'}}
          way: {choice("n > 1")}
    """)
    ranges = [(part["name"], part["different"], part["least"], part["greatest"]) for part in report["parts"]]
    assert ranges == [("root", 4, "sqrt(2)", "sqrt(5)"), ("both", 4, "-4", "4/3"), ("way", 2, None, None)]
    assert report["parts"][2]["commonest"] == "Up"
    assert re.search(r"root +number +4 +1\.414 +2\.236", surd("check", "made.yaml").stdout)


def test_python_gets_the_same_report(write):
    (report,) = check(write(N + "values: {spare: 1}\nparts: {a: {ask: So, answer: n}}"), variants=25)
    assert (report.variants, report.faults, [warning.problem for warning in report.warnings]) == (
        25,
        (),
        ["unused-name"],
    )
