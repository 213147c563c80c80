import csv
import re
import shutil
from datetime import timedelta

import pytest
from sqlalchemy import select

from surd.bank import Bank
from surd.drills import (
    Attendance,
    Catalogue,
    Conflict,
    Ended,
    Exams,
    Forbidden,
    Invalid,
    NotFound,
    Practice,
    School,
    Selection,
    Status,
    Teaching,
    enrol,
    history_of,
    identify,
    owner,
    progress_of,
    teacher_link,
)
from surd.drills.storage.schema import people
from surd.grading import grade
from surd.worksheets import Learner

QUIZ = "course/test"


@pytest.fixture
def exam(teaching):
    return teaching.open(teaching.set_exam(QUIZ).id).id


@pytest.fixture
def desks(school, learners):
    return [Exams(school, learner) for learner in learners]


@pytest.fixture
def sit(numbers):
    def answer_everything(desk, assignment, *, slip=False):
        id = desk.start(assignment).id
        (a, b), (c,) = map(numbers, desk.paper(id).questions)
        total = a - b if slip else a + b
        for number, part, response in [(1, 0, total), (1, 1, f"={2 * total}"), (2, 0, f"{c}/3")]:
            desk.save(id, number, part, str(response), 1)
        return id

    return answer_everything


def test_a_changed_roster_adds_learners_and_keeps_every_link(school):
    ana, twin, gone = Learner("Sample Ana", "a@example.org"), Learner("Sample Twin"), Learner("Sample Gone")
    first = enrol(school, [ana, twin, twin, gone], lambda links: None).added
    delivered = []
    second = enrol(
        school, [Learner("Sample New"), twin, twin, Learner("Sample Anna", "A@example.org")], delivered.extend
    )
    assert [link.learner.name for link in delivered] == ["Sample New"]
    assert (second.kept, second.unlisted) == (3, (gone,))
    known = [identify(school, link.secret) for link in first]
    assert [person.name for person in known] == ["Sample Anna", "Sample Twin", "Sample Twin", "Sample Gone"]
    assert len({person.id for person in known}) == 4
    stored = repr(school.database.read(lambda connection: connection.execute(select(people)).all()))
    assert not any(link.secret in stored for link in first)


def test_nobody_is_enrolled_if_their_link_could_not_be_written(school, teaching):
    def full_disk(links):
        raise OSError("No space left on device")

    with pytest.raises(OSError, match="No space"):
        enrol(school, [Learner("Sample Ana")], full_disk)
    assert teaching.learners() == []


def test_a_replaced_link_stops_working_everywhere(school, another_worker):
    first = teacher_link(school)
    assert teacher_link(another_worker) is None
    second = teacher_link(school, replace=True)
    assert identify(another_worker, first) is None

    (old,) = enrol(school, [Learner("Sample Ana")], lambda links: None).added
    new = Teaching(school, identify(school, second)).replace_link(old.person_id)
    assert identify(another_worker, old.secret) is None
    assert identify(another_worker, new.secret).id == old.person_id
    assert identify(school, "") is identify(school, "\0\ud800") is None


def test_only_the_teacher_teaches_and_only_learners_sit(school, learners, exam):
    for person in (learners[0], owner(school)):
        with pytest.raises(Forbidden):
            Teaching(school, person)
    with pytest.raises(Forbidden):
        Exams(school, owner(school)).start(exam)


def test_a_draft_is_unknown_to_learners_and_is_set_once(teaching, desks):
    draft = teaching.set_exam(QUIZ, request="form-1")
    assert teaching.set_exam(QUIZ, request="form-1") == draft
    assert desks[0].tasks() == []
    with pytest.raises(NotFound):
        desks[0].start(draft.id)
    teaching.discard(draft.id)
    assert teaching.assignments() == []
    with pytest.raises(Invalid):
        teaching.set_exam("course/sum")


def test_an_exam_has_one_attempt_and_different_numbers_for_each_learner(teaching, desks, exam):
    sittings = [desk.start(exam).id for desk in desks]
    assert len({desk.paper(id).questions[0].prompt for desk, id in zip(desks, sittings, strict=True)}) > 1
    desks[0].hand_in(sittings[0])
    again = desks[0].start(exam)
    assert (again.id, again.running) == (sittings[0], False)
    with pytest.raises(Conflict):
        teaching.discard(exam)


def test_an_exam_is_asked_as_it_was_set_whatever_a_worker_has_on_disk(school, teaching, learners, exam, clock):
    desk = Exams(School(school.database, Catalogue(Bank()), clock=clock), learners[0])
    assert [each.title for each in desk.paper(desk.start(exam).id).questions] == ["A sum and its double", "A third"]


def test_scores_and_solutions_are_hidden_until_each_is_released(school, teaching, learners, desks, exam, sit):
    desk, learner = desks[0], learners[0]
    id = sit(desk, exam, slip=True)
    desk.hand_in(id)

    def everything():
        return repr([desk.result(id), desk.paper(id), progress_of(school, learner), list(history_of(school, learner))])

    with pytest.raises(Conflict):
        teaching.release(exam, scores=True)
    teaching.close(exam)
    assert (desk.result(id).score, desk.result(id).questions) == (None, ())
    assert not any(word in everything() for word in ("correct", "subtracted", "Adding gives"))
    assert (progress_of(school, learner).accuracy.answered, progress_of(school, learner).due) == (0, 0)

    teaching.release(exam, solutions=True)
    assert "Adding gives" in everything()
    assert "correct" not in everything()

    teaching.release(exam, scores=True, solutions=False)
    assert desk.result(id).score == 2.5
    assert progress_of(school, learner).due == 1
    assert not any(words in everything() for words in ("Adding gives", "their difference"))
    with pytest.raises(Conflict):
        teaching.open(exam)


def test_an_open_exam_holds_its_exercises_out_of_everything_else(school, teaching, learners, desks):
    practice, desk = Practice(school, learners[0]), desks[0]
    begun = practice.next(Selection(("course/sum",))).id
    mock = desk.hand_in(desk.start_mock(QUIZ).id).id
    exam = teaching.open(teaching.set_exam(QUIZ).id).id

    assert {each.id for each in practice.exercises(Selection(("course",)))} == {"course/parity", "course/explain"}
    assert practice.next(Selection(("course",))).exercise in ("course/parity", "course/explain")
    assert QUIZ not in [quiz.id for quiz in desk.mock_exams()]
    assert (desk.result(mock).questions, desk.result(mock).withheld) == ((), (1, 2))
    for refused in [
        lambda: practice.next(Selection(("course/sum",))),
        lambda: practice.give_up(begun, 0),
        lambda: practice.hint(begun, 0),
        lambda: practice.exercise("course/third"),
        lambda: practice.quiz("course"),
        lambda: desk.start_mock("course"),
    ]:
        with pytest.raises(Forbidden):
            refused()
    teaching.close(exam)
    assert practice.give_up(begun, 0).parts[0].answer
    assert (len(desk.result(mock).questions), desk.result(mock).withheld) == (2, ())


@pytest.mark.parametrize("kind", ["homework", "exam"])
def test_a_set_quiz_is_no_mock_until_its_solutions_are_released(school, teaching, learners, desks, clock, kind):
    quiz, desk = "error-objectives/exam.quiz", desks[0]
    due = clock.now + timedelta(days=1)
    id = (teaching.set_exam(quiz) if kind == "exam" else teaching.set_homework(quiz, due)).id
    for step in (teaching.overview, teaching.open, teaching.close, lambda id: teaching.release(id, scores=True)):
        step(id)
        offered = [each.id for each in desk.mock_exams()]
        assert quiz not in offered
        assert f"{QUIZ}.quiz" in offered
        for refused in (desk.start_mock, Practice(school, learners[0]).quiz):
            for name in (quiz, quiz.removesuffix(".quiz")):
                with pytest.raises(Forbidden):
                    refused(name)
    teaching.release(id, solutions=True)
    assert desk.start_mock(quiz).running


def test_a_draft_exam_holds_the_teachers_own_exercises_from_learners(school, teaching, learners, desks, clock):
    practice, bundled = Practice(school, learners[0]), "error-objectives/best-constants"
    begun = practice.next(Selection(("course/sum",))).id
    teaching.set_homework("course/parity", clock.now + timedelta(days=1))
    teaching.set_exam(bundled, 10)
    draft = teaching.set_exam(QUIZ).id
    left = {each.id for each in practice.exercises(Selection(("course", bundled)))}
    assert left == {"course/parity", "course/explain", bundled}
    for refused in [
        lambda: practice.give_up(begun, 0),
        lambda: practice.exercise("course/third"),
        lambda: practice.quiz("course"),
        lambda: desks[0].start_mock("course/sum"),
    ]:
        with pytest.raises(Forbidden):
            refused()
    assert Exams(school, identify(school, teacher_link(school, replace=True))).start_mock(QUIZ).running
    teaching.discard(draft)
    assert desks[0].start_mock(QUIZ).running


def test_scores_that_someone_has_seen_are_final_even_when_hidden_again(teaching, learners, desks, exam):
    id = desks[0].start(exam).id
    teaching.close(exam)
    teaching.release(exam, scores=True)
    assert not teaching.release(exam, scores=False).final
    teaching.open(exam)
    assert desks[0].sitting(id).running

    teaching.close(exam)
    teaching.release(exam, scores=True)
    desks[0].result(id)
    assert teaching.release(exam, scores=False).final
    for refused in (lambda: teaching.open(exam), lambda: teaching.grant_extra_time(exam, learners[0].id, 30)):
        with pytest.raises(Conflict, match="already in learners' progress"):
            refused()


def test_the_right_reason_for_a_wrong_answer_earns_nothing_in_the_teachers_view(teaching, desks):
    exam = teaching.open(teaching.set_exam("course/parity", 10).id).id
    for desk, which in zip(desks, "BA", strict=False):
        id = desk.start(exam).id
        desk.save(id, 1, 1, "A", 1)
        desk.save(id, 1, 0, which, 1)
    for step in (teaching.overview, teaching.close, lambda id: teaching.release(id, scores=True)):
        step(exam)
        for topics in (teaching.overview(exam).topics, teaching.progress().topics):
            assert [each.accuracy.share for each in topics] == [0.5, 0.5]


def test_extra_time_works_before_during_and_after_and_an_old_tab_cannot_undo_it(teaching, learners, desks, exam, clock):
    teaching.grant_extra_time(exam, learners[0].id, 15)
    ids = [desk.start(exam).id for desk in desks]
    teaching.grant_extra_time(exam, learners[1].id, 5)
    teaching.grant_extra_time(exam, learners[1].id, 5)
    clock.wait(minutes=31)
    assert [desk.sitting(id).seconds_left for desk, id in zip(desks, ids, strict=True)] == [14 * 60, 4 * 60, 0]

    desks[2].hand_in(ids[2])
    desks[2].result(ids[2])
    teaching.grant_extra_time(exam, learners[2].id, 10)
    assert desks[2].save(ids[2], 1, 0, "1", 1).kept


def test_closing_stops_everyone_and_opening_again_lets_the_unfinished_go_on(teaching, desks, exam):
    done, working = desks[0].start(exam).id, desks[1].start(exam).id
    desks[0].hand_in(done)
    teaching.close(exam)
    with pytest.raises(Ended):
        desks[1].save(working, 1, 0, "1", 1)
    with pytest.raises(Ended):
        desks[2].start(exam)
    teaching.open(exam)
    assert desks[1].save(working, 1, 0, "1", 1).kept
    assert not desks[0].sitting(done).running


def test_homework_is_untimed_and_closes_when_the_last_extension_does(school, teaching, learners, desks, clock):
    with pytest.raises(Invalid):
        teaching.set_homework(QUIZ, clock.now)
    id = teaching.open(teaching.set_homework(QUIZ, clock.now + timedelta(days=6)).id).id
    sitting = desks[0].start(id).id
    assert Practice(school, learners[0]).exercise("course/sum")
    teaching.move_due_date(id, clock.now + timedelta(days=7))
    teaching.grant_extra_time(id, learners[1].id, 24 * 60)
    clock.wait(days=6, hours=23)
    assert desks[0].save(sitting, 1, 0, "1", 1).kept

    clock.wait(hours=1)
    with pytest.raises(Ended):
        desks[0].save(sitting, 1, 0, "2", 2)
    assert [desk.tasks()[0].can_start for desk in desks] == [False, True, False]
    with pytest.raises(Conflict):
        teaching.release(id, solutions=True)
    clock.wait(days=1)
    assert teaching.assignments()[0].status is Status.CLOSED
    assert teaching.release(id, solutions=True).solutions_released


def test_the_teacher_sees_who_has_started_and_how_the_topics_are_going(teaching, desks, exam, sit):
    desks[0].hand_in(sit(desks[0], exam))
    desks[1].save(sit(desks[1], exam, slip=True), 2, 0, "", 2)
    overview = teaching.overview(exam)
    assert [(seat.attendance, seat.answered, seat.parts) for seat in overview.seats] == [
        (Attendance.HANDED_IN, 3, 3),
        (Attendance.WORKING, 2, 3),
        (Attendance.NOT_STARTED, 0, 0),
    ]
    assert [(each.topic, each.accuracy.share) for each in overview.topics] == [("adding", 0.625), ("dividing", 1)]
    assert teaching.progress().topics == overview.topics

    teaching.close(exam)
    closed = teaching.overview(exam).topics
    assert [(each.topic, each.accuracy.share) for each in closed] == [("dividing", 0.5), ("adding", 0.625)]
    assert teaching.progress().topics == closed
    teaching.release(exam, scores=True)
    assert teaching.progress().topics == teaching.overview(exam).topics == closed
    assert [member.accuracy.share for member in teaching.learners()] == [1, 0.5 / 3, None]


def test_results_are_a_key_folder_that_grades_as_the_learners_were_told(teaching, desks, exam, sit, tmp_path):
    ids = [sit(desks[0], exam), sit(desks[1], exam, slip=True)]
    with pytest.raises(Conflict):
        teaching.write_results(exam, tmp_path / "early")
    teaching.close(exam)
    teaching.write_results(exam, tmp_path / "results")
    grades = grade(tmp_path / "results", tmp_path / "results/answers.csv")
    assert [(result.learner.name, result.score) for result in grades.results] == [
        ("Sample Ana", 4),
        ("Sample Björn", 2.5),
    ]
    assert ["Sample Chi" in problem.message for problem in grades.problems] == [True]

    teaching.write_gradebook(exam, tmp_path / "gradebook.csv")
    rows = list(csv.DictReader((tmp_path / "gradebook.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["email"], row["score"]) for row in rows] == [
        ("a@example.org", "4"),
        ("b@example.org", "2.5"),
        ("c@example.org", ""),
    ]
    teaching.release(exam, scores=True)
    assert [desk.result(id).score for desk, id in zip(desks, ids, strict=False)] == [4, 2.5]


def test_results_can_be_rekeyed_after_an_exercise_is_mended(teaching, desks, exam, sit, tmp_path, bank_folder, surd):
    sit(desks[0], exam)
    teaching.close(exam)
    teaching.write_results(exam, tmp_path / "results")
    mended = shutil.copytree(bank_folder, tmp_path / "bank")
    third = mended / "course/third.yaml"
    third.write_text(third.read_text(encoding="utf-8").replace("a / 3", "a / 7"), encoding="utf-8")
    assert surd("rekey", tmp_path / "results", "course/third", "--bank", mended).exit_code == 0
    assert [result.score for result in grade(tmp_path / "results", tmp_path / "results/answers.csv").results] == [2]


def test_a_quiz_keeps_its_picks_points_and_options_from_setting_to_gradebook(
    school, learners, clock, tmp_path, numbers, bank_folder
):
    bank = shutil.copytree(bank_folder, tmp_path / "bank")
    quiz = "title: Options\nminutes: 5\npresent: choice\nquestions:\n  - {pick: 1, from: course/third, points: 2.5}\n"
    (bank / "options.quiz.yaml").write_text(quiz, encoding="utf-8")
    own = School(school.database, Catalogue(Bank([bank])), clock=clock)
    teaching, desk = Teaching(own, identify(own, teacher_link(own))), Exams(school, learners[1])
    exam = teaching.open(teaching.set_exam("options").id).id
    id = desk.start(exam).id
    (question,) = desk.paper(id).questions
    shown = [re.sub(r"[^\d.]", "", text) for text in question.parts[0].ask.options]
    desk.save(id, 1, 0, "ABCDE"[shown.index(f"{numbers(question)[0] / 3:.2f}")], 1)
    teaching.close(exam)
    teaching.write_gradebook(exam, tmp_path / "gradebook.csv")
    rows = csv.DictReader((tmp_path / "gradebook.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [row["score"] for row in rows] == ["", "2.5", ""]


def test_an_exam_that_nobody_sat_still_has_results(teaching, learners, exam, tmp_path):
    teaching.close(exam)
    teaching.write_gradebook(exam, tmp_path / "gradebook.csv")
    teaching.write_results(exam, tmp_path / "results")
    assert "Sample Chi" in (tmp_path / "gradebook.csv").read_text(encoding="utf-8-sig")
    assert len(list((tmp_path / "results/sheets").iterdir())) == 3
