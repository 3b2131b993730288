"""The minima, saddles and maxima of a formula's loss over one or two θ, as far as a search from a grid finds them."""

from collections.abc import Generator
from itertools import product
from typing import NamedTuple

import numpy as np

from gdstudio.descent.curved import newton_direction
from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.objectives.formula import FormulaObjective
from gdstudio.descent.objectives.rows import MeanLoss
from gdstudio.descent.objectives.scouting import MAXIMUM, MINIMUM, SADDLE, kind_of_place, way_down

_STARTS, _FEWEST_STARTS, _WORK = 1600, 36, 1.5e6  # the work is that of one gradient at every start
_STEPS = 60
_STILL, _SAME = 1e-9, 1e-4  # shares of the box
_PROBES, _DESCENTS = 12, 3  # each takes milliseconds
MOST_COST = 3e5  # of a loss that is worth searching


class Landmark(NamedTuple):
    kind: str
    theta: Floats
    loss: float


def grid(box: Floats, sides: tuple[int, ...]) -> Floats:
    """(y, x, n) over a box, which has the low and the high end of each θ. One θ gives one row."""
    lines = [np.linspace(low, high, side) for (low, high), side in zip(box, sides, strict=False)]
    return np.stack(np.meshgrid(*lines), axis=-1).reshape(-1, sides[0], len(box))


def distinct(thetas: Floats, apart: Floats) -> Indices:
    """The first of each group of θ that lie closer together than `apart` on every axis."""
    left, firsts = np.sort(np.unique(np.round(thetas / apart), axis=0, return_index=True)[1]), []
    while len(left):
        firsts.append(left[0])
        left = left[(np.abs(thetas[left] - thetas[left[0]]) > apart).any(axis=1)]
    return np.array(firsts, np.int64)


def searching(objective: FormulaObjective, box: Floats) -> Generator[None, None, list[Landmark]]:
    """Those in the box, the lowest first. It yields where it may be paused."""
    ground, size = objective.ground, np.ptp(box, axis=1)
    side = round(np.clip(_WORK / objective.cost, _FEWEST_STARTS, _STARTS) ** (1 / len(box)))
    starts = grid(box, (side, side))
    flat = yield from _flat_places(ground, starts.reshape(-1, len(box)), size)
    flat = flat[_inside(flat, box)]
    flat = flat[distinct(flat, _SAME * size)]
    losses, _, hessians = ground.derivatives(flat)
    curvatures, beside = (
        np.linalg.eigvalsh(np.nan_to_num(each * size * size[:, None]))
        for each in (hessians, objective.hessian(flat + 1e-6 * size))
    )
    telling = (np.abs(beside - curvatures) < np.abs(curvatures) / 2).all(axis=1)  # no curvature is about to vanish
    kinds = np.where(curvatures[:, 0] > 0, MINIMUM, np.where(curvatures[:, -1] < 0, MAXIMUM, SADDLE)).tolist()
    found = [Landmark(kinds[i], flat[i], float(losses[i])) for i in np.flatnonzero(telling)]
    for i in np.flatnonzero(~telling)[:_PROBES]:
        yield None
        if (kind := kind_of_place(ground, flat[i], hessians[i])) in (MINIMUM, SADDLE, MAXIMUM):
            found.append(Landmark(kind, flat[i], float(losses[i])))
    # Newton's method cannot see a minimum at a corner, such as that of |x|.
    for dip in _dips(starts, ground.height(starts))[:_DESCENTS]:
        if not _has_minimum(found, dip, 2 * size / side):
            yield None
            way = way_down(ground, dip)
            end = way.thetas[-1]
            if way.kind == MINIMUM and _inside(end, box) and not _has_minimum(found, end, size / side):
                found.append(Landmark(MINIMUM, end, float(way.losses[-1])))
    return sorted(found, key=lambda mark: (round(mark.loss, 9), *mark.theta.round(6)))


def _inside(thetas: Floats, box: Floats) -> np.ndarray:
    return np.asarray(((thetas >= box[:, 0]) & (thetas <= box[:, 1])).all(axis=-1))


def _has_minimum(found: list[Landmark], near: Floats, within: Floats) -> bool:
    return any(mark.kind == MINIMUM and (np.abs(mark.theta - near) < within).all() for mark in found)


def _flat_places(ground: MeanLoss, thetas: Floats, size: Floats) -> Generator[None, None, Floats]:
    """Where Newton's method comes to rest, in steps kept short so that each start searches its own neighborhood."""
    found = []
    for _ in range(_STEPS):
        yield None
        losses, g, hessians = ground.derivatives(thetas)
        steps = newton_direction(hessians, g)
        lengths = np.abs(steps / size).max(axis=1)
        bends = np.abs(hessians).max(axis=2).min(axis=1)  # none on a plain, where the gradient is zero too
        curved = np.isfinite(losses + bends) & (bends > 0)
        thetas = thetas - steps / np.maximum(lengths / 0.08, 1)[:, None]
        found.append(thetas[curved & (lengths < _STILL)])
        if not len(thetas := thetas[curved & (lengths >= _STILL)]):
            break
    flat = np.vstack(found)
    # Beside a pole, as in log(x²), the steps are as short as beside a flat place, but they grow.
    _, g, hessians = ground.derivatives(flat + 1e-6 * size)
    back = newton_direction(hessians, g) / size
    return flat[np.isfinite(ground.height(flat)) & (back.sum(axis=1) > 0)]


def _dips(places: Floats, heights: Floats) -> Floats:
    """The places of a grid that are lower than all around them, the lowest first."""
    rows, columns = heights.shape
    wider = np.pad(heights, ((1, 1), (1, 1)), constant_values=np.nan)
    shifts = product((0, 1, 2) if rows > 1 else (1,), (0, 1, 2))
    around = np.array([wider[i : i + rows, j : j + columns] for i, j in shifts])
    low = (heights <= around).all(axis=0) & (heights < around).any(axis=0)
    return places[low][np.argsort(heights[low])]
