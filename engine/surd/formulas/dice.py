"""Random choices that depend only on what they are for, so they are the same on every Python and machine."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    """Whole numbers taken from a hash of the purpose and a counter."""

    __slots__ = ("_counter", "_pool", "_purpose", "_span")

    def __init__(self, *purpose: object) -> None:
        self._purpose = "\x1f".join(map(str, purpose))
        self._counter = self._pool = 0
        self._span = 1

    def below(self, bound: int) -> int:
        """One of 0, 1, …, bound − 1."""
        while self._span >> 64 < bound:  # the 64 spare bits keep any bias far too small to see
            digest = blake2b(f"{self._purpose}\x1f{self._counter}".encode("utf-8", "replace")).digest()
            self._pool = self._pool << 512 | int.from_bytes(digest)
            self._span <<= 512
            self._counter += 1
        self._pool, choice = divmod(self._pool, bound)
        self._span //= bound
        return choice

    def places(self, count: int, among: int) -> list[int]:
        """`count` different numbers below `among`, in a random order."""
        moved: dict[int, int] = {}
        chosen = []
        for start in range(count):
            place = start + self.below(among - start)
            chosen.append(moved.get(place, place))
            moved[place] = moved.get(start, start)
        return chosen

    def shuffled(self, items: Sequence[Item]) -> tuple[Item, ...]:
        return tuple([items[place] for place in self.places(len(items), len(items))])
