"""What every plot shares: pyqtgraph's axes and zoom, a cached backdrop, hover, and the mouse."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFontMetricsF, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsView, QVBoxLayout

from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axis import Axis, Ticks
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.legend import Entry, Legend
from gdstudio.ui.theme import Look
from gdstudio.ui.view import Commands, Option, View, switch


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


class Drag(NamedTuple):
    move: Callable[[Canvas, QPointF], None]
    edits: bool = True  # it changes the document, as one undo step
    at_once: bool = False  # a click with no movement counts


class Hint(NamedTuple):
    text: str
    at: QPointF


class Plot(View):
    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self.chart = BLANK
        self._surface = _Surface(self)
        self._item: Any = self._surface.plotItem
        self._box: Any = self._item.vb
        self._ticks: dict[str, Ticks] = {}
        self._legend = Legend([], 0, look)
        self._backdrop: tuple[Hashable, QPixmap] = (None, QPixmap())
        self._zoomed = self._arranging = self.exporting = False
        self._item.hideButtons()
        self._box.disableAutoRange()
        self._box.sigRangeChangedManually.connect(self._zoom)
        self._box.sigResized.connect(self._arrange)
        for side in ("left", "bottom", "right"):
            axis = self._item.getAxis(side)
            axis.setPen(pg.mkPen(look.border if not look.least else look.muted, width=look.unit, cosmetic=False))
            if player:  # an export needs the shapes themselves
                axis.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
            axis.setTextPen(look.muted)
            axis.setStyle(tickFont=look.font(0.88), tickLength=look.px(3), tickTextOffset=look.px(3), tickAlpha=255)
            axis.setStyle(hideOverlappingLabels=look.px(30))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._surface)
        self._arrange()

    # ── What a plot defines. All but `compose` are called only when the chart is not blank. ──

    def compose(self) -> Chart:
        """Get ready to draw the frame."""
        raise NotImplementedError

    def backdrop_key(self) -> Hashable:
        """The backdrop is drawn again when this changes."""
        return self.frame.problem

    def draw_backdrop(self, canvas: Canvas) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        return None

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        return None

    def commands(self, canvas: Canvas, point: QPointF, player: Player) -> Commands:
        return []

    def plot_options(self) -> list[Option]:
        return []

    # ── The rest ──

    def options(self) -> list[Option]:
        zoom = [switch("zoomed", tr("Reset zoom"), False, tr("Fit the view to the run again"))] * self._zoomed
        return [*zoom, *([] if self.chart.blank else self.plot_options())]

    def choose(self, name: str, value: str) -> None:
        if name != "zoomed":
            super().choose(name, value)
        self._unzoom()

    def refresh(self) -> None:
        chart = self.compose()
        held = self.frame.order.dragging and self.chart.x and chart.x and not (self.chart.blank or chart.blank)
        if chart != self.chart and not held:
            self._zoomed &= (chart.x, chart.y) == (self.chart.x, self.chart.y)
            self.chart = chart
            self._arrange()
        self._surface.viewport().update(self.canvas().rect.toAlignedRect())

    def canvas(self, painter: QPainter | None = None) -> Canvas:
        (left, right), (bottom, top) = self._box.viewRange()
        rect = self._box.mapRectToScene(self._box.rect())
        return Canvas(rect, Extent(left, right, bottom, top), self.look, painter, self.exporting)

    def export(self, painter: QPainter) -> None:
        self.exporting = True
        self._surface.scene().prepareForPaint()
        QGraphicsView.render(self._surface, painter, QRectF(self.rect()), self._surface.viewport().rect())
        self.exporting = False

    def _zoom(self) -> None:
        self._zoomed = True
        self._arrange()
        self.options_changed.emit()

    def _unzoom(self) -> None:
        self._zoomed = False
        self._arrange()
        self.options_changed.emit()

    def _arrange(self) -> None:
        if self._arranging:
            return
        self._arranging = True
        chart, look = self.chart, self.look
        self._legend = Legend(chart.legend, self._surface.width() - look.px(16), look)
        self._item.layout.setContentsMargins(0, self._legend.height + look.px(9), look.px(4 if chart.right else 16), 0)
        self._box.setMouseEnabled(bool(chart.x and not chart.right), bool(chart.x and not chart.right))
        for _ in range(2):  # the ticks' width decides the room, and with equal scales the room decides the ticks
            self._item.layout.activate()
            if not self._zoomed:
                left, right, bottom, top = self._fitted()
                self._box.setRange(xRange=(left, right), yRange=(bottom, top), padding=0)
            canvas = self.canvas()
            second, low, high = chart.right or (None, 0, 1)
            self._set_axis("bottom", chart.x, *canvas.extent[:2], canvas.rect.width())
            self._set_axis("left", chart.y, *canvas.extent[2:], canvas.rect.height())
            self._set_axis("right", second, low, high, canvas.rect.height())
        self._item.layout.activate()
        self._arranging = False
        self._backdrop = (None, QPixmap())
        self._surface.viewport().update()

    def _fitted(self) -> Extent:
        left, right, bottom, top = extent = self.chart.extent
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
            item.setHeight(0) if side == "bottom" else item.setWidth(0)
            return
        metrics, title = QFontMetricsF(look.font(0.88)), QFontMetricsF(look.font(0.92))
        room = look.px(64) if side == "bottom" else look.px(38)
        for most in range(min(max(int(length / room), 3), 9), 0, -1):
            ticks = axis.ticks(low, high, most)
            widest = max((metrics.horizontalAdvance(text) for _, text in ticks), default=0)
            if side != "bottom" or widest * 1.25 * (len(ticks) - 1) <= length:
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

    def _paint_backdrop(self, painter: QPainter) -> None:
        if self.exporting:
            self._compose_backdrop(painter)
            return
        size, ratio = self._surface.viewport().size(), self.devicePixelRatioF()
        key = (size.toTuple(), ratio, None if self.chart.blank else self.backdrop_key())
        if key != self._backdrop[0]:
            pixmap = QPixmap(size * ratio)
            pixmap.setDevicePixelRatio(ratio)
            with QPainter(pixmap) as fresh:
                self._compose_backdrop(fresh)
            self._backdrop = (key, pixmap)
        painter.drawPixmap(0, 0, self._backdrop[1])

    def _compose_backdrop(self, painter: QPainter) -> None:
        canvas, look, whole = self.canvas(painter), self.look, QRectF(self._surface.viewport().rect())
        painter.save()
        painter.fillRect(whole.adjusted(0, 0, 1, 1), QColor(look.card))
        if self.chart.grid:
            left, right, bottom, top = canvas.extent
            xs, ys = ([at for at, _ in self._ticks[side]] for side in ("bottom", "left"))
            canvas.segments(xs, [bottom] * len(xs), xs, [top] * len(xs), look.grid)
            canvas.segments([left] * len(ys), ys, [right] * len(ys), ys, look.grid)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._legend.draw(painter, QPointF(look.px(8), 0))
        self._draw_titles(painter, canvas.rect, whole)
        if self.chart.blank:
            painter.setFont(look.font())
            painter.setPen(QColor(look.muted))
            painter.drawText(whole, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.chart.blank.strip())
        else:
            painter.setClipRect(canvas.rect)
            self.draw_backdrop(canvas)
        painter.restore()

    def _draw_titles(self, painter: QPainter, inner: QRectF, whole: QRectF) -> None:
        """Not pyqtgraph's labels, which read a column's name as HTML."""
        chart, metrics = self.chart, QFontMetricsF(font := self.look.font(0.92))
        inset = metrics.height() / 2 + self.look.px(3)
        for axis, x, y, angle, length in (
            (chart.x, inner.center().x(), whole.bottom() - inset + 1, 0, inner.width()),
            (chart.y, inset, inner.center().y(), -90, inner.height()),
            (chart.right and chart.right[0], whole.right() - inset, inner.center().y(), -90, inner.height()),
        ):
            if axis:
                text = metrics.elidedText(axis.label, Qt.TextElideMode.ElideMiddle, length + self.look.px(30))
                painter.save()
                painter.translate(x, y)
                painter.rotate(angle)
                painter.setFont(font)
                painter.setPen(QColor(self.look.muted))
                painter.drawText(QRectF(-length, -inset, 2 * length, 2 * inset), Qt.AlignmentFlag.AlignCenter, text)
                painter.restore()

    def _paint_frame(self, painter: QPainter, hover: QPointF | None) -> None:
        if self.chart.blank:
            return
        canvas = self.canvas(painter)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(canvas.rect.toAlignedRect(), Qt.ClipOperation.IntersectClip)
        self.draw(canvas)
        if hover and not self.exporting and (hint := self.hint(canvas, hover)):
            canvas.taken = [QRectF(hint.at - QPointF(4, 4), hint.at + QPointF(14, 18))]  # the pointer
            canvas.label(hint.text, hint.at, self.look.text, boxed=True, gap=16)
        painter.restore()


class _Surface(pg.PlotWidget):
    """Hands painting and the mouse to its plot. What the plot does not take pans and zooms."""

    def __init__(self, plot: Plot) -> None:
        super().__init__(plot, background=None, enableMenu=False)
        self._hover: QPointF | None = None
        self._drag: Drag | None = None
        self._pressed = QPointF()
        self._moved = False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)  # the plot knows when its backdrop is stale
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def _plot(self) -> Plot:
        return self.parentWidget()

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        self._plot._paint_backdrop(painter)

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        self._plot._paint_frame(painter, self._hover)

    def _grabbed(self, point: QPointF) -> Drag | None:
        plot, canvas = self._plot, self._plot.canvas()
        if plot.player and not plot.chart.blank and canvas.rect.contains(point):
            return plot.grab_at(canvas, point, plot.player)
        return None

    def _pull(self, point: QPointF) -> None:
        plot, canvas = self._plot, self._plot.canvas()
        if self._drag and plot.player and not plot.chart.blank:
            if self._drag.edits and not self._moved:
                plot.player.document.begin_drag()
            self._moved = True
            self._drag.move(canvas, point)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._pressed, self._moved, self._hover = event.position(), False, None
        self._drag = self._grabbed(event.position())
        if not self._drag:
            super().mousePressEvent(event)
        elif self._drag.at_once:
            self._pull(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._drag:
            if self._moved or (point - self._pressed).manhattanLength() > 3:
                self._pull(point)
            return
        if event.buttons():
            super().mouseMoveEvent(event)
            return
        self._hover = point if self._plot.canvas().rect.contains(point) else None
        drag = self._grabbed(point)
        shapes = Qt.CursorShape
        shape = shapes.ArrowCursor if not drag else shapes.PointingHandCursor if drag.at_once else shapes.OpenHandCursor
        self.viewport().setCursor(shape)
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if not self._drag:
            super().mouseReleaseEvent(event)
        self._let_go()

    def hideEvent(self, event: QEvent) -> None:
        self._let_go()
        super().hideEvent(event)

    def _let_go(self) -> None:
        drag, self._drag = self._drag, None
        if drag and (player := self._plot.player):
            player.document.end_drag() if drag.edits else player.end_scrub()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        drag = self._grabbed(event.position())
        if drag and drag.edits and drag.at_once:
            self.mousePressEvent(event)  # two quick strokes of a sketch
        else:
            self._plot.double_clicked.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover = None
        self.viewport().update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        plot, canvas, point = self._plot, self._plot.canvas(), QPointF(event.pos())
        own = plot.player and not plot.chart.blank and canvas.rect.contains(point)
        plot.menu_wanted.emit(
            event.globalPos(), plot.commands(canvas, point, plot.player) if own and plot.player else []
        )
