"""Grading 200 and 2,000 learners on the sheet of the 16 lesson problems, with a quarter of the answers wrong."""

import random
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import handwritten
from measure import SURD, Cost, Row, call, process
from surd.bank import Bank
from surd.exact import fixed, is_number, to_sympy
from surd.marking import Shape, letter
from surd.solving import SolvedPart, draw_quiz
from surd.worksheets import FormRow, Learner, Plan, Sheet, new_code, read_key, write_answers
from surd.worksheets.key import recorded

SMALL, LARGE = 200, 2000
LESSONS = {
    "error-analysis": """compare-two-models hidden-subgroup-gap calibration-bands three-summaries pooled-or-equal
        cancelling-errors choose-a-metric band-pattern""",
    "error-objectives": """one-large-claim two-forecasts zero-payments best-constants mae-and-mse which-forecast
        median-interval median-interval-with-zeros""",
}


def wrong(part: SolvedPart, dice: random.Random) -> str:
    """Half the time a named mistake, and else a near miss, which sets off the search for follow-through."""
    expected = part.expected
    if part.shape is not Shape.TYPED:
        others = [letter(at) for at in range(len(expected.options))]
        return dice.choice([one for one in others if one != expected.model_answer()])
    if part.mistakes and dice.random() < 0.5:
        return expected.with_answer(dice.choice(part.mistakes).value).model_answer()
    return fixed(expected.answer + dice.randint(1, 9), 2) if is_number(expected.answer) else str(dice.randint(900, 999))


def make_class(folder: Path, learners: int) -> int:
    """Write a key and the class's answers, and give the number of cells. Grading reads no page, so none is made."""
    problems = [f"{lesson}/{name}" for lesson, names in LESSONS.items() for name in names.split()]
    plan = Plan(Bank().quiz(problems), "benchmark")
    dice = random.Random(1)
    rows: dict[str, FormRow] = {}
    sheets = (
        Sheet(new_code(plan.seed, number, rows), Learner(f"Learner {number}"), draw_quiz(plan.quiz, plan.seed, number))
        for number in range(learners)
    )
    folder.mkdir()
    for sheet in recorded(sheets, folder / "key.json", plan):
        responses = {
            label: wrong(part, dice) if dice.random() < 0.25 else part.expected.model_answer()
            for label, _, part in sheet.parts()
        }
        rows[sheet.code] = FormRow(sheet.code, sheet.learner, responses)
    write_answers(folder / "answers.csv", list(rows.values()))
    return sum(len(row.responses) for row in rows.values())


def baseline(folder: Path) -> Cost:
    """What `mark_number` takes for a cell, on the numeric parts of the first sheets."""
    dice = random.Random(2)
    key = read_key(folder)
    cells = [
        (to_sympy(part.expected.answer), wrong(part, dice) if dice.random() < 0.25 else part.expected.model_answer())
        for code in list(key.learners)[:20]
        for _, _, part in key.sheet(code).parts()
        if part.shape is Shape.TYPED and is_number(part.expected.answer)
    ]
    # Once only: sympy would find every later round in its cache, which a class's different numbers are not in.
    handwritten.mark_number(to_sympy(1), "1.5")
    return call(lambda: [handwritten.mark_number(*cell) for cell in cells], repeat=1, per=len(cells))


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        make_class(small, SMALL)
        cells = make_class(large, LARGE)

        def grade(folder: Path, *options: object, repeat: int = 1) -> Cost:
            return process([*SURD, "grade", folder, folder / "answers.csv", *options], repeat)

        few, many = grade(small, repeat=2), grade(large, repeat=2)
        per_cell = Cost(many.seconds / cells, many.megabytes)
        yield Row(f"Grade {LARGE:,} learners, per cell", per_cell, "sympy's mark_number", baseline(small), 10, 300)
        yield Row(f"Grade {LARGE:,} learners", many, f"12 × {SMALL} learners", Cost(12 * few.seconds), 1, 300)
        shutil.copy(large / "key.json", large / "key-1.json")
        key = (large / "key.json").read_text(encoding="utf-8")
        (large / "mended.json").write_text(key.replace('"previous":null', '"previous":"key-1.json"', 1), "utf-8")
        again = process([*SURD, "grade", large / "mended.json", large / "answers.csv"])
        yield Row(f"Grade {LARGE:,} after a rekey", again, "grading twice", Cost(2 * many.seconds), None, 300)
        few, many = (grade(folder, "--out", folder / "results") for folder in (small, large))
        yield Row(f"Grade {LARGE:,} with --out", many, f"12 × {SMALL} learners", Cost(12 * few.seconds), 1, 500)
