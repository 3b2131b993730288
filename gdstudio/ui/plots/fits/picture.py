"""What each of the Fit view's pictures defines."""

from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.equation import outcome_name
from gdstudio.descent.objective import Objective
from gdstudio.message import number
from gdstudio.state.frame import Frame, Runner
from gdstudio.state.language import tr
from gdstudio.state.loop import record_at
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import Chart
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.plot import Hint, Plot
from gdstudio.ui.plots.points import Points, class_title
from gdstudio.ui.plots.surface import Drag

RESIDUALS = 300  # the most that are drawn


class Picture:
    """Its methods are those of a `Plot`. It is made anew for each frame, so what lasts is kept in `points`."""

    def __init__(self, plot: Plot, points: Points, residuals: bool) -> None:
        self.plot, self.points, self.residuals = plot, points, residuals
        self.frame: Frame = plot.frame
        self.look, self.objective = plot.look, points.objective
        self.target = points.objective.design.dataset.target

    @property
    def best(self) -> Floats | None:
        """The θ of the minimum, if there is one and it may be shown."""
        return None if self.plot.secret else self.frame.current.run.plan.optimum

    @property
    def runners(self) -> list[Runner]:
        """The runs whose predictions can be drawn against this target. A line can share classes that are 0 and 1."""

        def meaning(objective: Objective) -> Hashable:
            dataset = objective.design.dataset
            return dataset.target.name, dataset.classes or ("0", "1")

        return [runner for runner in self.frame.shown if meaning(runner.run.objective) == meaning(self.objective)]

    @property
    def loop_now(self) -> tuple[str, Floats] | None:
        """A name for the θ that a student's own loop printed last before the playhead, and that θ."""
        if not (loop := self.plot.loop) or loop.thetas is None:
            return None
        record = record_at(loop.iterations, self.frame.k)
        k, theta = int(loop.iterations[record]), loop.thetas[record]
        name = tr("your loop") if k == self.frame.k else tr("your loop at iteration {k}", k=k)
        return (name, theta) if np.isfinite(theta).all() else None

    def compose(self) -> Chart:
        raise NotImplementedError

    def place(self, rows: Indices) -> tuple[Floats, Floats]:
        """Where rows of the table are drawn."""
        raise NotImplementedError

    def backdrop_key(self) -> Hashable:
        return None

    def draw_backdrop(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        return None

    def row_at(self, canvas: Canvas, point: QPointF) -> int | None:
        return self.points.row_at(canvas, *self.place(self.points.rows), point)

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        if (row := self.row_at(canvas, point)) is None:
            return None
        rows, dataset = np.array([row]), self.objective.design.dataset
        y, h = float(self.target.values[row]), float(self.objective.predict(self.frame.current.theta, rows)[0])
        shown = [*(dataset.features if len(dataset.features) <= 2 else ()), self.target]
        cells = [f"{variable.name} = {number(variable.values[row], 6)}" for variable in shown]
        lines = [tr("Row {n:d}", n=row + 1), *cells, tr("h(x) = {h:6}, error {error}", h=h, error=h - y)]
        if dataset.classes:
            lines[-2:] = class_title(dataset, int(y)), f"{outcome_name(self.objective)} = {number(h, 3)}"
        return Hint("\n".join(lines), canvas.point(*(part[0] for part in self.place(rows))))


def last_theta(runner: Runner) -> Floats:
    """Where a run ends up, as far as that is known. It is for placing things, and is no answer."""
    run = runner.run
    if runner.verdict and not runner.diverges:
        return run.theta(runner.reached)
    return run.objective.guide(run.plan.start).theta
