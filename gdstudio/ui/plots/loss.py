"""The loss over time, for every run, in the current run's formula."""

from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.dataset import Floats
from gdstudio.descent.message import noop, number
from gdstudio.state.frame import Head
from gdstudio.state.language import say, tr
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent, run_shape
from gdstudio.ui.plots.legend import Entry, run_entries
from gdstudio.ui.plots.timeplot import Curve, TimePlot
from gdstudio.ui.theme import blend
from gdstudio.ui.view import Option, switch

_DECADES = 32  # below the largest loss; anything lower is rounding


class LossPlot(TimePlot):
    key, title = "loss", noop("Loss")
    _known: dict[Hashable, Floats] = {}  # noqa: RUF012  (replaced, never changed)

    def plot_options(self) -> list[Option]:
        return [
            *super().plot_options(),
            switch("log-y", tr("log y"), self.switched("log-y", True), tr("A logarithmic axis for the loss")),
            switch("excess", tr("− best"), self.switched("excess"), tr("Show the loss minus the best possible loss")),
        ]

    def _values(self, head: Head, thetas: Floats, test: bool) -> Floats | None:
        frame, problem = self.frame, self.frame.problem
        if test:
            losses = head.run.problem.test_loss(thetas)
            return None if losses is None else losses * problem.weight / head.run.problem.weight
        losses, common = frame.loss_of(head, thetas), frame.theta_of(head, thetas)
        if losses is None or not self.switched("excess"):
            return losses
        own = head.run.problem
        return own.excess(thetas) * problem.weight / own.weight if common is None else problem.excess(common)

    def _other_bests(self) -> list[tuple[Head, float]]:
        """A run with other features has a best loss of its own."""
        frame = self.frame
        others = [head for head in frame.shown if frame.theta_of(head, head.theta) is None]
        bests = [(head, frame.loss_of(head, head.run.plan.optimum)) for head in others]
        return [(head, float(best)) for head, best in bests if best is not None and not self.switched("excess")]

    def compose(self) -> Chart:
        frame, look = self.frame, self.look
        if not frame.heads:
            return BLANK
        problem, excess = frame.problem, self.switched("excess")
        known: dict[Hashable, Floats] = {}
        self.curves, self._tests = [], []
        for head in frame.shown:
            history = head.run.history(head.reached)
            for test in (False,) if excess else (False, True):
                if (now := self._values(head, head.theta, test)) is None:
                    break
                # Samples are only ever added, so each is worked out once.
                values = self._known.get(key := (head.run, problem, excess, test), np.empty(0))
                if len(fresh := history.thetas[len(values) :]):
                    values = np.append(values, np.asarray(self._values(head, fresh, test)))
                known[key], values = values, values[: len(history.iterations)]
                name = tr("test loss") if test else say(head.name) + ": J" if len(frame.shown) > 1 else "J"
                self.curves.append(Curve(head, name, history.iterations, values, float(now)))
                self._tests.append(test)
        self._known = known

        y = Axis(tr("J − best") if excess else tr("loss J"), self.switched("log-y", True))
        legend = run_entries(frame, look)
        if any(self._tests):
            training = tr("training + penalty") if problem.ridge.any() else tr("training")
            legend += [Entry(training, look.text, "line"), Entry(tr("test loss"), look.text, "dashes")]
        if self.secret:
            legend.append(Entry(tr("best possible: ?"), look.best, "dashes"))
        elif problem.exact:
            legend.append(Entry(tr("exact fit: the best loss is 0"), look.best, "" if y.log else "dashes"))
        elif self._other_bests():
            legend.append(Entry(tr("each model's best possible"), look.muted, "dashes"))
        elif not excess:
            legend.append(Entry(tr("best possible: {loss}", loss=problem.best_loss), look.best, "dashes"))
        x, left, right = self.time_axis()
        return Chart(Extent(left, right, *self._heights(y)), x, y, legend=legend)

    def _heights(self, axis: Axis) -> tuple[float, float]:
        """A diverging run is followed only as far as it has played, and not at the cost of the others."""
        calm = [curve.values for curve in self.curves if not curve.head.diverges]
        wild = [curve.shown()[1] for curve in self.curves if curve.head.diverges]
        best = 0.0 if self.switched("excess") else self.frame.problem.best_loss
        ends = [[part.max(), part.min(where=part > 0, initial=part.max())] for part in calm]
        values = np.concatenate([*ends, *(part[:1] for part in wild), [best]])
        values = values[np.isfinite(values)]
        if wild:
            top = max(float(values.max()), 1e-300)
            reached = top * (30 if axis.log else 2) if calm else max(top * 10, *(float(part.max()) for part in wild))
            values = np.append(values, 10 ** min(np.ceil(np.log10(reached)), 307) if axis.log else reached)
        if axis.log:
            values = np.maximum(values[values > 0], values.max() * 10.0**-_DECADES)
        return padded(axis.position(np.append(values, [] if axis.log else [0])), 0.14 if any(self._tests) else 0.06)

    def backdrop_key(self) -> Hashable:
        return self.frame.problem, self.switched("excess"), self.secret, *(h.run for h in self.frame.shown)

    def draw_backdrop(self, canvas: Canvas) -> None:
        best = 0.0 if self.switched("excess") else self.frame.problem.best_loss
        if self.chart.y and (best or not self.chart.y.log) and not self.secret:
            others = self._other_bests()
            own = self.look.run(self.frame.current.color) if others else self.look.best
            for loss, color in ((best, own), *((loss, self.look.run(head.color)) for head, loss in others)):
                canvas.level(float(self.chart.y.position(loss)), color, 1.5 if others else 2)

    def draw(self, canvas: Canvas) -> None:
        frame, look = self.frame, self.look
        self._draw_rate_changes(canvas)
        floor, ends = canvas.extent.bottom + canvas.dy, []
        for curve, test in zip(self.curves, self._tests, strict=True):
            color, width = look.run(curve.head.color), 1.3 if curve.head.run.plan.sampled else 2.2
            if frame.previewing and not test:
                x, y = self.places(curve, whole=True)
                canvas.series(x, np.maximum(y, floor), blend(color, look.card, 0.4), width)
            x, y = self.places(curve)
            y = np.maximum(y, floor)  # a loss of exactly 0 has no place on a log axis
            canvas.series(x, y, color, width, dashed=test)
            ends.append((curve, test, float(x[-1]), float(y[-1])))
        for curve, test, right, height in ends:
            color = look.run(curve.head.color)
            canvas.marker(right, height, color, run_shape(curve.head.color), 5, hollow=test)
            if height > canvas.extent.top:
                canvas.arrow(right, canvas.extent.top - look.px(24) * canvas.dy, right, height, color, 3)
        own = [end for end in ends if end[0].head is frame.current]
        for curve, test, right, height in own:
            if canvas.holds(right, height):
                text = number(curve.now)
                if len(own) > 1:
                    text = tr("test {loss}", loss=curve.now) if test else tr("training {loss}", loss=curve.now)
                lower = height < max(end[3] for end in own)  # each label goes on the side away from the other curve
                canvas.label(text, canvas.point(right, height), look.text, below=lower)

    def _draw_rate_changes(self, canvas: Canvas) -> None:
        """A drag leaves many changes close together. Each cluster gets one line, and the label of its last."""
        head, axis = self.frame.current, self.chart.x or Axis()
        changes = [change for change in head.run.settings.rate_changes if change[0] <= head.k]
        places = axis.position(self.progress(head, np.array([k for k, _ in changes], np.int64)))
        for index in np.flatnonzero(np.diff(places, append=np.inf) > self.look.px(14) * canvas.dx):
            canvas.upright(places[index], self.look.muted, 1.2)
            top = QPointF(canvas.point(places[index], 0).x(), canvas.rect.top())
            canvas.label(f"α = {number(changes[index][1], 3)}", top, self.look.muted, gap=4)
