"""The contours of any loss, traced on its relief. Nothing here takes the loss to be convex, or to have a minimum."""

import math
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.message import number
from gdstudio.state.background import Steps
from gdstudio.ui.plots.canvas import Extent
from gdstudio.ui.plots.contours import BANDS
from gdstudio.ui.plots.domain import deepest
from gdstudio.ui.plots.relief import Plane, Relief, reliefs

_NO_POINTS = np.empty((0, 2))


class Levels(NamedTuple):
    losses: Floats  # ascending
    steps: Floats  # the unit that each was rounded to
    lowest: float = 0.0  # of the relief that they were chosen for
    source: tuple[Plane, Extent] | None = None

    def texts(self, rise: float) -> list[str]:
        """Of levels that have been raised by so much, and so need a digit more."""
        return [
            number(loss, max(len(f"{abs(loss) / step:.0f}") + bool(rise), 3))
            for loss, step in zip((self.losses + rise).tolist(), self.steps.tolist(), strict=True)
        ]


class ContourMap:
    """It is made on any thread, and then used on one."""

    def __init__(self, relief: Relief, levels: Levels, rise: float = 0.0, filled: int = 0) -> None:
        """Every level is raised by `rise`. The lowest `filled` each get a band below them."""
        import contourpy  # not needed for the first paint

        self.relief, self.levels = relief, levels
        self.losses, self.texts = levels.losses + rise, levels.texts(rise)
        self._x, self._y, self._losses = relief.creased()
        self._tracer = contourpy.contour_generator(
            self._x, self._y, self._losses, line_type="ChunkCombinedNan", fill_type="ChunkCombinedOffset"
        )
        self.lines = [self.line(loss) for loss in self.losses]
        bounds = [-math.inf, *self.losses[:filled]]
        self.bands = [_outlines(self._tracer, low, high) for low, high in pairwise(bounds)]
        self.outside: list[Floats] = []  # the outlines of where a formula has no value
        self.far_outside: tuple[float, float] | None = None
        if filled and not relief.plane.objective.convex and (unknown := np.isnan(self._losses)).any():
            tracer = contourpy.contour_generator(self._x, self._y, 1.0 * unknown, fill_type="ChunkCombinedOffset")
            self.outside, stride = _outlines(tracer, 0.1, 2), len(unknown) // 64
            if index := deepest(unknown[::stride, ::stride]):
                self.far_outside = self._x[stride * index[1]], self._y[stride * index[0]]

    def line(self, loss: float) -> Floats:
        """(points, 2), with a row of nan after each piece."""
        points = self._tracer.lines(loss)[0][0] if math.isfinite(loss) else None
        return _NO_POINTS if points is None else np.vstack([points, [np.nan, np.nan]])

    def loss_at(self, x: float, y: float) -> float | None:
        """As the map has it, so that the line of this loss goes right through the place. None off the map."""
        if not (self._x[0] <= x <= self._x[-1] and self._y[0] <= y <= self._y[-1]):
            return None
        row = max(int(self._y.searchsorted(y)), 1)
        rows = slice(row - 1, row + 1)
        return float(np.interp(y, self._y[rows], [np.interp(x, self._x, each) for each in self._losses[rows]]))


def _outlines(tracer: Any, low: float, high: float) -> list[Floats]:
    """Of the band between two values, those of its holes among them."""
    (points,), (offsets,) = tracer.filled(low, high)[:2]
    return [] if points is None or offsets is None else np.split(points, offsets[1:-1])


def mapping(plane: Plane, extent: Extent, losses: Floats) -> Steps[ContourMap]:
    """With lines at these losses."""
    made = None
    for relief in reliefs(plane, extent):
        if relief:
            made = ContourMap(relief, Levels(losses, np.abs(losses) / 100 + 1e-300))
        yield made if relief else None
    assert made
    return made


def filled_mapping(plane: Plane, home: Plane, extent: Extent, last: ContourMap | None) -> Steps[ContourMap]:
    """The levels are round in `home`. Any other slice's are as far above its own lowest, so that they only glide."""
    levels = last.levels if last and last.levels.source == (home, extent) else None
    if not levels and plane != home:
        for relief in reliefs(home, extent):
            if relief:
                levels = _levels(relief, extent)
                break
            yield None
    made, rise = None, 0.0
    for relief in reliefs(plane, extent):
        if relief:
            levels = levels or _levels(relief, extent)
            if not made and plane != home:
                rise = float(np.nan_to_num(np.fmin.reduce(relief.losses, axis=None) - levels.lowest))
            made = ContourMap(relief, levels, rise, BANDS - 1)
        yield made if relief else None
    assert made
    return made


def _levels(relief: Relief, extent: Extent) -> Levels:
    """Each encloses a set share of the view, so that they spread over it whatever the loss is like."""
    known = relief.losses[np.isfinite(relief.losses)]
    shares = np.arange(BANDS + 1) / BANDS
    heights = np.quantile(known, 0.96 * shares**2) if known.size else np.zeros(len(shares))
    lowest, depth = float(heights[0]), heights[-1] - heights[0]
    heights = np.maximum(heights, lowest + 0.5 * depth * shares**3)  # a plain gets no crowd of levels
    if len(relief.plane.held) > 2:  # other slices may be steeper
        heights = np.append(heights, heights[-1] + (heights[-1] - heights[-2]) * np.cumsum(1.3 ** np.arange(1, 5)))
    gaps = np.diff(heights)
    gaps, heights = np.minimum(gaps, np.append(gaps[1:], np.inf)), heights[1:]
    distinct = (gaps > 1e-13 * np.abs(heights) + 1e-300) & (gaps < 1e300)
    steps = 10 ** np.floor(np.log10(gaps[distinct] / 1.5))
    losses, firsts = np.unique(np.round(heights[distinct] / steps) * steps, return_index=True)
    return Levels(losses, steps[firsts], lowest, (relief.plane, extent))
