"""The data editor: a table that behaves as a spreadsheet user's hands expect."""

from typing import Any

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QObject, QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QLineEdit, QStyle, QStyledItemDelegate, QTableView, QWidget

from gdstudio.message import DIGITS
from gdstudio.state.language import tr
from gdstudio.ui.editor.header import ColumnHeader, RowNumbers
from gdstudio.ui.editor.model import TableModel, brief
from gdstudio.ui.style.rounding import fitted
from gdstudio.ui.style.theme import Look, blend
from gdstudio.ui.style.widgets import configured, shortened

_Key, _Move, _Role = Qt.Key, QTableView.CursorAction, Qt.ItemDataRole
_ENTER = (_Key.Key_Return, _Key.Key_Enter)
_ARROWS = {
    _Key.Key_Left: _Move.MoveLeft,
    _Key.Key_Right: _Move.MoveRight,
    _Key.Key_Up: _Move.MoveUp,
    _Key.Key_Down: _Move.MoveDown,
}


def _within(text: str, metrics: QFontMetrics, width: int) -> str:
    """A number that is too long is rounded, and other text is cut short."""
    if metrics.horizontalAdvance(text) <= width:
        return text
    try:
        return fitted(float(text), DIGITS, metrics, width)
    except ValueError:
        return shortened(text, metrics, width)


class _Cell(QStyledItemDelegate):
    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor)
        self._editor = editor

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        look, rect, state = self._editor.cells.look, option.rect, option.state
        roles = self._editor.cells.roles_at(index.row(), index.column())
        fill = roles.get(_Role.BackgroundRole)
        if state & QStyle.StateFlag.State_Selected:
            fill = blend(fill or look.card, look.accent, 0.2)
        if fill:
            painter.fillRect(rect, fill)
        if text := roles.get(_Role.DisplayRole):
            inner = rect.adjusted(look.px(4), 0, -look.px(4), 0)
            painter.setFont(roles.get(_Role.FontRole) or option.font)
            painter.setPen(roles.get(_Role.ForegroundRole) or QColor(look.text))
            text = _within(text, painter.fontMetrics(), inner.width())
            painter.drawText(inner, roles[_Role.TextAlignmentRole], text)
        if state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(look.accent))
            painter.drawRect(rect.adjusted(0, 0, -1, -1))

    def createEditor(self, parent: QWidget, option: Any, index: Any) -> QWidget:
        return configured(QLineEdit(parent), maxLength=2**30, accessibleName=tr("Cell"))

    def setEditorData(self, field: QWidget, index: Any) -> None:
        if isinstance(field, QLineEdit) and not field.isModified():
            super().setEditorData(field, index)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        """Arrows end an entry that was begun by typing over the cell, and move within one begun by F2."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            key = _Key(event.key())
            if key in _ENTER or key in (_Key.Key_Up, _Key.Key_Down) or (key in _ARROWS and self._editor.typed_over):
                self.commitData.emit(field)
                self.closeEditor.emit(field, QAbstractItemDelegate.EndEditHint.NoHint)
                self._editor.advance(event)
                return True
        return super().eventFilter(field, event)


class Editor(QTableView):
    def __init__(self, cells: TableModel) -> None:
        super().__init__()
        configured(self, objectName="editor", accessibleName=tr("Data"), wordWrap=False)
        self.cells, self.typed_over = cells, False
        self._tab_start: int | None = None
        self._widths: list[int] = []
        self.header = ColumnHeader(cells, self)
        self.setHorizontalHeader(self.header)
        self.setVerticalHeader(RowNumbers(self))
        self.setModel(cells)
        self.setItemDelegate(_Cell(self))
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        triggers = QTableView.EditTrigger
        editing = triggers.DoubleClicked | triggers.EditKeyPressed | triggers.AnyKeyPressed
        self.setEditTriggers(editing if cells.editable else triggers.NoEditTriggers)
        for header in (self.header, self.verticalHeader()):
            # Sharing the table's selection, a header would walk every selected row to decide how to look.
            header.setSelectionModel(QItemSelectionModel(cells, header))
        cells.modelReset.connect(self.size_columns)
        cells.headerDataChanged.connect(self._size_rows)

    def restyle(self, look: Look) -> None:
        self.cells.restyle(look)
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(QFontMetrics(look.font()).height() + look.px(6))
        self.size_columns()

    def size_columns(self) -> None:
        table, look = self.cells.table, self.cells.look
        metrics, bold = QFontMetrics(look.font()), QFontMetrics(look.font(bold=True))
        rows = range(min(table.row_count, 600 // max(len(table.names), 20) + 1))
        self._widths = []
        for column, name in enumerate(table.names):
            texts = [metrics.horizontalAdvance(brief(table.text(row, column))) for row in rows]
            wanted = max([min(bold.horizontalAdvance(name), look.px(110)), *texts]) + look.px(14)
            self._widths.append(min(max(wanted, look.px(66)), look.px(170)))
        self._size_rows()
        self._spread()

    def natural_width(self) -> int:
        return sum(self._widths) + self.verticalHeader().minimumWidth()

    def _size_rows(self) -> None:
        look = self.cells.look
        widest = "⚠ " * bool(self.cells.doubtful) + str(max(self.cells.table.row_count, 10))
        width = QFontMetrics(look.font()).horizontalAdvance(widest)
        self.verticalHeader().setFixedWidth(width + look.px(12))
        self.verticalHeader().viewport().update()

    def _spread(self) -> None:
        spare = max(self.viewport().width() - sum(self._widths), 0)
        for column, width in enumerate(self._widths):
            self.setColumnWidth(column, width + spare // len(self._widths))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if sum(self._widths) <= max(event.size().width(), event.oldSize().width()):
            self._spread()

    def ranges(self) -> list[tuple[range, range]]:
        """The selection as rows and columns, or else the current cell. Listing its cells would take seconds."""
        selection: Any = self.selectionModel().selection()
        parts = [(range(p.top(), p.bottom() + 1), range(p.left(), p.right() + 1)) for p in selection]
        row, column = max(self.currentIndex().row(), 0), max(self.currentIndex().column(), 0)
        return parts or [(range(row, row + 1), range(column, column + 1))]

    def repaint_rows(self, rows: frozenset[int]) -> None:
        first, height = self.rowAt(0), self.verticalHeader().defaultSectionSize()
        for row in rows.intersection(range(first, first + self.viewport().height() // height + 2)):
            self.viewport().update(QRect(0, self.rowViewportPosition(row), self.viewport().width(), height))

    def start_at_top(self) -> None:
        """Take the keyboard, at the first cell."""
        self._tab_start = None
        self.setCurrentIndex(self.cells.index(0, 0))
        self.setFocus()

    def commit(self) -> None:
        """Take in a cell that is still being typed."""
        if field := self.indexWidget(self.currentIndex()):
            self.commitData(field)
            self.closeEditor(field, QAbstractItemDelegate.EndEditHint.NoHint)

    def advance(self, event: QKeyEvent) -> None:
        """Enter goes down, and back to the column where a run of Tabs began."""
        back = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        move = _ARROWS.get(_Key(event.key())) or (_Move.MoveUp if back else _Move.MoveDown)
        start = self._tab_start if event.key() in _ENTER else None
        index = self.moveCursor(move, Qt.KeyboardModifier.NoModifier)
        index = index if start is None else index.siblingAtColumn(start)
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def moveCursor(self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier) -> Any:
        current = self.currentIndex()
        if action != _Move.MoveNext or current.column() == self.cells.columnCount() - 1:
            self._tab_start = None
        elif self._tab_start is None:
            self._tab_start = current.column()
        return super().moveCursor(action, modifiers)

    def _jump(self, move: QTableView.CursorAction, extend: bool) -> None:
        """To the table's edge, as Ctrl with an arrow does in a spreadsheet."""
        current, flags = self.currentIndex(), QItemSelectionModel.SelectionFlag
        row = {_Move.MoveUp: 0, _Move.MoveDown: max(self.cells.table.row_count - 1, 0)}.get(move, current.row())
        column = {_Move.MoveLeft: 0, _Move.MoveRight: self.cells.columnCount() - 1}.get(move, current.column())
        rows, columns = self.ranges()[0]
        far_corner = self.cells.index(rows[0] + rows[-1] - current.row(), columns[0] + columns[-1] - current.column())
        self.selectionModel().setCurrentIndex(edge := self.cells.index(row, column), flags.NoUpdate)
        self.selectionModel().select(QItemSelection(far_corner if extend else edge, edge), flags.ClearAndSelect)

    def mousePressEvent(self, event: Any) -> None:
        self._tab_start, self.typed_over = None, False
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.typed_over = event.key() != _Key.Key_F2
        if event.key() in _ENTER:
            self.advance(event)
        elif event.key() in _ARROWS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._jump(_ARROWS[_Key(event.key())], bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif event.key() == _Key.Key_Escape and self.cells.document:
            self.clearFocus()
        else:
            super().keyPressEvent(event)
