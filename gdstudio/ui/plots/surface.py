"""The pyqtgraph widget. It hands painting and the mouse to its plot; what the plot does not take pans and zooms."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, SignalInstance
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QGraphicsView, QWidget

from gdstudio.state.frame import END
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import Chart
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.views.view import Commands


class Drag(NamedTuple):
    move: Callable[[Canvas, QPointF], None]
    edits: bool = True  # it changes the document, as one undo step
    at_once: bool = False  # a click with no movement counts


class Owner(Protocol):
    """What the surface needs of its parent, the plot."""

    chart: Chart
    player: Player | None
    double_clicked: SignalInstance
    menu_wanted: SignalInstance

    def canvas(self) -> Canvas: ...
    def commands(self, canvas: Canvas, point: QPointF, player: Player) -> Commands: ...
    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None: ...
    def paint_backdrop(self, painter: QPainter) -> None: ...
    def paint_frame(self, painter: QPainter, hover: QPointF | None) -> None: ...


@contextmanager
def contained(painter: QPainter) -> Iterator[None]:
    """An exception that travels back through Qt's painting crashes the process, so it is reported from here."""
    painter.save()
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
    finally:
        painter.restore()


class Surface(pg.PlotWidget):
    def __init__(self, plot: QWidget) -> None:
        super().__init__(plot, background=None, enableMenu=False)
        self._hover: QPointF | None = None
        self._drag: Drag | None = None
        self._pressed = QPointF()
        self._moved = False
        self._ahead: QPointF | None = None  # where the hand has got to, while the last move awaits its frame
        self._iteration = 0  # before the last click
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)  # the plot knows when its backdrop is stale
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def _plot(self) -> Owner:
        return self.parentWidget()

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        with contained(painter):
            self._plot.paint_backdrop(painter)

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        with contained(painter):
            self._plot.paint_frame(painter, self._hover)

    def _grabbed(self, point: QPointF) -> Drag | None:
        plot, canvas = self._plot, self._plot.canvas()
        if plot.player and not plot.chart.blank and canvas.rect.contains(point):
            return plot.grab_at(canvas, point, plot.player)
        return None

    def _follow(self, point: QPointF) -> None:
        """A mouse reports several moves for each frame, and an edit that no frame will show is wasted."""
        drag, player = self._drag, self._plot.player
        if drag and player and drag.edits and not drag.at_once and self._moved and not player.answered:
            self._ahead = point
        else:
            self._pull(point)

    def catch_up(self, *_: object) -> None:
        if self._ahead is not None:
            self._pull(self._ahead)

    def _pull(self, point: QPointF) -> None:
        self._ahead = None
        plot, canvas = self._plot, self._plot.canvas()
        if self._drag and plot.player and not plot.chart.blank:
            if self._drag.edits and not self._moved:
                plot.player.document.begin_drag()
            self._moved = True
            with plot.player.document.attempt():
                self._drag.move(canvas, point)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._pressed, self._moved, self._hover = event.position(), False, None
        self._drag = self._grabbed(event.position())
        if player := self._plot.player:
            self._iteration = END if player.at_end else player.iteration
        if not self._drag:
            super().mousePressEvent(event)
        elif self._drag.at_once:
            self._pull(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._drag:
            if self._moved or (point - self._pressed).manhattanLength() > 3:
                self._follow(point)
            return
        if event.buttons():
            super().mouseMoveEvent(event)
            return
        self._hover = point if self._plot.canvas().rect.contains(point) else None
        drag = self._grabbed(point)
        shape = Qt.CursorShape.ArrowCursor
        if drag:
            shape = Qt.CursorShape.PointingHandCursor if drag.at_once else Qt.CursorShape.OpenHandCursor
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
        self.catch_up()
        drag, self._drag = self._drag, None
        if drag and (player := self._plot.player):
            if drag.edits:
                player.document.end_drag()
            else:
                player.end_scrub()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        drag = self._grabbed(event.position())
        if drag and drag.edits and drag.at_once:
            self.mousePressEvent(event)  # two quick strokes of a sketch
            return
        if drag and drag.at_once and self._plot.player:
            self._plot.player.seek(self._iteration)  # the first click went to an iteration, which was not meant
        self._plot.double_clicked.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover = None
        self.viewport().update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        plot, canvas, point = self._plot, self._plot.canvas(), QPointF(event.pos())
        commands: Commands = []
        if plot.player and not plot.chart.blank and canvas.rect.contains(point):
            commands = plot.commands(canvas, point, plot.player)
        plot.menu_wanted.emit(event.globalPos(), commands)
