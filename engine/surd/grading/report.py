"""The class report: one page of statistics and plots, for the teacher."""

from pathlib import Path

from markupsafe import Markup

from surd.grading.analysis import FEWEST_FOR_RELIABILITY, ClassStatistics, analyse
from surd.grading.results import Grades
from surd.rendering import environment
from surd.worksheets import Key


def write_report(path: Path, grades: Grades, key: Key) -> None:
    jinja = environment()
    statistics = analyse(grades.results)
    body = jinja.get_template("grading/report.html").render(
        grades=grades,
        statistics=statistics,
        titles={id: exercise.title for id, exercise in key.exercises.items()},
        plots=_plots(statistics) if statistics.percentages else [],
        fewest_for_reliability=FEWEST_FOR_RELIABILITY,
    )
    css = Markup(jinja.get_template("grading/report.css").render())
    page = jinja.get_template("worksheets/page.html")
    path.write_bytes(
        page.render(title=f"{grades.title}: class report", css=css, font="", sheets=[Markup(body)]).encode()
    )


def _plots(statistics: ClassStatistics) -> list[tuple[str, str]]:
    return []
