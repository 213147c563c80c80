"""All the numbers between two ends."""

from typing import TYPE_CHECKING

from surd.errors import Fault
from surd.exact import Interval, Value, compare, plain
from surd.marking.budget import Budget
from surd.marking.judging import could_pass, judge_item
from surd.marking.kinds.kind import Kind
from surd.marking.marks import CORRECT, INCORRECT, Mark, Reason, Verdict, incorrect
from surd.marking.models import checked, model_of
from surd.marking.readings import Reader
from surd.marking.rules import Rules
from surd.marking.spans import Span, read_span
from surd.marking.terms import held_value, term_of
from surd.marking.typed.pasted import passage_of

if TYPE_CHECKING:
    from surd.marking.expected import Expected

_WRONG_ENDS = incorrect(Reason.WRONG_ENDS, "Check whether each end belongs to the interval.")


class IntervalKind(Kind):
    name = "interval"
    noun = "an interval"

    def check(self, answer: Value, rules: Rules) -> Value:
        if isinstance(answer, tuple) and len(answer) == 2:
            answer = Interval(*answer)
        span = answer if isinstance(answer, Interval) else Interval(answer, answer)
        low, high = (
            None if end is None else checked(end, rules.tolerance, rules, False) for end in (span.low, span.high)
        )
        if low is not None and high is not None and compare(low, high) > 0:
            raise Fault(f"The interval {plain(span)[:60]} has its higher end first.")
        return Interval(low, high, span.low_closed and low is not None, span.high_closed and high is not None)

    def read(self, text: str, expected: "Expected", reader: Reader) -> Span:
        return read_span(passage_of(text), expected.rules, reader)

    def judge(self, response: Span, answer: Interval, expected: "Expected", budget: Budget) -> Mark:
        rules, marks = expected.rules, []
        for given, wanted in ((response.low, answer.low), (response.high, answer.high)):
            if given is None or wanted is None:
                marks.append(CORRECT if given is None and wanted is None else INCORRECT)
            else:
                marks.append(judge_item(given, term_of(wanted), rules.tolerance, rules, budget))
        wrong = [mark for mark in marks if mark is not CORRECT]
        if any(mark.verdict is Verdict.INCORRECT and mark.costs_attempt for mark in wrong):
            return wrong[0] if len(wrong) == 2 and wrong[0] == wrong[1] else INCORRECT
        if (response.low_closed, response.high_closed) != _closed(answer):
            return INCORRECT if wrong else _WRONG_ENDS
        return wrong[0] if wrong else CORRECT

    def confuses(self, value: Interval, expected: "Expected") -> bool:
        rules = expected.rules
        return any(
            _closed(value) == _closed(answer)
            and all(
                given is wanted
                if given is None or wanted is None
                else could_pass(given, wanted, rules.tolerance, rules)
                for given, wanted in ((value.low, answer.low), (value.high, answer.high))
            )
            for answer in (expected.held, *expected.also)
            if isinstance(answer, Interval)
        )

    def hold(self, response: Span, rules: Rules) -> Interval:
        low, high = (None if end is None else end.held() for end in (response.low, response.high))
        return Interval(low, high, response.low_closed, response.high_closed)

    def value_of(self, held: Interval, rules: Rules) -> Value:
        low, high = (None if end is None else held_value(end) for end in (held.low, held.high))
        return Interval(low, high, held.low_closed, held.high_closed)

    def model_answer(self, expected: "Expected") -> str:
        span, rules = expected.held, expected.rules
        low = "-inf" if span.low is None else model_of(span.low, rules.tolerance, rules)
        high = "inf" if span.high is None else model_of(span.high, rules.tolerance, rules)
        low_closed, high_closed = _closed(span)
        return f"{'(['[low_closed]}{low}, {high}{')]'[high_closed]}"

    def rule(self, rules: Rules) -> str:
        return rules.in_words(several=True)

    def how_to_answer(self, rules: Rules) -> str:
        unit = rules.unit_in_words()
        return f"Write one number, or an interval as [low, high], with a round bracket at an end left out{unit}."


def _closed(span: Interval) -> tuple[bool, bool]:
    return span.low_closed and span.low is not None, span.high_closed and span.high is not None


KIND = IntervalKind()
