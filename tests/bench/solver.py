"""`gdstudio.fit` beside scikit-learn and a NumPy loop."""

from functools import partial

import numpy as np
from sklearn.linear_model import SGDClassifier, SGDRegressor

import gdstudio
from tests.bench.measure import data, heading, report, seconds, size

UPDATES = 20_000_000


def standardized(rows, features, model):
    x, y = data(rows, features)
    if model == "logistic":
        y = 1.0 * (y + np.random.default_rng().normal(size=rows) * y.std() / 2 > np.median(y))
    return (x - x.mean(axis=0)) / x.std(axis=0), y


def numpy_loop(x, y, count, model):
    x, theta = np.column_stack([np.ones(len(x)), x]), np.zeros(x.shape[1] + 1)
    for _ in range(count):
        h = 1 / (1 + np.exp(-(x @ theta))) if model == "logistic" else x @ theta
        theta -= 0.01 * (x.T @ (h - y)) / len(y)


def fit(x, y, count, **settings):
    assert gdstudio.fit(x, y, scale="none", max_iterations=count, stop_gap=0, **settings).iterations == count


def stochastic(rows, features, model):
    x, y = standardized(rows, features, model)
    kind = partial(SGDClassifier, "log_loss") if model == "logistic" else SGDRegressor
    peer = kind(penalty=None, learning_rate="constant", eta0=1e-4, max_iter=UPDATES // rows, tol=None)
    ours = seconds(partial(fit, x, y, UPDATES, method="stochastic", rate=1e-4, model=model), 2)
    theirs = seconds(partial(peer.fit, x, y), 2)
    report(
        f"Stochastic updates a second, {model}, {size(rows, features)}",
        f"{UPDATES / ours / 1e6:.1f}M",
        f"{type(peer).__name__} {UPDATES / theirs / 1e6:.1f}M",
        f"{theirs / ours:.1f}×",
    )


def batch(rows, features, model, count, loops):
    x, y = standardized(rows, features, model)
    ours = count / seconds(partial(fit, x, y, count, rate=0.01, model=model), 2)
    theirs = loops / seconds(partial(numpy_loop, x, y, loops, model), 2)
    report(
        f"Batch iterations a second, {model}, {size(rows, features)}",
        f"{ours:,.0f}",
        f"NumPy loop {theirs:,.0f}",
        f"{ours / theirs:,.{int(ours < 20 * theirs)}f}×",
    )


def main():
    heading("What", "gdstudio", "Reference", "Result")
    for model in ("linear", "logistic"):
        fit(*standardized(50, 1, model), 1, model=model)
    for shape in ((2_000, 1), (5_000, 3), (3_000, 4), (100_000, 1), (100_000, 10), (1_000_000, 10), (100_000, 100)):
        stochastic(*shape, "linear")
    for shape in ((5_000, 3), (100_000, 10), (1_000_000, 10)):
        stochastic(*shape, "logistic")
    batch(2_000, 1, "linear", 10**7, 20_000)
    batch(1_000_000, 10, "linear", 10**7, 100)
    for rows, features in ((100, 2), (5_000, 3), (100_000, 10), (1_000_000, 10), (20_000, 100)):
        count = max(10**9 // (rows * (features + 10) + 5_000), 1_500 if rows < 10**6 else 400)
        batch(rows, features, "logistic", count, count)


if __name__ == "__main__":
    main()
