import pytest

EXERCISE = """\
title: A product
parameters:
  a: integer(101, 999)
  b: integer(101, 999)
prompt: The sides are {{ a }} and {{ b }}.
parts:
  area:
    ask: What is the area?
    answer: a * b
  third:
    ask: What is a third of the first side?
    answer: a / 3
    tolerance: {places: 1}
examples:
  square:
    parameters: {a: 200, b: 200}
    answers: {area: 40000, third: 66.7}
"""


@pytest.fixture
def exercise(tmp_path, monkeypatch):
    """An exercise file in the working folder."""
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "product.yaml").write_text(EXERCISE, "utf-8")
    return path


@pytest.fixture
def contents():
    return lambda folder: {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
