"""`gdstudio.fit` beside scikit-learn and a NumPy loop."""

from functools import partial

import numpy as np
from sklearn.linear_model import SGDRegressor

import gdstudio
from tests.bench.measure import data, report, seconds, size

UPDATES = 20_000_000


def standardized(rows, features):
    x, y = data(rows, features)
    return (x - x.mean(axis=0)) / x.std(axis=0), y


def numpy_loop(x, y, count):
    x, theta = np.column_stack([np.ones(len(x)), x]), np.zeros(x.shape[1] + 1)
    for _ in range(count):
        theta -= 0.01 * (x.T @ (x @ theta - y)) / len(y)


def fit(x, y, count, **settings):
    assert gdstudio.fit(x, y, scale="none", max_iterations=count, stop_gap=0, **settings).iterations == count


fit(*standardized(10, 1), 1)
for rows, features in ((2_000, 1), (100_000, 10), (1_000_000, 10), (100_000, 100), (20_000, 4)):
    x, y = standardized(rows, features)
    peer = SGDRegressor(penalty=None, learning_rate="constant", eta0=1e-4, max_iter=UPDATES // rows, tol=None)
    ours = seconds(partial(fit, x, y, UPDATES, method="stochastic", rate=1e-4), 2)
    theirs = seconds(partial(peer.fit, x, y), 2)
    rates = (f"{UPDATES / each / 1e6:.1f}M" for each in (ours, theirs))
    report(
        f"Stochastic updates a second, {size(rows, features)}",
        next(rates),
        f"SGDRegressor {next(rates)}",
        f"{theirs / ours:.1f}×",
        "2×",
        theirs >= 2 * ours,
    )

for rows, features, loops, target in ((2_000, 1, 20_000, 50), (1_000_000, 10, 100, 10_000)):
    x, y = standardized(rows, features)
    ours, theirs = (
        1e7 / seconds(partial(fit, x, y, 10**7, rate=0.01)),
        loops / seconds(partial(numpy_loop, x, y, loops)),
    )
    report(
        f"Batch iterations a second, {size(rows, features)}",
        f"{ours / 1e6:.1f}M",
        f"NumPy loop {theirs:,.0f}",
        f"{ours / theirs:,.0f}×",
        f"{target:,}×",
        ours >= target * theirs,
    )
