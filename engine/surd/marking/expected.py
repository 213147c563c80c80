"""An answer with its rules, ready to mark responses."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from surd.errors import Fault, suggestion
from surd.exact import Value
from surd.marking.budget import Budget, PastLimit
from surd.marking.kinds import KINDS
from surd.marking.kinds.kind import Kind
from surd.marking.marks import Mark, Reason, Shape, Unreadable, Verdict, review
from surd.marking.readings import MAX_LENGTH, Fork, Reader, Reading
from surd.marking.rules import Rules
from surd.marking.tolerance import read_tolerance

_BLANK = Mark(Verdict.BLANK, feedback="Nothing was typed.", costs_attempt=False)
_NOTHING_TO_SEE = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_DEFAULT_RULES = Rules()


class Expected:
    """What a part expects.

    `options` and `targets` are Markdown in the order shown, and answers refer to them by index. `also` holds other
    answers that are fully correct.
    """

    __slots__ = ("also", "held", "kind", "options", "rules", "targets")

    def __init__(
        self,
        kind: Kind | str,
        answer: Value,
        rules: Rules = _DEFAULT_RULES,
        also: Sequence[Value] = (),
        options: Sequence[str] = (),
        targets: Sequence[str] = (),
    ) -> None:
        self.kind = _kind(kind) if isinstance(kind, str) else kind
        # An answer that was typed is held as typed, so that sympy neither slows it down nor rewrites it.
        self.held: Any = answer
        self.rules = rules
        self.also = also
        self.options = options
        self.targets = targets

    def __repr__(self) -> str:
        return f"Expected({self.kind.name!r}, {self.answer!r})"

    @property
    def answer(self) -> Value:
        return self.kind.value_of(self.held, self.rules)

    @property
    def shape(self) -> Shape:
        return self.kind.shape

    def mark(self, text: str, decimal_comma: bool = False) -> Mark:
        return self.judge(self.read(text, decimal_comma))

    def read(self, text: str, decimal_comma: bool = False) -> Reading:
        """Read a response once, to judge it against any answers of this kind and these rules."""
        reader = Reader(Budget(), decimal_comma)
        if not text.strip(_NOTHING_TO_SEE):
            return Reading(text, None, _BLANK, reader)
        try:
            if len(text) > MAX_LENGTH:
                raise PastLimit(f"An answer can have at most {MAX_LENGTH:,} characters.", MAX_LENGTH)
            return Reading(text, self.kind.read(text, self, reader), None, reader)
        except Unreadable as trouble:
            return Reading(text, None, trouble.mark(), reader)

    def judge(self, reading: Reading) -> Mark:
        response, understood, refusal, reader = reading
        mark = refusal or self._best(understood, reader.budget)
        if reader.met and mark.verdict is not Verdict.CORRECT:
            mark = self._other_reading(reading) or mark
        return Mark._make((*mark[:-2], response, understood))

    def with_answer(self, value: Value) -> "Expected":
        return Expected(self.kind, value, self.rules, (), self.options, self.targets)

    def confuses(self, value: Value) -> bool:
        """Whether this other value would be marked correct, typed exactly or rounded as the rule asks."""
        try:
            return self.kind.confuses(value, self)
        except Unreadable:
            return False

    def model_answer(self) -> str:
        """The answer as a learner would type it, rounded as the rule asks."""
        return self.kind.model_answer(self)

    def rule(self) -> str:
        """The rounding and form rules in words. They never depend on the answer."""
        return self.kind.rule(self.rules)

    def how_to_answer(self) -> str:
        return self.kind.how_to_answer(self.rules)

    def _best(self, understood: Any, budget: Budget) -> Mark:
        try:
            mark = self.kind.judge(understood, self.held, self, budget)
            for answer in self.also:
                if mark.verdict is not Verdict.CORRECT:
                    mark = max(mark, self.kind.judge(understood, answer, self, budget), key=_merit)
        except Unreadable as trouble:
            return trouble.mark()
        return mark

    def _other_reading(self, reading: Reading) -> Mark | None:
        for reader in reading.reader.others():
            try:
                understood = self.kind.read(reading.response, self, reader)
            except Unreadable:
                continue
            mark = self._best(understood, reader.budget)
            if mark.verdict is Verdict.CORRECT or mark.reason is Reason.NARROWER_DOMAIN:
                reason = Reason.UNIT_SCALE if Fork.SCALE in reader.unusual else Reason.OTHER_READING
                advice = " ".join(fork.value for fork in reader.unusual)
                return review(reason, f"This can be read in two ways. {advice}")
        return None


def expect(
    answer: str,
    kind: str = "number",
    tolerance: object = None,
    form: str | None = None,
    variables: Iterable[str] | Mapping[str, str] = (),
    unit: str | None = None,
    *,
    also: Iterable[str] = (),
    options: Sequence[str] = (),
    targets: Sequence[str] = (),
) -> Expected:
    """Expect an answer that is typed as a learner would type it. `tolerance` is as in YAML.

    `variables` lists names, or gives each a domain: `real`, `positive` or `integer`.
    """
    if isinstance(variables, str):
        variables = variables.replace(",", " ").split()
    domains = dict(variables) if isinstance(variables, Mapping) else dict.fromkeys(variables, "real")
    blank = Expected(kind, "", Rules(read_tolerance(tolerance), form, unit, domains), (), options, targets)
    first, *others = (_typed_answer(str(text), blank) for text in (answer, *also))
    return Expected(blank.kind, first, blank.rules, tuple(others), options, targets)


def _typed_answer(text: str, blank: Expected) -> Any:
    reading = blank.read(text)
    if reading.refusal:
        raise Fault(f"The answer '{text[:60]}' can't be read as {blank.kind.noun}. {reading.refusal.feedback}")
    return blank.kind.hold(reading.understood, blank.rules)


def _kind(name: str) -> Kind:
    if name not in KINDS:
        raise Fault(f"'{name}' is not a kind of answer: use one of {', '.join(KINDS)}.{suggestion(name, KINDS)}")
    return KINDS[name]


def _merit(mark: Mark) -> tuple[bool, bool, object, bool]:
    return mark.verdict is Verdict.CORRECT, mark.verdict is Verdict.REVIEW, mark.score, not mark.costs_attempt
