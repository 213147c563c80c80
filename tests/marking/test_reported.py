"""Kinds of fault that users have reported against other graders. The cases are model-labelled."""

import json
from pathlib import Path

import pytest

import surd

CASES = [json.loads(line) for line in Path(__file__).with_name("reported.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_reported_fault_gets_its_right_verdict(case):
    options = {name: case[name] for name in ("kind", "tolerance", "form", "variables", "unit") if name in case}
    assert surd.expect(case["answer"], **options).mark(case["response"]).verdict == case["verdict"]
