"""How long work tells its caller where it is."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

Item = TypeVar("Item")


class Progress(Protocol):
    """Passes the items on, and may show how many have gone by."""

    def __call__(self, items: Iterable[Item], total: int, label: str, /) -> Iterable[Item]: ...


def silently(items: Iterable[Item], total: int, label: str, /) -> Iterable[Item]:
    return items
