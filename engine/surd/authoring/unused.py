"""Names that nothing reads."""

from collections.abc import Iterator

from surd.authoring.findings import Finding, Problem
from surd.authoring.texts import later_templates, printed_templates
from surd.bank.exercise import Exercise
from surd.formulas import Formula


def unused_names(exercise: Exercise) -> Iterator[Finding]:
    templates = (*printed_templates(exercise), *later_templates(exercise))
    used = {name for reader in (*_formulas(exercise), *templates) if reader for name in reader.names}
    for name, place in exercise.places.items():
        if name not in used and name not in exercise.parts and not (name == "scenario" and exercise.scenarios):
            yield Finding(Problem.UNUSED_NAME, f"no formula or text uses '{name}'. Use it, or delete it.", place)


def _formulas(exercise: Exercise) -> Iterator[Formula | None]:
    yield from (*exercise.parameters.values(), *exercise.values.values())
    for conditions in exercise.require.values():
        yield from conditions
    for part in exercise.parts.values():
        yield from (part.answer, *part.also, *(option.right for option in part.options))
        for mistake in part.mistakes:
            yield from (mistake.answer, mistake.when)
