"""Loops as students write them, in plain NumPy and with no help from the product."""

import numpy as np

SLIPS = [
    *("summed-gradient", "sequential-update", "wrong-sign", "missing-x"),
    *("broadcast", "stale-error", "gradient-not-reset", "integer-theta"),
]
SCALINGS = {
    "raw": lambda x: x,
    "m": lambda x: (x - x.mean(0)) / x.std(0),
    "m-1": lambda x: (x - x.mean(0)) / x.std(0, ddof=1),
    "min-max": lambda x: (x - x.min(0)) / (x.max(0) - x.min(0)),
}


def table(seed, rows=30, features=2, logistic=False):
    rng = np.random.default_rng(seed)
    x = rng.normal(1, 1, (rows, features)) + rng.normal(0, 0.6, (rows, 1))
    score = (x - 0.7) @ rng.uniform(0.5, 2, features) + rng.normal(0, 1, rows)
    return x, 1.0 * (score > 0) if logistic else 300 * score + 500


def loop(x, y, rate, count, slip="correct", scaling="raw", factor=1, logistic=False, by_row=False, start=None):
    """θ and the cost at the start, and after each update."""
    X, m = np.c_[np.ones(len(y)), SCALINGS[scaling](x)], len(y)
    theta = np.zeros(X.shape[1], int if slip == "integer-theta" else float) if start is None else np.array(start)

    def h(X):
        return 1 / (1 + np.exp(-X @ theta)) if logistic else X @ theta

    def cost():
        if logistic:
            return -np.mean(y * np.log(h(X)) + (1 - y) * np.log(1 - h(X)))
        return factor * np.mean((h(X) - y) ** 2) / 2

    with np.errstate(all="ignore"):
        thetas, costs, g, error = [theta.copy()], [cost()], np.zeros(len(theta)), h(X) - y
        for k in range(count):
            A, b = (X[[k % m]], y[[k % m]]) if by_row else (X, y)
            if slip != "stale-error":
                error = (h(A)[:, None] - b).mean(axis=1) if slip == "broadcast" else h(A) - b
            for j in range(len(theta)):
                error = h(A) - b if slip == "sequential-update" else error
                total = factor * np.sum(error if slip == "missing-x" else error * A[:, j])
                g[j] = (g[j] if slip == "gradient-not-reset" else 0) + total / (
                    1 if slip == "summed-gradient" else len(b)
                )
                theta[j] = theta[j] + rate * g[j] if slip == "wrong-sign" else theta[j] - rate * g[j]
            thetas.append(theta.copy())
            costs.append(cost())
    return np.array(thetas, float), np.array(costs)
