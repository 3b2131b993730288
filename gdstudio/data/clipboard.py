"""Ranges of cells as spreadsheets exchange them: tabs between cells, and quotes around a cell that holds one."""

import io
from collections.abc import Sequence
from typing import NamedTuple

import polars as pl

from gdstudio.data.cells import Cells
from gdstudio.data.reading.delimited import Records, unix_lines
from gdstudio.data.table import Table
from gdstudio.data.texts import strings
from gdstudio.data.writing import enclosed, guarded, guarded_cells, unguarded, write_rows
from gdstudio.message import InputError

_NEEDS_QUOTES = r'["\t\r\n]'


def copy_text(table: Table, rows: Sequence[range], columns: Sequence[int], header: bool = False) -> str:
    """Every line ends in a line feed, as Excel's do, so that empty last rows are not lost."""
    parts = []
    for index in columns:
        cells = Cells.joined([table.columns[index].cells(run) for run in rows if run] or [Cells.empty(0)])
        texts = cells.all_texts()
        if cells.texts is not None:
            texts = enclosed(guarded_cells(cells), _NEEDS_QUOTES).fill_null(texts)
        name = enclosed(guarded(strings([table.names[index]])), _NEEDS_QUOTES)
        parts.append(pl.concat([name, texts]) if header else texts)
    write_rows(text := io.BytesIO(), parts, "\t")
    return text.getvalue().decode()


def paste_columns(text: str) -> list[pl.Series]:
    """The columns of copied text, all of one length. Only tabs part cells, since 0,5 is one number."""
    data = text.encode(errors="replace")
    records = Records(data if b"\n" in data or b'"' in data else unix_lines(data), "\t")
    columns = records.columns(int(records.widths.max(initial=0)))
    return [unguarded(column).fill_null("") for column in columns]


class Pasted(NamedTuple):
    table: Table
    block: tuple[range, range] | None  # the rows and columns that were written, unless one value filled the selection


def pasted(table: Table, text: str, selection: Sequence[tuple[range, range]]) -> Pasted | None:
    """None if the text is a whole table, and this one is blank."""
    texts = paste_columns(text)
    if not (texts and len(texts[0])):
        raise InputError("The clipboard holds no text to paste.")
    (rows, columns), height = selection[0], len(texts[0])
    blank = not any(column.is_numeric or column.is_text for column in table.columns)
    if blank and height > 1 and (len(texts) > 1 or any(map(_has_separator, texts[0][:2]))):
        return None
    if height == len(texts) == 1 and len(rows) * len(columns) > 1:
        return Pasted(table.with_filled(selection, texts[0][0]), None)
    top, left = rows[0], columns[0]
    if height > 1 and tuple(each[0] for each in texts) == table.names[left : left + len(texts)]:
        texts = [each[1:] for each in texts]  # our own heading, copied along with the cells
    block = (range(top, top + len(texts[0])), range(left, left + len(texts)))
    return Pasted(table.with_texts(top, left, texts), block)


def _has_separator(cell: str) -> bool:
    return any(mark in cell.strip() for mark in ",; ")
