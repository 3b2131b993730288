"""A view that is a read-only table, whose cells can be copied."""

import html
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFontMetrics, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QStyledItemDelegate, QTableView

from gdstudio.state.language import tr, translate
from gdstudio.ui.style.rounding import fitted
from gdstudio.ui.views.view import Commands, View

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter
_PADDING = 9
_PRINTED = 24  # rows in a picture


def unbroken(text: str) -> str:
    """So that a line does not wrap within α = 0.1."""
    return text.replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}")


class _Cell(QStyledItemDelegate):
    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self._table = table

    def displayText(self, value: Any, locale: Any) -> str:
        return unbroken(str(value))

    def initStyleOption(self, option: Any, index: Any) -> None:
        """A number that is partly scrolled out of sight would read as another, so it waits until all of it shows."""
        super().initStyleOption(option, index)
        left = self._table.columnViewportPosition(index.column())
        right = left + self._table.columnWidth(index.column())
        if index.column() and (left < 0 or right > self._table.viewport().width()):
            option.text = ""


class Sheet(View):
    wordy = True
    table: QTableView

    def adopt(self, table: QTableView) -> None:
        self.table, look = table, self.look
        table.setAccessibleName(translate(self.title))
        table.setFont(look.font())
        table.setItemDelegate(_Cell(table))
        table.horizontalScrollBar().valueChanged.connect(self._repaint)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setTabKeyNavigation(False)
        table.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        table.setFocusPolicy(Qt.FocusPolicy.NoFocus if look.projecting else Qt.FocusPolicy.StrongFocus)
        table.setMinimumSize(10, 10)
        table.verticalHeader().hide()
        table.verticalHeader().setMinimumSectionSize(1)
        table.verticalHeader().setDefaultSectionSize(QFontMetrics(look.font()).height() + look.px(5))
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        table.horizontalHeader().setDefaultAlignment(RIGHT)
        table.horizontalHeader().setHighlightSections(False)
        table.horizontalHeader().setSectionsClickable(False)
        table.doubleClicked.connect(self.double_clicked)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(self._menu)

    @property
    def narrow(self) -> bool:
        return self.width() < self.look.px(520)

    @property
    def room(self) -> int:
        """The width that the columns share, whether or not there is a scroll bar beside them."""
        return self.width() - self.look.px(27)

    def column_width(self, *texts: str) -> int:
        """Of a column that holds any of these."""
        return max(map(QFontMetrics(self.look.font()).horizontalAdvance, texts)) + self.look.px(_PADDING)

    def fitted(self, value: float, digits: int, column_width: int) -> str:
        return fitted(value, digits, QFontMetrics(self.look.font()), column_width - self.look.px(_PADDING))

    def _repaint(self) -> None:
        self.table.viewport().update()

    def commands(self) -> Commands:
        return [(tr("Copy Table"), self.copy)]

    @property
    def headings(self) -> list[str]:
        model = self.table.model()
        return [str(model.headerData(column, Qt.Orientation.Horizontal)) for column in range(model.columnCount())]

    def printed_rows(self) -> range:
        return range(min(self.table.model().rowCount(), _PRINTED))

    def page(self) -> str:
        def line(cells: Sequence[str], style: str = "") -> str:
            style = f"white-space: nowrap; padding: {self.look.px(2)}px {self.look.px(6)}px; {style}"
            aligned = zip(["left", *["right"] * len(cells)], map(html.escape, cells), strict=False)
            return (
                "<tr>" + "".join(f'<td align="{side}" style="{style}">{text}</td>' for side, text in aligned) + "</tr>"
            )

        rows, total = self.printed_rows(), self.table.model().rowCount()
        heading = line(self.headings, f"color: {self.look.muted}; border-bottom: 1px solid {self.look.border}")
        body = "".join(map(line, Sheet.cells(self, rows)))
        if rows.stop < total:
            body += line(["…"])
        return f'<table width="100%" cellspacing="0" style="border-collapse: collapse">{heading}{body}</table>'

    def cells(self, rows: Sequence[int]) -> list[list[str]]:
        model = self.table.model()
        return [[model.index(row, column).data() or "" for column in range(model.columnCount())] for row in rows]

    def copy(self) -> None:
        """The selected rows if there are several, or else all, with their headings."""
        from gdstudio.data.clipboard import copy_text
        from gdstudio.data.table import Table

        model = self.table.model()
        rows = sorted(index.row() for index in self.table.selectionModel().selectedRows())
        cells = self.cells(rows if len(rows) > 1 else range(model.rowCount()))
        names = self.headings
        table = Table.blank(names, 0).with_cells(0, 0, [[cell.replace("−", "-") for cell in row] for row in cells])
        QApplication.clipboard().setText(copy_text(table, [range(len(cells))], range(len(names)), header=True))

    def _menu(self, point: QPoint) -> None:
        self.menu_wanted.emit(self.table.viewport().mapToGlobal(point), self.commands())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()
