"""Exact numbers: arithmetic, comparison, rounding, display and storage."""

from surd.exact.arithmetic import bounded, divide, power, root, sqrt
from surd.exact.comparison import approximate, compare, sign
from surd.exact.display import MINUS, fixed, joined, latex, plain, written
from surd.exact.encoding import decode, encode
from surd.exact.rounding import decimal_places, floor_scaled, magnitude, round_scaled, round_to, unscaled
from surd.exact.values import (
    DOMAINS,
    Expr,
    Interval,
    Number,
    Rational,
    Value,
    absolute,
    as_root,
    from_sympy,
    is_number,
    is_rational,
    is_symbolic,
    ratio,
    symbol,
    to_sympy,
)

__all__ = [
    "DOMAINS",
    "MINUS",
    "Expr",
    "Interval",
    "Number",
    "Rational",
    "Value",
    "absolute",
    "approximate",
    "as_root",
    "bounded",
    "compare",
    "decimal_places",
    "decode",
    "divide",
    "encode",
    "fixed",
    "floor_scaled",
    "from_sympy",
    "is_number",
    "is_rational",
    "is_symbolic",
    "joined",
    "latex",
    "magnitude",
    "plain",
    "power",
    "ratio",
    "root",
    "round_scaled",
    "round_to",
    "sign",
    "sqrt",
    "symbol",
    "to_sympy",
    "unscaled",
    "written",
]
