"""Every coefficient at the minimum, against the strength of lasso or ridge. Clicking picks a strength."""

import time
from collections.abc import Hashable
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QResizeEvent

from gdstudio.descent.dataset import Floats
from gdstudio.descent.objectives.linear import Linear
from gdstudio.descent.penalty_path import PenaltyPath, penalty_path
from gdstudio.descent.settings import MODEL
from gdstudio.message import noop, number, rounded
from gdstudio.state.background import Slow, Steps
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.plot import Hint, Plot
from gdstudio.ui.plots.section import UNITS, shown_units, theta_name, units_name
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.style.theme import Look, faded
from gdstudio.ui.views.saved import one_of
from gdstudio.ui.views.view import Commands, Option

_MOST = 32  # curves; the largest are drawn
_PATIENCE = 0.4  # seconds, after which the path is shown as far as it has come


def _solving(objective: Linear, name: str) -> Steps[PenaltyPath]:
    shown = time.monotonic()
    for path in penalty_path(objective, name):
        due = time.monotonic() - shown > _PATIENCE and len(path.strengths) > 1
        if due:
            shown = time.monotonic()
        yield path if due else None
    return path


def _with_arrival(strengths: Floats, values: Floats) -> tuple[Floats, Floats, float | None]:
    """A curve, by ascending λ, with the λ from which it stays at exactly zero. Lasso nears that in a straight line."""
    alive = np.flatnonzero(values)
    if not len(alive) or (last := int(alive[-1])) == len(values) - 1:
        return strengths, values, None
    arrival = strengths[last + 1]
    if last and abs(values[last]) < abs(values[last - 1]):
        run = (strengths[last] - strengths[last - 1]) * values[last] / (values[last - 1] - values[last])
        arrival = min(strengths[last] + run, arrival) if run > 0 else arrival
    return np.insert(strengths, last + 1, arrival), np.insert(values, last + 1, 0), float(arrival)


class PenaltyPlot(Plot):
    key, title = "penalty", noop("θ by penalty")
    kind, units = one_of("kind", "auto", "lasso", "ridge"), UNITS
    _path: PenaltyPath
    _drawn: list[int]  # the θ that have curves, the largest first
    _thetas: Floats  # (strengths, n), by ascending λ, in the units shown

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self._solving: Slow[PenaltyPath] = self.slow()

    @classmethod
    def applies(cls, frame: Frame) -> bool:
        return bool(frame.runners) and isinstance(frame.objective, Linear) and any(frame.objective.names)

    @property
    def _name(self) -> str:
        settings = self.frame.objective.settings
        if self.kind != "auto":
            return self.kind
        return "ridge" if settings.ridge and not settings.lasso else "lasso"

    @property
    def _strength(self) -> float:
        return getattr(self.frame.objective.settings, self._name)

    def plot_options(self) -> list[Option]:
        kinds = {"lasso": tr("Lasso"), "ridge": tr("Ridge")}
        return [Option("kind", tr("Penalty"), self._name, kinds), *shown_units(self.frame.objective, self.units)[1]]

    def compose(self) -> Chart:
        frame, look = self.frame, self.look
        if not frame.runners:
            return BLANK
        objective, name = frame.objective, self._name
        if objective.settings.formula is not None:
            return Chart(blank=tr("A formula takes no penalty."))
        if not (isinstance(objective, Linear) and self.applies(frame)):
            return Chart(blank=tr("A penalty needs at least one feature: the intercept is never penalized."))
        model = tuple(getattr(objective.settings, each) for each in MODEL if each != name)
        key = (frame.request.table, model, objective.settings.holdout and objective.settings.seed)
        subject = (name, objective.names, objective.design.scaling, objective.kind)
        path = self._solving.ask(key, partial(_solving, objective, name), subject=subject)
        if self.secret:
            return Chart(blank=tr("The curves appear when the run ends."))
        if not path:
            return Chart(blank=tr("Solving at each λ…"))
        units = shown_units(objective, self.units)[0]
        self._path, self._thetas = path, objective.units.convert(path.thetas[::-1], units)
        penalized = [j for j, each in enumerate(objective.names) if each]
        self._drawn = sorted(penalized, key=lambda j: -np.abs(self._thetas[:, j]).max())[:_MOST]

        legend = []
        if name == "lasso":
            legend.append(Entry(tr("exactly 0 from here on"), look.muted, "diamond"))
        else:
            legend.append(Entry(tr("Ridge shrinks θ, but never to exactly 0.")))
        if path.ends[0] <= self._strength <= path.ends[1]:
            legend.append(Entry(tr("the run's θ now"), look.muted, "circle"))
        if len(self._drawn) < len(penalized):
            legend.append(Entry(tr("the largest {n} of {total}", n=len(self._drawn), total=len(penalized))))
        if self.player and not look.projecting:
            legend.append(Entry(tr("click or drag to set λ")))
        start, end = np.log10(path.ends).tolist()
        end += 0.02 * (end - start) + 1e-9
        share = self.share_for(self._names())
        extent = Extent(
            end - (end - start) / (1 - share), end, *padded(np.append(self._thetas[:, self._drawn], 0), 0.12)
        )
        x = Axis(tr("lasso λ") if name == "lasso" else tr("ridge λ"), log=True, start=start)
        return Chart(extent, x, Axis(units_name(objective, units), brief="θ"), legend=legend)

    def _names(self) -> list[str]:
        objective = self.frame.objective
        names = [theta_name(objective, j) for j in self._drawn]
        return self.names_or_symbols(names, [objective.symbols[j] for j in self._drawn])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def backdrop_key(self) -> Hashable:
        return self._path, self.units

    def draw_backdrop(self, canvas: Canvas) -> None:
        look, strengths, start = self.look, self._path.strengths[::-1], np.log10(self._path.ends[0])
        canvas.line([start, canvas.extent.right], [0, 0], faded(look.muted, 0.7), 1.2)
        arrivals = []
        for j in reversed(self._drawn):
            x, y, arrival = _with_arrival(strengths, self._thetas[:, j])
            shown = x <= (arrival or np.inf)  # or the last one drawn would paint over the zero of all the others
            canvas.line(np.log10(x[shown]), y[shown], look.run(j), 2.2 if len(self._drawn) <= 10 else 1.5)
            if arrival:
                arrivals.append((np.log10(arrival), 0.0, look.run(j), "diamond"))
        canvas.markers(arrivals, 5)
        left = np.log10(strengths[0])
        names = zip(self._names(), self._drawn, strict=True)
        entries = [(name, canvas.point(left, self._thetas[0, j]), look.run(j)) for name, j in names]
        canvas.labels.column(entries, canvas.point(left, 0).x() - look.px(12), leftward=True)
        if best := self._best_for_test:
            canvas.upright(np.log10(best), look.best, 1.6)
            text = tr("lowest test loss: λ = {strength:2}", strength=best)
            canvas.label(text, np.log10(best), canvas.extent.bottom, look.best, (self._inward(canvas, best), -1), 4)

    @property
    def _best_for_test(self) -> float | None:
        """Of several equally good, the weakest."""
        path = self._path
        if path.test_losses is None or not self._solving.finished or np.isnan(path.test_losses).all():
            return None
        return float(path.strengths[::-1][np.nanargmin(path.test_losses[::-1])])

    def _inward(self, canvas: Canvas, strength: float) -> int:
        return -1 if np.log10(strength) > (canvas.extent.left + canvas.extent.right) / 2 else 1

    def draw(self, canvas: Canvas) -> None:
        """The current λ, and on it the run's own θ, which come to rest on the curves."""
        look, objective, (low, high) = self.look, self.frame.objective, self._path.ends
        strength, (_, _, bottom, top) = self._strength, canvas.extent
        shown = min(max(strength, low), high)
        x, text = float(np.log10(shown)), tr("now λ = {strength:3}", strength=strength)
        if shown != strength:
            text = f"← {text}" if strength < low else f"{text} →"
        else:
            canvas.line([x, x], [bottom, top], look.text, 1.6)
            theta = objective.units.convert(self.frame.current.theta, shown_units(objective, self.units)[0])
            for j in reversed(self._drawn):
                canvas.marker(x, theta[j], look.run(j), radius=4.5, hollow=not theta[j])
        canvas.label(text, x, top, look.text, (self._inward(canvas, shown), 1), 4, bold=True)

    def _strength_at(self, canvas: Canvas, point: QPointF) -> float:
        low, high = self._path.ends
        position, _ = canvas.from_pixels(point.x(), point.y())
        return rounded(min(max(Axis(log=True).value(position), low), high), 2)

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        strengths, objective = self._path.strengths[::-1], self.frame.objective
        index = int(np.abs(np.log(strengths / self._strength_at(canvas, point))).argmin())
        theta, lines = self._thetas[index], [f"λ = {number(strengths[index], 3)}"]
        near = canvas.nearest(np.full(len(self._drawn), canvas.data(point)[0]), theta[self._drawn], point)
        if near is not None:
            lines.append(f"{theta_name(objective, self._drawn[near])} = {number(theta[self._drawn[near]])}")
        slopes = theta[[bool(name) for name in objective.names]]
        if self._name == "lasso":
            lines.append(tr("{n} of {total} at exactly 0", n=int((slopes == 0).sum()), total=len(slopes)))
        if self._path.test_losses is not None:
            lines.append(tr("test loss = {loss}", loss=float(self._path.test_losses[::-1][index])))
        return Hint("\n".join(lines), point)

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        name = self._name
        return Drag(lambda canvas, point: player.document.set(**{name: self._strength_at(canvas, point)}), at_once=True)

    def commands(self, canvas: Canvas, point: QPointF, player: Player) -> Commands:
        name, best = self._name, self._best_for_test
        commands: Commands = [(tr("Set λ to 0"), lambda: player.document.set(**{name: 0.0}))]
        if best:
            commands.append((tr("Use the λ with the Lowest Test Loss"), lambda: player.document.set(**{name: best})))
        return commands
