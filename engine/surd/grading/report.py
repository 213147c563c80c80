"""The class report: one page of statistics and plots, for the teacher."""

from collections.abc import Iterator
from pathlib import Path

from markupsafe import Markup

from surd.grading.analysis import FEWEST_FOR_RELIABILITY, ClassStatistics, PartStatistics, analyse
from surd.grading.results import Grades
from surd.rendering import environment
from surd.text.plot_data import MOST_POINTS
from surd.text.plots import bars, histogram, residual
from surd.worksheets import Key

_WEAK = 0.2
_MOST_NAMED = 5
_MOST_MISTAKES = 8
_LONGEST_NAME = 36


def write_report(path: Path, grades: Grades, key: Key) -> None:
    jinja = environment()
    statistics = analyse(grades.results)
    body = jinja.get_template("grading/report.html").render(
        grades=grades,
        statistics=statistics,
        titles={id: exercise.title for id, exercise in key.exercises.items()},
        plots=list(_plots(statistics)) if statistics.percentages else [],
        fewest_for_reliability=FEWEST_FOR_RELIABILITY,
    )
    css = Markup(jinja.get_template("grading/report.css").render())
    page = jinja.get_template("worksheets/page.html")
    path.write_bytes(
        page.render(title=f"{grades.title}: class report", css=css, font="", sheets=[Markup(body)]).encode()
    )


def _plots(statistics: ClassStatistics) -> Iterator[tuple[str, str]]:
    """Each plot's heading and its Markdown."""
    spread = histogram(statistics.percentages, width=10, start=0, end=100, x_label="Score (%)", y_label="Learners")
    yield "The spread of scores", spread

    if parts := [part for part in statistics.parts if part.discrimination is not None][:MOST_POINTS]:
        # Many labels would cover each other, so only the parts that need a look are named.
        doubtful = [part for part in parts if part.flagged or (part.discrimination or 0) < _WEAK]
        named = sorted(doubtful, key=lambda part: (not part.flagged, part.discrimination))[:_MOST_NAMED]
        points = residual(
            [round(100 * part.difficulty, 1) for part in parts],
            [round(part.discrimination or 0, 3) for part in parts],
            labels=[_name(part) if part in named else "" for part in parts],
            x_label="Difficulty (% of points earned)",
            y_label="Discrimination",
            x_range=(0, 100),
            alt="Each part's discrimination against its difficulty. The table below has the figures.",
        )
        yield "Difficulty and discrimination", points

    made = [(count, f"{_name(part)}: {name}") for part in statistics.parts for name, count in part.mistakes]
    if commonest := sorted(made, key=lambda mistake: -mistake[0])[:_MOST_MISTAKES]:
        counts, names = zip(*commonest, strict=True)
        yield (
            "The commonest mistakes",
            bars([_short(name) for name in names], counts, numbered=True, y_label="Learners"),
        )


def _name(part: PartStatistics) -> str:
    return part.label or _short(part.part)


def _short(text: str) -> str:
    line = "".join(char if char.isprintable() else " " for char in text)
    return line if len(line) <= _LONGEST_NAME else f"{line[: _LONGEST_NAME - 1]}…"
