"""The contours of any loss, traced on its relief. Nothing here takes the loss to be convex, or to have a minimum."""

import math
from collections.abc import Generator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.message import number
from gdstudio.state.background import Steps
from gdstudio.ui.plots.canvas import Extent
from gdstudio.ui.plots.contours import BANDS
from gdstudio.ui.plots.relief import Plane, Relief, first_side, reliefs, sketch

_NO_POINTS = np.empty((0, 2))


class Levels(NamedTuple):
    source: tuple[Plane, Extent] | None  # that they were chosen for
    losses: Floats  # ascending
    texts: list[str]


class ContourMap:
    """It is made on any thread, and then used on one."""

    def __init__(self, relief: Relief, levels: Levels, filled: int) -> None:
        """The lowest `filled` levels each get a band below them."""
        import contourpy  # not needed for the first paint

        self.relief, self.levels = relief, levels
        self._x, self._y, self._losses = relief.creased()
        self._tracer = contourpy.contour_generator(
            self._x, self._y, self._losses, line_type="ChunkCombinedNan", fill_type="ChunkCombinedOffset"
        )
        self.lines = [self.line(loss) for loss in levels.losses]
        bounds = [-math.inf, *levels.losses[:filled]]
        self.bands = [self._band(low, high) for low, high in pairwise(bounds)]

    def line(self, loss: float) -> Floats:
        """(points, 2), with a row of nan after each piece."""
        points = self._tracer.lines(loss)[0][0] if math.isfinite(loss) else None
        return _NO_POINTS if points is None else np.vstack([points, [np.nan, np.nan]])

    def _band(self, low: float, high: float) -> list[Floats]:
        """Its outlines, those of its holes among them."""
        (points,), (offsets,) = self._tracer.filled(low, high)[:2]
        return [] if points is None or offsets is None else np.split(points, offsets[1:-1])

    def loss_at(self, x: float, y: float) -> float | None:
        """As the map has it, so that the line of this loss goes right through the place. None off the map."""
        if not (self._x[0] <= x <= self._x[-1] and self._y[0] <= y <= self._y[-1]):
            return None
        row = max(int(self._y.searchsorted(y)), 1)
        rows = slice(row - 1, row + 1)
        return float(np.interp(y, self._y[rows], [np.interp(x, self._x, each) for each in self._losses[rows]]))


def mapping(plane: Plane, extent: Extent, levels: Levels, filled: int = 0) -> Steps[ContourMap]:
    made = None
    for relief in reliefs(plane, extent):
        if relief:
            made = ContourMap(relief, levels, filled)
        yield made if relief else None
    assert made
    return made


def filled_mapping(plane: Plane, home: Plane, extent: Extent, last: ContourMap | None) -> Steps[ContourMap]:
    """The levels suit `home`, which holds still, so that a slice's contours only glide as the other θ change."""
    levels = last.levels if last and last.levels.source == (home, extent) else None
    levels = levels or (yield from _levels(home, extent))
    return (yield from mapping(plane, extent, levels, BANDS - 1))


def _levels(home: Plane, extent: Extent) -> Generator[None, None, Levels]:
    """Each encloses a set share of the view, so that they spread over it whatever the loss is like."""
    side = first_side(home)
    losses = (yield from sketch(home, extent, side if side > 9 else 5)).losses[::2, ::2]
    losses = losses[np.isfinite(losses)]
    if not losses.size:
        return Levels((home, extent), np.empty(0), [])
    shares = np.arange(BANDS + 1) / BANDS
    heights = np.quantile(losses, 0.96 * shares**2)
    lowest, depth = heights[0], heights[-1] - heights[0]
    heights = np.maximum(heights, lowest + 0.5 * depth * shares**3)  # a plain gets no crowd of levels
    # Other slices rise higher.
    beyond = heights[-1] + (heights[-1] - heights[-2]) * np.cumsum(1.3 ** np.arange(1, 7))
    heights = np.append(heights, beyond if len(home.held) > 2 else [])
    return round_levels(heights)._replace(source=(home, extent))


def round_levels(heights: Floats) -> Levels:
    """A round loss near each of the ascending heights but the first."""
    losses: list[float] = []
    texts = []
    gaps = np.diff(heights)
    for height, gap in zip(heights[1:].tolist(), np.minimum(gaps, np.append(gaps[1:], np.inf)).tolist(), strict=True):
        if not 1e-13 * abs(height) + 1e-300 < gap < 1e300:
            continue
        step = 10.0 ** math.floor(math.log10(gap / 1.5))
        loss = round(height / step) * step
        if not losses or loss > losses[-1]:
            losses.append(loss)
            texts.append(number(loss, max(len(str(abs(round(height / step)))), 3)))
    return Levels(None, np.array(losses), texts)
