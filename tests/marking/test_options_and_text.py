from fractions import Fraction as F

import pytest

from surd.marking import Expected, Reason, letter

OPTIONS = ("The **mean**", "The median", "Forecast A", r"$\frac{1}{2}$", "bad")


def marked(kind, answer, text, **others):
    return Expected(kind, answer, **{"options": OPTIONS, **others}).mark(text)


@pytest.mark.parametrize(
    "text", ["b", "B", "B)", "(b)", "b.", "[B]", "Ｂ", "'b", "option B", "the  MEDIAN", "B) The median", "The median."]
)
def test_a_choice_is_its_letter_or_its_text(text):
    assert marked("choice", 1, text).verdict == "correct"
    assert marked("choice", 0, text).verdict == "incorrect"


@pytest.mark.parametrize(
    ("index", "text"), [(0, "the mean"), (0, "a"), (2, "forecast a"), (3, "1/2"), (3, r"\frac{1}{2}"), (4, "bad")]
)
def test_an_options_text_is_matched_without_its_markup(index, text):
    assert marked("choice", index, text).value == index


@pytest.mark.parametrize("text", ["f", "a, b", "ab", "a or b", "2", "the mode", "A) The median", "0.5x", "12"])
def test_what_names_no_single_option_is_unreadable(text):
    assert marked("choice", 1, text).verdict == "unreadable"


@pytest.mark.parametrize(
    ("text", "score"),
    [
        *[(text, 1) for text in ("a, c", "ac", "CA", "c a", "A and C", "(a), (c)", "a;c", "a, a, c",
            "the mean; Forecast A")],
        ("a", F(1, 2)),
        ("a, b, c", F(1, 2)),
        ("a, b", 0),
        ("abcde", 0),
        ("bad", 0),
        ("none", 0),
    ],
)  # fmt: skip
def test_each_wrong_pick_cancels_a_right_one(text, score):
    mark = marked("choices", (0, 2), text)
    assert (mark.score, mark.verdict) == (score, {0: "incorrect", 1: "correct"}.get(score, "partial"))


def test_an_option_that_reads_like_letters_is_still_its_text():
    assert marked("choices", (2,), "a > b", options=("$a < b$", "$a = b$", "$a > b$")).verdict == "correct"


def test_none_can_be_the_right_pick():
    assert [marked("choices", (), text).verdict for text in ("None", "a")] == ["correct", "incorrect"]


@pytest.mark.parametrize(
    ("text", "verdict", "score"),
    [
        *[(text, "correct", 1) for text in ("C, A, B", "cab", "c -> a -> b", "C then A then B", "hot, cold, warm",
            "1. C 2. A 3. B")],
        ("c, b, a", "partial", F(1, 3)),
        ("a, b, c", "incorrect", 0),
        ("c, c, c", "unreadable", 0),
        ("c, a", "unreadable", 0),
    ],
)  # fmt: skip
def test_an_order_earns_a_share_for_each_item_in_its_place(text, verdict, score):
    mark = marked("order", (2, 0, 1), text, options=("cold", "warm", "hot"))
    assert (mark.verdict, mark.score) == (verdict, score)


@pytest.mark.parametrize(
    ("text", "verdict", "score"),
    [
        *[(text, "correct", 1) for text in ("1B, 2C, 3A", "3a 1b 2c", "1-b; 2-c; 3-a", "1: B, 2: C, 3: A", "1b2c3a",
            "B1, C2, A3", "b, c, a", "1→B 2→C 3→A")],
        ("1B", "partial", F(1, 3)),
        ("1B, 2A, 3C", "partial", F(1, 3)),
        ("1B, 2C, 3A, 3B", "partial", F(2, 3)),
        ("1A, 2A, 3A", "incorrect", 0),
        ("1A 1B 1C 2A 2B 2C 3A 3B 3C", "incorrect", 0),
        ("1B, 4A", "unreadable", 0),
        ("1B, 2Z", "unreadable", 0),
        ("1B, 2", "unreadable", 0),
        ("b, c", "unreadable", 0),
    ],
)  # fmt: skip
def test_pairs_are_one_to_one(text, verdict, score):
    mark = marked("match", (1, 2, 0), text, options=("x", "y", "z"), targets=("p", "q", "r"))
    assert (mark.verdict, mark.score) == (verdict, score)


def test_options_that_read_the_same_can_stand_for_each_other():
    assert marked("match", (0, 1, 2), "1B, 2A, 3C", options=("yes", "yes", "no"), targets="pqr").verdict == "correct"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        *[(text, "correct") for text in ("overfitting", " OVER  fitting. ", "High\u00a0Variance", "Bayes’ rule")],
        ("over-fitting", "review"),
        ("underfitting", "incorrect"),
        ("not overfitting", "incorrect"),
    ],
)
def test_accepted_phrases_ignore_case_and_spacing(text, verdict):
    assert Expected("text", "overfitting", also=("high variance", "Bayes' rule")).mark(text).verdict == verdict


def test_free_writing_goes_to_a_person_unless_it_is_the_model_answer():
    expected = Expected("text", "Squares weigh large errors more.")
    assert expected.mark("squares weigh large errors more").verdict == "correct"
    mark = expected.mark("Big misses count extra")
    assert (mark.verdict, mark.reason, mark.score) == ("review", Reason.FREE_WRITING, 0)


def test_letters_go_on_past_z():
    assert [letter(index) for index in (0, 25, 26, 27, 52)] == ["A", "Z", "AA", "AB", "BA"]
    assert Expected("choice", 27, options=[f"option {n}" for n in range(30)]).mark("ab").verdict == "correct"
