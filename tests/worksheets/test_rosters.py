import pytest
import xlsxwriter

from surd.errors import Fault
from surd.worksheets import Learner, pair_learners, read_roster

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (101),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Müller, Zoë",11,0071,zoe@example.org,Stats 1,8.00,80
"Lee, Sam",12,0072,sam1@example.org,Stats 1,,
"Lee, Sam",13,0073,sam2@example.org,Stats 2,,
"Student, Test",99,,8f14e45fceea167a5a36dedd4bea2543aaaaaaaa,Stats 1,,
"""


@pytest.fixture
def roster(tmp_path):
    def read(text, encoding="utf-8", name="class.csv"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_roster(tmp_path / name)

    return read


def names(roster):
    return [learner.name for learner in roster.learners]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "Zoë Müller\nJosé Núñez\n",
        "\r\n  Zoë   Müller \r\n\r\nJosé Núñez",
        "Name\nZoë Müller\nJosé Núñez\n",
        "Class list, spring\n\n LEARNER ;Group\nZoë Müller;1\nJosé Núñez;2\n",
        "Last name\tFirst name\nMüller\tZoë\nNúñez\tJosé\n",
        "Vorname;Name\nZoë;Müller\nJosé;Núñez\n",
        "Zoë Müller,zoe@example.org\nJosé Núñez,jose@example.org\n",
        "Zoë Müller <zoe@example.org>\nJosé Núñez <jose@example.org>\n",
        "Imie,Nazwisko,Adres\nZoë,Müller,zoe@example.org\nJosé,Núñez,jose@example.org\n",
    ],
)
def test_every_shape_of_roster_gives_the_same_names(roster, text, encoding):
    assert names(roster(text, encoding)) == ["Zoë Müller", "José Núñez"]


def test_a_plain_list_keeps_the_commas_in_names(roster):
    listed = ["Müller, Zoë", "Last, Sam", "Ada King, Jr.", "Noor"]
    assert names(roster("\n".join(listed), name="class.txt")) == listed
    assert names(roster("\n".join(["Name", *listed]))) == listed


def test_a_canvas_export_loses_its_points_row_and_test_student(roster):
    learners = roster(CANVAS).learners
    assert [(one.name, one.id, one.canvas_id) for one in learners] == [
        ("Müller, Zoë", "0071", "11"),
        ("Lee, Sam", "0072", "12"),
        ("Lee, Sam", "0073", "13"),
    ]
    assert [title for title, _ in learners[0].canvas] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]


def test_a_translated_canvas_export_is_known_by_position(roster):
    text = 'Étudiant,ID,Groupe,Essai (1)\n    Points possibles,,,10\n"Müller, Zoë",11,A,\n'
    assert roster(text).learners[0].canvas == (("Student", "Müller, Zoë"), ("ID", "11"), ("Section", "A"))


def test_a_moodle_file_gives_names_addresses_and_ids(roster):
    text = '"First name","Last name","ID number","Email address",Groups\nZoë,Müller,007,zoe@example.org,A\n'
    assert roster(text).learners == (Learner("Zoë Müller", "zoe@example.org", "007"),)


def test_a_workbook_roster_is_found_on_any_tab(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "class.xlsx") as book:
        book.add_worksheet("Notes").write(0, 0, "Spring term")
        sheet = book.add_worksheet("Class")
        sheet.write_row(0, 0, ["Student ID", "Name"])
        sheet.write_row(1, 0, [20260001, "Zoë Müller"])
    read = read_roster(path)
    assert read.learners == (Learner("Zoë Müller", id="20260001"),)
    assert "[Notes]" in read.warnings[0]


def test_two_learners_with_one_name_stay_two(roster):
    read = roster("Sam Lee\nSam Lee\n")
    assert names(read) == ["Sam Lee", "Sam Lee"]
    assert "class.csv:2" in read.warnings[0]


def test_one_learner_listed_twice_is_one(roster):
    read = roster("name,email\nSam Lee,sam@example.org\nSam Lee,SAM@example.org\n")
    assert len(read.learners) == len(read.warnings) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,email\n", "names no learners"),
        ("name,email\nLee, Sam,sam@example.org\n", ":2: This row has more cells"),
        ("x" * 201, "at most 200"),
    ],
)
def test_a_roster_that_cannot_be_trusted_is_refused(roster, text, cause):
    with pytest.raises(Fault, match=cause):
        roster(text)


def test_learners_are_paired_by_identity_before_name():
    old = [Learner("Sam Lee", id="1"), Learner("Sam Lee", id="2"), Learner("Müller, Zoë"), Learner("Ada King", id="4")]
    new = [Learner("zoe muller"), Learner("Sam Park", id="02"), Learner("Sam Lee", id="1"), Learner("Ada King", id="5")]
    assert pair_learners(old, new) == {0: 2, 1: 1, 2: 0}


def test_namesakes_with_nothing_to_tell_them_apart_are_not_guessed():
    twins = [Learner("Sam Lee"), Learner("Sam Lee")]
    assert pair_learners(twins, [Learner("Sam Lee", id="1"), Learner("Sam Lee", id="2")]) == {}
    assert pair_learners(twins, twins * 2, in_order=True) == {0: 0, 1: 1}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Sam Lee\t\nAda King\tada@example.org\n", ["Sam Lee", "Ada King"]),
        ("Ada King\nMail, Sam\nBo Li\n", ["Ada King", "Mail, Sam", "Bo Li"]),
        ("Ada King\nLee; Sam\nBo Li\n", ["Ada King", "Lee; Sam", "Bo Li"]),
    ],
)
def test_a_list_with_no_header_loses_nobody_and_no_part_of_a_name(tmp_path, text, names):
    (path := tmp_path / "class.txt").write_text(text, "utf-8")
    assert [learner.name for learner in read_roster(path).learners] == names


def test_a_row_above_what_is_taken_for_the_header_is_pointed_out(tmp_path):
    (path := tmp_path / "class.txt").write_text("Ada King\nStudent\nSam Lee\n", "utf-8")
    assert read_roster(path).warnings == (f"{path}:1: This row is above the header, and was left out.",)
