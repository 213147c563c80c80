"""From a syntax tree to Python closures. Only what has a case here can be written in a formula."""

import ast
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from surd.errors import Fault, suggestion
from surd.exact import Value
from surd.formulas import operators
from surd.formulas.budget import Budget, check_length
from surd.formulas.dice import Dice
from surd.formulas.functions import FUNCTIONS
from surd.formulas.operators import COMPARISONS, Operator, each, items_of, truth
from surd.formulas.parsing import TRUTHS, decimal, name_of, too_deep

DEEPEST = 100
CONSTANTS = {"pi": "pi", "e": "E"}

_ARITHMETIC: dict[type, Operator] = {
    ast.Add: operators.add,
    ast.Sub: operators.subtract,
    ast.Mult: operators.multiply,
    ast.Div: operators.divide,
    ast.Pow: operators.power,
    ast.FloorDiv: operators.floor_divide,
    ast.Mod: operators.remainder,
}
_UNARY: dict[type, Operator] = {
    ast.USub: operators.negate,
    ast.UAdd: operators.number,
    ast.Not: lambda value: not truth(value),
}
_SIGNS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}


class Run:
    """What one evaluation works with. `bound` holds the variables of comprehensions."""

    __slots__ = ("bound", "budget", "dice", "scope")

    def __init__(self, scope: Mapping[str, Value], budget: Budget, dice: Dice | None = None) -> None:
        self.scope = scope
        self.budget = budget
        self.dice = dice
        self.bound: dict[object, Value] = {}


Step: TypeAlias = Callable[[Run], Value]


class Compiler:
    """Compiles one formula, noting the names that it reads and whether it draws."""

    def __init__(self, text: bytes, known: Mapping[str, object]) -> None:
        self.text = text
        self.known = known
        self.names: set[str] = set()
        self.random = False
        self.steps: dict[ast.AST, Step] = {}
        self._locals: dict[str, object] = {}
        self._depth = 0

    def compile(self, node: ast.expr) -> Step:
        self._depth += 1
        if self._depth > DEEPEST:
            raise too_deep()
        step = self.steps[node] = self._step(node)
        self._depth -= 1
        return step

    def _step(self, node: ast.expr) -> Step:
        match node:
            case ast.Constant(value=str(text)):
                return lambda run: text
            case ast.Constant(value=int() | float()):
                value = decimal(self.text[node.col_offset : node.end_col_offset].decode())
                return lambda run: value
            case ast.Name(id=identifier):
                return self._name(name_of(identifier))
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                return self._applied(lambda *values: values, items)
            case ast.Dict(keys=[]):
                return lambda run: ()
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _ARITHMETIC:
                return self._binary(_ARITHMETIC[type(sign)], self.compile(left), self.compile(right))
            case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _UNARY:
                operation = _UNARY[type(sign)]
                return self._applied(lambda value: each(operation, value), [operand])
            case ast.BoolOp(op=word, values=values):
                return _logic(isinstance(word, ast.Or), [self.compile(value) for value in values])
            case ast.Compare():
                return self._comparison(node)
            case ast.IfExp():
                test, body, other = map(self.compile, (node.test, node.body, node.orelse))
                return lambda run: body(run) if truth(test(run)) else other(run)
            case ast.Subscript(value=collection, slice=ast.Slice(lower=lower, upper=upper, step=stride)):
                items_step = self.compile(collection)
                ends = [self.compile(end) if end else None for end in (lower, upper, stride)]
                return _paid(lambda run: operators.item_at(items_step(run), slice(*[e and e(run) for e in ends])))
            case ast.Subscript(value=collection, slice=index):
                return self._applied(operators.item_at, [collection, index])
            case ast.ListComp() | ast.GeneratorExp():
                return self._comprehension(node)
            case ast.Call(func=ast.Name(id=identifier)):
                return self._call(name_of(identifier), node)
            case ast.Attribute() | ast.Call(func=ast.Attribute()):
                raise Fault("a formula can't use a dot after a name. Call a function instead, as in mean(x).")
            case ast.Call():
                raise Fault("only a function's name can stand before a bracket. Write a product with *: 2*(x + 1).")
        shown = self.text[node.col_offset : node.end_col_offset].decode()[:60]
        raise Fault(f"'{shown}' is not part of the formula language. Use arithmetic, comparisons, lists and functions.")

    def _name(self, name: str) -> Step:
        if name in self._locals:
            slot = self._locals[name]
            return lambda run: run.bound[slot]
        if name in self.known:
            self.names.add(name)
            return lambda run: run.scope[name]
        if name in ("inf", "oo"):
            return lambda run: operators.INFINITY
        if name in TRUTHS:
            return lambda run: TRUTHS[name]
        if name in CONSTANTS:
            import sympy

            return lambda run: getattr(sympy, CONSTANTS[name])
        hint = f" To call the function, write {name}(…)." if name in FUNCTIONS else suggestion(name, self.known)
        raise Fault(f"unknown name '{name}'.{hint} A formula can use only the names defined before it.")

    def _applied(self, operation: Operator, nodes: list[ast.expr]) -> Step:
        steps = [self.compile(node) for node in nodes]
        return _paid(lambda run: operation(*[step(run) for step in steps]))

    @staticmethod
    def _binary(operation: Operator, left: Step, right: Step) -> Step:
        def step(run: Run) -> Value:
            first, second = left(run), right(run)
            if type(first) is tuple or type(second) is tuple:
                return each(_metered(operation, run.budget), first, second)
            result = operation(first, second)
            run.budget.handle(result)
            return result

        return step

    def _comparison(self, node: ast.Compare) -> Step:
        operands = [self.compile(operand) for operand in (node.left, *node.comparators)]
        calls = (inner for middle in node.comparators[:-1] for inner in ast.walk(middle) if isinstance(inner, ast.Call))
        if any(FUNCTIONS[name_of(getattr(call.func, "id", ""))].random for call in calls):
            raise Fault("the middle of a chain of comparisons can't draw. Draw the number in a parameter of its own.")
        links = []
        for sign, left, right in zip(node.ops, operands, operands[1:], strict=False):
            if isinstance(sign, ast.In | ast.NotIn):
                links.append(_membership(left, right, isinstance(sign, ast.In)))
            elif type(sign) in _SIGNS:
                links.append(self._binary(COMPARISONS[_SIGNS[type(sign)]], left, right))
            else:
                raise Fault("a formula has no 'is'. Compare with ==.")
        return links[0] if len(links) == 1 else _logic(False, links)

    def _comprehension(self, node: ast.ListComp | ast.GeneratorExp) -> Step:
        outer = self._locals
        before = len(self.steps)
        if len(node.generators) > 5:
            raise too_deep()
        loops = []
        for loop in node.generators:
            source = self.compile(loop.iter)
            self._locals = dict(self._locals)
            loops.append((source, self._target(loop.target), [self.compile(test) for test in loop.ifs]))
        element = self.compile(node.elt)
        self._locals = outer
        size = len(self.steps) - before

        def gather(run: Run, level: int, found: list[Value]) -> list[Value]:
            source, target, tests = loops[level]
            for item in items_of(source(run)):
                run.budget.spend(size)
                assign(run.bound, target, item)
                if tests and not all(truth(test(run)) for test in tests):
                    continue
                if level + 1 < len(loops):
                    gather(run, level + 1, found)
                else:
                    found.append(element(run))
            check_length(len(found))
            return found

        return _paid(lambda run: tuple(gather(run, 0, [])))

    def _target(self, node: ast.expr) -> object:
        if isinstance(node, ast.Name):
            slot = self._locals[name_of(node.id)] = object()
            return slot
        if isinstance(node, ast.Tuple | ast.List):
            return tuple(map(self._target, node.elts))
        raise Fault("only names can follow 'for'. Write it like [2 * x for x in numbers].")

    def _call(self, name: str, node: ast.Call) -> Step:
        if name not in FUNCTIONS:
            hint = f" To multiply, write {name}*(…)." if name in self.known else suggestion(name, FUNCTIONS)
            raise Fault(f"unknown function '{name}'.{hint or ' The function reference lists them all.'}")
        function = FUNCTIONS[name]
        call = function.checked(len(node.args), [name_of(word.arg or "**") for word in node.keywords])
        steps = [self.compile(argument) for argument in (*node.args, *(word.value for word in node.keywords))]
        self.random |= function.random

        def step(run: Run) -> Value:
            arguments = [argument(run) for argument in steps]
            for argument in arguments:
                run.budget.handle(argument)
            if function.elementwise:
                return each(_metered(call, run.budget, function.steps), *arguments)
            run.budget.spend(function.steps)
            result = call(run.dice, *arguments) if function.random else call(*arguments)
            run.budget.handle(result)
            return result

        return step


def assign(bound: dict[Any, Any], target: object, item: Value) -> None:
    """Give a loop's variable, or its tuple of variables, their values."""
    if not isinstance(target, tuple):
        bound[target] = item
        return
    if len(items_of(item)) != len(target):
        raise Fault(f"'for' names {len(target)} values, but an item has {len(items_of(item))}. Make them agree.")
    for inner, value in zip(target, items_of(item), strict=True):
        assign(bound, inner, value)


def _paid(step: Step) -> Step:
    def paid(run: Run) -> Value:
        result = step(run)
        run.budget.handle(result)
        return result

    return paid


def _metered(operation: Operator, budget: Budget, steps: int = 0) -> Operator:
    """The operation, paying as it goes, so that a long list of dear ones stops early."""

    def metered(*operands: Value) -> Value:
        result = operation(*operands)
        if type(result) is int and not steps:
            budget.spend(2 + (result.bit_length() >> 7))
        else:
            budget.spend(steps + 2)
            budget.handle(operands if type(result) is bool else result)
        return result

    return metered


def _membership(left: Step, right: Step, wanted: bool) -> Step:
    def step(run: Run) -> Value:
        collection = right(run)

        def test(item: Value) -> bool:
            run.budget.handle(collection)
            return operators.contains(item, collection) == wanted

        return each(test, left(run))

    return step


def _logic(decisive: bool, steps: list[Step]) -> Step:
    """`or` if true decides, `and` if false does. It stops early, so `n != 0 and 1/n < 2` is safe."""

    def combine(left: Value, right: Value) -> bool:
        return decisive if decisive in (truth(left), truth(right)) else not decisive

    def step(run: Run) -> Value:
        result: Value = not decisive
        for operand in steps:
            result = each(combine, result, operand(run))
            run.budget.handle(result)
            if result is decisive:
                break
        return result

    return step
