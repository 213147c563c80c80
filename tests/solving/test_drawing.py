import json
import os
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from hashlib import blake2b

import pytest
from scipy import stats

from surd.bank import Bank
from surd.errors import Fault
from surd.solving import draw, mark_example, mark_variant, record, restore, solve_again

EVERY_KIND = """
    symbols: [x]
    scenarios: {north: {place: the north}, south: {place: the south}}
    parameters:
      n: integer(2, 90)
    parts:
      root: {ask: Root, answer: sqrt(2 * n^2), also: 1.4 * n, mistakes: [{name: m, answer: n, feedback: No root}]}
      span: {ask: Span, kind: interval, answer: 'interval(1, n)'}
      zeros: {ask: Zeros, kind: set, answer: 'solve(x^2 - n^2, x)'}
      row: {ask: Row, kind: list, answer: [n, 1/3]}
      formula: {ask: Formula, kind: expression, answer: factor(n * x + n), form: factored}
      one: {ask: One, kind: choice, options: [{text: 'Is {{ n }}', right: true}, Second, Third]}
      some: {ask: Some, kind: choices, options: [{text: 'Big, very', right: n > 0}, {text: Real, right: yes}, Odd]}
      steps: {ask: Steps, kind: order, items: [First, Then, Last]}
      pairs: {ask: Pairs, kind: match, pairs: {Cat: Mammal, Frog: Amphibian, Dog: Mammal}}
      word: {ask: Word, kind: text, accept: ['{{ place }}', up]}
    examples:
      pinned:
        scenario: north
        parameters: {n: 3}
        answers:
          root: 4.2
          one: Is 3
          some: [Real, 'Big, very']
          steps: [First, Then, Last]
          pairs: [Mammal, Amphibian, Mammal]
          word: The North
"""


def test_a_draw_is_the_documented_hash(exercise):
    digest = blake2b("\x1f".join(["seed", "4", "2", "test", "n", "0", "0"]).encode()).digest()
    variant = draw(exercise("parameters: {n: 'integer(1, 1000)'}"), "seed", sheet=4, place=2)
    assert variant.parameters == {"n": 1 + int.from_bytes(digest) % 1000}


def test_rewording_and_new_parameters_change_no_number(exercise):
    before = exercise("parameters: {n: 'integers(5, 1, 99)'}")
    after = exercise("prompt: Other words\nparameters: {m: 'integer(1, 9)', n: 'integers(5, 1, 99)'}")
    assert draw(before, 7).parameters["n"] == draw(after, 7).parameters["n"] != draw(before, 8).parameters["n"]


def test_one_seed_gives_the_same_files_under_any_hash_seed(tmp_path):
    def files(hash_seed):
        out = tmp_path / hash_seed
        command = [
            sys.executable,
            "-m",
            "surd",
            "worksheet",
            "error-objectives",
            "algebra",
            "--seed",
            "5",
            "--out",
            out,
        ]
        subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": hash_seed}, capture_output=True)
        return {path.relative_to(out): path.read_bytes() for path in out.rglob("*") if path.suffix in (".html", ".csv")}

    first = files("1")
    assert len(first) >= 5
    assert first == files("2")


def test_a_condition_guards_the_formulas_after_it(exercise):
    guarded = exercise("parameters: {n: 'integer(16, 18)'}\nvalues: {r: 1/(n - 17)}\nrequire: n != 17")
    assert {draw(guarded, seed).parameters["n"] for seed in range(40)} == {16, 18}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("parameters: {n: 'integer(1, 9)'}\nvalues:\n  r: 1/(n - n)", "test.yaml:3: division by zero"),
        (
            "parameters: {n: 'integer(1, 9)'}\nrequire:\n  - n > 1\n  - n > 9",
            "test.yaml:4: the condition 'n > 9' failed",
        ),
        ("parameters: {n: 'integers(9000, 1, 9)'}\nrequire:\n  - sum(n) < 0", "test.yaml:3: the condition"),
        (
            "parts:\n  a:\n    ask: q\n    answer: 1/3\n    mistakes:\n    - {name: near, answer: 0.3334, feedback: f}",
            "test.yaml:6: the mistake 'near'",
        ),
        ("parts:\n  a: {ask: q, kind: choice, options: [{text: x, right: 1 > 2}, y]}", "test.yaml:2: 'a' has no right"),
        ("parts:\n  a: {ask: q, kind: choice, options: [{text: x, right: true}, x]}", "test.yaml:2: two options"),
        ("parts:\n  a: {ask: q, answer: [1, 2]}", "test.yaml:2: "),
    ],
)
def test_a_draw_that_cannot_work_names_its_line(exercise, source, message):
    with pytest.raises(Fault) as caught:
        draw(exercise(source), 1)
    assert str(caught.value).startswith(message)


def test_a_draw_in_which_a_mistake_is_right_is_drawn_again_unless_pinned(exercise):
    doubled = exercise("""
        parameters: {n: 'integer(1, 3)', m: 'integer(1, 2)'}
        require: [n < 3, m == 2]
        parts: {a: {ask: q, answer: n^2, mistakes: [{name: doubled, answer: 2 * n, feedback: f}]}}
        examples: {two: {parameters: {n: 2}}, three: {parameters: {n: 3}}}
    """)
    assert {draw(doubled, seed).parameters["n"] for seed in range(30)} == {1}
    for seed in range(10):
        assert draw(doubled, seed, example="two").parameters == {"n": 2, "m": 2}
        assert draw(doubled, seed, example="three").parameters == {"n": 3, "m": 2}


def test_two_parts_are_shuffled_independently(exercise):
    part = "{ask: q, kind: choice, options: [{text: x, right: true}, y, z]}"
    twins = exercise(f"parts: {{a: {part}, b: {part}}}")
    counts = Counter(tuple(part.options.index("x") for part in draw(twins, seed).parts) for seed in range(450))
    assert len(counts) == 9
    assert stats.chisquare(list(counts.values())).pvalue > 0.001


@pytest.mark.parametrize("as_choice", [False, True])
def test_every_kind_is_drawn_stored_and_marked(exercise, as_choice):
    loaded = exercise(EVERY_KIND)
    for seed in range(10):
        drawn = draw(loaded, seed, as_choice=as_choice, points=5)
        stored = restore(loaded, json.loads(json.dumps(record(drawn))))
        marks = mark_variant(stored, {part.name: part.expected.model_answer() for part in drawn.parts})
        assert {name: mark.verdict for name, mark in marks.items()} == dict.fromkeys(loaded.parts, "correct")
        assert [(p.options, p.shown_answer, p.points) for p in stored.parts] == [
            (p.options, p.shown_answer, Fraction(1, 2)) for p in drawn.parts
        ]
        assert stored.part("steps").options != ("First", "Then", "Last")


def test_an_example_gives_options_by_their_texts(exercise):
    marks = mark_example(draw(exercise(EVERY_KIND), 3, example="pinned"), "pinned")
    assert [mark.verdict for mark in marks.values()] == ["correct"] * 6


def test_a_mend_keeps_the_printed_numbers_and_letters(exercise):
    issued = draw(exercise(EVERY_KIND), 3)
    mended = solve_again(
        exercise(EVERY_KIND.replace("2 * n^2", "9 * n^2").replace("items: [First, Then", "items: [Then, First")), issued
    )
    steps = mended.part("steps")
    assert mended.part("root").value == 3 * issued.parameters["n"]
    assert steps.options == issued.part("steps").options
    assert [steps.options[at] for at in steps.expected.answer] == ["Then", "First", "Last"]


def test_a_number_as_a_choice_has_no_tell_in_place_size_or_format(exercise):
    sevenths = exercise(
        "parameters: {n: 'integer(100, 900)'}\nrequire: n % 7 != 0\nparts: {a: {ask: q, answer: n / 7}}"
    )
    places, ranks = Counter(), Counter()
    for seed in range(500):
        variant = draw(sevenths, seed, as_choice=True)
        (part,) = variant.parts
        values = [Fraction(text) for text in part.options]
        right = values[part.expected.answer]
        assert len(set(values)) == 5
        assert len({len(text.partition(".")[2]) for text in part.options}) == 1
        assert min(values, key=lambda value: abs(value - Fraction(variant.parameters["n"], 7))) == right
        places[part.expected.answer] += 1
        ranks[sorted(values).index(right)] += 1
    for counts in (places, ranks):
        assert stats.chisquare([counts[at] for at in range(5)]).pvalue > 0.001


def test_declared_mistakes_come_first_among_the_distractors():
    for seed in range(20):
        variant = draw(Bank().exercise("inference/z-test"), seed, as_choice=True)
        named = {mark_variant(variant, {"z": letter})["z"].mistake for letter in "ABCDE"}
        assert named == {None, "sd-for-standard-error", "root-forgotten"}


def test_many_mistakes_on_one_side_do_not_fix_the_answers_rank(exercise):
    slips = ", ".join(f"{{name: m{k}, answer: {k} * n, feedback: f}}" for k in range(2, 6))
    lopsided = exercise(
        f"parameters: {{n: 'integer(100, 190)'}}\nparts: {{a: {{ask: q, answer: n, mistakes: [{slips}]}}}}"
    )
    ranks = Counter()
    for seed in range(150):
        (part,) = draw(lopsided, seed, as_choice=True).parts
        ranks[sorted(int(text.replace(",", "")) for text in part.options).index(part.value)] += 1
    assert max(ranks.values()) < 0.45 * 150


def test_a_mend_works_a_parameter_out_again_unless_it_was_drawn(exercise):
    source = "parameters: {n: 'integer(1, 99)', k: 2 * n, j: k + 1}\nparts: {a: {ask: q, answer: j}}"
    issued = draw(exercise(source), 1)
    mended = solve_again(exercise(source.replace("2 * n", "3 * n").replace("99", "5")), issued)
    assert mended.part("a").value == 3 * issued.parameters["n"] + 1


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("kind: match, pairs: {p: X, qq: Y, r: Z}", "kind: match, pairs: {q: Y, p: X, r: Z}"),
        ("answer: 7", "answer: 22/3"),
        ("answer: 7", "answer: [7], kind: set"),
    ],
)
def test_a_mend_that_the_printed_sheet_cannot_bear_is_refused(exercise, before, after):
    issued = draw(exercise(f"parts: {{a: {{ask: q, {before}}}}}"), 1, as_choice=True)
    with pytest.raises(Fault, match=r"^test\.yaml:1: "):
        solve_again(exercise(f"parts: {{a: {{ask: q, {after}}}}}"), issued)
