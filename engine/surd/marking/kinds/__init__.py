"""The kinds of answer, one module each."""

from collections.abc import Mapping

from surd.marking.kinds.choice import ChoiceKind
from surd.marking.kinds.choices import ChoicesKind
from surd.marking.kinds.expression import ExpressionKind
from surd.marking.kinds.interval import IntervalKind
from surd.marking.kinds.kind import Kind
from surd.marking.kinds.list import ListKind
from surd.marking.kinds.match import MatchKind
from surd.marking.kinds.number import NumberKind
from surd.marking.kinds.order import OrderKind
from surd.marking.kinds.set import SetKind
from surd.marking.kinds.text import TextKind

_ALL: tuple[Kind, ...] = (
    NumberKind(),
    IntervalKind(),
    SetKind(),
    ListKind(),
    ExpressionKind(),
    ChoiceKind(),
    ChoicesKind(),
    OrderKind(),
    MatchKind(),
    TextKind(),
)
KINDS: Mapping[str, Kind] = {kind.name: kind for kind in _ALL}
