"""A plot whose x axis is the run's progress. Clicking a curve goes to that iteration."""

from collections.abc import Hashable
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.plan import is_landscape
from gdstudio.state.frame import Runner
from gdstudio.state.language import tr
from gdstudio.state.loop import record_at
from gdstudio.state.player import Player
from gdstudio.ui.plots.axis import Axis
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.loop import LoopName, draw_loop
from gdstudio.ui.plots.plot import Hint, Plot
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.views.saved import automatic_flag, one_of
from gdstudio.ui.views.secret import horizon_at
from gdstudio.ui.views.view import Option, switch

_LONG = 300  # iterations; a longer run starts on a log axis


class TimeCurve(NamedTuple):
    """One quantity of one run, at every sample that the run has."""

    runner: Runner
    name: str
    iterations: Indices
    values: Floats
    now: float  # at the playhead

    def shown(self) -> tuple[Indices, Floats]:
        """Up to the playhead."""
        count = self.iterations.searchsorted(self.runner.k)
        return np.append(self.iterations[:count], self.runner.k), np.append(self.values[:count], self.now)


class TimePlot(Plot):
    curves: list[TimeCurve]
    wanted_measure, log_x = one_of("x", "iteration", "epoch", "rows"), automatic_flag("log-x")
    _placed: dict[Hashable, tuple[Floats, Floats]] = {}  # noqa: RUF012  (replaced before it is added to)

    @property
    def measure(self) -> str:
        return self.wanted_measure if self._has_rows else "iteration"

    @property
    def _has_rows(self) -> bool:
        return not (self.frame.runners and is_landscape(self.frame.objective))

    def _measures(self) -> dict[str, str]:
        return {"iteration": tr("iteration"), "epoch": tr("epoch"), "rows": tr("rows processed")}

    def plot_options(self) -> list[Option]:
        log = bool(self.chart.x and self.chart.x.log)
        measures = [Option("x", tr("Measure of progress"), self.measure, self._measures())] if self._has_rows else []
        return [*measures, switch("log-x", tr("log x"), log, tr("A logarithmic axis across"))]

    def time_axis(self, until: int | None = None) -> tuple[Axis, float, float]:
        """The axis and its ends, for the whole of every run or up to an iteration of the current one."""
        frame = self.frame
        ends = [(runner, max(self._last(runner), 1)) for runner in frame.shown]
        ends = [(frame.current, until)] if until else ends
        last = max(float(self.progress(runner, k)) for runner, k in ends)
        first = min(float(self.progress(runner, 1)) for runner, _ in ends)
        log = last / first > _LONG if self.log_x is None else self.log_x
        axis = Axis(self._measures()[self.measure], log, first, self.measure != "epoch")
        low, high = axis.position([0, last]).tolist()
        return axis, low - (high - low) * 0.025, high + (high - low) * 0.025

    def _last(self, runner: Runner) -> int:
        if runner.verdict:
            return runner.reached
        return horizon_at(runner.k) if self.secret else runner.run.plan.max_iterations

    def progress(self, runner: Runner, iterations: Any) -> Floats:
        if self.measure == "iteration":
            return np.asarray(iterations, float)
        rows = np.asarray(runner.run.plan.rows_processed(iterations), float)
        return rows / runner.run.objective.count if self.measure == "epoch" else rows

    def places(self, curve: TimeCurve, whole: bool = False) -> tuple[Floats, Floats]:
        """The plot's coordinates of what `curve.shown` gives, or of the whole curve."""
        samples = int(curve.iterations[-1]), hash(curve.values.tobytes())
        key = (curve.runner.run, curve.name, samples, self.chart.x, self.chart.y, self.backdrop_key())
        if key not in self._placed:
            self._placed = dict(list(self._placed.items())[-len(self.curves) :])
            self._placed[key] = self._position(curve.runner, curve.iterations, curve.values)
        x, y = self._placed[key]
        if whole:
            return x, y
        count = curve.iterations.searchsorted(curve.runner.k)
        now_x, now_y = self._position(curve.runner, curve.runner.k, curve.now)
        return np.append(x[:count], now_x), np.append(y[:count], now_y)

    def _position(self, runner: Runner, iterations: Any, values: Any) -> tuple[Floats, Floats]:
        across, up = self.chart.x or Axis(), self.chart.y or Axis()
        return across.position(self.progress(runner, iterations)), up.position(values)

    def draw_loop_curve(
        self, canvas: Canvas, iterations: Indices, values: Floats, color: str, name: str = "", end: float = np.inf
    ) -> list[LoopName]:
        """One quantity of a student's own loop, as far across as `end`."""
        x, y = self._position(self.frame.current, iterations, values)
        return draw_loop(canvas, np.where(x <= end, x, np.nan), y, record_at(iterations, self.frame.k), color, name)

    def _found(self, canvas: Canvas, point: QPointF) -> tuple[TimeCurve, int] | None:
        for curve in reversed(self.curves):
            if (index := canvas.nearest_on_line(*self.places(curve), point)) is not None:
                return curve, index
        return None

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        if not (found := self._found(canvas, point)):
            return None
        curve, index = found
        k, value = (part[index] for part in curve.shown())
        text = tr("Iteration {k}", k=int(k)) + "\n" + tr("{name} = {value:6}", name=curve.name, value=float(value))
        return Hint(text, canvas.point(*(float(part[index]) for part in self.places(curve))))

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        if not (found := self._found(canvas, point)):
            return None
        plan, count, axis = found[0].runner.run.plan, found[0].runner.run.objective.count, self.chart.x or Axis()

        def scrub(canvas: Canvas, point: QPointF) -> None:
            position, _ = canvas.from_pixels(point.x(), point.y())
            progress = axis.value(position)
            rows = progress * count if self.measure == "epoch" else progress
            k = round(progress) if self.measure == "iteration" else plan.iteration_at(rows)
            player.seek(min(k, player.frame.end), scrubbing=True)

        return Drag(scrub, edits=False, at_once=True)
