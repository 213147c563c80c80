import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from fractions import Fraction

import pytest

from surd.bank import Bank
from surd.drills import (
    Catalogue,
    Conflict,
    Invalid,
    NotFound,
    Practice,
    School,
    Selection,
    Stage,
    State,
    Why,
    history_of,
    owner,
    progress_of,
)


def only(name):
    return Selection((f"course/{name}",))


def answer(practice, question, *responses):
    for response in responses:
        question = practice.answer(question.id, question.turn, str(response))
    return question


def test_a_question_is_shown_part_by_part_and_its_solution_last(practice, numbers, clock):
    question = practice.next(only("sum"))
    a, b = numbers(question)
    assert [part.ask.text for part in question.parts] == ["What is their sum?"]
    assert str(a + b) not in repr(question)
    assert practice.next(only("sum")) == question

    question = answer(practice, question, a + b)
    assert [part.stage for part in question.parts] == [Stage.OVER, Stage.ANSWERING]
    assert str(2 * (a + b)) not in repr(question).replace(",", "")

    question = answer(practice, question, 2 * (a + b))
    assert question.current is None
    assert question.solution.text.startswith("Adding gives")
    assert (question.solution.first_try_points, question.solution.rating) == (2, "good")
    assert question.solution.due == clock.now + timedelta(days=2)


def test_each_return_is_a_new_variant(practice):
    prompts = set()
    for _ in range(4):
        question = practice.next(only("sum"))
        prompts.add(question.prompt)
        practice.skip(question.id)
    assert len(prompts) >= 3


def test_a_second_try_or_a_hint_is_hard_and_a_miss_is_again(practice, numbers):
    question = practice.next(only("sum"))
    a, b = numbers(question)
    question = answer(practice, question, a - b)
    assert (question.current.outcome.feedback, question.current.tries_left) == ("That is their difference.", 2)
    solution = answer(practice, question, a + b, 2 * (a + b)).solution
    assert (solution.rating, solution.first_try_points) == ("hard", 1)

    question = practice.next(only("sum"))
    total = sum(numbers(question))
    assert practice.hint(question.id, 0).hints == practice.hint(question.id, 0).hints == ("Start with the units.",)
    assert answer(practice, question, total, 2 * total).solution.rating == "hard"

    question = practice.next(only("sum"))
    total = sum(numbers(question))
    question = answer(practice, question, 1, 2, 3)
    assert str(total) in question.parts[0].answer.replace(",", "").replace("{}", "")
    assert answer(practice, question, 2 * total).solution.rating == "again"


def test_what_only_needs_writing_another_way_costs_no_try(practice, numbers):
    question = practice.next(only("third"))
    (a,) = numbers(question)
    for response, verdict in [
        ("", "blank"),
        ("1/", "unreadable"),
        ("\0\ud800", "unreadable"),
        (f"{a / 3:.1f}", "incorrect"),
    ]:
        question = answer(practice, question, response)
        assert (question.current.outcome.verdict, question.current.tries_left) == (verdict, 3)
    assert answer(practice, question, f"{a}/3").solution.rating == "good"


def test_two_options_get_one_try_and_the_reason_then_earns_nothing(practice):
    question = answer(practice, practice.next(only("parity")), "B")
    assert question.current.ask.text == "Why?"
    question = answer(practice, question, "A")
    assert (question.state, question.solution.first_try_points) == (State.FINISHED, 0)
    assert answer(practice, practice.next(only("parity")), "even", "a").solution.first_try_points == 2


@pytest.mark.parametrize(
    ("ticked", "score", "rating"), [([0, 2], Fraction(2, 3), "hard"), ([1], Fraction(1, 3), "again")]
)
def test_free_writing_is_marked_by_its_writer_against_the_rubric(practice, ticked, score, rating):
    question = practice.next(only("explain"))
    assert "median" not in repr(question)
    with pytest.raises(Conflict):
        practice.self_mark(question.id, question.turn, [0])
    question = answer(practice, question, "I would give the middle one")
    assert (question.current.stage, len(question.current.rubric)) == (Stage.SELF_MARKING, 3)
    with pytest.raises(Conflict):
        answer(practice, question, question.current.answer)
    with pytest.raises(Invalid):
        practice.self_mark(question.id, question.turn, [3])
    solution = practice.self_mark(question.id, question.turn, ticked).solution
    assert (solution.first_try_points, solution.rating) == (score, rating)


def test_a_repeated_request_counts_once_even_from_two_workers_at_once(school, another_worker):
    workers = [Practice(each, owner(each)) for each in (school, another_worker)] * 3
    with ThreadPoolExecutor(6) as pool:
        (id,) = set(pool.map(lambda practice: practice.next(only("sum")).id, workers))
        after = list(pool.map(lambda practice: practice.answer(id, 0, "7"), workers))
    assert {question.current.tries_left for question in after} == {2}
    assert progress_of(school, owner(school)).accuracy.answered == 1
    with pytest.raises(Conflict):
        workers[0].answer(id, 0, "8")


def test_a_skipped_exercise_makes_way_and_is_rated_only_if_it_went_wrong(school, practice):
    course, skipped = Selection(("course",)), []
    for _ in range(4):
        skipped.append(question := practice.next(course))
        practice.skip(question.id)
    assert len({question.exercise for question in skipped}) == 4
    assert practice.question(question.id).solution is None
    assert progress_of(school, owner(school)).seen == 0
    practice.skip(answer(practice, practice.next(only("sum")), 1).id)
    assert progress_of(school, owner(school)).seen == 1


def test_a_missed_exercise_comes_back_in_minutes(practice, clock):
    question = practice.next(only("third"))
    practice.give_up(question.id, question.turn)
    clock.wait(minutes=11)
    again = practice.next(Selection(("course",)))
    assert (again.exercise, again.why) == ("course/third", Why.DUE)


def test_filters_combine_and_a_misspelt_topic_is_named(practice):
    assert practice.next(Selection(("course",), ("Dividing",), ("hard",))).exercise == "course/parity"
    with pytest.raises(NotFound, match="Did you mean 'dividing'"):
        practice.next(Selection(topics=("dividng",)))


def test_a_name_from_a_request_is_never_opened_as_a_path(practice, bank_folder):
    for ask in (practice.exercise, practice.quiz, lambda name: practice.next(Selection((name,)))):
        with pytest.raises(NotFound):
            ask(str(bank_folder / "course/sum.yaml"))


def test_nobody_reaches_a_question_that_is_not_theirs(school, practice, learners):
    id = practice.next(only("sum")).id
    stranger = Practice(school, learners[0])
    for wanted in (id, -1, 10**30):
        for action, *arguments in [
            ("question",),
            ("answer", 0, "1"),
            ("hint", 0),
            ("give_up", 0),
            ("skip",),
            ("read", "1"),
        ]:
            with pytest.raises(NotFound):
                getattr(stranger, action)(wanted, *arguments)


def test_the_exam_date_is_remembered_and_cannot_be_past(school, practice, another_worker):
    practice.set_exam_date(date(2031, 3, 3))
    with pytest.raises(Invalid):
        practice.set_exam_date(date(2031, 3, 2))
    assert Practice(another_worker, owner(school)).exam_date() == date(2031, 3, 3)


def test_deleting_an_exercise_loses_nothing(school, bank_folder, tmp_path, clock, numbers):
    own = shutil.copytree(bank_folder, tmp_path / "bank")
    before = School(school.database, Catalogue(Bank([own])), clock=clock)
    question = Practice(before, owner(school)).next(only("sum"))
    shutil.rmtree(own)

    after = School(school.database, Catalogue(Bank()), clock=clock)
    total = sum(numbers(question))
    assert answer(Practice(after, owner(school)), question, f" {total} ", 2 * total).solution.rating == "good"
    assert [row[8] for row in history_of(after, owner(school))] == ["response", f" {total} ", str(2 * total)]
    assert [topic.accuracy.share for topic in progress_of(after, owner(school)).topics if topic.topic == "adding"] == [
        1
    ]


def test_a_response_that_is_right_only_read_another_way_is_asked_for_again_at_no_cost(practice, numbers):
    question = practice.next(only("third"))
    (a,) = numbers(question)
    question = answer(practice, question, f"{a / 3:.3f}".replace(".", ","))
    assert (question.current.outcome.verdict, question.current.tries_left) == ("review", 3)
    assert answer(practice, question, f"{a / 3:.3f}").solution.rating == "good"
