"""The fit over the data, whose points can be dragged, added and deleted."""

from collections.abc import Hashable
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.message import Message, noop, number
from gdstudio.descent.problem import Problem
from gdstudio.descent.settings import number_text
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.legend import Entry, run_entries
from gdstudio.ui.plots.plot import Hint, Plot
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.theme import faded
from gdstudio.ui.view import Commands, Option, switch

_DOTS = 2_500  # more are drawn as density
_MOVING = 10_000  # the most rows whose predictions are worked out for each frame
_RESIDUALS = 300
_PREDICTED = ""  # the choice of no feature for the x axis
_PAPER = Extent(-0.4, 10.4, -0.6, 10.6)


class _Points:
    """The rows of a problem that are drawn one by one: all of them, or an even sample."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        usable = np.flatnonzero(problem.dataset.usable)
        self.count = len(usable)
        self.rows: Indices = usable[:: -(-self.count // _MOVING)]
        self.y = problem.dataset.target.values[self.rows]
        self.testing = problem.testing[self.rows]

    @cached_property
    def design(self) -> Floats:
        return np.ascontiguousarray(self.problem.solver_rows(self.rows)[:, :-1])

    def predicted(self, theta: Floats) -> Floats:
        with np.errstate(all="ignore"):
            return np.einsum("ij,j->i", self.design, theta)


def _span(problem: Problem, column: int) -> list[float]:
    factors = filter(None, (problem.factor, problem.test_factor))
    return [float(end[column]) for factor in factors for end in (factor.low, factor.high)]


class FitPlot(Plot):
    key, title = "fit", noop("Fit")
    _points: _Points | None = None
    _feature = _PREDICTED

    def _choices(self) -> dict[str, str]:
        names = [variable.name for variable in self.frame.problem.dataset.features]
        features, predicted = {name: name for name in names}, {_PREDICTED: tr("Predicted against actual")}
        return features if len(names) == 1 else predicted | features

    @property
    def _columns(self) -> tuple[int, int] | None:
        """The table's columns for x and y, where a point on the plot is a pair of cells."""
        table, settings = self.frame.order.table, self.frame.order.settings
        x = self._feature if self.frame.heads else "".join((settings.features or ())[:1])
        if x not in table.names or settings.target not in table.names:
            return None
        return table.names.index(x), table.names.index(settings.target or "")

    @property
    def _can_add(self) -> bool:
        return len(self.frame.order.settings.features or ()) == 1 and self._columns is not None

    @property
    def _sketching(self) -> bool:
        return self._can_add and (self.switched("sketch") or not self.frame.heads)

    def plot_options(self) -> list[Option]:
        options = []
        if self.frame.heads and len(choices := self._choices()) > 1:
            options.append(Option("x", tr("What is drawn"), self._feature, choices))
        options.append(switch("residuals", tr("Residuals"), self.switched("residuals"), tr("Show each row's error")))
        if self._can_add:
            options.append(switch("sketch", tr("Sketch"), self._sketching, tr("Click or drag to add points")))
        return options

    def compose(self) -> Chart:
        frame, look, settings = self.frame, self.look, self.frame.order.settings
        if not frame.heads:
            self._points = None
            if not (self._can_add and settings.features):
                return BLANK
            return Chart(_PAPER, Axis(settings.features[0]), Axis(settings.target or ""), legend=self._sketch_legend())
        problem = frame.problem
        if not self._points or self._points.problem is not problem:
            self._points = _Points(problem)
        self._feature = self.chosen("x", self._choices())
        target, heights = problem.dataset.target.name, _span(problem, -1)
        legend = run_entries(frame, look) if self._feature else []
        if problem.test_factor:
            legend += [Entry(tr("test rows"), look.warning, "triangle")]
        if not self._feature:
            legend.append(Entry(tr("perfect prediction"), look.best, "dashes"))
            if len(self._points.rows) < self._points.count:
                legend.append(Entry(tr("a sample of {n} rows", n=len(self._points.rows)), "", ""))
            # The view holds the start until the predictions have first come near, and then closes in.
            run = frame.current.run
            near = run.history(frame.current.k).losses.min() < 0.6 * problem.weight * problem.spread**2
            thetas = [run.plan.optimum] if near and not frame.current.diverges else [run.plan.start, run.plan.optimum]
            ends = [self._points.predicted(theta) for theta in thetas]
            low, high = padded(heights, 3)
            x = padded([*heights, *np.clip([[end.min(), end.max()] for end in ends], low, high).ravel()])
            return Chart(
                Extent(*x, *padded(heights)), Axis(tr("predicted {name}", name=target)), Axis(target), legend=legend
            )
        if len(frame.shown) == 1:
            legend.insert(0, Entry(tr("now"), look.run(frame.current.color), "line"))
        legend.append(Entry(tr("best fit: ?") if self.secret else tr("best fit"), look.best, "dashes"))
        if len(problem.dataset.features) > 1:
            legend.append(Entry(tr("other features at their means"), "", ""))
        column = [term.variable.name for term in problem.terms].index(self._feature)
        widths = [end + problem.terms[column].center for end in _span(problem, column)]
        if self._sketching:
            # The paper holds still while there is room on it.
            left, right, bottom, top = paper = self.chart.extent if self.chart.x else _PAPER
            if left <= min(widths) and max(widths) <= right and bottom <= min(heights) and max(heights) <= top:
                return Chart(paper, Axis(self._feature), Axis(target), legend=legend)
        # The starting line is in view too, unless that would flatten the data.
        middle = float(np.mean(widths))
        start, (low, high) = problem.evaluate(frame.current.run.plan.start, {self._feature: middle}), padded(heights, 1)
        y = padded([*heights, *([float(start)] if low < start < high else [])])
        return Chart(Extent(*padded(widths), *y), Axis(self._feature), Axis(target), legend=legend)

    def _sketch_legend(self) -> list[Entry]:
        return [Entry(tr("Click or drag to add points"), "", "")]

    def _x(self, rows: Indices | slice) -> Floats:
        """Where rows of the table are drawn."""
        problem = self.frame.problem
        if not self._feature:
            return problem.predict(self.frame.current.theta, rows)
        return next(variable.values for variable in problem.dataset.features if variable.name == self._feature)[rows]

    def backdrop_key(self) -> Hashable:
        return self._points, self._feature

    def draw_backdrop(self, canvas: Canvas) -> None:
        if not (points := self._points):
            return
        problem = points.problem
        if not self._feature:
            canvas.line(canvas.extent[:2], canvas.extent[:2], self.look.best, 2, dashed=True)
        elif points.count > _DOTS:
            x, y = self._x(slice(None)), problem.dataset.target.values
            for rows, color in ((problem.training, self.look.data), (problem.testing, self.look.warning)):
                if rows.any():
                    canvas.density(*((x, y) if rows.all() else (x[rows], y[rows])), color)
        else:
            self._scatter(canvas, self._x(points.rows), points)

    def _scatter(self, canvas: Canvas, x: Floats, points: _Points) -> None:
        count = len(x)
        radius, opacity = (4.6, 0.85) if count <= 30 else (3.6, 0.7) if count <= 300 else (2.3, 0.45)
        for rows, color, shape in (
            (~points.testing, self.look.data, ""),
            (points.testing, self.look.warning, "triangle"),
        ):
            if count <= _DOTS:
                canvas.dots(x[rows], points.y[rows], faded(color, opacity), radius, shape)
            elif rows.any():
                canvas.density(x[rows], points.y[rows], color)

    def _curve(self, canvas: Canvas, problem: Problem, theta: Floats) -> tuple[Floats, Floats]:
        x = np.linspace(*canvas.extent[:2], 160 if any(term.power > 1 for term in problem.terms) else 2)
        return x, problem.evaluate(theta, {self._feature: x}) + np.zeros(len(x))

    def draw(self, canvas: Canvas) -> None:
        frame, look = self.frame, self.look
        if not (points := self._points):
            return
        problem, current = points.problem, frame.current
        if self.switched("residuals"):
            rows = points.rows[:: -(-len(points.rows) // _RESIDUALS)]
            x, y = self._x(rows), problem.dataset.target.values[rows]
            fitted = problem.evaluate(current.theta, {self._feature: x}) if self._feature else x
            canvas.segments(x, y, x, fitted, faded(look.run(current.color), 0.55), 1.2)
        if self._feature:
            if not self.secret:
                canvas.line(*self._curve(canvas, problem, current.run.plan.optimum), look.best, 2, dashed=True)
            for head in frame.shown:
                theirs = head.run.problem
                if theirs.dataset.target.name == problem.dataset.target.name:
                    x, y = self._curve(canvas, theirs, head.theta)
                    canvas.line(x, y, look.run(head.color), 3 if head is current else 2)
                    if head is current and (y.min() > canvas.extent.top or y.max() < canvas.extent.bottom):
                        self._point_to(canvas, above=bool(y.min() > canvas.extent.top))
        else:
            self._scatter(canvas, x := points.predicted(current.theta), points)
            if np.mean((x >= canvas.extent.left) & (x <= canvas.extent.right)) < 0.5:
                canvas.label(tr("most predictions are out of view"), canvas.rect.topLeft(), look.run(current.color))
        if len(lit := frame.lit) and len(lit) < problem.count:
            radius = 6.5 if len(lit) <= 8 else 4.5
            canvas.dots(self._x(lit), problem.dataset.target.values[lit], look.lit, radius, rim=look.text)

    def _point_to(self, canvas: Canvas, above: bool) -> None:
        left, right, bottom, top = canvas.extent
        x, color = (left + right) / 2, self.look.run(self.frame.current.color)
        edge, inward = (top, -canvas.dy) if above else (bottom, canvas.dy)
        canvas.arrow(x, edge + inward * self.look.px(30), x, edge, color)
        text = tr("the line is above") if above else tr("the line is below")
        canvas.label(text, canvas.point(x, edge + inward * self.look.px(20)), color)

    def _row_at(self, canvas: Canvas, point: QPointF) -> int | None:
        points = self._points
        if not points or points.count > _DOTS:
            return None
        index = canvas.nearest(self._x(points.rows), points.y, point, 8)
        return None if index is None else int(points.rows[index])

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        if not self._points:
            return None
        problem, theta = self.frame.problem, self.frame.current.theta
        target = problem.dataset.target
        if (row := self._row_at(canvas, point)) is not None:
            rows = np.array([row])
            x, y, h = float(self._x(rows)[0]), float(target.values[row]), float(problem.predict(theta, rows)[0])
            cells = [f"{self._feature} = {number(x, 6)}"] * bool(self._feature) + [f"{target.name} = {number(y, 6)}"]
            lines = [tr("Row {n:d}", n=row + 1), *cells, tr("h(x) = {h:6}, error {error}", h=h, error=h - y)]
            return Hint("\n".join(lines), canvas.point(x, y))
        x, y = canvas.data(point)
        if not self._feature:
            return Hint(f"h(x) = {number(x)}\n{target.name} = {number(y)}", point)
        h = float(problem.evaluate(theta, {self._feature: x}))
        return Hint(f"{self._feature} = {number(x, 12)}\nh(x) = {number(h)}", point)

    def _put(self, player: Player, label: Message, row: int, place: tuple[float, float]) -> None:
        table = player.document.table
        if self._columns and table.names == self.frame.order.table.names:
            for column, value in zip(self._columns, place, strict=True):
                table = table.with_cells(row, column, [[number_text(value)]])
            player.document.edit(label, table)

    def _add(self, player: Player, place: tuple[float, float]) -> None:
        table = player.document.table
        row = table.row_count  # the first of the empty rows at the end
        while row > max(table.row_count - 100, 0) and not any(table.text(row - 1, c) for c in range(len(table.names))):
            row -= 1
        self._put(player, Message("Add Point"), row, place)

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        if self._columns and (row := self._row_at(canvas, point)) is not None:
            return Drag(lambda canvas, point: self._put(player, Message("Move Point"), row, canvas.data(point)))
        if not self._sketching:
            return None
        dropped: list[QPointF] = []

        def sketch(canvas: Canvas, point: QPointF) -> None:
            far = not dropped or (point - dropped[-1]).manhattanLength() > self.look.px(24)
            if far and canvas.rect.contains(point):
                dropped.append(point)
                player.document.set_views({"fit.sketch": "yes"})
                self._add(player, canvas.data(point))

        return Drag(sketch, at_once=True)

    def commands(self, canvas: Canvas, point: QPointF, player: Player) -> Commands:
        document = player.document
        if (row := self._row_at(canvas, point)) is None:
            return [(tr("Add Point Here"), lambda: self._add(player, canvas.data(point)))] * self._can_add
        rows = [range(row, row + 1)]
        return [
            (tr("Delete Point"), lambda: document.edit(Message("Delete Point"), document.table.without_rows(rows))),
            (
                tr("Leave Out of the Fit"),
                lambda: document.edit(Message("Leave Out of the Fit"), document.table.with_left_out(rows, True)),
            ),
        ]
