"""Exports for Moodle and Canvas, as whole commands."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import HERE, SURD, Row, process

JOBS = (
    ("200 variants of payments.yaml", HERE / "payments.yaml", 200),
    ("2,000 variants of payments.yaml", HERE / "payments.yaml", 2000),
    ("50 variants of each of 16 exercises", HERE / "lessons.quiz.yaml", 50),
)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        for format, file in (("moodle", "bank.xml"), ("canvas", "quiz.zip")):
            for work, what, copies in JOBS:
                command = (*SURD, "export", what, "--format", format, "--copies", copies, "--out", Path(scratch, file))
                yield Row(f"`surd export --format {format}`, {work}", process(command))
