import random
import re
from collections import Counter
from datetime import timedelta
from itertools import pairwise

import pytest
from fsrs import Rating

from surd.bank import Bank, Summary
from surd.drills import Catalogue, Database, Practice, School, Selection, Why, owner, progress_of
from surd.drills.scheduling import choose, reviewed

SKILL = {"weak": 0.35, "middling": 0.8, "strong": 1}


def summaries(each):
    return [Summary(f"{topic}-{n}", "", (topic,), "medium") for topic in SKILL for n in range(each)]


def study(exercises, clock, days, a_day, exam_date):
    """Yields (day, id) for a learner who is always right."""
    cards, recent = {}, []
    for day in range(days):
        for _ in range(a_day):
            exercise, _ = choose(exercises, cards, recent, exam_date, clock.now)
            cards[exercise.id] = reviewed(cards.get(exercise.id), Rating.Good, 1, clock.now)
            recent.insert(0, exercise.id)
            clock.wait(minutes=3)
            yield day, exercise.id
        clock.wait(days=1, minutes=-3 * a_day)


def test_six_weeks_of_study_favour_weak_topics_and_cover_everything_in_the_last_week(db, tmp_path, clock):
    (tmp_path / "bank/term").mkdir(parents=True)
    for each in summaries(8):
        source = f"title: T\ntopics: [{each.topics[0]}]\nparameters:\n  n: integer(10, 99)\nprompt: Take {{{{ n }}}}.\n"
        source += "parts:\n  next:\n    ask: What follows?\n    answer: n + 1\n"
        (tmp_path / f"bank/term/{each.id}.yaml").write_text(source, encoding="utf-8")
    luck, asked, term = random.Random(1), [], Selection(("term",))
    with Database(db) as database:
        school = School(database, Catalogue(Bank([tmp_path / "bank"])), clock=clock)
        practice = Practice(school, owner(school))
        practice.set_exam_date(clock.now.date() + timedelta(weeks=6))
        for day in range(42):
            for _ in range(6):
                question = practice.next(term, seed="term")
                asked.append((day, question.exercise, question.topics[0]))
                if luck.random() < SKILL[question.topics[0]]:
                    practice.answer(question.id, 0, str(int(re.search(r"\d+", question.prompt)[0]) + 1))
                else:
                    practice.give_up(question.id, 0)
                clock.wait(minutes=4)
            clock.wait(days=1, minutes=-24)
        standing = progress_of(school, owner(school), term)

    times = Counter(topic for _, _, topic in asked)
    assert times["weak"] > times["middling"] > times["strong"]
    assert times["weak"] > 2 * times["strong"]
    assert len({exercise for day, exercise, _ in asked if day < 35}) == 24
    assert len({exercise for day, exercise, _ in asked if day >= 35}) == 24
    assert [topic.topic for topic in standing.topics] == ["weak", "middling", "strong"]


@pytest.mark.parametrize("days", [1, 3, 8, 20, 42, 100])
def test_the_least_daily_effort_that_could_cover_the_last_week_does(clock, days):
    exercises, exam_date = summaries(20), clock.now.date() + timedelta(days)
    a_day = -(-60 // min(days, 7))
    assert len({id for day, id in study(exercises, clock, days, a_day, exam_date) if day >= days - 7}) == 60


def test_unseen_exercises_are_spread_over_the_days_left(clock):
    first_seen = {}
    for day, id in study(summaries(20), clock, 35, 12, clock.now.date() + timedelta(37)):
        first_seen.setdefault(id, day)
    new_each_day = Counter(first_seen.values())
    assert len(first_seen) == 60
    assert max(count for day, count in new_each_day.items() if day) == 2
    assert max(new_each_day) > 25


def test_with_no_exam_the_new_come_at_once_with_topics_mixed(clock):
    order = [id for _, id in study(summaries(8), clock, 1, 24, None)]
    assert len(set(order)) == 24
    assert sum(one.split("-")[0] == other.split("-")[0] for one, other in pairwise(order)) <= 2  # by chance, 7


def test_when_nothing_is_due_the_weakest_topic_is_next(clock):
    exercises, cards = summaries(3), {}
    for exercise in reversed(exercises):
        cards[exercise.id] = reviewed(None, Rating.Good, SKILL[exercise.topics[0]], clock.now)
        clock.wait(minutes=1)
    exercise, why = choose(exercises, cards, ["weak-0"], None, clock.now)
    assert (exercise.topics, why) == (("weak",), Why.WEAK)
    assert exercise.id != "weak-0"


def test_work_done_in_the_evening_is_due_from_the_morning_of_its_day(clock):
    card = reviewed(None, Rating.Good, 1, clock.now)
    assert card.due == clock.now + timedelta(days=2)
    assert not card.is_due(clock.now + timedelta(days=1, hours=5))
    assert card.is_due(clock.now + timedelta(days=1, hours=7))
