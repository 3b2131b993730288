"""A run's history, and the table with its predictions, as CSV."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from gdstudio.data.table import Table
from gdstudio.data.writing import write_chunks, write_table
from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.problem import Problem
from gdstudio.descent.run import History, Run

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
    return " ".join(map(str, rows[:_LISTED_ROWS].tolist())) + " …" * (len(rows) > _LISTED_ROWS)


def write_history(path: Path, run: Run, until: int, progress: Callable[[float], None] = lambda share: None) -> None:
    def chunks() -> Iterator[dict[str, Any]]:
        if until > EVERY_ITERATION:
            yield _columns(run, run.history(until - 1))
            yield _columns(run, run.stretch(until, 1))
            return
        size = _CHUNK_CELLS // (run.problem.size + 8)
        for first in range(0, until + 1, size):
            progress(first / (until + 1))
            yield _columns(run, run.stretch(first, min(size, until + 1 - first)))

    write_chunks(path, chunks())


def _rows_texts(run: Run, iterations: Indices) -> list[str]:
    first, last = int(iterations[0]), int(iterations[-1])
    if not run.plan.sampled or run.plan.batch_size > _LISTED_ROWS or last - first >= len(iterations):
        return [rows_text(run, k) for k in iterations.tolist()]
    # Consecutive iterations use consecutive draws, which are far quicker to make all at once.
    ends = run.plan.rows_processed(np.maximum(np.arange(first - 1, last + 1), 0))
    drawn = list(map(str, (run.rows_drawn(int(ends[0]), int(ends[-1] - ends[0])) + 1).tolist()))
    return [" ".join(drawn[start:end]) for start, end in pairwise((ends - ends[0]).tolist())]


def _columns(run: Run, history: History) -> dict[str, Any]:
    problem, iterations = run.problem, history.iterations
    columns: dict[str, Any] = {"iteration": iterations, "row": _rows_texts(run, iterations), "loss": history.losses}
    if (test_loss := problem.test_loss(history.thetas)) is not None:
        columns["test_loss"] = test_loss
    numbers = range(not problem.intercept, problem.size + (not problem.intercept))
    columns |= {f"theta{j}": theta for j, theta in zip(numbers, problem.units.to_data(history.thetas).T, strict=True)}
    if problem.standardized:
        columns |= {f"theta{j}_scaled": theta for j, theta in zip(numbers, history.thetas.T, strict=True)}
    return columns


def write_predictions(path: Path, table: Table, problem: Problem, theta: Floats) -> None:
    """A row that lacks only its target still gets a prediction."""
    prediction = problem.predict(theta)
    with np.errstate(over="ignore", invalid="ignore"):
        residual = problem.dataset.target.values - prediction
    if any(term.variable.indicator for term in problem.terms):
        # Outside the usable rows, an indicator's zero may stand for a missing text.
        unknown = ~problem.dataset.usable
        prediction[unknown] = residual[unknown] = np.nan
    write_table(path, table, {"prediction": prediction, "residual": residual})
