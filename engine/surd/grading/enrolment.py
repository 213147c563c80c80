"""Who belongs in the gradebook: those who were issued sheets, or those on today's roster."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from surd.errors import Place
from surd.grading.problems import Problem, Trouble
from surd.grading.results import Result, rounded
from surd.worksheets import Key, Learner, Roster, name_words, pair_learners


@dataclass(frozen=True, slots=True)
class Enrolled:
    """A line of the gradebook. `sheet` is empty for a learner who has none, and `result` None if nothing came in."""

    learner: Learner
    sheet: str
    result: Result | None


def enrol(key: Key, results: Sequence[Result], roster: Roster | None, problems: list[Problem]) -> list[Enrolled]:
    graded = {result.sheet: result for result in results}
    lines = []
    for code, learner in key.learners.items():
        result = graded.get(code)
        line = Enrolled(result.learner if result else learner, code, result if result and result.handed_in else None)
        if line.learner.name or line.result:  # a spare copy is nobody's
            lines.append(line)
    if roster:
        lines = _on_roster(lines, roster, problems)
    held_back = any(problem.kind in (Trouble.UNKNOWN_CODE, Trouble.OTHER_LEARNER) for problem in problems)
    qualifier = " that could be graded" if held_back else ""
    for line in lines:
        if line.result is None:
            place = (
                graded[line.sheet].place if line.sheet in graded else Place(roster.file if roster else str(key.path))
            )
            sheet = f"sheet {line.sheet}" if line.sheet else "who has no sheet in their name"
            message = f"{line.learner.name}, {sheet}, handed in nothing{qualifier}."
            problems.append(Problem(Trouble.NOTHING_HANDED_IN, message, place, line.sheet or None))
    return lines


def _on_roster(lines: list[Enrolled], roster: Roster, problems: list[Problem]) -> list[Enrolled]:
    pairs = pair_learners([line.learner for line in lines], roster.learners)
    unpaired: dict[tuple[str, ...], list[Learner]] = defaultdict(list)
    for at in set(range(len(roster.learners))) - set(pairs.values()):
        unpaired[name_words(roster.learners[at].name)].append(roster.learners[at])
    placed = {}
    for at, line in enumerate(lines):
        if at in pairs:
            was, now = line.learner, roster.learners[pairs[at]]
            learner = Learner(now.name, now.email or was.email, now.id or was.id, now.canvas or was.canvas)
            placed[pairs[at]] = replace(line, learner=learner)
            continue
        who = f"{line.learner.name or 'A learner with no name'} (sheet {line.sheet}"
        who += f", {rounded(line.result.score)} out of {rounded(line.result.out_of)})" if line.result else ")"
        if not all(map(line.learner.is_told_from, unpaired[name_words(line.learner.name)])):
            # They haven't left, so the plain gradebook keeps them, with nothing that an upload could go by.
            message = f"{who} can't be told from a namesake, and is left out of the Canvas and Moodle files."
            placed[len(roster.learners) + at] = replace(line, learner=Learner(line.learner.name))
        else:
            message = f"{who} is not on this roster, and is left out of the gradebooks."
        problems.append(Problem(Trouble.ROSTER, message, Place(roster.file), line.sheet))
    unsure = {name_words(line.learner.name) for at, line in placed.items() if at >= len(roster.learners)}
    for at, learner in enumerate(roster.learners):
        if at not in placed and name_words(learner.name) not in unsure:
            placed[at] = Enrolled(learner, "", None)
    return [placed[at] for at in sorted(placed)]
