import csv

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gdstudio.data.cells import Cells
from gdstudio.data.clipboard import copy_text, paste_columns
from gdstudio.data.numerals import read_cells
from gdstudio.data.reading.opening import open_file, open_text
from gdstudio.data.scene import Scene, Session
from gdstudio.data.session import save_session
from gdstudio.data.table import Table
from gdstudio.data.texts import strings
from gdstudio.data.writing import write_table
from gdstudio.descent.settings import Settings

SPELLED = ["2020.10", "+14155550123", "12E3", "1.50", "007", "$5", "50%", "1.125", "3", "3.0", "-1.50", "1,200", "(4)"]
USING_X = Settings("y", ("x",))


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("spelling") / "table.csv"


def texts(table, column=0):
    return [table.text(row, column) for row in range(table.row_count)]


def saved(path, table, chosen=USING_X):
    save_session(path, Session(Scene(table, chosen)))
    return open_file(path).session.current.table


def in_file(path):
    return [row[0] for row in csv.reader(path.read_text("utf-8-sig").splitlines()) if not row[0].startswith("#")][1:]


def test_cells_are_saved_exported_and_copied_as_they_were_written(path):
    lines = "".join(f'"{cell}",{row},{row * row}\n' for row, cell in enumerate(SPELLED))
    table = open_text("code,x,y\n" + lines).session.current.table
    assert texts(table) == SPELLED
    assert saved(path, table).same(table)
    assert in_file(path) == SPELLED
    write_table(path, table)
    assert in_file(path) == SPELLED
    assert copy_text(table, [range(len(SPELLED))], [0]).split() == SPELLED


def test_pandas_gets_numbers_from_plain_columns_and_from_decimal_commas(path):
    table = open_text("x;y\n1,50;1.200\n1,125;+7\n2;007\n").session.current.table.with_cells(3, 0, [["0,5", "1E1"]])
    assert texts(table) == ["1.50", "1.125", "2", "0.5"]
    assert saved(path, table).same(table)
    assert in_file(path) == ["1.50", "1.1250", "2", "0.5"]
    assert pd.read_csv(path, comment="#").to_dict("list") == {"x": [1.5, 1.125, 2, 0.5], "y": [1200, 7, 7, 10]}


def test_a_comma_typed_among_words_stays():
    assert Table.from_columns({"answers": ["a", "b", "c"]}).with_cells(1, 0, [["1,2"]]).text(1, 0) == "1,2"


def test_grouped_thousands_paste_back_as_the_same_numbers():
    table = Table.from_columns({"x": ["1,200", "2,500,000", None]})
    pasted = table.with_texts(2, 0, paste_columns(copy_text(table, [range(1)], [0])))
    assert pasted.numbers(0).tolist() == [1200, 2_500_000, 1200]


@pytest.mark.parametrize("mark", [None, ".", ","])
def test_after_spaced_thousands_a_comma_or_a_point_is_the_decimal_mark(mark):
    assert read_cells(strings(["1'234.567", "1 234,567"]), mark).values.tolist() == [1234.567] * 2


def test_a_signed_amount_is_no_formula(path):
    table = Table.from_columns({"code": ["-$5", "+5%", "-1,234", "2.5"], "x": range(4), "y": range(4)})
    assert saved(path, table).same(table)
    assert in_file(path) == ["'-$5", "'+5%", "-1,234", "2.5"]


def test_numbers_among_text_from_python_are_spelled_plainly():
    assert texts(Table.from_columns({"x": [1.234, "0,5", None, 3, np.nan]})) == ["1.234", "0.5", "", "3", ""]


@settings(derandomize=True, deadline=None)
@given(st.floats(allow_nan=False, allow_infinity=False) | st.floats(-1e-3, 1e-3))
def test_a_number_is_shown_as_it_is_saved(value):
    cells = Cells.of_numbers([value])
    assert cells.text(0) == cells.all_texts()[0]


NUMERALS = st.from_regex(
    r"[-+]?[$€]?(0|00)?[0-9]{1,3}([.,' ][0-9]{3})?([.,][0-9]{1,4})?([eE]-?[0-9])?( €|%| kr\.)?", fullmatch=True
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.lists(NUMERALS | st.sampled_from(["a", "n/a", "1.125", "1.1250", "1,125", "=1"]), min_size=1, max_size=5),
    st.sampled_from([None, ".", ","]),
    st.sampled_from([(), ("x",)]),
)
def test_every_cell_keeps_its_spelling_and_its_value(path, cells, mark, features):
    table = Table.from_cells(["x", "y"], [read_cells(strings(cells), mark), Cells.of_numbers(range(len(cells)))])
    for written, shown in zip(cells, texts(table), strict=True):
        assert shown.replace(".", "").replace(",", "") == written.replace(".", "").replace(",", "")
        assert shown == written or mark == "," or "," in written or written.count(".") > 1
    assert saved(path, table, Settings("y", features)).same(table)
