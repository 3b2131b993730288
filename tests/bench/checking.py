"""How long a check of a student's loop takes, in the thread's processor time."""

import time
from contextlib import suppress

import numpy as np

import gdstudio
from tests.bench.measure import report
from tests.checking.student import loop, table


def measure(what, x, y, text, rate, most):
    began, cause = time.thread_time(), "refused"
    with suppress(gdstudio.InputError):
        cause = gdstudio.check(x, y, text, rate=rate).cause
    spent = time.thread_time() - began
    report(f"Check {what}", f"{spent:.2f} s", "", cause, f"{most} s", spent <= most)


def printouts(thetas, costs):
    return {
        "θ and J": "\n".join(f"iter {k}: theta {theta} cost {costs[k]:.6f}" for k, theta in enumerate(thetas)),
        "every 100th J": "\n".join(f"iter {k}: cost {costs[k]:.6f}" for k in range(0, len(costs), 100)),
    }


def main():
    random = np.random.default_rng()
    for model in ("linear", "logistic"):
        x, y = table(random.integers(10**6), 1000, 3, model == "logistic")
        gdstudio.fit(x, y, model=model, method="stochastic", max_iterations=1)  # loads the loop
        gdstudio.fit(x, y, max_iterations=1)
        for slip in ("correct", "sequential-update"):
            for style, text in printouts(*loop(x, y, 0.01, 1500, slip, "m-1", logistic=model == "logistic")).items():
                for rate in (0.01, None):
                    measure(f"1,500 iterations on 1k×3, {model}, {slip}, {style}, rate {rate}", x, y, text, rate, 1)
        for rate in (0.01, None):
            measure(f"unexplained θ, {model}, rate {rate}", x, y, str(random.random((200, 4))), rate, 2)
            measure(f"unexplained costs, {model}, rate {rate}", x, y, str(random.random(500)), rate, 2)
    for piece in ("1", "\n", " ", "[", "[]", ";\n", "cost", "1 ", "a\n", "1/", ".", "0.12345678\n", "\u0301\u0323"):
        measure(f"2M characters of {piece!a}", x, y, piece * (2_000_000 // len(piece)), 0.01, 2)


if __name__ == "__main__":
    main()
