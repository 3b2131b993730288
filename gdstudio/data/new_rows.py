"""Predictions for rows that the fit has not seen. Their columns are matched by name, and read as the training ones."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from gdstudio.data.dates import days_of
from gdstudio.data.selection import column_named
from gdstudio.data.table import Table
from gdstudio.descent.dataset import Floats, Variable
from gdstudio.descent.objective import Objective
from gdstudio.descent.plan import is_landscape
from gdstudio.message import InputError


def sources_of(objective: Objective) -> list[str]:
    """The columns that new rows must have."""
    return list(dict.fromkeys(variable.source for variable in objective.design.dataset.features))


def predict_rows(objective: Objective, theta: Floats, table: Table) -> Floats:
    """h(x) for each row, and nan where a cell that it needs is empty."""
    return predictor(objective, table)(theta)


def predictor(objective: Objective, table: Table) -> Callable[[Floats], Floats]:
    """`predict_rows` for a θ that is not yet known. A fault in the rows is raised now."""
    if is_landscape(objective):
        raise InputError("A landscape has no rows to predict.")
    values = {variable.name: _values(variable, table) for variable in objective.design.dataset.features}
    return lambda theta: np.broadcast_to(objective.predict_at(theta, values), table.row_count).copy()


def _values(variable: Variable, table: Table) -> Floats:
    if (column := column_named(table, variable.source)) is None:
        raise InputError(
            "The new rows have no column {name}. Their columns are: {known}.",
            name=variable.source,
            known=table.names[:40],
        )
    if not (variable.levels or variable.origin):
        numbers = table.numbers(column)
        if len(wrong := np.flatnonzero(np.isnan(numbers) & table.columns[column].filled())):
            raise _unusable(variable, table, column, int(wrong[0]))
        return numbers
    texts = table.columns[column].cells().all_texts().str.strip_chars().fill_null("")
    known: dict[str, float] = {"": np.nan}
    for text in texts.unique(maintain_order=True):
        if text in variable.levels:
            known[text] = float(variable.name == f"{variable.source}={text}")
        elif variable.origin:
            with suppress(ValueError):
                known[text] = days_of(text, variable.origin, variable.order)
        if text not in known:
            raise _unusable(variable, table, column, int((texts == text).arg_max() or 0))
    return np.array([known[text] for text in texts], float)


def _unusable(variable: Variable, table: Table, column: int, row: int) -> InputError:
    where = {"row": row + 1, "column": table.names[column], "text": table.text(row, column)[:60]}
    if variable.levels:
        return InputError(
            "New row {row}, column {column}: the fit has never seen '{text}'. It knows: {known}.",
            known=variable.levels[:20],
            **where,
        )
    if variable.origin:
        return InputError("New row {row}, column {column}: '{text}' cannot be read as one date.", **where)
    return InputError("New row {row}, column {column}: '{text}' is not a number.", **where)
