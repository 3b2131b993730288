"""Where a table starts and ends, and where its names come from."""

# ruff: noqa: E501

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gdstudio.data.reading.layout import Layout
from gdstudio.data.reading.opening import open_file, open_text
from gdstudio.message import InputError, Rereading

FIRST = "1,3\n2,5\n4,9\n"
SECOND = "30,7\n42,8\n"
FIRST_ROWS = [["1", "3"], ["2", "5"], ["4", "9"]]
SECOND_ROWS = [["30", "7"], ["42", "8"]]


def rows_of(opened):
    table = opened.session.current.table
    return [[table.text(row, column) for column in range(len(table.names))] for row in range(table.row_count)]


def names_of(opened):
    return ",".join(opened.session.current.table.names)


def doubts(opened):
    return [note.cure for note in opened.notes if isinstance(note.cure, Rereading)]


@pytest.fixture
def reread(tmp_path):
    def opened_again(text, doubt=0):
        (path := tmp_path / "table.csv").write_text(text, encoding="utf-8")
        first = open_file(path)
        again = open_file(path, Layout(**doubts(first)[doubt].changes))
        assert rows_of(open_file(path, replace(first.layout, **doubts(first)[doubt].changes))) == rows_of(again)
        assert not doubts(again)
        return again

    return opened_again


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("x,y\n" + FIRST + "\nYearly\nx,y\n" + SECOND, "x,y"),
        ("x,y\n" + FIRST + "\nu,v\n" + SECOND, "u,v"),
        ("x,y\n" + FIRST + "u,v\n" + SECOND, "u,v"),
        ("x,y\n" + FIRST + ",\nYearly,\nu,v\n" + SECOND, "u,v"),
        ("x,y\n" + FIRST + "\n2019,2020\n" + SECOND, "2019,2020"),
        (("x,y\n" + FIRST + "\n Sums for 2020\nu,v\n" + SECOND).replace(",", "  "), "u,v"),
        (("# x,y\n" + FIRST + "\n\n# u,v\n" + SECOND).replace(",", " "), "u,v"),
        ("x,y,,u,v\n1,3,,30,7\n2,5,,42,8\n4,9,,,\n", "u,v"),
        ("x,y,,,\n1,3,,u,v\n2,5,,30,7\n4,9,,42,8\n", "u,v"),
    ],
)
def test_a_second_table_is_not_more_rows_of_the_first(reread, text, names):
    assert (names_of(open_text(text)), rows_of(open_text(text))) == ("x,y", FIRST_ROWS)
    assert (names_of(reread(text)), rows_of(reread(text))) == (names, SECOND_ROWS)


def test_rows_under_a_gap_and_a_title_can_be_joined_to_the_table(reread):
    text = "x,y\n" + FIRST + "\nSecond day\n" + SECOND
    assert (rows_of(open_text(text)), rows_of(reread(text))) == (FIRST_ROWS, FIRST_ROWS + SECOND_ROWS)


def test_a_header_that_comes_again_under_a_gap_may_start_a_table(reread):
    text = "x,y\n" + FIRST + "\nx,y\n" + SECOND
    assert (rows_of(open_text(text)), rows_of(reread(text))) == (FIRST_ROWS + SECOND_ROWS, FIRST_ROWS)


@pytest.mark.parametrize("between", ["\n", "\n\n,\n", "x,y\n", "# a pause\n", "\n# a pause\n", "Page 2\nLog\nx,y\n"])
@pytest.mark.parametrize("separator", ",; ")
def test_a_break_within_a_table_loses_no_rows(between, separator):
    opened = open_text(("Log\nx,y\n" + FIRST + between + SECOND).replace(",", separator))
    assert (names_of(opened), rows_of(opened), doubts(opened)) == ("x,y", FIRST_ROWS + SECOND_ROWS, [])


@pytest.mark.parametrize("page", ["\n1,3\n", "x,y\n1,3\n", "\nx,y\n1,3\n"])
def test_any_number_of_breaks_loses_no_rows(page):
    assert rows_of(open_text("x,y\n1,3\n" + page * 400)) == [["1", "3"]] * 401


def test_groups_under_their_labels_are_one_table():
    opened = open_text("town,x,y\nNorth,,\na,1,3\nb,2,5\n,,\nSouth,,\nc,4,9\nd,5,11\n")
    assert [row[2] for row in rows_of(opened) if row[2]] == ["3", "5", "9", "11"]


@pytest.mark.parametrize(
    "footer",
    ["Source: the office\n", "\nUpdated in May 2024\n", "* provisional,\n", "\nNote,estimated\n", "\n1 estimated\n"],
)
@pytest.mark.parametrize("separator", ", ")
def test_footnotes_are_not_rows(footer, separator):
    opened = open_text(("x,y\n" + FIRST + footer).replace(",", separator))
    assert (rows_of(opened), doubts(opened)) == (FIRST_ROWS, [])
    assert "under the table" in str(opened.notes[0])


def test_rows_without_numbers_stay_rows():
    text = "town,code,x,y\n" + "a,A,,\n" * 300 + "b,B,1,3\nc,C,n/a,n/a\nd,D,lost,lost\ne,E,2,5\n" + "f,F,,\n" * 300
    assert (names_of(open_text(text)), len(rows_of(open_text(text)))) == ("town,code,x,y", 604)


def test_rows_that_are_wrapped_onto_two_lines_are_whole():
    opened = open_text("Town data\n\n" + "".join(f" {n}  2.5  3\n  4  5\n" for n in range(10)))
    assert rows_of(opened) == [[str(n), "2.5", "3", "4", "5"] for n in range(10)]
    assert opened.session.current.table.line(1) == 5


def test_a_small_summary_does_not_hide_the_table_under_it():
    opened = open_text("kind,low,high\na,1,2\nb,3,4\n\nx,y\n" + FIRST * 5)
    assert (names_of(opened), len(rows_of(opened))) == ("x,y", 15)


def test_a_table_that_is_not_there_is_refused(tmp_path):
    (path := tmp_path / "table.csv").write_text("x,y\n" + FIRST)
    with pytest.raises(InputError, match="holds 1 table"):
        open_file(path, Layout(table=2))


REPORT = """Bench test, second series
Reference:  Smith, J., and Jones, K. (1978), A study of springs.
Data:       1 response, 1 predictor
            6 observations

     Start 1    Start 2     Value
b1 =   500       250     2.3E+02
b2 =   0.1       0.5     5.5E-04

Sum of squares:    1.2E-01
Degrees of freedom:      4

Data:  y        x
"""


@pytest.mark.parametrize(
    ("text", "names", "first"),
    [
        (REPORT + "    10.5E0   77.6E0\n" * 6, "y,x", "10.5E0,77.6E0"),
        ("# Tank\n#     mean   sd of\n#     level  level\n 1    12.0    0.3\n 2    13.0    0.2\n", "unnamed 1,mean level,sd of level", "1,12.0,0.3"),
        ("# levels of the tank\n1 2 3 4\n5 6 7 8\n", "col1,col2,col3,col4", "1,2,3,4"),
        ("# Sets\n3 columns\n2 rows\nIndex\nWing Span\nMass\n1 5 4\n2 7 5\n", "Index,Wing Span,Mass", "1,5,4"),
        ("Wing Span\nBody Mass\n5 4 7\n5 7 5\n", "col1,col2,col3", "5,4,7"),
        ("area   price\n50     150 000\n120    380 500\n", "area,price", "50,150 000"),
        ("area       price\n  50      95 000\n 120   1 380 500\n  70     210 000\n", "area,price", "50,95 000"),
        ("a   b   c\n1   150 200\n2   380 500\n", "a,b,c", "1,150,200"),
        ("town        x    y\nNew York    1    3\nBath        2    5\nYork        4    9\n", "town,x,y", "New York,1,3"),
        ("  x    y    z\n  1         3\n  2   20    5\n  4   30    9\n", "x,y,z", "1,,3"),
        ("      x    y\nAda   1    3\nBo    2    5\n", "unnamed 1,x,y", "Ada,1,3"),
        *((f"x{s}y\na{s}1{s}3\nb{s}2{s}5\n", "unnamed 1,x,y", "a,1,3") for s in ",;\t "),
        ("town,2020,2015,2010\na,1.5,2,3\nb,2,3,4\n", "town,2020,2015,2010", "a,1.5,2,3"),
        ("Output\ntown,2019年,2018年\na,1,2\nb,2,3\n", "town,2019年,2018年", "a,1,2"),
        ("town,2019,2020,change\na,1,2,1\nb,2,4,2\n", "town,2019,2020,change", "a,1,2,1"),
        ("town,2019 [YR2019],2020 [YR2020]\na,..,2\nb,2,4\n", "town,2019 [YR2019],2020 [YR2020]", "a,..,2"),
        ('"Source","Bank",\n\n"Updated","2024-01-02",\n\n"Name","Code","1960","1961",\n"a","A","","",\n"b","B","1.5","2",\n"c","C","2","3",\n', "Name,Code,1960,1961", "a,A,,"),
        ("unit,geo\\time\t2020 \t2019 \nPC,AT\t1.5 \t: \nPC,BE\t2.5 p\t3.5 \nPC,CZ\t4.5 \t1.5 \n", "unit,geo\\time,2020,2019", "PC,AT,1.5,: "),
        ("place,lat,1/22/20,1/23/20\na,1.5,0,2\nb,2.5,1,3\n", "place,lat,1/22/20,1/23/20", "a,1.5,0,2"),
        ("town,built,sold\na,1990,2010\nb,1985,2020\n", "town,built,sold", "a,1990,2010"),
        ("town,area,rent\na,1990,2010\nb,50,70\nc,60,80\n", "town,area,rent", "a,1990,2010"),
        (",Men,,Women,\nyear,n,rate,n,rate\n2001,1,2,3,4\n2002,5,6,7,8\n", "year,Men n,Men rate,Women n,Women rate", "2001,1,2,3,4"),
        ("year,Men,,Women,\n,n,rate,n,rate\n2001,1,2,3,4\n2002,5,6,7,8\n", "year,Men n,Men rate,Women n,Women rate", "2001,1,2,3,4"),
        (",Men,,Women,\ntown,2010,2020,2010,2020\na,1,2,3,4\nb,5,6,7,8\n", "town,Men 2010,Men 2020,Women 2010,Women 2020", "a,1,2,3,4"),
        (",Tree,Fruit\nYear,H,W\n2001,1,3\n2002,2,5\n", "Year,H,W", "2001,1,3"),
        ("I,,II,\nx,y,x,y\n1,2,3,4\n5,6,7,8\n", "I x,I y,II x,II y", "1,2,3,4"),
        ("site\tflow\tcode\n5s\t14n\t10s\na\t1.5\tA\nb\t2.5\tA\n", "site,flow,code", "a,1.5,A"),
        ("yyyy  tmax  rain\n      degC    mm\n1948   8.9  85.0\n1949   7.9  26.0\n1950   6.9  14.0  Provisional\n", "yyyy,tmax,rain,unnamed 4", "1948,8.9,85.0,"),
        ("rank,x,y\n#1,1,3\n#2,2,5\n", "rank,x,y", "#1,1,3"),
        ("x,y\n#1,3\n2,5\n4,9\n5,11\n", "x,y", "2,5"),
        ("#YY MM WSPD\n#yr mo m/s\n2020 01 5.5\n2020 02 6.5\n", "YY,MM,WSPD", "2020,01,5.5"),
        ("% Pumps\n@RELATION p\n@attribute 'flow rate' real\n@attribute \"b\" {'x y',z}\n\n@DATA\n% new\n?,'x, y\\'s'\n2,z\n", "flow rate,b", "?,x, y's"),
    ],
)  # fmt: skip
def test_names_line_up_with_their_columns(text, names, first):
    opened = open_text(text)
    assert (names_of(opened), ",".join(rows_of(opened)[0]), doubts(opened)) == (names, first, [])


@pytest.mark.parametrize(
    ("text", "first", "other"),
    [
        ("town,2010,2020\na,1950,2400\nb,800,1200\nc,700,900\n", "town,2010,2020", "col1,col2,col3"),
        ("a,1990,2010\nb,1985,2020\nc,1970,2001\n", "col1,col2,col3", "a,1990,2010"),
        ("dose,10,20,50\na,1.5,2.5,3.5\nb,1.2,2.2,3.1\nc,1.1,2.1,3.3\n", "col1,col2,col3,col4", "dose,10,20,50"),
        ("nm,400,410\n1,0.5,0.7\n2,0.6,0.8\n", "nm,400,410", "col1,col2,col3"),
        ("x,y\n5,1,3\n5,2,5\n", "col1,col2,col3", "x,y,unnamed 3"),
        ("1,05\n2,5\n3,25\n", "col1,col2", "col1"),
    ],
)
def test_a_doubtful_first_line_can_be_read_the_other_way(reread, text, first, other):
    assert (names_of(open_text(text)), names_of(reread(text))) == (first, other)


@pytest.mark.parametrize(
    ("text", "doubt", "value"),
    [
        ('x,y\n50,"150.000"\n30,990\n', 0, 150_000),
        ("x;y\n50;1.234\n30;2.345\n", 0, 1234),
        ("x\ty\n50\t150.000\n30\t225.500\n", 0, 150_000),
        ("x;y\n50;1,234\n30;2,345\n", 0, 1234),
        ("x;y\n50;1,234\n30;2,345\n", 1, 1.234),
        ("1,05\n2,5\n3,25\n", 0, 1.05),
    ],
)
def test_a_doubtful_mark_can_be_read_the_other_way(reread, text, doubt, value):
    assert reread(text, doubt).session.current.table.numbers(-1)[0] == value


def test_units_in_the_cells_are_kept_and_mixed_ones_are_named():
    opened = open_text("mass,y\n5 kg,1\n7.5 kg,2\n")
    assert (names_of(opened), rows_of(opened)[1]) == ("mass,y,mass unit", ["7.5", "2", "kg"])
    opened = open_text("mass,y\n500 g,1\n1 kg,2\n")
    assert (rows_of(opened)[0], "mass mixes units (g, kg)" in str(opened.notes[0])) == (["500 g", "1"], True)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(
    rows=st.lists(st.lists(st.integers(-500, 500).map(lambda n: f"{n / 4:g}"), min_size=3, max_size=3), min_size=3),
    above=st.sampled_from(["", "Survey 2024\n", "Rows,47\n\n", "# by hand, twice\n", "A long title of a file\n\n"]),
    below=st.sampled_from(["", "\nSource: us\n", "\nSums\nu,v\n1,2\n3,4\n", "Note: 2 are estimates\n"]),
    separator=st.sampled_from([",", ";", "\t", " "]),
    blank=st.integers(1, 6),
)
def test_whatever_surrounds_a_table_its_rows_arrive(rows, above, below, separator, blank):
    lines = [",".join(row) + "\n" for row in [["x", "y", "z"], *rows]]
    lines.insert(blank, "\n")
    opened = open_text((above + "".join(lines) + below).replace(",", separator))
    assert (names_of(opened), rows_of(opened)) == ("x,y,z", rows)
