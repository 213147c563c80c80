"""A feedback page for each learner. It is made from that learner's result and sheet alone."""

from collections.abc import Iterable
from pathlib import Path

from markupsafe import Markup

from surd.exact import Rational
from surd.grading.results import MarkedPart, Result, rounded
from surd.grading.submissions import Doubted
from surd.marking import Verdict
from surd.rendering import environment, lay_out, maths_font_css
from surd.worksheets import Key

_IN_WORDS = {
    Verdict.CORRECT: "Correct",
    Verdict.PARTIAL: "Partly right",
    Verdict.INCORRECT: "Incorrect",
    Verdict.BLANK: "No answer",
    Verdict.UNREADABLE: "Not understood: your teacher will look at it",
    Verdict.REVIEW: "Your teacher will look at this",
}


def write_feedback(folder: Path, results: Iterable[Result], key: Key, out_of: Rational | None) -> None:
    jinja = environment()
    page, body = jinja.get_template("worksheets/page.html"), jinja.get_template("grading/feedback.html")
    css = Markup(jinja.get_template("grading/feedback.css").render())
    title = key.plan.quiz.title
    folder.mkdir()
    for result in results:
        sheet = lay_out(title, result.sheet, result.learner.name, key.sheet(result.worked).variants).solution
        html = body.render(
            sheet=sheet,
            result=result,
            marked={part.label: part for part in result.parts},
            out_of=out_of,
            rounded=rounded,
            outcome=_outcome,
            shown=_shown,
        )
        font = maths_font_css() if "<math" in html else ""
        document = page.render(title=f"{title}: feedback", css=css, font=font, sheets=[Markup(html)])
        (folder / f"{result.sheet}.html").write_bytes(document.encode())


def _outcome(part: MarkedPart) -> str:
    if part.is_void:
        return "Not counted"
    if part.decision and part.mark is not part.decision.before:
        return "Full marks" if part.verdict is Verdict.CORRECT else _IN_WORDS[part.verdict]
    return _IN_WORDS[part.verdict]


def _shown(part: MarkedPart) -> str:
    """A cell that has swallowed the next rows of its file holds other learners' answers after its first line."""
    return part.response.partition("\n")[0] if isinstance(part.response, Doubted) else part.response
