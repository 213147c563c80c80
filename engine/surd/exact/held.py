"""sympy functions that stand for an exact number which has no short form, and that give any number of its digits."""

import threading
from functools import lru_cache
from typing import Any

import mpmath
import sympy

from surd.exact.display import latex, plain
from surd.exact.values import from_sympy

_THREAD = threading.local()


def context(bits: int) -> Any:
    """An mpmath context of this precision. The module's own is shared by all threads, and so is its precision."""
    if not hasattr(_THREAD, "context"):
        _THREAD.context = mpmath.MPContext()
    _THREAD.context.prec = bits
    return _THREAD.context


class Held(sympy.Function):  # type: ignore[misc]
    """A real number that is known by its arguments. The class's name is stored in keys, so it never changes."""

    is_real = True
    notation = ""

    @classmethod
    def digits(cls, mp: Any, *arguments: Any) -> Any:
        """The value, at the precision of the mpmath context `mp`."""
        raise NotImplementedError

    def _eval_evalf(self, precision: int) -> Any:
        if self.free_symbols:
            return None
        # sympy asks for many nearby precisions, so they share one result.
        value = _digits(self, (precision // 192 + 1) * 192 + 32)
        return sympy.Float._new(mpmath.libmp.mpf_pos(value, precision, "n"), precision)

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        shown = self._notation(*(latex(from_sympy(argument), grouped=False) for argument in self.args))
        return rf"\left({shown}\right)^{{{exp}}}" if exp else shown

    def _notation(self, *arguments: str) -> str:
        return self.notation % {str(at): argument for at, argument in enumerate(arguments)}


@lru_cache(maxsize=4096)
def _digits(held: Held, bits: int) -> Any:
    arguments = [argument._to_mpmath(bits, allow_ints=False)._mpf_ for argument in held.args]
    mp = context(bits)
    return mp.mpf(held.digits(mp, *map(mp.make_mpf, arguments)))._mpf_


class Power(Held):
    """A power of a positive number, such as 1.005^360, left as it is written."""

    is_positive = True

    @classmethod
    def digits(cls, mp: Any, *arguments: Any) -> Any:
        return mp.power(*arguments)

    def _notation(self, *arguments: str) -> str:
        base, exponent = arguments
        shown = base if base.replace(".", "").isalnum() else rf"\left({base}\right)"
        return f"{shown}^{{{exponent}}}"

    def _sympystr(self, printer: Any) -> str:
        return "(({})**({}))".format(*(plain(from_sympy(argument)) for argument in self.args))
