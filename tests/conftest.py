import csv
import io
import os
import sys
import textwrap
from typing import NamedTuple

import pytest
from hypothesis import settings

from surd.cli.main import run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class Run(NamedTuple):
    exit_code: int
    stdout: str
    stderr: str


@pytest.fixture
def surd(capsys, monkeypatch):
    """Run a command line in this process."""

    def command(*arguments, input=""):
        capsys.readouterr()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(input.encode()), encoding="utf-8"))
        with pytest.raises(SystemExit) as ended:
            run([str(argument) for argument in arguments])
        return Run(ended.value.code or 0, *capsys.readouterr())

    return command


@pytest.fixture
def load():
    def read(path):
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return read


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skips_in_ci((yield))


def _no_skips_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skipped test: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def exercise():
    """Load an exercise from YAML, which may leave out the title, the prompt and the parts."""
    from surd.bank import read_exercise

    def load(source):
        source = textwrap.dedent(source).strip("\n") + "\n"
        filling = {"title": "A test", "prompt": "Look.", "parts": "{only: {ask: How much, answer: 1}}"}
        source += "".join(f"{name}: {text}\n" for name, text in filling.items() if f"\n{name}:" not in f"\n{source}")
        return read_exercise(source, "test", "test.yaml")

    return load
