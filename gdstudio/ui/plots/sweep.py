"""The final loss and the iterations needed, across many rates. Clicking picks a rate."""

from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.message import noop
from gdstudio.descent.sweep import Sweep
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.plot import Hint, Plot
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.theme import faded


class SweepPlot(Plot):
    key, title = "sweep", noop("Rate sweep")
    _sweep: Sweep

    def compose(self) -> Chart:
        frame, look = self.frame, self.look
        if not frame.heads:
            return BLANK
        if not frame.sweep:
            return Chart(blank=tr("Trying 100 rates…"))
        self._sweep = sweep = frame.sweep
        legend = [Entry(tr("loss after at most {n:iteration|iterations}", n=sweep.allowed), look.data, "line")]
        right = None
        if sweep.stopped.any():
            legend.append(Entry(tr("iterations needed"), look.run(1), "square"))
            counts = Axis(tr("iterations needed"), log=True, whole=True)
            right = (counts, *padded(counts.position([sweep.iterations[sweep.stopped].min(), sweep.allowed])))
        x, y = Axis(tr("learning rate α"), log=True), Axis(tr("final loss"), log=True)
        ceiling = 10 * float(frame.problem.loss(frame.current.run.plan.start))
        losses = np.minimum(sweep.losses[sweep.losses > 0], ceiling or np.inf)
        extent = Extent(*padded(x.position(sweep.rates), 0.02), *padded(y.position(losses), 0.1))
        return Chart(extent, x, y, legend=legend, right=right)

    def backdrop_key(self) -> Hashable:
        return self._sweep

    def draw_backdrop(self, canvas: Canvas) -> None:
        sweep, look, (_, _, bottom, top) = self._sweep, self.look, canvas.extent
        x, failed = np.log10(sweep.rates), np.isnan(sweep.losses)
        half = (x[-1] - x[0]) / (len(x) - 1) / 2
        edges = np.flatnonzero(np.diff(failed, prepend=False, append=False))
        for first, last in zip(edges[::2], edges[1::2] - 1, strict=True):
            right = x[last] + half if last + 1 < len(x) else canvas.extent.right
            box = canvas.rect.adjusted(0, 0, 0, 0)
            box.setLeft(canvas.point(x[first] - half, top).x())
            box.setRight(canvas.point(right, top).x())
            canvas.painter.fillRect(box, faded(look.danger, 0.13))
        canvas.line(x, np.maximum(np.log10(np.maximum(sweep.losses, 1e-300)), bottom + canvas.dy), look.data, 2.4)
        if self.chart.right:
            axis, low, high = self.chart.right
            heights = bottom + (axis.position(sweep.iterations) - low) / (high - low) * (top - bottom)
            canvas.dots(x[sweep.stopped], heights[sweep.stopped], look.run(1), 2.2, "square")

    def draw(self, canvas: Canvas) -> None:
        sweep, look, plan = self._sweep, self.look, self.frame.current.run.plan
        rate = plan.base_rate(self.frame.current.k)
        limit = tr("limit {rate:3}", rate=sweep.rate_limit or 0.0)
        marks = [
            (
                sweep.rate_limit,
                limit if plan.deterministic else tr("safe below {rate:3}", rate=sweep.rate_limit or 0.0),
                look.danger,
            ),
            (sweep.best, tr("best {rate:3}", rate=sweep.best or 0.0), look.best),
            (rate, tr("now {rate:3}", rate=rate), look.run(self.frame.current.color)),
        ]
        for value, _, color in marks:
            if value:
                canvas.upright(np.log10(value), color, 1.8)
        for row, (value, text, color) in enumerate(marks):
            if value:
                x = canvas.point(np.log10(value), 0).x()
                canvas.label(text, QPointF(x, canvas.rect.top() + look.px(18) * (row + 1)), color, gap=4)
        if np.isnan(sweep.losses[-1]):
            canvas.label(tr("diverges"), canvas.rect.bottomRight(), look.danger, gap=2)

    def _index(self, canvas: Canvas, point: QPointF) -> int:
        return int(np.abs(np.log10(self._sweep.rates) - canvas.data(point)[0]).argmin())

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        sweep, index = self._sweep, self._index(canvas, point)
        loss, count = float(sweep.losses[index]), int(sweep.iterations[index])
        outcome = (
            tr("diverges") if np.isnan(loss) else tr("J = {loss:6} after {n:iteration|iterations}", loss=loss, n=count)
        )
        return Hint(tr("α = {rate:3}", rate=float(sweep.rates[index])) + "\n" + outcome, point)

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        return Drag(
            lambda canvas, point: player.set_rate(float(self._sweep.rates[self._index(canvas, point)])), at_once=True
        )
