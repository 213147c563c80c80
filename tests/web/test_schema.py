"""schemathesis, on ids that exist as well as on those that don't."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]
# These end what the others work on, so they come last.
ENDINGS = ("/skip", "/hand-in", "/result", "/close", "/release", "/link")


@pytest.mark.parametrize("who", ["ana", "teacher"])
def test_no_request_to_the_api_is_a_server_error(classroom, connect, who, monkeypatch):
    monkeypatch.setattr("surd.web.limits.Allowance.spend", lambda *_: 0)
    client, teacher = connect(getattr(classroom, who)), connect(classroom.teacher)
    client.post("/api/practice", json={"within": ["course/sum"]})
    client.post("/api/sittings", json={"quiz": "course/test"})
    teacher.post("/api/teach/homework", json={"quiz": "course/test", "due": "2031-04-01T00:00Z"})
    teacher.post("/api/teach/assignments/1/open")
    connect(classroom.bjorn).post("/api/assignments/1/start")
    schema = schemathesis.openapi.from_dict(client.get("/openapi.json").json())
    operations = [each.ok() for each in schema.get_all_operations()]
    operations = [each for each in operations if each.path.startswith("/api/teach") == (who == "teacher")]
    existing = {"id": 1, "number": 1, "part": 0, "learner": 1}
    succeeded = set()

    for operation in sorted(operations, key=lambda each: each.path.endswith(ENDINGS)):
        cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode])

        @settings(max_examples=15, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(cases, st.booleans())
        def send(case, as_generated):
            if not as_generated:
                case.path_parameters = {name: existing[name] for name in case.path_parameters or {}}
                if isinstance(case.body, dict) and "quiz" in case.body:
                    case.body["quiz"] = "course/test"
            response = case.call(base_url=classroom.url, cookies=dict(client.cookies))
            case.validate_response(response, checks=CHECKS)
            if response.status_code < 300:
                succeeded.add(case.operation.label)

        send()
    assert len(succeeded) > 0.7 * len(operations)
