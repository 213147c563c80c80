import csv
from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from surd.tables import read_tables, write_csv, write_xlsx

AWKWARD = ["=1+2", "+x", "-x", "@SUM(A1)", "<b>", "<r><t>x</t></r>", "{=1+2}", "http://example.org", "3/4", "007"]


def test_csv_formulas_are_made_text_and_numbers_stay_numbers(tmp_path):
    write_csv(path := tmp_path / "a.csv", [["=1+2", " @x", "-1+2", "-2.5", Decimal("-1.5"), -3, None]])
    assert path.read_bytes() == b"'=1+2,' @x,'-1+2,-2.5,-1.5,-3,\r\n"


def test_csv_has_the_mark_that_excel_needs_for_accents(tmp_path):
    write_csv(path := tmp_path / "a.csv", [["Zoë"]])
    assert path.read_bytes() == b"\xef\xbb\xbfZo\xc3\xab\r\n"


@given(st.lists(st.text('ab=+-@,;"\né√ 1', min_size=1).map(str.strip).filter(bool), min_size=2, max_size=2))
def test_csv_gives_back_what_was_written(tmp_path_factory, row):
    path = tmp_path_factory.getbasetemp() / "round-trip.csv"
    write_csv(path, [["sheet", "learner"], row])
    assert list(read_tables(path)[0].rows[1].cells) == row
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert not any(cell.startswith(("=", "@", "+")) for line in csv.reader(file) for cell in line)


def test_workbook_text_stays_text_and_numbers_stay_numbers(tmp_path):
    write_xlsx(path := tmp_path / "a.xlsx", ["a", "b"], [[text, Decimal("-1.5")] for text in AWKWARD], tab="T")
    rows = CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert [[text.strip(), number] for text, number in rows[1:]] == [[text, -1.5] for text in AWKWARD]
