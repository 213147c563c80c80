from fractions import Fraction

import pytest

from surd.bank import Bank
from surd.errors import Fault
from surd.solving import draw

PART = "parts:\n  a:\n    ask: Say\n"


def test_every_scalar_is_text_and_brackets_are_read_from_the_file(exercise):
    variant = draw(
        exercise("""
            title: No
            prompt: Ünïcödé 𝑥 comes first
            parameters:
              a: [3, 4]
              b: [p - q for p, q in zip(a, [1, 1])]
              e: [a[0], 2] * 2
              c: 0.1
              d:
                - 1
                - [2, 3]
            require: [round(c, 1) > 0, max(1, 2) == 2, a[0] in [3, 4]]
        """),
        1,
    )
    assert variant.exercise.title == "No"
    assert variant.parameters == {"a": (3, 4), "b": (2, 3), "e": (6, 4), "c": Fraction(1, 10), "d": (1, (2, 3))}


def test_a_file_from_windows_with_loose_spelling_loads_like_any_other(tmp_path):
    source = "---\nTitle: Café\ntopics: mean, median\ndifficulty: Easy\nhints:\n\nprompt: |\n  Pay √2.\n" + PART
    (tmp_path / "w.yaml").write_bytes((source + "    Answer: 1\n").replace("\n", "\r\n").encode("utf-8-sig"))
    loaded = Bank().exercise(tmp_path / "w.yaml")
    assert (loaded.id, loaded.title, loaded.topics, loaded.difficulty) == ("w", "Café", ("mean", "median"), "easy")
    assert draw(loaded, 1).prompt == "Pay √2."


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("title: T\npromt: x", 2, "Did you mean 'prompt'"),
        (PART + "    anwser: 1", 4, "Did you mean 'answer'"),
        (PART, 2, "missing 'answer'"),
        (PART + "    answer: 1\n    kind: numbr", 5, "Did you mean 'number'"),
        (PART + "    answer: 1\n    tolerance: {place: 2}", 5, "Did you mean 'places'"),
        (PART + "    answer: 1\n    points: lots", 5, "not an amount"),
        (PART + "    answer: 1\n    because: b", 5, "not an earlier part"),
        (PART + "    answer: 1\n    options: [x, y]", 5, "has no 'options'"),
        (PART + "    kind: choice\n    options: [x, y]", 2, "no option"),
        (PART + "    answer: a + 1", 4, "unknown name 'a'"),
        ("parameters:\n  n: 1\n  n: 2", 3, "duplicate key 'n'"),
        ("parameters:\n  n: 1\nvalues:\n  n: 2", 4, "defined on line 2"),
        ("parameters:\n  n: m\n  m: 2", 2, "unknown name 'm'"),
        ("parameters:\n  my n: 1", 2, "can't be a name"),
        ("parameters:\n  n: [1,000, 2]", 2, "leading zero"),
        ("parameters:\n  n: [1, 2\n  m: 3", 2, "single quotes"),
        ("values:\n  n: integer(1, 2)", 2, "only under 'parameters'"),
        ('title: T\nprompt: "$\\frac12$"', 2, "backslash"),
        ('title: T\nprompt: "$\\sqrt2$"', 2, "backslash"),
        ("title: T\nprompt: {{ n }}", 2, "single quotes"),
        ("title: T\nprompt: Claim #3 is large", 2, "comment"),
        ("title: T\nprompt: Which is item #one here", 2, "comment"),
        ("title: Sheet {{ n }}", 1, "plain text"),
        (PART + "    kind: text\n    accept: [1,000, a thousand]", 5, "cuts '1,000'"),
        (PART + "    answer: 1500\n    also: [1,500]", 5, "cuts '1,500'"),
        (PART + "    answer: 1\n    tolerance: {places:2}", 5, "space after the colon"),
        ("title: T\nprompt: Note: this", 2, "single quotes"),
        ("title: T\nprompt: |\n  One.\n  {{ only }}", 4, "shown before marking"),
        ("hints:\n  - It is {{ only }}", 2, "shown before marking"),
        ("title: T\nparameters:\n\tn: 1", 3, "tabs"),
        ("title: T\nprompt: !!python/name:os.system x", 2, "tag"),
        ("title: T\nprompt: a\x07b", 2, "control character"),
        ("scenarios:\n  a: {who: x}\n  b: {what: y}", 2, "same fields"),
        ("examples:\n  e:\n    answers: {onyl: 1}", 3, "Did you mean 'only'"),
        ("title: T\nprompt: " + "[" * 100_000, 2, "nest"),
        (
            "a: &a [1,1,1,1,1,1,1,1,1]\n"
            + "".join(f"{b}: &{b} [{f'*{a},' * 9}]\n" for a, b in zip("abcdefg", "bcdefgh", strict=True)),
            5,
            "aliases",
        ),
        ("title: " + "x" * 1_100_000, 1, "1 MB"),
    ],
    ids=lambda given: str(given)[-30:],
)
def test_a_slip_names_its_line_and_what_to_do(exercise, source, line, words):
    with pytest.raises(Fault) as caught:
        exercise(source)
    assert str(caught.value).startswith(f"test.yaml:{line}: ")
    assert words in str(caught.value)


def test_all_slips_in_the_shape_are_told_at_once(exercise):
    with pytest.raises(Fault) as caught:
        exercise("topic: [a]\ndifficulty: hardest\nhint: x")
    assert [line.split(" ")[0] for line in str(caught.value).splitlines()] == [f"test.yaml:{n}:" for n in (1, 2, 3)]
