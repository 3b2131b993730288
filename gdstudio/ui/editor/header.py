"""The editor's headers. Under each column's name is its role, which a click changes."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QWidget

from gdstudio.message import noop
from gdstudio.state.language import translate
from gdstudio.ui.editor.model import TableModel
from gdstudio.ui.style.theme import blend

ROLES = {"target": noop("target"), "feature": noop("feature"), "unused": noop("unused")}


class RowNumbers(QHeaderView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Vertical, parent)
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

    def sizeHint(self) -> QSize:
        return self.minimumSize()  # Qt would ask the model about hundreds of rows


class ColumnHeader(QHeaderView):
    menu_wanted = Signal(int, QPoint)

    def __init__(self, cells: TableModel, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._cells = cells
        self.shows_roles = True
        self.setSectionsClickable(True)

    def sizeHint(self) -> QSize:
        return QSize(0, (2 if self.shows_roles else 1) * self.fontMetrics().height() + self._cells.look.px(12))

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        cells, look = self._cells, self._cells.look
        if not self.shows_roles:
            super().paintSection(painter, rect, section)
            return
        if section >= len(cells.roles):
            return
        role, inner = cells.roles[section], rect.adjusted(look.px(3), look.px(2), -look.px(3), -look.px(4))
        name, chip = QRect(inner), QRect(inner)
        name.setBottom(inner.center().y())
        chip.setTop(inner.center().y() + 2)
        color = {"target": look.run(0), "feature": look.data}.get(role, look.muted)
        painter.save()
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), QColor(look.border))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(blend(look.card, color, 0.07 if role == "unused" else 0.16))
        painter.drawRoundedRect(chip, look.px(4), look.px(4))
        for box, text, font, pen in (
            (name, cells.table.names[section], look.font(bold=True), look.muted if role == "unused" else look.text),
            (chip, translate(ROLES[role]) + " ▾", look.font(0.88), blend(color, look.text, 0.35).name()),
        ):
            painter.setFont(font)
            painter.setPen(QColor(pen))
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        section = self.logicalIndexAt(at)
        inside = self.logicalIndexAt(at.x() - 5) == self.logicalIndexAt(at.x() + 5)  # an edge resizes
        on_role = event.button() == Qt.MouseButton.RightButton or (inside and at.y() > self.height() / 2)
        if self.shows_roles and section >= 0 and on_role:
            self.menu_wanted.emit(
                section, self.mapToGlobal(QPoint(self.sectionViewportPosition(section), self.height()))
            )
        else:
            super().mousePressEvent(event)
