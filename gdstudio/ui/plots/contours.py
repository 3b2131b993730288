"""Filled contours, drawn as ellipses cut to the view, however long they are."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from gdstudio.descent.dataset import Floats
from gdstudio.ui.plots.canvas import Canvas, polygon
from gdstudio.ui.plots.section import Section
from gdstudio.ui.theme import blend, faded

_BANDS = 12
_ARC = np.linspace(0, 1, 40)


class Contours:
    def __init__(self, section: Section, canvas: Canvas) -> None:
        self._canvas = canvas
        left, right, bottom, top = canvas.extent
        scale, middle = np.array([canvas.dx, canvas.dy]), np.array([(left + right) / 2, (bottom + top) / 2])
        center, self._turn, self._steepness = section.ellipse(scale, middle)
        self._scale, self._middle = scale, middle
        # From here on, positions are pixels from the middle of the view, along the ellipse's own axes.
        self._center = self._turn @ (center - middle / scale)
        self._reach = float(np.hypot(canvas.rect.width(), canvas.rect.height())) / 2 + 4

    def height(self, place: Floats) -> Floats:
        with np.errstate(all="ignore"):
            offsets = ((place - self._middle) / self._scale @ self._turn.T - self._center) * self._steepness
            return np.hypot(offsets[..., 0], offsets[..., 1])

    def fill(self) -> None:
        canvas, look = self._canvas, self._canvas.look
        left, right, bottom, top = canvas.extent
        corners = np.array([[left, bottom], [left, top], [right, bottom], [right, top]])
        rim = float(self.height(corners).max())
        floor = max(rim - 2 * self._reach * self._steepness[0], 0)  # above zero only when the bottom is far out of view
        canvas.painter.fillRect(canvas.rect, QColor(look.valley[1]))
        if not 0 < rim < np.inf:
            return
        shares = np.linspace(1, 0, _BANDS + 1)[1:-1] ** 1.45
        outlines = self._outlines(floor + (rim - floor) * shares)
        # A smooth fill of this size is slow, and the line around it hides the steps.
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, canvas.exporting)
        canvas.painter.setPen(Qt.PenStyle.NoPen)
        for band, outline in enumerate(outlines, 1):
            canvas.painter.setBrush(blend(look.valley[1], look.valley[0], (band / len(outlines)) ** 1.25))
            canvas.painter.drawConvexPolygon(polygon(*outline.T))
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._stroke(outlines, faded(look.data, 0.42 if look.projecting else 0.26))

    def through(self, place: Floats, color: QColor) -> None:
        self._stroke(self._outlines(self.height(place[None])), color)

    def _stroke(self, outlines: Floats, color: QColor) -> None:
        self._canvas.outlines(outlines[..., 0], outlines[..., 1], color)

    def _outlines(self, heights: Floats) -> Floats:
        """(heights, corners, 2), in pixels."""
        (short_center, long_center), reach = self._center, self._reach
        with np.errstate(all="ignore"):
            short, long = np.minimum(heights[:, None] / self._steepness[:, None, None], 1e18)
            first, last = (np.arccos(np.clip((end - long_center) / long, -1, 1)) for end in (-reach, reach))
            angles = first + (last - first) * _ARC
            along = np.where(long < 1e9, long_center + long * np.cos(angles), reach * (2 * _ARC - 1))
            across = short * np.sin(angles)
            sides = np.hstack([short_center + across, short_center - across[:, ::-1]])
            points = np.clip(np.dstack([sides, np.hstack([along, along[:, ::-1]])]), -reach, reach) @ self._turn
        middle = self._canvas.rect.center()
        points = points * (1, -1) + (middle.x(), middle.y())
        return points[np.isfinite(points).all(axis=(1, 2))]
