"""Filling in every text of a variant, and typesetting its maths."""

import re
from collections.abc import Iterator
from functools import lru_cache

import pyromark

from surd.authoring.findings import Finding, Problem, found
from surd.bank.exercise import Exercise, Part
from surd.errors import Fault, Place
from surd.solving import Variant
from surd.text import Template, mathml
from surd.text.markdown import OPTIONS, PLOT_SCHEME
from surd.text.plot_data import read_plot

_LATEX = re.compile(r"\\[a-zA-Z]{2,}|\^\{")


def printed_templates(exercise: Exercise) -> Iterator[Template]:
    """The texts on a sheet and on its solutions."""
    yield from filter(None, (exercise.prompt, exercise.solution))
    for part in exercise.parts.values():
        options = (option.text for option in part.options)
        yield from filter(
            None, (part.ask, *options, *part.targets, *part.accept, part.model, *part.rubric, part.solution)
        )


def later_templates(exercise: Exercise) -> Iterator[Template]:
    """The texts that a learner sees only after asking or answering."""
    yield from exercise.hints
    for part in exercise.parts.values():
        yield from (mistake.feedback for mistake in part.mistakes)
        yield from (option.feedback for option in part.options if option.feedback)


def text_faults(variant: Variant) -> Iterator[Finding]:
    exercise = variant.exercise
    # A mistake's feedback may rest on its `when`, so it is filled in only where the mistake exists.
    absent = [
        m.feedback for p in variant.parts for m, slip in zip(p.part.mistakes, p.slips, strict=False) if slip is None
    ]
    for problem, templates in (Problem.TEXT, printed_templates), (Problem.HIDDEN_TEXT, later_templates):
        for template in templates(exercise):
            try:
                if template not in absent:
                    _typeset(template.fill(variant.scope), template.place, template.source)
            except Fault as fault:
                yield found(problem, fault, exercise.file)
    for part in variant.parts:
        try:
            if not part.part.kind.in_words and (part.offer or not part.order):
                _typeset(part.shown_answer, _answer_place(part.part))
            if not part.part.solution:
                _typeset(part.working, _answer_place(part.part))
        except Fault as fault:
            yield found(Problem.TEXT, fault.at(part.part.place), exercise.file)


def _answer_place(part: Part) -> Place:
    return part.answer.place if part.answer else part.place


def _typeset(markdown: str, place: Place, source: str = "") -> None:
    if ("$" in markdown or "\\" in markdown or PLOT_SCHEME in markdown) and (trouble := _trouble(markdown)):
        message, line = trouble
        lines_agree = source.strip().count("\n") == markdown.count("\n")  # no loop or table has moved them
        raise Fault(message, place.down(line if lines_agree else 0))


@lru_cache(maxsize=512)
def _trouble(markdown: str) -> tuple[str, int] | None:
    """What is wrong with the text's maths or plots, and on which of its lines."""
    in_code = False
    for event, span in pyromark.events_with_range(markdown, options=OPTIONS):
        try:
            match event:
                case {"Text": str(text)}:
                    if not in_code:
                        _refuse_latex(text)
                case {"InlineMath": str(tex)} | {"DisplayMath": str(tex)}:
                    mathml(tex, "DisplayMath" in event)
                case {"Start": {"Image": {"dest_url": str(address)}}}:
                    read_plot(address)
                case {"Start": {"CodeBlock": _}} | {"End": "CodeBlock"}:
                    in_code = "Start" in event
        except Fault as fault:
            return fault.message, markdown.encode().count(b"\n", 0, span["start"])
    return None


def _refuse_latex(text: str) -> None:
    for command in _LATEX.findall(text):
        try:
            mathml("a^{b}" if command == "^{" else command + "{a}{b}")
        except Fault:  # not LaTeX, but something like a path
            continue
        raise Fault(
            f"'{command}' is outside maths, so it doesn't typeset. "
            "Put it between dollar signs, with no space just inside either and with each brace closed."
        )
