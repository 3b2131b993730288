"""Small made-up tables, and the way from arrays to a run."""

import numpy as np

from gdstudio.descent.dataset import Dataset, Variable
from gdstudio.descent.problem import Problem
from gdstudio.descent.run import Run
from gdstudio.descent.settings import SPECS, Settings

OPTIMIZERS = list(SPECS["optimizer"].kind.labels)
METHODS = list(SPECS["method"].kind.labels)
SAMPLINGS = list(SPECS["sampling"].kind.labels)
SCHEDULES = list(SPECS["schedule"].kind.labels)
FOUR_ROWS = np.array([[1.0, 4], [2, 5], [5, 1], [4, 2]]), np.array([14.0, 19, 13, 14])


def noisy(rows=50, features=2, seed=0, noise=1.0):
    random = np.random.default_rng(seed)
    X = random.normal(1, 2, (rows, features))
    return X, 3 + X @ random.uniform(1, 3, features) + noise * random.normal(size=rows)


def dataset(X, y, usable=None):
    columns = np.array(np.asarray(X, float).reshape(len(y), -1).T, order="C")
    features = tuple(Variable(f"x{j}", column, f"x{j}") for j, column in enumerate(columns, 1))
    usable = np.ones(len(y), bool) if usable is None else usable
    return Dataset(Variable("y", np.array(y, float), "y"), features, usable)


def problem_of(X, y, **settings):
    return Problem(dataset(X, y), Settings(**settings))


def started(X, y, **settings):
    return Run(problem_of(X, y, **settings), Settings(**settings))


def finished(X, y, **settings):
    return started(X, y, **settings).finish()


def with_ones(X):
    return np.column_stack([np.ones(len(X)), X])
