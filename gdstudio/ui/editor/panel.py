"""The Data panel: the editor, the commands on its selection, and the count of rows."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QFrame, QMenu

from gdstudio.data.table import Table
from gdstudio.message import InputError, Message
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.state.roles import assign
from gdstudio.ui.editor.editor import Editor
from gdstudio.ui.editor.model import TableModel
from gdstudio.ui.panels.status import Status
from gdstudio.ui.style.field import Field
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import Line, action_button, column, row

_QUICK_CELLS = 100_000  # more are copied in the background
_QUICK_CHARACTERS = 200_000  # more are pasted in the background
_ROW_COMMANDS = ("cut", "copy", "paste", "clear", "", "insert-rows", "remove-rows", "leave-out")
_COLUMN_COMMANDS = ("make-target", "make-feature", "make-unused", "", "rename", "insert-column", "remove-columns")


class DataPanel(QFrame):
    new_table_pasted = Signal()

    def __init__(self, player: Player, status: Status) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._player, self._document, self._status = player, player.document, status
        self._actions: Mapping[str, QAction] = {}
        self.cells = TableModel(self._document, self)
        self.editor = Editor(self.cells)
        self.setMinimumWidth(150)
        self.editor.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.editor.customContextMenuRequested.connect(self._cell_menu)
        self.editor.verticalHeader().setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.editor.verticalHeader().customContextMenuRequested.connect(self._row_menu)
        self.editor.header.menu_wanted.connect(self._column_menu)
        self.editor.header.sectionDoubleClicked.connect(self.rename)
        self.count = Line()
        self._footer = row(self.count, spacing=0)
        self._footer.setStretch(0, 1)
        self._footer.setContentsMargins(6, 0, 0, 0)
        self.setLayout(column(self.editor, self._footer, spacing=2, margin=4))
        player.framed.connect(self._show)
        self._document.loaded.connect(self._start_over)

    def use_actions(self, actions: Mapping[str, QAction]) -> None:
        self._actions = actions
        for name in ("insert-rows", "remove-rows"):
            self._footer.addWidget(action_button(actions[name]))

    def restyle(self, look: Look) -> None:
        self.editor.restyle(look)
        self.count.set_font(look.font(0.92))
        self._show(self._player.frame)

    def sizeHint(self) -> QSize:
        """Wide enough for every column."""
        return QSize(self.editor.natural_width() + self.cells.look.px(22), 400)

    def _start_over(self) -> None:
        self.editor.reset()
        self.editor.scrollToTop()
        self.editor.size_columns()
        self._show(Frame(self._player.request))

    def _show(self, frame: Frame) -> None:
        look, table = self.cells.look, self.cells.table
        lit = frame.lit if not frame.fast and frame.request.table is table else frame.lit[:0]
        changed = self.cells.light(lit)
        self.editor.repaint_rows(changed)
        if changed and len(lit) == 1 and not self.editor.hasFocus() and not frame.request.dragging:
            self.editor.scrollTo(self.cells.index(int(lit[0]), max(self.editor.columnAt(0), 0)))
        skipped = frame.objective.design.dataset.skipped if frame.runners else 0
        if skipped:
            self.count.set_text(tr("{n:row|rows}, {skipped} skipped", n=table.row_count, skipped=skipped), look.warning)
        else:
            self.count.set_text(tr("{n:row|rows}", n=table.row_count), look.muted)

    # ── The selection ──

    @property
    def _table(self) -> Table:
        return self._document.table

    @property
    def _rows(self) -> list[range]:
        return self._table.merged(rows for rows, _ in self.editor.ranges())

    @property
    def _columns(self) -> list[int]:
        count = len(self._table.names)
        return sorted({column for _, columns in self.editor.ranges() for column in columns if column < count})

    @property
    def _has_selection(self) -> bool:
        return self.editor.currentIndex().isValid() or self.editor.selectionModel().hasSelection()

    def _select(self, rows: range, columns: range) -> None:
        first, last = self.cells.index(rows[0], columns[0]), self.cells.index(rows[-1], columns[-1])
        if first.isValid() and last.isValid():
            self.editor.selectionModel().setCurrentIndex(first, QItemSelectionModel.SelectionFlag.NoUpdate)
            self.editor.selectionModel().select(
                QItemSelection(first, last), QItemSelectionModel.SelectionFlag.ClearAndSelect
            )

    # ── Commands. Each may raise InputError. ──

    def copy(self) -> None:
        from gdstudio.data.clipboard import copy_text

        table, rows, columns = self._table, self._rows, self._columns
        if rows and columns:
            everything = rows == [range(table.row_count)] and len(columns) == len(table.names) and table.row_count > 1
            task = self._status.run(
                tr("Copying…"), lambda _: copy_text(table, rows, columns, everything), QApplication.clipboard().setText
            )
            if sum(map(len, rows)) * len(columns) < _QUICK_CELLS:
                task.deliver()

    def cut(self) -> None:
        self.copy()
        self.clear()

    def clear(self) -> None:
        if self._rows and self._columns:
            self._document.edit(Message("Clear Cells"), self._table.with_filled(self.editor.ranges()))

    def paste(self) -> None:
        self._status.settle()  # a copy may still be on its way to the clipboard
        self._paste(QApplication.clipboard().text(), self.editor.ranges())

    def _paste(self, text: str, ranges: list[tuple[range, range]]) -> None:
        from gdstudio.data.clipboard import Pasted, pasted

        table = self._table

        def change(result: Pasted | None) -> None:
            if self._table is not table:
                self._paste(text, ranges)
            elif result is None:
                self.new_table_pasted.emit()
            else:
                self._document.edit(Message("Paste"), result.table)
                if result.block:
                    self._select(*result.block)

        work = partial(pasted, table, text, ranges)
        self._document.pending.begin(tr("Pasting…"), work, change, len(text) > _QUICK_CHARACTERS)

    def insert_rows(self) -> None:
        table, (rows, columns) = self._table, self.editor.ranges()[0]
        if not self.editor.currentIndex().isValid():
            rows = range(table.row_count, table.row_count + 1)
        if table.names:
            self._document.edit(Message("Insert Rows"), table.with_rows_inserted(rows[0], len(rows)))
            self._select(rows[:1], columns[:1])
            self.editor.setFocus()

    def remove_rows(self) -> None:
        if not self._has_selection:
            raise InputError("Select the rows to remove first.")
        if rows := self._rows:
            column = self._columns[0]
            self._document.edit(Message("Remove Rows"), self._table.without_rows(rows))
            self._select(rows[0][:1], range(column, column + 1))

    def leave_out(self) -> None:
        """Or take back in, if the first selected row is already out."""
        if rows := self._rows:
            out = not self._table.is_left_out(rows[0][0])
            label = Message("Leave Out of the Fit") if out else Message("Take Back into the Fit")
            self._document.edit(label, self._table.with_left_out(rows, out))

    def insert_column(self) -> None:
        at = self._columns[-1] + 1 if self.editor.currentIndex().isValid() else len(self._table.names)
        self._document.edit(Message("Insert Column"), self._table.with_column_inserted(at))
        self._select(range(1), range(at, at + 1))

    def remove_columns(self) -> None:
        if not self._has_selection:
            raise InputError("Select the columns to remove first.")
        self._document.edit(Message("Remove Columns"), self._table.without_columns(self._columns))

    def set_role(self, role: str) -> None:
        if names := [self._table.names[column] for column in self._columns]:
            assign(self._document, names, role)

    def rename(self, section: int | None = None) -> None:
        if section is None and not self._columns:
            return
        section = self._columns[0] if section is None else section
        header = self.editor.header
        name = self._table.names[section]
        field = Field(self._document, partial(self._rename, name))
        field.setParent(header.viewport())
        field.setObjectName("column-name")
        field.setAccessibleName(tr("Column name"))
        field.setText(name)
        field.selectAll()
        field.setGeometry(
            QRect(header.sectionViewportPosition(section), 0, header.sectionSize(section), header.height() // 2 + 4)
        )
        field.left.connect(field.deleteLater)
        field.show()
        field.setFocus()

    def _rename(self, old: str, new: str) -> None:
        table = self._document.table
        if old in table.names and new != old:
            index = table.names.index(old)
            renamed = table.renamed(index, new)
            self._document.edit(Message("Rename Column"), renamed, {old: renamed.names[index]})

    # ── Menus ──

    def _popup(self, names: tuple[str, ...], at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name in names:
            if name:
                menu.addAction(self._actions[name])
            else:
                menu.addSeparator()
        menu.popup(at)

    def _cell_menu(self, point: QPoint) -> None:
        self._popup(_ROW_COMMANDS, self.editor.viewport().mapToGlobal(point))

    def _row_menu(self, point: QPoint) -> None:
        header = self.editor.verticalHeader()
        row = header.logicalIndexAt(point)
        if not self.editor.selectionModel().isSelected(self.cells.index(row, 0)):
            self.editor.selectRow(row)
        self._popup(_ROW_COMMANDS, header.mapToGlobal(point))

    def _column_menu(self, section: int, at: QPoint) -> None:
        whole = [columns for rows, columns in self.editor.ranges() if len(rows) == self.cells.rowCount()]
        if not any(section in columns for columns in whole):
            self.editor.selectColumn(section)
        self._popup(_COLUMN_COMMANDS, at)
