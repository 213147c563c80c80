"""Checking one exercise: many variants are drawn, solved, filled in and marked."""

from collections.abc import Iterator
from contextlib import contextmanager

from surd.authoring.answers import Answers, example_faults, model_answer_faults, zero_warnings
from surd.authoring.draws import FEWEST_FOR_RATES, Draws
from surd.authoring.findings import Finding, Problem, Report, Tally, found
from surd.authoring.guessing import fixed_answers
from surd.authoring.shown import RoundedPrompts
from surd.authoring.texts import text_faults
from surd.authoring.unused import unused_names
from surd.bank.exercise import Exercise
from surd.errors import Fault
from surd.solving import Variant, draw

VARIANTS = 200
# A draw that fails may have taken a thousand tries, and more of them would tell nothing new.
MOST_FAILED_DRAWS = 10
_MOST_KEPT = 1_000
_EXAMPLE_SEED = 0  # the one that `surd show --example` takes


def check_exercise(exercise: Exercise, variants: int = VARIANTS, seed: int = 1) -> Report:
    """Check the variants of the seeds from `seed` on, and the exercise's examples."""
    tally, draws, prompts = Tally(), Draws(exercise), RoundedPrompts(exercise)
    answers = [Answers(part) for part in exercise.parts.values()]
    kept: list[Variant] = []
    tried = 0
    while tried < variants and tried - draws.count < MOST_FAILED_DRAWS:
        with _noting(tally, exercise, seed=seed + tried) as findings:
            variant = draw(exercise, seed + tried, rejections=draws.rejections)
            draws.add(variant)
            findings.extend(variant_faults(variant))
            if not findings:
                findings.extend((*zero_warnings(variant), *prompts.warnings(variant)))
                for gathered, part in zip(answers, variant.parts, strict=True):
                    gathered.add(part)
                kept.extend([variant] * (len(kept) < _MOST_KEPT))
        tried += 1
    for name in exercise.examples:
        with _noting(tally, exercise, example=name) as findings:
            variant = draw(exercise, _EXAMPLE_SEED, example=name)
            findings.extend(variant_faults(variant))
            findings.extend(example_faults(variant, name))
    overall = [*unused_names(exercise), *(draws.findings(seed + tried) if draws.count == tried else ())]
    if len(kept) >= FEWEST_FOR_RATES:
        overall.extend(fixed_answers(kept))
    return Report(
        exercise.id,
        exercise.file,
        tuple(sorted([*tally.findings(), *overall], key=lambda f: (not f.problem.is_fault, f.place.line or 0))),
        variants=tried,
        different=len(draws.different),
        rejected=draws.rejections.total(),
        answers=tuple(gathered.range() for gathered in answers if kept),
    )


def variant_faults(variant: Variant) -> Iterator[Finding]:
    yield from text_faults(variant)
    yield from model_answer_faults(variant)


@contextmanager
def _noting(
    tally: Tally, exercise: Exercise, seed: int | None = None, example: str | None = None
) -> Iterator[list[Finding]]:
    findings: list[Finding] = []
    try:
        yield findings
    except Fault as fault:
        if not any(finding.place == fault.place for finding in findings):
            findings.append(found(Problem.DRAW, fault, exercise.file))
    except Exception as bug:
        bug.add_note(
            f"Surd was checking {exercise.file} with {f'--example {example}' if example else f'--seed {seed}'}."
        )
        raise
    tally.add(findings, seed, example)
