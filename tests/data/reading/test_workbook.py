import zipfile

import pytest
import xlsxwriter

from gdstudio.data.reading.layout import Layout
from gdstudio.data.reading.opening import open_file

ROWS = [["x", "y"], [1, 3], [2, 5], [4, 9.125]]


def fill(sheet, rows, left=0):
    for row, cells in enumerate(rows):
        sheet.write_row(row, left, cells)


def texts(opened, column):
    table = opened.session.current.table
    return [table.text(row, column) for row in range(table.row_count)]


def test_a_chart_sheet_is_no_table(tmp_path, capfd):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
        chart = book.add_chart({"type": "line"})
        chart.add_series({"values": "=Data!B2:B4"})
        book.add_chartsheet("Chart").set_chart(chart)
        fill(book.add_worksheet("Data"), ROWS)
    opened = open_file(path)
    assert (opened.sheets, opened.notes, texts(opened, 1)) == (("Data",), (), ["3", "5", "9.125"])
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("error", [b"#SPILL!", b"#CALC!", b"#BLOCKED!"])
def test_a_new_kind_of_error_spoils_only_its_cell(tmp_path, error):
    with xlsxwriter.Workbook(old := tmp_path / "old.xlsx") as book:
        fill(sheet := book.add_worksheet(), ROWS)
        sheet.write_formula(2, 1, "=1/0", None, "#DIV/0!")
    with zipfile.ZipFile(old) as source, zipfile.ZipFile(path := tmp_path / "new.xlsx", "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"#DIV/0!", error))
    assert texts(open_file(path), 1) == ["3", "", "9.125"]


@pytest.mark.parametrize("date_1904", [False, True])
@pytest.mark.parametrize(
    ("style", "days", "shown"),
    [
        ("hh:mm", [0.25, 0, 0.75], ["06:00", "00:00", "18:00"]),
        ("hh:mm:ss", [0.25, 0.5 + 1 / 86400, 0.75], ["06:00:00", "12:00:01", "18:00:00"]),
        ("[h]:mm", [0.25, 1.5, 100.25], ["06:00", "36:00", "2406:00"]),
    ],
)
def test_times_and_durations_stay_what_they_are(tmp_path, date_1904, style, days, shown):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx", {"date_1904": date_1904}) as book:
        fill(sheet := book.add_worksheet(), ROWS)
        sheet.write_column(0, 2, ["at", *days], book.add_format({"num_format": style}))
        sheet.write_column(0, 3, ["remark", "from 00:00:00", "+14155550123", "2020.10"])
    opened = open_file(path)
    assert (texts(opened, 2), texts(opened, 3)) == (shown, ["from 00:00:00", "+14155550123", "2020.10"])


def test_old_dates_stay_dates(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
        fill(sheet := book.add_worksheet(), ROWS)
        sheet.write_column(0, 2, ["day", 1, 32, 367], book.add_format({"num_format": "yyyy-mm-dd"}))
    assert texts(open_file(path), 2) == ["1900-01-01", "1900-02-01", "1901-01-01"]


def test_a_second_sheet_of_numbers_is_a_doubt_and_a_page_of_notes_is_not(tmp_path):
    for other, expected in (([["Made by us"]], []), (ROWS, [{"sheet": "Other"}])):
        with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
            fill(book.add_worksheet("Data"), ROWS)
            fill(book.add_worksheet("Other"), other)
        assert [note.cure.changes for note in open_file(path).notes if note.cure] == expected
    assert open_file(path, Layout(sheet="Other")).layout.sheet == "Other"


def test_merged_headers_and_a_table_at_the_side(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
        sheet = book.add_worksheet()
        fill(
            sheet, [["", "Men", "", "Women"], ["year", "n", "rate", "n", "rate"], *([y, 1, 2, 3, y] for y in (5, 6, 8))]
        )
        fill(sheet, [["u", "v"], [7, 8], [9, 1]], left=6)
    assert open_file(path).session.current.table.names == ("year", "Men n", "Men rate", "Women n", "Women rate")
    assert texts(open_file(path, Layout(table=2)), 0) == ["7", "9"]
