"""What the exported files hold, and the command that writes them."""

import base64
import html
import json
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from surd.text import escaped

HERE = Path(__file__).parent
EVERY_KIND = HERE / "bank" / "every-kind.yaml"
PAYMENTS = HERE.parent.parent / "benchmarks" / "payments.yaml"
AWKWARD = r"""=5 #1 $$2 @x a_b <b> &amp; ~ {1:NUMERICAL:=3} {#1} \(x\) ]]> it's "é" @@PLUGINFILE@@ %50% \ """.strip()
both = pytest.mark.parametrize("format", ["moodle", "canvas"])


def seen(page):
    return html.unescape(re.sub(r"<[^>]*>", "", page)).strip()


def awkward_exercise():
    text = "{% raw %}" + escaped(AWKWARD) + "{% endraw %}"
    options = [{"text": "Right", "right": True}, {"text": text, "feedback": text}]
    mistakes = [{"name": "m", "answer": "2", "feedback": text}]
    parts = {
        "a": {"kind": "choice", "ask": text, "options": options, "shuffle": False},
        "b": {"ask": r"$\text{a\_b} + \{1\} \# 2$", "answer": "1", "mistakes": mistakes, "unit": "R&D units"},
    }
    fields = {"title": AWKWARD, "prompt": text, "parts": parts, "solution": text}
    return yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=1000)


def test_awkward_text_stays_text_in_moodle(exported):
    (question,), _ = exported(awkward_exercise(), "moodle")
    choice, number = question.gaps
    assert seen(question.text).count(AWKWARD) == 2
    assert seen(choice.answers[1]) == seen(choice.feedback[1]) == seen(number.feedback[number.match("2")]) == AWKWARD
    assert choice.credits == [1, 0]
    assert AWKWARD in seen(question.element.findtext("generalfeedback/text"))
    for code in ("{#1}", "@@PLUGINFILE@@", "$$", r"\(x", "<b>"):
        assert code not in question.text + choice.answers[1]
    assert r"\({\text{a}\_\text{b}} + \{1\} \# 2\)" in question.text
    assert "R&D units" in seen(question.text)


def test_awkward_text_stays_text_in_canvas(exported):
    (group, _), _ = exported(awkward_exercise(), "canvas")
    assert group.title == f"1a. {AWKWARD}"
    assert seen(group.items[0].text).count(AWKWARD) == 2
    assert seen(group.items[0].options[1]) == AWKWARD
    assert not re.search(r"\$\$|\\\(x|<b>", group.items[0].text)


def test_maths_in_a_gap_keeps_its_braces(exported):
    gaps = exported("every-kind", "moodle")[0][0].gaps
    assert r"From \(\frac{k}{2}\)" in gaps[6].answers
    assert r"That's the total, \(\sum_{i} y_i\). Divide it by \(n\)." in gaps[0].feedback


@pytest.mark.parametrize(("phrase", "wrong"), [("a*b", "a and b"), ("C# {R&D}", "C")])
def test_a_phrase_is_matched_as_written(exported, phrase, wrong):
    source = f"title: T\nprompt: P\nparts:\n  a: {{kind: text, ask: Q, accept: ['{phrase}']}}\n"
    (gap,) = exported(source, "moodle")[0][0].gaps
    assert (gap.score(phrase), gap.score(wrong)) == (1, 0)


def test_a_phrase_that_no_gap_can_hold_is_left_for_a_person(exported):
    (essay,), done = exported("title: T\nprompt: P\nparts:\n  a: {kind: text, ask: Q, accept: [y ~ x]}\n", "moodle")
    assert essay.element.get("type") == "essay"
    assert done.changes[0].outcome == "left for a person"


def test_moodle_gets_plots_hints_and_the_worked_solution(exported):
    cloze, *essays = exported("every-kind", "moodle")[0]
    assert base64.b64decode(cloze.element.findtext("questiontext/file")).startswith(b"\x89PNG")
    assert "Add them up" in cloze.element.findtext("hint/text")
    assert r"The mean is \(\frac{1}{6}" in cloze.element.findtext("generalfeedback/text")
    assert "The mean is" not in cloze.text
    assert essays[-1].category == "$course$/top/every-kind (m), marked by hand"
    assert "Mentions the sum" in essays[-1].element.findtext("graderinfo/text")


def test_a_canvas_part_carries_the_prompt_and_the_earlier_questions(exported):
    first, _, _, fourth, _ = (seen(group.items[0].text) for group in exported(PAYMENTS, "canvas")[0])
    assert first.startswith("Seven policies paid")
    assert fourth.startswith(first.splitlines()[0])
    assert re.findall(r"\((\w)\) Wh", fourth) == ["a", "b", "c", "d"]
    assert "unrounded" in fourth
    assert "unrounded" not in first


@pytest.mark.parametrize(
    ("format", "outcomes"),
    [("moodle", {"smallest": "marked by the platform"}), ("canvas", {"smallest": "left for a person"})],
)
def test_the_command_lists_what_became_of_each_part(surd, tmp_path, format, outcomes):
    arguments = ("export", EVERY_KIND, "--format", format, "--copies", 2, "--out", tmp_path / "new" / "bank")
    changes = {change["part"]: change for change in json.loads(surd(*arguments, "--json").stdout)["changes"]}
    outcomes = {**outcomes, "middle": "became a choice", "slope": "left for a person", "explain": "left for a person"}
    assert {name: changes[name]["outcome"] for name in outcomes} == outcomes
    assert "follow-through" in changes["spread"]["reason"]
    assert "'parity'" in changes["why"]["reason"]
    assert "parity" not in changes
    (tmp_path / "new" / "bank").unlink()
    assert "every-kind, explain: left for a person (it is free writing)" in surd(*arguments).stdout


@both
def test_a_part_without_points_is_left_out_and_listed(exported, format):
    read, done = exported(
        "title: T\nprompt: P\nparts:\n  a: {ask: Q, answer: 1, points: 0}\n  b: {ask: R, answer: 2}\n", format
    )
    assert len(read[0].gaps if format == "moodle" else read) == 1
    assert [(change.part, change.outcome) for change in done.changes] == [("a", "left out")]


def test_a_quiz_keeps_its_points_its_time_and_its_choices(exported, tmp_path):
    quiz = tmp_path / "test.quiz.yaml"
    questions = f"  - {{exercise: '{PAYMENTS.as_posix()}', points: 2}}\n"
    quiz.write_text(f"title: Test\nminutes: 25\npresent: choice\nquestions:\n{questions}", encoding="utf-8")
    groups, done = exported(quiz, "canvas")
    assert [(str(group.points), group.items[0].type) for group in groups] == [("0.4", "multiple_choice_question")] * 5
    with zipfile.ZipFile(done.path) as package:
        (name,) = (name for name in package.namelist() if name.endswith("assessment_meta.xml"))
        settings = ElementTree.fromstring(package.read(name))
    assert [settings.findtext(f"{{*}}{tag}") for tag in ("time_limit", "points_possible")] == ["25", "2"]


def outline(element, path=""):
    path = f"{path}/{element.tag}[{' '.join(sorted(element.attrib))}]"
    return {re.sub(r"\{[^}]*\}", "", path)}.union(*(outline(child, path) for child in element))


def test_a_canvas_package_has_the_structure_that_text2qti_writes(exported):
    """The outline lists the elements and attributes in what text2qti 0.8 writes for a group of each of these types."""
    source = """
title: T
prompt: P
parts:
  a: {ask: Q, answer: 1/3}
  b: {kind: choice, ask: Q, options: [{text: A1, right: true}, {text: B1, feedback: F}]}
  c: {kind: choices, ask: Q, options: [{text: A1, right: true}, {text: B1}]}
  d: {kind: text, ask: Q, accept: [word]}
  e: {kind: text, ask: Q, answer: Some words.}
"""
    theirs = set((HERE / "text2qti-outline.txt").read_text(encoding="utf-8").splitlines())
    with zipfile.ZipFile(exported(source, "canvas")[1].path) as package:
        ours = {re.sub("surd[0-9a-f]+", "ID", name): package.read(name) for name in package.namelist()}
    assert set(ours) == {"imsmanifest.xml", "ID/ID.xml", "ID/assessment_meta.xml"}
    outlines = {name: outline(ElementTree.fromstring(data)) for name, data in ours.items()}
    assert outlines["ID/ID.xml"] == {line for line in theirs if line.startswith("/questestinterop")}
    assert outlines["imsmanifest.xml"] | outlines["ID/assessment_meta.xml"] <= theirs


@both
def test_a_seed_gives_the_same_file_and_none_gives_a_new_one(surd, tmp_path, format):
    for name, seed in enumerate([("--seed", 1), ("--seed", 1), ()]):
        assert not surd("export", PAYMENTS, "--format", format, "--out", tmp_path / str(name), *seed).exit_code
    first, again, other = ((tmp_path / name).read_bytes() for name in "012")
    assert first == again != other


def test_a_failed_export_leaves_the_old_file(surd, tmp_path):
    broken, out = tmp_path / "broken.yaml", tmp_path / "bank.xml"
    broken.write_text(
        "title: T\nprompt: P\nparameters: {n: 'pick([0])'}\nparts:\n  a: {ask: Q, answer: 1/n}\n", encoding="utf-8"
    )
    out.write_text("old", encoding="utf-8")
    ended = surd("export", PAYMENTS, broken, "--format", "moodle", "--out", out)
    assert (ended.exit_code, out.read_text(encoding="utf-8")) == (1, "old")
    assert "broken.yaml:5:" in ended.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bank.xml", "broken.yaml"]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (("--format", "blackboard", "--out", "new.xml"), 2, "canvas, moodle"),
        (("--format", "moodle", "--out", "new.xml", "--copies", 10**9), 1, "1 to 20,000 copies"),
        (("--format", "moodle", "--out", "key.json"), 1, "is no export"),
        (("--format", "canvas", "--out", "."), 1, "ending in .zip"),
    ],
)
def test_bad_arguments_are_refused_and_nothing_is_lost(surd, tmp_path, monkeypatch, arguments, status, message):
    monkeypatch.chdir(tmp_path)
    Path("key.json").write_text("{}", encoding="utf-8")
    ended = surd("export", PAYMENTS, *arguments)
    assert ended.exit_code == status
    assert message in ended.stderr
    assert {path.name: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()} == {"key.json": "{}"}


def test_a_quiz_that_picks_gives_moodle_every_exercise_and_canvas_one_pick(exported, tmp_path):
    (tmp_path / "three").mkdir()
    for name in "abc":
        source = f"title: {name}\nprompt: P\nparts:\n  a: {{ask: Q, answer: 1}}\n"
        (tmp_path / "three" / f"{name}.yaml").write_text(source, encoding="utf-8")
    quiz = tmp_path / "test.quiz.yaml"
    quiz.write_text("title: Test\nquestions:\n  - {pick: 2, from: three}\n", encoding="utf-8")
    assert len({question.category for question in exported(quiz, "moodle")[0]}) == 3
    groups, done = exported(quiz, "canvas")
    assert len(groups) == 2
    assert "picks were made once" in done.notes[-1]
