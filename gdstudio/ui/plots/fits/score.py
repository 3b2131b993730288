"""Two classes along the score θ·x: with any number of features, a good fit draws them apart, to either side of zero."""

import math

import numpy as np

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.state.language import tr
from gdstudio.ui.plots.axes import Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.fits.classes import CHANCES, chance_axis, draw_wash_across
from gdstudio.ui.plots.fits.picture import RESIDUALS, Picture, last_theta
from gdstudio.ui.plots.legend import current_run
from gdstudio.ui.plots.points import say_where, short_name
from gdstudio.ui.style.theme import faded

_LEAST_REACH = 4.0  # of the score, within which the S-curve shows its shape
_ALONG = 400  # points on the curve


class ScorePicture(Picture):
    def compose(self) -> Chart:
        runner = self.frame.current
        minimum = runner.run.plan.minimum
        ends = self.points.range_of(minimum.theta if minimum else last_theta(runner))
        extent = Extent(*padded([*ends, -_LEAST_REACH, _LEAST_REACH]), *CHANCES)
        legend = [*current_run(self.frame, self.look), *self.points.legend(self.frame, self.look)]
        return Chart(extent, Axis(tr("score θ·x")), chance_axis(self.objective), legend=legend, grid=False)

    def place(self, rows: Indices) -> tuple[Floats, Floats]:
        return self.objective.design.score(self.frame.current.theta, rows), self.points.spread_out(rows)

    def backdrop_key(self) -> str:
        return self.look.run(self.frame.current.color)

    def draw_backdrop(self, canvas: Canvas) -> None:
        look, (left, right, _, _) = self.look, canvas.extent
        color, scores = look.run(self.frame.current.color), np.linspace(left, right, _ALONG)
        chances = self.objective.response(scores)
        draw_wash_across(canvas, chances)
        canvas.upright(0, look.muted, 1.2)
        canvas.line(scores, chances, color, 3)
        first, second = map(short_name, self.objective.design.dataset.classes or ())
        sides = [tr("← predicted {name}", name=first), tr("predicted {name} →", name=second)]
        if max(canvas.labels.size(text, bold=True).width() for text in sides) > min(-left, right) / canvas.dx:
            sides = [f"← {first}", f"{second} →"]
        canvas.label(sides[0], 0, 0.75, look.classes[0], (-1, 0), bold=True)
        canvas.label(sides[1], 0, 0.25, look.classes[1], (1, 0), bold=True)
        canvas.marker(0, 0.5, color, radius=4.5)
        canvas.label(tr("threshold 0.5"), 0, 0.5, look.muted, (-1, 0), gap=14)
        canvas.label("h(x) = σ(θ·x)", 0, 0.5, color, (1, 0), gap=20)

    def draw(self, canvas: Canvas) -> None:
        points, theta, color = self.points, self.frame.current.theta, self.look.run(self.frame.current.color)
        x, y = points.predicted(theta), points.spread_out(points.rows)
        if self.residuals:
            some = slice(None, None, math.ceil(len(x) / RESIDUALS))
            canvas.segments(x[some], y[some], x[some], self.objective.response(x[some]), faded(color, 0.55), 1.2)
        points.scatter(canvas, x, y)
        points.ring(canvas, x, y, theta)
        say_where(canvas, x[:: len(x) // 200 + 1], y[:: len(x) // 200 + 1], color)
        points.light(canvas, self.frame, *self.place(self.frame.lit))
