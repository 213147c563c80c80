"""One class's answers, in every shape that a teacher gets them."""

import json
import shutil
import subprocess

import pytest
import xlsxwriter


@pytest.fixture
def same_marks(grade):
    def check(*arguments):
        graded = grade(*arguments)
        assert graded.scores == [("Zoë Müller", 4), ("José Núñez", 2), ("Ada King", 1)]
        assert graded.verdicts == [
            ["correct", "correct", "correct"],
            ["incorrect", "partial", "correct"],
            ["correct", "incorrect", "blank"],
        ]
        assert graded.data["problems"] == []

    return check


def workbook(path, rows):
    with xlsxwriter.Workbook(path, {"strings_to_numbers": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return path


def test_the_json_has_the_documented_keys(grade, save, class_):
    learner = grade(save(class_.table())).data["learners"][1]
    assert {key: learner[key] for key in ("learner", "sheet", "score", "out_of")} == {
        "learner": "José Núñez",
        "sheet": class_.codes[1],
        "score": 2,
        "out_of": 4,
    }
    part = learner["parts"][1]
    assert [part[key] for key in ("label", "response", "verdict", "score")] == [
        "1b",
        class_.table()[2][3],
        "partial",
        1,
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_any_encoding_and_delimiter(same_marks, save, class_, encoding, delimiter):
    same_marks(save(class_.table(), encoding=encoding, delimiter=delimiter))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_typed_names_keep_their_accents(grade, save, issue, encoding):
    copies = issue(copies=3)
    copies.names = ["Zoë Müller", "José Núñez", "Šárka Žáková"]
    assert [name for name, _ in grade(save(copies.table(), encoding=encoding), of=copies).scores] == copies.names


def test_semicolons_and_decimal_commas(same_marks, save, class_):
    same_marks(save([[cell.replace(".", ",") for cell in row] for row in class_.table()], delimiter=";"))


def test_a_title_empty_rows_reordered_columns_and_careless_typing(same_marks, save, class_):
    header, *rows = class_.table()
    header = [" SHEET ", "Learner", "1A", " Q1 (b)", "1c. The gap"]
    rows = [[f" {row[0][:3].lower()} {row[0][3:]}", row[1].upper(), *row[2:]] for row in rows]
    same_marks(save([["Quiz 1, spring"], [], header[::-1], *(line for row in rows for line in (row[::-1], [""] * 5))]))


def test_files_pasted_together(same_marks, save, class_):
    header, *rows = class_.table()
    same_marks(save([header, rows[0], header[::-1], rows[1][::-1], rows[2][::-1]]))


@pytest.mark.parametrize("header", [["sheet", "learner", "part", "answer"], ["Blatt", "Wer", "Teil", "Antwort"]])
def test_a_row_per_answer(same_marks, save, class_, header):
    labels, *rows = class_.table()
    answers = [[*row[:2], labels[at], row[at]] for at in (2, 3, 4) for row in rows if row[at]]
    same_marks(save([header, *answers]))


@pytest.mark.parametrize(
    "words",
    [("Timestamp", "Total score", "Score", "Feedback"), ("Zeitstempel", "Gesamtpunktzahl", "Punktzahl", "Hinweis")],
)
def test_a_google_forms_quiz(same_marks, save, class_, words):
    titles = ["Sheet code", "Name", "1a. The total", "1b\nEach share", "1c"]
    header = [*words[:2], *(f"{title}{end}" for title in titles for end in ("", f" [{words[2]}]", f" [{words[3]}]"))]
    rows = [
        ["2026/03/09 4:05:06 PM GMT+5:30", "0.00 / 0"]
        + [cell for text in row for cell in ("'" * text.startswith("-") + text, "-- / 0", "")]
        for row in class_.table()[1:]
    ]
    same_marks(save([header, *rows]))


@pytest.mark.parametrize(
    "own",
    [
        ["ID", "Start time", "Completion time", "Email", "Name", "Total points", "Quiz feedback", "Points"],
        ["ID", "Startzeit", "Fertigstellungszeit", "E-Mail", "Name", "Gesamtpunktzahl", "Quizfeedback", "Punkte"],
    ],
)
def test_a_microsoft_forms_quiz(same_marks, tmp_path, class_, own):
    titles = ["Sheet code", "Name2", "1a", "1b", "1c"]
    header = [*own[:-1], *(f"{start}{title}" for title in titles for start in ("", f"{own[-1]} - ", "Feedback - "))]
    rows = [
        [number, "3/9/26 16:05:06", "3/9/26 16:25:00", "anonymous", "", 0, ""]
        + [cell for text in row for cell in (text, 0, "")]
        for number, row in enumerate(class_.table()[1:], 1)
    ]
    same_marks(workbook(tmp_path / "form.xlsx", [header, *rows]))


def test_a_folder_of_learners_own_files(same_marks, save, tmp_path, class_):
    header, *rows = class_.table()
    save([header, rows[2]], "in/ada.tsv", delimiter="\t")
    lines = [f"Sheet: {rows[0][0]}", f"learner: {rows[0][1]}", "answers:"]
    lines += (f"\t{label}: {text}" for label, text in zip(header[2:], rows[0][2:], strict=True))
    (tmp_path / "in/zoe.yaml").write_text("\n".join(lines), "utf-16", newline="\r\n")
    answers = dict(zip(header[2:], map(json.loads, rows[1][2:]), strict=True))
    document = {"sheet": rows[1][0], "learner": rows[1][1], "answers": answers}
    (tmp_path / "in/jose.json").write_text(json.dumps(document, indent="\t"), "utf-8")
    (tmp_path / "in/~$lock.xlsx").write_bytes(b"\0")
    same_marks(tmp_path / "in")


def test_yaml_keeps_brackets_and_zeros_as_typed(grade, tmp_path, class_):
    text = f"# Zoë\nsheet: {class_.codes[0]}\nanswers:\n  1a: [3, 5]\n  1b: 0.10\n  1c: {{1,5; 2}}\n"
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    parts = grade(tmp_path / "a.yaml").data["learners"][0]["parts"]
    assert [part["response"] for part in parts] == ["[3, 5]", "0.10", "{1,5; 2}"]


def test_a_stored_number_has_a_decimal_point_whatever_the_option(grade, tmp_path, class_):
    share = f"{sum(class_.bills[0]) / 7:.3f}"
    path = workbook(tmp_path / "a.xlsx", [class_.table()[0], class_.row(0, "", share, "")])
    assert grade(path, "--decimal-comma").verdicts == [["blank", "correct", "blank"]]


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_saved_by_libreoffice(same_marks, tmp_path, tmp_path_factory, class_, suffix):
    source = workbook(tmp_path / "answers.xlsx", class_.table())
    profile = f"-env:UserInstallation={(tmp_path_factory.getbasetemp() / 'office').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", suffix, "--outdir", tmp_path / "saved", source]
    subprocess.run(command, check=True, capture_output=True, timeout=180)
    same_marks(tmp_path / "saved" / f"answers.{suffix}")
