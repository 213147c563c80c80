"""What to ask next, and when to ask it again. Pure: the time and the learner's cards are passed in."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from math import ceil
from statistics import fmean
from zlib import crc32

import fsrs
from fsrs import Rating

from surd.bank import Summary

LAST_WEEK = 7
# An exercise takes minutes, so one short step is enough. Fuzzing is off because it uses the global random generator.
_STEPS = (timedelta(minutes=10),)
_FSRS = fsrs.Scheduler(learning_steps=_STEPS, relearning_steps=_STEPS, enable_fuzzing=False)
# How far down the queue to look for a change of topic.
_MIXING_WINDOW = 6
_WEIGHT_OF_LATEST = 0.4
_EASY_FIRST: Mapping[str | None, int] = {"easy": 0, "hard": 2}


class Why(StrEnum):
    """Why an exercise was chosen."""

    NEW = "new"
    DUE = "due"
    LAST_WEEK = "last-week"
    WEAK = "weak"

    @property
    def in_words(self) -> str:
        return {
            Why.NEW: "new",
            Why.DUE: "due again",
            Why.LAST_WEEK: "once more before your exam",
            Why.WEAK: "nothing is due, so on with your weakest topics",
        }[self]


@dataclass(frozen=True)
class Card:
    """What is remembered of one learner and one exercise. The first six fields are FSRS's."""

    state: int
    step: int | None
    stability: float
    difficulty: float
    due: datetime
    last_seen: datetime
    seen_before: date | None
    """The last day on which it was seen, before the day of `last_seen`."""
    strength: float
    """First-try accuracy from 0 to 1, with recent questions counting most."""
    times: int

    def due_on(self, now: datetime) -> date:
        return self.due.astimezone(now.tzinfo).date()

    def seen_on(self, now: datetime) -> date:
        return self.last_seen.astimezone(now.tzinfo).date()

    def is_due(self, now: datetime) -> bool:
        # An interval of days ends with the day: yesterday's evening work is due this morning.
        return self.due <= now or (self.state == fsrs.State.Review and self.due_on(now) <= now.date())


def reviewed(card: Card | None, rating: Rating, accuracy: float, now: datetime) -> Card:
    """The card after one more question. `now` is in the learner's time zone."""
    moment = now.astimezone(UTC)
    if card is None:
        before, seen_before, strength = fsrs.Card(card_id=0, due=moment), None, accuracy
    else:
        state = fsrs.State(card.state)
        before = fsrs.Card(0, state, card.step, card.stability, card.difficulty, card.due, card.last_seen)
        seen_before = card.seen_on(now) if card.seen_on(now) < now.date() else card.seen_before
        strength = card.strength + _WEIGHT_OF_LATEST * (accuracy - card.strength)
    after, _ = _FSRS.review_card(before, rating, moment)
    assert after.stability is not None and after.difficulty is not None
    times = card.times + 1 if card else 1
    return Card(
        int(after.state), after.step, after.stability, after.difficulty, after.due, moment, seen_before, strength, times
    )


def planned(
    exercises: Sequence[Summary], cards: Mapping[str, Card], exam_date: date | None, now: datetime
) -> tuple[list[Summary], int]:
    """What must still be met before the exam, and how many of those are left of today's share.

    Until the last week that is whatever is unseen; from then on, whatever has not been seen in that week.
    """
    today = now.date()
    if exam_date is None or exam_date < today:
        return [], 0
    days_left = (exam_date - today).days
    if days_left > LAST_WEEK:
        since, days = date.min, max(days_left - LAST_WEEK, LAST_WEEK)
    else:
        since, days = exam_date - timedelta(LAST_WEEK), max(days_left, 1)
    waiting, met_today = [], 0
    for exercise in exercises:
        card = cards.get(exercise.id)
        if card is None or card.seen_on(now) < since:
            waiting.append(exercise)
        elif card.seen_on(now) == today and (card.seen_before is None or card.seen_before < since):
            met_today += 1
    return waiting, max(ceil((len(waiting) + met_today) / days) - met_today, 0)


def choose(
    exercises: Sequence[Summary],
    cards: Mapping[str, Card],
    recent: Sequence[str],
    exam_date: date | None,
    now: datetime,
) -> tuple[Summary, Why]:
    """The next exercise out of `exercises`, which is not empty. `recent` holds the ids last asked, latest first."""
    by_id = {exercise.id: exercise for exercise in exercises}
    just_asked = [by_id[id] for id in recent[:2] if id in by_id]

    def urgency(exercise: Summary) -> tuple[int, float, int]:
        card = cards.get(exercise.id)
        # Ties in the order of ids would put one folder's exercises in a row.
        scattered = crc32(exercise.id.encode())
        return (1, card.due.timestamp(), scattered) if card else (0, _EASY_FIRST.get(exercise.difficulty, 1), scattered)

    waiting, share = planned(exercises, cards, exam_date, now)
    if share:
        chosen = _mixed(sorted(waiting, key=urgency), just_asked)
        return chosen, Why.LAST_WEEK if chosen.id in cards else Why.NEW
    seen = [exercise for exercise in exercises if exercise.id in cards]
    if due := [exercise for exercise in seen if cards[exercise.id].is_due(now)]:
        return _mixed(sorted(due, key=urgency), just_asked), Why.DUE
    unseen = [exercise for exercise in exercises if exercise.id not in cards]
    others = [exercise for exercise in seen if exercise not in just_asked[:1]]
    # With an exam ahead the unseen wait for their day, unless the learner would only go round in a small circle.
    if unseen and (not waiting or len(others) < _MIXING_WINDOW):
        return _mixed(sorted(unseen, key=urgency), just_asked), Why.NEW
    return _weakest(others or seen, seen, cards), Why.WEAK


def _mixed(queue: Sequence[Summary], just_asked: Sequence[Summary]) -> Summary:
    """The one near the head of the queue that is least like what was just asked."""

    def likeness(exercise: Summary) -> float:
        topics = set(exercise.topics)
        return sum(
            ((exercise == other) + len(topics & set(other.topics)) / max(len(topics | set(other.topics)), 1)) / age
            for age, other in enumerate(just_asked, 1)
        )

    return min(queue[:_MIXING_WINDOW], key=likeness)


def _weakest(among: Sequence[Summary], seen: Sequence[Summary], cards: Mapping[str, Card]) -> Summary:
    by_topic = defaultdict(list)
    for exercise in seen:
        for topic in exercise.topics:
            by_topic[topic].append(cards[exercise.id].strength)
    strengths = {topic: fmean(values) for topic, values in by_topic.items()}

    def need(waited: int, exercise: Summary) -> float:
        own = cards[exercise.id].strength
        weakness = 1 - (own + min((strengths[topic] for topic in exercise.topics), default=own)) / 2
        # Waiting counts too, or the two weakest exercises would take turns for ever.
        return (weakness + 0.05) ** 2 * waited

    latest_first = sorted(among, key=lambda exercise: cards[exercise.id].last_seen, reverse=True)
    return max(enumerate(latest_first, 1), key=lambda pair: need(*pair))[1]
