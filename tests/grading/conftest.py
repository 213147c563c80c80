import csv
import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from surd.worksheets import read_key, write_worksheets

EXERCISE = """\
title: Two bills
parameters:
  a: integer(11, 40)
  b: integer(141, 190)
require: [(a + b) / 7 != floor((a + b) / 7)]
prompt: One bill is {{ a }} dollars and another is {{ b }} dollars.
parts:
  total:
    ask: What is the total?
    answer: a + b
    mistakes:
      - name: subtracted
        answer: b - a
        feedback: That is the difference.
  share:
    ask: Seven people share it. What does each pay?
    answer: total / 7
    tolerance: {places: 2}
    points: 2
  gap:
    ask: What is the first minus the second?
    answer: a - b
solution: Add the bills, to get {{ total }}.
"""
ROSTER = """\
First name,Last name,Email address
Zoë,Müller,zoe@example.org
José,Núñez,jose@example.org
Ada,King,ada@example.org
"""


@dataclass
class Class:
    """Sheets that were issued, with the answers worked out here, apart from the solver."""

    folder: Path
    codes: list
    names: list
    bills: list

    def right(self, at):
        a, b = self.bills[at]
        return [str(a + b), f"{(a + b) / 7:.2f}", str(a - b)]

    def row(self, at, *responses):
        return [self.codes[at], self.names[at], *(responses or self.right(at))]

    def table(self):
        """Zoë is right, José subtracts and follows through, and Ada gets one part and leaves one blank: 4, 2, 1."""
        a, b = self.bills[1]
        return [
            ["sheet", "learner", "1a", "1b", "1c"],
            self.row(0),
            self.row(1, str(b - a), f"{(b - a) / 7:.2f}", str(a - b)),
            self.row(2, self.right(2)[0], "0.5", ""),
        ]


@pytest.fixture(scope="session")
def issue(tmp_path_factory):
    def write(roster=ROSTER, exercise=EXERCISE, copies=None):
        home = tmp_path_factory.mktemp("class")
        (home / "bills.yaml").write_text(exercise, "utf-8")
        (home / "class.csv").write_text(roster, "utf-8")
        who = {"copies": copies} if copies else {"roster": home / "class.csv"}
        issued = write_worksheets(home / "bills.yaml", home / "quiz", seed=1, **who)
        drawn = [sheet.variants[0].parameters for sheet in read_key(home / "quiz").sheets()]
        names = [learner.name for learner in issued.sheets.values()]
        return Class(home / "quiz", list(issued.sheets), names, [(one.get("a"), one.get("b")) for one in drawn])

    write.exercise = EXERCISE
    return write


@pytest.fixture(scope="session")
def class_(issue):
    return issue()


@pytest.fixture
def save(tmp_path):
    def write(rows, name="answers.csv", encoding="utf-8", **dialect):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        with path.open("w", encoding=encoding, newline="") as file:
            csv.writer(file, **dialect).writerows(rows)
        return path

    return write


@dataclass
class Graded:
    data: dict
    stderr: str

    @property
    def scores(self):
        return [(learner["learner"], learner["score"]) for learner in self.data["learners"]]

    @property
    def verdicts(self):
        return [[part["verdict"] for part in learner["parts"]] for learner in self.data["learners"]]

    def problems(self, kind):
        return [problem for problem in self.data["problems"] if problem["kind"] == kind]


@pytest.fixture
def grade(surd, class_):
    def run(*arguments, of=class_):
        done = surd("grade", of.folder, *arguments, "--json")
        assert done.exit_code == 0, done.stderr
        return Graded(json.loads(done.stdout), done.stderr)

    return run
