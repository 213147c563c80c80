"""How fast requests may come."""

import time
from collections.abc import Callable, Hashable

_MOST_KEPT = 100_000


class Allowance:
    """A token bucket for each key: `burst` requests at once, then `per_second`. It is used from one thread."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst = burst
        self._per_second = per_second
        self._clock = clock
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def wait(self, key: Hashable, cost: int = 1) -> float:
        """The seconds until `key` can afford `cost`; 0 if it can now."""
        return max(0, cost - self._left(key)) / self._per_second

    def spend(self, key: Hashable, cost: int = 1) -> float:
        """The same, and if it can afford it now, it pays."""
        if wait := self.wait(key, cost):
            return wait
        left = self._left(key) - cost
        if len(self._buckets) >= _MOST_KEPT:
            # Only a flood from as many addresses gets here, and forgetting it costs one more burst from each.
            self._buckets.clear()
        self._buckets[key] = left, self._clock()
        return 0

    def _left(self, key: Hashable) -> float:
        if key not in self._buckets:
            return self._burst
        left, then = self._buckets[key]
        return min(self._burst, left + (self._clock() - then) * self._per_second)
