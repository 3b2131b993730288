"""Two classes against one feature: the rows at 0 and 1, and each run's S-curve between them."""

import numpy as np

from gdstudio.data.features import mean_values
from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.objective import Objective
from gdstudio.state.language import tr
from gdstudio.ui.plots.axes import Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.fits.classes import CHANCES, chance_axis, draw_threshold, draw_wash_across
from gdstudio.ui.plots.fits.line import LinePicture
from gdstudio.ui.plots.fits.picture import last_theta
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.points import axis_title

_ACROSS = 240  # shades in the wash


class ChancePicture(LinePicture):
    def compose(self) -> Chart:
        legend = self.points.legend(self.frame, self.look)
        if len(self.objective.design.dataset.features) > 1:
            legend.append(Entry(tr("The other features are held at their means.")))
        extent = Extent(*padded(self.points.span(self.feature.name)), *CHANCES)
        return Chart(extent, Axis(axis_title(self.feature)), chance_axis(self.objective), legend=legend, grid=False)

    def place(self, rows: Indices) -> tuple[Floats, Floats]:
        return self.feature.values[rows], self.points.spread_out(rows)

    def _heights(self, objective: Objective, theta: Floats, x: Floats | float) -> Floats:
        """Along a real slice through the boundary's plane."""
        values = {**mean_values(objective.design), self.feature.name: x}
        return objective.response(objective.design.score_at(theta, values)) + np.zeros(np.shape(x))

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Everything lies over the wash, which moves."""

    def draw(self, canvas: Canvas) -> None:
        current, x = self.frame.current, np.linspace(*canvas.extent[:2], _ACROSS)
        draw_wash_across(canvas, self._heights(self.objective, current.theta, x))
        draw_threshold(canvas, self._heights(self.objective, last_theta(current), x))
        self.points.scatter(canvas, *self.place(self.points.rows))
        super().draw(canvas)
