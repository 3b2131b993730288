"""The minimum of a convex loss to full precision: Newton's method, with a line search and lasso's corners."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.descent.factor import EPS, norm

_MOST_STEPS = 150
_DAMPING = 1e-13  # on the round bowl, whose curvature is about 1: it keeps a step finite where the loss is flat
_FLAT = 1e-10


class Smooth(NamedTuple):
    """A smooth loss plus Σ corners·|θ|. In the coordinates u = to_round·θ, its curvature is at most about 1."""

    gradient: Callable[[Floats], Floats]
    round_hessian: Callable[[Floats], Floats]
    corners: Floats
    unround: Floats
    to_round: Floats
    spread: float  # a large change in u


class Found(NamedTuple):
    theta: Floats
    round_hessian: Floats  # one last, tiny step before it


def minimize(loss: Smooth, theta: Floats, enough: Callable[[Floats], bool] | None = None) -> Found:
    """It ends early at a θ for which `enough` holds."""
    last = np.inf
    with np.errstate(all="ignore"):
        for _ in range(_MOST_STEPS):
            gradient, hessian = loss.gradient(theta), loss.round_hessian(theta)
            hessian += _DAMPING * np.eye(len(hessian))
            if loss.corners.any():
                step = _sparse_bottom(loss.to_round.T @ hessian @ loss.to_round, gradient, loss.corners, theta) - theta
            else:
                step = -loss.unround @ np.linalg.solve(hessian, gradient @ loss.unround)
            length = float(norm(loss.to_round @ step)) / (loss.spread + float(norm(loss.to_round @ theta)))
            if length < 1e-6:  # so near that a full step is right, and only rounding can keep the next as long
                theta = theta + step
                if length < 1e-9 or length > last / 2:
                    break
            else:
                share = _share_to_go(loss, theta, step, float(gradient @ step))
                theta = theta + share * step
                if share * length < 4 * EPS or (enough and enough(theta)):
                    break
            last = length
    return Found(theta, hessian)


def _share_to_go(loss: Smooth, theta: Floats, step: Floats, first_slope: float) -> float:
    """All of a step if the loss still falls at its end, and otherwise nearly to where it stops falling."""

    def slope(share: float) -> float:
        place = theta + share * step
        return float((loss.gradient(place) + loss.corners * np.sign(place - 1e-9 * step)) @ step)

    first_slope += float(loss.corners * np.where(theta == 0, np.sign(step), np.sign(theta)) @ step)
    if not first_slope < 0:
        return 0.0
    if slope(1.0) <= -0.01 * first_slope:
        return 1.0
    low, high = 0.0, 1.0
    while high > 1e-20 and high - low > 1e-3 * low:
        middle = (low + high) / 2 if low else high / 8
        found = slope(middle)
        if 0.1 * first_slope <= found <= 0:
            return middle
        low, high = (middle, high) if found < 0 else (low, middle)
    return low


def _sparse_bottom(hessian: Floats, gradient: Floats, corners: Floats, theta: Floats) -> Floats:
    """The minimum of the quadratic around θ, plus the corners.

    For given signs of θ it is a linear system. Go toward its solution until some θ reaches zero, and hold that one
    there; once nothing crosses, free the held θ that is pulled hardest, if any is pulled harder than its corner.
    """
    scale = np.sqrt(np.diag(hessian))
    scale[scale == 0] = 1
    hessian = hessian / scale / scale[:, None] + _FLAT * np.eye(len(theta))
    corners, x = corners / scale, theta * scale
    pull_at_zero = hessian @ x - gradient / scale
    signs = np.sign(x)
    for _ in range(20 * len(x) + 20):
        free = (signs != 0) | (corners == 0)
        goal = np.zeros(len(x))
        goal[free] = np.linalg.solve(hessian[np.ix_(free, free)], (pull_at_zero - corners * signs)[free])
        crossing = np.flatnonzero((goal * signs < 0) & (corners > 0))
        if len(crossing):
            shares = x[crossing] / (x[crossing] - goal[crossing])
            x = x + shares.min() * (goal - x)
            held = crossing[shares.argmin()]
            x[held] = signs[held] = 0
            continue
        x, pulls = goal, pull_at_zero - hessian @ goal
        surplus = np.where(free, 0, np.abs(pulls) - corners * (1 + 1e-9))
        if surplus.max() <= 0:
            break
        signs[surplus.argmax()] = np.sign(pulls[surplus.argmax()])
    return x / scale
