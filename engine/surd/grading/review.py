"""review.csv: every response that waits for a person, beside its question, and the decisions made there so far."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from surd.errors import Fault, Place
from surd.grading.decisions import CHECK, Entry, read_decisions, response_id
from surd.grading.results import MarkedPart, Result, needs_person, rounded
from surd.marking import letter
from surd.solving import SolvedPart, Variant
from surd.tables import Cell, looks_converted, read_text, write_csv
from surd.worksheets import Key, tidy_code

REVIEW_FILE = "review.csv"
USED_FILE = "decisions-used.txt"

_COLUMNS = ("sheet", "learner", "part", "question", "response", "model answer", "score", "out of", "comment")
_COLUMNS_AFTER = ("verdict", "why", "decided in", "exercise", "prompt", CHECK)
_WRITTEN_BY_US = frozenset((*_COLUMNS, *_COLUMNS_AFTER)) - {"score", "comment"}
_WOULD_BE_A_DATE = re.compile(r"\d{1,4} ?[-/:] ?\d{1,4}")


def earlier_review(out: Path, key: Key) -> list[Entry]:
    """The rows of the review.csv in `out`, if there is one."""
    if not (path := out / REVIEW_FILE).exists():
        return []
    entries = read_decisions(path, key)
    codes = {tidy_code(entry.cells.get("sheet", "")) for entry in entries if CHECK in entry.cells}
    if codes and codes.isdisjoint(key.learners):
        raise Fault("This belongs to another worksheet's results. Choose another --out.", Place(str(path)))
    return entries


def review_notes(out: Path, earlier: Sequence[Entry], given: Sequence[Path]) -> Iterator[str]:
    """Which decisions count that no option named, and which a person may wrongly think still do."""
    if decided := sum(entry.score is not None for entry in earlier):
        yield f"{out / REVIEW_FILE}: The decisions here ({decided}) are kept, and count."
    used = _besides_review(out, given)
    for file in read_text(out / USED_FILE).splitlines() if (out / USED_FILE).exists() else ():
        if file not in used:
            yield f"{file}: Its decisions counted last time, and now don't. To keep them, give it to --decisions."
    for suffix in (".xlsx", ".xls", ".ods"):
        if (copy := (out / REVIEW_FILE).with_suffix(suffix)).exists() and not any(map(copy.samefile, given)):
            yield f"{copy}: This was not read. If you scored the responses here, give it to --decisions."


def write_used(path: Path, out: Path, given: Sequence[Path]) -> None:
    """Note the decisions files, so that the next grading can tell if one has been forgotten."""
    if used := _besides_review(out, given):
        path.write_text("".join(f"{file}\n" for file in used), encoding="utf-8", errors="replace")


def _besides_review(out: Path, given: Sequence[Path]) -> list[str]:
    return [str(path) for path in map(Path.resolve, given) if path != (out / REVIEW_FILE).resolve()]


def write_review(path: Path, results: Sequence[Result], key: Key, earlier: Sequence[Entry]) -> None:
    """Whatever a person wrote in the earlier file is carried over, even about a response that needs them no longer."""
    kept = [entry.cells for entry in earlier if entry.cells.keys() - _WRITTEN_BY_US]
    unplaced = {(row.get("sheet"), row.get("part"), row.get(CHECK)): at for at, row in enumerate(kept)}
    rows: list[dict[str, Cell]] = []
    placed = set()
    for row in sorted(_open_rows(results, key, path.name), key=lambda row: (row["exercise"], row["question"])):
        if (at := unplaced.get((str(row["sheet"]), str(row["part"]), str(row[CHECK])))) is not None:
            placed.add(at)
            row |= {title: cell for title, cell in kept[at].items() if title not in _WRITTEN_BY_US}
        rows.append(row)
    rows += [dict(row) for at, row in enumerate(kept) if at not in placed]
    titles = list(dict.fromkeys((*_COLUMNS, *_COLUMNS_AFTER, *(title for row in kept for title in row))))
    write_csv(path, [titles, *([row.get(title) for title in titles] for row in rows)])


def _open_rows(results: Sequence[Result], key: Key, name: str) -> Iterator[dict[str, Cell]]:
    for result in results:
        waiting = [needs_person(part.decision.before if part.decision else part.mark) for part in result.parts]
        if any(waiting):
            parts = zip(waiting, result.parts, key.sheet(result.worked).parts(), strict=True)
            yield from (
                _row(result, marked, variant, part, name) for waits, marked, (_, variant, part) in parts if waits
            )


def _row(result: Result, marked: MarkedPart, variant: Variant, part: SolvedPart, name: str) -> dict[str, Cell]:
    from surd.rendering import to_terminal

    def plain(markdown: str) -> str:
        lines = (" ".join(line.split()) for line in to_terminal(markdown).splitlines() if line.strip("─ "))
        return " | ".join(lines)

    mark = marked.decision.before if marked.decision else marked.mark
    question = [plain(part.ask), *(f"({number}) {plain(text)}" for number, text in enumerate(part.targets, 1))]
    question += (f"({letter(index)}) {plain(text)}" for index, text in enumerate(part.options))
    question += (f"[ ] {plain(text)}" for text in part.rubric)
    decided_in = marked.decision.place.file if marked.decision else ""
    return {
        "sheet": result.sheet,
        "learner": result.learner.name,
        "part": marked.label,
        "question": " ".join(question),
        "response": _as_typed(marked.response),
        "model answer": _as_typed(part.expected.model_answer()),
        "out of": rounded(part.points),
        "verdict": mark.verdict,
        "why": plain(mark.feedback),
        "decided in": "" if Path(decided_in).name == name else decided_in,
        "exercise": marked.exercise,
        "prompt": plain(variant.prompt),
        CHECK: response_id(marked.response),
    }


def _as_typed(text: str) -> str:
    """The person who decides must see 3/4, and not the date that a spreadsheet would make of it."""
    return f"'{text}" if _WOULD_BE_A_DATE.fullmatch(text) and not looks_converted(text) else text
