"""Every iteration as a row of numbers, to set beside the output of one's own loop."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtWidgets import QTableView

from gdstudio.descent.dataset import Floats
from gdstudio.descent.fused import GRADIENT, THETA
from gdstudio.descent.plan import is_landscape
from gdstudio.descent.run import History, Run
from gdstudio.descent.value_types import number_text
from gdstudio.message import noop
from gdstudio.state.background import Slow, Steps
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.state.tracks import in_pieces
from gdstudio.ui.plots.section import units_name
from gdstudio.ui.style.rounding import SHORTEST
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import Line, column
from gdstudio.ui.tables.sheet import RIGHT, Sheet

_PAGE = 2_000  # iterations up to the playhead; the timeline reaches the rest
_FAST_PAGE = 8
_SCREENFUL = 30
_PAGE_WORK, _SCREENFUL_WORK = 5e7, 7e8  # nanoseconds or so


class _Page(NamedTuple):
    run: Run
    history: History
    losses: Floats


def _paging(run: Run, k: int, count: int) -> Steps[_Page]:
    history = run.stretch(k + 1 - count, count)
    losses = yield from in_pieces(run.objective.loss, history.thetas, run.objective.cost)
    return _Page(run, history, losses)


def _headings(run: Run) -> list[str]:
    symbols = run.objective.symbols
    if run.objective.convex:
        slopes = [symbol.replace("θ", "g") for symbol in symbols]
    else:
        slopes = [f"∂J/∂{name}" if run.plan.deterministic else f"g[{name}]" for name in symbols]
    k, loss = tr("iteration") if "k" in symbols else "k", tr("loss") if "J" in symbols else "J"
    return [k, tr("rows"), *symbols, loss, *slopes]


class _Model(QAbstractTableModel):
    def __init__(self, parent: Sheet) -> None:
        super().__init__(parent)
        self._sheet = parent
        self.page: _Page | None = None
        self.headings: list[str] = []
        self.number_width = 0
        self._rows: dict[int, list[str]] = {}

    def show(self, page: _Page | None) -> None:
        self.beginResetModel()
        self.page, self._rows = page, {}
        self.headings = _headings(page.run) if page else []
        self.endResetModel()

    def row(self, row: int, exact: bool = False) -> list[str]:
        from gdstudio.data.exports import rows_text

        assert self.page
        run, history, losses = self.page
        k, state = int(history.iterations[row]), history.states[row]
        values = [*state[THETA], float(losses[row]), *state[GRADIENT]]
        size = len(state[THETA])
        texts = [number_text(value) if exact else self._sheet.fitted(value, 7, self.number_width) for value in values]
        if not k:
            texts[-size:] = [""] * size
        rows = rows_text(run, k) if run.plan.sampled or not k else tr("all")
        if is_landscape(run.objective):
            rows = ""
        if exact:
            return [str(k), rows, *texts]
        return [f"{k:,}", rows if len(rows) < 14 else rows[:12].rpartition(" ")[0] + " …", *texts]

    def rowCount(self, parent: Any = None) -> int:
        return len(self.page.losses) if self.page else 0

    def columnCount(self, parent: Any = None) -> int:
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.headings[section] if shown else None

    def data(self, index: Any, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            if index.row() not in self._rows:
                self._rows[index.row()] = self.row(index.row())
            return self._rows[index.row()][index.column()]
        return RIGHT if role == Qt.ItemDataRole.TextAlignmentRole else None


class Iterations(Sheet):
    key, title = "iterations", noop("Iterations")

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self.adopt(QTableView())
        self.model = _Model(self)
        self.table.setModel(self.model)
        self._shown: tuple[object, ...] = ()
        self._page: Slow[_Page] = self.slow()
        self._remark = Line()
        self._remark.set_font(look.font(0.92))
        layout = column(self.table, self._remark, spacing=2)
        layout.setContentsMargins(look.px(8), 0, look.px(8), look.px(4))
        self.setLayout(layout)

    def refresh(self) -> None:
        if not self.frame.runners:
            self._shown = ()
            self.model.show(None)
            self._remark.set_text("", self.look.muted)
            return
        run, k = self.frame.current.run, self.frame.current.k
        hurried = self.frame.fast or self.frame.request.dragging
        work = run.cost + run.objective.cost + run.objective.size**2
        affordable = max(int(_PAGE_WORK / work), min(int(_SCREENFUL_WORK / work), _SCREENFUL), 2)
        count = min(k + 1, affordable, _FAST_PAGE if hurried else _PAGE)
        page = self._page.ask((run, k, count), partial(_paging, run, k, count), count * work, run.objective)
        if self._shown == (shown := (id(page), self.width())):
            return
        self._shown = shown
        self.model.show(page)
        if page:
            self._lay_out(page.run)
        self.table.scrollToBottom()
        units = units_name(run.objective, run.objective.units)
        remark = tr("{units}; g is what led to k", units=units)
        if not run.objective.convex:
            remark = tr("Each row's gradient is the one that led to it")
        self._remark.set_text(remark, self.look.muted)

    def _lay_out(self, run: Run) -> None:
        """The widths do not depend on the numbers, so that they hold still while the run plays."""
        first = self.column_width(self.model.headings[0], f"{max(run.plan.max_iterations, self.frame.current.k):,}")
        second = 0
        if run.plan.sampled:
            second = self.column_width(tr("rows"), "88888888888 …" if run.plan.batch_size > 1 else "8888888")
        elif not (self.narrow or is_landscape(run.objective)):  # it only says "all"
            second = self.column_width(tr("rows"), tr("all"))
        count, room = len(self.model.headings) - 2, self.room - first - second
        if room // count < self.column_width(SHORTEST):  # it must scroll, so as many as fit at their ease
            count = max(room // self.column_width("−888.888"), 1)
        self.model.number_width = width = max(room // count, self.column_width(SHORTEST))
        self.table.setColumnHidden(1, not second)
        for index in range(len(self.model.headings)):
            self.table.setColumnWidth(index, {0: first, 1: second}.get(index, width))

    def printed_rows(self) -> range:
        return range(self.model.rowCount())[-_FAST_PAGE:]

    def cells(self, rows: Sequence[int]) -> list[list[str]]:
        return [self.model.row(row, exact=True) for row in rows]
