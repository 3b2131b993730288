"""Draws the table of θ: a row for each, with its standardized value as a bar that moves toward a mark."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.message import number
from gdstudio.state.language import tr
from gdstudio.ui.plots.axis import Axis
from gdstudio.ui.style.theme import blend, readable
from gdstudio.ui.tables.coefficients import Coefficients, Scale
from gdstudio.ui.tables.grid import Grid, fitted, headings
from gdstudio.ui.tables.sheet import CENTER, LEFT, RIGHT


@dataclass(frozen=True, eq=False)
class Rows:
    """All that the picture shows but θ itself."""

    coefficients: Coefficients
    scale: Scale
    order: Indices
    sort: str
    reverse: bool
    color: str
    secret: bool

    @property
    def marked(self) -> bool:
        """There is an exact answer, and it may be shown."""
        return self.coefficients.solved and not self.secret


class Bars:
    """Each `draw_` method paints a part that changes at its own pace. `shown` is the θ of each row, from the top."""

    def __init__(self, rows: Rows, grid: Grid) -> None:
        self.rows, self.grid, self._look = rows, grid, grid.look
        self._ink = readable(rows.color, grid.look.card)
        self._span = grid.columns["bars"]
        self._thickness = min(max(0.62 * grid.line, (0.3 if grid.tall else 0.45) * grid.row_height), 3 * grid.line)
        self.ticks = self._spaced_ticks()

    def x_of(self, value: float) -> float:
        low, high, _ = self.rows.scale
        return self._span.left() + (min(max(value, low), high) - low) / (high - low) * self._span.width()

    def _spaced_ticks(self) -> list[tuple[float, str]]:
        measure, span = self.grid.small_metrics.horizontalAdvance, self._span
        for most in range(min(max(int(span.width() / self._look.px(50)), 4), 8), 0, -1):
            ticks = [(self.x_of(at), text) for at, text in Axis("").ticks(*self.rows.scale[:2], most)]
            room = max((measure(text) for _, text in ticks), default=0) + self._look.px(8)
            if len(ticks) < 2 or ticks[1][0] - ticks[0][0] >= room:
                return ticks
        return [(self.x_of(0), "0")]

    def _apart(self, j: int) -> bool:
        """It is an intercept on a scale of its own."""
        return j == 0 and self.rows.scale.shrink != 1

    # ── What holds still ──

    def draw_backdrop(self, painter: QPainter, shown: list[int]) -> None:
        self._draw_headings(painter)
        self._draw_axis(painter, shown)
        self._draw_notes(painter)
        rows, grid, look = self.rows, self.grid, self._look
        coefficients = rows.coefficients
        for place, j in enumerate(shown):
            self._draw_name(painter, place, j)
            if coefficients.solved:
                exact = "?" if rows.secret else number(coefficients.exact[j], grid.digits)
                _write(painter, exact, grid.cell("exact", place), look.best, grid.font, RIGHT)
            for column, values in (("mean", coefficients.means), ("deviation", coefficients.deviations)):
                if column in grid.columns and math.isfinite(values[j]):
                    _write(painter, number(values[j]), grid.cell(column, place), look.muted, grid.font, RIGHT)

    def draw_remainder(self, painter: QPainter, place: int, count: int) -> None:
        """For a picture, which cannot scroll."""
        box = self.grid.cell("parameter", place)
        box.setRight(max(box.right(), self.x_of(0)))
        _write(painter, tr("+ {n} more", n=count), box, self._look.muted, self.grid.small, LEFT)

    def _draw_headings(self, painter: QPainter) -> None:
        grid, look, titles = self.grid, self._look, headings(self.rows.coefficients)
        for column, box in grid.columns.items():
            sort = "standardized" if column == "bars" else column
            color = {"now": self._ink, "exact": QColor(look.best)}.get(column, QColor(look.muted))
            sorted_by = sort == self.rows.sort and (sort != "parameter" or self.rows.reverse)
            arrow = look.px(11) if sorted_by else 0
            if column == "parameter" and grid.metrics.horizontalAdvance(titles[sort]) + arrow > box.width():
                titles[sort] = "θ"
            width = grid.metrics.horizontalAdvance(titles[sort])
            leftward = column in ("parameter", "bars")
            _write(painter, titles[sort], box, color, grid.font, LEFT if leftward else RIGHT)
            if arrow:
                x = box.left() + width + 0.6 * arrow if leftward else box.right() - width - 0.6 * arrow
                y, half = box.center().y(), 0.3 * arrow
                rise = 0.7 * (half if self.rows.reverse and sort != "parameter" else -half)
                _fill(painter, color, (x - half, y + rise), (x + half, y + rise), (x, y - rise))
        self._rule(painter, grid.top - look.unit, look.border)

    def _draw_notes(self, painter: QPainter) -> None:
        """What the marks are and which units the numbers have, each where there is room to say so."""
        grid, look = self.grid, self._look
        measure, units = grid.small_metrics.horizontalAdvance, tr("in the data's units")
        right = grid.columns.get("exact", grid.columns["now"]).right()
        box = QRectF(0, grid.bottom + look.unit, right, grid.small_metrics.height())
        last, text = self.ticks[-1] if self.ticks else (0, "")
        local = self.rows.coefficients.local
        if not local and last + measure(text) / 2 + look.px(10) + measure(units) < box.right():
            _write(painter, units, box, look.muted, grid.small, RIGHT)
        first, text = self.ticks[0] if self.ticks else (box.right(), "")
        if not self.rows.marked or grid.tall:
            return
        keys = (tr("local minimum"),) if local else (tr("exact answer"), tr("exact"))
        if key := next((key for key in keys if look.px(18) + measure(key) < first - measure(text) / 2), ""):
            mark = QRectF(look.px(2), box.top() + look.px(2), 2.4 * look.unit, box.height() - look.px(3))
            painter.fillRect(mark, QColor(look.best))
            _write(painter, key, box.translated(look.px(9), 0), look.best, grid.small, LEFT)

    def _rule(self, painter: QPainter, y: float, color: str) -> None:
        right = max(box.right() for box in self.grid.columns.values())
        painter.fillRect(QRectF(0, round(y), right, max(self._look.px(1), 1)), QColor(color))

    def _draw_axis(self, painter: QPainter, shown: list[int]) -> None:
        grid, look = self.grid, self._look
        # The ticks' lines stop short of an intercept that they do not measure. It is the first row or the last.
        top = grid.top + (grid.row_height if shown and self._apart(shown[0]) else 0)
        bottom = grid.bottom - (grid.row_height if len(shown) > 1 and self._apart(shown[-1]) else 0)
        thin = max(look.px(1), 1)
        for place in range(1, len(shown)):
            self._rule(painter, grid.top + place * grid.row_height, look.grid)
        for x, text in self.ticks:
            painter.fillRect(QRectF(round(x - thin / 2), top, thin, bottom - top), QColor(look.border))
            box = QRectF(x - look.px(60), grid.bottom + look.unit, look.px(120), grid.small_metrics.height())
            _write(painter, text, box, look.muted, grid.small, CENTER)
        zero = QRectF(round(self.x_of(0) - thin / 2), grid.top, thin, grid.bottom - grid.top)
        painter.fillRect(zero, QColor(look.muted))

    def _draw_name(self, painter: QPainter, place: int, j: int) -> None:
        grid, coefficients = self.grid, self.rows.coefficients
        box = grid.cell("parameter", place)
        name = grid.metrics.elidedText(coefficients.names[j][:200], Qt.TextElideMode.ElideMiddle, box.width())
        mean, deviation = coefficients.means[j], coefficients.deviations[j]
        if grid.tall and "mean" not in grid.columns and math.isfinite(mean):
            facts = [tr("mean {value:3}", value=mean), tr("deviation {value:3}", value=deviation)]
            if max(map(grid.small_metrics.horizontalAdvance, facts)) <= box.width() + grid.gap / 2:
                box.translate(0, -grid.small_metrics.height())
                for line, fact in enumerate(facts, 1):
                    below = box.translated(0, self._look.px(2) + line * grid.small_metrics.height())
                    _write(painter, fact, below, self._look.muted, grid.small, LEFT)
        _write(painter, name, box, self._look.text, grid.font, LEFT)

    # ── What moves ──

    def draw_digits(self, painter: QPainter, shown: list[int], theta: Floats) -> None:
        grid = self.grid
        values = self.rows.coefficients.objective.units.to_data(theta)
        for place, j in enumerate(shown):
            box = grid.cell("now", place)
            text = fitted(float(values[j]), grid.digits, box.width(), grid.metrics.horizontalAdvance)
            _write(painter, text, box, self._ink, grid.font, RIGHT)

    def draw_bars(self, painter: QPainter, shown: list[int], theta: Floats, read: Floats) -> None:
        """`read` is the θ whose digits are on show, which may lag behind the bars."""
        rows, grid, look = self.rows, self.grid, self._look
        values, labels = rows.coefficients.standardized(theta), rows.coefficients.standardized(read)
        labels = np.where(np.abs(labels) < rows.coefficients.noise, 0, labels)
        mark = QPen(QColor(look.best), 2.4 * look.unit, c=Qt.PenCapStyle.FlatCap)
        halo = QPen(QColor(look.card), 4.4 * look.unit, c=Qt.PenCapStyle.FlatCap)  # for eyes to which the two are alike
        reach = min(self._thickness / 2 + look.px(4), grid.row_height / 2 - look.unit)
        for place, j in enumerate(shown):
            y = grid.top + (place + 0.5) * grid.row_height
            shrink = rows.scale.shrink if self._apart(j) else 1
            zeroed = bool(rows.coefficients.objective.corners[j]) and not values[j]
            if not zeroed and not math.isnan(value := float(values[j]) / shrink):
                self._draw_bar(painter, y, value, self._apart(j))
                if grid.tall:
                    self._draw_value(painter, y - reach, self.x_of(value), float(labels[j]), self._apart(j))
            if rows.marked:
                x = self.x_of(float(rows.coefficients.marks[j]) / shrink)
                for pen in (halo, mark):
                    painter.setPen(pen)
                    painter.drawLine(QLineF(x, y - reach, x, y + reach))
                if grid.tall and not rows.coefficients.local:  # its column has the same number
                    exact = tr("exact {value}", value=float(rows.coefficients.marks[j]))
                    self._draw_label(painter, exact, x, y + reach, look.best)
            if zeroed:
                self._draw_zero(painter, y)

    def _draw_zero(self, painter: QPainter, y: float) -> None:
        """A θ that lasso holds at zero has no bar, and would look like one that is only small."""
        look, x, text = self._look, self.x_of(0), tr("zero")
        radius = min(4 * look.unit, self.grid.row_height / 3)
        painter.setPen(QPen(QColor(self.rows.color), 1.6 * look.unit))
        painter.setBrush(QColor(look.card))
        painter.drawEllipse(QPointF(x, y), radius, radius)
        width, gap = self.grid.small_metrics.horizontalAdvance(text), radius + look.px(5)
        left = x + gap if x + gap + width <= self._span.right() else x - gap - width
        if left >= self._span.left():
            box = QRectF(left, y - self.grid.line / 2, width, self.grid.line)
            _write(painter, text, box, look.muted, self.grid.small, LEFT)

    def _draw_bar(self, painter: QPainter, y: float, value: float, apart: bool) -> None:
        look, (low, high, _) = self._look, self.rows.scale
        zero, end, half = self.x_of(0), self.x_of(value), self._thickness / 2
        color = blend(self.rows.color, look.card, 0.5) if apart else QColor(self.rows.color)
        if not low <= value <= high:
            neck = end - math.copysign(min(max(half, look.px(8)), abs(end - zero)), value)
            wing = min(1.5 * half, self.grid.row_height / 2)
            _fill(painter, color, (neck, y - wing), (end, y), (neck, y + wing))
            end = neck
        painter.fillRect(QRectF(min(zero, end), round(y - half), abs(end - zero), round(2 * half)), color)
        if apart and abs(end - zero) > look.px(24):  # the usual sign of a bar that is not to scale
            x, slant = zero + math.copysign(look.px(14), value), look.px(3)
            painter.setPen(QPen(QColor(look.card), 2 * look.unit))
            for at in (x - 2 * look.unit, x + 2 * look.unit):
                painter.drawLine(QLineF(at - slant, y + half, at + slant, y - half))

    def _draw_value(self, painter: QPainter, bottom: float, x: float, value: float, apart: bool) -> None:
        grid, span = self.grid, self._span
        measure = grid.small_metrics.horizontalAdvance
        text = fitted(value, 4, span.width(), measure)
        if apart and measure(noted := tr("{value}, not to scale", value=text)) <= span.width():
            text = noted
        self._draw_label(painter, text, x, bottom - grid.small_metrics.height(), self._ink)

    def _draw_label(self, painter: QPainter, text: str, x: float, top: float, color: str | QColor) -> None:
        metrics, span = self.grid.small_metrics, self._span
        if (width := metrics.horizontalAdvance(text)) <= span.width():
            box = QRectF(max(min(x - width / 2, span.right() - width), span.left()), top, width, metrics.height())
            painter.fillRect(box, QColor(self._look.card))
            _write(painter, text, box, color, self.grid.small, CENTER)


def _write(painter: QPainter, text: str, box: QRectF, color: str | QColor, font: QFont, side: Qt.AlignmentFlag) -> None:
    painter.setFont(font)
    painter.setPen(QColor(color))
    painter.drawText(box, side | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, text)


def _fill(painter: QPainter, color: QColor, *corners: tuple[float, float]) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
