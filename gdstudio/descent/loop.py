"""Gradient descent as on a blackboard. This is the specification: `fused.py` is the same, made fast."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.objective import Objective
from gdstudio.descent.penalties import shrunk


def descend(
    objective: Objective,
    rule: Any,
    theta: Floats,
    rates: Iterable[float],
    batches: Iterable[Indices | None],
    noise: Callable[[int], Floats | float] = lambda k: 0.0,
) -> Iterator[Floats]:
    """Yields θ after each step. Each step has its rate α, and its rows, where None is all of them."""
    v = s = np.zeros_like(theta)
    for k, (rate, rows) in enumerate(zip(rates, batches, strict=False), 1):
        g = objective.gradient(theta, rows) + noise(k)
        d, v, s = rule.step(g, v, s, k)
        theta = theta - rate * d
        theta = shrunk(theta, rate * rule.gain(s, k) * objective.corners)  # lasso; without it, no change
        yield theta
