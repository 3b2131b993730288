"""The document's table as a Qt model, with an empty row at the end to type into."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor

from gdstudio.data.cells import Kind
from gdstudio.data.classes import classifies
from gdstudio.data.faults import cell_fault, row_fault
from gdstudio.data.table import Table
from gdstudio.message import Message
from gdstudio.state.document import Change, Document
from gdstudio.state.language import say, tr
from gdstudio.state.roles import role_of
from gdstudio.ui.style.theme import LIGHT, Look, blend
from gdstudio.ui.style.widgets import as_tip
from gdstudio.ui.tables.sheet import LEFT, RIGHT

_Role = Qt.ItemDataRole
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable
_ROOT = QModelIndex()


def brief(text: str) -> str:
    """A long number is rounded for show, since cutting it short could hide its exponent."""
    if len(text) > 9 and "." in text:
        try:
            return f"{value:.7g}" if abs(value := float(text)) < 1e6 else f"{value:.12g}"
        except ValueError:
            pass
    return text[:200].replace("\n", " ")


def _moved_cells(old: Table, new: Table) -> list[tuple[int, int]] | None:
    """The rows and columns of the few numbers that a dragged point has changed, or None if more has changed."""
    if (old.names, old.row_count) != (new.names, new.row_count):
        return None
    moved = []
    for index, (before, after) in enumerate(zip(old.columns, new.columns, strict=True)):
        if before is after:
            continue
        if min(before.counts[Kind.NUMBER], after.counts[Kind.NUMBER]) < new.row_count:
            return None
        moved += [(row, index) for row in np.flatnonzero(before.numbers() != after.numbers())[:3].tolist()]
    return moved if 0 < len(moved) <= 2 else None


class TableModel(QAbstractTableModel):
    def __init__(self, document: Document | None, parent: QObject) -> None:
        """Without a document it only shows what `show` gives it."""
        super().__init__(parent)
        self.document, self.look = document, LIGHT
        self.table = Table()
        self.roles: list[str] = []
        self.dates = "auto"  # the setting, which decides what a cell in a column of dates must be
        self.classifying = False  # the target may hold words
        self.doubtful: list[int] = []  # the columns in use that hold something other than numbers
        self.lit: frozenset[int] = frozenset()
        self._shape = (0, 0)
        self._described: dict[tuple[int, int], dict[int, Any]] = {}
        if document:
            document.changed.connect(self._follow)
            self._follow(Change(document.work))

    @property
    def editable(self) -> bool:
        return self.document is not None

    def restyle(self, look: Look) -> None:
        self.look, self._described = look, {}

    def show(self, table: Table, roles: list[str]) -> None:
        """Rows and columns come and go at the end, so that the view keeps its place and its current cell."""
        self.table, self.roles, self._described = table, roles, {}
        used = (index for index, role in enumerate(roles) if role != "unused")
        self.doubtful = [index for index in used if table.columns[index].counts[Kind.NUMBER] < table.row_count]
        rows, columns = table.row_count + bool(self.editable and table.names), len(table.names)
        if columns != self._shape[1]:
            self.beginResetModel()
            self._shape = (rows, columns)
            self.endResetModel()
            return
        if rows > self._shape[0]:
            self.beginInsertRows(_ROOT, self._shape[0], rows - 1)
            self._shape = (rows, columns)
            self.endInsertRows()
        elif rows < self._shape[0]:
            self.beginRemoveRows(_ROOT, rows, self._shape[0] - 1)
            self._shape = (rows, columns)
            self.endRemoveRows()
        if rows and columns:
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, columns - 1)
            self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, columns - 1))

    def _follow(self, change: Change) -> None:
        assert self.document
        table = self.document.table
        roles = [role_of(self.document.settings, name) for name in table.names]
        dates, classifying = self.document.settings.dates, classifies(table, self.document.settings)
        same_use = (roles, dates, classifying) == (self.roles, self.dates, self.classifying)
        if same_use and self.document.dragging and (moved := _moved_cells(self.table, table)) is not None:
            self.table = table
            for place in moved:  # painting every cell in sight would halve the rate of frames
                self._described.pop(place, None)
                self.dataChanged.emit(self.index(*place), self.index(*place))
        elif table is not self.table or not same_use:
            self.dates, self.classifying = dates, classifying
            self.show(table, roles)

    def light(self, rows: np.ndarray) -> frozenset[int]:
        """Returns the rows whose light changed."""
        before, self.lit = self.lit, frozenset(rows.tolist())
        return before ^ self.lit

    def fault(self, row: int, column: int) -> Message | None:
        if row >= self.table.row_count or self.roles[column] == "unused":
            return None
        if self.roles[column] == "target" and self.classifying:
            return cell_fault(self.table, row, column, True, "text")
        return cell_fault(self.table, row, column, self.roles[column] == "feature", self.dates)

    def row_fault(self, row: int) -> Message | None:
        faults = (self.fault(row, column) for column in self.doubtful)
        return row_fault(self.table, row) or next(filter(None, faults), None)

    def rowCount(self, parent: Any = _ROOT) -> int:
        return 0 if parent.isValid() else self._shape[0]

    def columnCount(self, parent: Any = _ROOT) -> int:
        return 0 if parent.isValid() else self._shape[1]

    def flags(self, index: Any) -> Qt.ItemFlag:
        return _FLAGS

    def data(self, index: Any, role: int = _Role.DisplayRole) -> Any:
        return self.roles_at(index.row(), index.column()).get(role)

    def roles_at(self, row: int, column: int) -> dict[int, Any]:
        """Everything about a cell in one call, where Qt would make seven."""
        if (place := (row, column)) not in self._described:
            if len(self._described) > 5000:
                self._described.clear()
            self._described[place] = self._describe(row, column)
        if row not in self.lit:
            return self._described[place]
        light = blend(self.look.card, self.look.lit, 0.3 if self.look.dark else 0.55)
        return {**self._described[place], _Role.BackgroundRole: light}

    def _describe(self, row: int, column: int) -> dict[int, Any]:
        table, look = self.table, self.look
        if not (0 <= row < table.row_count and 0 <= column < len(table.names)):
            return {_Role.EditRole: "", _Role.TextAlignmentRole: RIGHT}
        text = table.text(row, column)
        shown = brief(text)
        roles: dict[int, Any] = {
            _Role.DisplayRole: shown,
            _Role.EditRole: text,
            _Role.TextAlignmentRole: LEFT if table.columns[column].is_text else RIGHT,
            _Role.ToolTipRole: as_tip(text[:2000]) if shown != text or len(text) > 12 else None,
        }
        if self.roles[column] == "unused":
            roles[_Role.ForegroundRole] = QColor(look.muted)
        if table.is_left_out(row):
            struck = look.font()
            struck.setStrikeOut(True)
            roles |= {_Role.FontRole: struck, _Role.ForegroundRole: blend(look.muted, look.card, 0.2)}
            roles[_Role.ToolTipRole] = tr("This row is left out of the fit.")
        elif fault := self.fault(row, column):
            roles |= {_Role.DisplayRole: f"⚠ {shown}".strip(), _Role.ToolTipRole: as_tip(say(fault))}
            roles[_Role.BackgroundRole] = blend(look.card, look.danger, 0.18)
        return roles

    def setData(self, index: Any, value: Any, role: int = _Role.EditRole) -> bool:
        if self.document and role == _Role.EditRole and value != self.data(index, _Role.EditRole):
            with self.document.attempt():
                self.document.edit(Message("Edit Cell"), self.table.with_cells(index.row(), index.column(), [[value]]))
        return True

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        if orientation == Qt.Orientation.Horizontal:
            name = self.table.names[section] if section < len(self.table.names) else ""
            return name if role == _Role.DisplayRole else as_tip(name)
        if section >= self.table.row_count:
            return "+" if role == _Role.DisplayRole else tr("Type here to add a row.")
        fault = None if self.table.is_left_out(section) else self.row_fault(section)
        if role == _Role.DisplayRole:
            return f"⚠ {section + 1}" if fault else str(section + 1)
        return as_tip(say(fault)) if fault else None
