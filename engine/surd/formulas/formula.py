"""A formula, parsed once and evaluated for each variant."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field

from surd.errors import Fault, Place
from surd.exact import Value
from surd.formulas.budget import Budget
from surd.formulas.compiling import Compiler, Run, Step
from surd.formulas.dice import Dice
from surd.formulas.operators import truth
from surd.formulas.parsing import parse


@dataclass(frozen=True, eq=False, slots=True)
class Formula:
    source: str
    place: Place
    names: frozenset[str]
    random: bool
    tree: ast.expr = field(repr=False)
    steps: Mapping[ast.AST, Step] = field(repr=False)

    def evaluate(self, scope: Mapping[str, Value], budget: Budget | None = None, dice: Dice | None = None) -> Value:
        run = Run(scope, budget or Budget(), dice)
        try:
            run.budget.spend(len(self.steps))
            return self.steps[self.tree](run)
        except Fault as fault:
            raise fault.at(self.place) from None

    def holds(self, scope: Mapping[str, Value], budget: Budget | None = None) -> bool:
        """The formula as a condition."""
        try:
            return truth(self.evaluate(scope, budget))
        except Fault as fault:
            raise fault.at(self.place) from None


def read_formula(source: str, place: Place, known: Mapping[str, object], may_draw: bool = False) -> Formula:
    """Parse a formula that may use the `known` names."""
    try:
        tree, text = parse(source)
        compiler = Compiler(text, known)
        compiler.compile(tree)
    except Fault as fault:
        raise fault.at(place) from None
    if compiler.random and not may_draw:
        raise Fault("random functions work only under 'parameters'. Draw the number there, and use its name.", place)
    return Formula(source.strip(), place, frozenset(compiler.names), compiler.random, tree, compiler.steps)
