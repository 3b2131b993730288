"""The table of what was understood of a loop's output."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from gdstudio.checking.printout import Printout, readings
from gdstudio.message import InputError, Message
from gdstudio.state.language import tr

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


def understood(question: tuple[str, int]) -> Printout | Message:
    """The likeliest reading of a text for a model with that many θ, or why there is none."""
    try:
        return readings(*question)[0]
    except InputError as error:
        return error.message


class Records(QAbstractTableModel):
    _titles: tuple[str, ...] = ()
    _values: np.ndarray = np.empty((0, 0))
    _margins: np.ndarray = _values

    def show(self, printout: Printout | None, symbols: tuple[str, ...] = ()) -> None:
        titles, values, margins = list[str](), list[np.ndarray](), list[np.ndarray]()
        if printout and printout.iterations is not None:
            titles, values, margins = [tr("iteration")], [printout.iterations], [np.zeros(printout.records)]
        for names, part in ((symbols, printout.thetas), ((tr("cost"),), printout.costs)) if printout else ():
            if part:
                titles += names
                values.append(part.values)
                margins.append(part.margins)
        self.beginResetModel()
        self._titles = tuple(titles)
        self._values, self._margins = (np.column_stack(each or [np.empty(0)]) for each in (values, margins))
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._values)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._titles)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        cell = index.row(), index.column()
        if role != Qt.ItemDataRole.DisplayRole or self._margins[cell] == np.inf:
            return None
        return f"{self._values[cell]:.10g}".replace("-", "−")

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._titles[section] if wanted else None
