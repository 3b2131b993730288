"""A clear sheet over a stage, which shows the ink and takes the mouse while a tool is in hand.

Whatever part of it is repainted, the views under that part are too. So it asks for little, and hides when it is empty.
"""

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QCursor, QMouseEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from gdstudio.descent.dataset import Floats
from gdstudio.ui.lecture.ink import Anchor, Ink, Trace
from gdstudio.ui.lecture.ink_marks import DryInk, box_around, draw_line, draw_spot, spot_radius
from gdstudio.ui.lecture.ink_paper import paper_at, paper_of
from gdstudio.ui.plots.surface import contained
from gdstudio.ui.stage.stage import Stage
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import configured

_LEAST_MOVE = 3  # pixels between the points of a stroke


class InkSheet(QWidget):
    ink_redrawn = Signal(QRect)  # around the tip
    views_redrawn = Signal()  # something under the sheet may look different

    def __init__(self, ink: Ink, stage: Stage, in_hall: bool) -> None:
        """Outside the hall it takes no tool, and shows only the ink on axes: the rest would lie on other things."""
        super().__init__(stage)
        configured(self, mouseTracking=True, contextMenuPolicy=Qt.ContextMenuPolicy.PreventContextMenu)
        self.setObjectName("ink" if in_hall else "dry-ink")
        self._ink, self.stage, self._in_hall = ink, stage, in_hall
        self._dry: dict[Anchor, list[Trace]] = {}
        self._pictures: dict[Anchor, DryInk] = {}
        self._tip_box = QRect()
        self._asked = QRegion()  # to be repainted for the tip's sake
        self._last = QPointF()  # of the wet trace
        ink.changed.connect(self._follow_ink)
        ink.moved.connect(self._follow_tip)
        stage.rebuilt.connect(self.raise_)
        stage.installEventFilter(self)
        self.setGeometry(stage.rect())
        self._follow_ink()

    @property
    def look(self) -> Look:
        return next(iter(self.stage.cards.values())).view.look

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self.stage.rect())
        return False

    def _follow_ink(self) -> None:
        ink = self._ink
        self._dry = {}
        for stroke in ink.strokes:
            for trace in stroke:
                if trace is not ink.wet and trace.places and (self._in_hall or trace.anchor.axes):
                    self._dry.setdefault(trace.anchor, []).append(trace)
        self._pictures = {anchor: each for anchor, each in self._pictures.items() if anchor in self._dry}
        picked_up = ink.tool and (
            self.isHidden() or self.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        )
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not ink.tool)
        self.setCursor(Qt.CursorShape.BlankCursor if ink.holds("pointer") else Qt.CursorShape.CrossCursor)
        self.setVisible(bool(ink.tool or ink.strokes) and (self._in_hall or not ink.tool))
        self.update()
        if picked_up and self.isVisible() and self.rect().contains(cursor := self.mapFromGlobal(QCursor.pos())):
            self.point_at(QPointF(cursor))

    def _follow_tip(self) -> None:
        if self.isHidden():
            return
        self._redraw(self._tip_box)
        if (wet := self._ink.wet) and (paper := paper_of(self.stage, wet.anchor)) and wet.places:
            self._redraw(box_around(paper.pixels(wet.places[-3:]), spot_radius(self.look)))
        if (tip := self._tip()) is not None:
            self._tip_box = box_around(tip, spot_radius(self.look))
            self._redraw(self._tip_box)

    def _redraw(self, box: QRect) -> None:
        self._asked |= QRegion(box)
        self.update(box)
        self.ink_redrawn.emit(box)

    def _tip(self) -> Floats | None:
        """(1, 2). If a plot's axes move away from under it, it stays at the view's edge."""
        ink = self._ink
        if not (ink.tool and ink.tip and (paper := paper_of(self.stage, ink.tip[0]))):
            return None
        return paper.pixels([ink.tip[1]]).clip(paper.bounds.topLeft().toTuple(), paper.bounds.bottomRight().toTuple())

    # ── Painting ──

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, contained(painter):
            self.draw(painter, event.rect())
        if not event.region().subtracted(self._asked).isEmpty():
            self.views_redrawn.emit()
        self._asked = QRegion()

    def draw(self, painter: QPainter, within: QRect) -> None:
        self._draw_dry(painter, within)
        if (wet := self._ink.wet) and (paper := paper_of(self.stage, wet.anchor)):
            painter.setClipRect(paper.bounds)
            draw_line(painter, paper.pixels(wet.places), self.look, within)
        painter.setClipping(False)
        self._draw_tip(painter)

    def _draw_dry(self, painter: QPainter, within: QRect) -> None:
        for anchor, traces in self._dry.items():
            paper, picture = paper_of(self.stage, anchor), self._pictures.get(anchor)
            wanted = (paper, self.look, self.devicePixelRatioF())
            if picture and picture.made_for != wanted:
                self.update(self._pictures.pop(anchor).made_for[0].bounds)  # the plot repaints only its own part
            if paper and paper.bounds.intersects(within):
                if anchor not in self._pictures:
                    self._pictures[anchor] = DryInk(paper, *wanted[1:])
                self._pictures[anchor].draw(painter, traces, within)

    def _draw_tip(self, painter: QPainter) -> None:
        if (tip := self._tip()) is None:
            return
        self._tip_box |= box_around(tip, spot_radius(self.look))  # it moves with a plot's axes too
        if self._ink.holds("pointer"):
            draw_spot(painter, QPointF(*tip[0]), self.look)
        elif not self._ink.wet:
            draw_line(painter, tip, self.look, self._tip_box)

    # ── The mouse ──

    def point_at(self, point: QPointF) -> None:
        paper = paper_at(self.stage, point)
        self._ink.point((paper.anchor, paper.place(point)) if paper else None)

    def _begin(self, *points: QPointF) -> None:
        """On the view under the last of them."""
        if paper := paper_at(self.stage, points[-1]):
            self._ink.begin(paper.anchor)
            for point in points:
                self._ink.draw_to(paper.place(point))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.stage.setFocus()
        self.press(event.button(), event.position())

    def press(self, button: Qt.MouseButton, point: QPointF) -> None:
        if button == Qt.MouseButton.LeftButton and self._ink.holds("pen"):
            self._last = point
            self._begin(point)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.move_to(event.position())

    def move_to(self, point: QPointF) -> None:
        if not (wet := self._ink.wet):
            self.point_at(point)
        elif (point - self._last).manhattanLength() >= _LEAST_MOVE:
            if paper := paper_of(self.stage, wet.anchor):
                self._ink.draw_to(paper.place(point))
            if not (paper and paper.bounds.contains(point.toPoint())):
                under = paper_at(self.stage, point)
                if under and under.anchor != wet.anchor:
                    self._begin(self._last, point)
            self._last = point

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._ink.wet:
            self._ink.lift()

    def leaveEvent(self, event: QEvent) -> None:
        self._ink.point(None)
