"""`surd drill`."""

from contextlib import suppress
from datetime import date
from enum import StrEnum
from typing import Annotated

import typer

from surd.cli.app import app
from surd.cli.options import Banks, DecimalComma, What
from surd.cli.terminal.options import Db, Seed, Topics


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@app.command()
def drill(
    what: What = None,
    topic: Topics = None,
    difficulty: Annotated[
        list[Difficulty] | None,
        typer.Option(
            metavar="LEVEL",
            case_sensitive=False,
            help="Only easy, medium or hard. May be repeated.",
            show_default=False,
        ),
    ] = None,
    count: Annotated[
        int | None, typer.Option("--count", "-n", min=1, metavar="N", help="Stop after N questions.")
    ] = None,
    exam_date: Annotated[
        str | None,
        typer.Option(metavar="YYYY-MM-DD", help="Plan for an exam on this day. It is remembered; 'none' forgets it."),
    ] = None,
    seed: Seed = None,
    banks: Banks = None,
    decimal_comma: DecimalComma = False,
    db: Db = None,
) -> None:
    """Practise, with fresh numbers every time and weak topics coming back sooner."""
    day = None if exam_date is None else _day(exam_date)
    with suppress(KeyboardInterrupt):
        from surd.bank import Bank
        from surd.cli.terminal.drilling import Drill
        from surd.cli.terminal.opening import catalogue_of, open_school
        from surd.drills import Practice, Selection, owner

        catalogue, within = catalogue_of(Bank(banks), what or ())
        selection = Selection(within, tuple(topic or ()), tuple(difficulty or ()))
        with open_school(db, catalogue, decimal_comma) as school:
            if exam_date is not None:
                Practice(school, owner(school)).set_exam_date(day)
            Drill(school, selection, seed).run(count)


def _day(text: str) -> date | None:
    if text.casefold() == "none":
        return None
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise typer.BadParameter("write it as year-month-day, such as 2031-04-15.", param_hint="--exam-date") from None
