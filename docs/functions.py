"""Write functions.md from the formula functions' own docstrings: `python docs/functions.py`."""

import inspect
import sys
from itertools import groupby
from pathlib import Path

from surd.formulas import FUNCTIONS

FIRST = ("draws", "lists", "numbers", "statistics")


def reference() -> str:
    def rank(family: str) -> tuple[int, str]:
        name = family.rpartition(".")[2]
        return FIRST.index(name) if name in FIRST else len(FIRST), name

    lines = ["# Formula functions", "", "[exercises.md](exercises.md#formulas) has the rest of the formula language."]
    for family, functions in groupby(sorted(FUNCTIONS.values(), key=lambda f: rank(f.family)), lambda f: f.family):
        heading, _, about = (inspect.getdoc(sys.modules[family]) or "").partition("\n\n")
        lines += [
            "",
            f"## {heading.rstrip('.')}",
            "",
            *([about, ""] if about else []),
            "| Function | Gives |",
            "|---|---|",
        ]
        for function in functions:
            entry = " ".join((function.run.__doc__ or "").split()).replace("|", "\\|")
            lines.append(f"| `{function.usage}` | {entry} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    Path(__file__).with_suffix(".md").write_text(reference(), "utf-8", newline="\n")
