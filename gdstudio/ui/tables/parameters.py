"""Each θ on its way to the exact answer, the quality of the fit, and a prediction for typed values."""

import time
from collections.abc import Hashable, Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QContextMenuEvent, QFontMetrics, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication

from gdstudio.descent.plan import is_landscape
from gdstudio.message import DIGITS, noop, number
from gdstudio.state.language import tr, translate
from gdstudio.state.player import Player
from gdstudio.ui.plots.points import has_points
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import column
from gdstudio.ui.tables.bar_table import BarTable
from gdstudio.ui.tables.bars import Bars, Rows
from gdstudio.ui.tables.coefficients import SORTS, Coefficients
from gdstudio.ui.tables.confusion import ConfusionTable
from gdstudio.ui.tables.grid import Grid, grown, headings
from gdstudio.ui.tables.predictor import Predictor
from gdstudio.ui.tables.scores import ScoreTable, scores_of
from gdstudio.ui.views.saved import flag, one_of
from gdstudio.ui.views.view import GUESS, Option, View

_READING_SECONDS = 0.15  # between changes of the digits, while they run too fast to read
_LEAST_ROWS = 4  # the Predict strip gives way to them
_ROOM_FOR_BARS = 6  # lines, short of which the confusion counts give way to the accuracy alone
_NARROWEST = 330  # pixels at the usual type size, for a row with a name, a bar and two numbers


class Parameters(View):
    key, title = "parameters", noop("Parameters")
    sort, reverse = one_of("sort", "auto", *SORTS), flag("reverse")

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self.table, self.scores, self.predictor = BarTable(look), ScoreTable(look), Predictor(look, self)
        self.confusion = ConfusionTable(look)
        self.confusion.hide()
        self.table.setAccessibleName(translate(self.title))
        self.table.heading_clicked.connect(self._sort_by)
        self.predictor.rebuilt.connect(self.rebuilt)
        self.predictor.setVisible(player is not None)
        self._layout = column(self.table, self.scores, self.confusion, self.predictor, spacing=look.px(3))
        self._layout.setContentsMargins(look.px(8), 0, look.px(8), look.px(4))
        self.setLayout(self._layout)
        self._arranged: Hashable = None
        self._read, self._read_at = np.empty(0), 0.0  # the θ whose digits are on show, and since when
        self._catch_up = QTimer(self, singleShot=True, interval=round(1500 * _READING_SECONDS))
        self._catch_up.timeout.connect(self.refresh)

    def refresh(self) -> None:
        frame = self.frame
        if not frame.runners:
            self._arranged = None
            self.table.show_bars(None)
            self.scores.show_scores([])
            self.confusion.hide()
            if not has_points(frame):
                self.predictor.hide()
            self.predictor.show_frame(frame)
            return
        runner, bars = frame.current, self.table.bars
        hurried = frame.fast and self.player and bars and bars.rows.coefficients.run is runner.run
        if hurried and time.monotonic() - self._read_at < _READING_SECONDS:
            self._catch_up.start()
        else:
            self._catch_up.stop()
            self._read, self._read_at = runner.theta, time.monotonic()
            if is_landscape(frame.objective):
                self.scores.show_scores([])
            else:
                self.scores.show_scores(scores_of(frame.objective, runner.theta))
                self.confusion.show_fit(frame.objective, runner.theta)
                self.predictor.show_frame(frame)
        state = (
            runner.run,
            runner.run.plan,
            runner.verdict is None,
            runner.color,
            self.secret,
            GUESS.of(self.views),
            self.sort,
            self.reverse,
        )
        sorted_at = runner.k if self.sort == "now" and not frame.request.moving else None
        reach = self._coefficients().scale_so_far(runner.trail(most=120)[1]) if self.secret else None
        if (arranged := (state, reach, frame.request.moving, sorted_at, self.size().toTuple())) != self._arranged:
            self._arranged = arranged
            self._arrange()
        self.table.show_theta(runner.theta, self._read)

    def _coefficients(self) -> Coefficients:
        run, known = self.frame.current.run, self.table.bars.rows.coefficients if self.table.bars else None
        return (
            known if known and (known.plan, known.secret) == (run.plan, self.secret) else Coefficients(run, self.secret)
        )

    def _arrange(self) -> None:
        runner, before = self.frame.current, self.table.bars.rows if self.table.bars else None
        coefficients = self._coefficients()
        same_run = before and before.coefficients is coefficients
        grid = self._grid(coefficients)
        guessing = GUESS.of(self.views)
        sort, reverse = self.sort, self.reverse
        if sort == "auto":
            crowded = grid.visible < len(coefficients.names)
            sort, reverse = "standardized" if crowded and not (guessing or coefficients.local) else "parameter", False
        elif (self.secret and sort in ("standardized", "exact")) or (sort == "exact" and not coefficients.solved):
            sort, reverse = "parameter", False
        order, color = coefficients.order(sort, reverse, runner.theta), self.look.run(runner.color)
        trail = runner.trail(whole=not self.secret, most=120)[1]
        scale = coefficients.scale_so_far(trail) if self.secret else coefficients.scale(trail, symmetric=guessing)
        rows = Rows(coefficients, scale, order, sort, reverse, color, self.secret)
        if before and before.coefficients.names == coefficients.names:
            if self.frame.request.moving and (before.sort, before.reverse) == (sort, reverse):
                rows = replace(rows, order=before.order)
            if not self.secret and (self.frame.request.dragging or (same_run and self.frame.request.moving)):
                rows = replace(rows, scale=before.scale)
        self.table.show_bars(Bars(rows, grid))
        self.options_changed.emit()

    @property
    def _quality(self) -> ScoreTable | ConfusionTable:
        return self.scores if self.confusion.isHidden() else self.confusion

    def _grid(self, coefficients: Coefficients) -> Grid:
        look, count = self.look, len(coefficients.names)
        classes = coefficients.objective.design.dataset.classes
        if (share := self.width() / look.px(_NARROWEST)) < 1:
            look = replace(look, size=max(int(look.size * share), 8), least=0)
        elif self.player:  # a figure keeps to the type size that was asked for
            look = grown(look, self.size(), count + 5 + (self.confusion.lines if classes else 0))
        line = QFontMetrics(look.font()).height()
        self.scores.arrange(look, spare_lines=self.height() / line - 1.3 * count - 5)
        self.confusion.arrange(look)
        counted = bool(classes) and self.height() / line >= self.confusion.lines + _ROOM_FOR_BARS
        self.confusion.setVisible(counted)
        fitted = not is_landscape(coefficients.objective)
        self.scores.setVisible(fitted and not counted)
        room = (self.height() - self._quality.height() - self.predictor.height()) / line
        self.predictor.setVisible(fitted and self.player is not None and room >= min(count, _LEAST_ROWS) + 2.7)
        self._layout.activate()
        grid = Grid(coefficients, self.table.size(), look)
        if grid.visible < count and self.player:
            scroll_bar = QSize(self.table.verticalScrollBar().sizeHint().width() + look.px(3), 0)
            return Grid(coefficients, self.table.size() - scroll_bar, look)
        return grid

    def options(self) -> list[Option]:
        known = self.table.bars.rows.coefficients if self.table.bars else None
        if not (self.table.bars and known) or known.local or len(known.objective.design.terms) < 2:
            return []
        choices = {
            "parameter": tr("In the model's order"),
            "standardized": tr("Strongest first"),
            "now": tr("By θ now"),
            "exact": tr("By exact θ"),
            "mean": tr("By mean"),
            "deviation": tr("By deviation"),
        }
        rows = self.table.bars.rows
        if not rows.coefficients.solved:
            del choices["exact"]
        brief = tr("Weakest first") if rows.reverse and rows.sort == "standardized" else ""
        return [Option("sort", tr("Sort"), rows.sort, choices, tr("A click on a heading sorts too."), brief)]

    def choose(self, name: str, value: str) -> None:
        if name == "sort":
            super().choose("reverse", "no")
        super().choose(name, value)
        self.table.verticalScrollBar().setValue(0)

    def _sort_by(self, heading: str) -> None:
        """A second click turns the order round."""
        bars = self.table.bars
        again = bars and bars.rows.sort == heading and not bars.rows.reverse
        self.choose("sort", heading)
        if again:
            self.choose("reverse", "yes")

    def cells(self, places: Sequence[int]) -> list[list[str]]:
        """Of those rows from the top, under the `headings`, of which a formula has only the first three."""
        assert self.table.bars
        rows, theta = self.table.bars.rows, self.frame.current.theta
        known = rows.coefficients
        exact = np.where(self.secret or not known.solved, np.nan, known.exact)
        columns = (
            known.objective.units.to_data(theta),
            exact,
            known.standardized(theta),
            known.means,
            known.deviations,
        )
        kept = columns[:2] if known.local else columns
        return [[known.names[j], *(number(values[j], DIGITS) for values in kept)] for j in rows.order[list(places)]]

    def copy(self) -> None:
        from gdstudio.data.clipboard import copy_text
        from gdstudio.data.table import Table

        if not self.table.bars:
            return
        names, places = list(headings(self.table.bars.rows.coefficients).values()), range(self.frame.objective.size)
        cells = [["" if cell == "–" else cell.replace("−", "-") for cell in row] for row in self.cells(places)]
        names = names[: len(cells[0])]
        table = Table.blank(names, 0).with_cells(0, 0, cells)
        QApplication.clipboard().setText(copy_text(table, [places], range(len(names)), header=True))

    def export(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for part in (self.table, self._quality):
            painter.save()
            painter.translate(part.pos())
            part.export(painter)
            painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos(), [(tr("Copy Table"), self.copy)])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()
