"""Learners, and telling when two lists speak of the same one."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from surd.tables import heading


@dataclass(frozen=True, slots=True)
class Learner:
    """`id` is the school's number or user name. `canvas` is the learner's leading columns in a Canvas gradebook."""

    name: str = ""
    email: str = ""
    id: str = ""
    canvas: tuple[tuple[str, str], ...] = ()

    @property
    def canvas_id(self) -> str:
        return self.canvas[1][1] if self.canvas else ""

    @property
    def detail(self) -> str:
        """What tells this learner from another of the same name."""
        return self.id or self.email or self.canvas_id

    def is_told_from(self, other: "Learner") -> bool:
        """Whether an id or an address shows that the other is somebody else, whatever their name."""
        return any(trait(self) and trait(other) and trait(self) != trait(other) for trait in _IDENTITIES)


def name_words(name: str) -> tuple[str, ...]:
    """What `Núñez, José` and `jose nunez` have in common."""
    return tuple(sorted(heading(name.replace("'", "").replace("’", "")).split()))


# Spreadsheets drop an id's leading zeros.
_IDENTITIES: tuple[Callable[[Learner], str], ...] = (
    lambda learner: learner.canvas_id,
    lambda learner: learner.id.casefold().lstrip("0"),
    lambda learner: learner.email.casefold(),
)
_NAMES: tuple[Callable[[Learner], str], ...] = (
    lambda learner: learner.name,
    lambda learner: " ".join(name_words(learner.name)),
)


def pair_learners(old: Sequence[Learner], new: Sequence[Learner], *, in_order: bool = False) -> dict[int, int]:
    """Positions in `old` → positions in `new` of the same learners, by Canvas id, id, e-mail address and then name.

    Namesakes whom nothing tells apart stay unpaired, unless `in_order` pairs them as they come.
    """
    pairs: dict[int, int] = {}
    for trait in (*_IDENTITIES, *_NAMES):
        taken = set(pairs.values())
        groups: dict[str, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, (learners, paired) in enumerate(((old, pairs), (new, taken))):
            for position, learner in enumerate(learners):
                if position not in paired and (value := trait(learner)):
                    groups[value][side].append(position)
        for olds, news in groups.values():
            if len(olds) == len(news) == 1 or in_order:
                for one, other in zip(olds, news, strict=False):
                    if trait in _IDENTITIES or not old[one].is_told_from(new[other]):
                        pairs[one] = other
    return pairs
