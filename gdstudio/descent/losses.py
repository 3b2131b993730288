"""What one row adds to the loss, given its score z = θ·x and its target y.

Each gives its `value`, and its `slope` and `curvature` with respect to z. These work on one row or on many at once, and
are compiled as they stand. A loss's fields are the settings of the same names.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from gdstudio.message import noop

PLAIN_ERROR = "(h(x) − y)"
_H, _Y = "h(x^{(i)})", "y^{(i)}"
_ERROR = rf"\left({_H}-{_Y}\right)"
_SUM = r"\sum_{i=1}^{m}"


class LossLatex(NamedTuple):
    """A loss as a textbook prints it."""

    mean: str  # J, without any penalty
    slope: str = _ERROR  # of row i, without the `factor`
    where: tuple[str, ...] = ()  # what `mean` needs to have defined
    slope_where: tuple[str, ...] = ()


class Loss(NamedTuple):
    rule: Any
    label: str
    formula: str  # of J
    slope: str = PLAIN_ERROR  # what each row's x is multiplied by in the gradient
    steepest: float = 1.0  # the largest that `curvature` can be
    factor: float = 1.0  # on the whole of J, penalties included
    quadratic: bool = False  # so that a few rows of a QR factor can stand in for the table
    classifies: bool = False  # y is 0 or 1, and h(x) = σ(z). For any other loss h(x) = z, and only z − y matters
    latex: LossLatex | None = None  # without it, `formula` and `slope` are shown as they stand


LOSSES: dict[str, Loss] = {}


def loss(name: str, label: str, formula: str, **facts: Any) -> Callable[[Any], Any]:
    def register(rule: Any) -> Any:
        LOSSES[name] = Loss(rule, label, formula, **facts)
        return rule

    return register


def sigmoid(z: Any) -> Any:
    return 1 / (1 + np.exp(np.minimum(-z, 700.0)))  # e to the 710 would overflow


@loss(
    "mse",
    noop("MSE (1/m)"),
    "(1/m) Σ (h(x) − y)²",
    quadratic=True,
    factor=2.0,
    latex=LossLatex(rf"\frac{{1}}{{m}}{_SUM}{_ERROR}^2"),
)
@loss(
    "half-mse",
    noop("½ MSE (1/2m)"),
    "(1/2m) Σ (h(x) − y)²",
    quadratic=True,
    latex=LossLatex(rf"\frac{{1}}{{2m}}{_SUM}{_ERROR}^2"),
)
class Squared(NamedTuple):
    def value(self, z: Any, y: Any) -> Any:
        return (z - y) ** 2 / 2

    def slope(self, z: Any, y: Any) -> Any:
        return z - y

    def curvature(self, z: Any, y: Any) -> Any:
        return np.ones_like(z)


@loss(
    "huber",
    noop("Huber"),
    "(1/m) Σ huber(h(x) − y)",
    slope="clip(h(x) − y, ±δ)",
    latex=LossLatex(
        rf"\frac{{1}}{{m}}{_SUM}\ell{_ERROR}",
        rf"\psi{_ERROR}",
        where=(
            r"\ell(e)=\begin{cases}e^2/2 & \quad|e|\le\delta \\ \delta\,(|e|-\delta/2) & \quad|e|>\delta\end{cases}",
        ),
        slope_where=(r"\psi(e)=\max({-\delta},\min(e,\delta))",),
    ),
)
class Huber(NamedTuple):
    """Half the squared error up to δ and a straight line beyond, so that no row pulls harder than δ."""

    huber_delta: float

    def value(self, z: Any, y: Any) -> Any:
        clipped = np.minimum(np.abs(z - y), self.huber_delta)
        return clipped * (np.abs(z - y) - clipped / 2)

    def slope(self, z: Any, y: Any) -> Any:
        return np.minimum(np.maximum(z - y, -self.huber_delta), self.huber_delta)

    def curvature(self, z: Any, y: Any) -> Any:
        return 1.0 * (np.abs(z - y) <= self.huber_delta)


@loss(
    "logistic",
    noop("Log loss"),
    "−(1/m) Σ [y log h(x) + (1 − y) log(1 − h(x))]",
    steepest=0.25,
    classifies=True,
    latex=LossLatex(rf"-\frac{{1}}{{m}}{_SUM}\left[{_Y}\log {_H}+(1-{_Y})\log(1-{_H})\right]"),
)
class Logistic(NamedTuple):
    def value(self, z: Any, y: Any) -> Any:
        return np.maximum(z, 0.0) - y * z + np.log1p(np.exp(-np.abs(z)))  # the same, and finite at any z

    def slope(self, z: Any, y: Any) -> Any:
        return sigmoid(z) - y

    def curvature(self, z: Any, y: Any) -> Any:
        small = sigmoid(-np.abs(z))
        return small * (1 - small)


class Height(NamedTuple):
    """A landscape is its own loss."""

    def value(self, z: Any, y: Any) -> Any:
        return z

    def slope(self, z: Any, y: Any) -> Any:
        return 1.0

    def curvature(self, z: Any, y: Any) -> Any:
        return 0.0
