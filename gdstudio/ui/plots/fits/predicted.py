"""Predicted against actual: with any number of features, a perfect fit is the diagonal."""

import math

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.state.language import tr
from gdstudio.ui.plots.axes import Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.fits.band import band_name, draw_band
from gdstudio.ui.plots.fits.picture import RESIDUALS, Picture
from gdstudio.ui.plots.legend import current_run
from gdstudio.ui.plots.points import say_where
from gdstudio.ui.style.theme import faded


class PredictedPicture(Picture):
    def compose(self) -> Chart:
        heights, plan = self.points.span(), self.frame.current.run.plan
        # The first predictions are in view too, unless that would squeeze the last ones.
        low, high = padded(heights, 0.8)
        ends = [
            end for theta in (plan.start, plan.guide.theta) for end in self.points.range_of(theta) if low < end < high
        ]
        x, y = Axis(tr("predicted {name}", name=self.target.name)), Axis(tr("actual {name}", name=self.target.name))
        legend = [*current_run(self.frame, self.look), *self.points.legend(self.frame, self.look)]
        return Chart(Extent(*padded([*heights, *ends]), *padded(heights)), x, y, legend=legend)

    def place(self, rows: Indices) -> tuple[Floats, Floats]:
        return self.objective.predict(self.frame.current.theta, rows), self.target.values[rows]

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.line(canvas.extent[:2], canvas.extent[:2], self.look.best, 1.8, dashed=True)
        corner = min(canvas.extent.right, canvas.extent.top)
        at = corner - 0.05 * (canvas.extent.top - canvas.extent.bottom)
        canvas.label(tr("predicted = actual"), at, at, self.look.best, (-1, 0), gap=14)
        if delta := self.points.delta:
            draw_band(canvas, canvas.extent[:2], canvas.extent[:2], delta, self.look.muted)
            at = canvas.extent.bottom + 0.15 * (canvas.extent.top - canvas.extent.bottom)
            canvas.label(band_name(delta), at + delta, at, self.look.muted, (1, 1))

    def draw(self, canvas: Canvas) -> None:
        points, color = self.points, self.look.run(self.frame.current.color)
        x = points.predicted(self.frame.current.theta)
        if self.residuals:
            some = slice(None, None, math.ceil(len(x) / RESIDUALS))
            canvas.segments(x[some], points.y[some], x[some], x[some], faded(color, 0.55), 1.2)
        points.scatter(canvas, x, points.y)
        points.ring(canvas, x, points.y, self.frame.current.theta)
        say_where(canvas, x[:: len(x) // 200 + 1], points.y[:: len(x) // 200 + 1], color)
        points.light(canvas, self.frame, *self.place(self.frame.lit))
