"""A tree as plain text that reads back in one way only, and as LaTeX."""

import re

from surd.exact import latex, plain
from surd.marking.tree import Node
from surd.marking.typed.vocabulary import GREEK

_SUM, _SIGNED, _PRODUCT, _POWER, _ATOM = range(5)
_BINDING = {"sum": _SUM, "mixed": _SUM, "minus": _SIGNED, "product": _PRODUCT, "over": _PRODUCT}
_BINDING |= {"power": _POWER, "factorial": _POWER, "percent": _POWER}


def as_plain(node: Node, least: int = _SUM) -> str:
    """The tree in brackets, if it binds less tightly than `least`."""
    args = node.args
    match node.op:
        case "number" | "variable":
            text = node.text
        case "pi" | "e":
            text = node.op
        case "held":
            text = plain(node.value)
        case "mixed":
            text = f"{args[0].text} {args[1].text}/{args[2].text}"
        case "sum":
            text = as_plain(args[0], _SIGNED)
            for term in args[1:]:
                shown = as_plain(term, _SIGNED)
                text += f" - {shown[1:]}" if shown.startswith("-") else f" + {shown}"
        case "minus":
            text = "-" + as_plain(args[0], _PRODUCT)
        case "product":
            text = as_plain(args[0], _SIGNED if args[0].op == "minus" else _POWER)
            for factor in args[1:]:
                is_over = factor.op == "over"
                text += "*/"[is_over] + as_plain(factor.args[0] if is_over else factor, _POWER)
        case "over":
            text = "1/" + as_plain(args[0], _POWER)
        case "power":
            text = f"{as_plain(args[0], _ATOM)}^{as_plain(args[1], _ATOM)}"
        case "root" if args[1].value == 2:
            text = f"sqrt({as_plain(args[0])})"
        case "root":
            return _bracketed(f"{as_plain(args[0], _ATOM)}^(1/{as_plain(args[1], _ATOM)})", least > _POWER)
        case "call":
            text = f"{node.text}({', '.join(map(as_plain, args))})"
        case "factorial" | "percent":
            text = as_plain(args[0], _ATOM) + ("!" if node.op == "factorial" else "%")
    return _bracketed(text, _BINDING.get(node.op, _ATOM) < least or (least > _PRODUCT and text.startswith("-")))


def as_latex(node: Node, least: int = _SUM) -> str:
    args = node.args
    binding = _BINDING.get(node.op, _ATOM)
    match node.op:
        case "number":
            digits, _, exponent = node.text.partition("e")
            text, binding = (rf"{digits} \times 10^{{{exponent}}}", _PRODUCT) if exponent else (digits, _ATOM)
        case "variable":
            text = _name(node.text)
        case "pi":
            text = r"\pi"
        case "e":
            text = "e"
        case "held":
            text = latex(node.value)
        case "mixed":
            text = rf"{args[0].text}\frac{{{args[1].text}}}{{{args[2].text}}}"
        case "sum":
            text = as_latex(args[0], _SIGNED)
            for term in args[1:]:
                shown = as_latex(term, _SIGNED)
                text += f" - {shown[1:]}" if shown.startswith("-") else f" + {shown}"
        case "minus":
            text = "-" + as_latex(args[0], _PRODUCT)
        case "product" | "over":
            text = _latex_product(args if node.op == "product" else (node,))
        case "power":
            text = f"{as_latex(args[0], _ATOM)}^{{{as_latex(args[1])}}}"
        case "root":
            index = "" if args[1].value == 2 else f"[{as_latex(args[1])}]"
            text = rf"\sqrt{index}{{{as_latex(args[0])}}}"
        case "call" if node.text == "abs":
            text = rf"\left|{as_latex(args[0])}\right|"
        case "call":
            base = f"_{{{as_latex(args[1])}}}" if len(args) == 2 else ""
            text = rf"\{node.text}{base}\left({as_latex(args[0])}\right)"
        case "factorial" | "percent":
            text = as_latex(args[0], _ATOM) + ("!" if node.op == "factorial" else r"\%")
    return rf"\left({text}\right)" if binding < least or (least > _SIGNED and text.startswith("-")) else text


def _latex_product(factors: tuple[Node, ...]) -> str:
    """Each division takes all that is before it as its numerator, which shows where the denominator ended."""
    if len(factors) == 2 and factors[1].op == "over" and factors[0].op != "minus":
        return rf"\frac{{{as_latex(factors[0])}}}{{{as_latex(factors[1].args[0])}}}"
    sign, text = "", ""
    if factors[0].op == "minus":
        sign, factors = "-", (factors[0].args[0], *factors[1:])
    for count, factor in enumerate(factors):
        if factor.op != "over":
            shown = as_latex(factor, _PRODUCT)
            gap = r" \cdot " if re.match(r"[\d.]|\\frac", shown) else " "
            text += gap + shown if text else shown
        elif count < _STACKED:
            text = rf"\frac{{{text or 1}}}{{{as_latex(factor.args[0])}}}"
        else:
            text += rf" \div {as_latex(factor.args[0], _POWER)}"
    return sign + text


_STACKED = 8


def _bracketed(text: str, needed: bool) -> str:
    return f"({text})" if needed else text


def _name(name: str) -> str:
    stem, _, index = name.partition("_")
    shown = f"\\{stem}" if stem in GREEK else stem if len(stem) == 1 else rf"\mathit{{{stem}}}"
    return shown + "_{" + index.replace("_", r"\_") + "}" if index else shown
