"""Progress by topic. It reads the running totals and never the log, so it is as quick in a term's last week."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, select

from surd.drills.catalogue import Selection
from surd.drills.holds import held_exercises
from surd.drills.ledger import read_cards
from surd.drills.people import Person
from surd.drills.practice import Practice
from surd.drills.scheduling import planned
from surd.drills.school import School
from surd.drills.settling import settle
from surd.drills.sitting_views import NO_TOPIC
from surd.drills.storage.schema import days, mistakes, sources, tallies

DAYS_BACK = 90
DAYS_AHEAD = 14


@dataclass(frozen=True)
class Accuracy:
    """First tries: how many parts were answered, and the sum of their scores."""

    answered: int = 0
    earned: float = 0

    def __add__(self, other: "Accuracy") -> "Accuracy":
        return Accuracy(self.answered + other.answered, self.earned + other.earned)

    @property
    def share(self) -> float | None:
        return self.earned / self.answered if self.answered else None


@dataclass(frozen=True)
class TopicProgress:
    topic: str
    accuracy: Accuracy
    exercises: int
    """How many are on offer, of which `seen` have been finished at least once and `due` are due."""
    seen: int
    due: int


@dataclass(frozen=True)
class RecurringMistake:
    name: str
    times: int
    last_made: datetime
    feedback: str
    """In Markdown, as it was last given. May be empty."""
    exercises: tuple[str, ...]
    """Where it was made, most often first."""


@dataclass(frozen=True)
class Progress:
    accuracy: Accuracy
    exercises: int
    seen: int
    due: int
    next_due: datetime | None
    """When the first exercise that is not due yet will be."""
    exam_date: date | None
    """None once it has passed."""
    days_to_exam: int | None
    planned_today: int
    """How many more unseen exercises, or in the last week reviews, would keep to the plan for the exam."""
    topics: tuple[TopicProgress, ...]
    """Weakest first, then those not yet tried."""
    mistakes: tuple[RecurringMistake, ...]
    """Those made more than once, most often first."""
    days: tuple[tuple[date, Accuracy], ...]
    """The days of study among the last 90, oldest first."""
    coming: tuple[tuple[date, int], ...]
    """How many exercises fall due on each of 14 days. Today's number includes the overdue."""


def progress_of(school: School, person: Person, selection: Selection | None = None) -> Progress:
    """One learner's progress. A `selection` narrows everything but `days`."""
    settle(school, person.id)
    now, practice = school.clock(), Practice(school, person)
    today, offered = now.date(), practice.exercises(selection)

    def fetch(connection: Connection) -> tuple[list[Row[Any]], list[Row[Any]], list[Row[Any]]]:
        lately = select(days).filter_by(person_id=person.id).where(days.c.day > today - timedelta(DAYS_BACK))
        return (
            list(
                connection.execute(
                    select(tallies, sources.c.topics).join(sources).where(tallies.c.person_id == person.id)
                )
            ),
            list(connection.execute(select(mistakes).filter_by(person_id=person.id))),
            list(connection.execute(lately.order_by(days.c.day))),
        )

    totals, made, studied = school.database.read(fetch)
    known, ids = school.database.read(lambda c: read_cards(c, person.id)), {summary.id for summary in offered}
    if selection and selection != Selection():
        totals, made = ([row for row in rows if row.exercise in ids] for rows in (totals, made))
    cards = {id: card for id, card in known.items() if id in ids}
    due = {id for id, card in cards.items() if card.is_due(now)}
    accuracy = accuracy_by_topic(school, ((r.exercise, r.topics, Accuracy(r.answered, r.earned)) for r in totals))
    members = defaultdict(set)
    for summary in offered:
        for topic in summary.topics or (NO_TOPIC,):
            members[topic].add(summary.id)
    topics = [
        TopicProgress(topic, accuracy[topic], len(its := members[topic]), len(its & cards.keys()), len(its & due))
        for topic in {*members, *accuracy}
    ]
    exam_date = practice.exam_date()
    exam_date = exam_date if exam_date and exam_date >= today else None
    falling_due = Counter(max(card.due_on(now), today) for card in cards.values())
    return Progress(
        accuracy=sum((Accuracy(row.answered, row.earned) for row in totals), Accuracy()),
        exercises=len(offered),
        seen=len(cards),
        due=len(due),
        next_due=min((card.due for id, card in cards.items() if id not in due), default=None),
        exam_date=exam_date,
        days_to_exam=(exam_date - today).days if exam_date else None,
        planned_today=planned(offered, cards, exam_date, now)[1],
        topics=tuple(sorted(topics, key=lambda each: weakest_first(each.topic, each.accuracy))),
        mistakes=recurring(made, held_exercises(school, person)),
        days=tuple((row.day, Accuracy(row.answered, row.earned)) for row in studied),
        coming=tuple((day, falling_due[day]) for day in (today + timedelta(ahead) for ahead in range(DAYS_AHEAD))),
    )


def accuracy_by_topic(school: School, totals: Iterable[tuple[str, list[str], Accuracy]]) -> dict[str, Accuracy]:
    """Adds up (exercise, its topics when asked, accuracy). An exercise still in the bank goes by its topics today."""
    by_topic: dict[str, Accuracy] = defaultdict(Accuracy)
    for exercise, topics, accuracy in totals:
        summary = school.catalogue.summaries.get(exercise)
        for topic in (summary.topics if summary else topics) or (NO_TOPIC,):
            by_topic[topic] += accuracy
    return by_topic


def weakest_first(topic: str, accuracy: Accuracy) -> tuple[float, str]:
    return 2 if accuracy.share is None else accuracy.share, topic


def recurring(rows: Iterable[Row[Any]], held: frozenset[str]) -> tuple[RecurringMistake, ...]:
    """One name is one mistake, in whichever exercises it was made."""
    by_name = defaultdict(list)
    for row in sorted(rows, key=lambda row: (-row.times, row.exercise)):
        by_name[row.name].append(row)
    found = [
        RecurringMistake(
            name=name,
            times=sum(row.times for row in made),
            last_made=max(row.last_made for row in made),
            feedback=next((row.feedback for row in made if row.feedback and row.exercise not in held), ""),
            exercises=tuple(dict.fromkeys(row.exercise for row in made)),
        )
        for name, made in by_name.items()
    ]
    return tuple(sorted((each for each in found if each.times > 1), key=lambda each: (-each.times, each.name)))
