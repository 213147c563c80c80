"""Looking for one set of answers that does well on most variants, as a learner who copies a friend's would."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from math import sqrt
from typing import Any, NamedTuple

from surd.authoring.answers import in_short
from surd.authoring.findings import Finding, Problem, share
from surd.bank.exercise import Part
from surd.exact import Rational, approximate
from surd.marking import Shape, letter
from surd.solving import SolvedPart, Variant

_MOST_GUESSES = 4


class _Guess(NamedTuple):
    """A response that is kept from one variant, and its score on each."""

    described: str
    scores: list[Rational]


def fixed_answers(variants: Sequence[Variant]) -> Iterator[Finding]:
    exercise, count = variants[0].exercise, len(variants)
    parts = [part for part in exercise.parts.values() if not part.constant]
    guesses = {part.name: _guesses([variant.part(part.name) for variant in variants]) for part in parts}
    guessed = [part for part in parts if guesses[part.name]]
    half = sum(part.points for part in parts) / 2
    if sum(part.points for part in guessed) <= half:
        return

    def merit(chosen: dict[str, _Guess]) -> tuple[int, Rational]:
        earned = [sum(points) for points in zip(*(_earned(part, chosen, guesses) for part in guessed), strict=True)]
        return sum(points > half for points in earned), sum(earned)

    chosen = {part.name: guesses[part.name][0] for part in guessed}
    for part in guessed * 2:
        if len(guesses[part.name]) > 1:
            chosen = max(({**chosen, part.name: guess} for guess in guesses[part.name]), key=merit)
    wins = merit(chosen)[0]
    # A fair two-way choice is right in half the variants, so "most" starts three standard errors above that.
    if wins > count / 2 + 1.5 * sqrt(count):
        useful = sorted(guessed, key=lambda part: -sum(chosen[part.name].scores))
        useful = [part for part in useful if 4 * sum(chosen[part.name].scores) > count] or useful
        answers = "; ".join(f"{part.name}: {chosen[part.name].described}" for part in useful)
        message = (
            f"one fixed set of answers ({answers}) earns over half the points in {share(wins, count)} of {count:,} "
            "variants. Let the draw decide those answers, or give a part 'constant: true' if its answer is the point."
        )
        yield Finding(Problem.FIXED_ANSWERS, message, useful[0].place)


def _earned(part: Part, chosen: dict[str, _Guess], guesses: dict[str, list[_Guess]]) -> list[Rational]:
    scores = chosen[part.name].scores
    if part.because in guesses:  # a constant part is taken as answered rightly
        before = chosen[part.because].scores if part.because in chosen else [0] * len(scores)
        scores = [score if earlier == 1 else 0 for score, earlier in zip(scores, before, strict=True)]
    return [score * part.points for score in scores]


def _guesses(solved: list[SolvedPart]) -> list[_Guess]:
    """The best few responses, each marked on every variant, so that tolerances and partial credit count."""
    part = solved[0].part
    if part.kind.in_words and not part.accept:
        return []
    kept = [_kept(one) for one in solved]
    common = Counter(kept).most_common(_MOST_GUESSES)
    tries = [kept.index(response) for response, times in common if 20 * times >= len(solved)]
    if part.kind.is_one_number:  # answers that all differ may still be within a wide tolerance of the middle one
        tries.append(sorted(range(len(solved)), key=lambda at: approximate(solved[at].answer, 15))[len(solved) // 2])
    names = [_option_names(one) for one in solved]
    guesses = [
        _Guess(in_short(solved[at]), [_score(one, kept[at], shown) for one, shown in zip(solved, names, strict=True)])
        for at in {kept[at]: at for at in tries}.values()
    ]
    return sorted((guess for guess in guesses if any(guess.scores)), key=lambda guess: -sum(guess.scores))


def _option_names(part: SolvedPart) -> Sequence[Hashable]:
    """What a learner would remember each shown option by: its text, or its letter if it never moves."""
    return part.options if part.part.shuffle else part.order


def _kept(part: SolvedPart) -> Any:
    if not part.order:
        return part.expected.model_answer()
    names = _option_names(part)
    return tuple(names[part.order.index(place)] for place in part.answer)


def _score(part: SolvedPart, kept: Any, names: Sequence[Hashable]) -> Rational:
    if not part.order:
        return part.expected.mark(kept).score
    numbered = part.shape is Shape.PAIR
    letters = [
        f"{at + 1 if numbered else ''}{letter(names.index(name))}" for at, name in enumerate(kept) if name in names
    ]
    return part.expected.mark(", ".join(letters) if kept else "none").score
