"""Drills: whether a long history slows anything down, how soon the first question comes, and saving an exam answer."""

import shutil
import sys
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, bindparam, func, insert, select, update

from measure import SURD, Cost, Row, call, process
from surd.bank import Bank
from surd.drills import Catalogue, Database, Exams, Practice, School, Stage, owner, progress_of
from surd.drills.storage.schema import attempts, days, people, questions

SHORT, LONG = 1_000, 100_000
REPEATS = 100
SAVES = 1_000


def rows() -> Iterator[Row]:
    catalogue = Catalogue(Bank())
    with TemporaryDirectory() as scratch:
        short, long = Path(scratch, "short.db"), Path(scratch, "long.db")
        _study(short, catalogue)
        shutil.copy(short, long)
        _lengthen(long)
        before, after = _costs(short, catalogue), _costs(long, catalogue)
        for work in before:
            yield Row(f"{work} after {LONG:,} attempts", after[work], f"after {SHORT:,}", before[work], goal=0.5)
        sympy = process([sys.executable, "-c", "import sympy"], 3)
        yield Row("surd drill, to its first question", before["surd drill"], "import sympy", sympy)
        yield _saving(short, catalogue)


def _study(path: Path, catalogue: Catalogue) -> None:
    """Real practice on the whole bank, with two parts in three right, over some days that end about now."""
    steps = count(-SHORT)
    now = start = datetime.now(UTC)
    with Database(path) as database:
        school = School(database, catalogue, clock=lambda: now)
        practice = Practice(school, owner(school))
        while (step := next(steps)) < 0:
            now = start + step * timedelta(minutes=2)
            question = practice.next(seed="benchmark")
            part = question.parts[-1]
            if part.stage is Stage.SELF_MARKING:
                practice.self_mark(question.id, question.turn, [0])
            elif step % 3:
                practice.answer(question.id, question.turn, _model_answer(school, question.id, part.ask.index))
            else:
                practice.give_up(question.id, question.turn)


def _model_answer(school: School, question: int, part: int) -> str:
    row = school.database.read(lambda connection: connection.execute(select(questions).filter_by(id=question)).one())
    return school.archive.asked(row).variant.parts[part].expected.model_answer()


def _lengthen(path: Path) -> None:
    """Repeats the finished part of the log, as years of the same study would."""

    def repeat(connection: Connection) -> None:
        asked = connection.execute(select(questions).filter_by(state="finished")).mappings().all()
        made = connection.execute(select(attempts).join(questions).where(questions.c.state == "finished")).mappings()
        log = [{name: value for name, value in row.items() if name != "id"} for row in made]
        stride = connection.execute(select(func.max(questions.c.id))).scalar_one()
        for shift in range(stride, stride * (LONG // len(log) + 1), stride):
            connection.execute(insert(questions), [{**row, "id": row["id"] + shift} for row in asked])
            connection.execute(insert(attempts), [row | {"question_id": row["question_id"] + shift} for row in log])
        first = connection.execute(select(days).order_by(days.c.day).limit(1)).mappings().one()
        connection.execute(insert(days), [{**first, "day": first["day"] - timedelta(n)} for n in range(1, 1000)])

    with Database(path) as database:
        database.write(repeat)


def _costs(path: Path, catalogue: Catalogue) -> dict[str, Cost]:
    with Database(path) as database:
        school = School(database, catalogue)
        learner = owner(school)
        practice = Practice(school, learner)

        def ask() -> None:
            for _ in range(REPEATS):
                practice.skip(practice.next().id)

        costs = {
            "Next question": call(ask, per=REPEATS),
            "Progress": call(lambda: [progress_of(school, learner) for _ in range(REPEATS)], per=REPEATS),
        }
    return costs | {f"surd {name}": process([*SURD, name, "--db", path], 3) for name in ("drill", "progress")}


def _saving(path: Path, catalogue: Catalogue) -> Row:
    with Database(path) as database:
        school = School(database, catalogue)
        learner, revisions = owner(school), count(1)
        exams = Exams(school, learner)
        sitting = exams.start_mock("error-objectives").id
        places = [(q.number, part.ask.index) for q in exams.paper(sitting).questions for part in q.parts]
        rename = update(people).where(people.c.id == learner.id).values(name=bindparam("new"))

        def save() -> None:
            for at in range(SAVES):
                revision = next(revisions)
                exams.save(sitting, *places[at % len(places)], str(revision / 8), revision)

        def commit() -> None:
            for _ in range(SAVES):
                database.write(lambda connection: connection.execute(rename, {"new": str(next(revisions))}))

        return Row("Mark and store an exam answer", call(save, per=SAVES), "commit one row", call(commit, per=SAVES))
