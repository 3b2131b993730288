"""Cells as CSV that a spreadsheet shows and never runs."""

import os
from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, BinaryIO

import numpy as np
import polars as pl

from gdstudio.data.atomic import replacing
from gdstudio.data.cells import Cells, Kind
from gdstudio.data.numerals import are_unsettled, floats
from gdstudio.data.table import Table, unique_names
from gdstudio.data.texts import evaluated, quoted, strings
from gdstudio.descent.dataset import Floats, Mask

_SPREADSHEET_FORMULA = (
    r"'*(?:\s*[=+\-@]|[\t\r])"  # apostrophes before one are guarded too, or the guard could not be undone
)
_NEEDS_QUOTES = r'[",;\t\r\n#\x00\x1a]'  # pandas would take a bare # for the start of a comment
_BLOCK_CELLS = 250_000  # turning more into bytes at once would hold the interpreter, and with it the window


def guarded(texts: pl.Series, also: pl.Series | bool = False) -> pl.Series:
    """With an apostrophe before what a spreadsheet would run."""
    return ("'" + texts).zip_with((texts.str.contains("^" + _SPREADSHEET_FORMULA) | also).fill_null(False), texts)


def unguarded(texts: pl.Series) -> pl.Series:
    return texts.str.slice(1).zip_with(texts.str.contains("^'" + _SPREADSHEET_FORMULA).fill_null(False), texts)


def enclosed(texts: pl.Series, where: str = _NEEDS_QUOTES) -> pl.Series:
    return evaluated(texts, quoted(pl.first(), where))


def harmless_numbers(cells: Cells) -> Mask:
    """The spelled numbers that go without an apostrophe though they start with a sign.

    Any program takes -1.50 for a number, and behind an apostrophe -1,234 would lose its decimal mark.
    """
    signed = (
        cells.are(Kind.NUMBER) & cells.kept_texts().str.contains("^" + _SPREADSHEET_FORMULA).fill_null(False).to_numpy()
    )
    if signed.any():
        texts = cells.kept_texts().filter(signed)
        signed[signed] = ~np.isnan(floats(texts)) | are_unsettled(texts)
    return signed


def guarded_cells(cells: Cells) -> pl.Series:
    """Their kept texts, with an apostrophe before what a spreadsheet would run."""
    return cells.kept_texts().zip_with(pl.Series(harmless_numbers(cells)), guarded(cells.kept_texts()))


def are_plain(cells: Cells) -> bool:
    """None needs a guard or quotes, since each is empty or a number that any program reads."""
    if cells.texts is None:
        return True
    return not (cells.kinds > Kind.NUMBER.value).any() and not np.isnan(floats(cells.texts.drop_nulls())).any()


def written(cells: Cells, kept: pl.Series | None = None) -> pl.Series:
    """The cells as `write_rows` takes them. `kept` is their texts, if the caller guards and quotes those."""
    if kept is None:
        kept = cells.texts if are_plain(cells) else enclosed(guarded_cells(cells))
    if kept is None:
        # Numbers are written faster as numbers, but a float would give 3 as 3.0.
        values = cells.values[cells.are(Kind.NUMBER)]
        whole = (values == np.floor(values)) & (abs(values) < 1e15)
        if not whole.any():
            return pl.Series(cells.values, nan_to_null=True)
        if whole.all() and not np.signbit(values[values == 0]).any():
            return pl.Series(cells.values, nan_to_null=True).cast(pl.Int64)
    return Cells(cells.values, cells.kinds, kept).all_texts()


def write_rows(file: BinaryIO, columns: Sequence[pl.Series], separator: str = ",") -> None:
    """Text must be quoted already."""
    if columns:
        frame = pl.DataFrame({str(index): column for index, column in enumerate(columns)})
        # Through Python's own write, so that a full disk is an ordinary OSError.
        file.write(frame.write_csv(include_header=False, separator=separator, quote_style="never").encode())


def blocks(rows: range, width: int) -> list[range]:
    """Parts small enough to hold as text."""
    step = _BLOCK_CELLS // max(width, 1)
    return [rows[start : start + step] for start in range(0, len(rows), step)]


def write_table(path: str | os.PathLike[str], table: Table, extra: Mapping[str, Floats] = {}) -> None:
    """The table, and further columns of numbers beside it."""
    with replacing(path) as file:
        _write_header(file, unique_names([*table.names, *extra]))
        for rows in blocks(range(table.row_count), len(table.names) + len(extra)):
            cells = [column.cells(rows) for column in table.columns]
            cells += [Cells.of_numbers(values[rows.start : rows.stop]) for values in extra.values()]
            write_rows(file, [written(column) for column in cells])


def write_chunks(path: str | os.PathLike[str], chunks: Iterable[Mapping[str, Any]]) -> None:
    """Each chunk maps the same names to its part of each column, as an array or a list. The first gives the header."""
    with replacing(path) as file:
        for index, chunk in enumerate(chunks):
            if index == 0:
                _write_header(file, list(chunk))
            write_rows(file, [_writable(pl.Series(values, strict=False)) for values in chunk.values()])


def _write_header(file: BinaryIO, names: Sequence[str]) -> None:
    header = ",".join(enclosed(guarded(strings(names))))
    file.write(BOM_UTF8 + header.encode() + b"\n")


def _writable(column: pl.Series) -> pl.Series:
    if column.dtype == pl.String:
        return enclosed(guarded(column))
    return column.fill_nan(None) if column.dtype.is_float() else column
