"""What holds for every bundled exercise. A new file is picked up without a change here."""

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


def test_the_docs_say_what_each_exercise_covers():
    page = (Path(__file__).parents[2] / "docs" / "bank.md").read_text(encoding="utf-8")
    assert [summary.id for summary in BANK.summaries() if f"{summary.id.rpartition('/')[2]}`" not in page] == []
