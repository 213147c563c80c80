"""The modules that CONTRIBUTING.md shows do add a function, a kind and a platform, with no other change."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
HOMES = {"means.py": "formulas/functions", "yes_no.py": "marking/kinds", "titles.py": "export/formats"}
EXERCISE = """
title: Round trip
prompt: Out at 30, back at 60.
parts:
  speed: {ask: Mean speed, answer: 'harmonic_mean([30, 60])'}
  fast: {ask: Over 45, kind: yes-no, answer: '"yes" if speed > 45 else "no"'}
"""


def test_each_addition_is_one_module(tmp_path):
    for source, target in (("engine/surd", "surd"), ("exercises", "surd/exercises"), ("templates", "surd/templates")):
        shutil.copytree(ROOT / source, tmp_path / target)
    for name, code in re.findall(
        r'```python title="(.+)"\n((?:.*\n)*?)```', (ROOT / "CONTRIBUTING.md").read_text("utf-8")
    ):
        (tmp_path / "surd" / HOMES[name] / name).write_text(code, "utf-8")
    (tmp_path / "trip.yaml").write_text(EXERCISE, "utf-8")

    def surd(line):
        ended = subprocess.run(
            [sys.executable, "-m", "surd", *line.split()], cwd=tmp_path, capture_output=True, text=True
        )
        assert ended.returncode == 0, ended.stderr
        return ended.stdout

    surd("worksheet trip.yaml --out sheets")
    assert (tmp_path / "sheets/model-answers.csv").read_text("utf-8-sig").strip().endswith(",40,no")
    assert "100%" in surd("grade sheets sheets/model-answers.csv")
    surd("export trip.yaml --format titles --out titles.txt")
    assert (tmp_path / "titles.txt").read_text("utf-8") == "Round trip\n"
