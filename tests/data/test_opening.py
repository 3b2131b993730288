import json
import zipfile
from contextlib import suppress
from datetime import date
from pathlib import Path

import numpy as np
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from gdstudio.data.faults import row_fault
from gdstudio.data.reading.layout import Layout
from gdstudio.data.reading.opening import open_file, open_text
from gdstudio.data.selection import resolve, select
from gdstudio.descent import limits
from gdstudio.descent.settings import Settings
from gdstudio.message import InputError

SHARED = Path(__file__).parents[3] / "shared"
BODY = "50.5,1210\n65,1480.25\n80,-3\n"
CLEAN = "area,rent\n" + BODY


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    def open_bytes(data, **options):
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return open_file(path, **options)

    path = tmp_path_factory.mktemp("opening") / "table.csv"
    return open_bytes


def table_of(text):
    return open_text(text).session.current.table


def numbers_of(table):
    return {name: table.numbers(index).tolist() for index, name in enumerate(table.names)}


def said(opened):
    return " ".join(map(str, opened.notes))


SAME_AS_CLEAN = {
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "doubled returns": CLEAN.replace("\n", "\r\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "German": "area;rent\n50,5;1.210\n65;1.480,25\n80;-3\n",
    "French": "area\trent\n50,5\t1\u202f210 €\n65\t1\u202f480,25 €\n80\t−3 €\n",
    "quoted decimal commas": 'area,rent\n"50,5",1210\n65,"1480,25"\n80,-3\n',
    "accounting": 'area, rent\n50.5, "$1,210"\n65, "$1,480.25"\n80, ($3)\n',
    "aligned": "  area     rent\n  50.5     1210 \n    65 \t1480.25\r\n    80       -3\n",
    "aligned with decimal commas": "area rent\n50,5 1210\n65 1480,25\n80 -3\n",
    "aligned under a title": "Rents here\narea rent\n" + BODY.replace(",", " "),
    "Markdown": "```\n| area | rent |\n|---|---:|\n| 50.5 | 1210 |\n| 65 | 1480.25 |\n| 80 | -3 |\n```\n",
    "declared separator": "sep=:\n" + CLEAN.replace(",", ":"),
    "title": 'Rents of 5" flats, by area; 2026\n\n' + CLEAN,
    "padded title": "Rents,\n,\n" + CLEAN,
    "facts above": "Author,Ada\nRows,3\n\n" + CLEAN,
    "a fact just above": "Author,Ada\n" + CLEAN,
    "comments": "# made by hand, twice\n" + CLEAN.replace("65,", "# checked, once\n65,"),
    "commented header": "# " + CLEAN,
    "units": "area,rent\nm²,EUR\n" + BODY,
    "no units": "area,rent\n-,-\n" + BODY,
    "empty rows and columns": "\n,,,,\n,area,,rent,\n,50.5,,1210,\n \n,65,,1480.25,\n,80,,-3,\n,,,,\n\x1a",
    "separators after the data": "area,rent\n" + BODY.replace("\n", ",\n"),
}


@pytest.mark.parametrize("name", SAME_AS_CLEAN)
def test_a_file_as_people_save_it_reads_as_a_clean_one(name):
    assert numbers_of(table_of(SAME_AS_CLEAN[name])) == numbers_of(table_of(CLEAN))
    assert not any(note.cure for note in open_text(SAME_AS_CLEAN[name]).notes)


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        (BODY, ("col1", "col2"), 3),
        ("Rents\n" + BODY, ("col1", "col2"), 3),
        ("n/a,5\n" + BODY, ("col1", "col2"), 4),
        ("Avon,1,2\nBrook,3,4\n", ("col1", "col2", "col3"), 2),
        ("0,1\n1,3\n2,5\n", ("col1", "col2"), 3),
        (",0,1\n0,1.5,2\n1,3,4\n", ("unnamed 1", "0", "1"), 2),
        ("town,2019,2020\nAvon,1,2\nBrook,3,4\n", ("town", "2019", "2020"), 2),
        ("x^2,y\n1,2\n", ("x^2", "y"), 1),
        ("#,x,y\n1,5,2\n2,7,3\n", ("#", "x", "y"), 2),
        ("# of rooms,y\n1,5\n2,7\n", ("# of rooms", "y"), 2),
        ("colour,y\n#ff0000,5\n#00ff00,7\n", ("colour", "y"), 2),
        ("x,y\n#N/A,5\n1,7\n2,8\n", ("x", "y"), 3),
        ("name,y\nAda,absent\nBo,7\nCy,8\n", ("name", "y"), 3),
        ("House,,Money\narea,rooms,rent\n1,2,3\n", ("area", "rooms", "rent"), 1),
        ("floor area   rent\n50   1210\n65   1480\n", ("floor area", "rent"), 2),
        ('"x" "y"\n"1" 5 6\n"2" 7 9\n', ("unnamed 1", "x", "y"), 2),
        ("x,x,\n1,2,3\n", ("x", "x (2)", "unnamed 3"), 1),
        ("tags,y\na;b;c,1\nd;e;f,2\n", ("tags", "y"), 2),
        ("when,y\n1 May 2020,1\n2 May 2020,2\n", ("when", "y"), 2),
        ("a;b;c;y\n" + "d;e;f;1,5\n" * 30, ("a", "b", "c", "y"), 30),
        ("a x y\n" + "b 1,5 2,5\n" * 30, ("a", "x", "y"), 30),
        ("item\ty\n" + "Item 1\t5\n" * 30, ("item", "y"), 30),
        ("time,y\n" + "2026-01-02 10:00,5\n" * 30, ("time", "y"), 30),
        ("t,s\n1,2\n", ("t", "s"), 1),
        ("Run 4,\nm,s\n1,2\n", ("m", "s"), 1),
        ("y\n1.5\n2\n", ("y",), 2),
    ],
)
def test_the_header_is_found(text, names, rows):
    table = table_of(text)
    assert (table.names, table.row_count) == (names, rows)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *((encoding, "Fläche m²") for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        *(("utf-16-le", "area"), ("utf-32", "area"), ("cp1252", "Temp °C"), ("utf-8", "é")),
        *(("gbk", "房屋面积（平方米）"), ("shift_jis", "部屋の面積と家賃"), ("cp1251", "Площадь квартиры")),
    ],
)
def test_the_encoding_is_found(opened, encoding, name):
    table = opened(CLEAN.replace("area", name).encode(encoding)).session.current.table
    assert table.same(table_of(CLEAN).renamed(0, name))


def test_a_late_accent_decides_the_encoding(opened):
    table = opened(("town,y\n" + "Avon,1\n" * 200_000 + "Besançon Cité,2\n").encode("cp1252")).session.current.table
    assert table.text(200_000, 0) == "Besançon Cité"


def test_a_late_number_settles_the_decimal_mark():
    assert table_of("x;y\n" + "1;1.234\n" * 5001 + "1;2,5\n1;1\n").numbers(1)[0] == 1234


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("x;y\n1;1.234\n2;950\n", "Line 2, column y: the point in '1.234'"),
        ("x;y\n1.5;1,5\n2.5;2\n", "Column y is read with a decimal comma"),
        ("x y z\n1 2 3\n4 6\n7 8 9\n", "Too few cells, so the last columns are left empty: line 3"),
        ("Rents\n" + CLEAN, "title, comment or units: line 1"),
        ("town,y\na,1\nb,2\nTotal,3\n", "totals or statistics of other rows: line 4"),
    ],
)
def test_nothing_is_assumed_in_silence(text, note):
    assert note in said(open_text(text))


def test_a_total_is_left_out_but_a_level_of_that_name_is_not():
    assert table_of("t,y\na,1\nb,2\nc,4\nd,2\ne,3\n,12\n").left_out.tolist() == [False] * 5 + [True]
    assert not table_of("t,y\nGood,1\nAverage,2\nPoor,3\nAverage,2\n").left_out.any()


@pytest.mark.parametrize("text", ["x,y\n1,3\n\n3,7,5\n4,9\n", "x,y,\n1,3,\n\n3,7,5,\n4,9,\n"])
def test_a_line_with_too_many_cells_is_skipped_until_it_is_mended(text):
    table = table_of(text)
    assert (table.names, table.text(1, 1)) == (("x", "y"), "7,5")
    assert "Line 4" in str(row_fault(table, 1))
    assert select(table, Settings(target="x", features=())).skipped == 1
    assert row_fault(table.with_cells(1, 1, [["7,5"]]), 1) is None


def test_stray_quotes_and_cells_of_several_lines_keep_their_lines():
    table = table_of('t,y\n5" pipe,1\n"two\r\nlines",2\n"open,3\nlast,4\n')
    assert [table.text(row, 0) for row in range(4)] == ['5" pipe', "two\r\nlines", '"open', "last"]
    assert [table.line(row) for row in range(4)] == [2, 3, 5, 6]


@pytest.mark.parametrize("separator", ",; ")
def test_a_last_cell_may_hold_both_a_separator_and_a_line_break(separator):
    table = table_of('x,y,""""\n1,2,"a,b\nc"\n3,4,d\n'.replace(",", separator))
    assert (table.names[2], table.text(0, 2), table.row_count) == ('"', f"a{separator}b\nc", 2)


def test_numbers_among_words_keep_their_spelling():
    table = table_of('title,y\nUp,1.5\nHeat,2\nJaws,2\nBig,2\n$9.99,3\n3.10,4\n"1,000",5\n')
    assert [table.text(row, 0) for row in (4, 5, 6)] == ["$9.99", "3.10", "1,000"]


def test_the_layout_can_be_corrected_and_given_back(opened):
    text = "1:2\n1,234:5\n"
    found = opened(text, layout=Layout("latin-1", "colon", "comma", "1"))
    assert (found.session.current.table.names, found.session.current.table.numbers(0)[0]) == (("1", "2"), 1.234)
    assert opened("x,1\n" + BODY, layout=Layout(header_row=0)).session.current.table.row_count == 4
    for text in SAME_AS_CLEAN.values():
        assert opened(text, layout=opened(text).layout).session.current.table.same(table_of(text))


@pytest.mark.parametrize("wrong", [{"encoding": "zip"}, {"separator": "ab"}, {"decimal": ";"}, {"header_row": -1}])
def test_a_wrong_layout_is_refused(wrong):
    with pytest.raises(InputError):
        Layout(**wrong)


def test_a_load_can_be_previewed_followed_and_cancelled(opened):
    fractions = []
    assert opened(CLEAN, max_rows=2, progress=fractions.append).session.current.table.row_count == 2
    assert fractions == sorted(fractions)
    assert (fractions[0], fractions[-1]) == (0, 1)
    with pytest.raises(ZeroDivisionError):
        opened(CLEAN, progress=lambda fraction: 1 / (fraction < 0.5))


def test_a_workbook_opens_at_its_table_with_full_precision(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "rents.xlsx") as book:
        book.add_worksheet("Cover").write_row(0, 0, ["Rents", 2026])
        sheet = book.add_worksheet("Data")
        for row, cells in enumerate([["x", "y", "day"], [0.1 + 0.2, "1,5"], [1.234, "1.234"], [1e-20, "2,5"]], 2):
            sheet.write_row(row, 1, cells)
        sheet.write_datetime(3, 3, date(2026, 1, 2), book.add_format({"num_format": "d mmm"}))
    found = open_file(path)
    table = found.session.current.table
    assert (found.sheets, found.layout.sheet, table.line(0)) == (("Cover", "Data"), "Data", 4)
    assert table.numbers(0).tolist() == [float(f"{0.1 + 0.2:.16g}"), 1.234, 1e-20]
    assert (table.numbers(1).tolist(), table.text(0, 2)) == ([1.5, 1234, 2.5], "2026-01-02")
    assert open_file(path, Layout(sheet="cover")).layout.sheet == "Cover"
    with pytest.raises(InputError, match="Cover, Data"):
        open_file(path, Layout(sheet="Rents"))
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(InputError, match="damaged"):
        open_file(path)


def test_what_cannot_be_opened_names_the_cause(tmp_path, opened):
    for path, cause in ((tmp_path / "none.csv", "no file"), (tmp_path, "cannot be read")):
        with pytest.raises(InputError, match=cause):
            open_file(path)
    for data, cause in ((b"", "empty"), (b"\n,\n", "empty"), (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a table")):
        with pytest.raises(InputError, match=cause):
            opened(data)


def test_input_past_a_limit_is_refused(tmp_path, opened, monkeypatch):
    with open(path := tmp_path / "large", "wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(InputError, match="500 MB"):
        open_file(path)
    for data, limit in (("1\n" * 6_000_000, "5,000,000 rows"), ("1," * 3_000_000 + "1\n", "2,000 columns")):
        with pytest.raises(InputError, match=limit):
            opened(data)
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", 1)
        sheet.write("XFD1000000", 1)
    with pytest.raises(InputError, match="cells"):
        open_file(path)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet", bytes(10**6))
    monkeypatch.setattr(limits, "FILE_BYTES", 10**5)
    with pytest.raises(InputError, match="Unpacked"):
        open_file(path)


PIECES = [
    *(bytes([byte]) for byte in b"\",;\t |\n\r#'-.01x%\0\xe9"),
    b"\n1,2",
    b"1,234",
    b"\xef\xbb\xbf",
    b"sep=",
    b"5 m",
]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=40).map(b"".join))
def test_any_bytes_give_a_table_or_a_message(opened, data):
    with suppress(InputError):
        found = opened(data)
        assert str(found.summary) + said(found)
        select(found.session.current.table, resolve(found.session.current.table, Settings()))


@pytest.mark.skipif(not SHARED.exists(), reason="needs ../shared")
def test_real_files_open():
    for path in (SHARED / "data").glob("*.*"):
        table = open_file(path).session.current.table
        assert table.row_count > 10
        assert not any(row_fault(table, row) for row in range(table.row_count))
        assert path.stem == "SOURCES" or np.any(select(table, resolve(table, Settings())).usable)
    for path in (SHARED / "data/csv-spectrum/csvs").iterdir():
        table = open_file(path).session.current.table
        rows = [{name: table.text(row, c) for c, name in enumerate(table.names)} for row in range(table.row_count)]
        assert rows == json.loads((path.parents[1] / "json" / f"{path.stem}.json").read_bytes())


def test_a_session_opens_under_excels_separator_line():
    opened = open_text("sep=,\n# gdstudio session,1\n# rate,0.5\n# data\nx,y\n1,2\n")
    assert (opened.is_session, opened.session.current.settings.rate, opened.notes) == (True, 0.5, ())
