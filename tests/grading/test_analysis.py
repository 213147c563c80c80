import numpy as np
import pytest
from scipy import stats

from surd.grading import analyse, grade
from surd.worksheets import read_key, write_worksheets

POINTS = np.array([1, 2, 1, 3, 1])
PARTS = "".join(
    f"  p{at}: {{ask: Which, answer: a + {at}, points: {points}, "
    f"mistakes: [{{name: slip-{at}, answer: a - 50, feedback: Look again.}}]}}\n"
    for at, points in enumerate(POINTS)
)
EXERCISE = f"title: Five\nparameters: {{a: 'integer(100, 900)'}}\nprompt: Take {{{{ a }}}}.\nparts:\n{PARTS}"


@pytest.fixture(scope="module")
def sheets(issue):
    return issue(exercise=EXERCISE, copies=90)


@pytest.fixture(scope="module")
def right():
    """Who got which part. The first four follow ability, and the last goes against it, as a wrong key does."""
    random = np.random.default_rng(1)
    ability = random.normal(size=(90, 1))
    return ability * [1, 1, 1, 1, -1] + random.normal(0.3, 0.6, size=(90, 5)) > 0


@pytest.fixture
def answers(sheets, right, save):
    rows = [
        [code, *(a + at if got else a - 50 for at, got in enumerate(row))]
        for code, (a, _), row in zip(sheets.codes, sheets.bills, right, strict=True)
    ]
    return save([["sheet", "1a", "1b", "1c", "1d", "1e"], *rows])


def test_the_statistics_agree_with_numpy_and_scipy(sheets, right, answers):
    found = analyse(grade(sheets.folder, answers).results)
    points = right * POINTS
    totals = points.sum(axis=1)
    percent = 100 * totals / POINTS.sum()
    assert [found.mean, found.median, found.deviation] == pytest.approx(
        [percent.mean(), np.median(percent), percent.std(ddof=1)]
    )
    covariance = np.cov(points.T)
    assert found.reliability == pytest.approx(5 / 4 * (1 - np.trace(covariance) / covariance.sum()))
    for at, part in enumerate(found.parts):
        assert part.difficulty == pytest.approx(right[:, at].mean())
        assert part.discrimination == pytest.approx(stats.pointbiserialr(right[:, at], totals - points[:, at])[0])
        assert part.mistakes == ((f"slip-{at}", (~right[:, at]).sum()),)
    assert [part.flagged for part in found.parts] == [False] * 4 + [True]


def test_the_report_shows_the_figures_the_flag_and_the_plots(sheets, right, answers, tmp_path):
    grade(sheets.folder, answers, out=tmp_path / "out")
    report = (tmp_path / "out/report.html").read_text("utf-8")
    assert f"{100 * (right * POINTS).mean(axis=0).sum() / POINTS.sum():.1f}%" in report
    assert "Strong learners get these wrong" in report
    assert report.count('<img class="plot"') == 3


def test_a_small_class_gets_no_reliability_and_no_flags(sheets, answers):
    found = analyse(grade(sheets.folder, answers).results[:9])
    assert found.reliability is None
    assert not any(part.flagged for part in found.parts)


def test_a_blank_form_still_makes_a_report(sheets, tmp_path):
    grade(sheets.folder, sheets.folder / "answers.xlsx", out=tmp_path / "out")
    assert "No sheets were handed in" in (tmp_path / "out/report.html").read_text("utf-8")


def test_a_quiz_is_grouped_by_exercise_and_never_by_label(surd, tmp_path, save):
    (tmp_path / "pool").mkdir()
    for name, answer in (("easy", 1), ("hard", 2)):
        text = f"title: {name}\nprompt: P\nparts:\n  only: {{ask: Which, answer: {answer}}}\n"
        (tmp_path / "pool" / f"{name}.yaml").write_text(text, "utf-8")
    (tmp_path / "a.quiz.yaml").write_text("title: Q\nquestions:\n  - {pick: 1, from: pool}\n", "utf-8")
    codes = write_worksheets(tmp_path / "a.quiz.yaml", tmp_path / "quiz", copies=12, seed=1).sheets
    answers = save([["sheet", "1a"], *([code, 1] for code in codes)])
    easy = sum(sheet.variants[0].exercise.title == "easy" for sheet in read_key(tmp_path / "quiz").sheets())
    parts = analyse(grade(tmp_path / "quiz", answers).results).parts
    assert {part.exercise[-4:]: (part.count, part.difficulty) for part in parts} == {
        "easy": (easy, 1),
        "hard": (12 - easy, 0),
    }
    decisions = save([["sheet", "part", "score"], ["all", "1a", "void"]], "decisions.csv")
    assert (
        "not the same part on every sheet" in surd("grade", tmp_path / "quiz", answers, "--decisions", decisions).stderr
    )
