"""A feedback page for each learner. It is made from that learner's result and sheet alone."""

import signal
from collections.abc import Generator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from surd.exact import Rational
from surd.grading.results import MarkedPart, Result, rounded
from surd.grading.submissions import Mingled
from surd.marking import Verdict
from surd.rendering import environment, lay_out, maths_font_css
from surd.worksheets import Key, read_key

# Starting a process takes about as long as writing this many parts' feedback.
_PARTS_PER_PROCESS = 10_000
_PAGES_PER_TASK = 10

_IN_WORDS = {
    Verdict.CORRECT: "Correct",
    Verdict.PARTIAL: "Partly right",
    Verdict.INCORRECT: "Incorrect",
    Verdict.BLANK: "No answer",
    Verdict.UNREADABLE: "Not understood: your teacher will look at it",
    Verdict.REVIEW: "Your teacher will look at this",
}


class _PartFeedback(NamedTuple):
    """`style` is the verdict, or `void`. `feedback` is Markdown, and the rest is plain text."""

    style: str
    outcome: str
    mistake: str
    response: str
    read_as: str
    feedback: str
    comment: str
    points: str


class _Feedback(NamedTuple):
    """All that a page says of a learner. Unlike a result, it can be sent to another process."""

    code: str
    worked: str
    name: str
    score: tuple[str, str]
    scaled: tuple[str, str] | None
    open_parts: int
    parts: dict[str, _PartFeedback]


def write_feedback(
    folder: Path, results: Sequence[Result], key: Key, out_of: Rational | None, jobs: int = 1
) -> Generator[None]:
    """Write the pages in up to `jobs` processes, yielding once for each."""
    folder.mkdir()
    pages = (_feedback(result, out_of) for result in results)
    processes = min(jobs, sum(len(result.parts) for result in results) // _PARTS_PER_PROCESS)
    if processes < 2:
        yield from map(partial(_write_page, folder, key), pages)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Ctrl-C reaches every process, and only this one should answer it.
    pool = ProcessPoolExecutor(processes, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(partial(_write_page_elsewhere, folder, key.path), pages, chunksize=_PAGES_PER_TASK)
    finally:
        pool.shutdown(cancel_futures=True)


_read_key_once = cache(read_key)


def _write_page_elsewhere(folder: Path, key: Path, feedback: _Feedback) -> None:
    _write_page(folder, _read_key_once(key), feedback)


def _write_page(folder: Path, key: Key, feedback: _Feedback) -> None:
    jinja, title = environment(), key.plan.quiz.title
    sheet = lay_out(title, feedback.code, feedback.name, key.sheet(feedback.worked).variants).solution
    body = jinja.get_template("grading/feedback.html").render(sheet=sheet, own=feedback)
    page = jinja.get_template("worksheets/page.html").render(
        title=f"{title}: feedback",
        css=Markup(jinja.get_template("grading/feedback.css").render()),
        font=maths_font_css() if "<math" in body else "",
        sheets=[Markup(body)],
    )
    (folder / f"{feedback.code}.html").write_bytes(page.encode())


def _feedback(result: Result, out_of: Rational | None) -> _Feedback:
    return _Feedback(
        result.sheet,
        result.worked,
        result.learner.name,
        (str(rounded(result.score)), str(rounded(result.out_of))),
        (str(rounded(result.scaled(out_of))), str(rounded(out_of))) if out_of else None,
        result.open_parts,
        {part.label: _part_feedback(part) for part in result.parts},
    )


def _part_feedback(part: MarkedPart) -> _PartFeedback:
    mark, is_void = part.mark, part.is_void
    response = "" if isinstance(part.response, Mingled) else str(part.response)
    return _PartFeedback(
        style="void" if is_void else mark.verdict.value,
        outcome=_outcome(part),
        mistake=(mark.mistake or "").replace("-", " "),
        response=response,
        read_as=(response and mark.read_as) or "",
        feedback=mark.feedback if part.response and not is_void else "",
        comment=part.decision.comment if part.decision else "",
        points="" if is_void else f"{rounded(part.score)} of {rounded(part.out_of)}",
    )


def _outcome(part: MarkedPart) -> str:
    if part.is_void:
        return "Not counted"
    if part.decision and part.mark is not part.decision.before and part.verdict is Verdict.CORRECT:
        return "Full marks"
    return _IN_WORDS[part.verdict]
