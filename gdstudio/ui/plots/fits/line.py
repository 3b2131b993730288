"""One feature across: the points, each run's line or curve, and the best one."""

import math
from collections.abc import Hashable
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.objective import Objective
from gdstudio.message import number
from gdstudio.state.language import tr
from gdstudio.ui.plots.axes import Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent, Strand
from gdstudio.ui.plots.fits.band import band_name, draw_band
from gdstudio.ui.plots.fits.picture import RESIDUALS, Picture, last_theta
from gdstudio.ui.plots.fits.sampling import sampled
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.loop import draw_loop_line, loop_color, loop_name
from gdstudio.ui.plots.plot import Hint, Plot
from gdstudio.ui.plots.points import DOTS, Points, axis_title, best_name, is_straight
from gdstudio.ui.plots.room import Spot
from gdstudio.ui.style.theme import faded

_ALONG = 160  # points on a curve


class LinePicture(Picture):
    def __init__(self, plot: Plot, points: Points, residuals: bool, feature: str) -> None:
        super().__init__(plot, points, residuals)
        self.feature = points.feature(feature)

    def compose(self) -> Chart:
        widths, heights = self.points.span(self.feature.name), self.points.span()
        legend = self.points.legend(self.frame, self.look, sampled=False)
        if len(self.objective.design.dataset.features) > 1:
            legend.append(Entry(tr("The other features are held at their means.")))
        # The starting line is in view too, unless that would flatten the data.
        start = float(self._heights(self.objective, self.frame.current.run.plan.start, float(np.mean(widths))))
        low, high = padded(heights, 1)
        y = padded([*heights, start] if low < start < high else heights, 0.08)
        return Chart(Extent(*padded(widths), *y), Axis(axis_title(self.feature)), Axis(self.target.name), legend=legend)

    def place(self, rows: Indices) -> tuple[Floats, Floats]:
        return self.feature.values[rows], self.target.values[rows]

    def backdrop_key(self) -> Hashable:
        return self.feature.name

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self.points.count <= DOTS:
            self.points.scatter(canvas, *self.place(self.points.rows))
            return
        x, y = self.feature.values, self.target.values
        for rows, color in (
            (self.objective.design.training, self.look.data),
            (self.objective.design.testing, self.look.warning),
        ):
            if rows.any():
                canvas.density(*((x, y) if rows.all() else (x[rows], y[rows])), color)

    def _heights(self, objective: Objective, theta: Floats, x: Floats | float) -> Floats:
        return objective.predict_at(theta, {self.feature.name: x}) + np.zeros(np.shape(x))

    def _curve(self, canvas: Canvas, objective: Objective, theta: Floats) -> tuple[Floats, Floats]:
        if not objective.convex:
            return sampled(partial(self._heights, objective, theta), canvas)
        x = np.linspace(*canvas.extent[:2], 2 if is_straight(objective) else _ALONG)
        return x, self._heights(objective, theta, x)

    @property
    def _delta(self) -> float:
        """Of the band around the line. With other features, a row's distance from the line is not its error."""
        return self.points.delta if len(self.objective.design.dataset.features) == 1 else 0.0

    def _names(self, canvas: Canvas) -> dict[int, str]:
        return self.plot.run_names(canvas) if len(self.frame.shown) > 1 else {self.frame.current.color: tr("fit now")}

    def draw(self, canvas: Canvas) -> None:
        frame, look, current = self.frame, self.look, self.frame.current
        if self._delta:
            draw_band(canvas, *self._curve(canvas, self.objective, current.theta), self._delta, look.run(current.color))
        self.points.ring(canvas, *self.place(self.points.rows), current.theta)
        if self.residuals:
            x, y = self.place(self.points.rows[:: math.ceil(len(self.points.rows) / RESIDUALS)])
            fitted = self._heights(self.objective, current.theta, x)
            canvas.segments(x, y, x, fitted, faded(look.run(current.color), 0.55), 1.2)
        strands = [
            Strand(
                *self._curve(canvas, runner.run.objective, runner.theta),
                look.run(runner.color),
                3 if runner is current else 2.4,
            )
            for runner in self.runners
        ]
        canvas.strands(strands)
        if self.best is not None:
            canvas.line(*self._curve(canvas, self.objective, self.best), look.best, 1.8, dashed=True)
        if loop := self.loop_now:
            draw_loop_line(canvas, *self._curve(canvas, self.objective, loop[1]), loop_color(frame, look))
        self._label_lines(canvas)
        if loop:
            x = _label_places(canvas)
            y = self._heights(self.objective, loop[1], x)
            loop_name(canvas, loop[0], loop_color(frame, look), x, y).write(canvas)
        self.points.light(canvas, frame, *self.place(frame.lit))

    def _find_spots(self, canvas: Canvas) -> dict[Hashable, Spot]:
        """Beside where each line ends up, which is where the eye will rest."""
        room, x = canvas.room(), _label_places(canvas)
        room.add_points(*canvas.pixels(*self.place(self.points.rows)), weight=3)
        ends = {"best": (best_name(self.objective), self.objective, self.plot.guide.theta)}
        for runner in self.runners[::-1]:
            ends[str(runner.color)] = (self._names(canvas)[runner.color], runner.run.objective, last_theta(runner))
        curves = {
            key: canvas.pixels(x, self._heights(objective, theta, x)) for key, (_, objective, theta) in ends.items()
        }
        for curve in curves.values():
            room.add_line(*curve)
        shares = {"best": 0.95} | dict(zip(list(ends)[1:], np.linspace(0.3, 0.8, len(ends) - 1), strict=True))
        spots: dict[Hashable, Spot] = {
            key: room.spot(ends[key][0], *curves[key], bold=key != "best", at_share=shares[key]) for key in ends
        }
        if self._delta:
            edge = self._heights(self.objective, last_theta(self.frame.current), x) - self._delta
            spots["band"] = room.spot(band_name(self._delta), *canvas.pixels(x, edge), at_share=0.6)
        return spots

    def _beside(self, objective: Objective, theta: Floats, places: Floats, spot: Spot) -> tuple[float, float]:
        """The point of a curve at a label's spot, or the nearest at which the curve is defined."""
        heights = self._heights(objective, theta, places)
        at = np.where(np.isnan(heights), np.inf, np.abs(places - places[spot.along])).argmin()
        return float(places[at]), float(heights[at])

    def _label_lines(self, canvas: Canvas) -> None:
        look, spots = self.look, self.plot.spots(canvas, self._find_spots)
        places, names, (_, _, bottom, top) = _label_places(canvas), self._names(canvas), canvas.extent
        if (spot := spots.get("best")) and self.best is not None:
            x, y = self._beside(self.objective, self.best, places, spot)
            canvas.label(best_name(self.objective), x, y, look.best, spot.side)
        for runner in self.runners[::-1]:
            if not (spot := spots.get(str(runner.color))):
                continue
            (x, y), color = self._beside(runner.run.objective, runner.theta, places, spot), look.run(runner.color)
            if y < bottom or y > top:  # the label waits at the edge, under an arrow toward its line
                edge, inward = (top, -canvas.dy) if y > top else (bottom, canvas.dy)
                canvas.arrow(x, y := edge + inward * look.px(20), x, edge, color)
            canvas.label(names[runner.color], x, y, color, spot.side, bold=True)
        if self._delta and (spot := spots.get("band")):
            x, current = float(places[spot.along]), self.frame.current
            y = float(self._heights(self.objective, current.theta, x)) - self._delta
            canvas.label(band_name(self._delta), x, y, look.run(current.color), spot.side)

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        x, _ = canvas.data(point)
        h = float(self._heights(self.objective, self.frame.current.theta, x))
        return super().hint(canvas, point) or Hint(f"{self.feature.name} = {number(x, 12)}\nh(x) = {number(h)}", point)


def _label_places(canvas: Canvas) -> Floats:
    left, right = canvas.extent[:2]
    return left + (right - left) * np.linspace(0.06, 0.94, _ALONG)
