"""What many draws show together: how varied they are, how many are thrown away, and how the mistakes fare."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from surd.authoring.answers import holds_numbers
from surd.authoring.findings import Finding, Problem, share
from surd.bank.exercise import Exercise, Mistake
from surd.errors import Fault
from surd.solving import Rejection, Variant, draw

ENOUGH_VARIANTS = 100
# Below this many variants, a rate says little.
FEWEST_FOR_RATES = 20
_MOST_REJECTED = 0.8
_MOST_EXTRA_DRAWS = 3_000


class Draws:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.count = 0
        self.rejections: Counter[Rejection] = Counter()
        self.different: set[int] = set()
        self.drawn_numbers: set[str] = set()
        self.present: Counter[Mistake] = Counter()
        self.twins: Counter[tuple[Mistake, Mistake]] = Counter()

    def add(self, variant: Variant) -> None:
        self.count += 1
        self.different.add(_identity(variant))
        formulas = self.exercise.parameters
        self.drawn_numbers.update(
            n for n, value in variant.parameters.items() if formulas[n].random and holds_numbers(value)
        )
        for part in variant.parts:
            made = [(m, slip) for m, slip in zip(part.part.mistakes, part.slips, strict=False) if slip is not None]
            self.present.update(mistake for mistake, _ in made)
            self.twins.update((a, b) for at, (b, slip) in enumerate(made) for a, other in made[:at] if other == slip)

    def findings(self, next_seed: int) -> Iterator[Finding]:
        yield from self._mistakes()
        if self.count >= FEWEST_FOR_RATES:
            yield from self._rejection_rate()
            yield from self._variety(next_seed)

    def _mistakes(self) -> Iterator[Finding]:
        """Drawing itself refuses a mistake that is right in every draw, but a `when` lets one hide."""
        for mistake in (mistake for part in self.exercise.parts.values() for mistake in part.mistakes):
            right = self.rejections[Rejection(mistake.answer.place, mistake.name, is_mistake=True)]
            if right >= FEWEST_FOR_RATES and not self.present[mistake]:
                message = (
                    f"the mistake '{mistake.name}' would be marked correct in all {right:,} draws where its 'when' "
                    "holds, so no sheet has that case. Mend its formula or its 'when'."
                )
                yield Finding(Problem.MISTAKE_IS_RIGHT, message, mistake.answer.place)
        for (first, second), times in self.twins.items():
            if times == self.present[second] >= FEWEST_FOR_RATES:
                message = (
                    f"the mistake '{second.name}' has the value of '{first.name}' in all {times:,} variants that have "
                    "it, so its feedback is never given. Mend its formula, or make one mistake of the two."
                )
                yield Finding(Problem.MISTAKES_ALIKE, message, second.answer.place)

    def _rejection_rate(self) -> Iterator[Finding]:
        rejected = self.rejections.total()
        tried = rejected + self.count
        if rejected > _MOST_REJECTED * tried:
            worst, times = self.rejections.most_common(1)[0]
            cause = f"the mistake '{worst.source}' would be correct" if worst.is_mistake else f"'{worst.source}' fails"
            message = (
                f"{share(rejected, tried)} of {tried:,} draws are thrown away; {cause} in {share(times, tried)}. "
                "Draw numbers that are fit by construction, such as b = a + integer(1, 5) for b > a."
            )
            yield Finding(Problem.REJECTIONS, message, worst.place)

    def _variety(self, seed: int) -> Iterator[Finding]:
        """A sample misses some of the variants, so this draws on until there are enough or no new one comes."""
        if not self.drawn_numbers:
            return
        seen, extra, since_new = set(self.different), 0, 0
        while len(seen) < ENOUGH_VARIANTS and since_new < 50 + 10 * len(seen) and extra < _MOST_EXTRA_DRAWS:
            before = len(seen)
            with suppress(Fault):  # only the seeds that were asked for are reported
                seen.add(_identity(draw(self.exercise, seed + extra)))
            extra, since_new = extra + 1, 0 if len(seen) > before else since_new + 1
        if len(seen) < ENOUGH_VARIANTS:
            first = next(name for name in self.exercise.parameters if name in self.drawn_numbers)
            message = (
                f"{self.count + extra:,} draws give only {len(seen)} different variants, so learners will share them. "
                f"Widen the parameters to give at least {ENOUGH_VARIANTS}."
            )
            yield Finding(Problem.FEW_VARIANTS, message, self.exercise.places[first])


def _identity(variant: Variant) -> int:
    """Another scenario or order of options around the same numbers and answers makes no new variant."""
    answers = [part.answer for part in variant.parts if not part.part.kind.in_words]
    return hash(repr((*variant.parameters.values(), *map(_cheap, answers))))


def _cheap(answer: object) -> object:
    return hash(answer) if hasattr(answer, "free_symbols") else answer  # sympy is slow to print
