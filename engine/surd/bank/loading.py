"""From an exercise file's text to an Exercise."""

from collections.abc import Mapping

from surd.bank.exercise import Example, Exercise, Part
from surd.bank.names import Names
from surd.bank.parts import read_part, tolerance_of
from surd.bank.reading import Text, read_fields, text_at
from surd.bank.schema import ExampleFields, ExerciseFields, checked
from surd.bank.summary import topics_of
from surd.errors import Fault, suggestion
from surd.formulas import Formula
from surd.marking import Rules, read_tolerance

MOST_PARTS = 52


def read_exercise(source: str, id: str, file: str) -> Exercise:
    """Load an exercise from its text. `file` is what messages call it."""
    root = read_fields(source, file)
    fields = checked(ExerciseFields, root)
    if len(fields.parts) > MOST_PARTS:
        raise Fault(f"an exercise has at most {MOST_PARTS} parts. Split this one.", list(fields.parts)[-1].place)
    names = Names({str(name): name.place for name in fields.parts})
    symbols = {names.define(name): str(domain) for name, domain in fields.symbols.items()}
    scenarios = _scenarios(fields.scenarios, names)
    parameters = _in_order(fields.parameters, names, may_draw=True)
    examples = {str(name): _example(name, pinned, fields, names) for name, pinned in fields.examples.items()}
    values = _in_order(fields.values, names, may_draw=False)
    shared = Rules(tolerance_of(fields.tolerance, read_tolerance(None)), variables=symbols)
    prompt = names.question(fields.prompt)
    parts: dict[str, Part] = {}
    for name, part in fields.parts.items():
        parts[str(name)] = read_part(name, part, root, names, shared, parts)
    return Exercise(
        id=id,
        file=file,
        source=source,
        title=" ".join(fields.title.split()),
        topics=topics_of(fields.topics),
        difficulty=fields.difficulty and str(fields.difficulty),
        symbols=symbols,
        scenarios=scenarios,
        parameters=parameters,
        values=values,
        require=_by_last_name([names.formula(text) for text in fields.require], [*parameters, *values, *parts]),
        prompt=prompt,
        parts=parts,
        solution=names.explanation(fields.solution) if fields.solution else None,
        hints=tuple(map(names.question, fields.hints)),
        examples=examples,
        places=names.known,
    )


def _in_order(sources: Mapping[Text, Text], names: Names, may_draw: bool) -> dict[str, Formula]:
    formulas = {}
    for name, source in sources.items():
        formula = names.formula(source, may_draw)
        formulas[names.define(name)] = formula
    return formulas


def _scenarios(scenarios: Mapping[Text, Mapping[Text, Text]], names: Names) -> dict[str, dict[str, str]]:
    fields = {name: None for scenario in scenarios.values() for name in scenario}
    for title, scenario in scenarios.items():
        for name in fields.keys() - scenario.keys():
            raise Fault(
                f"the scenario '{title}' has no '{name}', which another has. Give all the same fields.", title.place
            )
    for name in [text_at("scenario", next(iter(scenarios)).place), *fields] if scenarios else []:
        names.define(name)
    return {
        str(title): {str(name): " ".join(text.split()) for name, text in scenario.items()}
        for title, scenario in scenarios.items()
    }


def _by_last_name(conditions: list[Formula], order: list[str]) -> dict[str, tuple[Formula, ...]]:
    rank = {name: at for at, name in enumerate(order)}
    grouped: dict[str, tuple[Formula, ...]] = {}
    for condition in conditions:
        last = max(condition.names & rank.keys(), key=rank.__getitem__, default="")
        grouped[last] = (*grouped.get(last, ()), condition)
    return grouped


def _example(name: Text, pinned: ExampleFields, fields: ExerciseFields, names: Names) -> Example:
    scenario = [pinned.scenario] if pinned.scenario else []
    for sort, used, known in (
        ("scenario", scenario, fields.scenarios),
        ("parameter", pinned.parameters, fields.parameters),
        ("part", pinned.answers, fields.parts),
    ):
        for unknown in (word for word in used if word not in known):
            hint = suggestion(unknown, known) or f" Name one under '{sort}s'."
            raise Fault(f"the example '{name}' names '{unknown}', which is not a {sort}.{hint}", unknown.place)
    parameters = {str(key): names.formula(source) for key, source in pinned.parameters.items()}
    order = list(map(str, fields.parameters))
    for key, formula in parameters.items():
        for later in formula.names.intersection(order[order.index(key) :]):
            raise Fault(
                f"'{key}' can't be pinned from '{later}', which doesn't exist yet. Give its value.", formula.place
            )
    answers = {str(key): (str(typed), typed.place) for key, typed in pinned.answers.items()}
    return Example(str(name), name.place, pinned.scenario and str(pinned.scenario), parameters, answers)
