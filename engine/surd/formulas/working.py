"""A formula written out with the numbers put in."""

import ast
import re
from collections.abc import Callable, Mapping
from typing import Any

from surd.errors import Fault
from surd.exact import Value
from surd.formulas.budget import Budget
from surd.formulas.compiling import Run
from surd.formulas.formula import Formula
from surd.formulas.functions import FUNCTIONS
from surd.formulas.parsing import name_of
from surd.formulas.tex import Binding, Shown, Tex, over, raised, tex_of

# MathML doesn't break lines, so working must fit the width of a page.
_WIDEST = 95
_LONGEST_LIST = 12
_WORKED = (ast.BinOp, ast.Call, ast.UnaryOp, ast.IfExp)
_INVISIBLE = re.compile(r"\}\{\d+\}|\\(?:frac|left|right|operatorname)|(?<=\\)[a-z]+|[{}^]")

_OPERATORS: dict[type, Callable[[Tex, Tex], Tex]] = {
    ast.Add: lambda a, b: Tex(f"{a.source} + {b.within(Binding.PRODUCT)}", Binding.SUM),
    ast.Sub: lambda a, b: Tex(f"{a.source} - {b.within(Binding.PRODUCT)}", Binding.SUM),
    ast.Mult: lambda a, b: Tex(
        rf"{a.within(Binding.NEGATIVE)} \times {b.within(Binding.PRODUCT)}",
        Binding.NEGATIVE if a.binding is Binding.NEGATIVE else Binding.PRODUCT,
    ),
    ast.Div: over,
    ast.Pow: raised,
}


def with_numbers(formula: Formula, scope: Mapping[str, Value]) -> str | None:
    """LaTeX for the formula with its names replaced, in as much detail as fits a line. None if there is no working."""
    if not isinstance(formula.tree, _WORKED):
        return None
    writer = _Writer(formula, Run(scope, Budget()))
    for depth in (8, 2, 1):
        try:
            shown = writer.show(formula.tree, depth)
        except Fault:
            continue
        if isinstance(shown, Tex) and (len(shown.source) < _WIDEST or len(_INVISIBLE.sub("", shown.source)) < _WIDEST):
            return shown.source
    return None


class _Writer:
    def __init__(self, formula: Formula, run: Run) -> None:
        self.steps = formula.steps
        self.run = run

    def show(self, node: ast.expr, depth: int) -> Shown:
        """The node written out to this depth, and as its value below that."""
        if depth and type(node) is not ast.Name:
            match node:
                case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
                    return _each(_OPERATORS[type(sign)], self.show(left, depth - 1), self.show(right, depth - 1))
                case ast.UnaryOp(op=ast.USub(), operand=operand):
                    return _each(_negated, self.show(operand, depth))
                case ast.IfExp(test=test, body=body, orelse=other):
                    return self.show(body if self.steps[test](self.run) else other, depth)
                case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]) if FUNCTIONS[name_of(name)].show:
                    function = FUNCTIONS[name_of(name)]
                    pieces = [self.show(argument, depth - 1) for argument in arguments]
                    shown = _each(function.show, *pieces) if function.elementwise else function.shown(pieces)
                    if shown:
                        return shown
        return _shown(self.steps[node](self.run))


def _shown(value: Value) -> Shown:
    if type(value) is not tuple:
        return tex_of(value)
    if len(value) > _LONGEST_LIST or not value or tuple in map(type, value):
        raise Fault("too long to write out")
    return tuple(map(tex_of, value))


def _negated(operand: Tex) -> Tex:
    return Tex(f"-{operand.within(Binding.PRODUCT)}", Binding.NEGATIVE)


def _each(write: Any, *pieces: Shown) -> Shown:
    lists = [piece for piece in pieces if type(piece) is tuple]
    if not lists:
        return write(*pieces)  # type: ignore[no-any-return]
    return tuple(map(write, *[piece if type(piece) is tuple else (piece,) * len(lists[0]) for piece in pieces]))
