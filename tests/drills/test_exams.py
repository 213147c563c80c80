from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from fractions import Fraction

import pytest

from surd.drills import (
    Conflict,
    Ended,
    Exams,
    Invalid,
    NotFound,
    School,
    Selection,
    Why,
    history_of,
    owner,
    progress_of,
)

QUIZ = "course/test"


def responses(exams, id):
    return [part.response for question in exams.paper(id).questions for part in question.parts]


def test_an_exam_goes_on_in_another_process_with_its_answers_flags_and_deadline(exams, another_worker, clock):
    sitting = exams.start_mock(QUIZ)
    exams.save(sitting.id, 1, 1, "12", 1)
    exams.flag(sitting.id, 2, True)
    clock.wait(minutes=10)

    later = Exams(another_worker, owner(another_worker))
    assert later.start_mock(QUIZ).id == sitting.id
    paper = later.paper(sitting.id)
    assert paper == exams.paper(sitting.id)
    assert paper.sitting.seconds_left == 20 * 60
    assert responses(later, sitting.id) == ["", "12", ""]
    assert [question.flagged for question in paper.questions] == [False, True]


def test_nothing_tells_right_from_wrong_before_the_end(school, exams, numbers):
    id = exams.start_mock(QUIZ).id
    total = sum(numbers(exams.paper(id).questions[0]))
    saved = exams.save(id, 1, 0, str(total), 1)
    assert "correct" not in repr([saved, exams.paper(id), list(history_of(school, owner(school)))]).lower()
    assert progress_of(school, owner(school)).accuracy.answered == 0
    assert exams.save(id, 1, 1, "2 +", 1).reading.problem
    with pytest.raises(Conflict):
        exams.result(id)


def test_the_highest_revision_stands_whatever_order_they_arrive_in(school, exams):
    id = exams.start_mock(QUIZ).id
    assert exams.save(id, 1, 0, "30", 3).kept
    assert exams.save(id, 1, 0, "30", 3).kept
    for response, revision in [("20", 2), ("31", 3)]:
        saved = exams.save(id, 1, 0, response, revision)
        assert (saved.kept, saved.response, saved.revision) == (False, "30", 3)
    assert len(list(history_of(school, owner(school)))) == 2

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda revision: exams.save(id, 2, 0, str(revision), revision), [5, 9, 9, 1, 7, 9, 8, 2]))
    assert responses(exams, id) == ["30", "", "9"]


def test_no_answer_counts_from_the_deadline_on_but_a_resend_is_still_acknowledged(exams, clock):
    sitting = exams.start_mock(QUIZ)
    clock.now = sitting.deadline - timedelta(microseconds=1)
    exams.save(sitting.id, 1, 0, "1", 1)
    clock.now = sitting.deadline
    with pytest.raises(Ended):
        exams.save(sitting.id, 1, 0, "2", 2)
    assert exams.save(sitting.id, 1, 0, "1", 1).kept
    assert not exams.hand_in(sitting.id).handed_in
    assert exams.result(sitting.id).questions[0].parts[0].response == "1"
    assert exams.start_mock(QUIZ).id != sitting.id


def test_the_result_has_follow_through_and_topics_and_the_misses_join_the_queue(school, exams, practice, numbers):
    id = exams.start_mock(QUIZ).id
    (a, b), (c,) = map(numbers, exams.paper(id).questions)
    exams.save(id, 1, 1, str(2 * (a - b)), 1)
    exams.save(id, 1, 0, str(a + b), 1)
    exams.save(id, 1, 0, str(a - b), 2)
    exams.save(id, 2, 0, f"{c}/3", 1)
    assert exams.hand_in(id) == exams.hand_in(id)
    with pytest.raises(Ended):
        exams.save(id, 1, 0, str(a + b), 3)

    result = exams.result(id)
    assert (result.score, result.out_of) == (Fraction(5, 2), 4)
    assert [(each.topic, each.earned, each.out_of) for each in result.topics] == [
        ("adding", 0.5, 2),
        ("dividing", 2, 2),
    ]
    assert result.questions[0].solution.startswith("Adding gives")
    exams.result(id)
    standing = progress_of(school, owner(school))
    assert (standing.accuracy.answered, standing.accuracy.earned, standing.due) == (3, 1.5, 1)
    following = practice.next(Selection(("course",)))
    assert (following.exercise, following.why) == ("course/sum", Why.DUE)
    assert [row[9] for row in history_of(school, owner(school)) if row[6] == "b"] == ["partial"]


def test_an_exam_that_ran_out_unattended_still_reaches_the_queue(school, exams, clock):
    exams.start_mock(QUIZ)
    clock.wait(days=3)
    assert progress_of(school, owner(school)).due == 2


def test_writing_waits_for_its_writer_to_mark_it_once(school, exams):
    id = exams.start_mock("course/explain").id
    exams.save(id, 1, 0, "The middle one", 1)
    with pytest.raises(Conflict):
        exams.self_mark(id, 1, 0, [0])
    exams.hand_in(id)
    result = exams.result(id)
    assert (result.score, result.undecided, result.questions[0].missed) == (0, 1, False)
    assert result.questions[0].parts[0].can_self_mark

    exams.self_mark(id, 1, 0, [0])
    exams.self_mark(id, 1, 0, [0, 1, 2])
    result = exams.result(id)
    assert (result.score, result.undecided, result.questions[0].missed) == (Fraction(1, 3), 0, True)
    standing = progress_of(school, owner(school))
    assert (standing.accuracy.answered, standing.due) == (1, 1)


def test_nobody_reaches_a_sitting_that_is_not_theirs(school, exams, learners):
    id = exams.start_mock(QUIZ).id
    exams.save(id, 1, 0, "1", 1)
    stranger = Exams(school, learners[0])
    actions = [("sitting",), ("paper",), ("save", 1, 0, "2", 2), ("read", 1, 0, "2"), ("flag", 1, True), ("hand_in",)]
    for wanted in (id, 10**30):
        for action, *arguments in [*actions, ("result",), ("self_mark", 1, 0, [])]:
            with pytest.raises(NotFound):
                getattr(stranger, action)(wanted, *arguments)
    assert responses(exams, id) == ["1", "", ""]


def test_values_out_of_range_are_refused_and_nothing_is_stored(exams):
    id = exams.start_mock(QUIZ).id
    for number, part in [(0, 0), (3, 0), (10**30, 0), (1, -1), (1, 2)]:
        with pytest.raises(NotFound):
            exams.save(id, number, part, "1", 1)
    for response, revision in [("1", 0), ("1", 2**64), ("1" * 10_001, 1)]:
        with pytest.raises(Invalid):
            exams.save(id, 1, 0, response, revision)
    with pytest.raises(Invalid):
        exams.start_mock("course/sum", minutes=10**12)
    assert responses(exams, id) == ["", "", ""]


def test_a_save_does_not_tell_that_the_less_usual_reading_is_right(exams, numbers):
    id = exams.start_mock(QUIZ).id
    (a,) = numbers(exams.paper(id).questions[1])
    for revision, whole in enumerate((a // 3, a // 3 + 5), 1):
        reading = exams.save(id, 2, 0, f"{whole},333", revision).reading
        assert (reading.plain.replace(",", ""), reading.problem) == (f"{whole}333", "")


def test_a_sitting_keeps_the_decimal_comma_that_it_began_with(school, exams, numbers, clock):
    continental = Exams(School(school.database, school.catalogue, clock=clock, decimal_comma=True), owner(school))
    id = continental.start_mock(QUIZ).id
    (a,) = numbers(exams.paper(id).questions[1])
    exams.save(id, 2, 0, f"{a // 3},333", 1)
    exams.hand_in(id)
    assert exams.result(id).score == 2
