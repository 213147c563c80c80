"""The authors' formula language."""

from surd.formulas.budget import Budget, TooMuchWork
from surd.formulas.dice import Dice
from surd.formulas.formula import Formula, read_formula
from surd.formulas.functions import FUNCTIONS
from surd.formulas.working import with_numbers

__all__ = ["FUNCTIONS", "Budget", "Dice", "Formula", "TooMuchWork", "read_formula", "with_numbers"]
