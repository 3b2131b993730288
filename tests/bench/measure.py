"""Inputs, clocks and the table's rows."""

import os
import time
from pathlib import Path

import numpy as np


def data(rows, features):
    """Fresh on every run, with mixed scales and correlated columns, so that nothing can be tuned to it."""
    random = np.random.default_rng()
    x = random.normal(size=(rows, features)) + 0.5 * random.normal(size=(rows, 1))
    y = x @ random.normal(size=features) + random.normal(size=rows) + 3
    return x * random.uniform(0.5, 50, features) + random.uniform(-20, 20, features), y


def table_file(rows, features):
    import polars as pl

    path = Path(os.environ["GDSTUDIO_BENCH"]) / f"{rows}x{features}.csv"
    if not path.exists():
        x, y = data(rows, features)
        pl.DataFrame({**{f"x{j}": column for j, column in enumerate(x.T)}, "y": y}).write_csv(path, float_precision=5)
    return path


def seconds(work, repeats=1):
    """The best of that many."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def size(rows, features):
    return (
        f"{rows // 10**6}M×{features}"
        if rows >= 10**6
        else f"{rows // 1000}k×{features}"
        if rows >= 1000
        else f"{rows}×{features}"
    )


def heading(*columns):
    print()
    report(*columns)
    print("|---" * len(columns) + "|", flush=True)


def report(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
