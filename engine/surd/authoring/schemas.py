"""The JSON Schemas that let an editor complete and check exercise and quiz files."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from surd.bank.schema import ExerciseFields, QuizFields

# These sections may be written as their main field alone, such as an option as its text.
_SHORT_FORMS = ("OptionFields", "QuestionFields")


class _ForEditors(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema(quiz: bool = False) -> dict[str, Any]:
    """Draft 7 is the one that editors' YAML plugins all read."""
    schema = (QuizFields if quiz else ExerciseFields).model_json_schema(schema_generator=_ForEditors)
    sections = schema["$defs"]
    for section in (schema, *sections.values()):
        del section["title"]
        for name, field in section["properties"].items():
            if name not in section.get("required", ()):
                _allow_empty(field)
    for name in sections.keys() & _SHORT_FORMS:
        sections[name]["type"] = ["object", "string", "number", "boolean"]
    title = "Surd quiz" if quiz else "Surd exercise"
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": title, **schema}


def schema_text(quiz: bool = False) -> str:
    return json.dumps(json_schema(quiz), indent=2) + "\n"


def _allow_empty(field: dict[str, Any]) -> None:
    """A field that is left empty counts as not given, and an editor reads it as null."""
    if not field.get("default") and field.get("default") is not False:
        field.pop("default", None)
    if "anyOf" not in field:
        field["type"] = [*([field["type"]] if isinstance(field["type"], str) else field["type"]), "null"]
    elif {"type": "null"} not in field["anyOf"]:
        field["anyOf"].append({"type": "null"})
