"""The loss over time, for every run, in the current run's formula."""

from collections.abc import Hashable

import numpy as np
from PySide6.QtGui import QResizeEvent

from gdstudio.descent.common_units import common_theta, same_target
from gdstudio.descent.dataset import Floats
from gdstudio.descent.run import Run
from gdstudio.message import noop, number
from gdstudio.state.background import Slow
from gdstudio.state.frame import Runner
from gdstudio.state.language import say, tr
from gdstudio.state.player import Player
from gdstudio.state.tracks import Measure, Tracks, training_loss
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent, Strand, run_shape
from gdstudio.ui.plots.labels import measured
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.loop import loop_color, loop_legend, write_names
from gdstudio.ui.plots.room import AT_HEAD, Spot
from gdstudio.ui.plots.timeplot import TimeCurve, TimePlot
from gdstudio.ui.style.theme import Look, blend
from gdstudio.ui.views.saved import flag
from gdstudio.ui.views.secret import doubled_to
from gdstudio.ui.views.view import Option, switch

_NAMES = 0.25  # of the plot, which whole names may cover: this is where a race is read
_DECADES = 32  # below the largest loss; anything lower is rounding
_FALLS = 3  # times the fall to the guide, for which an endless one is followed
_FEW = 40  # iterations, each of which then gets a dot if the rule takes whole steps


def _test_loss(run: Run, current: Run, thetas: Floats) -> Floats | None:
    losses = run.objective.test_loss(thetas) if same_target(run.objective, current.objective) else None
    return None if losses is None else losses * current.objective.factor / run.objective.factor


def _above_best(run: Run, current: Run, thetas: Floats) -> Floats | None:
    if (common := common_theta(thetas, run.objective, current.objective)) is not None:
        return current.plan.excess(common)
    if not (run.plan.minimum and same_target(run.objective, current.objective)):
        return None
    return run.plan.excess(thetas) * current.objective.factor / run.objective.factor


def _highest(values: Floats) -> float:
    return float(np.fmax.reduce(values, initial=0))


def _followed_to(curve: TimeCurve) -> float:
    """An endless fall would flatten all that came before it."""
    runner, plan = curve.runner, curve.runner.run.plan
    if not (runner.verdict and runner.verdict.kind == "no-minimum"):
        return -np.inf
    return float(curve.values[0] - _FALLS * abs(plan.objective.loss(plan.start) - plan.guide.loss))


def _lowest(run: Run) -> float:
    """The loss at its minimum. A formula's is found by search, which leaves a trace where the true one is 0."""
    loss = run.plan.guide.loss
    if run.objective.convex or abs(loss) > 1e-18 * abs(float(run.objective.loss(run.plan.start))):
        return loss
    return 0.0


class LossPlot(TimePlot):
    key, title = "loss", noop("Loss")
    log_y, wants_excess = flag("log-y", True), flag("excess")

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self._tracking: Slow[Tracks] = self.slow()

    @property
    def excess(self) -> bool:
        return self.wants_excess and self._best is not None

    @property
    def _best(self) -> float | None:
        minimum = self.frame.current.run.plan.minimum
        return _lowest(self.frame.current.run) if minimum else None

    @property
    def _local(self) -> bool:
        """Another start may end lower."""
        return not self.frame.objective.convex

    @property
    def _can_be_log(self) -> bool:
        if self.excess or not self._local:
            return True
        best = 0 if self.secret else self._best or 0
        values = np.concatenate([[best], *(curve.values for curve in self.curves)])
        return bool((values > 0).any() and not (values < 0).any())

    def plot_options(self) -> list[Option]:
        options = super().plot_options()
        if self._can_be_log:
            options.append(switch("log-y", tr("log y"), self.log_y, tr("A logarithmic axis for the loss")))
        if self._best is not None and self._local:
            tip = tr("Show how far each run's loss is above its local minimum")
            options.append(switch("excess", tr("Above minimum"), self.excess, tip))
        elif self._best is not None:
            tip = tr("Show how far the loss is above the best possible")
            options.append(switch("excess", tr("Above best"), self.excess, tip))
        return options

    def _other_bests(self) -> list[tuple[Runner, float]]:
        """A run with other features has a best loss of its own."""
        frame, objective = self.frame, self.frame.objective
        return [
            (runner, minimum.loss * objective.factor / runner.run.objective.factor)
            for runner in frame.shown
            if frame.theta_of(runner, runner.theta) is None and same_target(runner.run.objective, objective)
            if (minimum := runner.run.plan.minimum)
        ]

    def compose(self) -> Chart:
        frame, look = self.frame, self.look
        if not frame.runners:
            return BLANK
        excess, current = self.excess, frame.current.run
        measures: list[Measure] = [training_loss, _test_loss]
        if excess:
            measures = [training_loss if self._local else _above_best]
        tracks = self.tracks(self._tracking, measures)
        self.curves, self._tests = [], []
        for runner in frame.shown:
            for measure in measures:
                if track := tracks.get((runner.color, measure)):
                    test, now = measure is _test_loss, np.asarray(measure(runner.run, current, runner.theta))
                    name = tr("test loss") if test else say(runner.name) + ": J" if len(frame.shown) > 1 else "J"
                    base = self._own_minimum(runner) if excess and self._local else 0.0
                    self.curves.append(
                        TimeCurve(runner, name, track.iterations, track.values - base, float(now) - base)
                    )
                    self._tests.append(test)

        label, brief = tr("loss J"), "J"
        if excess and self._local:
            label, brief = tr("J above the local minimum"), "J − min"
        elif excess:
            label, brief = tr("J above the best"), "J − best"
        y, legend = Axis(label, self.log_y and self._can_be_log, brief=brief), loop_legend(frame, look)
        if self._local:
            if self._best == 0 and y.log and not (excess or self.secret or self.frame.current.diverges):
                legend.append(Entry(tr("At the local minimum, J = 0.")))
        elif current.plan.minimum and current.plan.minimum.exact and y.log and not self.secret:
            legend.append(Entry(tr("An exact fit: the best loss is 0.")))
        elif self._paired and self._best is not None and not self.secret:  # the test curve would cross a label
            legend.append(Entry(tr("best possible in training: {loss}", loss=self._best), look.best, "dashes"))
        if any(self._tests) and len(frame.shown) > 1:
            legend += [Entry(self._training, look.text, "line"), Entry(tr("test"), look.text, "dashes")]
        x, left, right = self.time_axis()
        return Chart(Extent(left, right, *self._heights(y)), x, y, legend=legend)

    def _own_minimum(self, runner: Runner) -> float:
        """In the current run's formula. A run that has none is measured from the current run's."""
        run = runner.run if runner.run.plan.minimum else self.frame.current.run
        return _lowest(run) * self.frame.objective.factor / run.objective.factor

    @property
    def _training(self) -> str:
        settings = self.frame.request.settings
        return tr("training + penalty") if settings.ridge or settings.lasso else tr("training")

    @property
    def _best_values(self) -> list[float]:
        """What the axis must hold for the best loss, if there is one."""
        if self._best is None:
            return []
        return [0.0 if self.excess else self._best]

    def _heights(self, axis: Axis) -> tuple[float, float]:
        """A diverging run is not followed at the cost of the others."""
        if self.secret:
            return self._with_room(*self._played_range(axis))
        if self._local and not axis.log:
            return self._with_room(*self._signed_range())
        steady = [curve.values for curve in self.curves if not curve.runner.diverges]
        diverging = [curve for curve in self.curves if curve.runner.diverges]
        ends = [[part.max(), part.min(where=part > 0, initial=part.max())] for part in steady]
        values = np.concatenate([*ends, *(curve.values[:1] for curve in diverging), self._best_values])
        if self._best is None:  # nothing says how low the loss will go, so the axis gives way a decade at a time
            values = np.append(values, 10 ** np.floor(np.log10(values.min(where=values > 0, initial=1))))
        values = values[np.isfinite(values)]
        if diverging:
            top = max(float(values.max()), 1e-300)
            followed = (curve.values for curve in diverging)
            reached = top * (30 if axis.log else 2) if steady else max(top * 10, *map(_highest, followed))
            values = np.append(values, min(reached, 1e307))
        if (costs := self._loop_costs) is not None and len(values):
            values = np.append(values, np.minimum(costs[np.isfinite(costs)], values.max() * (30 if axis.log else 2)))
        if axis.log:
            values = np.maximum(values[values > 0], values.max() * 10.0**-_DECADES)
            if len(values) and any((part == 0).any() for part in steady):  # a fall to 0 must not look like a small one
                values = np.append(values, values.max() * 1e-6)
        return self._with_room(*padded(axis.position(np.append(values, [] if axis.log else [0])), 0))

    def _played_range(self, axis: Axis) -> tuple[float, float]:
        """From the first losses, it gives way upward and downward a doubling at a time."""
        firsts = np.array([curve.values[0] for curve in self.curves])
        heads = [curve.now for curve in self.curves if not curve.runner.run.plan.noisy]
        values = np.concatenate([heads, *(curve.values for curve in self.curves)])
        firsts, values = (
            axis.position(part[np.isfinite(part) & ((part > 0) | (not axis.log))]) for part in (firsts, values)
        )
        if not len(firsts):
            return padded(values, 0)
        low, high = float(firsts.min()), float(firsts.max())
        unit = 1.0 if axis.log else max(abs(low), abs(high)) or 1.0
        rise, fall = doubled_to(values.max() - high, unit / 4), doubled_to(low - values.min(), unit)
        if len(self.frame.shown) > 1:  # one that runs away must not flatten the others
            rise = min(rise, unit)
        if axis.log:
            return low - min(fall, _DECADES), high + rise
        return (low - fall if self._local else 0.0), high + rise

    @property
    def _loop_costs(self) -> Floats | None:
        if not (loop := self.loop) or loop.costs is None:
            return None
        return loop.costs - (self._best or 0) if self.excess else loop.costs

    def _signed_range(self) -> tuple[float, float]:
        """A formula's loss may run away upward or downward, and 0 means nothing to it."""
        steady = [np.maximum(curve.values, _followed_to(curve)) for curve in self.curves if not curve.runner.diverges]
        diverging = [curve for curve in self.curves if curve.runner.diverges]
        values = np.concatenate([self._best_values, *steady, *(curve.values[:1] for curve in diverging)])
        limits = padded(values, 1) if steady else (-np.inf, np.inf)
        followed = (np.clip(curve.values, *limits) for curve in diverging)
        return padded(np.concatenate([values, *followed]), 0)

    def _with_room(self, low: float, high: float) -> tuple[float, float]:
        """For a label under the best loss, and for one over the first."""
        line = 1.25 * measured(self.look, "J").height() / max(self.height() - self.look.px(95), self.look.px(60))
        return low - (high - low) * max(line, 0.06) * 1.2, high + (high - low) * max(line, 0.06)

    @property
    def _paired(self) -> bool:
        """One run is shown, with its training loss and its test loss."""
        return any(self._tests) and len(self.frame.shown) == 1

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def backdrop_key(self) -> Hashable:
        return self.frame.objective, self.excess, self.secret, *(runner.run.plan for runner in self.frame.shown)

    def _floors(self) -> list[tuple[float, str, str]]:
        """The height, label and color of each best loss that the axis can show."""
        axis, best, others = self.chart.y or Axis(), self._best, self._other_bests()
        if self.secret or (axis.log and (self.excess or best == 0)):
            return []
        if self._local:
            if best is None or self.frame.current.diverges:
                return []
            text = tr("local minimum") if self.excess else tr("local minimum: {loss}", loss=best)
            return [(0.0 if self.excess else float(axis.position(best)), text, self.look.best)]
        if self.excess:
            return [(0.0, tr("best possible"), self.look.best)]
        if best is not None and not others:
            text = "" if self._paired else tr("best possible: {loss}", loss=best)
            return [(float(axis.position(best)), text, self.look.best)]
        return [
            (float(axis.position(loss)), tr("its best: {loss}", loss=loss), self.look.run(runner.color))
            for runner, loss in [(self.frame.current, best), *others]
            if loss is not None
        ]

    def draw_backdrop(self, canvas: Canvas) -> None:
        for height, text, color in self._floors():
            canvas.level(height, color, 1.6)
            if text:
                canvas.label(text, canvas.extent.left, height, color, (1, 1), 3)  # no curve goes below its best

    def draw(self, canvas: Canvas) -> None:
        frame, look = self.frame, self.look
        floor = canvas.extent.bottom + canvas.dy  # a loss of exactly 0 has no place on a log axis
        log, strands = bool(self.chart.y and self.chart.y.log), []
        lowest = floor if log else -np.inf
        for curve, test in zip(self.curves, self._tests, strict=True):
            color, width = look.run(curve.runner.color), 1.4 if curve.runner.run.plan.sampled else 2.2
            if self.previewing and not test:
                x, y = self.places(curve, whole=True)
                canvas.line(*canvas.thinned(x, np.maximum(y, lowest)), blend(color, look.card, 0.4), width)
            x, y = self.places(curve)
            strands.append(Strand(*canvas.thinned(x, np.maximum(y, lowest)), color, width, test))
        canvas.strands(strands)
        loop_names = []
        if (loop := self.loop) and (costs := self._loop_costs) is not None:
            loop_names = self.draw_loop_curve(canvas, loop.cost_iterations, costs, loop_color(frame, look))
        marks = []
        for curve, (x, y, color, _, test) in zip(self.curves, strands, strict=True):
            if curve.runner.run.plan.optimizer.whole and curve.runner.reached <= _FEW and not test:
                canvas.dots(x[:-1], y[:-1], color, 3)
            if y[-1] > canvas.extent.top:
                gone = int(np.argmax(y > canvas.extent.top))
                at = float(np.interp(canvas.extent.top, y[max(gone - 1, 0) : gone + 1], x[max(gone - 1, 0) : gone + 1]))
                canvas.arrow(at, canvas.extent.top - look.px(14) * canvas.dy, at, y[-1], color, 3)
            elif not log and curve.now < floor:
                gone = int(np.argmax(y < floor))
                at = float(np.interp(-floor, -y[max(gone - 1, 0) : gone + 1], x[max(gone - 1, 0) : gone + 1]))
                canvas.arrow(at, floor + look.px(14) * canvas.dy, at, y[-1], color, 3)
            elif test:
                canvas.marker(x[-1], y[-1], color, run_shape(curve.runner.color), 4.5, hollow=True)
            else:
                marks.append((x[-1], y[-1], color, run_shape(curve.runner.color)))
        canvas.markers(marks, 5)
        self._draw_rate_changes(canvas)
        if len(frame.shown) > 1:
            self._label_race(canvas)
        else:
            self._label_values(canvas, strands)
        write_names(canvas, loop_names)

    def _label_values(self, canvas: Canvas, strands: list[Strand]) -> None:
        """With a test curve, each label is on the side away from the other."""
        heights = [strand.y[-1] for strand in strands]
        if self.frame.request.moving and self.frame.current.run.plan.noisy:  # they may cross at every step
            heights = [curve.values[-1] for curve in self.curves]
        for curve, height, (x, y, color, _, test) in zip(self.curves, heights, strands, strict=True):
            name = "J" if len(strands) == 1 else tr("test") if test else self._training
            side = (1, 1 if len(strands) > 1 and height == min(heights) else -1)
            if curve.runner.diverges:
                side = (-1, -1)
            text = number(curve.now) if self.excess else tr("{name} = {value}", name=name, value=curve.now)
            head = x[-1], max(y[-1], canvas.extent.bottom)
            if not (self.frame.request.moving and curve.runner.run.plan.noisy):  # or it would hop at every step
                sides = [side, (side[0], -side[1]), (1, 0), (-side[0], side[1]), (-side[0], -side[1])]
                if self._paired:
                    sides = [side, (-side[0], side[1])]
                side = canvas.labels.clearest(text, canvas.point(*head), sides, [canvas.pixels(x, y)], 9, bold=True)
            canvas.label(text, *head, color, side, 9, bold=True)

    def _label_race(self, canvas: Canvas) -> None:
        """A run's name rides with it as far as its own spot, and stays there."""
        sampled = self._tracking.finished or not self.frame.finished
        spots = {} if self.secret else self.spots(canvas, self._find_spots, sampled)
        names = self.run_names(canvas, _NAMES)
        for curve, test in reversed(list(zip(self.curves, self._tests, strict=True))):
            if not test and (spot := AT_HEAD if self.secret else spots.get(curve.runner.color)):
                x, y = self.places(curve)
                index = min(spot.along, len(x) - 1)
                height = min(max(y[index], canvas.extent.bottom), canvas.extent.top)
                canvas.label(
                    names[curve.runner.color], x[index], height, self.look.run(curve.runner.color), spot.side, bold=True
                )

    def _find_spots(self, canvas: Canvas) -> dict[Hashable, Spot]:
        room, wholes = canvas.room(), [canvas.pixels(*self.places(curve, whole=True)) for curve in self.curves]
        for whole in wholes:
            room.add_line(*whole)
        for box in canvas.labels.taken:
            room.add_box(box)
        return {
            curve.runner.color: room.spot(
                self.run_names(canvas, _NAMES)[curve.runner.color], *whole, bold=True, at_share=0.6
            )
            for curve, test, whole in reversed(list(zip(self.curves, self._tests, wholes, strict=True)))
            if not test
        }

    def _draw_rate_changes(self, canvas: Canvas) -> None:
        """A drag leaves many changes close together. Each cluster gets one line, and the label of its last."""
        runner, axis = self.frame.current, self.chart.x or Axis()
        changes = [change for change in runner.run.settings.rate_changes if change[0] <= runner.k]
        places = axis.position(self.progress(runner, np.array([k for k, _ in changes], np.int64)))
        for index in np.flatnonzero(np.diff(places, append=np.inf) > self.look.px(14) * canvas.dx):
            canvas.upright(places[index], self.look.muted, 1.2)
            text = f"α = {number(changes[index][1], 3)}"
            canvas.label(text, places[index], canvas.extent.top, self.look.muted, (1, 1), 4)
