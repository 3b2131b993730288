# ruff: noqa: E501

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gdstudio.data.reading.layout import Layout
from gdstudio.data.reading.opening import open_file, open_text

DATA = "a,1,52\nb,2,55\nc,4,66\nd,5,70\ne,7,81\n"


def left_out(opened):
    table = opened.session.current.table
    return [table.text(row, 0) for row in np.flatnonzero(table.left_out)]


@pytest.mark.parametrize(
    ("text", "out"),
    [
        (DATA + "Total,19,324\n", ["Total"]),
        ("Total,19,324\n" + DATA, ["Total"]),
        ("Nation,19,324\n" + DATA, ["Nation"]),
        (DATA + "\n合计,19,324\n\nSource: us\n", ["合计"]),
        (DATA + "Total,19,64.8\n", ["Total"]),
        (DATA + "Mean,3.8,64.8\nMedian,4,66\nStd Dev,2.4,11.7\nMin,1,52\nMax,7,81\n", ["Mean", "Median", "Std Dev", "Min", "Max"]),
        (DATA + "Min,1,52\nMax,7,81\n", ["Min", "Max"]),
        ("a,1,12\nb,2,19\nSubtotal,3,31\nc,3,15\nSubtotal,3,15\nGrand total,6,46\n", ["Subtotal", "Subtotal", "Grand total"]),
        ("North total,3,31\na,1,12\nb,2,19\nSouth total,8,35\nc,3,15\nd,5,20\n", ["North total", "South total"]),
        ("a,1,12\nb,2,19\n,3,31\nc,3,15\nd,5,20\n,8,35\n", ["", ""]),
        ("2001,1,12\n2002,2,19\n2003,4,20\nTotal,7,51\n", ["Total"]),
        (DATA + "Max,9,95\nTotal,28,419\n", ["Total"]),
        ("a,1,52\nTotal,3,60\nb,2,55\nc,4,66\nd,5,70\ne,7,81\nSum,22,384\n", ["Sum"]),
        ("a,1,52\nTotal,3,60\nb,2,55\nc,4,66\nd,5,70\ne,7,81\n", []),
        (DATA + "Max,9,95\n", []),
        (DATA + "Total Recall,3,60\n", []),
        ("1,2,3\n2,4,6\n3,6,9\n6,12,18\n", []),
        ("Max,2,58\nMin,4,66\n" + DATA, []),
        ("Good,1,5\nAverage,2,7\nPoor,3,4\nAverage,2,9\n", []),
    ],
)  # fmt: skip
def test_the_arithmetic_tells_a_total_from_a_name(text, out):
    opened = open_text("name,x,y\n" + text)
    assert left_out(opened) == out
    assert any("Left out" in str(note) for note in opened.notes) == bool(out)
    assert not any(note.cure for note in opened.notes)


@pytest.mark.parametrize(
    ("text", "first", "other"),
    [
        (DATA + "Total,40,900\n", ["Total"], []),
        (DATA + "Total,3,60\n", [], ["Total"]),
        ("a,1,2\nb,2,5\nSubtotal,3,7\nc,4,1\nd,1,1\nSubtotal,5,2\nGrand total,90,99\n", ["Subtotal"] * 2 + ["Grand total"], ["Subtotal"] * 2),
    ],
)  # fmt: skip
def test_a_doubtful_total_can_be_read_the_other_way(tmp_path, text, first, other):
    (path := tmp_path / "table.csv").write_text("name,x,y\n" + text)
    opened = open_file(path)
    (doubt,) = [note.cure for note in opened.notes if note.cure]
    again = open_file(path, Layout(**doubt.changes))
    assert (left_out(opened), left_out(again)) == (first, other)
    assert not any(note.cure for note in again.notes)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.lists(st.tuples(st.integers(1, 999), st.integers(1, 999)), min_size=2, max_size=5), min_size=2))
def test_subtotals_are_left_out_and_nothing_else(groups):
    lines = ["name,x,y"]
    for group in groups:
        lines += [f"item,{x / 100},{y}" for x, y in group]
        lines.append(f"Total,{sum(x for x, _ in group) / 100},{sum(y for _, y in group)}")
    assert left_out(open_text("\n".join(lines))) == ["Total"] * len(groups)
