"""The exercises and quizzes on offer. A name from a request is only ever looked up here, never opened as a path."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from surd.bank import Bank, Exercise, Quiz, Summary
from surd.drills.refusals import NotFound
from surd.errors import suggestion


@dataclass(frozen=True)
class Selection:
    """Which exercises to practise. An empty field lets everything through; several values mean any of them."""

    within: tuple[str, ...] = ()
    """Ids of exercises, and folders of the bank."""
    topics: tuple[str, ...] = ()
    difficulties: tuple[str, ...] = ()

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(self.within)

    def admits(self, exercise: Summary) -> bool:
        return (
            (not self.within or not self._names.isdisjoint(_id_and_folders(exercise.id)))
            and (not self.topics or any(map(exercise.has_topic, self.topics)))
            and (not self.difficulties or exercise.difficulty in [level.casefold() for level in self.difficulties])
        )


class Catalogue:
    """A bank, and beside it any `loose` exercises that were named on the command line."""

    def __init__(self, bank: Bank, loose: Sequence[Exercise] = ()) -> None:
        self._bank = bank
        self._loaded = {exercise.id: exercise for exercise in loose}
        self._loose = [Summary(each.id, each.title, each.topics, each.difficulty) for each in loose]
        self._quizzes: dict[str, Quiz] = {}

    @cached_property
    def summaries(self) -> dict[str, Summary]:
        return {summary.id: summary for summary in (*self._bank.summaries(), *self._loose)}

    @cached_property
    def quiz_ids(self) -> tuple[str, ...]:
        return tuple(self._bank.quiz_ids())

    def select(self, selection: Selection) -> list[Summary]:
        """The exercises that `selection` admits, of which there is at least one."""
        everything = self.summaries.values()
        if chosen := [summary for summary in everything if selection.admits(summary)]:
            return chosen
        topics = {topic for summary in everything for topic in summary.topics}
        for topic in selection.topics:
            if not any(summary.has_topic(topic) for summary in everything):
                raise NotFound(f"No exercise has the topic '{topic[:100]}'.{suggestion(topic, topics)}")
        raise NotFound("No exercise fits that choice of folder, topic and difficulty.")

    def is_bundled(self, id: str) -> bool:
        """Whether an exercise comes with Surd, so that anyone can read it."""
        entry = self._bank.entries.get(id)
        return entry is not None and not any(map(entry.path.is_relative_to, self._bank.folders))

    def exercise(self, id: str) -> Exercise:
        if id not in self._loaded:
            if id not in self.summaries:
                raise NotFound(f"There is no exercise '{id[:100]}'.{suggestion(id, self.summaries)}")
            self._loaded[id] = self._bank.load(self._bank.entries[id])
        return self._loaded[id]

    def quiz(self, id: str) -> Quiz:
        """A quiz of the bank, or one of its folders or exercises as a quiz."""
        if id not in self._quizzes:
            entries = self._bank.entries
            named = entries.get(id) or entries.get(f"{id}.quiz")
            inside = [entry for entry in entries.values() if id in _id_and_folders(entry.id) and not entry.is_quiz]
            if not named and not inside:
                raise NotFound(f"There is no quiz '{id[:100]}'.{suggestion(id, self.quiz_ids)}")
            self._quizzes[id] = self._bank.quiz([entry.path for entry in ([named] if named else inside)])
        return self._quizzes[id]


def _id_and_folders(id: str) -> Iterator[str]:
    return accumulate(id.split("/"), lambda folder, name: f"{folder}/{name}")
