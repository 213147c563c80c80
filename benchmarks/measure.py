"""Timing Surd beside an alternative, in one run."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
SURD = (sys.executable, "-m", "surd")


class Cost(NamedTuple):
    seconds: float
    megabytes: float | None = None


class Row(NamedTuple):
    """One comparison. Its ratio is the alternative's time over Surd's, and `goal` is the least ratio that will do."""

    work: str
    surd: Cost
    alternative: str = ""
    other: Cost | None = None
    goal: float | None = None
    most_megabytes: float | None = None


def call(work: Callable[[], object], repeat: int = 3, per: int = 1) -> Cost:
    """The least CPU time that the work took in this process, divided among `per` items."""
    times = []
    for _ in range(repeat):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return Cost(min(times) / per)


def process(command: Sequence[object] | Callable[[int], Sequence[object]], repeat: int = 1, stdin: str = "") -> Cost:
    """The least wall time of a whole process, and its peak memory. A callable gives each repeat its own command."""
    return min(_run(command(count) if callable(command) else command, stdin) for count in range(repeat))


def _run(command: Sequence[object], stdin: str) -> Cost:
    # A child's peak memory starts from its parent's, so a small process stands between this one and the work.
    words = [sys.executable, "-S", __file__, *map(str, command)]
    report = subprocess.run(words, input=stdin, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    seconds, megabytes = map(float, report.split())
    return Cost(seconds, megabytes or None)


def _report(command: list[str]) -> None:
    start = time.perf_counter()
    ended = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    seconds = time.perf_counter() - start
    if ended.returncode:
        sys.exit(ended.stderr.decode(errors="replace"))
    megabytes = 0.0
    if os.name == "posix":
        import resource

        megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(seconds, megabytes)


if __name__ == "__main__":
    _report(sys.argv[1:])
