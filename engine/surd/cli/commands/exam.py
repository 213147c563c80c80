"""`surd exam`."""

from contextlib import suppress
from typing import Annotated

import typer

from surd.cli.app import app
from surd.cli.options import Banks, DecimalComma
from surd.cli.terminal.options import Db, Seed


@app.command()
def exam(
    quiz: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="QUIZ",
            help="A quiz, by id or path, or any exercises. With none, go on with a running exam or list the quizzes.",
            show_default=False,
        ),
    ] = None,
    minutes: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="A time limit in place of the quiz's.")
    ] = None,
    result: Annotated[bool, typer.Option("--result", help="Show the last exam's result again.")] = False,
    seed: Seed = None,
    banks: Banks = None,
    decimal_comma: DecimalComma = False,
    db: Db = None,
) -> None:
    """Sit a timed exam. Every answer is saved as it is given, and the clock runs on if you leave."""
    with suppress(KeyboardInterrupt):
        from surd.bank import Bank
        from surd.cli.terminal.hall import Hall
        from surd.cli.terminal.opening import open_school
        from surd.drills import Catalogue

        bank = Bank(banks)
        with open_school(db, Catalogue(bank), decimal_comma) as school:
            hall = Hall(school, bank, quiz or ())
            if result:
                hall.show_last_result()
            elif not hall.go_on():
                if quiz:
                    hall.start(bank.quiz(quiz), minutes, seed)
                else:
                    hall.list_quizzes()
