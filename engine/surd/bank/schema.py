"""The fields of exercise and quiz files. pydantic checks their shape, and describes it to editors as JSON Schema."""

import re
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    WithJsonSchema,
    model_validator,
)

from surd.bank.reading import Fields, Items, Node, Text, text_at
from surd.errors import Fault, Place, suggestion
from surd.exact import DOMAINS, Rational, ratio
from surd.marking import FORMS, KINDS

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


def _one_of(*words: str) -> Any:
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
Difficulty = Annotated[Text, _one_of(*DIFFICULTIES)]
Domain = Annotated[Text, _one_of(*DOMAINS)]
Symbols = Annotated[dict[Name, Domain], BeforeValidator(_symbols, json_schema_input_type=dict[str, Domain] | list[str])]
_RULES = {
    "type": "object",
    "properties": {rule: {"type": ["number", "string"]} for rule in ("places", "figures", "absolute", "relative")},
    "additionalProperties": False,
}
_RULE = {"anyOf": [{"const": "exact"}, _RULES]}
ToleranceNode = Annotated[Any, _checked_by(lambda node: node, {"anyOf": [_RULE, {"type": "array", "items": _RULE}]})]


class Section(BaseModel):
    """Fields with fixed names. One that is left empty counts as not given."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_empty_fields(cls, node: Any) -> Any:
        if not isinstance(node, Fields):
            return cls._from_short_form(node)
        known = cls._known()
        fields: dict[str, Any] = {}
        for name, value in node.items():
            folded = name.strip().lower().replace("-", "_").replace(" ", "_")
            if folded not in known or folded in fields:
                # Left for pydantic to refuse, under a name that carries the remedy.
                remedy = suggestion(name, known) or f" The fields here are {', '.join(known)}."
                if node.text and value == "":
                    remedy = " YAML cuts text in braces at each comma: put it in single quotes."
                fields[f"{name}\0{' Give it once.' if folded in fields else remedy}"] = value
            elif value != "":
                fields[folded] = value
        return fields

    @classmethod
    def _known(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def _from_short_form(cls, node: Any) -> Any:
        return node


class MistakeFields(Section):
    name: Name = Field(description="A short name, which reports count by.")
    answer: Written = Field(description="The formula for what a learner who makes this mistake gets.")
    feedback: Words = Field(description="What went wrong, without the answer.")
    credit: Share = Field(0, description="The share of the points that it earns.")
    when: Written | None = Field(None, description="A condition: the mistake exists only where it holds.")


class OptionFields(Section):
    text: Words
    right: Written | None = Field(None, description="A condition: the option is right where it holds.")
    feedback: Words | None = Field(None, description="Shown to a learner who picks it wrongly.")
    name: Name | None = Field(None, description="Counts a wrong pick as a named mistake in reports.")

    @classmethod
    def _from_short_form(cls, node: Any) -> Any:
        return {"text": node} if isinstance(node, Text) else node


class PartFields(Section):
    ask: Words = Field(description="The question.")
    kind: Annotated[Text, _one_of(*KINDS)] | None = Field(None, description="The kind of answer; number by default.")
    answer: Written | None = Field(None, description="A formula; for a text part, the model answer.")
    also: Formulas = Field([], description="Other formulas that are fully correct.")
    tolerance: ToleranceNode = Field(None, description="How close a response must be.")
    form: Annotated[Text, _one_of(*FORMS)] | None = Field(None, description="How the value must be written.")
    unit: Plain | None = Field(None, description="Words that may follow the number. With percent, 35 means 35%.")
    points: Amount = 1
    follow_through: Share | None = Field(None, description="The share earned by right work on a wrong earlier answer.")
    because: Name | None = Field(None, description="The earlier part that must be right for this one to earn points.")
    constant: bool = Field(False, description="Whether a fixed answer is the point.")
    mistakes: list[MistakeFields] = []
    options: list[OptionFields] = Field([], description="For choice and choices.")
    shuffle: bool = Field(True, description="Whether each variant has its own order of options.")
    items: Texts = Field([], description="For order: the items in their right order.")
    pairs: Annotated[list[tuple[Text, Text]], _checked_by(_pairs, {"type": ["object", "array"]})] = Field(
        [], description="For match: LEFT: RIGHT."
    )
    accept: Texts = Field([], description="For text: the phrases that are right.")
    rubric: Texts = Field([], description="For text: the points that a good answer makes.")
    solution: Words | None = Field(None, description="This part's working; generated from its formula if not given.")


class ExampleFields(Section):
    scenario: Name | None = None
    parameters: dict[Name, Written] = Field({}, description="Pinned parameters; the rest are drawn.")
    answers: dict[Name, Written] = Field({}, description="Typed as a learner would; for a choice, the option's text.")


class ExerciseFields(Section):
    """A Surd exercise."""

    title: Plain
    topics: Texts = []
    difficulty: Difficulty | None = None
    symbols: Symbols = Field({}, description="Names that stay symbolic.")
    scenarios: dict[Name, dict[Name, Plain]] = Field({}, description="One is drawn, and its fields become names.")
    parameters: dict[Name, Written] = Field({}, description="Name: formula, in order. Only these may draw.")
    values: dict[Name, Written] = Field({}, description="Name: formula, in order, worked out from the parameters.")
    require: Formulas = Field([], description="Conditions. A draw that fails one is drawn again.")
    tolerance: ToleranceNode = Field(None, description="The rule for parts that give none.")
    prompt: Words = Field(description="Jinja, then Markdown with $…$ maths.")
    parts: dict[Name, PartFields] = Field(min_length=1, description="Name: part, in order.")
    solution: Words | None = Field(None, description="The worked solution.")
    hints: Texts = Field([], description="Drills reveal these one at a time.")
    examples: dict[Name, ExampleFields] = Field({}, description="Pinned variants, with answers that must be correct.")


class QuestionFields(Section):
    exercise: Words | None = Field(None, description="An exercise's id or path.")
    pick: int = Field(1, ge=1, le=200, description="How many different exercises to pick.")
    folders: Texts = Field([], alias="from", description="The folders or exercises to pick from; all by default.")
    topic: Texts = Field([], description="Pick among exercises with any of these topics.")
    difficulty: Difficulty | None = None
    points: Amount | None = Field(None, description="Each exercise is scaled to this many points.")

    @classmethod
    def _from_short_form(cls, node: Any) -> Any:
        return {"exercise": node} if isinstance(node, Text) else node


class QuizFields(Section):
    """A Surd quiz."""

    title: Plain
    minutes: int | None = Field(None, ge=1, le=10_000, description="The time allowed in an exam.")
    present: Annotated[Text, _one_of("typed", "choice")] | None = Field(
        None, description="With choice, numbers become five-option questions."
    )
    questions: list[QuestionFields] = Field(min_length=1, max_length=200)


Checked = TypeVar("Checked", bound=Section)
_REMEDIES = {
    "missing": "'{}' is missing. Add it.",
    "too_short": "'{}' is empty. Give it at least one entry.",
    "list_type": "'{}' is a list. Start each entry on its own line with '- '.",
    "dict_type": "'{}' holds named entries. Write each on its own indented line, as NAME: VALUE.",
    "model_type": "'{}' holds fields. Write each on its own indented line, as FIELD: VALUE.",
    "bool_parsing": "'{}' is true or false. Write one of those.",
    "int_parsing": "'{}' is a whole number. Write only its digits.",
}


def checked(model: type[Checked], root: Fields) -> Checked:
    """The fields, or one fault that lists everything wrong with their shape."""
    try:
        return model.model_validate(root)
    except ValidationError as errors:
        faults = [_fault(error, root) for error in errors.errors(include_url=False, include_input=False)[:20]]
    # A misspelt field also makes the real one missing, so it comes first.
    first, *rest = sorted(faults, key=lambda fault: ("is missing" in fault.message, fault.place))
    raise Fault("\n".join([first.message, *map(str, rest)]), first.place)


def place_of(root: Node, *path: str | int) -> Place:
    """The line of the deepest entry along this path."""
    node, place = root, root.place
    for step in path:
        if isinstance(node, Items) and isinstance(step, int) and step < len(node):
            node = node[step]
            place = node.place
        elif isinstance(node, Fields) and (key := next((k for k in node if step in (k, k.lower())), None)):
            node, place = node[key], key.place
    return place


def _fault(error: Any, root: Fields) -> Fault:
    *path, last = error["loc"] or ("",)
    name, _, remedy = str(last).partition("\0")
    place = place_of(root, *path, last if isinstance(last, int) else name)
    field = name if isinstance(last, str) else f"entry {last + 1} of {path[-1]}"
    if error["type"] == "extra_forbidden":
        return Fault(f"unknown field '{name}'.{remedy}", place)
    if error["type"] in _REMEDIES:
        return Fault(_REMEDIES[error["type"]].format(field), place)
    message = error["msg"].removeprefix("Value error, ")
    return Fault(f"{field}: {message}{'' if message.endswith('?') else '.'}", place)
