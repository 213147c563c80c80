"""Several values in any order. Repeats are ignored, and each value that doesn't belong cancels one that does."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from surd.exact import Rational, Value
from surd.marking.budget import Budget
from surd.marking.items import Item
from surd.marking.judging import are_equal, could_pass, judge_item
from surd.marking.kinds.several import Items, SeveralKind, added_up, read_items
from surd.marking.marks import CORRECT, INCORRECT, Mark, Verdict
from surd.marking.models import model_of
from surd.marking.readings import Reader
from surd.marking.rules import Rules
from surd.marking.terms import term_of

if TYPE_CHECKING:
    from surd.marking.expected import Expected


class SetKind(SeveralKind):
    name = "set"
    noun = "a set"

    def check(self, answer: Value, rules: Rules) -> Value:
        values: Any = super().check(answer, rules)
        return tuple(dict.fromkeys(values))

    def read(self, text: str, expected: "Expected", reader: Reader) -> Items:
        return Items(tuple(read_items(text, expected.rules, reader, both_signs=True)), "{}")

    def judge(self, response: Items, answer: tuple[Any, ...], expected: "Expected", budget: Budget) -> Mark:
        rules = expected.rules
        terms = [term_of(value) for value in answer]
        terms = [terms[group[0]] for group in _repeats([Item((term,)) for term in terms], rules, budget)]
        items = response.items
        groups = _repeats(items, rules, budget)
        table = [
            [judge_item(items[group[0]], term, rules.tolerance, rules, budget) for term in terms] for group in groups
        ]
        # Two answers may round to one number, which is then rightly typed twice.
        rounded = [rules.tolerance.roundings(term.real.approximately()) for term in terms if term.real]
        rows = [
            (row, copy)
            for row, group in zip(table, groups, strict=True)
            for copy in range(min(len(group), max(1, _times_wanted(items[group[0]], rounded))))
        ]
        rows.sort(key=lambda entry: entry[1])
        owners = _pair_off([[mark is CORRECT for mark in row] for row, _ in rows], budget)
        paired = set(owners.values())
        others = [
            max((mark for place, mark in enumerate(row) if place not in owners), key=_nearness, default=INCORRECT)
            for number, (row, copy) in enumerate(rows)
            if number not in paired and not copy
        ]
        return added_up(len(owners), len(others), len(terms), others)

    def confuses(self, value: Any, expected: "Expected") -> bool:
        rules = expected.rules
        for answer in (expected.held, *expected.also):
            table = [[could_pass(given, wanted, rules.tolerance, rules) for wanted in answer] for given in value]
            if len(value) == len(answer) == len(_pair_off(table, Budget())):
                return True
        return False

    def model_answer(self, expected: "Expected") -> str:
        return f"{{{', '.join(model_of(value, expected.rules.tolerance, expected.rules) for value in expected.held)}}}"

    def how_to_answer(self, rules: Rules) -> str:
        return f"List all the values in any order, with a comma and a space between them{rules.unit_in_words()}."


def _repeats(items: Sequence[Item], rules: Rules, budget: Budget) -> list[list[int]]:
    """The items' positions, grouped by equal value."""
    groups: list[list[int]] = []
    rationals: dict[Rational, list[int]] = {}
    others: list[list[int]] = []
    for place, item in enumerate(items):
        term = item.sides[0]
        rational = term.real.rational if term.real else None
        same = None if rational is None else rationals.get(rational)
        if len(item.sides) > 1:
            groups.append([place])
            continue
        # log_8(2) is 1/3, though it is not known as a rational.
        for group in () if same else others if rational is not None else (*others, *rationals.values()):
            if are_equal(term, items[group[0]].sides[0], rules, budget):
                same = group
                break
        if same:
            same.append(place)
            continue
        groups.append([place])
        if rational is None:
            others.append(groups[-1])
        else:
            rationals[rational] = groups[-1]
    return groups


def _times_wanted(item: Item, rounded: list[list[Rational]]) -> int:
    real = item.sides[-1].real
    return sum(real.rational in roundings for roundings in rounded) if real else 0


def _pair_off(fits: list[list[bool]], budget: Budget) -> dict[int, int]:
    """As many pairs as there can be, as the row that each column has. Tolerances overlap, so first come won't do."""
    owners: dict[int, int] = {}
    for start in range(len(fits)):
        # Breadth first, for a chain of rows that can each move on to another column, ending at a free one.
        paths: list[tuple[int, dict[int, int]]] = [(start, {})]
        seen: set[int] = set()
        for row, moves in paths:
            budget.spend(1 + len(fits[row]) // 8)
            columns = [column for column, fit in enumerate(fits[row]) if fit and column not in seen]
            free = next((column for column in columns if column not in owners), None)
            if free is not None:
                owners |= moves | {free: row}
                break
            seen.update(columns)
            paths += [(owners[column], moves | {column: row}) for column in columns]
    return owners


def _nearness(mark: Mark) -> tuple[bool, bool, bool]:
    return mark.verdict is Verdict.REVIEW, not mark.costs_attempt, mark.reason is not None


KIND = SetKind()
