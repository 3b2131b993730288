"""A run's history, and the table with its predictions, as CSV."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from gdstudio.data.cells import Cells
from gdstudio.data.column import Column
from gdstudio.data.table import Table, unique_names
from gdstudio.data.writing import write_chunks, write_table
from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.objective import Objective
from gdstudio.descent.run import History, Run
from gdstudio.message import InputError, shortened

EVERY_ITERATION = 2_000_000  # a longer run is written as its samples
_CHUNK_CELLS = 200_000
_LISTED_ROWS = 64


def rows_text(run: Run, k: int) -> str:
    """The rows, numbered from 1 as in the editor, whose gradient led to iteration k."""
    if not k:
        return ""
    if not run.plan.sampled:
        return "all"
    rows = run.rows_used(k - 1, _LISTED_ROWS + 1) + 1
    return " ".join(shortened([str(row) for row in rows.tolist()], _LISTED_ROWS))


def write_history(path: Path, run: Run, until: int, progress: Callable[[float], None] = lambda share: None) -> None:
    def chunks() -> Iterator[dict[str, Any]]:
        for history in _histories(run, until):
            progress(history.iterations[0] / (until + 1))
            leading = {"iteration": history.iterations, "row": _rows_texts(run, history.iterations)}
            yield leading | _columns(run, history)

    write_chunks(path, chunks())


def history_columns(run: Run, until: int) -> dict[str, Floats]:
    chunks = [_columns(run, history) for history in _histories(run, until)]
    return {name: np.concatenate([chunk[name] for chunk in chunks]) for name in chunks[0]}


def _histories(run: Run, until: int) -> Iterator[History]:
    if until > EVERY_ITERATION:
        yield from (run.history(until - 1), run.stretch(until, 1))
        return
    size = _CHUNK_CELLS // (run.objective.size + 8)
    for first in range(0, until + 1, size):
        yield run.stretch(first, min(size, until + 1 - first))


def _rows_texts(run: Run, iterations: Indices) -> list[str]:
    first, last = int(iterations[0]), int(iterations[-1])
    if not run.plan.sampled or run.plan.batch_size > _LISTED_ROWS or last - first >= len(iterations):
        return [rows_text(run, k) for k in iterations.tolist()]
    # Consecutive iterations use consecutive draws, which are far quicker to make all at once.
    ends = run.plan.rows_processed(np.maximum(np.arange(first - 1, last + 1), 0))
    drawn = list(map(str, (run.rows_drawn(int(ends[0]), int(ends[-1] - ends[0])) + 1).tolist()))
    return [" ".join(drawn[start:end]) for start, end in pairwise((ends - ends[0]).tolist())]


def _columns(run: Run, history: History) -> dict[str, Any]:
    objective, iterations = run.objective, history.iterations
    columns: dict[str, Any] = {"iteration": iterations}
    columns["loss"] = objective.loss(history.thetas)
    if (test_loss := objective.test_loss(history.thetas)) is not None:
        columns["test_loss"] = test_loss
    if objective.settings.formula is not None:
        names = unique_names([*columns, *objective.names])[len(columns) :]
        return columns | dict(zip(names, history.thetas.T, strict=True))
    numbers = objective.design.subscripts
    columns |= {f"theta{j}": theta for j, theta in zip(numbers, objective.units.to_data(history.thetas).T, strict=True)}
    if objective.design.scaled:
        columns |= {f"theta{j}_scaled": theta for j, theta in zip(numbers, history.thetas.T, strict=True)}
    return columns


def write_predictions(path: Path, table: Table, objective: Objective, theta: Floats) -> None:
    """A row that lacks only its target still gets a prediction."""
    if not table.names:
        raise InputError("A landscape has no rows to predict.")
    prediction = objective.predict(theta)
    with np.errstate(over="ignore", invalid="ignore"):
        residual = objective.design.dataset.target.values - prediction
    if any(variable.indicator for variable in objective.design.dataset.features):
        # Outside the usable rows, an indicator's zero may stand for a missing text.
        unknown = ~objective.design.dataset.usable
        prediction[unknown] = residual[unknown] = np.nan
    tested = {"test_row": objective.design.testing.astype(float)} if objective.design.test_factor else {}
    write_predicted(path, table, objective, prediction, residual=residual, **tested)


def write_predicted(path: Path, table: Table, objective: Objective, prediction: Floats, **more: Floats) -> None:
    write_table(path, with_predictions(table, objective, prediction), more)


def with_predictions(table: Table, objective: Objective, prediction: Floats) -> Table:
    """With a last column of h(x), and before it each row's class if there are two."""
    name = "prediction"
    if classes := objective.design.dataset.classes:
        table, name = _with_classes(table, classes, prediction), "probability"
    return _with_column(table, name, Cells.of_numbers(prediction))


def _with_classes(table: Table, classes: tuple[str, str], chances: Floats) -> Table:
    """With a last column of each row's likelier class."""
    names = Table.from_columns({"names": [*classes, None]}).columns[0].cells()
    return _with_column(table, "predicted_class", names.at(np.where(np.isnan(chances), 2, chances >= 0.5)))


def _with_column(table: Table, name: str, cells: Cells) -> Table:
    return replace(table, names=unique_names([*table.names, name]), columns=(*table.columns, Column(cells)))
