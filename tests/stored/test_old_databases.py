"""A database as the first version wrote it. Later versions must pass this unchanged."""

import re
import shutil
from datetime import datetime, timedelta, timezone
from pathlib import Path

from surd.bank import Bank
from surd.drills import (
    Catalogue,
    Database,
    Exams,
    Practice,
    School,
    Teaching,
    history_of,
    identify,
    owner,
    teacher_link,
)

SAMPLE_LINK = "a8ab5c2cc17f9dcb3643b0190a32a5dbc9ecb8e2"
WRITTEN_AT = datetime(2031, 3, 3, 18, tzinfo=timezone(timedelta(hours=-8)))


def test_the_first_schema_keeps_its_history_exams_links_and_homework(tmp_path):
    with Database(shutil.copy(Path(__file__).with_name("schema-0001.db"), tmp_path)) as database:
        school = School(database, Catalogue(Bank()), clock=lambda: WRITTEN_AT)
        learner = owner(school)
        question = Practice(school, learner).question(1)
        assert (re.findall(r"\d+", question.prompt), question.solution.rating) == (["954", "69"], "hard")
        assert [row[8:10] for row in history_of(school, learner)][1:4] == [
            ("885", "incorrect"),
            ("1023", "correct"),
            ("2046", "correct"),
        ]

        exams = Exams(school, learner)
        (running,) = exams.sittings()
        assert running.seconds_left == 20 * 60
        assert exams.result(exams.hand_in(running.id).id).score == 1

        teaching = Teaching(school, identify(school, teacher_link(school, replace=True)))
        (homework,) = teaching.assignments()
        teaching.release(teaching.close(homework.id).id, scores=True)
        ana = Exams(school, identify(school, SAMPLE_LINK))
        assert ana.result(ana.tasks()[0].sitting.id).score == 2
        teaching.write_gradebook(homework.id, tmp_path / "gradebook.csv")
        assert "Sample Ana,a@example.org,,2,4," in (tmp_path / "gradebook.csv").read_text(encoding="utf-8")
