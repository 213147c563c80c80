"""An answer with its rules, ready to mark responses."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from surd.errors import Fault, suggestion
from surd.exact import Value
from surd.marking.budget import MAX_LENGTH, Budget, PastLimit
from surd.marking.kinds import KINDS
from surd.marking.kinds.kind import Kind
from surd.marking.marks import Mark, Reason, Shape, Unreadable, Verdict, review
from surd.marking.readings import Fork, Reader, Reading
from surd.marking.rules import Rules
from surd.marking.tolerance import read_tolerance
from surd.marking.typed.pasted import INVISIBLE

_BLANK = Mark(Verdict.BLANK, feedback="Nothing was typed.", costs_attempt=False)
_NOTHING_TO_SEE = re.compile(rf"[\s{INVISIBLE}]*+'?[\s{INVISIBLE}]*+")
_SCALE_IN_DOUBT = review(Reason.UNIT_SCALE, f"The scale of this is not clear. {Fork.SCALE.value}")
# Every cell of a class's answers makes a Reading and a Mark, and a named tuple's own constructor takes twice as long.
_new = tuple.__new__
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
        also: Sequence[Any] = (),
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
        return f"<Expected {self.kind.name}: {self.model_answer()}>"

    @property
    def answer(self) -> Value:
        return self.kind.value_of(self.held, self.rules)

    @property
    def shape(self) -> Shape:
        return self.kind.shape

    def mark(self, text: str, decimal_comma: bool = False) -> Mark:
        glanced = self.kind.glance(text, self.rules, decimal_comma)
        if glanced is None or self.also:
            return self.judge(self.read(text, decimal_comma))
        return _new(Mark, self._best(glanced, Budget())[:-2] + (text, glanced))  # noqa: RUF005

    def read(self, text: str, decimal_comma: bool = False) -> Reading:
        """Read a response once, to judge it against any answers of this kind and these rules."""
        reader = Reader()
        reader.budget, reader.decimal_comma = Budget(), decimal_comma
        if (glanced := self.kind.glance(text, self.rules, decimal_comma)) is not None:
            return _new(Reading, (text, glanced, None, reader))
        if _NOTHING_TO_SEE.fullmatch(text):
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
        if reader.met:
            if mark.verdict is not Verdict.CORRECT:
                mark = self._other_reading(reading) or mark
            if mark.score and reader.doubts_scale:
                mark = _SCALE_IN_DOUBT
        return _new(Mark, mark[:-2] + (response, understood))  # noqa: RUF005  (quicker than unpacking)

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
                forks = dict(reader.unusual)
                if Fork.SCALE in forks:
                    return _SCALE_IN_DOUBT
                advice = " ".join(fork.value for fork in forks)
                return review(Reason.OTHER_READING, f"This can be read in two ways. {advice}")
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
