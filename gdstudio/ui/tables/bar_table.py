"""The table of θ as a widget: it scrolls, sorts at a click on a heading, and repaints only what has moved."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QToolTip

from gdstudio.descent.dataset import Floats
from gdstudio.state.language import tr
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import as_tip
from gdstudio.ui.tables.bars import Bars, Rows


class BarTable(QAbstractScrollArea):
    heading_clicked = Signal(str)

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.bars: Bars | None = None
        self._theta = self._read = np.empty(0)
        self._backdrop: QPixmap | None = None
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if look.projecting else Qt.FocusPolicy.StrongFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setMouseTracking(True)

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 10)

    def show_bars(self, bars: Bars | None) -> None:
        self.bars = bars
        hidden = len(bars.rows.order) - bars.grid.visible if bars else 0
        self.verticalScrollBar().setRange(0, hidden)
        self.verticalScrollBar().setPageStep(bars.grid.visible if bars else 1)
        self.scrollContentsBy(0, 0)

    def show_theta(self, theta: Floats, read: Floats) -> None:
        """The bars are at `theta`, and the digits are those of `read`."""
        if self.bars:
            self.viewport().update(self._strip(self.bars, "bars"))
            if read is not self._read:
                self.viewport().update(self._strip(self.bars, "now"))
        self._theta, self._read = theta, read

    @property
    def shown(self) -> list[int]:
        """The θ of each row in sight."""
        first = self.verticalScrollBar().value()
        return self.bars.rows.order[first : first + self.bars.grid.visible].tolist() if self.bars else []

    def export(self, painter: QPainter) -> None:
        if not (bars := self.bars):
            return
        shown, count = self.shown, len(bars.rows.order)
        if 1 < len(shown) < count:
            shown.pop()
            bars.draw_remainder(painter, len(shown), count - len(shown))
        bars.draw_backdrop(painter, shown)
        bars.draw_bars(painter, shown, self._theta, self._theta)
        bars.draw_digits(painter, shown, self._theta)

    def _strip(self, bars: Bars, column: str) -> QRect:
        box, edge = bars.grid.columns[column].toAlignedRect(), bars.grid.gap // 3
        return QRect(box.left() - edge, 0, box.width() + 2 * edge, self.height())

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._backdrop = None
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        bars, shown, ratio = self.bars, self.shown, self.devicePixelRatioF()
        if self._backdrop is None or self._backdrop.size() != self.viewport().size() * ratio:
            self._backdrop = QPixmap(self.viewport().size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
            self._backdrop.fill(QColor(self._look.card))
            if bars:
                with QPainter(self._backdrop) as painter:
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    bars.draw_backdrop(painter, shown)
        with QPainter(self.viewport()) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if bars:
                bars.draw_bars(painter, shown, self._theta, self._read)
                if event.region().intersects(self._strip(bars, "now")):
                    bars.draw_digits(painter, shown, self._read)

    def _heading_at(self, point: QPointF) -> str:
        columns = self.bars.grid.columns if self.bars else {}
        column = next((name for name, box in columns.items() if box.contains(point)), "")
        return "standardized" if column == "bars" else column

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (heading := self._heading_at(event.position())):
            self.heading_clicked.emit(heading)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._heading_at(event.position()):
            self.mousePressEvent(event)
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over = self._heading_at(event.position())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if over else Qt.CursorShape.ArrowCursor)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), as_tip(self.tip_at(QPointF(event.pos()))), self.viewport())
            return True
        return super().viewportEvent(event)

    def tip_at(self, point: QPointF) -> str:
        if not (bars := self.bars):
            return ""
        if heading := self._heading_at(point):
            meaning = {
                "standardized": tr("The change in the prediction when the column rises by one standard deviation."),
                "deviation": tr("The column's standard deviation, over the training rows."),
                "mean": tr("The column's mean, over the training rows."),
                "now": tr("θ at this iteration, in the data's units."),
                "exact": tr("The exact answer, in the data's units."),
            }.get(heading, "")
            if bars.rows.coefficients.local and heading in ("standardized", "exact"):
                meaning = tr("The minimum that this run leads to. Another start may lead to a lower one.")
                meaning = meaning if heading == "exact" else ""
            if heading == "standardized" and bars.rows.coefficients.objective.design.dataset.classes:
                meaning = tr("The change in the score θ·x when the column rises by one standard deviation.")
            return f"{meaning}\n{tr('Click to sort.')}".strip()
        place = int((point.y() - bars.grid.top) // bars.grid.row_height)
        return _about(bars.rows, self.shown[place], self._theta) if 0 <= place < len(self.shown) else ""


def _about(rows: Rows, j: int, theta: Floats) -> str:
    coefficients = rows.coefficients
    now, exact = float(coefficients.standardized(theta)[j]), "?" if rows.secret else float(coefficients.marks[j])
    if coefficients.local:
        both = tr("{now} now, {value} at the local minimum", now=now, value=exact)
        return f"{coefficients.names[j]}\n{both if coefficients.solved else tr('{now} now', now=now)}"
    lines = [coefficients.names[j], tr("standardized: {now} now, {exact} exact", now=now, exact=exact)]
    if not coefficients.solved:
        lines[1] = tr("standardized: {now} now", now=now)
    if np.isfinite(mean := coefficients.means[j]):
        lines.append(tr("column: mean {mean}, deviation {deviation}", mean=mean, deviation=coefficients.deviations[j]))
    elif rows.scale.shrink != 1:
        lines.append(
            tr("Its bar is drawn {times:2} times too short, to leave room for the rest.", times=rows.scale.shrink)
        )
    return "\n".join(lines)
