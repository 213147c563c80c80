import datetime
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

from surd.errors import Fault
from surd.tables import MAX_BYTES, Converted, Numeric, heading, looks_converted, read_tables, read_text

ROWS = [["sheet", "learner", "1a"], ["A", "Zoë Müller", "16,49"], ["B", "José Núñez", "3/4"]]


def cells(path):
    (table,) = read_tables(path)
    return [list(row.cells) for row in table.rows]


def refusal(path):
    with pytest.raises(Fault) as fault:
        read_tables(path)
    assert str(fault.value).startswith(str(path))
    return str(fault.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, delimiter, newline):
    lines = [delimiter.join(f'"{cell}"' if delimiter in cell else cell for cell in row) for row in ROWS]
    (path := tmp_path / "a.csv").write_bytes(newline.join(lines).encode(encoding))
    assert cells(path) == ROWS


def test_decimal_commas_that_outnumber_the_semicolons_are_not_delimiters(tmp_path):
    (path := tmp_path / "a.csv").write_text("Quiz 1, week 2\nsheet;1a\nA;1,5, 2,5, 3,5\nB;2,5, 1,5, 0,5\n", "utf-8")
    assert cells(path)[2] == ["A", "1,5, 2,5, 3,5"]


@pytest.mark.parametrize("text", ["≤", "√2", "x²", "Ñ"])
def test_a_lone_sign_in_utf8_is_not_taken_for_windows_text(tmp_path, text):
    (path := tmp_path / "a.csv").write_text(f"12.5\n{text}\n(1+2)*3", "utf-8")
    assert cells(path)[1] == [text]


def test_a_long_quoted_answer_does_not_decide_the_delimiter(tmp_path):
    essay = "\n".join(["first; second"] * 30)
    (path := tmp_path / "a.csv").write_text(f'sheet,1a\nA,"{essay}"\n', "utf-8")
    assert cells(path) == [["sheet", "1a"], ["A", essay]]


def test_rows_keep_their_numbers_past_empty_ones(tmp_path):
    (path := tmp_path / "a.csv").write_text('a,b\n\n,\n"two\nlines",2\nc,d\n', "utf-8")
    assert [row.number for row in read_tables(path)[0].rows] == [1, 4, 5]


def test_an_exports_apostrophes_and_padding_are_taken_off(tmp_path):
    (path := tmp_path / "a.csv").write_text("'-2.5, '=1+2 ,'tis,\xa0x\xa0,=\"007\"\n", "utf-8")
    assert cells(path) == [["-2.5", "=1+2", "'tis", "x", "007"]]


def test_a_quotation_mark_left_open_is_refused_at_its_row(tmp_path):
    (path := tmp_path / "a.csv").write_text('a,b\n1,"2\n3,4\n', "utf-8")
    assert f"{path}:2: A quotation mark" in refusal(path)


def test_a_workbook_tells_numbers_and_dates_from_text(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(2, 1, ["3/4", 0.1 + 0.2, 7, 1e-7, -2.5, True])
        sheet.write_datetime(2, 7, datetime.date(2026, 3, 4), book.add_format({"num_format": "d-mmm"}))
        sheet.write_formula(2, 8, "=1/0", None, "#DIV/0!")
    (row,) = read_tables(path)[0].rows
    assert row == (3, ["", "3/4", "0.3", "7", "0.0000001", "-2.5", "TRUE", "2026-03-04", "#DIV/0!"])
    assert [type(cell) for cell in row.cells[1:]] == [str, *[Numeric] * 4, str, Converted, Converted]


def test_a_workbook_is_known_by_its_bytes_and_every_tab_is_read(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "misnamed.csv") as book:
        book.add_worksheet("Morning").write(0, 0, "a")
        book.add_worksheet("Empty")
        book.add_worksheet("Evening").write(0, 0, "b")
    assert [table.file for table in read_tables(path)] == [f"{path} [Morning]", f"{path} [Evening]"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\n,,\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a table"),
        (b"%PDF-1.7\n1 0 obj", "not a table"),
        (b"<!DOCTYPE html><p>Sign in", "web page"),
        (b"PK\3\4 cut off", "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1 cut off", "damaged"),
    ],
)
def test_what_is_not_a_table_is_refused_with_the_cause(tmp_path, data, cause):
    (path := tmp_path / "a.xlsx").write_bytes(data)
    assert cause in refusal(path)


def test_a_missing_file_is_named(tmp_path):
    assert "can't be read" in refusal(tmp_path / "none.csv")


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (path := tmp_path / "a.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert "50 MB" in refusal(path)


@pytest.mark.parametrize(
    "text", ["a\n" * 1_100_000, "a," * 20_000, "a," * 10_000 + "\na" * 1000], ids=["long", "wide", "both"]
)
def test_a_text_table_too_long_or_too_wide_is_refused(tmp_path, text):
    (path := tmp_path / "a.csv").write_text(text, "utf-8")
    assert "the limit of" in refusal(path)


def test_a_workbook_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("surd.tables.limits.MAX_UNPACKED_BYTES", 1_000_000)
    with zipfile.ZipFile(path := tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 1_000_001)
    assert "unpacks to more than" in refusal(path)


def test_a_stray_cell_in_the_far_corner_is_refused_before_memory_is_taken(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "sheet")
        sheet.write("XFD1048576", "x")
    assert "5,000,000 cells" in refusal(path)


def test_formatting_alone_does_not_count_towards_the_limit(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "sheet")
        sheet.write_blank("XFD1048576", None, book.add_format({"bold": True}))
    assert cells(path) == [["sheet"]]


def test_repeated_ods_cells_count_towards_the_limit(tmp_path):
    cell = '<table:table-cell table:number-columns-repeated="1000" office:value-type="float" office:value="1"/>'
    row = f'<table:table-row table:number-rows-repeated="90000">{cell}</table:table-row>'
    with zipfile.ZipFile(path := tmp_path / "a.ods", "w") as archive:
        archive.writestr("content.xml", f"<table:table>{row}</table:table>")
    assert "5,000,000 cells" in refusal(path)


@pytest.mark.parametrize(
    "cell",
    [
        *("4-Mar", "04. Mrz", "Jul-16", "4-mars", "Mar 4, 2026", "3/4/2026", "03/04/26", "04.03.2026", "2026-03-04"),
        *(
            "2026-03-04T00:00:00",
            "2026/03/09 4:05:06 PM GMT+5:30",
            "3月4日",
            "03:04:00",
            "#NAME?",
            "#DIV/0!",
            "Err:509",
        ),
    ],
)
def test_dates_and_errors_are_known_in_text(cell):
    assert looks_converted(cell)


@pytest.mark.parametrize(
    "cell", ["3/4", "16 24/49", "3-5", "1.234,50", "1.234.567", "2 marks", "5 sets", "1/2/3", "3:4"]
)
def test_answers_are_not_taken_for_dates(cell):
    assert not looks_converted(cell)


def test_a_heading_has_no_case_accents_or_punctuation():
    assert heading("  É-mail\nAddress: ") == "e mail address"
    assert heading("किरण") != heading("करण")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["½", "±2 €", "coding: cp1252 üñ", "\x1b[31mé", "a\n" * 5000 + "é"], ids=range(5))
def test_no_text_is_taken_for_another_encoding(tmp_path, encoding, text):
    (path := tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert read_text(path) == text


@pytest.mark.parametrize("result", ["<v>0</v>", "<v></v>", "<v />", ""])
def test_a_formula_that_was_never_calculated_is_read_as_typed(tmp_path, result):
    with xlsxwriter.Workbook(written := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["x", "=3/4", "=1<2"])
        sheet.write_formula(0, 3, "=2+3", None, 5)
    with zipfile.ZipFile(written) as old, zipfile.ZipFile(path := tmp_path / "b.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</f><v>0</v>", f"</f>{result}".encode()))
    assert cells(path) == [["x", "=3/4", "=1<2", "5"]]


def test_a_formula_that_was_calculated_gives_its_result_even_if_that_is_zero_or_nothing(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        book.calc_on_load = False
        sheet = book.add_worksheet()
        sheet.write_formula(0, 0, "=1-1", None, 0)
        sheet.write_formula(0, 1, "=T(1)", None, " ")
        sheet.write(0, 2, "x")
    assert cells(path) == [["0", "", "x"]]


def test_a_far_cell_in_an_xls_file_is_refused_before_it_is_loaded(monkeypatch):
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)
    assert "5,000,000 cells" in refusal(Path(__file__).with_name("far-corner.xls"))


@pytest.mark.parametrize("at", [30, 31, 32])
def test_an_xls_file_with_a_damaged_header_is_refused(tmp_path, at):
    data = bytearray(Path(__file__).with_name("far-corner.xls").read_bytes())
    data[at] = 200
    (path := tmp_path / "a.xls").write_bytes(data)
    assert "damaged" in refusal(path)
