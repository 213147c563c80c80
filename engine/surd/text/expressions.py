"""What may stand inside {{ }} and {% %}: names, indexing, comparisons, filters and helpers. Nothing else has a case."""

import inspect
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeAlias

from jinja2 import nodes

from surd.errors import Fault, suggestion
from surd.exact import Value, bounded
from surd.formulas import Budget, operators
from surd.formulas.functions.lists import zip_
from surd.formulas.parsing import decimal
from surd.text.markdown import Markdown
from surd.text.plots import PLOTS
from surd.text.printing import FILTERS, Styled
from surd.text.tables import across, table

HELPERS: dict[str, Callable[..., Any]] = {
    "table": table,
    "table.across": across,
    "zip": lambda *lists: zip_(*map(operators.items_of, lists)),
    **{f"plot.{name}": helper for name, helper in PLOTS.items()},
}
_SIGNS = {"eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">="}
_LOOP: dict[str, Callable[[int, int], Value]] = {
    "index": lambda at, length: at + 1,
    "index0": lambda at, length: at,
    "first": lambda at, length: at == 0,
    "last": lambda at, length: at + 1 == length,
    "length": lambda at, length: length,
}


class Filling:
    """What one filling-in works with. `bound` holds the variables of loops."""

    __slots__ = ("bound", "budget", "scope")

    def __init__(self, scope: Mapping[str, Value]) -> None:
        self.scope = scope
        self.budget = Budget()
        self.bound: dict[object, Any] = {}

    def pay(self, value: Any) -> None:
        """Pay for styling or printing a value, which costs about ten times as much as reading it."""
        if type(value) is int and value.bit_length() < 64:
            self.budget.spend(10)
            return
        before = self.budget.left
        self.budget.handle(value.value if isinstance(value, Styled) else getattr(value, "items", value))
        self.budget.spend(9 * (before - self.budget.left))


Step: TypeAlias = Callable[[Filling], Any]


class Expressions:
    """Compiles a template's expressions, noting the names that they read."""

    def __init__(self, known: Mapping[str, object], hidden: Mapping[str, object]) -> None:
        self.known = known
        self.hidden = hidden
        self.names: set[str] = set()
        self.locals: dict[str, object] = {}

    def compile(self, node: nodes.Node) -> Step:
        match node:
            case nodes.Name(name=name):
                return self._name(name)
            case nodes.Const(value=int() | float() | str() as value):
                return _constant(value)
            case nodes.Neg(node=nodes.Const(value=int() | float() as value)):
                return _constant(-value)
            case nodes.List(items=items) | nodes.Tuple(items=items):
                steps = [self.compile(item) for item in items]
                return lambda filling: tuple([step(filling) for step in steps])
            case nodes.Getitem(node=collection, arg=nodes.Slice(start=start, stop=stop, step=stride)):
                whole, ends = self.compile(collection), [end and self.compile(end) for end in (start, stop, stride)]
                return lambda filling: operators.item_at(whole(filling), slice(*[end and end(filling) for end in ends]))
            case nodes.Getitem(node=collection, arg=index):
                whole, place = self.compile(collection), self.compile(index)
                return lambda filling: operators.item_at(whole(filling), place(filling))
            case nodes.Getattr(node=nodes.Name(name="loop"), attr=fact) if fact in _LOOP and "loop" in self.locals:
                slot, tell = self.locals["loop"], _LOOP[fact]
                return lambda filling: tell(*filling.bound[slot])
            case nodes.Compare():
                return self._comparison(node)
            case nodes.Not(node=operand):
                test = self.condition(operand)
                return lambda filling: not test(filling)
            case nodes.And(left=left, right=right) | nodes.Or(left=left, right=right):
                first, second, decisive = self.condition(left), self.condition(right), isinstance(node, nodes.Or)
                return lambda filling: decisive if first(filling) == decisive else second(filling)
            case nodes.CondExpr(test=condition, expr1=yes, expr2=no):
                test, body, other = self.condition(condition), self.compile(yes), self.compile(no or nodes.Const(""))
                return lambda filling: body(filling) if test(filling) else other(filling)
            case nodes.Filter(node=nodes.Expr() as subject, name=name):
                return self._call("filter", FILTERS, name, [subject, *node.args], node)
            case nodes.Call(node=nodes.Name(name=name)):
                return self._call("helper", HELPERS, name, node.args, node)
            case nodes.Call(node=nodes.Getattr(node=nodes.Name(name="plot" | "table" as family), attr=name)):
                return self._call("helper", HELPERS, f"{family}.{name}", node.args, node)
            case nodes.BinExpr() | nodes.UnaryExpr() | nodes.Concat():
                raise Fault("text can't do arithmetic. Work the value out under 'values', and print its name.")
            case nodes.Getattr() | nodes.Call():
                raise Fault("text can't use a dot after a name. Work the value out under 'values', and print its name.")
        raise Fault("text allows only names, indexing, filters, helpers, 'if' and 'for'. Move the rest to 'values'.")

    def condition(self, node: nodes.Node) -> Callable[[Filling], bool]:
        step = self.compile(node)

        def test(filling: Filling) -> bool:
            value = step(filling)
            is_mask = isinstance(value, tuple) and bool in map(type, value)
            return operators.truth(value) if is_mask else bool(value)

        return test

    def _name(self, name: str) -> Step:
        if name in self.locals and name != "loop":
            slot = self.locals[name]
            return lambda filling: filling.bound[slot]
        if name in self.hidden:
            raise Fault(
                f"'{name}' is a part's answer, and this text is shown before marking. "
                "Name it only in a solution or in feedback."
            )
        if name not in self.known:
            hint = suggestion(name, self.known) or " Define it under 'parameters' or 'values'."
            raise Fault(f"unknown name '{name}'.{hint}")
        self.names.add(name)
        return lambda filling: filling.scope[name]

    def _comparison(self, node: nodes.Compare) -> Step:
        operands = [self.compile(node.expr), *(self.compile(link.expr) for link in node.ops)]
        signs = [link.op for link in node.ops]

        def step(filling: Filling) -> bool:
            values = [operand(filling) for operand in operands]
            filling.budget.handle(tuple(values))
            return all(
                operators.COMPARISONS[_SIGNS[sign]](left, right)
                if sign in _SIGNS
                else operators.contains(left, right) == (sign == "in")
                for sign, left, right in zip(signs, values, values[1:], strict=False)
            )

        return step

    def _call(
        self, sort: str, offered: Mapping[str, Any], name: str, plain: list[nodes.Expr], node: nodes.Filter | nodes.Call
    ) -> Step:
        if name not in offered:
            hint = suggestion(name, offered) or f" There are {', '.join(offered)}; the rest goes under 'values'."
            raise Fault(f"unknown {sort} '{name}'.{hint}")
        run = offered[name]
        steps = [self._argument(argument) if sort == "helper" else self.compile(argument) for argument in plain]
        named = {str(word.key): self._argument(word.value) for word in node.kwargs}
        try:
            if node.dyn_args or node.dyn_kwargs or len(named) < len(node.kwargs):
                raise TypeError("each argument is written out, once")
            _signature(run).bind(*steps, **named)
        except TypeError as error:
            raise Fault(f"the {sort} '{name}': {error}. Check its arguments.") from None

        def step(filling: Filling) -> Any:
            arguments = [argument(filling) for argument in steps]
            keywords = {key: argument(filling) for key, argument in named.items()}
            for argument in (*arguments, *keywords.values()):
                filling.pay(tuple(argument.values()) if type(argument) is dict else argument)
            return run(*arguments, **keywords)

        return step

    def _argument(self, node: nodes.Node) -> Step:
        """A helper's argument may also be a mapping. Its quoted keys are the author's own Markdown."""
        if not isinstance(node, nodes.Dict):
            return self.compile(node)
        pairs = [
            (self.compile(pair.key), isinstance(pair.key, nodes.Const), self.compile(pair.value)) for pair in node.items
        ]

        def heading(key: Any, is_quoted: bool) -> Any:
            return Markdown(key) if is_quoted and isinstance(key, str) else key

        return lambda filling: {heading(key(filling), quoted): value(filling) for key, quoted, value in pairs}


@cache
def _signature(run: Callable[..., Any]) -> inspect.Signature:
    return inspect.signature(run)


def _constant(value: int | float | str) -> Step:
    if isinstance(value, str) and not value.replace("\xa0", " ").isprintable():
        raise Fault("a backslash in quotes starts an escape here. Double it, as in '$\\\\bar y$'.")
    if isinstance(value, float) and value - value != 0:
        raise Fault("this number is too large. Use a smaller one.")
    constant = decimal(repr(value)) if isinstance(value, float) else bounded(value) if type(value) is int else value
    return lambda filling: constant
