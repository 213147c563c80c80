from fractions import Fraction

import pytest

from surd.marking import letter
from surd.solving import draw, mark_variant

HALF = Fraction(1, 2)
CHAIN = """
    parameters: {data: [0, 0, 0, 0, 2, 2, 12]}
    tolerance: {places: 2}
    parts:
      mean:
        ask: q
        answer: mean(data)
        mistakes:
          - {name: zeros-dropped, answer: 16/3, feedback: 'All {{ data[6] }} count.', credit: 1/4}
          - {name: twin, answer: 16/3, feedback: Never seen.}
          - {name: dormant, answer: 9, feedback: Never seen., when: len(data) > 7}
      scaled: {ask: q, answer: 100 * mean}
      root: {ask: q, answer: sqrt(scaled)}
      strict: {ask: q, answer: 10 * mean, follow_through: 0}
      fine: {ask: q, answer: 10 * scaled}
      size:
        ask: q
        kind: choice
        options:
          - {text: Small, right: mean < 3}
          - {text: Large, right: mean > 3, feedback: Look again., name: overrated}
      why: {ask: q, kind: choice, because: size, options: [{text: Zeros, right: true}, Luck]}
"""


@pytest.fixture(scope="module")
def marks(exercise):
    variant = draw(exercise(CHAIN), 1)

    def mark(**responses):
        for name in responses.keys() & {"size", "why"}:
            if responses[name] in variant.part(name).options:
                responses[name] = letter(variant.part(name).options.index(responses[name]))
        return mark_variant(variant, responses)

    return mark


def test_the_first_matching_mistake_gives_its_name_feedback_and_credit(marks):
    mark = marks(mean="5.33")["mean"]
    assert (mark.verdict, mark.score, mark.mistake, mark.feedback) == (
        "partial",
        Fraction(1, 4),
        "zeros-dropped",
        "All 12 count.",
    )
    assert marks(mean="9")["mean"].mistake is None


def test_a_mistake_may_use_the_right_answer_and_need_not_keep_to_the_form(exercise):
    slips = "[{name: half, answer: 2.25, feedback: f}, {name: sign, answer: -a, feedback: f}]"
    variant = draw(exercise(f"parts: {{a: {{ask: q, answer: 3, form: integer, mistakes: {slips}}}}}"), 1)
    assert [mark_variant(variant, {"a": text})["a"].mistake for text in ("2.25", "-3")] == ["half", "sign"]


def test_a_number_offered_as_a_choice_may_be_answered_by_its_value(exercise):
    source = "parts: {a: {ask: q, answer: 39/7, unit: dollars, mistakes: [{name: m, answer: 9, feedback: f}]}}"
    variant = draw(exercise(source), 1, as_choice=True)
    marks = [mark_variant(variant, {"a": text})["a"] for text in ("39/7", "$5.57", "9", "123456")]
    assert [(mark.verdict, mark.mistake) for mark in marks] == [
        ("correct", None),
        ("correct", None),
        ("incorrect", "m"),
        ("unreadable", None),
    ]


def test_a_wrong_option_gives_its_feedback(marks):
    mark = marks(size="Large")["size"]
    assert (mark.verdict, mark.mistake, mark.feedback) == ("incorrect", "overrated", "Look again.")


@pytest.mark.parametrize(
    ("responses", "verdict", "score"),
    [
        ({"mean": "2.29", "scaled": "229"}, "correct", 1),
        ({"mean": "2.29", "strict": "22.9"}, "correct", 1),
        ({"mean": "16/7", "scaled": "229"}, "incorrect", 0),
        ({"scaled": "229"}, "incorrect", 0),
        ({"mean": "4", "scaled": "228.57"}, "correct", 1),
        ({"mean": "4", "scaled": "400"}, "partial", HALF),
        ({"mean": "4", "scaled": "401"}, "incorrect", 0),
        ({"mean": "4", "strict": "40"}, "incorrect", 0),
        ({"mean": "4", "scaled": "400", "root": "20"}, "partial", HALF),
        ({"mean": "4", "root": "20"}, "partial", HALF),
        ({"mean": "2.29", "scaled": "229", "root": "15.13"}, "correct", 1),
        ({"mean": "2.29", "scaled": "900", "root": "30"}, "partial", HALF),
        ({"mean": "40/3", "scaled": "1333.33", "strict": "1", "fine": "13333.33"}, "partial", HALF),
        ({"mean": "0", "scaled": "0"}, "incorrect", 0),
        ({"scaled": "1", "root": "1"}, "incorrect", 0),
        ({"scaled": "-4", "root": "2"}, "incorrect", 0),
        ({"mean": "9^999", "root": "2"}, "incorrect", 0),
        ({"mean": "(1", "scaled": "100"}, "incorrect", 0),
        ({"mean": "4", "size": "Large"}, "partial", HALF),
        ({"mean": "3", "size": "Large"}, "incorrect", 0),
    ],
    ids=str,
)
def test_follow_through_solves_again_with_the_learners_answers(marks, responses, verdict, score):
    mark = marks(**responses)[list(responses)[-1]]
    assert (mark.verdict, mark.score) == (verdict, score)


@pytest.mark.parametrize(
    ("size", "why", "verdict"),
    [
        ("Small", "Zeros", "correct"),
        ("Small", "Luck", "incorrect"),
        ("Large", "Zeros", "incorrect"),
        ("", "Zeros", "incorrect"),
        ("Large", "", "blank"),
        ("?", "Zeros", "review"),
    ],
)
def test_a_reason_earns_points_only_with_the_answer_that_it_explains(marks, size, why, verdict):
    mark = marks(size=size, why=why)["why"]
    assert (mark.verdict, mark.score) == (verdict, int(verdict == "correct"))


def test_whether_a_typed_value_can_be_read_tells_nothing_of_which_option_is_right(exercise):
    variant = draw(exercise("parts: {a: {ask: q, answer: 3.5, tolerance: {places: 2}}}"), 1, as_choice=True)
    for nudge in ("0", "0.001", "0.03", "0.07"):
        marks = [mark_variant(variant, {"a": f"{option} + {nudge}"})["a"] for option in variant.parts[0].options]
        assert len({mark.verdict == "unreadable" for mark in marks}) == 1
