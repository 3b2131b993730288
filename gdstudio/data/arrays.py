"""A table from the arrays and data frames that a script holds."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from gdstudio.data.table import Table, unique_names
from gdstudio.message import InputError


def table_of(X: Any, y: Any) -> tuple[Table, str]:
    """The table, and the name of its target. Rows are matched by position."""
    columns = _columns(X, "x")
    if not isinstance(y, str):
        targets = _columns(y, "y")
        if len(targets) != 1:
            raise InputError("y must be one column, not {count}.", count=len(targets))
        columns += targets
    names = unique_names([name for name, _ in columns])
    table = Table.from_columns({name: values for name, (_, values) in zip(names, columns, strict=True)})
    if isinstance(y, str) and y not in names:
        raise InputError("There is no column {name}. The columns are: {known}.", name=y, known=names)
    return table, y if isinstance(y, str) else names[-1]


def new_table(X: Any, sources: Sequence[str]) -> Table:
    """Rows to predict. Columns that have no names are those of the fit, in its order."""
    named = hasattr(X, "items") or hasattr(X, "columns") or getattr(getattr(X, "dtype", None), "names", None)
    if not named and np.ndim(np.array(X, object)) < 2:  # one row, or one column
        X = np.array(X, object).reshape((-1, 1) if len(sources) == 1 else (1, -1))
    columns = _columns(X, "x")
    if named:
        return Table.from_columns(
            {name: np.atleast_1d(values) if np.isscalar(values) else values for name, values in columns}
        )
    if len(columns) != len(sources):
        raise InputError(
            "The new rows have {n:column|columns}, but the fit uses: {known}.", n=len(columns), known=tuple(sources)
        )
    return Table.from_columns({name: values for name, (_, values) in zip(sources, columns, strict=True)})


def _columns(data: Any, letter: str) -> list[tuple[str, Any]]:
    if hasattr(data, "items") and (isinstance(data, Mapping) or hasattr(data, "columns")):
        return [(str(name), values) for name, values in data.items()]
    if hasattr(data, "columns"):
        return [(str(name), data[name]) for name in data.columns]
    array = np.asanyarray(data) if hasattr(data, "dtype") else np.array(data, object)
    if isinstance(array, np.matrix):
        array = array.A
    if array.dtype.names:
        return [(name, array[name]) for name in array.dtype.names]
    if array.ndim == 1 and not (array.dtype == object and any(np.ndim(cell) for cell in array[:1])):
        return [(str(getattr(data, "name", None) or letter), array)]
    if array.ndim != 2:
        raise InputError("{name} must be a column, or rows that all have the same length.", name=letter)
    if array.shape[1] == 1:
        return [(letter, array[:, 0])]
    return [(f"{letter}{j + 1}", column) for j, column in enumerate(array.T)]
