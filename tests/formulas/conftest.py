import pytest

from surd.errors import Place
from surd.exact import symbol
from surd.formulas import Dice, read_formula


@pytest.fixture(scope="session")
def value():
    def evaluate(source, seed=0, **names):
        names = {"x": symbol("x"), "y": symbol("y"), **names}
        return read_formula(source, Place("f.yaml", 3), names, may_draw=True).evaluate(names, dice=Dice(seed))

    return evaluate
