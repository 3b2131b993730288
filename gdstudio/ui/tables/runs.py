"""The runs side by side. A pinned one can be hidden, made current or removed."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from gdstudio.descent.plan import is_landscape
from gdstudio.message import noop, number
from gdstudio.state.frame import Runner
from gdstudio.state.language import say, tr, translate
from gdstudio.state.player import Player
from gdstudio.ui.plots.canvas import draw_shape, run_shape
from gdstudio.ui.plots.points import has_points
from gdstudio.ui.style.theme import Look, blend, readable
from gdstudio.ui.style.widgets import as_tip, button, column, configured, row
from gdstudio.ui.tables.sheet import LEFT, RIGHT, Sheet, unbroken
from gdstudio.ui.views.view import Commands

_VERDICT, _K, _ROWS, _LOSS, _DISTANCE = range(1, 6)  # the columns after the name
_INDENT = 42  # room in the first column for a check box and an icon
_WIDEST = "8.888e88"  # a longer number is rounded
_VERDICTS = {
    "converged": noop("converged"),
    "unfinished": noop("unfinished"),
    "noise-floor": noop("noise floor"),
    "no-minimum": noop("no minimum"),
    "saddle": noop("stalled"),
    "diverged": noop("diverged"),
}


def _distance(runner: Runner) -> str:
    """On a landscape it is the plain distance, as on the map."""
    if not (minimum := runner.run.plan.minimum):
        return "–"
    plain = is_landscape(runner.run.objective)
    return number(math.dist(runner.theta, minimum.theta) if plain else float(minimum.gap(runner.theta)), 2)


class Runs(Sheet):
    key, title = "runs", noop("Runs")

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self.grid = configured(QTableWidget(), selectionMode=QTableWidget.SelectionMode.SingleSelection)
        self.adopt(self.grid)
        self.grid.setWordWrap(True)
        self.grid.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.grid.setIconSize(QSize(look.px(13), look.px(13)))
        self._pins: list[int | None] = []  # of each row
        self._icons: dict[int, QIcon] = {}
        self.make_current = button(tr("Make Current"), tr("Let the controls change the selected run"))
        self.remove = button(tr("Remove"), tr("Remove the selected run"))
        self.make_current.clicked.connect(self._make_current)
        self.remove.clicked.connect(self._remove)
        self.grid.itemSelectionChanged.connect(self._enable)
        self.grid.itemChanged.connect(self._checked)
        layout = column(self.grid)
        if player and not look.projecting:
            layout.addLayout(row(None, self.make_current, self.remove))
        layout.setContentsMargins(look.px(8), 0, look.px(8), look.px(6))
        self.setLayout(layout)

    def refresh(self) -> None:
        frame = self.frame
        runners = sorted(frame.runners, key=lambda runner: runner.color)
        rows = [self._row(runner) for runner in runners] + [[say(error), *[""] * 5] for _, error in frame.pin_errors]
        self._pins = [runner.pin for runner in runners] + [pin for pin, _ in frame.pin_errors]
        self.grid.blockSignals(True)
        local = not all(runner.run.objective.convex for runner in runners)
        distance = tr("distance to minimum") if local else tr("distance to answer")
        self._fill([tr("run"), tr("verdict"), tr("iteration"), tr("rows"), tr("loss"), distance], rows)
        for index, cells in enumerate(rows):
            item, runner = self.grid.item(index, 0), runners[index] if index < len(runners) else None
            assert item
            item.setToolTip(as_tip(cells[0]))
            if verdict := self.grid.item(index, _VERDICT):
                verdict.setForeground(QColor(self._verdict_color(self._kind(runner) if runner else "")))
            item.setIcon(self._icon(runner.color) if runner else QIcon())
            item.setFont(self.look.font(bold=runner is not None and runner.pin is None))
            item.setCheckState(Qt.CheckState.Unchecked if not runner or runner.hidden else Qt.CheckState.Checked)
        distance_tip = tr("How far θ is from the exact answer")
        if local:
            distance_tip = tr("How far θ is from the run's own local minimum")
        for index, tip in ((_K, tr("Iterations")), (_ROWS, tr("rows processed")), (_DISTANCE, distance_tip)):
            if heading := self.grid.horizontalHeaderItem(index):
                heading.setToolTip(tip)
        self.grid.blockSignals(False)
        self._enable()

    def _kind(self, runner: Runner) -> str:
        return runner.verdict.kind if runner.verdict and runner.ended and not self.secret else ""

    def _row(self, runner: Runner) -> list[str]:
        loss, width = self.frame.loss_of(runner, runner.theta), self.column_width(_WIDEST)
        return [
            say(runner.name),
            translate(_VERDICTS.get(self._kind(runner), "")),
            self.fitted(runner.k, 7, width),
            self.fitted(runner.run.plan.rows_processed(runner.k), 7, width),
            "–" if loss is None else self.fitted(float(loss), 4, width),
            "?" if self.secret else _distance(runner),
        ]

    def _verdict_color(self, kind: str) -> str:
        """Readable on a selected row too."""
        look = self.look
        color = {"converged": look.best, "diverged": look.danger}.get(kind, look.warning)
        return readable(color, blend(look.card, look.accent, 0.2).name()).name()

    def _fill(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        """The first column is text, and the rest are numbers."""
        self.grid.setRowCount(len(rows))
        self.grid.setColumnCount(len(headings))
        self.grid.setHorizontalHeaderLabels(headings)
        if heading := self.grid.horizontalHeaderItem(0):
            heading.setTextAlignment(LEFT)
        for y, cells in enumerate(rows):
            for x, text in enumerate(cells):
                if not (item := self.grid.item(y, x)):
                    item = QTableWidgetItem()
                    item.setTextAlignment(RIGHT if x else LEFT)
                    self.grid.setItem(y, x, item)
                item.setText(text)
        self._size_columns(headings, [cells[0] for cells in rows])

    def _size_columns(self, headings: Sequence[str], names: Sequence[str]) -> None:
        """The widths do not depend on the numbers, so they hold still. Columns that do not fit are left out."""
        bold, margin = QFontMetrics(self.look.font(bold=True)), self.look.px(_INDENT) + self.look.px(8)
        widths = {index: self.column_width(headings[index], _WIDEST) for index in (_K, _ROWS, _LOSS, _DISTANCE)}
        widths[_VERDICT] = self.column_width(headings[_VERDICT], *map(translate, _VERDICTS.values()))
        whole = max(map(bold.horizontalAdvance, names), default=0) + margin
        parts = [part for name in names for part in name.split(translate(", "))]
        wrapped = min(max(map(bold.horizontalAdvance, parts), default=0) + margin + self.look.px(6), whole)
        sampled = any(runner.run.plan.sampled for runner in self.frame.runners)
        answered = self.secret or any(runner.run.plan.minimum for runner in self.frame.runners)
        # In batch descent, rows only follow k.
        extras = (_DISTANCE, _ROWS) if sampled or not answered else (_ROWS, _DISTANCE)
        if not has_points(self.frame):
            del widths[_ROWS]
        for index in [index for index in (*extras, _LOSS, _K) if index in widths]:
            wanted = whole if index in extras else min(wrapped, self.look.px(200))
            if wanted + sum(widths.values()) > self.room or (index == _DISTANCE and not answered):
                del widths[index]
        spare = max(self.room - whole - sum(widths.values()), 0) // (len(widths) + 1)
        widths = {index: width + spare for index, width in widths.items()}
        widths[0] = max(self.room - sum(widths.values()), margin)
        for index in range(len(headings)):
            self.grid.setColumnHidden(index, index not in widths)
            if index in widths:
                self.grid.setColumnWidth(index, widths[index])
        room = QRect(0, 0, widths[0] - margin + 1, 0)
        for index, name in enumerate(names):
            metrics = QFontMetrics(self.look.font(bold=self._pins[index] is None))
            lines = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, unbroken(name))
            self.grid.setRowHeight(index, lines.height() + self.look.px(5))

    def _icon(self, color: int) -> QIcon:
        if color not in self._icons:
            pixmap = QPixmap(64, 64)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_shape(painter, QPointF(32, 32), run_shape(color), 24, self.look.run(color), self.look.card, 0)
            self._icons[color] = QIcon(pixmap)
        return self._icons[color]

    def _pin(self, row: int) -> int | None:
        """None for the current run, and while the table lags behind the document."""
        fresh = self.player and self.player.document.pins == self.frame.request.pins
        return self._pins[row] if fresh and 0 <= row < len(self._pins) else None

    @property
    def _selected(self) -> int | None:
        return self._pin(self.grid.currentRow()) if self.grid.selectionModel().hasSelection() else None

    def _enable(self) -> None:
        for each in (self.make_current, self.remove):
            each.setEnabled(self._selected is not None)

    def _checked(self, item: QTableWidgetItem) -> None:
        if self.player and (pin := self._pin(item.row())) is not None:
            self.player.document.hide_pin(pin, item.checkState() == Qt.CheckState.Unchecked)
        else:
            self.refresh()  # the current run is always on show

    def _make_current(self) -> None:
        if self.player and (pin := self._selected) is not None:
            self.player.document.make_current(pin)

    def _remove(self) -> None:
        if self.player and (pin := self._selected) is not None:
            self.player.document.unpin(pin)

    def commands(self) -> Commands:
        if self._selected is None:
            return super().commands()
        return [(tr("Make Current"), self._make_current), (tr("Remove"), self._remove), *super().commands()]
