"""Why a row of a table is skipped, in words."""

from typing import Any

import numpy as np

from gdstudio.data.cells import LEVEL_KINDS, Kind
from gdstudio.data.dates import days_in
from gdstudio.data.table import Table
from gdstudio.message import Message


def row_fault(table: Table, row: int) -> Message | None:
    for name, column in zip(table.names, table.columns, strict=True):
        if column.counts[Kind.SURPLUS] and column.kind(row) == Kind.SURPLUS:
            return Message(
                "Line {line:d} has too many cells, so row {row:d} is skipped. "
                "Column {column} holds the rest of it, '{text}': retype that cell to use the row.",
                line=table.line(row),
                row=row + 1,
                column=name,
                text=_excerpt(column.text(row)),
            )
    return None


def cell_fault(table: Table, row: int, column: int, as_feature: bool, dates: str = "auto") -> Message | None:
    """Why this cell makes its row skipped, if its column is in use. `dates` is the setting."""
    kind = table.columns[column].kind(row)
    days = days_in(table.columns[column], dates) if as_feature else None
    if days is not None:
        sound = not np.isnan(days.values[row])
    else:
        sound = kind == Kind.NUMBER or (as_feature and kind in LEVEL_KINDS and table.columns[column].is_text)
    if sound:
        return None
    if kind == Kind.SURPLUS:
        return row_fault(table, row)
    text = _excerpt(table.text(row, column))
    where: dict[str, Any] = {"line": table.line(row), "row": row + 1, "column": table.names[column]}
    if days is not None and kind in LEVEL_KINDS:
        return Message(
            "Line {line:d}, column {column}: '{text}' is not {wanted}. Row {row:d} is skipped.",
            text=text,
            wanted=days.wanted(),
            **where,
        )
    if kind == Kind.UNSETTLED:
        return Message(
            "Line {line:d}, column {column}: the comma in '{text}' may mark thousands or decimals. "
            "Row {row:d} is skipped. Choose the file's decimal mark, or retype the number.",
            text=text,
            **where,
        )
    if kind == Kind.MISSING and as_feature and table.columns[column].is_text:
        return Message(
            "Line {line:d}, column {column}: '{text}' is a missing value. Row {row:d} is skipped.",
            text=text,
            **where,
        )
    if kind != Kind.EMPTY:
        return Message(
            "Line {line:d}, column {column}: '{text}' is not a number. Row {row:d} is skipped.", text=text, **where
        )
    if all(other.kind(row) == Kind.EMPTY for other in table.columns):
        return None
    return Message("Line {line:d}, column {column}: the cell is empty. Row {row:d} is skipped.", **where)


def _excerpt(text: str) -> str:
    text = " ".join(text[:100].split())
    return text if len(text) <= 40 else text[:39] + "…"
