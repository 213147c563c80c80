"""What a field may hold, each with its check of a YAML node and its JSON Schema."""

import re
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator, WithJsonSchema

from surd.bank.reading import Fields, Items, Node, Text, text_at
from surd.errors import suggestion
from surd.exact import DOMAINS, Rational, ratio

DIFFICULTIES = ("easy", "medium", "hard")
_SCALAR = {"type": ["string", "number", "boolean"]}


def _text(node: Node) -> Text:
    if not isinstance(node, Text):
        raise ValueError("YAML reads this as a list or as fields, not as text. Put the whole text in single quotes")
    if node.is_cut:
        raise ValueError(
            "YAML takes ' #' for the start of a comment, and drops the rest. Put the text in single quotes"
        )
    return node


def _plain(node: Node) -> Text:
    if "{{" in _text(node):
        raise ValueError("this is plain text, so {{ }} would be printed as it is. Move the value to the prompt")
    return _text(node)


def _as_written(node: Node) -> Text:
    """A formula. YAML would cut one that starts with a bracket at its commas, so it is taken from the file itself."""
    if isinstance(node, Text):
        return node
    if node.text:
        return text_at(node.text, node.place)
    if isinstance(node, Items):
        return text_at(f"[{', '.join(map(_as_written, node))}]", node.place)
    raise ValueError("YAML reads this as fields, not as a formula. Put the whole formula in single quotes")


def _listed(node: Any) -> Any:
    if isinstance(node, Items) and node.text:
        for before, after in pairwise(item for item in node if isinstance(item, Text)):
            pair = f"{before},{after}"
            if re.fullmatch(r"[^(]*(?<![\w.])\d{1,3},\d{3}(?!\d)[^)]*", pair) and pair in node.text:
                raise ValueError(f"YAML cuts '{pair[:30]}' in two. Put it in single quotes, or a space after the comma")
    return [node] if isinstance(node, Text) else node


def _formulas(node: Any) -> Any:
    """A list of formulas, put together again where `[round(x, 2), y]` was cut at each comma."""
    if isinstance(node, Text) and node.in_brackets and _is_one_list(node):
        pieces = [text_at(piece, node.place) for piece in node.strip()[1:-1].split(",")]
    elif isinstance(node, Items) and node.text:
        pieces = list(map(_as_written, _listed(node)))
    else:
        return _listed(node)
    whole: list[Text] = []
    for piece in pieces:
        if whole and _depths(whole[-1])[-1] > 0:
            whole[-1] = text_at(f"{whole[-1]}, {piece}", whole[-1].place)
        else:
            whole.append(piece)
    return whole


def _depths(text: str) -> list[int]:
    return [0, *accumulate(1 if bracket in "([" else -1 for bracket in re.findall(r"[][()]", text))]


def _is_one_list(text: str) -> bool:
    return text.rstrip().endswith("]") and 0 not in _depths(text)[1:-1]


def _amount(node: Node) -> Rational:
    found = re.fullmatch(r"(\d{1,6}/0*[1-9]\d{0,5}|\d{1,6}(?:\.\d{0,9})?|\.\d{1,9}) ?(%?)", _as_written(node).strip())
    if not found:
        raise ValueError(f"'{node[:30]}' is not an amount. Write one like 2, 0.5 or 1/2")  # type: ignore[index]
    amount = Fraction(found[1]) / (100 if found[2] else 1)
    return ratio(amount.numerator, amount.denominator)


def _share(node: Node) -> Rational:
    if (share := _amount(node)) > 1:
        raise ValueError("this is a share of the part's points. Give one from 0 to 1, such as 1/2")
    return share


def one_of(*words: str) -> Any:
    def check(node: Node) -> Text:
        word = _as_written(node).strip().lower()
        if word not in words:
            raise ValueError(
                f"'{word[:30]}' is not one of {', '.join(words)}.{suggestion(word, words) or ' Choose one'}"
            )
        return text_at(word, node.place)

    return PlainValidator(check, json_schema_input_type=Annotated[str, WithJsonSchema({"enum": list(words)})])


def _checked_by(check: Any, schema: dict[str, Any]) -> PlainValidator:
    return PlainValidator(check, json_schema_input_type=Annotated[Any, WithJsonSchema(schema)])


def _symbols(node: Any) -> Any:
    return node if isinstance(node, Fields) else {_text(name): text_at("real", name.place) for name in _listed(node)}


def _pairs(node: Node) -> list[tuple[Text, Text]]:
    pairs: list[Any] = []
    for item in node if isinstance(node, Items) else [node]:
        pairs.extend(item.items() if isinstance(item, Fields) else [item])
    if not all(isinstance(pair, tuple | Items) and len(pair) == 2 for pair in pairs):
        raise ValueError("each pair has two sides. Write one on each line, as LEFT: RIGHT")
    return [(_text(left), _text(right)) for left, right in pairs]


Words = Annotated[Text, _checked_by(_text, _SCALAR)]
Plain = Annotated[Text, _checked_by(_plain, _SCALAR)]
Name = Annotated[Text, _checked_by(_text, {"type": "string"})]
Written = Annotated[Text, _checked_by(_as_written, {"type": [*_SCALAR["type"], "array", "object"]})]
Amount = Annotated[Rational, _checked_by(_amount, {"type": ["number", "string"]})]
Share = Annotated[Rational, _checked_by(_share, {"type": ["number", "string"]})]
Texts = Annotated[list[Words], BeforeValidator(_listed, json_schema_input_type=list[Words] | Words)]
Formulas = Annotated[list[Written], BeforeValidator(_formulas, json_schema_input_type=list[Written] | Words)]
Pairs = Annotated[list[tuple[Text, Text]], _checked_by(_pairs, {"type": ["object", "array"]})]
Difficulty = Annotated[Text, one_of(*DIFFICULTIES)]
Domain = Annotated[Text, one_of(*DOMAINS)]
Symbols = Annotated[dict[Name, Domain], BeforeValidator(_symbols, json_schema_input_type=dict[str, Domain] | list[str])]
_RULES = {
    "type": "object",
    "properties": {rule: {"type": ["number", "string"]} for rule in ("places", "figures", "absolute", "relative")},
    "additionalProperties": False,
}
_RULE = {"anyOf": [{"const": "exact"}, _RULES]}
ToleranceNode = Annotated[Any, _checked_by(lambda node: node, {"anyOf": [_RULE, {"type": "array", "items": _RULE}]})]
