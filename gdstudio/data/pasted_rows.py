"""Pasted text as new rows to predict."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from gdstudio.data.clipboard import paste_columns
from gdstudio.data.reading.layout import Layout
from gdstudio.data.reading.opening import open_text
from gdstudio.data.selection import column_named
from gdstudio.data.table import Table
from gdstudio.message import InputError

_SAMPLE_LINES = 50


def with_pasted(table: Table, text: str, row: int, column: int, sources: Sequence[str]) -> Table:
    """Text with a header takes the table's place. Any other goes in at that cell. The fit's columns are `sources`."""
    if not text.strip():
        raise InputError("The clipboard holds no text to paste.")
    if layout := _headed("\n".join(text.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]), sources):
        return _read(text, layout)
    room = table.names[column:]
    if "\t" in text or len(room) == 1:
        texts = paste_columns(text)
    else:
        read = _read(text, Layout(header_row=0, totals="keep"))
        if not table.row_count and len(read.names) == len(room) == len(table.names):
            return replace(read, names=table.names)
        texts = [each.cells().all_texts().fill_null("") for each in read.columns]
    if len(texts) > len(room):
        raise InputError(
            "The pasted rows have {n:column|columns}, but there is room only for: {known}. "
            "Copy their header too, and they are matched by name.",
            n=len(texts),
            known=room[:40],
        )
    return table.with_texts(row, column, texts)


def _read(text: str, layout: Layout) -> Table:
    return open_text(text, layout).session.current.table


def _headed(sample: str, sources: Sequence[str]) -> Layout | None:
    """How to read it, if it has a header."""
    with suppress(InputError):
        first = _read(sample, layout := Layout(header_row=1))
        if any(column_named(first, name) is not None for name in sources):
            return layout
    with suppress(InputError):
        opened = open_text(sample)
        table = opened.session.current.table
        if opened.layout.header_row and any(map(table.is_numeric, range(len(table.names)))):
            return Layout()
    return None
