"""Every θ over time, each with its exact answer dashed."""

import math
from collections.abc import Hashable

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.descent.message import noop
from gdstudio.state.language import tr
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent, run_shape
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.section import shown_units, theta_name, units_name
from gdstudio.ui.plots.timeplot import Curve, TimePlot
from gdstudio.ui.theme import blend, faded
from gdstudio.ui.view import Option

_MOST = 32


class ThetasPlot(TimePlot):
    key, title = "thetas", noop("θ by iteration")
    _optimum: Floats

    def plot_options(self) -> list[Option]:
        return [*shown_units(self)[1], *super().plot_options()]

    def compose(self) -> Chart:
        if not self.frame.heads:
            return BLANK
        problem, head, look = self.frame.problem, self.frame.current, self.look
        units, count = shown_units(self)[0], min(problem.size, _MOST)
        iterations, thetas = head.trail(whole=True, most=3000 // count)
        thetas, now, self._optimum = (
            problem.units.convert(theta, units)[..., :count] for theta in (thetas, head.theta, head.run.plan.optimum)
        )
        self.curves = [
            Curve(head, theta_name(problem, j), iterations, thetas[:, j], float(now[j])) for j in range(count)
        ]
        names = [theta_name(problem, j) if count <= 4 else problem.symbols[j] for j in range(count)]
        legend = [Entry(name, look.run(j), run_shape(j + j // 8)) for j, name in enumerate(names)]
        legend.insert(0, Entry(tr("exact answer"), look.muted, "dashes"))
        if count < problem.size:
            legend.insert(0, Entry(tr("the first {n} of {total}", n=count, total=problem.size), "", ""))
        low, high = padded([thetas[0], self._optimum], 1)
        heights = padded(np.clip(np.vstack([thetas, self._optimum]), low, high))
        if head.diverges:  # followed as far as it has played, a power of ten at a time
            swing = float(np.abs(np.vstack([thetas[iterations <= head.k], now])).max())
            reach = 10.0 ** min(math.ceil(math.log10(swing)), 305) if swing > max(-low, high) else 0
            heights = padded([-reach, reach] if reach else [low, high])
        x, left, right = self.time_axis()
        return Chart(Extent(left, right, *heights), x, Axis(units_name(problem, units)), legend=legend)

    def backdrop_key(self) -> Hashable:
        return self._optimum.tobytes()

    def draw_backdrop(self, canvas: Canvas) -> None:
        for j, value in enumerate(self._optimum):
            canvas.level(value, faded(self.look.run(j), 0.65), 1.3)

    def draw(self, canvas: Canvas) -> None:
        look = self.look
        for j, curve in enumerate(self.curves):
            width = 1.3 if curve.head.run.plan.sampled or len(self.curves) > 6 else 2.2
            if self.frame.previewing:
                canvas.series(*self.places(curve, whole=True), blend(look.run(j), look.card, 0.4), width)
            x, y = self.places(curve)
            canvas.series(x, y, look.run(j), width)
            canvas.marker(x[-1], y[-1], look.run(j), run_shape(j + j // 8), 4.5)
