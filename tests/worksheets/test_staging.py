from pathlib import Path

import pytest

from surd.errors import Fault
from surd.worksheets import staged


def test_a_file_that_windows_has_locked_undoes_the_moves_before_it(tmp_path, monkeypatch, contents):
    for name in ("b.csv", "c.csv", "stale.csv"):
        (tmp_path / name).write_bytes(b"old")
    before = contents(tmp_path)
    replace = Path.replace

    def locked(source, target):
        if target == tmp_path / "c.csv":
            raise PermissionError(13, "The process cannot access the file")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", locked)
    with (
        pytest.raises(Fault, match=r"c\.csv: .*open in Excel"),
        staged(tmp_path, lambda: [tmp_path / "stale.csv"]) as new,
    ):
        for name in ("a.csv", "b.csv", "c.csv"):
            (new / name).write_bytes(b"new")
    assert contents(tmp_path) == before


def test_a_folders_other_files_are_left_alone(tmp_path, contents):
    (tmp_path / "pages").mkdir()
    (tmp_path / "pages/mine.txt").write_bytes(b"mine")
    with staged(tmp_path) as new:
        (new / "pages").mkdir()
        (new / "pages/a.html").write_bytes(b"new")
    assert contents(tmp_path) == {"pages/mine.txt": b"mine", "pages/a.html": b"new"}


def test_a_folder_in_a_files_place_is_refused_and_kept(tmp_path, contents):
    (tmp_path / "a.csv").mkdir()
    (tmp_path / "a.csv/mine.txt").write_bytes(b"mine")
    with pytest.raises(Fault), staged(tmp_path) as new:
        (new / "a.csv").write_bytes(b"new")
    assert contents(tmp_path) == {"a.csv/mine.txt": b"mine"}
