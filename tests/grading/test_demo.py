import subprocess
import sys
from pathlib import Path

DEMO = [sys.executable, Path(__file__).parents[2] / "examples" / "demo.py"]


def test_the_demo_grades_right_and_wrong_answers_and_can_run_again(tmp_path, load):
    for _ in range(2):
        subprocess.run(DEMO, cwd=tmp_path, check=True, capture_output=True)
    percentages = [float(row["percent"]) for row in load(tmp_path / "demo/results/gradebook.csv") if row["percent"]]
    assert len(percentages) == 23
    assert min(percentages) < 60 < 80 < max(percentages)


def test_the_demo_leaves_someone_elses_folder_alone(tmp_path):
    (tmp_path / "demo").mkdir()
    (tmp_path / "demo/mine.txt").write_bytes(b"mine")
    assert subprocess.run(DEMO, cwd=tmp_path, capture_output=True).returncode == 1
    assert [path.name for path in (tmp_path / "demo").iterdir()] == ["mine.txt"]
