import json
import re
from importlib import resources
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from surd.authoring.schemas import json_schema
from surd.bank import Bank

STARTERS = sorted(Path(str(resources.files("surd.templates"))).glob("authoring/*.yaml"))
VALIDATORS = {quiz: Draft7Validator(json_schema(quiz)) for quiz in (False, True)}
LEAST = "title: T\nprompt: P\n"


def complaints(source, quiz=False):
    """What an editor says, which reads YAML 1.2 and makes JSON of it."""
    data = json.loads(json.dumps(YAML(typ="safe", pure=True).load(source), default=str))
    return [f"{error.json_path}: {error.message[:200]}" for error in VALIDATORS[quiz].iter_errors(data)]


@pytest.mark.parametrize("path", [*STARTERS, *(entry.path for entry in Bank().entries.values())], ids=lambda p: p.name)
def test_every_bundled_file_validates_as_an_editor_reads_it(path):
    assert complaints(path.read_text("utf-8"), quiz=path.name.endswith("quiz.yaml")) == []


@pytest.mark.parametrize(
    "source",
    [
        LEAST,
        LEAST + "parts: {a: {answer: 1}}",
        LEAST + "parts: {a: {ask: So, anser: 1}}",
        LEAST + "parts: {a: {ask: So, kind: numeral}}",
        LEAST + "parts: {a: {ask: So, tolerance: {place: 2}}}",
        LEAST + "parts: {a: {ask: So, options: [{text: A, correct: true}]}}",
        LEAST + "difficulty: fiendish\nparts: {a: {ask: So, answer: 1}}",
    ],
)
def test_the_schema_refuses_what_surd_refuses(source):
    assert complaints(source)


def test_the_schema_allows_short_forms_and_empty_fields(exercise):
    source = (
        LEAST
        + "topics: mae\nhints:\nvalues:\nparts: {a: {ask: So, kind: choice, options: [No, 2, {text: A, right: true}]}}"
    )
    assert len(exercise(source).parts["a"].options) == 3
    assert complaints(source) == []
    assert complaints("title: T\nquestions: [one, {pick: 2, from: [a, b]}]", quiz=True) == []


@pytest.mark.parametrize(("options", "field"), [((), "parts"), (("--quiz",), "questions")])
def test_the_command_writes_a_valid_schema(surd, tmp_path, options, field):
    schema = json.loads(surd("schema", *options).stdout)
    Draft7Validator.check_schema(schema)
    assert field in schema["required"]
    surd("schema", *options, "--out", tmp_path / "s.json")
    assert json.loads((tmp_path / "s.json").read_text("utf-8")) == schema


@pytest.mark.parametrize(
    ("arguments", "file"),
    [
        ((), "exercise.yaml"),
        (("week 1/v1.2",), "week 1/v1.2.yaml"),
        (("mine.yml",), "mine.yml"),
        (("mock", "--quiz"), "mock.quiz.yaml"),
        (("mock.quiz.yaml",), "mock.quiz.yaml"),
    ],
)
def test_the_starter_names_a_schema_that_is_beside_it(surd, write, arguments, file):
    assert surd("new", *arguments).exit_code == 0
    address = re.match(r"# yaml-language-server: \$schema=(\S+)", Path(file).read_text("utf-8"))[1]
    assert json.loads((Path(file).parent / address).read_text("utf-8")) == json_schema(".quiz" in file)


@pytest.mark.parametrize(("name", "variants"), [("exercise.yaml", 500), ("mock.quiz.yaml", 5)])
def test_the_starter_passes_the_check(surd, write, name, variants):
    surd("new", name)
    result = surd("check", name, "--strict", "--variants", variants)
    assert (result.exit_code, result.stderr) == (0, "")


def test_nothing_is_overwritten(surd, write):
    for name in ("mine.yaml", "exercise.schema.json"):
        Path(name).write_text("my work", "utf-8")
    assert "exists already" in surd("new", "mine").stderr
    assert surd("schema", "--out", "mine.yaml").exit_code == 1
    assert surd("new", ".").exit_code == 1
    assert surd("new", "other").exit_code == 0
    assert [Path(name).read_text("utf-8") for name in ("mine.yaml", "exercise.schema.json")] == ["my work"] * 2
