"""The fields of exercise and quiz files. pydantic checks their shape, and describes it to editors as JSON Schema."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from surd.bank.field_types import (
    Amount,
    Difficulty,
    Formulas,
    Name,
    Pairs,
    Plain,
    Share,
    Symbols,
    Texts,
    ToleranceNode,
    Words,
    Written,
    one_of,
)
from surd.bank.reading import Fields, Items, Node, Text
from surd.errors import Fault, Place, suggestion
from surd.marking import FORMS, KINDS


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
    kind: Annotated[Text, one_of(*KINDS)] | None = Field(None, description="The kind of answer; number by default.")
    answer: Written | None = Field(None, description="A formula; for a text part, the model answer.")
    also: Formulas = Field([], description="Other formulas that are fully correct.")
    tolerance: ToleranceNode = Field(None, description="How close a response must be.")
    form: Annotated[Text, one_of(*FORMS)] | None = Field(None, description="How the value must be written.")
    unit: Plain | None = Field(None, description="Words that may follow the number. With percent, 35 means 35%.")
    points: Amount = 1
    follow_through: Share | None = Field(None, description="The share earned by right work on a wrong earlier answer.")
    because: Name | None = Field(None, description="The earlier part that must be right for this one to earn points.")
    constant: bool = Field(False, description="Whether a fixed answer is the point.")
    mistakes: list[MistakeFields] = []
    options: list[OptionFields] = Field([], description="For choice and choices.")
    shuffle: bool = Field(True, description="Whether each variant has its own order of options.")
    items: Texts = Field([], description="For order: the items in their right order.")
    pairs: Pairs = Field([], description="For match: LEFT: RIGHT.")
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
    present: Annotated[Text, one_of("typed", "choice")] | None = Field(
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
