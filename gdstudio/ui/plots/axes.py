"""A plot's frame: pyqtgraph's view box and axes, laid out for a chart, with the grid, titles and legend."""

import math
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem

from gdstudio.ui.plots.axis import Axis, Ticks
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.legend import Entry, Legend
from gdstudio.ui.style.theme import Look


@dataclass(frozen=True)
class Chart:
    """The part of a plot that holds still from frame to frame, and through a drag."""

    extent: Extent = Extent(0, 1, 0, 1)  # noqa: RUF009  (immutable)
    x: Axis | None = None
    y: Axis | None = None
    aspect: float | None = None  # the length in y that is to take as many pixels as one unit of x
    legend: list[Entry] = field(default_factory=list)
    grid: bool = True
    right: tuple[Axis, float, float] | None = None  # a second y axis, and the positions at its ends
    blank: str = ""  # why there is nothing to draw


BLANK = Chart(blank=" ")


class Axes(QObject):
    arranged = Signal()
    moved = Signal(object)  # the user wants this Extent in view

    def __init__(self, surface: Any, look: Look) -> None:
        super().__init__(surface)
        self.chart, self.look = BLANK, look
        self.zoom: Extent | None = None
        self._surface, self._item, self._box = surface, surface.plotItem, surface.plotItem.vb
        self._ticks: dict[str, Ticks] = {}
        self._legend = Legend([], 0, 0, look)
        self._arranging = False
        self._item.hideButtons()
        self._box.disableAutoRange()
        self._box.sigRangeChangedManually.connect(self._follow_zoom)
        self._box.sigResized.connect(self._arrange)
        for side in ("left", "bottom", "right"):
            axis = self._item.getAxis(side)
            axis.setPen(pg.mkPen(look.border if not look.projecting else look.muted, width=look.unit, cosmetic=False))
            axis.setTextPen(look.muted)
            axis.setStyle(tickFont=look.font(0.88), tickLength=look.px(3), tickTextOffset=look.px(3), tickAlpha=255)
            axis.setStyle(hideOverlappingLabels=look.px(30))
        self.set_cached(True)
        self._arrange()

    def set_cached(self, cached: bool) -> None:
        """An export needs the shapes themselves, not a cached picture of them."""
        modes = QGraphicsItem.CacheMode
        for side in ("left", "bottom", "right"):
            self._item.getAxis(side).setCacheMode(modes.DeviceCoordinateCache if cached else modes.NoCache)

    def show(self, chart: Chart, zoom: Extent | None) -> None:
        if (chart, zoom) != (self.chart, self.zoom):
            self.chart, self.zoom = chart, zoom
            self._arrange()

    def canvas(self, painter: QPainter | None = None, exporting: bool = False) -> Canvas:
        (left, right), (bottom, top) = self._box.viewRange()
        rect = self._box.mapRectToScene(self._box.rect())
        return Canvas(rect, Extent(left, right, bottom, top), self.look, painter, exporting)

    def _follow_zoom(self) -> None:
        before = self.zoom
        self.moved.emit(self.canvas().extent)
        if self.zoom == before:  # it was refused, so the box goes back
            self._arrange()

    def _arrange(self) -> None:
        if self._arranging:
            return
        self._arranging = True
        chart, look = self.chart, self.look
        self._legend = Legend(chart.legend, self._surface.width() - look.px(16), 0.26 * self._surface.height(), look)
        self._item.layout.setContentsMargins(0, self._legend.height + look.px(9), look.px(4 if chart.right else 16), 0)
        zoomable = bool(chart.x and not chart.right)
        self._box.setMouseEnabled(zoomable, zoomable)
        for _ in range(2):  # the ticks' width decides the room, and with equal scales the room decides the ticks
            self._item.layout.activate()
            left, right, bottom, top = self._fitted()
            self._box.setRange(xRange=(left, right), yRange=(bottom, top), padding=0)
            canvas = self.canvas()
            second, low, high = chart.right or (None, 0, 1)
            self._set_axis("bottom", chart.x, *canvas.extent[:2], canvas.rect.width())
            self._set_axis("left", chart.y, *canvas.extent[2:], canvas.rect.height())
            self._set_axis("right", second, low, high, canvas.rect.height())
        self._item.layout.activate()
        self._arranging = False
        self.arranged.emit()

    def _fitted(self) -> Extent:
        left, right, bottom, top = extent = self.zoom or self.chart.extent
        if not (aspect := self.chart.aspect):
            return extent
        width, height = max(self._box.width(), 1), max(self._box.height(), 1)
        per_pixel = max((right - left) / width, (top - bottom) / aspect / height)
        x, y, dx, dy = (left + right) / 2, (bottom + top) / 2, per_pixel * width / 2, per_pixel * height / 2 * aspect
        return Extent(x - dx, x + dx, y - dy, y + dy) if math.isfinite(dx + dy) and dx and dy else extent

    def _set_axis(self, side: str, axis: Axis | None, low: float, high: float, length: float) -> None:
        item, look = self._item.getAxis(side), self.look
        item.setVisible(axis is not None)
        self._ticks[side] = []
        if axis is None:
            if side == "bottom":
                item.setHeight(0)
            else:
                item.setWidth(0)
            return
        metrics, title = QFontMetricsF(look.font(0.88)), QFontMetricsF(look.font(0.92))
        room = look.px(38 if side != "bottom" else 40 if axis.log else 64)
        for most in range(min(max(int(length / room), 3), 9), 0, -1):
            ticks = axis.ticks(low, high, most)
            if side == "bottom" and ticks:
                at, text = ticks[-1]
                beyond = self._surface.width() - self.canvas().rect.right() + length * ((high - at) / (high - low))
                if metrics.horizontalAdvance(text) / 2 > beyond:  # cut by the edge, it would read as another number
                    ticks[-1] = at, ""
            widest = max((metrics.horizontalAdvance(text) for _, text in ticks), default=0)
            closest = min((after - before for (before, _), (after, _) in pairwise(ticks)), default=math.inf)
            if side != "bottom" or widest * 1.15 <= length * (closest / (high - low)):
                break
        if side == "right":
            _, _, bottom, top = self.chart.extent
            ticks = [(bottom + (at - low) / (high - low) * (top - bottom), text) for at, text in ticks]
        self._ticks[side] = ticks
        item.setTicks([ticks])
        if side == "bottom":
            item.setHeight(metrics.height() + title.height() + look.px(8))
        else:
            item.setWidth(max(widest, look.px(22)) + title.height() + look.px(12))

    def draw(self, canvas: Canvas) -> None:
        """Everything that lies under a plot's own drawing."""
        painter, look, whole = canvas.painter, self.look, QRectF(self._surface.viewport().rect())
        painter.fillRect(whole.adjusted(0, 0, 1, 1), QColor(look.card))
        if self.chart.grid:
            left, right, bottom, top = canvas.extent
            xs, ys = ([at for at, _ in self._ticks[side]] for side in ("bottom", "left"))
            canvas.segments(xs, [bottom] * len(xs), xs, [top] * len(xs), look.grid)
            canvas.segments([left] * len(ys), ys, [right] * len(ys), ys, look.grid)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._legend.draw(painter, QPointF(look.px(8), look.px(2)))  # Chinese rises above the font's line
        self._draw_titles(painter, canvas.rect, whole)
        if self.chart.blank:
            painter.setFont(look.font())
            painter.setPen(QColor(look.muted))
            painter.drawText(whole, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.chart.blank.strip())

    def _draw_titles(self, painter: QPainter, inner: QRectF, whole: QRectF) -> None:
        """Not pyqtgraph's labels, which read a column's name as HTML."""
        chart, metrics = self.chart, QFontMetricsF(font := self.look.font(0.92))
        inset = metrics.height() / 2 + self.look.px(3)
        below_legend = whole.height() - self._legend.height
        for axis, x, y, angle, room in (
            (chart.x, inner.center().x(), whole.bottom() - inset + 1, 0, whole.width()),
            (chart.y, inset, inner.center().y(), -90, below_legend),
            (chart.right and chart.right[0], whole.right() - inset, inner.center().y(), -90, below_legend),
        ):
            if axis:
                text = axis.brief if axis.brief and metrics.horizontalAdvance(axis.label) > room - 4 else axis.label
                text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, room - 4)
                half = metrics.horizontalAdvance(text) / 2 + 2  # a long title leaves the middle, to stay in view
                if angle:
                    y = min(max(y, self._legend.height + half), whole.height() - half)
                else:
                    x = min(max(x, half), room - half)
                painter.save()
                painter.translate(x, y)
                painter.rotate(angle)
                painter.setFont(font)
                painter.setPen(QColor(self.look.muted))
                painter.drawText(QRectF(-room, -inset, 2 * room, 2 * inset), Qt.AlignmentFlag.AlignCenter, text)
                painter.restore()
