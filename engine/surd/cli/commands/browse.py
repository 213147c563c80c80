"""`surd list` and `surd show`."""

import shutil
from typing import TYPE_CHECKING, Annotated

import typer

from surd.cli.app import app
from surd.cli.console import print_json, print_table, say, warn
from surd.cli.options import AsJson, Banks, What
from surd.errors import suggestion

if TYPE_CHECKING:
    from surd.solving import Variant


@app.command("list")
def list_(
    what: What = None,
    topic: Annotated[str | None, typer.Option(metavar="T", help="Only exercises with this topic.")] = None,
    quizzes: Annotated[bool, typer.Option("--quizzes", help="List the quizzes instead.")] = False,
    banks: Banks = None,
    as_json: AsJson = False,
) -> None:
    """List the exercises."""
    from surd.bank import Bank

    everything = Bank(banks).summaries(what or (), quizzes)
    found = [summary for summary in everything if topic is None or summary.has_topic(topic)]
    if topic and not found:
        topics = {tag for summary in everything for tag in summary.topics}
        warn(f"No exercise has the topic '{topic}'.{suggestion(topic, topics)}")
    if as_json:
        print_json([{"id": s.id, "title": s.title, "topics": s.topics, "difficulty": s.difficulty} for s in found])
    elif found:
        rows = [(s.id, s.title, s.difficulty or "", ", ".join(s.topics)) for s in found]
        print_table(("Id", "Title", "Difficulty", "Topics"), rows)


@app.command()
def show(
    exercise: Annotated[str, typer.Argument(metavar="ID_OR_FILE", help="A bank id, or the path of an exercise file.")],
    seed: Annotated[str | None, typer.Option(metavar="N", help="Draw this variant; a new one by default.")] = None,
    example: Annotated[str | None, typer.Option(metavar="NAME", help="Show this pinned example.")] = None,
    solution: Annotated[bool, typer.Option("--solution", help="Show the answers and the working.")] = False,
    banks: Banks = None,
    as_json: AsJson = False,
) -> None:
    """Show one variant of an exercise."""
    import secrets

    from surd.bank import Bank
    from surd.rendering import environment, lay_out, to_terminal
    from surd.solving import draw

    chosen = seed if seed is not None else "0" if example else str(secrets.randbelow(10**6))
    variant = draw(Bank(banks).exercise(exercise), chosen, example=example)
    page = lay_out(variant.exercise.title, "", "", [variant])
    if as_json:
        print_json(_as_json(variant))
        return
    markdown = environment().get_template("show.md").render(sheet=page.solution if solution else page.sheet)
    say(to_terminal(markdown, min(shutil.get_terminal_size().columns, 100) - 1))
    if seed is None and not example:
        warn(f"\nThis is --seed {chosen}.")


def _as_json(variant: "Variant") -> dict[str, object]:
    from surd.exact import Value, plain
    from surd.rendering import to_terminal
    from surd.text import Markdown

    def data(value: Value) -> object:
        if isinstance(value, tuple):
            return list(map(data, value))
        return value if isinstance(value, int) else plain(value)

    def answer(value: Value) -> object:
        if isinstance(value, tuple) and value and isinstance(value[0], Markdown):
            return list(map(answer, value))
        return to_terminal(value) if isinstance(value, Markdown) else plain(value)

    return {
        "exercise": variant.exercise.id,
        "scenario": variant.scenario,
        "parameters": {name: data(value) for name, value in variant.parameters.items()},
        "parts": [
            {"name": part.name, "kind": part.part.kind.name, "answer": answer(part.value)} for part in variant.parts
        ],
    }
