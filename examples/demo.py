"""Write worksheets for a sample class into ./demo, make up their answers, right and wrong, and grade them."""

import random
import shutil
import subprocess
import sys
from pathlib import Path

from surd.exact import fixed, is_number
from surd.marking import Shape, letter
from surd.solving import SolvedPart
from surd.worksheets import FormRow, read_key, write_answers

DEMO = Path("demo")
MARKER = DEMO / ".made-by-the-demo"
EXERCISES = ["error-analysis/three-summaries", "error-objectives/two-forecasts", "error-objectives/zero-payments"]
NAMES = (
    "Ada Ben Chen Dana Émile Farah Gus Hana Ivo José Kim Lena Malik Noor Omar Pia Quinn Rosa Sam Tomás Uma Vik Wen Zoë"
)


def surd(*arguments: object) -> None:
    words = [str(argument) for argument in arguments]
    print("\n$ surd", *words, flush=True)
    if status := subprocess.run([sys.executable, "-m", "surd", *words]).returncode:
        sys.exit(status)


def response(part: SolvedPart, skill: float, dice: random.Random) -> str:
    """What a learner of this skill might type: the answer, a named mistake, some other slip, or nothing."""
    expected = part.expected
    if dice.random() < skill:
        return expected.model_answer()
    if part.shape is Shape.PICK_ONE:
        return letter(dice.choice([at for at in range(len(part.options)) if at != expected.answer]))
    if part.mistakes and dice.random() < 0.7:
        return expected.with_answer(dice.choice(part.mistakes).value).model_answer()
    if is_number(expected.answer) and dice.random() < 0.7:
        return fixed(expected.answer + dice.randint(1, 9), 1)
    return ""


def make_up_answers(sheets: Path, path: Path) -> None:
    dice = random.Random(1)
    rows = []
    for sheet in read_key(sheets).sheets():
        skill = dice.triangular(0.25, 1, 0.9)
        responses = {label: response(part, skill, dice) for label, _, part in sheet.parts()}
        rows.append(FormRow(sheet.code, sheet.learner, responses))
    # What happens in every real class: a spreadsheet makes a date of a fraction, someone writes words, one is away.
    rows[3] = rows[3]._replace(responses={**rows[3].responses, "1a": "4-Mar"})
    rows[7] = rows[7]._replace(responses={**rows[7].responses, "1b": "fourteen or so"})
    write_answers(path, rows[:-1])


def main() -> None:
    if MARKER.exists():
        shutil.rmtree(DEMO)
    elif DEMO.exists():
        sys.exit(f"{DEMO} exists, and this script didn't make it. Move it, or run the demo in another folder.")
    DEMO.mkdir()
    MARKER.touch()
    roster, sheets, answers, results = (DEMO / name for name in ("class.csv", "quiz", "answers.csv", "results"))
    lines = [f"{name} Sample,learner{number}@example.org" for number, name in enumerate(NAMES.split(), 1)]
    roster.write_text("\n".join(["name,email", *lines, ""]), encoding="utf-8-sig")

    surd("worksheet", *EXERCISES, "--roster", roster, "--title", "Quiz 1", "--seed", "demo", "--out", sheets)
    make_up_answers(sheets, answers)
    surd("grade", sheets, answers, "--out", results)
    print(f"\nOpen {sheets / 'class.html'}, {results / 'report.html'} and the pages in {results / 'feedback'}.")


if __name__ == "__main__":
    main()
