"""sympy functions that stand for an exact number which has no short form, and that give any number of its digits."""

from typing import Any

import mpmath
import sympy

from surd.exact.display import latex, plain
from surd.exact.values import from_sympy


class Held(sympy.Function):  # type: ignore[misc]
    """A real number that is known by its arguments. The class's name is stored in keys, so it never changes."""

    is_real = True

    @staticmethod
    def digits(*arguments: mpmath.mpf) -> mpmath.mpf:
        """The value, at mpmath's working precision."""
        raise NotImplementedError

    def _eval_evalf(self, precision: int) -> Any:
        if self.free_symbols:
            return None
        working = precision + 64
        with mpmath.workprec(working):
            value = self.digits(*(mpmath.mpf(argument._to_mpmath(working)) for argument in self.args))
        return sympy.Float._new(mpmath.mpf(value, prec=precision)._mpf_, precision)


class Power(Held):
    """A power of a positive number, such as 1.005^360, left as it is written."""

    is_positive = True

    @staticmethod
    def digits(*arguments: mpmath.mpf) -> mpmath.mpf:
        return mpmath.power(*arguments)

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        base, exponent = (latex(from_sympy(argument)) for argument in self.args)
        shown = base if base.replace(".", "").isdigit() else rf"\left({base}\right)"
        return rf"\left({shown}^{{{exponent}}}\right)^{{{exp}}}" if exp else f"{shown}^{{{exponent}}}"

    def _sympystr(self, printer: Any) -> str:
        return "(({})**({}))".format(*(plain(from_sympy(argument)) for argument in self.args))
