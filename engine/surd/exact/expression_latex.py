"""LaTeX for sympy's expressions."""

from typing import Any

from sympy.printing.latex import LatexPrinter

from surd.exact.display import latex
from surd.exact.rounding import decimal_places
from surd.exact.values import Expr, from_sympy


def expression_latex(expression: Expr) -> str:
    return str(_Printer({"ln_notation": True}).doprint(expression))


def _reads_as_decimal(number: Expr) -> bool:
    """283/100 came from a decimal and reads better as one, where 3/2 and 1/5 read well as they are."""
    places = decimal_places(from_sympy(number)) if number.is_Rational else None
    return places is not None and 0 < places <= 8 and (abs(number.p) > 20 or number.q > 8) and abs(number.p) != 1


class _Printer(LatexPrinter):  # type: ignore[misc]
    def _print_Rational(self, number: Expr) -> Any:
        return (
            latex(from_sympy(number), grouped=False) if _reads_as_decimal(number) else super()._print_Rational(number)
        )

    def _print_Mul(self, product: Expr) -> Any:
        coefficient, rest = product.as_coeff_Mul()
        if not _reads_as_decimal(coefficient):
            return super()._print_Mul(product)
        shown = rf"\left({self._print(rest)}\right)" if rest.is_Add else self._print(rest)
        times = r" \cdot " if shown[0].isdigit() or shown.startswith(r"\frac") else " "
        return self._print_Rational(coefficient) + times + shown
