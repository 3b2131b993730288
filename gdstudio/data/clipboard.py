"""Ranges of cells as spreadsheets exchange them: tabs between cells, and quotes around a cell that holds one."""

import io
from collections.abc import Sequence

import polars as pl

from gdstudio.data.cells import Cells
from gdstudio.data.reading.delimited import Records, unix_lines
from gdstudio.data.table import Table
from gdstudio.data.texts import strings
from gdstudio.data.writing import enclosed, guarded, guarded_cells, unguarded, write_rows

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


def paste_block(text: str) -> list[list[str]]:
    """The rows of copied text, all of one length. Only tabs part cells, since 0,5 is one number."""
    data = text.encode(errors="replace")
    records = Records(data if b"\n" in data or b'"' in data else unix_lines(data), "\t")
    columns = records.columns(int(records.widths.max(initial=0)))
    return [list(row) for row in zip(*(unguarded(column).fill_null("").to_list() for column in columns), strict=True)]
