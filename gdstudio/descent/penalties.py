"""What a coefficient adds to the loss, at a strength λ of 1. A penalty's name is that of the setting that holds its λ.

Each gives its `value`, and its `slope` and `curvature` apart from any corner at zero. A corner, as of |θ|, has no
slope: after each step θ is shrunk toward zero instead, and stops there, so that zeros are exact.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np


class Penalty(NamedTuple):
    rule: Any
    formulas: tuple[str, str]  # of its term in J, and of twice that
    slopes: tuple[str, str] = ("", "")  # of its term in g, and of twice that
    steepest: float = 0.0  # the largest that `curvature` can be
    corner: float = 0.0  # the multiple of |θ| in `value`
    quadratic: bool = False
    latex: tuple[str, str] | None = None  # `formulas` as a textbook prints them, or else they are shown as they stand
    latex_slopes: tuple[str, str] | None = None  # the same for `slopes`, of θ_j


PENALTIES: dict[str, Penalty] = {}


def penalty(*formulas: str, **facts: Any) -> Callable[[Any], Any]:
    def register(rule: Any) -> Any:
        PENALTIES[rule.__name__.lower()] = Penalty(rule(), (formulas[0], formulas[1]), **facts)
        return rule

    return register


def shrunk(theta: Any, by: Any) -> Any:
    """Moved toward zero by that much, and no farther."""
    return theta - np.minimum(np.maximum(theta, -by), by)


@penalty(
    "(λ/2)‖θ‖²",
    "λ‖θ‖²",
    slopes=("λθ", "2λθ"),
    steepest=1.0,
    quadratic=True,
    latex=(r"\frac{\lambda}{2}\sum_{j=1}^{n}\theta_j^2", r"\lambda\sum_{j=1}^{n}\theta_j^2"),
    latex_slopes=(r"\lambda\theta_j", r"2\lambda\theta_j"),
)
class Ridge(NamedTuple):
    def value(self, theta: Any) -> Any:
        return theta**2 / 2

    def slope(self, theta: Any) -> Any:
        return theta

    def curvature(self, theta: Any) -> Any:
        return np.ones_like(theta)


@penalty("λ‖θ‖₁", "2λ‖θ‖₁", corner=1.0, latex=(r"\lambda\sum_{j=1}^{n}|\theta_j|", r"2\lambda\sum_{j=1}^{n}|\theta_j|"))
class Lasso(NamedTuple):
    def value(self, theta: Any) -> Any:
        return np.abs(theta)

    def slope(self, theta: Any) -> Any:
        return 0.0 * theta

    def curvature(self, theta: Any) -> Any:
        return 0.0 * theta
