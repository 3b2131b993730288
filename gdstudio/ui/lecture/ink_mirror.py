"""The hall's own picture over the presenter's stage, to point and draw on while a tool is in hand.

The two stages differ in shape and in type, so a table or a 3-D view is laid out differently on each.
"""

import time

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QCursor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from gdstudio.ui.lecture.ink import Ink
from gdstudio.ui.lecture.ink_paper import parts
from gdstudio.ui.lecture.ink_sheet import InkSheet
from gdstudio.ui.plots.surface import contained
from gdstudio.ui.stage.stage import Stage
from gdstudio.ui.style.widgets import configured

_TIME_SHARE = 0.05  # that may go on copying the hall's views while they move
_LONGEST_REST = 0.5  # seconds between copies


class InkMirror(QWidget):
    def __init__(self, ink: Ink, sheet: InkSheet, desk_stage: Stage) -> None:
        """`sheet` is the hall's."""
        super().__init__(desk_stage)
        configured(
            self, objectName="ink", mouseTracking=True, contextMenuPolicy=Qt.ContextMenuPolicy.PreventContextMenu
        )
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # so the views under it are not painted
        self._ink, self._sheet, self._desk_stage = ink, sheet, desk_stage
        self._pictures: list[tuple[QPointF, QPixmap]] = []
        self._rested = 0.0  # when the next copy may be made, on the monotonic clock
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self._copy)
        ink.changed.connect(self._follow_tool)
        sheet.ink_redrawn.connect(self._redraw)
        sheet.views_redrawn.connect(self._copy_soon)
        desk_stage.rebuilt.connect(self.raise_)
        desk_stage.installEventFilter(self)
        self.setGeometry(desk_stage.rect())
        self.hide()
        self._follow_tool()

    @property
    def from_hall(self) -> QTransform:
        """From the hall's stage to this widget, in whose middle it is as large as fits."""
        hall = self._sheet.size()
        scale = min(self.width() / hall.width(), self.height() / hall.height())
        spare = self.size() - hall * scale
        return QTransform(scale, 0, 0, scale, spare.width() // 2, spare.height() // 2)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._desk_stage.rect())
            self._copy()
        return False

    def _follow_tool(self) -> None:
        picked_up = self._ink.tool and self.isHidden()
        self.setCursor(self._sheet.cursor())
        self.setVisible(bool(self._ink.tool))
        self.update()
        if picked_up:
            self.raise_()
            self._copy()
            if self.rect().contains(cursor := self.mapFromGlobal(QCursor.pos())):
                self._sheet.point_at(self._in_hall(QPointF(cursor)))

    # ── The picture ──

    def _redraw(self, box: QRect) -> None:
        self.update(self.from_hall.mapRect(box).adjusted(-2, -2, 2, 2))

    def _copy_soon(self) -> None:
        if not (self.isHidden() or self._later.isActive()):
            self._later.start(round(1000 * max(self._rested - time.monotonic(), 0)))

    def _copy(self) -> None:
        if self.isHidden():
            return
        began = time.monotonic()
        self._pictures = [self._picture_of(frame) for _, frame in parts(self._sheet.stage).values()]
        self._rested = began + min((time.monotonic() - began) / _TIME_SHARE, _LONGEST_REST)
        self.update()

    def _picture_of(self, frame: QWidget) -> tuple[QPointF, QPixmap]:
        box, ratio = self.from_hall.mapRect(QRectF(frame.geometry())), self.devicePixelRatioF()
        picture = frame.grab().scaled((box.size() * ratio).toSize(), mode=Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return box.topLeft(), picture

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, contained(painter):
            painter.fillRect(event.rect(), QColor(self._sheet.look.window))
            for corner, picture in self._pictures:
                painter.drawPixmap(corner, picture)
            painter.setTransform(self.from_hall)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self._sheet.draw(painter, self.from_hall.inverted()[0].mapRect(event.rect()).adjusted(-2, -2, 2, 2))

    # ── The mouse ──

    def _in_hall(self, point: QPointF) -> QPointF:
        return self.from_hall.inverted()[0].map(point)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._desk_stage.setFocus()
        self._sheet.press(event.button(), self._in_hall(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._sheet.move_to(self._in_hall(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._sheet.mouseReleaseEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._ink.point(None)
