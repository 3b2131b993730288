"""The usual slips. Each is one step of a loop that has it, with its sentence, and the NumPy that is wrong and right."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.message import Message


@dataclass
class Loop:
    """What a step may use. θ has one row for each start that is followed."""

    x: Floats  # this step's rows
    y: Floats
    response: Callable[[Floats], Floats]
    rate: float  # with any factor 2 in it
    triangle: Floats | None = None  # [A z] of `Design`, which stands for all the rows of a linear model
    kept: Floats | None = None  # whatever a slip wrongly keeps from step to step

    def errors(self, theta: Floats) -> Floats:
        return self.response(theta @ self.x.T) - self.y

    def gradient(self, theta: Floats, part: slice = slice(None)) -> Floats:
        if self.triangle is not None:
            a, z = self.triangle[:, :-1], self.triangle[:, -1]
            return (theta @ a.T - z) @ a[:, part]
        return self.errors(theta) @ self.x[:, part] / len(self.y)


Step = Callable[[Loop, Floats], Floats]


def correct(loop: Loop, theta: Floats) -> Floats:
    return theta - loop.rate * loop.gradient(theta)


class Slip(NamedTuple):
    steps: list[Step]  # the ways to make it
    sentence: Message
    wrong: str
    right: str
    needs_rows: bool  # with one row at a time it cannot be made


SLIPS: dict[str, Slip] = {}


def slip(sentence: Message, wrong: str, right: str, needs_rows: bool = False) -> Callable[[Step], Step]:
    def register(step: Step) -> Step:
        SLIPS[step.__name__.replace("_", "-")] = Slip([step], sentence, wrong, right, needs_rows)
        return step

    return register


@slip(
    Message("The gradient is a sum over the rows, and is never divided by m, so each step is m times too long."),
    "g = X.T @ error",
    "g = X.T @ error / m",
    needs_rows=True,
)
def summed_gradient(loop: Loop, theta: Floats) -> Floats:
    return theta - loop.rate * loop.gradient(theta) * len(loop.y)


@slip(
    Message("Each θ is updated before the next one's gradient is computed. All must be computed from the same θ."),
    "for j in range(n):\n    theta[j] -= rate * (h(X, theta) - y) @ X[:, j] / m",
    "error = h(X, theta) - y\ntheta -= rate * X.T @ error / m",
)
def sequential_update(loop: Loop, theta: Floats) -> Floats:
    return _in_turn(loop, theta, [slice(j, j + 1) for j in range(theta.shape[1])])


def _in_turn(loop: Loop, theta: Floats, parts: list[slice]) -> Floats:
    theta = theta.copy()
    for part in parts:
        theta[:, part] -= loop.rate * loop.gradient(theta, part)
    return theta


# The other orders, of loops that keep w and b apart.
SLIPS["sequential-update"].steps.extend(
    [
        lambda loop, theta: _in_turn(loop, theta, [slice(1, None), slice(1)]),
        lambda loop, theta: _in_turn(loop, theta, [slice(1), slice(1, None)]),
        lambda loop, theta: _in_turn(loop, theta, [slice(j, j + 1) for j in (*range(1, theta.shape[1]), 0)]),
    ]
)


@slip(
    Message("The step goes uphill: the gradient is added, or the error is y − h where it should be h − y."),
    "theta = theta + rate * g",
    "theta = theta - rate * g",
)
def wrong_sign(loop: Loop, theta: Floats) -> Floats:
    return theta + loop.rate * loop.gradient(theta)


@slip(
    Message("The gradient lacks its factor x, so every θ takes the intercept's step."),
    "g = np.sum(error) / m",
    "g = X.T @ error / m",
)
def missing_x(loop: Loop, theta: Floats) -> Floats:
    return theta - loop.rate * loop.errors(theta).mean(axis=1, keepdims=True)


@slip(
    Message("An (m, 1) array minus an (m,) array is an m × m table, so each prediction is compared with every y."),
    "error = h - y  # shapes (m, 1) and (m,)",
    "error = h.ravel() - y.ravel()",
    needs_rows=True,
)
def broadcast(loop: Loop, theta: Floats) -> Floats:
    return theta - loop.rate * (loop.errors(theta) + loop.y - loop.y.mean()) @ loop.x / len(loop.y)


@slip(
    Message("The error is computed once, before the loop, so every step is the same as the first."),
    "error = h(X, theta) - y\nfor k in range(iterations):",
    "for k in range(iterations):\n    error = h(X, theta) - y",
    needs_rows=True,
)
def stale_error(loop: Loop, theta: Floats) -> Floats:
    loop.kept = loop.gradient(theta) if loop.kept is None else loop.kept
    return theta - loop.rate * loop.kept


@slip(
    Message("The gradient's sum is not set back to zero, so each step carries all the gradients before it."),
    "g = np.zeros(n)\nfor k in range(iterations):",
    "for k in range(iterations):\n    g = np.zeros(n)",
)
def gradient_not_reset(loop: Loop, theta: Floats) -> Floats:
    loop.kept = loop.gradient(theta) + (0 if loop.kept is None else loop.kept)
    return theta - loop.rate * loop.kept


@slip(
    Message("θ is an array of integers, so each update loses its fraction."),
    "theta = np.array([0, 0])",
    "theta = np.array([0.0, 0.0])",
)
def integer_theta(loop: Loop, theta: Floats) -> Floats:
    return np.trunc(correct(loop, theta))
