"""Words on a plot, beside the things that they name."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from gdstudio.descent.dataset import Floats
from gdstudio.ui.plots.geometry import Pixels, resampled_near, stretches, within
from gdstudio.ui.style.theme import Look, blend, faded, readable

Side = tuple[int, int]  # across and down from the thing: each −1, 0 or 1
SIDES: tuple[Side, ...] = ((1, -1), (1, 1), (-1, -1), (-1, 1), (1, 0), (-1, 0), (0, -1), (0, 1))
CELL = 4  # pixels, in the map of what is drawn
_OVERLAP = 5  # points of a line, which a label may cover rather than another label
_CUTS = 400  # places along a line at which it may be broken


@lru_cache(maxsize=16)
def label_font(look: Look, bold: bool = False) -> QFont:
    return look.font(0.92, bold)


@lru_cache(maxsize=1024)
def measured(look: Look, text: str, bold: bool = False) -> QSizeF:
    size = QFontMetricsF(label_font(look, bold)).size(0, text)
    return QSizeF(size.width() + 4 * look.unit, size.height())


class Written(NamedTuple):
    text: str
    box: QRectF
    color: QColor


class Labels:
    """The labels of one picture. They keep inside the plot and clear of each other, and those made first win."""

    def __init__(self, rect: QRectF, look: Look, painter: QPainter) -> None:
        self._rect, self._look, self._painter = rect, look, painter
        self.taken: list[QRectF] = []
        self.written: list[Written] = []

    def size(self, text: str, bold: bool = False) -> QSizeF:
        return measured(self._look, text, bold)

    def avoid(self, at: QPointF, radius: float) -> None:
        radius *= self._look.unit
        self.taken.append(QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius))

    def around(self, text: str, at: QPointF) -> QRectF:
        size = self.size(text)
        return QRectF(at - QPointF(size.width() / 2, size.height() / 2), size)

    def box(self, text: str, at: QPointF, side: Side, gap: float = 7, bold: bool = False) -> QRectF:
        """On that side of a pixel, or as near to it as the plot's edges allow."""
        size, rect = self.size(text, bold), self._rect
        gap *= self._look.unit * (0.6 if all(side) else 1)
        left = at.x() + side[0] * gap + (side[0] - 1) * size.width() / 2
        top = at.y() + side[1] * gap + (side[1] - 1) * size.height() / 2
        left = max(min(left, rect.right() - size.width()), rect.left())
        return QRectF(QPointF(left, max(min(top, rect.bottom() - size.height()), rect.top())), size)

    def clearest(
        self, text: str, at: QPointF, sides: Sequence[Side], lines: Sequence[Pixels], gap: float, bold: bool = False
    ) -> Side:
        """The first of the sides on which the label covers least of the lines, and no other label."""
        spaced = [resampled_near(self._rect, *line, CELL * self._look.unit, 2000) for line in lines]

        def covered(side: Side) -> int:
            box = self.box(text, at, side, gap, bold)
            points = sum(int(within(box, *line).sum()) for line in spaced)
            return points + _OVERLAP if any(map(box.intersects, self.taken)) else points

        return min(sides, key=covered)

    def around_labels(self, px: Floats, py: Floats) -> tuple[Floats, Floats]:
        """A straight line between two pixels, broken by nan wherever it would cross what is taken."""
        px, py = np.linspace(px[0], px[1], _CUTS), np.linspace(py[0], py[1], _CUTS)
        clear = ~np.any([np.zeros(_CUTS, bool), *(within(box, px, py) for box in self.taken)], axis=0)
        ends = stretches(clear) - (0, 1)
        x, y = (np.column_stack([part[ends], np.full(len(ends), np.nan)]).ravel() for part in (px, py))
        return x, y

    def put(
        self, text: str, at: QPointF, color: str | QColor, side: Side = (1, -1), gap: float = 7, bold: bool = False
    ) -> None:
        """If the place is taken it slides up or down, with a line back to the thing. With no room it is left out."""
        if not math.isfinite(at.x() + at.y()):
            return
        wanted = self.box(text, at, side, gap, bold)
        if (box := self._free(wanted, side[1] or 1)) is None:
            return
        nearest = QPointF(min(max(at.x(), box.left()), box.right()), min(max(at.y(), box.top()), box.bottom()))
        if QLineF(at, nearest).length() > (gap + 6) * self._look.unit:
            self._lead(at, nearest, color)
        self.write(text, box, color, bold)

    def _lead(self, start: QPointF, end: QPointF, color: str | QColor) -> None:
        """A line from a thing to its label, which passes behind the labels in between."""
        px, py = self.around_labels(np.array([start.x(), end.x()]), np.array([start.y(), end.y()]))
        self._painter.setPen(QPen(faded(color, 0.6), self._look.unit))
        for (x0, x1, _), (y0, y1, _) in zip(px.reshape(-1, 3).tolist(), py.reshape(-1, 3).tolist(), strict=True):
            self._painter.drawLine(QLineF(x0, y0, x1, y1))

    def put_if_clear(self, text: str, at: QPointF, color: str | QColor, ground: QColor) -> bool:
        """Right on the pixel, as a contour's value is. Returns whether there was room."""
        box = self.around(text, at)
        if clear := self._rect.contains(box) and not any(map(box.intersects, self.taken)):
            self.write(text, box, color, ground=ground)
        return clear

    def column(self, entries: Sequence[tuple[str, QPointF, str]], edge: float, leftward: bool = False) -> None:
        """Each text, pixel and color, in a column that starts or ends at `edge`, in the order of their heights."""
        rect, height = self._rect, self.size("θ").height()
        entries = sorted(entries[: int(rect.height() / height)], key=lambda entry: entry[1].y())
        stack = np.arange(len(entries)) * height
        wanted = np.array([at.y() for _, at, _ in entries]) - height / 2 - stack
        middle = (np.maximum.accumulate(wanted) + np.minimum.accumulate(wanted[::-1])[::-1]) / 2
        tops = np.clip(middle, rect.top(), rect.bottom() - len(entries) * height) + stack
        for (text, at, color), top in zip(entries, tops.tolist(), strict=True):
            self._painter.setPen(QPen(faded(color, 0.6), self._look.unit))
            self._painter.drawLine(at, QPointF(edge, top + height / 2))
            left = edge - self.size(text).width() if leftward else edge
            self.write(text, QRectF(QPointF(left, top), self.size(text)), color)

    def write(
        self, text: str, box: QRectF, color: str | QColor, bold: bool = False, ground: QColor | None = None
    ) -> None:
        painter, look = self._painter, self._look
        # The backing lets a little through, at worst of the contours' deepest shade.
        ink = readable(QColor(color).name(), (ground or blend(look.card, look.valley[0], 0.35)).name())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ground or faded(look.card, 0.95 if bold else 0.86))  # a run's name may lie on dark paths
        painter.drawRoundedRect(box.adjusted(0, look.unit, 0, -look.unit), 3 * look.unit, 3 * look.unit)
        painter.setFont(label_font(look, bold))
        painter.setPen(ink)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        self.taken.append(box)
        self.written.append(Written(text, box, ink))

    def tip(self, text: str, at: QPointF) -> None:
        """Over everything else, and clear of the pointer."""
        painter, look, pad = self._painter, self._look, 4 * self._look.unit
        size = self.size(text)
        side = (
            1 if at.x() + size.width() + 24 * look.unit < self._rect.right() else -1,
            -1 if at.y() - size.height() - 16 * look.unit > self._rect.top() else 1,
        )
        box = self.box(text, at, side, 30 if side == (1, 1) else 18)
        painter.setPen(QPen(QColor(look.muted), 1))
        painter.setBrush(faded(look.card, 0.96))
        painter.drawRoundedRect(box.adjusted(-pad / 2, -pad / 2, pad / 2, pad / 2), pad, pad)
        painter.setFont(label_font(look))
        painter.setPen(QColor(look.text))
        painter.drawText(box.adjusted(pad / 2, 0, pad, 0), Qt.AlignmentFlag.AlignVCenter, text)

    def _free(self, wanted: QRectF, toward: int) -> QRectF | None:
        """The nearest free place in the same column. The label's own side of the thing counts as nearer."""
        rect, height = self._rect, wanted.height()
        if wanted.width() > rect.width():
            return None
        column = [box for box in self.taken if box.left() < wanted.right() and wanted.left() < box.right()]
        tops = [wanted.top(), *(box.bottom() + 0.1 for box in column), *(box.top() - height - 0.1 for box in column)]
        tops.sort(key=lambda top: abs(shift := top - wanted.top()) * (1 if shift * toward >= 0 else 2.5))
        for top in tops:
            box = wanted.translated(0, top - wanted.top())
            if rect.top() - 0.5 <= top <= rect.bottom() - height + 0.5 and not any(map(box.intersects, column)):
                return box
        return None
