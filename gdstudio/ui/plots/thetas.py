"""Every θ over time, each with its value at the minimum dashed, if there is one."""

from collections.abc import Hashable
from dataclasses import replace

import numpy as np
from PySide6.QtGui import QResizeEvent

from gdstudio.descent.dataset import Floats
from gdstudio.message import noop
from gdstudio.state.language import tr
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent, Strand, run_shape
from gdstudio.ui.plots.legend import Entry, current_run
from gdstudio.ui.plots.loop import write_names
from gdstudio.ui.plots.section import UNITS, shown_units, theta_name, units_name
from gdstudio.ui.plots.timeplot import TimeCurve, TimePlot
from gdstudio.ui.style.theme import blend, faded
from gdstudio.ui.views.view import Option

_SWING = 8  # times the way from the start to the answer, for which a diverging run is followed
_JITTERY = 100  # iterations, after which a noisy θ alone does not move the axis, or that would go to and fro
_MOST = 32
_MOST_OF_LOOP = 6


class ThetasPlot(TimePlot):
    key, title = "thetas", noop("θ by iteration")
    units = UNITS
    _optimum: Floats  # or, with no minimum, the last θ
    _loop_thetas: Floats  # of a student's own loop
    _end = 0.0  # where the curves stop, and the room for their names begins

    def plot_options(self) -> list[Option]:
        return [*shown_units(self.frame.objective, self.units)[1], *super().plot_options()]

    def compose(self) -> Chart:
        if not self.frame.runners:
            return BLANK
        objective, runner, look = self.frame.objective, self.frame.current, self.look
        units, count = shown_units(objective, self.units)[0], min(objective.size, _MOST)
        iterations, thetas = runner.trail(whole=True, most=3000 // count)
        plan = runner.run.plan
        endless = not objective.convex and runner.verdict is not None and runner.verdict.kind == "no-minimum"
        diverges = runner.diverges and not self.secret
        goal = plan.guide.theta if self._answered or diverges or endless else thetas[-1]
        thetas, now, self._optimum = (
            objective.units.convert(theta, units)[..., :count] for theta in (thetas, runner.theta, goal)
        )
        names = [theta_name(objective, j) for j in range(count)] if objective.convex else objective.symbols
        self.curves = [TimeCurve(runner, names[j], iterations, thetas[:, j], float(now[j])) for j in range(count)]
        legend = current_run(self.frame, look)
        if self._answered:
            legend.append(Entry(tr("exact answer") if objective.convex else tr("local minimum"), look.muted, "dashes"))
        elif not (self.secret or runner.diverges) and (objective.convex or runner.verdict):
            text = tr("No minimum: θ keeps growing.") if objective.convex else tr("This run reaches no minimum.")
            legend.append(Entry(text))
        if count < objective.size:
            legend.append(Entry(tr("the first {n} of {total}", n=count, total=objective.size)))
        low, high = padded([thetas[0], self._optimum], _SWING if diverges else 1)
        # The way over hills may lead far from both of its ends.
        if self.secret or not (objective.convex or diverges or endless):
            low, high = -np.inf, np.inf
        until = None
        if diverges:  # the first swings, which the later ones would flatten
            outside = ((thetas < low) | (thetas > high)).any(axis=1)
            until = max(int(iterations[min(int(np.argmax(np.append(outside, True))) + 1, len(iterations) - 1)]), 1)
        x, left, self._end = self.time_axis(until)
        share = self.share_for(self._names())
        right = left + (self._end - left) / (1 - share)
        self._loop_thetas = np.empty((0, count))
        if (loop := self.loop) and loop.thetas is not None:
            self._loop_thetas = objective.units.convert(loop.thetas, units)[:, :count]
        theirs = self._loop_thetas[np.isfinite(self._loop_thetas).all(axis=1)]
        heights = padded(np.clip(np.vstack([thetas, self._optimum, theirs]), low, high))
        if self.secret and plan.noisy and runner.k > _JITTERY:
            heights = padded(thetas[:-1])
        if not (self._answered or runner.verdict):  # θ is still growing, so the axis gives way a doubling at a time
            ends = np.array(heights)
            heights = padded(np.sign(ends) * 2 ** np.ceil(np.log2(np.clip(np.abs(ends), 1e-300, 1e300))), 0)
        return Chart(
            Extent(left, right, *heights),
            replace(x, end=self._end),
            Axis(units_name(objective, units) if objective.convex else tr("parameters"), brief="θ"),
            legend=legend,
        )

    @property
    def _answered(self) -> bool:
        return self.frame.current.run.plan.minimum is not None and not self.secret

    def _names(self) -> list[str]:
        names = [curve.name for curve in self.curves]
        return self.names_or_symbols(names, list(self.frame.objective.symbols[: len(names)]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def backdrop_key(self) -> Hashable:
        return self._answered and self._optimum.tobytes()

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self._answered:
            for j, value in enumerate(self._optimum):
                canvas.line([canvas.extent.left, self._end], [value] * 2, faded(self.look.run(j), 0.65), 1.3, True)
            self._name(canvas, self._optimum)

    def _name(self, canvas: Canvas, heights: Floats) -> None:
        """The largest first, since not all may fit."""
        names, (_, _, bottom, top) = self._names(), canvas.extent
        entries = [
            (names[j], canvas.point(self._end, min(max(heights[j], bottom), top)), self.look.run(j))
            for j in np.argsort(-np.abs(self._optimum)).tolist()
        ]
        canvas.labels.column(entries, canvas.point(self._end, 0).x() + self.look.px(12))

    def draw(self, canvas: Canvas) -> None:
        look, strands = self.look, []
        for j, curve in enumerate(self.curves):
            width = 1.4 if curve.runner.run.plan.sampled or len(self.curves) > 6 else 2.2
            if self.previewing:
                canvas.line(
                    *self._cut(canvas, *self.places(curve, whole=True)), blend(look.run(j), look.card, 0.4), width
                )
            strands.append(Strand(*self._cut(canvas, *self.places(curve)), look.run(j), width))
        for j, strand in enumerate(strands):
            canvas.line(*strand)
            canvas.marker(strand.x[-1], strand.y[-1], strand.color, run_shape(j + j // 8), 4.5)
        if not self._answered:
            self._name(canvas, np.array([curve.now for curve in self.curves]))
        loop_names = []
        if (loop := self.loop) and len(self._loop_thetas):
            for j, values in enumerate(self._loop_thetas.T[:_MOST_OF_LOOP]):
                name = tr("your {symbol}", symbol=self.frame.objective.symbols[j])
                loop_names += self.draw_loop_curve(canvas, loop.iterations, values, look.run(j), name, self._end)
        write_names(canvas, loop_names)
        if self.frame.current.diverges and self.places(self.curves[0])[0][-1] > self._end:
            canvas.label(tr("and so on, ever wider"), self._end, canvas.extent.top, look.danger, (-1, 1))

    def _cut(self, canvas: Canvas, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        count = max(int(x.searchsorted(self._end, "right")), 1)
        return canvas.thinned(x[:count], y[:count])
