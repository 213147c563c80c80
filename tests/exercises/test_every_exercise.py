"""What holds for every bundled exercise. A new file is picked up without a change here."""

import re
from collections import Counter
from functools import lru_cache
from pathlib import Path

import pytest

from surd.bank import Bank
from surd.marking import Reason, Shape, Verdict, letter
from surd.solving import draw, mark_example, mark_part, mark_variant

SEEDS = range(200)
BANK = Bank()


@pytest.fixture(scope="module", params=[summary.id for summary in BANK.summaries()])
def bundled(request):
    return BANK.exercise(request.param)


@lru_cache(maxsize=1)
def answered(exercise):
    """Variants, each with the marks of its model answers."""
    variants = [draw(exercise, seed) for seed in SEEDS]
    return [(v, mark_variant(v, {part.name: part.expected.model_answer() for part in v.parts})) for v in variants]


def is_free_writing(part):
    return part.kind.in_words and not part.accept


def test_it_has_what_a_learner_needs(bundled):
    assert bundled.topics
    assert bundled.difficulty
    assert bundled.hints
    assert bundled.solution
    assert any(example.answers for example in bundled.examples.values())
    assert all(part.model and part.rubric for part in bundled.parts.values() if is_free_writing(part))


def test_its_examples_are_right(bundled):
    for name in bundled.examples:
        marks = mark_example(draw(bundled, 0, example=name), name)
        assert {part: mark.verdict for part, mark in marks.items()} == dict.fromkeys(marks, Verdict.CORRECT), name


def test_model_answers_get_full_marks(bundled):
    marked = [name for name, part in bundled.parts.items() if not is_free_writing(part)]
    for seed, (_, marks) in enumerate(answered(bundled)):
        assert {name: marks[name].score for name in marked} == dict.fromkeys(marked, 1), f"seed {seed}"


def test_each_declared_mistake_is_recognized_and_gets_less(bundled):
    named = Counter()
    for seed, (variant, earlier) in enumerate(answered(bundled)):
        for part in variant.parts:
            # Where two mistakes happen to give one value, the first counts.
            so_far = set()
            for mistake in part.mistakes:
                so_far.add(mistake.name)
                mark = mark_part(variant, part.name, part.expected.with_answer(mistake.value).model_answer(), earlier)
                where = f"seed {seed}, {part.name}, {mistake.name}"
                assert mark.reason is Reason.MISTAKE, where
                assert mark.mistake in so_far, where
                assert mark.score < 1, where
                assert mark.feedback, where
                named[part.name, mistake.name] += mark.mistake == mistake.name
    declared = [(name, mistake.name) for name, part in bundled.parts.items() for mistake in part.mistakes]
    assert [mistake for mistake in declared if not named[mistake]] == []


def test_every_wrong_option_has_feedback_and_gets_less(bundled):
    tried = set()
    for seed, (variant, earlier) in enumerate(answered(bundled)):
        for part in variant.parts:
            if part.shape not in (Shape.PICK_ONE, Shape.PICK_SEVERAL):
                continue
            for shown, place in enumerate(part.order):
                if place in part.answer or (part.name, place) in tried:
                    continue
                tried.add((part.name, place))
                mark = mark_part(variant, part.name, letter(shown), earlier)
                where = f"seed {seed}, {part.name}, {part.options[shown]}"
                assert part.part.options[place].feedback, where
                assert (mark.reason, mark.score) == (Reason.MISTAKE, 0), where


def test_no_option_could_be_taken_for_the_letter_of_another(bundled):
    for variant, _ in answered(bundled)[:10]:
        assert [option for part in variant.parts for option in part.options if len(option) == 1] == []


def test_a_right_answer_may_be_followed_by_its_unit(bundled):
    for variant, earlier in answered(bundled)[:10]:
        for part in variant.parts:
            if unit := part.part.rules.unit:
                words = unit.replace("(", "").replace(")", "")
                response = re.sub(r"(?=\]$)|(?<!\])$", f" {words}", part.expected.model_answer())
                assert mark_part(variant, part.name, response, earlier).verdict is Verdict.CORRECT, response


def test_a_question_that_asks_for_a_percentage_has_that_unit(bundled):
    variant, _ = answered(bundled)[0]
    for part in variant.parts:
        if part.shape is Shape.TYPED and not part.part.kind.in_words and "percentage" in part.ask:
            assert part.part.rules.unit == "percent", part.name


@pytest.mark.parametrize(
    ("id", "name", "response"),
    [
        ("regression/logistic-odds", "boundary", "14.0%"),
        ("regression/logistic-odds", "boundary", "14.0"),
        ("regression/logistic-odds", "chance", "26.9%"),
        ("regression/least-squares-line", "r_squared", "86.4%"),
        ("regression/interaction-slopes", "group_slope", "$65 per year"),
        ("classification/move-the-cutoff", "rates_after", "80%, 57.1%"),
        ("classification/read-an-roc-curve", "flagged", "370 claims"),
        ("data-preparation/explore-a-summary", "clean_mean", "22 days"),
        ("data-preparation/rebalance-classes", "under", "600 records"),
        ("model-selection/backward-selection", "levels", "6 levels"),
        ("trees/prune-a-tree", "best_leaves", "7 leaves"),
        ("error-objectives/growth-of-a-miss", "squared_factor", "16 times"),
        ("error-objectives/zero-payments", "lowest_mse", "16.49 squared thousands of dollars"),
        ("error-objectives/median-interval", "best_absolute", "3 to 5 thousand dollars"),
    ],
)
def test_a_right_answer_is_read_as_people_write_it(id, name, response):
    variant = draw(BANK.exercise(id), 0, example="original")
    assert mark_variant(variant, {name: response})[name].verdict is Verdict.CORRECT


def test_the_docs_say_what_each_exercise_covers():
    page = (Path(__file__).parents[2] / "docs" / "bank.md").read_text(encoding="utf-8")
    assert [summary.id for summary in BANK.summaries() if f"{summary.id.rpartition('/')[2]}`" not in page] == []
