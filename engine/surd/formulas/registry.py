"""How a Python function becomes a formula function: its annotations check the arguments, its docstring is its entry."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar

from surd.errors import Fault
from surd.exact import Expr, Number, Rational, Value, is_number, is_rational, is_symbolic
from surd.formulas.operators import describe
from surd.formulas.tex import Shown, Tex


class Needs(NamedTuple):
    what: str
    test: Callable[[Any], bool]


def _are_numbers(value: Value) -> bool:
    return type(value) is tuple and len(value) > 0 and all(map(is_number, value))


Scalar: TypeAlias = Annotated[Number, Needs("a number", is_number)]
Constant: TypeAlias = Annotated[Number, Needs("a number", lambda v: is_number(v) and not is_symbolic(v))]
Fractional: TypeAlias = Annotated[Rational, Needs("a whole number, a decimal or a fraction", is_rational)]
Whole: TypeAlias = Annotated[int, Needs("a whole number", lambda v: isinstance(v, int))]
Places: TypeAlias = Annotated[int, Needs("a whole number from -100 to 100", lambda v: type(v) is int and abs(v) <= 100)]
Flag: TypeAlias = Annotated[bool, Needs("true or false", lambda v: type(v) is bool)]
Items: TypeAlias = Annotated[tuple[Any, ...], Needs("a list", lambda v: type(v) is tuple)]
Numbers: TypeAlias = Annotated[tuple[Number, ...], Needs("a list of numbers", _are_numbers)]
Variable: TypeAlias = Annotated[Expr, Needs("a name from 'symbols'", lambda v: getattr(v, "is_Symbol", False))]

Show: TypeAlias = Callable[..., Tex | None]


@dataclass(frozen=True)
class Function:
    name: str
    run: Callable[..., Value]
    random: bool
    elementwise: bool
    steps: int
    show: Show | None

    @property
    def family(self) -> str:
        return self.run.__module__

    @cached_property
    def signature(self) -> inspect.Signature:
        signature = inspect.signature(self.run)
        return signature.replace(parameters=list(signature.parameters.values())[self.random :])

    @property
    def usage(self) -> str:
        def shown(parameter: inspect.Parameter) -> str:
            if parameter.kind is parameter.VAR_POSITIONAL:
                return f"{parameter.name}…"
            if parameter.default is parameter.empty:
                return parameter.name
            return f"{parameter.name}={'' if parameter.default in (None, ()) else str(parameter.default).lower()}"

        return f"{self.name}({', '.join(map(shown, self.signature.parameters.values()))})"

    def checked(self, count: int, keywords: list[str]) -> Callable[..., Value]:
        """The function for a call with `count` plain arguments and then these named ones, all passed by position."""
        try:
            bound = self.signature.bind(*range(count), **{name: count + at for at, name in enumerate(keywords)})
        except TypeError as error:
            raise Fault(f"{self.name}(): {error}. Write {self.usage}.") from None
        skip = int(self.random)
        checks: list[tuple[int, str, Needs]] = []
        for name, places in bound.arguments.items():
            for needs in getattr(self.signature.parameters[name].annotation, "__metadata__", ()):
                checks.extend((at + skip, name, needs) for at in (places if type(places) is tuple else (places,)))
        run, plain = self.run, count + skip

        def call(*arguments: Any) -> Value:
            for at, name, needs in checks:
                if not needs.test(arguments[at]):
                    got = describe(arguments[at])
                    raise Fault(f"'{name}' in {self.usage} is {got}. Give it {needs.what}.")
            if not keywords:
                return run(*arguments)
            return run(*arguments[:plain], **dict(zip(keywords, arguments[plain:], strict=True)))

        return call

    def shown(self, arguments: list[Shown]) -> Tex | None:
        return self.show(*arguments) if self.show else None


FUNCTIONS: dict[str, Function] = {}
Run = TypeVar("Run", bound=Callable[..., Any])


def function(
    *, random: bool = False, elementwise: bool = False, steps: int = 0, show: Show | None = None
) -> Callable[[Run], Run]:
    """Offer a function to authors under its own name, less a trailing underscore.

    A `random` one gets Dice first. An `elementwise` one is written for numbers and is mapped over lists. `steps` is
    what a call costs beyond reading its arguments, about one for each microsecond. `show` writes a call out in
    generated working, from the LaTeX of its arguments.
    """

    def register(run: Run) -> Run:
        name = run.__name__.removesuffix("_")
        FUNCTIONS[name] = Function(name, run, random, elementwise, steps, show)
        return run

    return register
