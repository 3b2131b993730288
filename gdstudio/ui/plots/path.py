"""The path of θ: on the contours of the loss or, with one parameter, on its parabola. The start can be dragged."""

import math
from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.dataset import Floats
from gdstudio.descent.factor import norm
from gdstudio.descent.message import noop, number
from gdstudio.state.frame import Head
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent, run_shape
from gdstudio.ui.plots.contours import Contours
from gdstudio.ui.plots.legend import Entry, run_entries
from gdstudio.ui.plots.plot import Hint, Plot
from gdstudio.ui.plots.section import Section, axis_name, units_name
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.theme import blend, faded
from gdstudio.ui.view import Commands, Option, switch

_READABLE = 40  # the longest ellipse, in widths, that is drawn with both axes to one scale
_FAN = 48


class PathPlot(Plot):
    key, title = "path", noop("θ path")
    _section: Section
    _framing: tuple[Hashable, Extent, float | None] = (None, Extent(0, 1, 0, 1), None)

    @property
    def _parabola(self) -> bool:
        return self.frame.problem.size == 1

    def plot_options(self) -> list[Option]:
        fan = switch("fan", tr("Fan"), self.switched("fan"), tr("Show the step that each single row asks for"))
        return [*self._section.options, *[fan] * (self.frame.current.run.plan.sampled and not self._parabola)]

    def compose(self) -> Chart:
        frame, look = self.frame, self.look
        if not frame.heads:
            return BLANK
        self._section = section = Section(self)
        problem = frame.problem
        key = (section.units, *section.pair, *((head.run, head.verdict is None) for head in frame.shown))
        if key != self._framing[0]:
            extent, aspect = self._parabola_extent() if self._parabola else self._contour_extent()
            self._framing = (key, extent, aspect)
        _, extent, aspect = self._framing
        legend = [*run_entries(frame, look), Entry(tr("exact answer"), look.best, "star")]
        if len(frame.shown) == 1:
            legend.append(Entry(tr("next step"), look.text, "line"))
        remarks = [units_name(problem, section.units)]
        if section.sliced:
            remarks += [tr("slice through the current θ"), tr("the faint path is a projection")]
        if aspect not in (None, 1):
            remarks.append(tr("axes not to scale"))
        legend += [Entry(remark, "", "") for remark in remarks]
        y = tr("loss J") if self._parabola else axis_name(problem, section.pair[1])
        return Chart(extent, Axis(axis_name(problem, section.pair[0])), Axis(y), aspect, legend, self._parabola)

    def _reach(self, weights: Floats) -> float:
        """The weighted distance from the start to the answer or, if they are one, a length of the data's own size."""
        section = self._section
        start, optimum = section.start[section.pair], section.optimum[section.pair]
        distance, size = float(norm((start - optimum) * weights)), float(norm(optimum * weights))
        natural = section.problem.spread * float(weights.max()) / (float(section.steepness.max()) or 1)
        return distance if distance > 1e-9 * (size + natural) else max(natural, 1e-6 * size)

    def _parabola_extent(self) -> tuple[Extent, None]:
        section = self._section
        reach = self._reach(np.ones(1)) * (2.2 if any(head.diverges for head in self.frame.shown) else 1.2)
        left, right = padded([section.optimum[0] - reach, section.optimum[0] + reach], 0.001)
        return Extent(left, right, *padded([section.problem.best_loss, section.loss((left,))], 0.1)), None

    def _contour_extent(self) -> tuple[Extent, float]:
        """It holds the start, the answer and the paths, but chases none far."""
        section = self._section
        start, optimum = section.start[section.pair], section.optimum[section.pair]
        steep, flat = section.ellipse(np.ones(2), optimum).steepness
        lopsided = section.steepness.min() > 0 and section.steepness.max() > 3 * section.steepness.min()
        weights = section.steepness / section.steepness[0] if steep > _READABLE * flat and lopsided else np.ones(2)
        with np.errstate(all="ignore"):
            reach = self._reach(weights) / weights
            places = [start, optimum - 0.3 * reach, optimum + 0.3 * reach]
            for head in self.frame.shown:
                if head.diverges:
                    places += [optimum - 1.3 * reach, optimum + 1.3 * reach]
                elif trail := section.trail(head, whole=True):
                    places += list(
                        np.clip([trail[1].min(axis=0), trail[1].max(axis=0)], optimum - 2 * reach, optimum + 2 * reach)
                    )
        x, y = np.array(places).T
        return Extent(*padded(x, 0.1), *padded(y, 0.1)), float(1 / weights[1])

    def _places(self, positions: Floats) -> tuple[Floats, Floats]:
        """Plot coordinates of rows of the shown θ."""
        if not self._parabola:
            return positions[..., 0], positions[..., 1]
        problem = self.frame.problem
        return positions[..., 0], problem.loss(self._section.units.convert(positions, problem.units))

    def _place(self, theta: Floats) -> tuple[float, float]:
        x, y = self._places(theta[self._section.pair])
        return float(x), float(y)

    def backdrop_key(self) -> Hashable:
        return self.frame.problem, self._section.units

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self._parabola:
            canvas.line(*self._places(np.linspace(*canvas.extent[:2], 200)[:, None]), self.look.data, 2.5)
        elif not self._section.sliced:
            Contours(self._section, canvas).fill()

    def draw(self, canvas: Canvas) -> None:
        frame, look, section = self.frame, self.look, self._section
        color, here = look.run(frame.current.color), self._place(section.theta)
        if self._parabola:
            slope = self._draw_tangent(canvas)
        else:
            contours = Contours(section, canvas)
            if section.sliced:
                contours.fill()
            contours.through(np.array(here), faded(color, 0.75))
            if self.switched("fan") and frame.current.run.plan.sampled and frame.step:
                self._draw_fan(canvas, frame.step.rate)
        heads = [(head, self._draw_trail(canvas, head)) for head in frame.shown]
        start = self._place(section.start)
        canvas.marker(*start, color, radius=8, hollow=True)
        canvas.marker(*self._place(section.optimum), look.best, "star", 9)
        if frame.step and not frame.current.ended and (frame.k or not self.secret):
            canvas.arrow(*here, *self._place(section.shown(frame.step.theta)), look.text)
        for head, place in heads:
            if place:
                canvas.marker(*place, look.run(head.color), run_shape(head.color), 5.5)
        if canvas.holds(*start):
            fresh = self.player and not frame.k and not look.projecting and not frame.order.dragging
            canvas.label(tr("start: drag me") if fresh else tr("start"), canvas.point(*start), look.text, gap=11)

        if self._parabola and canvas.holds(*here):
            level = abs(slope) * canvas.dx / canvas.dy < 2e-3  # as far as the eye can tell
            canvas.label(
                tr("slope ≈ 0") if level else tr("slope {g}", g=slope), canvas.point(*here), look.muted, gap=14
            )

    def _draw_trail(self, canvas: Canvas, head: Head) -> tuple[float, float] | None:
        """Returns where the run is now."""
        look, section = self.look, self._section
        if not (trail := section.trail(head)):
            return None
        color, (x, y) = look.run(head.color), self._places(trail[1])
        faint = blend(color, look.card, 0.4)
        if self.frame.previewing and (whole := section.trail(head, whole=True)):
            self._draw_steps(canvas, head, *self._places(whole[1]), faint.name())
        # Ever wider swings would paint the view over, so a path ends soon after it has left.
        offsets = np.hypot(*(np.array(canvas.pixels(x, y)).T - canvas.rect.center().toTuple()).T)
        far = np.flatnonzero((offsets > 1.5 * canvas.rect.width()) & head.diverges)
        drawn = slice(far[0] + 1 if len(far) else None)
        self._draw_steps(canvas, head, x[drawn], y[drawn], faint.name() if section.sliced else color)
        if not canvas.holds(x[-1], y[-1]):
            inside = self._place(section.optimum)
            edge = canvas.exit(*inside, x[-1], y[-1])
            if edge:
                canvas.arrow(*edge, x[-1], y[-1], color, 3.5)
                if head is self.frame.current:
                    canvas.label(tr("θ has left the view"), canvas.point(*edge), color, gap=14)
        return float(x[-1]), float(y[-1])

    def _draw_steps(self, canvas: Canvas, head: Head, x: Floats, y: Floats, color: str) -> None:
        px, py = canvas.pixels(x, y)
        lengths = np.hypot(np.diff(px), np.diff(py)) / self.look.unit
        tangled = np.nansum(np.minimum(lengths, 500)) > 5_000
        canvas.line(x, y, color, canvas.thin if tangled else 1.4 if self._parabola or head.run.plan.noisy else 2.2)
        if not tangled:
            apart = np.flatnonzero(lengths[:200] > 6) + 1
            canvas.dots(x[apart], y[apart], color, 2 if head.run.plan.noisy else 2.8)

    def _draw_tangent(self, canvas: Canvas) -> float:
        """Returns its slope."""
        section, (x, y) = self._section, self._place(self._section.theta)
        with np.errstate(all="ignore"):
            slope = float(2 * section.steepness[0] * (section.steepness[0] * (x - section.optimum[0])))
            ends = np.array([-0.2, 0.2]) * (canvas.extent.right - canvas.extent.left)
            canvas.line(x + ends, y + slope * ends, self.look.muted, 1.6, dashed=True)
        return slope

    def _draw_fan(self, canvas: Canvas, rate: float) -> None:
        """Where a plain step on each of some rows would land."""
        problem, theta, section = self.frame.problem, self.frame.current.theta, self._section
        rows = problem.solver_rows(problem.row_numbers[:: -(-problem.count // _FAN)])
        with np.errstate(all="ignore"):
            errors = rows[:, :-1] @ theta - rows[:, -1]
            gradients = problem.weight * (errors[:, None] * rows[:, :-1] + problem.ridge * theta)
            x, y = self._places(section.shown(theta - rate * gradients)[:, section.pair])
            x0, y0 = self._place(section.theta)
            length = float(np.hypot((x - x0) / canvas.dx, (y - y0) / canvas.dy).max()) / self.look.unit
            times = 10 ** math.floor(math.log10(150 / length)) if 1e-6 < length < 15 else 1
            x, y = x0 + (x - x0) * times, y0 + (y - y0) * times
        if times > 1:
            canvas.label(tr("fan enlarged {n} times", n=times), canvas.rect.topRight(), self.look.muted)
        canvas.segments(np.full(len(x), x0), np.full(len(x), y0), x, y, faded(self.look.text, 0.35))
        canvas.dots(x, y, faded(self.look.text, 0.55), 1.8)

    def _iteration_at(self, canvas: Canvas, point: QPointF) -> tuple[int, Floats] | None:
        if not (trail := self._section.trail(self.frame.current)):
            return None
        index = canvas.nearest_on_line(*self._places(trail[1]), point)
        return None if index is None else (int(trail[0][index]), trail[1][index])

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        section, symbols = self._section, self.frame.problem.symbols
        found = self._iteration_at(canvas, point)
        place = tuple(found[1]) if found else canvas.data(point)
        lines = [f"{symbols[j]} = {number(value, 5)}" for j, value in zip(section.pair, place, strict=False)]
        if not found:
            return Hint("\n".join([*lines, f"J = {number(section.loss(place))}"]), point)
        loss = float(self.frame.problem.loss(self.frame.current.run.theta(found[0])))
        return Hint("\n".join([tr("Iteration {k}", k=found[0]), *lines, f"J = {number(loss)}"]), point)

    def _start_at(self, player: Player, place: tuple[float, float]) -> None:
        if player.document.problem_is(self.frame.order):
            player.document.set(start=self._section.solver(self._section.start, place))

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        if canvas.nearest(*self._place(self._section.start), point, 12) is not None:
            return Drag(lambda canvas, point: self._start_at(player, canvas.data(point)))
        if found := self._iteration_at(canvas, point):
            return Drag(lambda canvas, point: player.seek(found[0]), edits=False, at_once=True)
        return None

    def commands(self, canvas: Canvas, point: QPointF, player: Player) -> Commands:
        return [(tr("Start Here"), lambda: self._start_at(player, canvas.data(point)))]
