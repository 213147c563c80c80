"""What a learner is told of a response before it is marked."""

import re
from dataclasses import replace

import pytest

from surd.bank import Bank
from surd.drills import Catalogue, Database, Exams, School, owner
from surd.marking import KINDS

OPTIONS = "shuffle: false, options: [{{text: Red, right: {}}}, {{text: Blue, right: {}}}, {{text: Green}}]"
# Two parts of each kind that look the same and differ in their answers.
TWINS = {
    "number": ("answer: 1250", "answer: 5/4"),
    "expression": ("answer: 1/(2*x)", "answer: x/2"),
    "set": ('answer: "[1, 250]"', 'answer: "[1250]"'),
    "list": ('answer: "[1, 250]"', 'answer: "[250, 1, 3]"'),
    "interval": ('answer: "[1, 250]"', 'answer: "[2, 3]"'),
    "text": ("answer: Red", "answer: Blue"),
    "choice": (OPTIONS.format("true", "false"), OPTIONS.format("false", "true")),
    "choices": (OPTIONS.format("true", "true"), OPTIONS.format("false", "true")),
    "order": ("items: [Red, Blue, Green]", "items: [Green, Red, Blue]"),
    "match": ("pairs: {One: Red, Two: Blue}", "pairs: {One: Blue, Two: Red}"),
}
PROBES = ["1250", "1,250", "1.25", "1/2x", "x/2", "[1, 250]", "2 +", "9^9^9", "A", "b a", "cab", "1A 2B", "none", ""]


@pytest.fixture
def sit(db, tmp_path, clock):
    with Database(db) as database:

        def sit(exercise, as_choice=False):
            (tmp_path / "one.yaml").write_text(exercise, encoding="utf-8")
            school = School(database, Catalogue(Bank()), clock=clock)
            exams = Exams(school, owner(school))
            for earlier in exams.sittings():
                exams.hand_in(earlier.id)
            quiz = replace(Bank().quiz(tmp_path / "one.yaml"), as_choice=as_choice)
            return exams, exams.start_mock("one", quiz=quiz, seed="1").id

        yield sit


@pytest.mark.parametrize("kind", KINDS)
def test_a_response_is_read_the_same_whatever_the_answer_is(sit, kind):
    told = []
    for fields in TWINS[kind]:
        part = f"{{kind: {kind}, ask: Which, {fields}}}"
        exams, id = sit(f"title: Twin\nsymbols: [x]\nprompt: Think.\nparts:\n  it: {part}\n")
        saved = [exams.save(id, 1, 0, probe, revision).reading for revision, probe in enumerate(PROBES, 1)]
        assert saved == [exams.read(id, 1, 0, probe) for probe in PROBES]
        told.append(saved)
    assert told[0] == told[1]
    assert any(reading.plain for reading in told[0])


def test_a_value_near_an_offered_number_is_read_as_that_option_right_or_wrong(sit, bank_folder):
    exams, id = sit((bank_folder / "course/third.yaml").read_text(encoding="utf-8"), as_choice=True)
    values = [re.sub(r"[^\d.]", "", text) for text in exams.paper(id).questions[0].parts[0].ask.options]
    for near in ("{}", "{} + 0.0000000001", "{}3"):
        for letter, value in zip("ABCDE", values, strict=True):
            revision = exams.paper(id).questions[0].parts[0].revision + 1
            reading = exams.save(id, 1, 0, near.format(value), revision).reading
            assert (reading.plain, reading.problem) == (letter, "")
            assert exams.read(id, 1, 0, near.format(value)) == reading
    assert exams.read(id, 1, 0, "0.001").problem
