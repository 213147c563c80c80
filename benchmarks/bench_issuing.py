"""Starting up, and issuing sheets as HTML and Markdown."""

import sys
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import handwritten
import surd
from measure import HERE, SURD, Cost, Row, call, process

PAYMENTS = HERE / "payments.yaml"
LESSONS = ("error-analysis/compare-two-models", "error-objectives/zero-payments", "inference/chi-squared-fit")


def twelve_times(tenth: Cost) -> tuple[Cost, float, float]:
    """What ten times the work may cost: the time to beat, the goal, and the most memory."""
    return Cost(12 * tenth.seconds), 1, 12 * (tenth.megabytes or 0)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        folders = (Path(scratch) / str(number) for number in count())

        def issue(*arguments: object, repeat: int = 1) -> Cost:
            return process(lambda _: [*SURD, "worksheet", *arguments, "--out", next(folders)], repeat)

        sympy = process([sys.executable, "-c", "import sympy"], 7)
        yield Row("`surd --help`", process([*SURD, "--help"], 7), "`import sympy`", sympy, 1)
        yield Row("`surd list`", process([*SURD, "list"], 7), "`import sympy`", sympy, 1)
        yield Row("One sheet of `payments.yaml`, cold", issue(PAYMENTS, repeat=7), "`import sympy`", sympy, 0.5)
        yield Row("One sheet of three exercises, cold", issue(*LESSONS, repeat=7), "`import sympy`", sympy, 0.5)
        sixteen = issue(HERE / "lessons.quiz.yaml", repeat=7)
        yield Row("One sheet of the 16 lesson problems, cold", sixteen, "`import sympy`", sympy, 0.5)

        script = process(lambda _: [sys.executable, HERE / "handwritten.py", 2000, next(folders)], 3)
        work = "2,000 copies of `payments.yaml` with solutions"
        yield Row(work, issue(PAYMENTS, "--copies", 2000, repeat=3), "`handwritten.py`", script, 2, 250)
        yield Row(
            "The same as Markdown", issue(PAYMENTS, "--copies", 2000, "--format", "md"), "`handwritten.py`", script
        )
        yield Row(
            "300 copies from Python",
            call(lambda: surd.write_worksheets(PAYMENTS, next(folders), copies=300)),
            "`handwritten.py`",
            call(lambda: handwritten.write_sheets(300, next(folders))),
        )

        few, many = (issue(*[PAYMENTS] * exercises, "--copies", 100) for exercises in (8, 80))
        yield Row("100 sheets of 80 exercises", many, "12 × sheets of 8", *twelve_times(few))

        whole_bank = sorted({summary.id.partition("/")[0] for summary in surd.Bank().summaries()})
        few, many = (issue(*whole_bank, "--copies", copies) for copies in (5, 50))
        yield Row("50 sheets of the whole bank, with plots", many, "12 × 5 sheets", *twelve_times(few))
