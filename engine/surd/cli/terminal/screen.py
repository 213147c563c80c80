"""Showing questions, verdicts and solutions as text."""

import os
import shutil
from collections.abc import Sequence
from datetime import datetime

import typer

from surd.cli.console import inert, say
from surd.drills import Ask, Outcome, PartSolution
from surd.drills.views import Points
from surd.exact import round_to, written
from surd.marking import Shape, Verdict, letter
from surd.rendering import to_terminal

_WIDEST = 100
_COLOURS = {Verdict.CORRECT: "green", Verdict.INCORRECT: "red"}


def width() -> int:
    return max(min(shutil.get_terminal_size().columns - 1, _WIDEST), 30)


def show(markdown: str, lead: str = "", *, colour: str | None = None, bold: bool = False) -> None:
    """Markdown after a label, with later lines lined up under the first."""
    first, *rest = to_terminal(markdown, width() - len(lead)).splitlines() or [""]
    styled = lead if os.environ.get("NO_COLOR") or not (colour or bold) else typer.style(lead, fg=colour, bold=True)
    typer.echo(styled + inert(first) if first or colour else lead.rstrip())
    for line in rest:
        say((" " * len(lead) + line).rstrip())


def heading(text: str) -> None:
    say()
    line = inert(f"── {text} ").ljust(width(), "─")
    typer.echo(line if os.environ.get("NO_COLOR") else typer.style(line, bold=True))


def show_ask(ask: Ask, label: str, *, with_guidance: bool = True) -> None:
    say()
    show(ask.text, f"{label} ", bold=True)
    indent = " " * (len(label) + 1)
    for number, target in enumerate(ask.targets, 1):
        show(target, f"{indent}{number}. ")
    for index, option in enumerate(ask.options):
        show(option, f"{indent}{letter(index)}) ")
    if with_guidance:
        show(f"{ask.how_to_answer} {ask.rule}", indent)


def show_outcome(outcome: Outcome, ask: Ask, response: str) -> None:
    """The verdict by its own word, then the reason."""
    word = str(outcome.verdict) + (f" ({percent(outcome.score)})" if outcome.verdict is Verdict.PARTIAL else "")
    said = outcome.feedback.strip()
    show(said, f"{word}: " if said else word, colour=_COLOURS.get(outcome.verdict, "yellow"))
    plain = outcome.reading.plain
    if outcome.verdict is not Verdict.CORRECT and is_worth_echoing(ask, response, plain):
        say(f"  (read as {plain})")


def is_worth_echoing(ask: Ask, response: str, plain: str) -> bool:
    typed, read = ("".join(text.replace("−", "-").split()) for text in (response, plain))
    return ask.shape is Shape.TYPED and not ask.in_words and bool(plain) and typed != read


def point_at(prompt: str, response: str, position: int | None) -> None:
    """A caret under the place in the line just typed."""
    if position is not None and response.isascii() and len(prompt) + len(response) < width():
        say(" " * (len(prompt) + position) + "^")


def show_working(label: str, solution: PartSolution) -> None:
    show(f"Answer: {solution.answer}", f"{label} ", bold=True)
    if solution.working:
        show(solution.working, " " * (len(label) + 1))


def show_rubric(rubric: Sequence[str]) -> None:
    if len(rubric) > 1:
        say("A good answer makes these points:")
    for number, point in enumerate(rubric, 1):
        show(point, f"  {number}. " if len(rubric) > 1 else "  ")


def points(value: Points) -> str:
    return written(round_to(value, 2))


def percent(share: Points | float | None) -> str:
    return "" if share is None else f"{float(share):.0%}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def when(moment: datetime, now: datetime) -> str:
    minutes, days = (moment - now).total_seconds() / 60, (moment.astimezone(now.tzinfo).date() - now.date()).days
    if minutes < 60:
        return f"in {counted(max(round(minutes), 1), 'minute')}"
    return "later today" if days == 0 else "tomorrow" if days == 1 else f"in {days} days"
