"""Run the benchmarks and print one table: `python benchmarks/run.py [NAME...]` runs bench_NAME.py, or all of them."""

import compileall
import sys
from importlib import import_module

from measure import HERE, Cost, Row


def duration(cost: Cost | None) -> str:
    if cost is None:
        return ""
    unit, scale = ("s", 1) if cost.seconds >= 1 else ("ms", 1e3) if cost.seconds >= 1e-3 else ("µs", 1e6)
    return f"{cost.seconds * scale:.3g} {unit}"


def line(row: Row) -> str:
    ratio = row.other.seconds / row.surd.seconds if row.other else None
    slow = ratio is not None and row.goal is not None and ratio < row.goal
    large = (row.surd.megabytes or 0) > (row.most_megabytes or float("inf"))
    goals = [f"{row.goal:.3g}×" if row.goal else "", f"{row.most_megabytes:.0f} MB" if row.most_megabytes else ""]
    cells = [
        row.work,
        duration(row.surd),
        f"{row.surd.megabytes:.0f} MB" if row.surd.megabytes else "",
        row.alternative,
        duration(row.other),
        f"{ratio:.3g}×" if ratio else "",
        ", ".join(filter(None, goals)) + (" **missed**" if slow or large else ""),
    ]
    return f"| {' | '.join(cells)} |"


def main(names: list[str]) -> None:
    # An installed package is compiled once, as the libraries beside it are. A checkout may not have been.
    compileall.compile_dir(HERE.parent / "engine", quiet=1)
    print("| Work | Surd | Peak memory | Beside | Its time | Ratio | Goal |\n|---|--:|--:|---|--:|--:|---|")
    for module in [f"bench_{name}" for name in names] or sorted(path.stem for path in HERE.glob("bench_*.py")):
        for row in import_module(module).rows():
            print(line(row), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
