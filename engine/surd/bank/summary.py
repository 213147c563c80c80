"""What a list shows of an exercise, read without loading the rest of it."""

from collections.abc import Iterable
from dataclasses import dataclass

from surd.bank.reading import Items, Text, read_fields
from surd.errors import Fault


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    title: str
    topics: tuple[str, ...]
    difficulty: str | None

    def has_topic(self, topic: str) -> bool:
        return topic.strip().casefold() in map(str.casefold, self.topics)


def topics_of(entries: Iterable[str]) -> tuple[str, ...]:
    return tuple(topic.strip() for entry in entries for topic in entry.split(",") if topic.strip())


def read_summary(source: str, id: str, file: str) -> Summary:
    root = read_fields(source, file)
    fields = {name.lower(): value for name, value in root.items()}
    title, topics, difficulty = (fields.get(name, "") for name in ("title", "topics", "difficulty"))
    if not title or not isinstance(title, Text):
        raise Fault("'title' is missing. Add it, as one line of text.", root.place)
    tags = [tag for tag in (topics if isinstance(topics, Items) else [topics]) if isinstance(tag, Text)]
    level = difficulty.strip().lower() if isinstance(difficulty, Text) else None
    return Summary(id, " ".join(title.split()), topics_of(tags), level or None)
