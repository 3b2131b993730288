import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gdstudio.data.clipboard import copy_text, paste_columns
from gdstudio.data.faults import cell_fault
from gdstudio.data.table import Table
from gdstudio.descent import limits
from gdstudio.message import InputError


def texts(table):
    return [[table.text(row, column) for column in range(len(table.names))] for row in range(table.row_count)]


def test_an_empty_table_does_not_load_polars():
    imports = "import sys, gdstudio.data.reading.layout, gdstudio.data.selection as s"
    code = f"{imports}; s.Table(); assert 'polars' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("typed", "value"),
    {
        **{"0,5": 0.5, "0.5": 0.5, " 7 ": 7, "1.234": 1.234, "1e-10": 1e-10, "0,001": 0.001, "１２": 12},
        **{"$1,200.50": 1200.5, "1.200,50 €": 1200.5, "$110,000": 110000, "-$5": -5, "USD 5": 5},
        **{"5%": 0.05, "1.1 %": 0.011, "(5)": -5, "5-": -5, "−3": -3},
        **{"1 234,5": 1234.5, "1'234.5": 1234.5, "1,23,456": 123456, "1,234,567": 1234567},
    }.items(),
)
def test_a_typed_number_is_read(typed, value):
    assert Table().with_cells(0, 0, [[typed]]).numbers(0)[0] == value


@pytest.mark.parametrize("typed", ["1,234", "abc", "1.2.3", "1 2", "--5", "(5", "inf", "1e999", "2024-01-02", "5²"])
def test_an_unusable_cell_keeps_what_was_typed_and_says_where_it_is(typed):
    table = Table.from_columns({"x": [1, 2, 3]}).with_cells(1, 0, [[typed]])
    assert np.isnan(table.numbers(0)[1])
    assert table.text(1, 0) == typed
    assert "Line 2, column x" in str(cell_fault(table, 1, 0, True))


def test_pasted_cells_settle_each_other():
    assert Table().with_cells(0, 0, [["1,234", "2.5"]]).numbers(0)[0] == 1234
    assert Table().with_cells(0, 0, [["1,234"], ["2,5"]]).numbers(0)[0] == 1.234


def test_precision_and_leading_zeros_are_kept():
    table = Table.from_columns({"x": [0.1 + 0.2, None], "zip": ["08123", "12345678901234567891"]})
    assert texts(table) == [["0.30000000000000004", "08123"], ["", "12345678901234567891"]]
    assert table.numbers(1)[0] == 8123


def test_given_arrays_are_copied_and_numbers_are_read_only():
    values = np.arange(6.0)
    table = Table.from_columns({"x": values[::2]})
    values[0] = 9
    assert table.numbers(0).tolist() == [0, 2, 4]
    for edited in (table, table.with_rows_inserted(1, 1), table.with_filled([(range(3), range(1))], "1")):
        assert edited.numbers(0).flags.c_contiguous
        assert not edited.numbers(0).flags.writeable


def test_names_are_unique_and_never_empty():
    table = Table.blank(["x", "x", "", "x (2)"], 1)
    assert table.names == ("x", "x (3)", "unnamed 3", "x (2)")
    assert table.with_column_inserted(0, "x").names[1:] == table.names
    for name in (" ", "x (2)"):
        with pytest.raises(InputError):
            table.renamed(0, name)


def test_a_wholly_empty_row_has_no_fault():
    table = Table.blank(["x", "y"], 2).with_cells(0, 0, [["1"]])
    assert "empty" in str(cell_fault(table, 0, 1, False))
    assert cell_fault(table, 1, 1, False) is None


def test_edits_stop_at_the_limits():
    table = Table.blank(["x"], 1)
    with pytest.raises(InputError, match="5,000,000 rows"):
        table.with_rows_inserted(0, limits.ROWS)
    with pytest.raises(InputError, match="2,000 columns"):
        table.with_cells(0, limits.COLUMNS, [["1"]])


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 8), st.integers(1, 3), st.sampled_from(["", "1", "a"]))))
def test_edits_do_what_they_would_to_lists(edits):
    table, model = Table.blank(["x"], 4), [["", False] for _ in range(4)]
    for kind, row, count, text in edits:
        rows = range(row, row + count)
        if kind == 0:
            table = table.with_cells(row, 0, [[text]] * count)
            model += [["", False] for _ in range(rows.stop - len(model))]
        elif kind == 1:
            table = table.with_filled([(rows, range(1)), (rows[1:], range(1))], text)
        elif kind == 2:
            table = table.with_left_out([rows], bool(text))
        elif kind == 3:
            table = table.with_rows_inserted(row, count)
            model[row:row] = [["", False] for _ in rows]
        else:
            table = table.without_rows([rows])
            del model[row : rows.stop]
        for entry in model[row : rows.stop] if kind < 3 else ():
            entry[kind == 2] = bool(text) if kind == 2 else text
    assert [[cells[0], out] for cells, out in zip(texts(table), table.left_out, strict=True)] == model
    assert (table.numbers(0) == 1).tolist() == [text == "1" for text, _ in model]


def test_a_long_undo_history_takes_less_memory_than_one_column():
    history = [Table.from_columns({name: np.zeros(1_000_000) for name in "xy"}).with_cells(0, 0, [["1"]])]
    tracemalloc.start()
    for step in range(400):
        table = history[-1]
        history.append(table.with_cells(step, 0, [["1"]]) if step % 2 else table.with_rows_inserted(step * 999, 1))
        if step % 40 == 0:
            table.numbers(0)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 8_000_000
    assert history[-1].numbers(1) is history[-2].numbers(1)


def pasted_rows(text):
    return [list(row) for row in zip(*paste_columns(text), strict=True)]


def test_a_copied_range_pastes_back_unchanged():
    rows = [["=1+1", "-2.5"], ['a\t"b"\nc', "0.30000000000000004"], ["'@x", "08"], ["", ""]]
    table = Table.blank(["+a", "b"], 0).with_cells(0, 0, rows)
    text = copy_text(table, [range(4)], [0, 1], header=True)
    assert text.startswith("'+a\tb\n'=1+1\t-2.5\n")
    assert pasted_rows(text) == [["+a", "b"], *rows]


@pytest.mark.parametrize(
    ("text", "block"),
    [("0,5", [["0,5"]]), ("1\t2\r\n3\r\n", [["1", "2"], ["3", ""]]), ('5" x\t"y\n', [['5" x', '"y']]), ("", [])],
)
def test_text_from_other_programs_is_pasted(text, block):
    assert pasted_rows(text) == block
