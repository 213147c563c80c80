import json
import textwrap
from pathlib import Path

import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write YAML to a file in a fresh working folder. An exercise may leave out its title and prompt."""
    monkeypatch.chdir(tmp_path)

    def written(source, name="made.yaml"):
        source = textwrap.dedent(source).strip("\n") + "\n"
        filling = {"title": "Made for a test"} | ({} if ".quiz" in name else {"prompt": "Look."})
        source += "".join(f"{key}: {text}\n" for key, text in filling.items() if f"\n{key}:" not in f"\n{source}")
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(source, "utf-8")
        return name

    return written


@pytest.fixture
def checked(write, surd):
    """The JSON report on one file."""

    def report(source, *options, name="made.yaml"):
        result = surd("check", write(source, name), "--json", *options)
        whole = json.loads(result.stdout)
        assert result.exit_code == (1 if whole["faults"] else 0)
        return whole["files"][0]

    return report
