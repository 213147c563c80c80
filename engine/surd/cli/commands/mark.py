"""`surd mark`: one response against one answer."""

from typing import TYPE_CHECKING, Annotated

import typer

from surd.cli.app import app
from surd.cli.console import print_json, say
from surd.cli.options import AsJson, DecimalComma

if TYPE_CHECKING:
    from surd.marking import Mark


def _option(name: str, metavar: str, purpose: str) -> object:
    return typer.Option(name, metavar=metavar, help=purpose, show_default=False)


# An argument may start with a minus sign, so what isn't a known option is left as typed. Only --help asks for help,
# or the h in -h/2 would.
@app.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
def mark(
    answer: Annotated[str, typer.Argument(metavar="ANSWER", help="The right answer, typed as a learner would.")],
    response: Annotated[str, typer.Argument(metavar="RESPONSE", help="What the learner typed.")],
    kind: Annotated[
        str, _option("--kind", "KIND", "number (the default), interval, set, list, expression, choice, text...")
    ] = "number",
    places: Annotated[str | None, _option("--places", "N", "Accept the answer to N decimal places.")] = None,
    figures: Annotated[str | None, _option("--figures", "N", "Accept the answer to N significant figures.")] = None,
    absolute: Annotated[str | None, _option("--absolute", "D", "Accept anything within D.")] = None,
    relative: Annotated[str | None, _option("--relative", "R", "Accept anything within a share, such as 1%.")] = None,
    exact: Annotated[bool, typer.Option("--exact", help="Accept only an equal value.")] = False,
    form: Annotated[
        str | None, _option("--form", "FORM", "integer, decimal, lowest-terms, expanded, factored.")
    ] = None,
    unit: Annotated[str | None, _option("--unit", "UNIT", "Such as percent, or 'thousand dollars'.")] = None,
    variables: Annotated[
        list[str] | None, _option("--variables", "NAMES", "Such as x,y or x:positive,n:integer. May be repeated.")
    ] = None,
    also: Annotated[list[str] | None, _option("--also", "ANSWER", "Another right answer. May be repeated.")] = None,
    decimal_comma: DecimalComma = False,
    as_json: AsJson = False,
) -> None:
    """Mark one response, and show how it was read."""
    from surd.errors import Fault
    from surd.marking import expect

    given = {"places": places, "figures": figures, "absolute": absolute, "relative": relative}
    rules = [*({name: amount} for name, amount in given.items() if amount is not None), *["exact"] * exact]
    declared = [name.partition(":") for names in variables or () for name in names.replace(",", " ").split()]
    domains = {name: domain or "real" for name, _, domain in declared}
    try:
        expected = expect(answer, kind, rules or None, form, domains, unit, also=also or ())
    except Fault as fault:
        # Everything here came from the command line.
        raise typer.BadParameter(fault.message.replace("`", "'")) from None
    result = expected.mark(response, decimal_comma)
    if as_json:
        print_json(_as_json(result))
    else:
        _show(result)


def _as_json(result: "Mark") -> dict[str, object]:
    names = ("verdict", "reason", "feedback", "response", "read_as", "read_as_latex", "position", "costs_attempt")
    return {name: getattr(result, name) for name in names} | {"score": float(result.score)}


def _show(result: "Mark") -> None:
    say(f"{result.verdict} ({result.score})" if 0 < result.score < 1 else result.verdict)
    if result.read_as:
        say(f"Read as: {result.read_as}")
    if result.position is not None:
        start = max(0, result.position - 40)
        say("  " + "".join(" " if each.isspace() else each for each in result.response[start : start + 70]))
        say("  " + " " * (result.position - start) + "^")
    if result.feedback:
        say(result.feedback)
