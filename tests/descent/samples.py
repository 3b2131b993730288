"""Small made-up tables, and the way from arrays to a run."""

import numpy as np

from gdstudio.descent import optimizers
from gdstudio.descent.dataset import Dataset, Variable
from gdstudio.descent.loop import descend
from gdstudio.descent.losses import LOSSES
from gdstudio.descent.objectives.making import objective_of
from gdstudio.descent.run import Run
from gdstudio.descent.settings import SPECS, Settings

OPTIMIZERS = list(SPECS["optimizer"].kind.labels)
WHOLE = [name for name in OPTIMIZERS if optimizers.OPTIMIZERS[name].whole]  # these take all the rows, and no lasso
COMPILED = [name for name in OPTIMIZERS if name not in WHOLE]
METHODS = list(SPECS["method"].kind.labels)
PAIRS = [(optimizer, method) for optimizer in OPTIMIZERS for method in (["batch"] if optimizer in WHOLE else METHODS)]
SAMPLINGS = list(SPECS["sampling"].kind.labels)
SCHEDULES = list(SPECS["schedule"].kind.labels)
MODELS = {name: {"model" if loss.classifies else "loss": name} for name, loss in LOSSES.items()}
FOUR_ROWS = np.array([[1.0, 4], [2, 5], [5, 1], [4, 2]]), np.array([14.0, 19, 13, 14])


def noisy(rows=50, features=2, seed=0, noise=1.0):
    random = np.random.default_rng(seed)
    X = random.normal(1, 2, (rows, features))
    return X, 3 + X @ random.uniform(1, 3, features) + noise * random.normal(size=rows)


def two_classes(rows=80, features=2, seed=0):
    X, y = noisy(rows, features, seed, noise=3.0)
    return X, 1.0 * (y > np.median(y))


def sample(model, **shape):
    return (two_classes if model == "logistic" else noisy)(**shape)


def assert_specified(run, noise=lambda k: 0.0):
    steps = range(run.reached)
    batches = [run.rows_used(k, 999) if run.plan.sampled else None for k in steps]
    thetas = descend(run.objective, run.plan.rule, run.plan.start, map(run.plan.rate_at, steps), batches, noise)
    assert run.reached > 9
    np.testing.assert_allclose(run.history(run.reached).thetas[1:], list(thetas), rtol=1e-8, atol=1e-11)


def dataset(X, y, usable=None, logistic=False):
    columns = np.array(np.asarray(X, float).reshape(len(y), -1).T, order="C")
    features = tuple(Variable(f"x{j}", column, f"x{j}") for j, column in enumerate(columns, 1))
    usable = np.ones(len(y), bool) if usable is None else usable
    return Dataset(Variable("y", np.array(y, float), "y"), features, usable, classes=("0", "1") if logistic else None)


def made(X, y, **settings):
    return objective_of(dataset(X, y, logistic=settings.get("model") == "logistic"), Settings(**settings))


def started(X, y, **settings):
    return Run(made(X, y, **settings), Settings(**settings))


def finished(X, y, **settings):
    return started(X, y, **settings).finish()


def with_ones(X):
    return np.column_stack([np.ones(len(X)), X])
