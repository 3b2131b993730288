"""Any loss over one or two θ, sampled coarsely at first and then ever more finely where it holds surprises."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.descent.design import Units
from gdstudio.descent.objective import Objective
from gdstudio.state.background import Steps
from gdstudio.state.tracks import in_pieces
from gdstudio.ui.plots.canvas import Extent

_SIDES = (9, 17, 33, 65, 129, 257, 513)  # each grid has the points of the last, and those halfway between
_DRAWN, _DRAWN_AT_LAST = 129, 257  # the least sides that look smooth
_TRUSTED = 17  # the least side whose values may be written down
_FIRST_WORK, _MOST_WORK = 1e7, 1.2e10  # nanoseconds or so
_POINT_COST = 100  # of laying out one θ
_SURPRISE = 4e-3  # of the height above the lowest. The next grid's error is about a tenth of this one's


@dataclass(frozen=True)
class Plane:
    """Where one or two θ vary and the rest are held. Places are in `units`."""

    objective: Objective
    units: Units
    pair: tuple[int, ...]
    held: tuple[float, ...]  # every θ, with 0 for those that vary

    @property
    def cost(self) -> int:
        return self.objective.cost + _POINT_COST

    @property
    def subject(self) -> tuple:
        """Planes that share this are alike enough for one to be shown while the other is worked out."""
        objective = self.objective
        scaling = "none" if self.units is objective.design.raw else objective.design.scaling
        return objective.names, self.pair, scaling, objective.formulas("batch").loss

    def thetas(self, places: Floats) -> Floats:
        """The solver's, from places of shape (points, pair)."""
        thetas = np.tile(self.held, (len(places), 1))
        thetas[:, self.pair] = places
        return self.units.convert(thetas, self.objective.units)

    def creases(self, x: Floats, y: Floats) -> Floats:
        """(y, x): the part of the loss that has corners, less a constant. It is known exactly, and at no cost."""
        steps = self.units.convert(np.eye(self.objective.size)[list(self.pair)], self.objective.units)
        across, up = np.abs(steps) @ self.objective.corners
        return across * np.abs(x) + up * np.abs(y)[:, None]


class Relief(NamedTuple):
    """The loss on an even grid."""

    plane: Plane
    x: Floats
    y: Floats
    smooth: Floats  # (y, x): without the creases, which interpolation would round off
    rough: bool  # too little is known for its values to be written down

    @property
    def losses(self) -> Floats:
        return self.smooth + self.plane.creases(self.x, self.y)

    def creased(self) -> tuple[Floats, Floats, Floats]:
        """x, y and the losses, with a line of the grid along each crease, so that corners are sharp."""
        lines, smooth = [self.y, self.x], self.smooth
        for axis, j in enumerate(reversed(self.plane.pair)):
            line, after = lines[axis], int(lines[axis].searchsorted(0))
            if self.plane.objective.corners[j] and 0 < after < len(line) and line[after]:
                share = line[after] / (line[after] - line[after - 1])
                between = share * smooth.take(after - 1, axis) + (1 - share) * smooth.take(after, axis)
                lines[axis], smooth = np.insert(line, after, 0), np.insert(smooth, after, between, axis)
        y, x = lines
        return x, y, smooth + self.plane.creases(x, y)


def reliefs(plane: Plane, extent: Extent) -> Iterator[Relief | None]:
    """Ever truer ones, with None for a pause. The last is the best."""
    side = max(side for side in _SIDES[:5] if side == _SIDES[0] or side**2 * plane.cost <= _FIRST_WORK)
    smooth, doubts = np.empty((side, side)), np.full((side, side), np.inf)
    yield from _sample(plane, extent, smooth, doubts > 0)
    allowed = _MOST_WORK / plane.cost  # points
    while len(smooth) < _SIDES[-1] and allowed >= 1 and (doubts > 1).any():
        yield _relief(plane, extent, smooth, _DRAWN, len(smooth) < _TRUSTED)
        guess, doubts = _doubled(smooth), _spread(doubts)
        doubts[::2, ::2] = 0
        wanted = doubts > 1
        if wanted.sum() > allowed:
            wanted.flat[np.argsort(-doubts, axis=None)[int(allowed) :]] = False
        allowed -= wanted.sum()
        smooth = guess.copy()
        yield from _sample(plane, extent, smooth, wanted)
        doubts = _doubts(smooth, guess)
    yield _relief(plane, extent, smooth, _DRAWN_AT_LAST, rough=False)


def profiles(plane: Plane, left: float, right: float) -> Steps[tuple[Floats, Floats]]:
    """For one θ: places and their losses."""
    sides = [side for side in (17, 129, 513) if side == 17 or side * plane.cost <= _MOST_WORK / 3]
    sides = [side for side in sides if side == sides[-1] or 4 * side * plane.cost > _FIRST_WORK]
    for side in sides:
        x = np.linspace(left, right, side)
        if plane.objective.corners.any() and left < 0 < right:
            x = np.union1d(x, [0])
        profile = x, (yield from in_pieces(plane.objective.loss, plane.thetas(x[:, None]), plane.cost))
        if side != sides[-1]:
            yield profile
    return profile


def _lines(extent: Extent, side: int) -> tuple[Floats, Floats]:
    return np.linspace(extent.left, extent.right, side), np.linspace(extent.bottom, extent.top, side)


def _sample(plane: Plane, extent: Extent, smooth: Floats, wanted: np.ndarray) -> Iterator[None]:
    (x, y), (rows, columns) = _lines(extent, len(smooth)), np.nonzero(wanted)
    places = np.column_stack([x[columns], y[rows]])
    losses = yield from in_pieces(lambda some: plane.objective.loss(plane.thetas(some)), places, plane.cost)
    smooth[wanted] = np.where(np.abs(losses) < 1e300, losses, np.nan) - plane.creases(x, y)[wanted]


def _relief(plane: Plane, extent: Extent, smooth: Floats, side: int, rough: bool) -> Relief:
    while len(smooth) < side:
        smooth = _doubled(smooth)
    return Relief(plane, *_lines(extent, len(smooth)), smooth, rough)


def _doubled(values: Floats) -> Floats:
    """With a value between each two, from the cubic through the nearest four."""
    for _ in range(2):
        before, after = (3 * (values[a] - values[b]) + values[c] for a, b, c in ((0, 1, 2), (-1, -2, -3)))
        wider = np.vstack([before, values, after])
        doubled = np.empty((2 * len(values) - 1, values.shape[1]))
        doubled[::2] = values
        doubled[1::2] = (9 * (wider[1:-2] + wider[2:-1]) - wider[:-3] - wider[3:]) / 16
        values = doubled.T
    return values


def _doubts(smooth: Floats, guess: Floats) -> Floats:
    """Above 1 where interpolation was too far out to be relied on."""
    known = smooth[np.isfinite(smooth)]
    if not known.size:
        return np.zeros(smooth.shape)
    lowest = known.min()
    scale = smooth - lowest + 3e-3 * (np.median(known) - lowest) + 1e-11 * abs(lowest) + 1e-300
    doubts = np.abs(smooth - guess) / (_SURPRISE * scale)
    return np.where(np.isnan(doubts), np.inf, doubts)


def _spread(doubts: Floats) -> Floats:
    """On the doubled grid: the greatest doubt nearby."""
    for _ in range(2):
        wider = np.pad(doubts, ((1, 1), (0, 0)))
        near = np.maximum(np.maximum(wider[:-2], wider[2:]), doubts)
        doubts = np.repeat(near, 2, axis=0)[:-1]
        doubts[1::2] = np.maximum(near[:-1], near[1:])
        doubts = doubts.T
    return doubts
