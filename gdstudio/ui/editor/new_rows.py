"""New rows as a Qt model: their own columns, which can be typed into, and then their predictions."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from gdstudio.data.selection import column_named
from gdstudio.data.table import Table
from gdstudio.message import InputError, Message
from gdstudio.ui.editor.model import TableModel
from gdstudio.ui.style.theme import blend

_Role = Qt.ItemDataRole


class NewRowsModel(TableModel):
    edited = Signal(object)  # the rows as they would be with what was typed
    refused = Signal(object)  # a Message

    def __init__(self, parent: QObject) -> None:
        super().__init__(None, parent)
        self.rows = Table()

    def show_rows(self, rows: Table, predicted: Table, sources: Sequence[str]) -> None:
        """`predicted` is the rows with further columns, and `sources` are the columns that the fit uses."""
        self.rows, used = rows, {column_named(rows, name) for name in sources}
        roles = ["feature" if index in used else "unused" for index in range(len(rows.names))]
        self.show(predicted, roles + ["target"] * (len(predicted.names) - len(roles)))

    @property
    def editable(self) -> bool:
        return True

    def fault(self, row: int, column: int) -> Message | None:
        """What a fit would skip is not what a prediction refuses."""
        return None

    def flags(self, index: Any) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags if index.column() < len(self.rows.names) else flags & ~Qt.ItemFlag.ItemIsEditable

    def _describe(self, row: int, column: int) -> dict[int, Any]:
        roles = super()._describe(row, column)
        if column >= len(self.rows.names):
            roles[_Role.BackgroundRole] = blend(self.look.card, self.look.run(0), 0.1)
        return roles

    def setData(self, index: Any, value: Any, role: int = _Role.EditRole) -> bool:
        if role == _Role.EditRole and value != self.data(index, role):
            try:
                self.edited.emit(self.rows.with_cells(index.row(), index.column(), [[value]]))
            except InputError as error:
                self.refused.emit(error.message)
        return True
