"""Marking the answers that an example gives."""

from surd.marking import Mark, Shape, letter
from surd.marking.kinds.options import by_text
from surd.solving.marking import mark_variant
from surd.solving.variant import SolvedPart, Variant


def mark_example(variant: Variant, name: str) -> dict[str, Mark]:
    """The marks of the example's answers on its own variant. Parts that it leaves out count as answered rightly."""
    given = {part: text for part, (text, _) in variant.exercise.examples[name].answers.items()}
    responses = {
        part.name: _response(part, given[part.name]) if part.name in given else part.expected.model_answer()
        for part in variant.parts
    }
    return {part: mark for part, mark in mark_variant(variant, responses).items() if part in given}


def _response(part: SolvedPart, text: str) -> str:
    """Letters change with the shuffle, so an example gives options by their texts, several in a [list]."""
    if part.shape is Shape.TYPED:
        return text
    if (whole := by_text(text, part.options)) is not None:
        return letter(whole)
    # Texts may hold commas themselves, so take the shortest run of pieces that is an option.
    letters, pending = [], []
    for piece in text.strip().removeprefix("[").removesuffix("]").split(","):
        pending.append(piece)
        if (found := by_text(",".join(pending).strip().strip("'\""), part.options)) is not None:
            letters.append(letter(found))
            pending = []
    if pending:
        return text
    return ", ".join(f"{at + 1}{mark}" if part.shape is Shape.PAIR else mark for at, mark in enumerate(letters))
