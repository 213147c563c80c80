"""Reading one learner's YAML or JSON: `sheet`, `learner`, and `answers` from label to response."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from surd.errors import Fault, Place
from surd.grading.columns import Expectations
from surd.grading.problems import Problem, Trouble, quote
from surd.grading.submissions import Doubted, Submission
from surd.tables import Numeric, heading, read_text

SUFFIXES = frozenset({".yaml", ".yml", ".json"})
MAX_BYTES = 1_000_000

_MAX_DEPTH = 10
_NOT_ANSWERS = "This is not a learner's answers. It needs `sheet`, and `answers` with a response under each label."
_NOT_YAML = "This can't be read as YAML:"
_YAML_ADVICE = "Put a response that has brackets or signs in 'single quotes'."
_FIELDS = {"sheet": "sheet", "sheet code": "sheet", "code": "sheet", "answers": "answers"}
_FIELDS |= {"learner": "learner", "name": "learner", "email": "learner"}


class _JsonNumber(Numeric):
    """Its point is a decimal point, and no spreadsheet has been at it."""


class _Pairs(list[tuple[str, object, int | None]]):
    """A mapping as it was written, repeated keys included: key, value and line."""


def document_submissions(path: Path, expected: Expectations, problems: list[Problem]) -> list[Submission]:
    text = read_text(path, MAX_BYTES)
    read = _json if path.suffix.lower() == ".json" else _yaml
    documents = [one for whole in read(text, str(path)) for one in (whole if type(whole) is list else [whole])]
    if not documents:
        raise Fault("This file is empty.", Place(str(path)))
    return [_submission(document, str(path), expected, problems) for document in documents]


def _submission(document: object, file: str, expected: Expectations, problems: list[Problem]) -> Submission:
    if not isinstance(document, _Pairs):
        raise Fault(_NOT_ANSWERS, Place(file))
    codes, names, answers = [], [], _Pairs()
    for name, value, line in document:
        field = _FIELDS.get(heading(name))
        if field == "sheet":
            codes.append((_response(value), line))
        elif field == "learner":
            names.append(_response(value))
        elif field == "answers" and isinstance(value, _Pairs):
            answers += value
        elif field == "answers" and value:
            raise Fault(_NOT_ANSWERS, Place(file, line))
        elif field is None:
            answers.append((name, value, line))  # a label whose indentation was lost, or a stray field
    if len({code for code, _ in codes}) != 1:
        raise Fault("This file gives more than one `sheet`." if codes else _NOT_ANSWERS, Place(file))

    responses = dict.fromkeys(expected.labels, "")
    for name, value, line in answers:
        text, place = _response(value), Place(file, line)
        if (label := expected.label(name)) is None:
            message = f"{quote(name)} matches no part, so {quote(text)} was not marked."
            problems.append(Problem(Trouble.UNKNOWN_PART, message, place))
        elif text and responses[label] not in ("", text):
            why = f"The file gives two responses for {label}."
            responses[label] = Doubted(f"{responses[label]} | {text}", why)
            problems.append(Problem(Trouble.TWO_RESPONSES, f"{why} They go to review.", place))
        elif text:
            responses[label] = text
    return Submission(Place(file, codes[0][1]), codes[0][0], tuple(filter(None, names)), responses)


def _response(value: object) -> str:
    if isinstance(value, _Pairs):
        return ", ".join(f"{name}: {_response(item)}" for name, item, _ in value)
    if isinstance(value, list):
        items = [_response(item) for item in value]
        return (
            ", ".join(items) if all(re.fullmatch(r"\d*[A-Za-z]", item) for item in items) else f"[{', '.join(items)}]"
        )
    if isinstance(value, Numeric):
        return value
    # JSON can spell half a character, which no file could then hold.
    return "" if value is None else str(value).strip().encode("utf-8", "replace").decode()


def _json(text: str, file: str) -> Iterator[object]:
    def pairs(items: list[tuple[str, object]]) -> _Pairs:
        return _Pairs((_response(name), value, None) for name, value in items)

    try:
        document = json.loads(text, object_pairs_hook=pairs, parse_float=_JsonNumber, parse_int=str, parse_constant=str)
        _response(document)  # finds nesting that is too deep for us but not for the parser
    except json.JSONDecodeError as error:
        raise Fault(f"This is not valid JSON: {error.msg}.", Place(file, error.lineno)) from None
    except RecursionError:
        raise Fault(_NOT_ANSWERS, Place(file)) from None
    yield document


def _yaml(text: str, file: str) -> Iterator[object]:
    import yaml

    # YAML forbids tabs and no-break spaces as indentation, and one learner's editor shouldn't stop the whole class.
    text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), text.replace("\xa0", " "))

    def plain(node: yaml.Node, depth: int) -> object:
        if isinstance(node, yaml.ScalarNode):
            return "" if not node.style and node.value in ("~", "null") else node.value
        if depth > 1 and getattr(node, "flow_style", False) and not re.search("[\"']", typed := source(node)):
            return typed  # `[3, 5]` and `{1,5; 2}` are the learner's own notation
        if isinstance(node, yaml.SequenceNode):
            return [plain(item, depth + (depth > 0)) for item in node.value]
        return _Pairs(
            (source(name).strip("\"'"), plain(item, depth + 1), name.start_mark.line + 1) for name, item in node.value
        )

    def source(node: yaml.Node) -> str:
        return text[node.start_mark.index : node.end_mark.index]

    try:
        # The composer recurses in C, and an alias can stand for any amount, so look before composing.
        depth = 0
        for event in yaml.parse(text, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_DEPTH or isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
                line = event.start_mark.line + 1 if event.start_mark else None
                raise Fault(f"{_NOT_YAML} it isn't plain text. {_YAML_ADVICE}", Place(file, line))
        for node in yaml.compose_all(text, yaml.CBaseLoader):
            if document := plain(node, 0):
                yield document
    except yaml.YAMLError as error:
        # A bracket that is never closed is noticed lines later than it was opened.
        in_brackets = "flow" in str(getattr(error, "context", ""))
        mark = getattr(error, "context_mark" if in_brackets else "problem_mark", None)
        cause = getattr(error, "problem", None) or "it holds a control character"
        raise Fault(f"{_NOT_YAML} {cause}. {_YAML_ADVICE}", Place(file, mark.line + 1 if mark else None)) from None
