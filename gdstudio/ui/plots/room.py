"""Where on a plot there is room for a label."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from gdstudio.descent.dataset import Floats
from gdstudio.ui.plots.geometry import resampled_near, within
from gdstudio.ui.plots.labels import CELL, SIDES, Labels, Side

_ANCHORS = 40  # points of a line, beside which a label is tried


class Spot(NamedTuple):
    along: int  # which point of its line
    side: Side


AT_HEAD = Spot(2**62, (1, -1))  # for the name of a run whose way ahead is not known


class Room:
    """A map of all that a plot will ever draw, so that each label gets one clear spot and need never leave it."""

    def __init__(self, rect: QRectF, labels: Labels, unit: float) -> None:
        self._rect, self._labels, self._cell = rect, labels, CELL * unit
        self._ink = np.zeros((int(rect.height() / self._cell) + 2, int(rect.width() / self._cell) + 2))
        self._sums: Floats | None = None  # of the ink above and to the left of each cell

    def add_points(self, px: Floats, py: Floats, weight: float = 1) -> None:
        inside = self._inside(px, py)
        across, down = self._cells(px[inside], py[inside])
        self._ink[down, across] = np.maximum(self._ink[down, across], weight)
        self._sums = None

    def add_line(self, px: Floats, py: Floats, weight: float = 1) -> None:
        self.add_points(*resampled_near(self._rect, px, py, self._cell, 6000), weight)

    def add_box(self, box: QRectF) -> None:
        self._part(box)[:] = 30
        self._sums = None

    def ink_in(self, box: QRectF) -> float:
        return float(self._part(box).sum())

    def ink_around(self, x: Floats, y: Floats, width: Floats | float, height: float) -> Floats:
        """In boxes with these centers. One that sticks out of the plot counts as full."""
        if self._sums is None:
            self._sums = np.pad(self._ink.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
        sums = self._sums
        x, y = np.nan_to_num(x, nan=-1e9), np.nan_to_num(y, nan=-1e9)
        corners = (x - width / 2, y - height / 2), (x + width / 2, y + height / 2)
        (left, top), (right, bottom) = (self._cells(*corner) for corner in corners)
        ink = sums[bottom + 1, right + 1] - sums[top, right + 1] - sums[bottom + 1, left] + sums[top, left]
        return ink + 200 * ~(self._inside(*corners[0]) & self._inside(*corners[1]))

    def _part(self, box: QRectF) -> Floats:
        (left, right), (top, bottom) = self._cells(*np.array([[box.left(), box.right()], [box.top(), box.bottom()]]))
        return self._ink[top : bottom + 1, left : right + 1]

    def spot(
        self,
        text: str,
        px: Floats,
        py: Floats,
        gap: float = 7,
        bold: bool = False,
        at_share: float = 0.5,
        rivals: Sequence[QPointF] = (),
    ) -> Spot:
        """The clearest place beside one of the points, best at that share of the way. The place is then taken.

        `rivals` are things that the label could be taken to name, so it keeps farther from them than from its own.
        """
        inside = np.flatnonzero(self._inside(px, py))
        if not len(inside):
            return Spot(0, SIDES[0])
        travelled = np.cumsum(
            np.hypot(np.diff(px[inside], prepend=px[inside[0]]), np.diff(py[inside], prepend=py[inside[0]]))
        )
        picks = np.unique(np.minimum(travelled.searchsorted(np.linspace(0, travelled[-1], _ANCHORS)), len(inside) - 1))
        x, y = px[inside[picks], None], py[inside[picks], None]
        sides, size = np.array(SIDES), self._labels.size(text, bold)
        gaps = gap * self._cell / CELL * np.where(sides.all(axis=1), 0.6, 1)
        left = x + sides[:, 0] * gaps + (sides[:, 0] - 1) * size.width() / 2
        top = y + sides[:, 1] * gaps + (sides[:, 1] - 1) * size.height() / 2
        width, height, reach = size.width(), size.height(), 4 * self._cell
        middle_x, middle_y = left + width / 2, top + height / 2
        cost = self.ink_around(middle_x, middle_y, width - 4, height - 4)
        cost += 0.25 * np.minimum(self.ink_around(x, y, reach, reach), 40)  # where lines meet, a label names neither
        cost += 2 * np.abs(travelled[picks, None] / max(travelled[-1], 1) - at_share) + 0.01 * np.arange(len(SIDES))
        for rival in rivals:
            cost += 100 * (
                np.hypot(middle_x - rival.x(), middle_y - rival.y()) < 2 * np.hypot(middle_x - x, middle_y - y)
            )
        pick, side = np.unravel_index(cost.argmin(), cost.shape)
        spot = Spot(int(inside[picks[pick]]), SIDES[side])
        self.add_box(self._labels.box(text, QPointF(px[spot.along], py[spot.along]), spot.side, gap, bold))
        return spot

    def _inside(self, px: Floats, py: Floats) -> np.ndarray:
        return within(self._rect, px, py)

    def _cells(self, px: Floats, py: Floats) -> tuple[np.ndarray, np.ndarray]:
        down, across = self._ink.shape
        return (
            np.clip((px - self._rect.left()) / self._cell, 0, across - 1).astype(int),
            np.clip((py - self._rect.top()) / self._cell, 0, down - 1).astype(int),
        )
