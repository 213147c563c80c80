"""What was handed in, before anything is known of whose it is or whether it is right."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from surd.errors import Place


class Doubted(str):
    """A response that may not be what the learner typed. A person decides on it, and `why` tells them the doubt."""

    why: str

    def __new__(cls, text: str, why: str) -> Self:
        doubted = super().__new__(cls, text)
        doubted.why = why
        return doubted


class Mingled(Doubted):
    """A response in a row that ran into another learner's. It may be theirs, so no feedback page shows it."""


@dataclass(frozen=True, slots=True)
class Submission:
    """One row of a form, or one learner's file. `responses` has a label for every part that it has a place for.

    `names` is whatever says who wrote it: names, the likeliest first, and e-mail addresses.
    """

    place: Place
    code: str
    names: tuple[str, ...]
    responses: Mapping[str, str]

    @property
    def is_empty(self) -> bool:
        return not any(self.responses.values())
