"""Drawing a variant: seeded numbers, drawn again until they meet every condition."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from surd.bank.exercise import Example, Exercise, Part
from surd.errors import Fault, Place, suggestion
from surd.exact import Rational, Value, encode
from surd.formulas import Budget, Dice, TooMuchWork
from surd.marking import Expected, Shape
from surd.solving.offers import make_offer
from surd.solving.scope import Scope, checked, solved
from surd.solving.variant import SolvedPart, Variant, part_points

TRIES = 1000


class Rejection(NamedTuple):
    """Why a draw was drawn again: a condition that failed, or a named mistake that would have been marked correct."""

    place: Place
    source: str
    is_mistake: bool = False


class Solution(NamedTuple):
    """A part's answer, the other right ones, and each declared mistake's value or None."""

    answer: Any
    also: tuple[Value, ...]
    mistakes: tuple[Value | None, ...]


def draw(
    exercise: Exercise,
    seed: str | int,
    *,
    sheet: int = 0,
    place: int = 0,
    example: str | None = None,
    as_choice: bool = False,
    points: Rational | None = None,
    rejections: Counter[Rejection] | None = None,
) -> Variant:
    """The variant for this seed, sheet and place on the sheet. `rejections`, if given, counts the draws thrown away."""
    purpose = f"{seed}\x1f{sheet}\x1f{place}\x1f{exercise.id}"
    pinned = _example(exercise, example)
    free = _free_names(exercise, pinned) if pinned else None
    failed: Counter[Rejection] = Counter()
    budget = Budget()
    for attempt in range(TRIES):
        if pinned and attempt == TRIES // 10:
            free = set()  # a pinned draw is never rejected
        try:
            outcome = _attempt(exercise, purpose, attempt, pinned, free, budget)
        except TooMuchWork:
            if attempt < 20:
                raise
            break
        if not isinstance(outcome, Rejection):
            if rejections is not None:
                rejections.update(failed)
            scenario, scope, solutions = outcome
            parts = [
                _shown(part, scope, solutions[name], purpose, as_choice, points)
                for name, part in exercise.parts.items()
            ]
            return Variant(exercise, scenario, tuple(parts), scope, points)
        failed[outcome] += 1
    raise _hopeless(failed)


def solve_part(part: Part, scope: Scope, budget: Budget) -> Solution:
    """The part's answer, which later formulas can use from now on. Its mistakes are left for `with_mistakes`."""
    answer = solved(part, scope, budget)
    if not part.options:
        scope[part.name] = answer
    if part.kind.in_words:
        return Solution(answer, tuple([phrase.fill(scope) for phrase in part.accept]), ())
    return Solution(answer, tuple([checked(formula, part, scope, budget) for formula in part.also]), ())


def with_mistakes(solution: Solution, part: Part, scope: Scope, budget: Budget) -> Solution:
    values = [
        checked(mistake.answer, part, scope, budget, part.mistake_rules)
        if not mistake.when or mistake.when.holds(scope, budget)
        else None
        for mistake in part.mistakes
    ]
    return Solution(solution.answer, solution.also, tuple(values))


def encoded(mistakes: tuple[Value | None, ...]) -> list[Any]:
    return [None if value is None else encode(value) for value in mistakes]


def _attempt(
    exercise: Exercise, purpose: str, attempt: int, pinned: Example | None, free: set[str] | None, budget: Budget
) -> Rejection | tuple[str | None, Scope, Mapping[str, Solution]]:
    """One try. With `free`, only what depends on those names can reject it."""
    scenario = pinned.scenario if pinned else None
    if exercise.scenarios and scenario is None:
        scenario = list(exercise.scenarios)[Dice(purpose, "scenario", attempt).below(len(exercise.scenarios))]
    scope = Scope(exercise, scenario, {})
    require = exercise.require

    def unmet(name: str) -> Rejection | None:
        for condition in require[name]:
            if (free is None or free & condition.names) and not condition.holds(scope, budget):
                return Rejection(condition.place, condition.source)
        return None

    if "" in require and (rejection := unmet("")):
        return rejection
    for formulas in ({**exercise.parameters, **pinned.parameters} if pinned else exercise.parameters, exercise.values):
        for name, formula in formulas.items():
            scope[name] = formula.evaluate(scope, budget, Dice(purpose, name, attempt) if formula.random else None)
            if name in require and (rejection := unmet(name)):
                return rejection
    solutions = {}
    for name, part in exercise.parts.items():
        solutions[name] = solve_part(part, scope, budget)
        if name in require and (rejection := unmet(name)):
            return rejection
    for name, part in exercise.parts.items():
        if not part.mistakes:
            continue
        answer, also, values = solutions[name] = with_mistakes(solutions[name], part, scope, budget)
        expected = Expected(part.kind, answer, part.rules, also)
        for mistake, value in zip(part.mistakes, values, strict=True):
            budget.spend(30)
            can_change = free is None or free & (part.names | mistake.answer.names)
            if value is not None and can_change and expected.confuses(value):
                return Rejection(mistake.answer.place, mistake.name, is_mistake=True)
    return scenario, scope, solutions


def _shown(
    part: Part, scope: Scope, solution: Solution, purpose: str, as_choice: bool, total: Rational | None
) -> SolvedPart:
    answer, also, mistakes = solution
    points = part_points(scope.exercise, part, total)
    if part.options:
        return SolvedPart(part, scope, points, answer, order=_order(part, scope, Dice(purpose, part.name, "order")))
    offer = None
    if as_choice and part.kind.is_one_number and part.rules.form in (None, "decimal", "integer"):
        offer = make_offer(Expected(part.kind, answer, part.rules, also), mistakes, Dice(purpose, part.name, "offer"))
    return SolvedPart(part, scope, points, answer, also, encoded(mistakes), offer=offer)


def _order(part: Part, scope: Scope, dice: Dice) -> tuple[int, ...]:
    written = tuple(range(len(part.options)))
    for texts in ([option.text for option in part.options], part.targets):
        filled = [" ".join(text.fill(scope).split()) for text in texts]
        if len(set(filled)) < len(filled):
            twin = next(text for text in filled if filled.count(text) > 1)
            raise Fault(
                f"two options of '{part.name}' are alike: '{twin[:60]}'. Reword one, or rule that out under 'require'.",
                part.place,
            )
    order = dice.shuffled(written) if part.shuffle else written
    while part.kind.shape is Shape.ORDER and order == written and len(written) > 2:
        order = dice.shuffled(written)
    return order


def _example(exercise: Exercise, name: str | None) -> Example | None:
    if name is not None and name not in exercise.examples:
        hint = suggestion(name, exercise.examples) or f" It has: {', '.join(exercise.examples) or 'none'}."
        raise Fault(f"'{exercise.id}' has no example '{name}'.{hint}")
    return None if name is None else exercise.examples[name]


def _free_names(exercise: Exercise, pinned: Example) -> set[str]:
    """The names whose values another try could change."""
    free: set[str] = set()
    if exercise.scenarios and pinned.scenario is None:
        free.update(next(iter(exercise.scenarios.values())), ["scenario"])
    for name, formula in {**exercise.parameters, **pinned.parameters, **exercise.values}.items():
        if formula.random or free & formula.names:
            free.add(name)
    for name, part in exercise.parts.items():
        if free & part.names:
            free.add(name)
    return free


def _hopeless(failed: Counter[Rejection]) -> Fault:
    worst, times = failed.most_common(1)[0]
    record = f"in {times:,} of {failed.total():,} draws, and no draw would do"
    if worst.is_mistake:
        remedy = "Mend its formula, give it a 'when', or tighten the tolerance."
        return Fault(f"the mistake '{worst.source}' would be marked correct {record}. {remedy}", worst.place)
    return Fault(f"the condition '{worst.source}' failed {record}. Loosen it, or widen the parameters.", worst.place)
