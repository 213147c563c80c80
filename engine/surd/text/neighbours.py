"""What stands beside a value in LaTeX, which decides whether the value needs brackets."""

import re
from collections.abc import Iterator
from enum import Enum, auto

# In a template's skeleton these stand for a printed value and for a {% %} tag.
VALUE, TAG = "\ue000", "\ue001"


class Neighbour(Enum):
    NOTHING = auto()  # an edge, a relation, a comma, words, or a bracket seen from inside
    COMMAND = auto()  # the value is the argument of \frac, ^ or the like
    FACTOR = auto()
    SIGN = auto()
    TIMES = auto()
    OVER = auto()
    FUNCTION = auto()
    POWER = auto()


_TOKEN = re.compile(r"\\sqrt\[[^\]\ue000]*\]|\\[a-zA-Z]+|\\?\S")
_UNSEEN = {TAG, "~", r"\,", r"\;", r"\:", r"\!", "\\", r"\left", r"\right", r"\big", r"\Big", r"\displaystyle"}
_GREEK = "alpha beta gamma delta epsilon varepsilon eta theta kappa lambda mu nu xi pi rho sigma tau phi chi psi omega"
_ROLES = {
    **dict.fromkeys(["+", "-", "−", "±", r"\pm", r"\mp"], Neighbour.SIGN),
    **dict.fromkeys(["*", "×", "·", r"\times", r"\cdot"], Neighbour.TIMES),
    **dict.fromkeys(["/", "÷", r"\div"], Neighbour.OVER),
    **dict.fromkeys([rf"\{name}" for name in ("ln", "log", "exp", "sin", "cos", "tan")], Neighbour.FUNCTION),
    **dict.fromkeys([VALUE, *(rf"\{name}" for name in _GREEK.split())], Neighbour.FACTOR),
    **dict.fromkeys("^!'⁰¹²³⁴⁵⁶⁷⁸⁹", Neighbour.POWER),
}
_WORDS = dict.fromkeys([r"\text", r"\textbf", r"\operatorname", r"\begin", r"\end"], 1)
_ARGUMENTS = {
    **dict.fromkeys([r"\frac", r"\dfrac", r"\tfrac", r"\binom"], 2),
    **dict.fromkeys([r"\sqrt", r"\bar", r"\hat", r"\overline", r"\mathbf", r"\mathrm", r"\boxed", "^", "_"], 1),
    **_WORDS,
}


def neighbours(tex: str) -> Iterator[tuple[Neighbour, Neighbour]]:
    """For each VALUE, what is on its left and what is on its right."""
    tokens = [token.partition("[")[0] or token for token in _TOKEN.findall(tex) if token not in _UNSEEN]
    left, owed = Neighbour.NOTHING, 0
    outside: list[tuple[Neighbour, int]] = []
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        if token == VALUE:
            yield (Neighbour.COMMAND, Neighbour.NOTHING) if owed else (left, _on_right(following))
        if token == "{":
            outside.append((left, owed))
            left, owed = Neighbour.NOTHING, 0
        elif token == "}":
            inner, (left, owed) = left, outside.pop() if outside else (left, 0)
            left, owed = (left, owed - 1) if owed else (inner, 0)
        elif token in _ARGUMENTS:
            owed = _ARGUMENTS[token]
            if token not in "^_":  # a script leaves its base as the neighbour
                left = Neighbour.NOTHING if token in _WORDS else Neighbour.FACTOR
        elif owed:
            owed -= 1
        else:
            left = Neighbour.FACTOR if token in ")]" or _role(token) is Neighbour.POWER else _role(token)


def _role(token: str) -> Neighbour:
    return _ROLES.get(token) or (Neighbour.FACTOR if token.isalnum() else Neighbour.NOTHING)


def _on_right(token: str) -> Neighbour:
    is_factor = token in ("(", "[", "{") or (token in _ARGUMENTS and token not in (*_WORDS, "^", "_"))
    return Neighbour.FACTOR if is_factor else _role(token)
