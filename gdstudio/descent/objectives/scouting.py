"""Where a loss that is not convex leads: the way down from a place, and what kind of place it ends at."""

import math
from typing import NamedTuple, Protocol

import numpy as np

from gdstudio.descent.dataset import Floats

MINIMUM, SADDLE, MAXIMUM, PLATEAU = "minimum", "saddle", "maximum", "plateau"
# The loss falls for ever, falls to the domain's edge, or falls too slowly to tell.
ENDLESS, EDGE, UNSETTLED = "endless", "edge", "unsettled"

_STILL, _CREASE = "still", "crease"  # ends that are yet to be told apart
_TRIES = 400
_TINY = 1e-11
_MOST_ITERATIONS = 1e6  # iterations
_FAR = 1e9  # times the start's size
_RADII = 10.0 ** np.arange(-5, 2.1, 0.5)


class Ground(Protocol):
    def height(self, theta: Floats) -> Floats:
        """The loss of one θ, or of one in each row."""

    def derivatives(self, theta: Floats) -> tuple[Floats, Floats, Floats]:
        """The loss, the gradient and the Hessian, likewise."""


class Way(NamedTuple):
    kind: str  # of its end
    thetas: Floats  # from the start to the end
    losses: Floats
    hessian: Floats  # at the end
    steepest: float  # curvature, on as much of the way as a run could go
    slope: float  # the largest there
    kinked: bool


class _Place(NamedTuple):
    theta: Floats
    loss: float
    g: Floats
    hessian: Floats
    curvatures: Floats
    axes: Floats
    time: float  # for which the flow has run: α × iterations

    @property
    def slope(self) -> float:
        return math.hypot(*self.g)

    @property
    def steepest(self) -> float:
        return float(np.abs(self.curvatures).max())

    def flow(self, time: float) -> tuple[Floats, float]:
        """The step that the gradient's flow takes on the local quadratic, and the fall in the loss that it promises."""
        along, exponents = self.g @ self.axes, np.maximum(self.curvatures * time, -1.5)
        strides = -along * np.where(exponents != 0, -np.expm1(-exponents) / self.curvatures, time)
        return self.axes @ strides, -float(strides @ (along + self.curvatures * strides / 2))


def _place(ground: Ground, theta: Floats, time: float) -> _Place:
    loss, g, hessian = ground.derivatives(theta)
    hessian = np.where(np.isfinite(hessian), hessian, 0)
    return _Place(theta, float(loss), g, hessian, *np.linalg.eigh(hessian), time)


def way_down(ground: Ground, start: Floats, near: bool = False) -> Way:
    """It follows the gradient's flow. From `near` a known minimum, it strides out at once and probes nothing."""
    with np.errstate(all="ignore"):
        places = [_place(ground, start, 0.0)]
        kind, slack = _follow(ground, places, math.inf if near else 0.0)
        end, thetas = places[-1], np.array([place.theta for place in places])
        kinked = kind == _CREASE
        if kind == _STILL and len(places) > 1 and _runs_on(ground, end.theta, end.theta - thetas[-2], end.loss):
            kind = ENDLESS
        if kind in (_STILL, _CREASE) and near and end.curvatures.min() > -1e-9 * end.steepest:
            kind = MINIMUM
        if kind in (_STILL, _CREASE):
            kind = kind_of_place(ground, end.theta, end.hessian, slack)
        reached = places[: _within_reach(places, kind)]
        steepest, slope = max(place.steepest for place in reached), max(place.slope for place in reached)
    return Way(kind, thetas, np.array([place.loss for place in places]), end.hessian, steepest, slope, kinked)


def _follow(ground: Ground, places: list[_Place], time: float) -> tuple[str, float]:
    """Add places until the way ends. Returns how it ends, and how far above the true end its loss may be.

    Each stride lasts for a time, which grows while the local quadratic foretells the loss and shrinks when it fails to.
    """
    first = places[0]
    for _ in range(_TRIES):
        here = places[-1]
        size, fallen = size_of(here.theta), first.loss - here.loss
        if not here.slope:
            return _STILL, 0.0
        if not math.isfinite(here.slope) or size > _FAR * size_of(first.theta):
            return ENDLESS, 0.0
        longest = 1e13 / np.float64(here.steepest)
        time = min(time or 0.3 / max(here.steepest, 10 * here.slope / size), longest)
        step, promised = here.flow(time)
        there, rounding = _place(ground, here.theta + step, here.time + time), 1e-14 * (abs(here.loss) + 1e-8 * fallen)
        if abs(here.loss - there.loss - promised) <= 0.3 * promised + rounding and math.isfinite(there.slope):
            places.append(there)
            if promised <= rounding and time >= min(longest, 30 / np.abs(here.curvatures).min()):
                return _STILL, 100 * promised
            time *= 4
        elif np.abs(step).max() > _TINY * size:
            time /= 5
        elif not math.isfinite(there.loss) or here.slope * _TINY * size > 1e-4 * (abs(fallen) + first.slope * size):
            return EDGE, 0.0
        elif (beyond := _along_crease(ground, here.theta, here.loss)) is not None:
            places.append(_place(ground, beyond, here.time))
            time = 0.0
        else:
            return _CREASE if here.slope > 1e-6 * first.slope else _STILL, 1e-7 * size * here.slope
    return UNSETTLED, 0.0


def _within_reach(places: list[_Place], kind: str) -> int:
    """How many of the places set the rate: those that a run could get to, and that are worth seeing."""
    distances = np.array([np.abs(place.theta - places[0].theta).max() for place in places])
    worthwhile = {EDGE: distances[-1] / 2, ENDLESS: 2 * size_of(places[0].theta)}.get(kind, math.inf)
    steepest = np.maximum.accumulate([place.steepest for place in places])
    iterations = np.append(0, steepest[1:] * [place.time for place in places[:-1]])
    return max(int(np.argmax(np.append((distances > worthwhile) | (iterations > _MOST_ITERATIONS), True))), 1)


def size_of(theta: Floats) -> float:
    """A length that counts as large near θ. It is at least 1."""
    return 1 + float(np.abs(theta).max())


def _runs_on(ground: Ground, theta: Floats, step: Floats, loss: float) -> bool:
    """The loss has stopped changing, but only for want of digits: the last step was long, and nothing rises beyond."""
    if np.abs(step).max() < 1e-3 * size_of(theta):
        return False
    beyond = ground.height(theta + np.array([[3.0], [30.0], [300.0]]) * step)
    return bool((beyond <= loss + 1e-13 * abs(loss)).all() and ground.derivatives(theta - step / 1e3)[1].any())


def _directions(size: int) -> Floats:
    drawn = np.random.default_rng(0).standard_normal((16, size))
    return drawn / np.linalg.norm(drawn, axis=1, keepdims=True)


def _along_crease(ground: Ground, theta: Floats, loss: float) -> Floats | None:
    """A lower place, if there is one, in the direction that the slopes on all sides of a crease agree on."""
    around, size = _directions(len(theta)), size_of(theta)
    slopes = ground.derivatives(theta + 1e-8 * size * np.vstack([around, -around]))[1]
    slopes = slopes[np.isfinite(slopes).all(axis=1)]
    if not len(slopes):
        return None
    shortest = slopes[0]
    for _ in range(30):  # the shortest of their weighted means
        towards = slopes[np.argmin(slopes @ shortest)] - shortest
        shortest = shortest + np.clip(-(shortest @ towards) / (towards @ towards + 1e-300), 0, 1) * towards
    places = theta - size * np.geomspace(1e-7, 1, 60)[:, None] * shortest / (math.hypot(*shortest) + 1e-300)
    heights = np.nan_to_num(ground.height(places), nan=np.inf)
    first_rise = int(np.argmax(np.append(np.diff(heights) > 0, True)))
    return places[first_rise] if heights[first_rise] < loss - 1e-8 * size * np.abs(slopes).max() else None


def kind_of_place(ground: Ground, theta: Floats, hessian: Floats, slack: float = 0.0) -> str:
    """Of a place with no slope. A singular Hessian proves nothing, so the loss itself is probed, ever farther out.

    `slack` is how far above the true resting place θ may be.
    """
    sizes = np.maximum(np.abs(theta), 1)
    axes = np.vstack([np.linalg.eigh(hessian * sizes * sizes[:, None])[1].T, _directions(len(theta))])
    with np.errstate(all="ignore"):
        loss = float(ground.height(theta))
        places = theta + _RADII[:, None, None] * np.vstack([axes, -axes]) * sizes
        changes = np.nan_to_num(ground.height(places) - loss, nan=0.0, posinf=1e300, neginf=-1e300)
    felt = np.abs(changes) > slack + 1e-12 * abs(loss) + 1e-9 * np.abs(changes).max(axis=1, keepdims=True)
    first = felt.argmax(axis=0)
    signs = (np.sign(changes) * felt)[first, np.arange(felt.shape[1])]
    if not (signs < 0).any():
        return MINIMUM
    if _RADII[first[signs < 0]].min() > 0.05:
        return PLATEAU
    return SADDLE if (signs > 0).any() else MAXIMUM


def lowest_of(ground: Ground, starts: Floats, reach: float) -> Floats:
    """Descend from all the starts at once, roughly, and give the lowest place reached, with any that tie with it."""
    thetas, limits = starts.copy(), np.full(len(starts), reach / 8)
    with np.errstate(all="ignore"):
        for _ in range(25):
            losses, g, hessians = ground.derivatives(thetas)
            values, vectors = np.linalg.eigh(np.where(np.isfinite(hessians), hessians, 0))
            damping = np.linalg.norm(g, axis=1, keepdims=True) / limits[:, None] + 1e-300
            steps = np.einsum("sij,sj->si", vectors, np.einsum("sij,si->sj", vectors, g) / (np.abs(values) + damping))
            lower = ground.height(thetas - steps) < losses
            thetas[lower] -= steps[lower]
            limits = np.where(lower, limits * 2, limits / 4)
        heights = np.nan_to_num(ground.height(thetas), nan=np.inf, neginf=np.inf)
        return thetas[heights <= heights.min() + 1e-6 * abs(heights.min())]
