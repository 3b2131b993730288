"""How ink looks: the pen's line, the pointer's spot, and a picture of the dry strokes on one view."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QRadialGradient

from gdstudio.descent.dataset import Floats
from gdstudio.ui.lecture.ink import Trace
from gdstudio.ui.lecture.ink_paper import InkPaper
from gdstudio.ui.style.theme import Look, faded

_WIDTH = 2.8
_SPOT = 17  # its radius, with the glow
_LASER = "#ff1f1f"
_PIECE = 24  # points; a wide line that crosses itself often is very slow to draw in one piece


def pen_color(look: Look) -> str:
    return "#ff6ec7" if look.dark else "#d6006f"


def box_around(pixels: Floats, reach: float) -> QRect:
    (left, top), (right, bottom) = pixels.min(axis=0) - reach - 2, pixels.max(axis=0) + reach + 2
    return QRect(int(left), int(top), int(right - left) + 2, int(bottom - top) + 2)


def spot_radius(look: Look) -> int:
    return look.px(_SPOT)


def draw_line(painter: QPainter, pixels: Floats, look: Look, within: QRect) -> None:
    """A curve from each midpoint to the next, bent by the point between, which smooths a mouse's steps away."""
    if not len(pixels):
        return
    width = _WIDTH * look.unit
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(pen_color(look)), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPoint(QPointF(*pixels[0]))
    joints = np.vstack([pixels[0], (pixels[:-1] + pixels[1:]) / 2, pixels[-1]])
    curves = np.hstack([pixels, joints[1:]])
    for first in range(0, len(pixels), _PIECE):
        if box_around(pixels[max(first - 1, 0) : first + _PIECE + 1], width).intersects(within):
            path = QPainterPath(QPointF(*joints[first]))
            for curve in curves[first : first + _PIECE].tolist():
                path.quadTo(*curve)
            painter.drawPath(path)


@lru_cache(maxsize=4)
def _spot(radius: int, ratio: float) -> QPixmap:
    """Red in a white ring in a red glow: one or another stands out on any ground."""
    pixmap = _clear_pixmap(QRect(0, 0, 2 * radius, 2 * radius), ratio)
    middle = QPointF(radius, radius)
    glow = QRadialGradient(middle, radius)
    glow.setStops([(0.5, faded(_LASER, 0.85)), (0.72, faded(_LASER, 0.35)), (1, faded(_LASER, 0))])
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(0, 0, 2 * radius, 2 * radius, glow)
        painter.setPen(QPen(QColor("white"), radius / 9))
        painter.setBrush(QColor(_LASER))
        painter.drawEllipse(middle, 0.45 * radius, 0.45 * radius)
    return pixmap


def draw_spot(painter: QPainter, at: QPointF, look: Look) -> None:
    radius = spot_radius(look)
    painter.drawPixmap(at - QPointF(radius, radius), _spot(radius, painter.device().devicePixelRatioF()))


def _clear_pixmap(rect: QRect, ratio: float) -> QPixmap:
    pixmap = QPixmap(rect.size() * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


class DryInk:
    """The traces on one paper, drawn once, since the plot under them is painted at every frame."""

    def __init__(self, paper: InkPaper, look: Look, ratio: float) -> None:
        self.made_for = (paper, look, ratio)
        self._paper, self._look, self._pixmap = paper, look, _clear_pixmap(paper.bounds, ratio)
        self._traces: list[Trace] = []
        self._inked = QRect()

    def draw(self, painter: QPainter, traces: list[Trace], within: QRect) -> None:
        if traces != self._traces:
            self._catch_up(traces)
        painter.setClipRect(within & self._inked)
        painter.drawPixmap(self._paper.bounds.topLeft(), self._pixmap)

    def _catch_up(self, traces: list[Trace]) -> None:
        if traces[: len(self._traces)] != self._traces:
            self._pixmap.fill(Qt.GlobalColor.transparent)
            self._traces, self._inked = [], QRect()
        with QPainter(self._pixmap) as painter:
            painter.translate(-self._paper.bounds.topLeft())
            for trace in traces[len(self._traces) :]:
                draw_line(painter, pixels := self._paper.pixels(trace.places), self._look, self._paper.bounds)
                self._inked |= box_around(pixels, _WIDTH * self._look.unit)
        self._traces = traces
