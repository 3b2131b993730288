"""How long a check of a student's loop takes, in the thread's processor time."""

import time
from contextlib import suppress

import numpy as np

import gdstudio
from tests.bench.measure import heading, report
from tests.checking.student import loop, table


def measure(x, y, text, rate):
    began = time.thread_time()
    with suppress(gdstudio.InputError):
        gdstudio.check(x, y, text, rate=rate)
    return time.thread_time() - began


def printouts(thetas, costs):
    return (
        "\n".join(f"iter {k}: theta {theta} cost {costs[k]:.6f}" for k, theta in enumerate(thetas)),
        "\n".join(f"iter {k}: cost {costs[k]:.6f}" for k in range(0, len(costs), 100)),
    )


def slowest(what, x, y, texts, rates=(0.01, None)):
    times = [f"{max(measure(x, y, text, rate) for text in texts):.2f} s" for rate in rates]
    report(what, *times, *[""] * (2 - len(rates)))


def main():
    heading("The slowest check on 1k×3", "Rate given", "Rate inferred")
    random = np.random.default_rng()
    for model in ("linear", "logistic"):
        x, y = table(random.integers(10**6), 1000, 3, model == "logistic")
        gdstudio.fit(x, y, model=model, method="stochastic", max_iterations=1)  # loads the loop
        gdstudio.fit(x, y, max_iterations=1)
        for slip, what in (("correct", "A correct loop"), ("sequential-update", "A loop with a slip")):
            texts = printouts(*loop(x, y, 0.01, 1500, slip, "m-1", logistic=model == "logistic"))
            slowest(f"{what}, {model}, 1,500 iterations", x, y, texts)
        slowest(
            f"Numbers that nothing explains, {model}", x, y, [str(random.random((200, 4))), str(random.random(500))]
        )
    pieces = ("1", "\n", " ", "[", "[]", ";\n", "cost", "1 ", "a\n", "1/", ".", "0.12345678\n", "\u0301\u0323")
    slowest("Two million characters of junk", x, y, [piece * (2_000_000 // len(piece)) for piece in pieces], [0.01])


if __name__ == "__main__":
    main()
