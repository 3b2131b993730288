"""The final loss and the iterations needed, across many rates. Clicking picks a rate."""

from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from gdstudio.descent.sweep import Sweep
from gdstudio.message import noop
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.geometry import stretches
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.plot import Hint, Plot
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.style.theme import faded


class SweepPlot(Plot):
    key, title = "sweep", noop("Rate sweep")
    _sweep: Sweep

    def compose(self) -> Chart:
        frame = self.frame
        if not frame.runners:
            return BLANK
        if self.secret:
            return Chart(blank=tr("Hidden until the run has ended."))
        if not frame.sweep:
            return Chart(blank=tr("Trying 100 rates…"))
        self._sweep = sweep = frame.sweep
        if not frame.objective.convex and np.isnan(sweep.losses).all():
            return Chart(blank=tr("At every rate tried, θ runs away or leaves the formula's domain."))
        right = None
        if sweep.stopped.any():
            counts = Axis(tr("iterations needed"), log=True, whole=True)
            right = (counts, *padded(counts.position([sweep.iterations[sweep.stopped].min(), sweep.allowed]), 0.12))
        legend = [Entry(tr("Each rate gets at most {n:iteration|iterations}.", n=sweep.allowed))]
        x, y = Axis(tr("learning rate α"), log=True), Axis(tr("final loss"), log=True)
        start = float(frame.objective.loss(frame.current.run.plan.start))
        losses = np.minimum(sweep.losses[sweep.losses > 0], 10 * start or np.inf)
        if not frame.objective.convex and (start <= 0 or (sweep.losses < 0).any()):
            y, lowest = Axis(y.label), float(np.fmin.reduce(sweep.losses, initial=start))
            losses = np.minimum(sweep.losses, start + (start - lowest or np.inf))
        extent = Extent(*padded(x.position(sweep.rates), 0.02), *padded(y.position(losses), 0.1))
        return Chart(extent, x, y, legend=legend, right=right)

    def backdrop_key(self) -> Hashable:
        return self._sweep

    def draw_backdrop(self, canvas: Canvas) -> None:
        sweep, look, (_, _, bottom, top) = self._sweep, self.look, canvas.extent
        x, failed = np.log10(sweep.rates), np.isnan(sweep.losses)
        half = (x[-1] - x[0]) / (len(x) - 1) / 2
        certain, marks = self.frame.current.run.plan.limit_is_sharp, []
        if limit := sweep.rate_limit:
            text = tr("limit {rate:3}", rate=limit) if certain else tr("safe below {rate:3}", rate=limit)
            marks.append((np.log10(limit), text, look.danger, 1))
        if sweep.best:
            marks.append((np.log10(sweep.best), tr("best {rate:3}", rate=sweep.best), look.best, -1))
        for place, _, color, _ in marks:  # before any words, so that none is struck through
            canvas.upright(place, color, 1.8)
        for first, last in stretches(failed) - (0, 1):
            right = x[last] + half if last + 1 < len(x) else canvas.extent.right
            box = QRectF(canvas.rect)
            box.setLeft(canvas.point(x[first] - half, top).x())
            box.setRight(canvas.point(right, top).x())
            canvas.painter.fillRect(box, faded(look.danger, 0.13))
            if last + 1 == len(x) or box.width() > canvas.labels.size(tr("diverges")).width() / 2:
                canvas.labels.put(tr("diverges"), box.center(), look.danger, (0, 1))
        room = canvas.room()
        losses = np.maximum((self.chart.y or Axis()).position(sweep.losses), bottom + canvas.dy)
        canvas.line(x, losses, look.data, 2.4)
        curves = [(tr("final loss"), x, losses, look.data)]
        if self.chart.right:
            axis, low, high = self.chart.right
            heights = bottom + (axis.position(sweep.iterations) - low) / (high - low) * (top - bottom)
            canvas.dots(x[sweep.stopped], heights[sweep.stopped], look.run(1), 2.2, "square")
            curves.append((tr("iterations needed"), x[sweep.stopped], heights[sweep.stopped], look.run(1)))
        for place, text, color, side in marks:
            canvas.label(text, place, top, color, (side, 1), 4)
        for box in canvas.labels.taken:
            room.add_box(box)
        for _, across, up, _ in curves:
            room.add_line(*canvas.pixels(across, up))
        for text, across, up, color in curves:
            index, where = room.spot(text, *canvas.pixels(across, up), bold=True, at_share=0.2)
            canvas.label(text, across[index], up[index], color, where, bold=True)

    def _upright_between_labels(self, canvas: Canvas, x: float, color: str) -> None:
        _, _, bottom, top = canvas.extent
        across = canvas.point(x, top).x()
        crossed = [box for box in canvas.labels.taken if box.left() < across < box.right()]
        for box in sorted(crossed, key=QRectF.top):
            canvas.line([x, x], [top, canvas.data(box.topLeft())[1]], color, 2)
            top = canvas.data(box.bottomLeft())[1]
        canvas.line([x, x], [top, bottom], color, 2)

    def draw(self, canvas: Canvas) -> None:
        runner, (_, _, bottom, top) = self.frame.current, canvas.extent
        rate, color = runner.run.plan.base_rate(runner.k), self.look.run(runner.color)
        self._upright_between_labels(canvas, np.log10(rate), color)
        canvas.label(tr("now {rate:3}", rate=rate), np.log10(rate), (bottom + top) / 2, color, (-1, 0), 3, bold=True)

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
