"""What the fit leaves over: each row's residual, in which a bend or a funnel shows what the model misses."""

from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.equation import outcome_name
from gdstudio.message import noop, number
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.fits.band import band_name, draw_band
from gdstudio.ui.plots.legend import current_run
from gdstudio.ui.plots.plot import Hint, Plot
from gdstudio.ui.plots.points import Points, axis_title, class_title, has_points, points_of, say_where
from gdstudio.ui.views.saved import text
from gdstudio.ui.views.view import Option

_PREDICTED = ""  # the choice of no feature for the x axis
_FEWEST_FOR_TREND = 20


class ResidualPlot(Plot):
    key, title = "residuals", noop("Residuals")
    across = text("x")
    _points: Points | None = None
    _feature = _PREDICTED

    @classmethod
    def applies(cls, frame: Frame) -> bool:
        return has_points(frame)

    def _choices(self) -> dict[str, str]:
        names = [variable.name for variable in self.frame.objective.design.dataset.features]
        features, predicted = {name: name for name in names}, {_PREDICTED: tr("Against the prediction")}
        return features | predicted if len(names) == 1 else predicted | features

    def plot_options(self) -> list[Option]:
        return [Option("x", tr("Across"), self._feature, self._choices())]

    def compose(self) -> Chart:
        frame = self.frame
        if not (frame.runners and has_points(frame)):
            return BLANK
        self._points = points = points_of(frame.objective, self._points)
        choices, name = self._choices(), frame.objective.design.dataset.target.name
        self._feature = self.across if self.across in choices else next(iter(choices))
        if self._feature:
            x, widths = Axis(axis_title(points.feature(self._feature))), points.span(self._feature)
        elif points.classes:
            x, widths = Axis(tr("predicted {name}", name=outcome_name(frame.objective)), brief="h(x)"), [0, 1]
        else:
            x, widths = Axis(tr("predicted {name}", name=name)), list(points.range_of(self.guide.theta))
        # Scaled for the residuals that remain at the answer: those are the ones to read.
        reach = 1.3 if points.classes else 1.35 * points.largest_residual(self.guide.theta)
        if reach < 1e-9 * frame.objective.spread:
            reach = frame.objective.spread
        legend = [*current_run(frame, self.look), *points.legend(frame, self.look)]
        return Chart(
            Extent(*padded(widths), *padded([-reach, reach], 0)),
            x,
            Axis(tr("actual − predicted"), brief="y − h(x)"),
            legend=legend,
        )

    def _place(self, rows: Indices, predicted: Floats | None = None) -> tuple[Floats, Floats]:
        assert self._points
        objective = self.frame.objective
        theta = self.frame.current.theta
        predicted = objective.predict(theta, rows) if predicted is None else objective.response(predicted)
        x = self._points.feature(self._feature).values[rows] if self._feature else predicted
        with np.errstate(all="ignore"):
            return x, objective.design.dataset.target.values[rows] - predicted

    def backdrop_key(self) -> Hashable:
        dataset = self.frame.objective.design.dataset
        return dataset.target.name, dataset.classes, self._points and self._points.delta

    def draw_backdrop(self, canvas: Canvas) -> None:
        assert self._points
        look, (left, right, bottom, top) = self.look, canvas.extent
        canvas.level(0, look.best, 1.8)
        if self._points.classes:
            # A row of class 1 is always above its prediction, and on the wrong side once it is above by a half.
            for code, edge, side in ((0, bottom, -1), (1, top, 1)):
                title = class_title(self.frame.objective.design.dataset, code)
                canvas.level(side / 2, look.muted, 1)
                canvas.label(title, left, edge, look.classes[code], (1, side), bold=True)
            return
        if delta := self._points.delta:
            draw_band(canvas, [left, right], [0, 0], delta, look.muted)
            canvas.label(band_name(delta), right, -delta, look.muted, (-1, 1))
        canvas.label(tr("predicted too low"), left, top, self.look.muted, (1, 1))
        canvas.label(tr("predicted too high"), left, bottom, self.look.muted, (1, -1))

    def draw(self, canvas: Canvas) -> None:
        assert self._points
        frame, points, color = self.frame, self._points, self.look.run(self.frame.current.color)
        x, y = self._place(points.rows, points.predicted(frame.current.theta))
        points.scatter(canvas, x, y)
        points.ring(canvas, x, y, frame.current.theta)
        if len(x) >= _FEWEST_FOR_TREND:
            across, means = _trend(x, y, *canvas.extent[:2])
            canvas.line(across, means, color, 2.6)
            if len(known := np.flatnonzero(np.isfinite(means))):
                side = (-1, 1 if points.classes else -1)  # the rows of class 1 close in from above
                canvas.label(tr("local mean"), across[known[-1]], means[known[-1]], color, side, 12, bold=True)
        say_where(canvas, x[:: len(x) // 200 + 1], y[:: len(x) // 200 + 1], color)
        points.light(canvas, frame, *self._place(frame.lit))

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        assert self._points
        if (row := self._points.row_at(canvas, *self._place(self._points.rows), point)) is None:
            return None
        x, y = (float(part[0]) for part in self._place(np.array([row])))
        return Hint(f"{tr('Row {n:d}', n=row + 1)}\ny − h(x) = {number(y)}", canvas.point(x, y))


def _trend(x: Floats, y: Floats, left: float, right: float, bins: int = 60) -> tuple[Floats, Floats]:
    """The mean of y near each x, weighted by a bell a twelfth of the view wide. It is nan beyond the points."""
    inside = (x >= left) & (x < right) & (np.abs(y) < 1e300)
    places = np.minimum(((x[inside] - left) / (right - left) * bins).astype(int), bins - 1)
    counts, sums = np.bincount(places, minlength=bins), np.bincount(places, y[inside], bins)
    bell = np.exp(-0.5 * np.linspace(-3, 3, bins // 2 + 1) ** 2)
    weights = np.convolve(counts, bell, "same")
    among = (np.cumsum(counts) > 0) & (np.cumsum(counts[::-1])[::-1] > 0) & (weights > 2)
    means = np.where(among, np.convolve(sums, bell, "same") / np.maximum(weights, 2), np.nan)
    return left + (np.arange(bins) + 0.5) / bins * (right - left), means
